"""The built-in players."""

from os import PathLike
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import as_board, as_boards, as_integer, as_threads
from ._game import Direction, Game, as_game
from ._pickles import stamped, unstamped


class Player:
    """A built-in player. It keeps nothing between calls, so threads may share it."""

    def __init__(
        self,
        kind: Literal["net", "classic", "greedy", "random"] = "net",
        *,
        level: Literal["instant", "fast", "strong", "deep", "analyse", "endgame"] | None = None,
        depth: int | None = None,
        time_ms: int | None = None,
        goal: Literal["survive", "score", "max-tile"] | int = "survive",
        net: str | PathLike[str] | None = None,
        weights: str | PathLike[str] | None = None,
    ) -> None:
        """The settings are those of the `tilemax` command. The default effort is the level `strong`."""
        # Files are kept by content, so that a pickle works on another machine.
        self._build(
            kind=kind,
            level=level,
            depth=None if depth is None else as_integer("depth", depth, 0, 255),
            time_ms=None if time_ms is None else as_integer("time_ms", time_ms, 0, 2**32 - 1),
            goal=str(goal),
            net=None if net is None else Path(net).read_bytes(),
            weights=None if weights is None else _native.decode_text(Path(weights).read_bytes()),
        )

    def values(self, boards: ArrayLike, *, threads: int | None = None) -> NDArray[np.float64]:
        """The value of each move: (..., 4) for boards of the shape (..., 4, 4), and -inf where illegal.

        Higher is better. The net's value is the chance of surviving the next 100 moves, and at the level
        `endgame` the chance of making the next large tile.
        """
        array = as_boards(boards)
        return self._player.values(array, as_threads(threads)).reshape(*array.shape[:-2], 4)

    def choose(self, board: ArrayLike) -> Direction | None:
        """The best move on one board, or None if none is legal."""
        choice = self._player.choose(as_board(board))
        return None if choice is None else Direction(choice)

    def play_out(self, game: Game) -> None:
        """Plays a game to its end. Ctrl-C leaves the game as it was."""
        game._game = self._player.played_out(as_game(game))

    def __repr__(self) -> str:
        shown = {name: value for name, value in self._settings.items() if value is not None}
        shown |= dict.fromkeys(shown.keys() & {"net", "weights"}, ...)
        return f"Player({', '.join(f'{name}={value!r}' for name, value in shown.items())})"

    def __getstate__(self) -> dict[str, Any]:
        return stamped(self._settings)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._build(**unstamped(state))

    def _build(self, **settings: Any) -> None:
        self._settings = dict(settings)
        if settings["net"] is not None:
            settings["net"] = _native.Net(settings["net"])
        self._player = _native.Player(**settings)
