import numpy as np
import pytest

import tilemax


def exponents(code: str) -> list[list[int]]:
    """Some recorded codes have three 32768s, which `parse_board` takes for an endgame tool's code."""
    return [[int(cell, 36) for cell in code[first : first + 4]] for first in range(0, 16, 4)]


def test_afterstates_are_those_of_the_original_game(repository):
    lines = (repository / "crates/engine/tests/data/moves.tsv").read_text().splitlines()[1:]
    rows = [line.split("\t") for line in lines]
    after = tilemax.afterstates([exponents(row[0]) for row in rows])
    for at, (start, *results) in enumerate(rows):
        for move, result in enumerate(results):
            code, points = (start, 0) if result == "-" else result.split(":")
            assert after.boards[at, move].tolist() == exponents(code)
            assert (after.points[at, move], after.legal[at, move]) == (int(points), result != "-")


def test_spawns_are_a_two_and_a_four_for_each_empty_cell():
    following, probabilities = tilemax.spawns("2 4 2 4/4 0 4 2/2 4 2 4/4 2 4 0")
    assert probabilities.nonzero()[0].tolist() == [10, 11, 30, 31]
    assert probabilities[[10, 11, 30, 31]] == pytest.approx([0.45, 0.05, 0.45, 0.05])
    assert following[[10, 11, 30, 31], 1, 1].tolist() == [1, 2, 0, 0]
    assert following[[10, 11, 30, 31], 3, 3].tolist() == [0, 0, 1, 2]


@pytest.mark.parametrize("call", [tilemax.afterstates, tilemax.spawns])
def test_any_layout_size_and_number_of_threads_gives_the_same(call, boards):
    many = np.broadcast_to(np.asfortranarray(boards, np.int32), (100, *boards.shape))
    for whole, one in zip(call(many, threads=3), call(boards), strict=True):
        assert whole.shape == (100, *one.shape)
        assert (whole == one).all()
    assert len(call(boards[:0]).boards) == 0
