"""Game review."""

import json
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._game import Game, as_game


def review(
    game: Game,
    *,
    language: Literal["en", "vi"] = "en",
    net: str | PathLike[str] | None = None,
    endgames: Iterable[int] = (),
) -> dict[str, Any]:
    """A game's accuracy, its mistakes and a verdict on each move, with the fields of `tilemax review --json`.

    The endgame solver checks the costliest moves on the way to each tile in `endgames`, which takes seconds.
    """
    judge = None if net is None else _native.Net(Path(net).read_bytes())
    fields: dict[str, Any] = json.loads(as_game(game).review(language, judge, list(endgames)))
    return fields


def trend(reviews: Iterable[Mapping[str, Any]], *, language: Literal["en", "vi"] = "en") -> dict[str, Any]:
    """The course of the accuracy and the recurring habit, from reviews in the order of play."""
    brief = []
    for one in reviews:
        if not isinstance(one, Mapping):
            raise TypeError("trend takes a list of what tilemax.review returns")
        brief.append({**one, "verdicts": []})
    fields: dict[str, Any] = json.loads(_native.trend(json.dumps(brief), language))
    return fields
