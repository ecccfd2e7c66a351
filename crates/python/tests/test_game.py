import re

import numpy as np
import pytest

import tilemax
from tilemax import Direction, Game, Player


def test_undo_and_illegal_moves_leave_the_game_as_it_was():
    game = Game(3, board="2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0")
    assert (game.play(Direction.UP), game.undo(), game.moves) == (None, False, 0)
    assert game.play(Direction.LEFT) == 4
    played = game.record()
    assert (game.undo(), game.score) == (True, 0)
    game.play(Direction.LEFT)
    assert game.record() == Game.from_record(played).record() == played


@pytest.mark.parametrize("kind", ["net", "classic", "greedy", "random"])
def test_values_are_those_of_the_command(kind, boards, command):
    values = Player(kind, depth=2).values(boards[-6:], threads=2)
    assert np.array_equal(np.isfinite(values), tilemax.afterstates(boards[-6:]).legal)
    board = str(Game(board=boards[-6])).replace("\n", "/")
    answer = command("solve", board, "--player", kind, "--depth", 2)
    assert values[0].tolist() == [move["value"] if move else -np.inf for move in answer["moves"].values()]
    assert Player(kind, depth=2).choose(board).name.lower() == answer["best"]
    assert Player(kind).choose(boards[-1]) is None


def test_a_hint_is_that_of_the_command(command, tmp_path):
    player, board, game = Player(level="analyse", goal="score"), "8765465435434305", Game(1)
    assert player.hint(board) == command("solve", board, "--goal", "score")
    assert player.hint(board, language="vi")["moves"]["left"]["reason"].startswith("Đi trái")
    assert tilemax.skill([game]) is None

    Player("greedy").play_out(game)
    (tmp_path / "game.json").write_text(game.record())
    expected = command("solve", board, "--goal", "score", "--own-games", tmp_path / "game.json")
    assert player.hint(board, skill=tilemax.skill([game])) == expected
    with pytest.raises(ValueError, match="from 0 to 1"):
        player.hint(board, skill=2)


def test_the_endgame_solver_is_that_of_the_command(command):
    moves = command("solve", "edcb789a65210021", "--level", "endgame")["moves"]
    values = Player(level="endgame").values(tilemax.parse_board("edcb789a65210021"))
    assert values.tolist() == [move["value"] if move else -np.inf for move in moves.values()]


def test_a_player_reads_weights(repository, boards, tmp_path):
    untuned, changed = repository / "crates/engine/weights/untuned.toml", tmp_path / "changed.toml"
    changed.write_text(re.sub(r"(?m)^empty = .*", "empty = 12345", untuned.read_text()), "utf-16")
    before, after = (
        Player("classic", depth=1, weights=file).values(boards[0]) for file in (untuned, changed)
    )
    assert after.max() > before.max()
    with pytest.raises(ValueError, match="net"):
        Player(net=untuned)


def test_a_review_is_that_of_the_command(command, tmp_path):
    game = Game(2)
    Player("random").play_out(game)
    (tmp_path / "game.json").write_text(game.record())
    review = tilemax.review(game)
    assert (review["moves"], review["score"], game.over) == (game.moves, game.score, True)
    assert review == command("review", tmp_path / "game.json")


def test_an_endgame_is_checked_and_reviews_have_a_trend():
    record = '{"format":"tilemax-game","version":1,"start":"326e453714561345","turns":"uc"}'
    game = tilemax.Game.from_record(record)
    review = tilemax.review(game, endgames=[32768])
    assert (review["lost_by"], review["endgames"][0]["checks"][0]["move"]) == ("choices", 1)
    with pytest.raises(ValueError, match="choose from 32768"):
        tilemax.review(game, endgames=[4096])
    trend = tilemax.trend([review, review], language="vi")
    assert (trend["games"], trend["lost_by_choices"], trend["habit"]) == (2, 2, "crowded")
    assert "2 ván" in trend["summary"][0]
