"""The options that the single and the vector environment share."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium import spaces

from . import _native, _picture
from ._checks import Boards, Size, as_integer, dimensions

MAX_ILLEGAL_ACTIONS = 64
METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}


@dataclass(frozen=True)
class Options:
    one_hot: bool
    target_tile: int | None
    max_illegal_actions: int | None
    render_mode: str | None
    size: Size

    def __post_init__(self) -> None:
        # The opening tiles can be 4s, which must not end an episode before its first step.
        tile, most = self.target_tile, dimensions(self.size).max_exponent
        if tile is not None and as_integer("target_tile", tile, 8, 2**most).bit_count() != 1:
            raise ValueError(f"target_tile must be a tile's value, such as 2048, not {tile}")
        if self.max_illegal_actions is not None:
            as_integer("max_illegal_actions", self.max_illegal_actions, 1, 2**31)
        if self.render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'rgb_array' or None, not {self.render_mode!r}")

    def observation_space(self) -> spaces.Space[Any]:
        rows, columns, most = dimensions(self.size)
        if self.one_hot:
            return spaces.Box(0, 1, (most + 1, rows, columns), np.uint8)
        return spaces.Box(0, most, (rows, columns), np.uint8)

    def observe(self, boards: Boards) -> Boards:
        return np.equal(boards[..., None, :, :], self._planes).view(np.uint8) if self.one_hot else boards

    @cached_property
    def _planes(self) -> Boards:
        return np.arange(dimensions(self.size).max_exponent + 1, dtype=np.uint8).reshape(-1, 1, 1)

    def render(self, board: Boards, score: int) -> Any:
        if self.render_mode == "ansi":
            return f"Score {score}\n{_native.format_board(board)}\n"
        return _picture.draw(board) if self.render_mode == "rgb_array" else None


def reset_options(options: Mapping[str, Any] | None, *names: str) -> list[Any]:
    """The value of each named option, or None."""
    given = options or {}
    if unknown := given.keys() - set(names):
        raise ValueError(f"reset has no option {unknown.pop()!r}; it has {' and '.join(names)}")
    return [given.get(name) for name in names]
