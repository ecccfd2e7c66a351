"""How well a person plays."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from . import _native
from ._game import Game, as_game


def skill(games: Iterable[Game], *, net: str | PathLike[str] | None = None) -> float | None:
    """The skill that a person's 4x4 games show, from 0 to 1, for `Player.hint`. Give the latest first.

    It is None if they are too short to tell.
    """
    judge = None if net is None else _native.Net(Path(net).read_bytes())
    return _native.skill([as_game(game) for game in games], judge)
