"""Many games, and their statistics."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import SEEDS, Boards, Size, as_actions, as_board, as_integer, as_seed, as_threads
from ._game import Direction, Game
from ._pickles import stamped, unstamped
from ._player import Player

Policy: TypeAlias = Callable[[Boards, NDArray[np.bool_]], Any]
Played: TypeAlias = tuple[int, int, int, float]
"""A game's score, largest tile, moves and seconds of CPU."""

MAX_GAMES = 10_000_000
_TOGETHER = 256
"""The games whose leaves go to an evaluation of one's own at once, unless `batch_size` says otherwise."""


@dataclass(frozen=True)
class Summary:
    """The statistics of `tilemax bench`. Two are equal if their games ended alike, however fast."""

    games: int
    mean_score: float
    ci95: float | None
    """Half the width of the mean's 95% interval; None for one game."""
    median_score: float
    reached: dict[int, float]
    """For each tile from 64, the share of games that made it or a larger one."""
    cpu_seconds_per_game: float = field(compare=False)
    moves_per_second: float = field(compare=False)
    """Moves for each second of CPU."""
    scores: tuple[int, ...] = field(repr=False)
    """Each game's score, in the order of the seeds."""
    max_tiles: tuple[int, ...] = field(repr=False)

    def __getstate__(self) -> dict[str, Any]:
        return stamped(vars(self))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(unstamped(state))


def bench(
    player: Player | Policy,
    games: int = 100,
    *,
    seed: int = 1,
    size: Size | None = None,
    board: ArrayLike | None = None,
    batch_size: int | None = None,
    threads: int | None = None,
) -> Summary:
    """Plays the games of `tilemax bench`: the first has `seed`, and each further one the next.

    A `Player` runs on `threads` cores, by default all. A policy runs on this thread, and is called as
    `policy(board, legal)` for a legal action. With `batch_size`, it gets the boards and masks of up to
    that many games at once, and returns an action for each. A `Player` with `evaluate` runs on this thread too.
    """
    match = Match(player, size, board, batch_size)
    return summarise(match.play(seeds_from(seed, games), threads), match.size)


class Match:
    """Who plays and from where: all of a bench but its seeds."""

    def __init__(
        self, player: Player | Policy, size: Size | None, board: ArrayLike | None, batch_size: int | None
    ) -> None:
        if not isinstance(player, Player) and not callable(player):
            raise TypeError(f"player must be a Player or a function, not {type(player).__name__}")
        if size is None and isinstance(player, Player):
            size = player._size
        if isinstance(player, Player) and player._evaluate is not None:
            player, batch_size = partial(_best_moves, player), _TOGETHER if batch_size is None else batch_size
        self.player = player
        self.board = None if board is None else as_board(board, size)
        self.size = Game(0, size=size, board=board).size
        self.batch_size = None if batch_size is None else as_integer("batch_size", batch_size, 1, MAX_GAMES)

    def play(self, seeds: Sequence[int], threads: int | None) -> list[Played]:
        if isinstance(self.player, Player):
            return _native.play_games(self.player._player, seeds, self.size, self.board, as_threads(threads))
        batches = split(seeds, self.batch_size or 1)
        return [played for batch in batches for played in self._play_together(self.player, batch)]

    def _play_together(self, policy: Policy, seeds: Sequence[int]) -> list[Played]:
        started = time.process_time()
        games = live = [Game(seed, size=self.size, board=self.board) for seed in seeds]
        while live := [game for game in live if not game.over]:
            for game, action in zip(live, self._ask(policy, live), strict=True):
                if game.play(action) is None:
                    place, name = f"seed {game.seed}, move {game.moves + 1}", Direction(action).name.lower()
                    raise ValueError(f"{place}: the policy chose {name}, which is illegal on\n{game}")
        seconds = (time.process_time() - started) / len(games)
        return [(game.score, game.max_tile, game.moves, seconds) for game in games]

    def _ask(self, policy: Policy, games: list[Game]) -> list[Any]:
        if self.batch_size is None:
            return [policy(game.board, game.legal) for game in games]
        boards, masks = np.array([game.board for game in games]), np.array([game.legal for game in games])
        return list(as_actions(policy(boards, masks), len(games)))


def _best_moves(player: Player, boards: Boards, _legal: NDArray[np.bool_]) -> Any:
    return player.values(boards).argmax(axis=-1)


def seeds_from(seed: int, games: int) -> list[int]:
    first = as_seed(seed)
    return [(first + index) % SEEDS for index in range(as_integer("games", games, 1, MAX_GAMES))]


def split(seeds: Sequence[int], size: int) -> list[Sequence[int]]:
    return [seeds[start : start + size] for start in range(0, len(seeds), size)]


def summarise(played: Sequence[Played], size: Size) -> Summary:
    scores, max_tiles, moves, seconds = zip(*played, strict=True)
    mean, ci95, median, reached = _native.summarise([game[:2] for game in played], size)
    return Summary(
        games=len(played),
        mean_score=mean,
        ci95=ci95,
        median_score=median,
        reached=reached,
        cpu_seconds_per_game=sum(seconds) / len(played),
        moves_per_second=sum(moves) / max(sum(seconds), 1e-9),
        scores=scores,
        max_tiles=max_tiles,
    )
