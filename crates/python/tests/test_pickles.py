import copy
import dataclasses
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import tilemax


def objects():
    game, env = tilemax.Game(2**63), gymnasium.make("tilemax/2048-v0", one_hot=True).unwrapped
    envs = tilemax.VectorEnv(2, autoreset_mode="SameStep", target_tile=16)
    env.reset(seed=1)
    envs.reset(seed=1)
    for action in (0, 1, 2, 3, 3):
        game.play(action)
        env.step(action)
        envs.step([action, 0])
    player = tilemax.Player("random")
    return [game, env, envs, player, tilemax.bench(tilemax.Player("greedy"), 2)]


def future(game, env, envs, player, summary):
    player.play_out(game)
    steps = [(env.step(turn % 4)[:4], envs.step([turn % 4, 0])[:4]) for turn in range(100)]
    return game.record(), steps, env.reset(), summary


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda things: pickle.loads(pickle.dumps(things))])
def test_a_copy_has_the_same_future_and_shares_nothing(clone):
    originals = objects()
    np.testing.assert_equal(future(*clone(originals)), future(*originals))


def test_version_1_still_loads():
    stored = pickle.loads((Path(__file__).parent / "fixtures/version-1.pickle").read_bytes())
    *others, summary = objects()
    # A summary keeps the interval that it was stored with, which was the normal one and not Student's.
    np.testing.assert_equal(future(*stored), future(*others, dataclasses.replace(summary, ci95=2187.36)))


def test_a_later_version_is_refused():
    for thing in objects():
        with pytest.raises(ValueError, match="the pickle is version 2"):
            thing.__setstate__(thing.__getstate__() | {"version": 2})


def test_a_player_carries_its_net(repository, tmp_path, boards):
    net = tmp_path / "own.net"
    net.write_bytes((repository / "crates/engine/tests/fixtures/net-v1.net").read_bytes())
    player = tilemax.Player(level="instant", net=net)
    stored = pickle.dumps(player)
    net.unlink()
    assert np.array_equal(pickle.loads(stored).values(boards), player.values(boards))
    assert not np.array_equal(tilemax.Player(level="instant").values(boards), player.values(boards))
