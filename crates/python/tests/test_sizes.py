import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tilemax

SHAPES = {"2x4": (2, 4), "3x3": (3, 3), "3x4": (3, 4), "5x5": (5, 5)}
every_size = pytest.mark.parametrize("size", SHAPES)


@every_size
def test_an_environment_plays_the_game_of_its_seed(size):
    env, game = gymnasium.make("tilemax/2048-v0", size=size), tilemax.Game(3, size=size)
    check_env(env.unwrapped, skip_render_check=True)
    board, info = env.reset(seed=3)
    assert board.shape == SHAPES[size]
    while not game.over:
        action = int(info["action_mask"].argmax())
        board, reward, terminated, _, info = env.step(action)
        assert reward == game.play(action)
        assert (board == game.board).all()
        assert terminated == game.over
        env = pickle.loads(pickle.dumps(env))
    again = tilemax.Game.from_record(game.record())
    assert (again.size, again.score) == (size, game.score)


@every_size
def test_the_native_vector_environment_agrees_with_gymnasiums(size):
    native, plain = (
        gymnasium.make_vec("tilemax/2048-v0", 3, vectorization_mode=mode, size=size, one_hot=True)
        for mode in ("vector_entry_point", "sync")
    )
    assert (native.reset(seed=1)[0] == plain.reset(seed=1)[0]).all()
    for actions in np.random.default_rng(1).integers(4, size=(200, 3)):
        for ours, theirs in zip(native.step(actions)[:4], plain.step(actions)[:4], strict=True):
            assert (ours == theirs).all()


@every_size
def test_batch_calls_keep_the_shape(size):
    game = tilemax.Game(1, size=size)
    after = tilemax.afterstates([game.board] * 2, size=size)
    assert after.boards.shape == (2, 4, *SHAPES[size])
    assert (after.legal == game.legal).all()
    following = tilemax.spawns(after.boards, size=size)
    assert following.boards.shape == (2, 4, 2 * game.board.size, *SHAPES[size])
    assert following.probabilities.sum(axis=-1) == pytest.approx(1)
    values = tilemax.Player(level="instant", size=size).values(game.board)
    assert (np.isfinite(values) == game.legal).all()


@pytest.mark.parametrize("size", ["2x4", "3x3", "3x4"])
def test_a_bench_gives_the_figures_of_the_command(size, same_figures):
    summary = tilemax.bench(tilemax.Player(level="instant"), games=5, size=size)
    same_figures(summary, "--size", size, "--level", "instant", "--games", 5)


def test_three_rows_of_four_need_their_size():
    rows = np.eye(3, 4, dtype=np.uint8)
    with pytest.raises(ValueError, match="row missing"):
        tilemax.Game(board=rows)
    assert tilemax.Game(board=rows, size="3x4").size == "3x4"
    assert tilemax.Game(board=rows[:, :3]).size == "3x3"
    assert tilemax.parse_board("3x4:100001000010").tolist() == rows.tolist()
    with pytest.raises(ValueError, match="6x6"):
        tilemax.Game(size="6x6")


def test_a_small_game_is_reviewed():
    game = tilemax.Game(1, size="3x3")
    tilemax.Player("greedy").play_out(game)
    assert tilemax.review(game)["mistakes"]
