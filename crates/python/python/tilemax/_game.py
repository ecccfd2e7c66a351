"""A game with its history."""

import secrets
from enum import IntEnum
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import SEEDS, STANDARD, Boards, Size, as_action, as_board, as_seed
from ._pickles import stamped, unstamped


class Direction(IntEnum):
    """A move, which is also an environment's action."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


class Game:
    """A game. A seed gives the same tiles for the same moves, in every form and release of tilemax."""

    def __init__(
        self, seed: int | None = None, *, size: Size | None = None, board: ArrayLike | None = None
    ) -> None:
        """Starts with two tiles, or goes on from `board`. Without a seed, it takes a random one."""
        start = None if board is None else as_board(board, size)
        self._game = _native.Game(_seed_or_random(seed), STANDARD if size is None else size, start)

    @classmethod
    def from_record(cls, record: str | bytes, *, seed: int | None = None) -> "Game":
        """Replays the contents of a file, in any format that tilemax reads.

        Further tiles come from the record's seed, or from `seed` if it has none.
        """
        if not isinstance(record, str | bytes):
            raise TypeError(f"a record must be a file's contents, not {type(record).__name__}")
        game, file = cls.__new__(cls), record.encode() if isinstance(record, str) else record
        game._game = _native.Game.read(file, _seed_or_random(seed))
        return game

    def record(self) -> str:
        """The game so far as JSON, which the command and the web app open too."""
        return self._game.record()

    def play(self, direction: SupportsIndex) -> int | None:
        """Moves and adds the new tile. Returns the points, or None for an illegal move."""
        return self._game.play(as_action(direction))

    def undo(self) -> bool:
        """Takes back the last move, if there is one. Repeating it gives the same new tile."""
        return self._game.undo()

    @property
    def board(self) -> Boards:
        """A copy of the board, as exponents."""
        return self._game.board()

    @property
    def size(self) -> Size:
        """The board's rows and columns."""
        return self._game.size()

    @property
    def legal(self) -> NDArray[np.bool_]:
        """Whether each of the four moves is legal."""
        return self._game.legal()

    @property
    def score(self) -> int:
        """The sum of the tiles that merges have made."""
        return self._game.score()

    @property
    def max_tile(self) -> int:
        """The value of the largest tile."""
        return self._game.max_tile()

    @property
    def moves(self) -> int:
        """The number of moves made."""
        return self._game.moves()

    @property
    def seed(self) -> int:
        """The seed that further tiles come from."""
        return self._game.seed()

    @property
    def won(self) -> bool:
        """Whether the board holds its winning tile, which on 4x4 is 2048, or more. The game may go on."""
        return self._game.is_won()

    @property
    def over(self) -> bool:
        """Whether no move is legal."""
        return self._game.is_over()

    def __str__(self) -> str:
        return _native.format_board(self.board)

    def __repr__(self) -> str:
        return f"<Game seed={self.seed} moves={self.moves} score={self.score}>"

    def __getstate__(self) -> dict[str, Any]:
        return stamped({"record": self.record(), "seed": self.seed})

    def __setstate__(self, state: dict[str, Any]) -> None:
        fields = unstamped(state)
        self._game = _native.Game.read(fields["record"].encode(), fields["seed"])


def as_game(game: Game) -> _native.Game:
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}; Game.from_record reads a record")
    return game._game


def _seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(SEEDS) if seed is None else as_seed(seed)
