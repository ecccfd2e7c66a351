"""A bench spread over a Ray cluster."""

import math

from numpy.typing import ArrayLike

from ._bench import MAX_GAMES, Match, Policy, Summary, seeds_from, split, summarise
from ._checks import Size, as_integer
from ._player import Player

try:
    import ray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('tilemax.ray needs Ray: install the extra "tilemax[ray]"') from error

__all__ = ["bench"]

# Games differ widely in length, and a lost task is played again, so tasks are kept small.
_TASKS_PER_CPU = 16


def bench(
    player: Player | Policy,
    games: int = 100,
    *,
    seed: int = 1,
    size: Size | None = None,
    board: ArrayLike | None = None,
    batch_size: int | None = None,
    games_per_task: int | None = None,
) -> Summary:
    """As `tilemax.bench`, with the same result, on the cluster that `ray.init` has joined.

    Each task takes one CPU. If its worker is lost, Ray plays its seeds again on another.
    """
    match, seeds = Match(player, size, board, batch_size), seeds_from(seed, games)
    if not ray.is_initialized():
        raise RuntimeError("call ray.init() first, to join or start a cluster")
    if games_per_task is None:
        cpus = max(ray.cluster_resources().get("CPU", 1), 1)
        games_per_task = max(math.ceil(len(seeds) / (cpus * _TASKS_PER_CPU)), match.batch_size or 1)
    shares = split(seeds, as_integer("games_per_task", games_per_task, 1, MAX_GAMES))

    play, shared = ray.remote(Match.play), ray.put(match)
    tasks = [play.remote(shared, share, threads=1) for share in shares]
    try:
        return summarise([played for share in ray.get(tasks) for played in share], match.size)
    except BaseException:
        for task in tasks:
            ray.cancel(task)
        raise
