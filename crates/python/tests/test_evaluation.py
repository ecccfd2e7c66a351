import pickle

import numpy as np
import pytest

import tilemax
from tilemax import Player


def room(boards):
    return (boards == 0).sum(axis=(1, 2))


@pytest.fixture
def weights_of_room(tmp_path):
    path = tmp_path / "room.toml"
    others = "".join(f"{name} = 0\n" for name in ("monotonicity", "smoothness", "corner", "merges", "lost"))
    path.write_text(f'format = "tilemax-weights"\nversion = 1\nempty = 1\n{others}')
    return path


@pytest.mark.parametrize("settings", [{"depth": 0}, {"depth": 3, "goal": "score"}, {"level": "fast"}])
def test_the_values_are_those_of_the_same_weights(settings, boards, weights_of_room):
    own, weighted = (
        Player("classic", **settings, **given) for given in ({"evaluate": room}, {"weights": weights_of_room})
    )
    assert (own.values(boards) == weighted.values(boards)).all()
    assert own.values(boards[0]).shape == (4,)
    assert own.values(boards[:0]).shape == (0, 4)
    assert [own.choose(board) for board in boards[-3:]] == [weighted.choose(board) for board in boards[-3:]]


def test_it_plays_the_games_of_the_command_in_few_calls(same_figures, weights_of_room):
    calls = []

    def counted(boards):
        calls.append((boards.shape[1:], boards.dtype))
        return room(boards)

    player = Player("classic", depth=1, evaluate=counted)
    summary = tilemax.bench(player, games=8)
    same_figures(summary, "--player", "classic", "--depth", 1, "--weights", weights_of_room, "--games", 8)
    assert set(calls) == {((4, 4), np.dtype(np.int64))}

    together, game = len(calls), tilemax.Game(1)
    player.play_out(game)
    assert (game.over, game.score) == (True, summary.scores[0])
    assert together < 4 * game.moves


def test_it_pickles_with_its_function(boards):
    player = Player("classic", depth=1, evaluate=room)
    assert (pickle.loads(pickle.dumps(player)).values(boards) == player.values(boards)).all()


@pytest.mark.parametrize(
    ("evaluate", "error", "cause"),
    [
        (lambda boards: 1 / 0, ZeroDivisionError, "division"),
        (lambda boards: None, TypeError, "must return numbers"),
        (lambda boards: boards.sum(), ValueError, "a number for each board"),
        (lambda boards: np.full(len(boards), -np.inf), ValueError, r"evaluation of \w{16} is -inf"),
    ],
)
def test_a_bad_evaluation_says_why_and_leaves_the_game(evaluate, error, cause):
    game = tilemax.Game(1)
    with pytest.raises(error, match=cause):
        Player("classic", depth=2, evaluate=evaluate).play_out(game)
    assert game.moves == 0


def test_no_setting_is_ignored(weights_of_room):
    for kind, settings, cause in [
        ("net", {}, "classic"),
        ("classic", {"weights": weights_of_room}, "only one of"),
        ("classic", {"time_ms": 5}, "not a time"),
        ("classic", {"depth": 9}, "0 to 8"),
    ]:
        with pytest.raises(ValueError, match=cause):
            Player(kind, evaluate=room, **settings)
    with pytest.raises(TypeError, match="must be a function"):
        Player("classic", evaluate="room")
