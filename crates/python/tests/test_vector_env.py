import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import tilemax

ID = "tilemax/2048-v0"


def assert_same_info(ours, theirs):
    assert ours.keys() == theirs.keys()
    for key in (key for key in ours if not key.startswith("_")):
        present = theirs[f"_{key}"]
        assert (ours[f"_{key}"] == present).all()
        if key == "final_info":
            assert_same_info(ours[key], theirs[key])
        else:
            assert ours[key].dtype == theirs[key].dtype
            assert np.array_equal(np.stack(ours[key][present]), np.stack(theirs[key][present]))


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "options", [{}, {"one_hot": True, "target_tile": 32, "max_illegal_actions": 2}, {"max_episode_steps": 7}]
)
def test_it_gives_what_gymnasiums_own_vector_env_does(mode, options):
    ours = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(ID, 3, "sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(ours, tilemax.VectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert np.array_equal(ours.reset(seed=5)[0], theirs.reset(seed=5)[0])

    endings = 0
    for actions in np.random.default_rng(0).integers(4, size=(300, 3)):
        (*arrays, info), (*expected, expected_info) = ours.step(actions), theirs.step(actions)
        assert [(a.dtype, a.tolist()) for a in arrays] == [(a.dtype, a.tolist()) for a in expected]
        assert_same_info(info, expected_info)
        ended = arrays[2] | arrays[3]
        endings += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            boards, infos = zip(
                *(envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs)), strict=True
            )
            assert np.array_equal(*boards)
            assert_same_info(*infos)
        assert np.array_equal(ours.call("action_masks"), theirs.call("action_masks"))
    assert endings >= 3


def test_gymnasiums_wrappers_count_its_episodes():
    envs = RecordEpisodeStatistics(gymnasium.make_vec(ID, 4))
    _, info = envs.reset(seed=1)
    while "episode" not in info:
        *_, info = envs.step(envs.unwrapped.action_masks().argmax(axis=1))
    ended = info["_episode"]
    assert info["episode"]["r"][ended].tolist() == info["score"][ended].tolist()


def test_each_environment_takes_its_own_seed_and_board(boards):
    envs = gymnasium.make_vec(ID, 2, render_mode="ansi")
    assert envs.reset(seed=[9, 4])[0].tolist() == [tilemax.Game(seed).board.tolist() for seed in (9, 4)]
    assert np.array_equal(envs.reset(options={"board": boards[10:12]})[0], boards[10:12])
    assert envs.render()[1] == f"Score 0\n{tilemax.Game(board=boards[11])}\n"


def test_a_refused_step_moves_no_environment():
    envs = tilemax.VectorEnv(2)
    before, info = envs.reset(seed=1)
    with pytest.raises(ValueError, match="environment 1: 4 is not an action"):
        envs.step([info["action_mask"][0].argmax(), 4])
    assert np.array_equal(envs.boards, before)


def test_a_copy_keeps_its_count_of_steps():
    envs = gymnasium.make_vec(ID, 2, max_episode_steps=2)
    envs.reset(seed=1)
    assert not envs.step([0, 0])[3].any()
    assert copy.deepcopy(envs).step([1, 1])[3].all()


@pytest.mark.parametrize("make", [lambda: gymnasium.make(ID), lambda: gymnasium.make_vec(ID, 2)])
def test_a_generator_set_after_the_first_reset_decides_the_games(make):
    def deals(first_seed):
        env = make()
        env.reset(seed=first_seed)
        env.np_random = np.random.default_rng(3)
        return [env.reset()[0].tolist() for _ in range(3)]

    assert deals(1) == deals(2)
