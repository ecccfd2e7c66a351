"""The classic search over an evaluation of one's own."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import Boards

Evaluate: TypeAlias = Callable[[NDArray[np.int64]], ArrayLike]

_MOST_BOARDS = 16_384
"""A batch is offered no more than this, as it reads all that it is offered."""


def search(player: _native.Player, evaluate: Evaluate, boards: Boards) -> NDArray[np.float64]:
    """The value of each move, of the shape (boards, 4)."""
    boards = boards.reshape(-1, 4, 4)
    values, done = np.empty((len(boards), 4)), 0
    while done < len(boards):
        batch = _native.Batch(player, boards[done : done + _MOST_BOARDS])
        found = batch.finish(_evaluations(evaluate, batch.leaves())).reshape(-1, 4)
        values[done : done + len(found)] = found
        done += len(found)
    return values


def _evaluations(evaluate: Evaluate, leaves: Boards) -> NDArray[np.float64]:
    count = len(leaves)
    if count == 0:
        return np.empty(0)
    # Signed and wide, so that the difference of two cells, or 2 ** cell, does not wrap round.
    array = np.asarray(evaluate(leaves.astype(np.int64)))
    if array.dtype.kind not in "biuf":
        raise TypeError(f"evaluate must return numbers, not {array.dtype}")
    if array.shape not in {(count,), (count, 1)}:
        raise ValueError(
            f"evaluate must return a number for each board, of the shape ({count},), not {array.shape}"
        )
    return np.ascontiguousarray(array, dtype=np.float64).reshape(count)
