"""The built-in players."""

import copy
import json
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import STANDARD, Size, as_board, as_boards, as_integer, as_threads
from ._evaluation import Evaluate, search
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
        size: Size | None = None,
        net: str | PathLike[str] | None = None,
        weights: str | PathLike[str] | None = None,
        evaluate: Evaluate | None = None,
    ) -> None:
        """The settings are those of the `tilemax` command. The default effort is the level `strong`.

        It plays on every size, unless it is given one. Arrays of 3x4 boards need that.

        `evaluate` stands in for the classic player's weights. It takes exponents of the shape (N, 4, 4),
        and returns N numbers, of which higher is better. It runs on the calling thread.
        """
        # Files are kept by content, so that a pickle works on another machine.
        self._build(
            kind=kind,
            level=level,
            depth=None if depth is None else as_integer("depth", depth, 0, 255),
            time_ms=None if time_ms is None else as_integer("time_ms", time_ms, 0, 2**32 - 1),
            goal=str(goal),
            net=None if net is None else Path(net).read_bytes(),
            weights=None if weights is None else _native.decode_text(Path(weights).read_bytes()),
            **({} if size is None else {"size": size}),
            **({} if evaluate is None else {"evaluate": evaluate}),
        )

    def values(self, boards: ArrayLike, *, threads: int | None = None) -> NDArray[np.float64]:
        """The value of each move: (..., 4) for boards of the shape (..., rows, columns), and -inf where illegal.

        Higher is better. The net's value is the chance of surviving the next 100 moves, and at the level
        `endgame` the chance of making the next large tile.
        """
        array = as_boards(boards, self._size)
        threads, shape = as_threads(threads), (*array.shape[:-2], 4)
        if self._evaluate is not None:
            return search(self._player, self._evaluate, array).reshape(shape)
        return self._player.values(array, threads).reshape(shape)

    def hint(
        self, board: ArrayLike, *, language: Literal["en", "vi"] = "en", skill: float | None = None
    ) -> dict[str, Any]:
        """Each move's chance of the next tile and its reason, with the fields of `tilemax solve --json`.

        With a `skill` from `tilemax.skill`, the chances of a player of that skill are simulated too.
        """
        if self._evaluate is not None:
            raise ValueError("a player with its own evaluate gives values, not hints")
        fields: dict[str, Any] = json.loads(self._player.hint(as_board(board, self._size), language, skill))
        return fields

    def choose(self, board: ArrayLike) -> Direction | None:
        """The best move on one board, or None if none is legal."""
        if self._evaluate is not None:
            values = self.values(as_board(board, self._size))
            return Direction(int(values.argmax())) if values.max() > -np.inf else None
        choice = self._player.choose(as_board(board, self._size))
        return None if choice is None else Direction(choice)

    def play_out(self, game: Game) -> None:
        """Plays a game to its end. Ctrl-C leaves the game as it was."""
        start = as_game(game)
        if self._evaluate is None:
            game._game = self._player.played_out(start)
            return
        played = copy.deepcopy(game)
        while (move := self.choose(played.board)) is not None:
            played.play(move)
        game._game = played._game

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
        self._evaluate: Evaluate | None = settings.pop("evaluate", None)
        self._size: Size | None = settings.setdefault("size", None)
        self._player = _native.Player(**settings)
        if self._evaluate is None:
            return
        if self._size not in (None, STANDARD):
            raise ValueError("evaluate is for 4x4 boards only")
        self._size = STANDARD
        if not callable(self._evaluate):
            raise TypeError(f"evaluate must be a function, not {type(self._evaluate).__name__}")
        if settings["kind"] != "classic":
            raise ValueError('only Player("classic") takes evaluate')
        if settings["weights"] is not None:
            raise ValueError("give only one of weights and evaluate")
        # An empty batch refuses the efforts that a full one would.
        _native.Batch(self._player, np.empty((0, 4, 4), np.uint8))
