"""The rules, on arrays of boards."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import Boards, Size, as_boards, as_threads


class Afterstates(NamedTuple):
    """What each move does, before the new tile. An illegal move leaves the board as it is."""

    boards: Boards
    """Of the shape (..., 4, rows, columns), with the move first."""
    points: NDArray[np.int64]
    """Of the shape (..., 4)."""
    legal: NDArray[np.bool_]
    """Of the shape (..., 4)."""


class Spawns(NamedTuple):
    """Every new tile: entry `2 * cell` is a 2 there, and the next is a 4.

    For a taken cell the board is as it was, and the probability is 0.
    """

    boards: Boards
    """Of the shape (..., 2 * cells, rows, columns)."""
    probabilities: NDArray[np.float64]
    """Of the shape (..., 2 * cells)."""


def parse_board(text: str, *, size: Size | None = None) -> Boards:
    """The exponents of a board given as a code, or as rows of tile values."""
    return _native.parse_board(text, size)


def afterstates(boards: ArrayLike, *, size: Size | None = None, threads: int | None = None) -> Afterstates:
    """The result of each move on boards of the shape (..., rows, columns)."""
    array = as_boards(boards, size)
    after, points, legal = _native.afterstates(array, as_threads(threads))
    shape = (*array.shape[:-2], 4)
    return Afterstates(after.reshape(shape + array.shape[-2:]), points.reshape(shape), legal.reshape(shape))


def spawns(boards: ArrayLike, *, size: Size | None = None, threads: int | None = None) -> Spawns:
    """Every new tile that can appear on boards of the shape (..., rows, columns), with its probability."""
    array = as_boards(boards, size)
    following, probabilities = _native.spawns(array, as_threads(threads))
    *many, rows, columns = array.shape
    shape = (*many, 2 * rows * columns)
    return Spawns(following.reshape(*shape, rows, columns), probabilities.reshape(shape))
