"""Checks of arguments, which say what is wrong and where."""

import operator
from typing import Literal, NamedTuple, SupportsIndex, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

Boards: TypeAlias = NDArray[np.uint8]
Size: TypeAlias = Literal["2x4", "3x3", "3x4", "4x4", "5x5"]

STANDARD: Size = "4x4"
SEEDS = 2**64
_MAX_THREADS = 1024


class Dimensions(NamedTuple):
    rows: int
    columns: int
    max_exponent: int


def dimensions(size: str) -> Dimensions:
    if not isinstance(size, str):
        raise TypeError(f'a size is a string such as "3x3", not {type(size).__name__}')
    return Dimensions(*_native.dimensions(size))


def as_integer(name: str, value: SupportsIndex, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def as_action(action: SupportsIndex) -> int:
    return as_integer("an action", action, 0, 3)


def as_seed(seed: SupportsIndex) -> int:
    return as_integer("a seed", seed, 0, SEEDS - 1)


def as_threads(threads: SupportsIndex | None) -> int | None:
    return None if threads is None else as_integer("threads", threads, 1, _MAX_THREADS)


def as_actions(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {array.dtype}")
    if array.shape != (count,):
        raise ValueError(f"actions must have the shape ({count},), not {array.shape}")
    return np.ascontiguousarray(array, dtype=np.int64)


def as_boards(boards: ArrayLike, size: Size | None = None) -> Boards:
    """Contiguous exponents of the shape (..., rows, columns). The engine checks what they add up to."""
    array = _native.parse_board(boards, size) if isinstance(boards, str) else np.asarray(boards)
    if array.dtype.kind not in "iu":
        raise TypeError(f"a board must hold integer exponents, not {array.dtype}")
    rows, columns, most = dimensions(size or _size_of(array.shape, is_named=isinstance(boards, str)))
    if array.shape[-2:] != (rows, columns):
        raise ValueError(f"boards must have the shape (..., {rows}, {columns}), not {array.shape}")
    # A cast would turn 256 into an empty cell. Bytes need none, so the engine alone checks them.
    if array.dtype != np.uint8 and (wrong := (array < 0) | (array > most)).any():
        at = np.argwhere(wrong)[0].tolist()
        raise ValueError(
            f"{array[tuple(at)]} at {at} is not an exponent from 0 to {most}; the tile 2048 is written 11"
        )
    return np.ascontiguousarray(array, dtype=np.uint8)


def as_board(board: ArrayLike, size: Size | None = None) -> Boards:
    array = as_boards(board, size)
    if array.ndim != 2:
        raise ValueError(f"one board must have the shape {array.shape[-2:]}, not {array.shape}")
    return array


def _size_of(shape: tuple[int, ...], *, is_named: bool) -> Size:
    if shape[-2:] == (3, 4) and not is_named:
        raise ValueError(f'the shape {shape} may be 4x4 with a row missing; if it is meant, give size="3x4"')
    return _SIZES.get(shape[-2:], STANDARD)


_SIZES: dict[tuple[int, ...], Size] = {dimensions(size)[:2]: size for size in get_args(Size)}
