"""2048 by its official rules: Gymnasium environments, and a very strong player to learn from.

A board is an array of exponents, 4x4 unless another size is chosen:
0 for an empty cell, 1 for a 2, 11 for 2048.
Importing this package registers the environment `tilemax/2048-v0`.
"""

import gymnasium as _gymnasium

from ._bench import Summary, bench
from ._boards import Afterstates, Spawns, afterstates, parse_board, spawns
from ._env import Env
from ._game import Direction, Game
from ._native import VERSION as __version__
from ._player import Player
from ._review import review, trend
from ._skill import skill
from ._vector_env import VectorEnv

__all__ = [
    "Afterstates",
    "Direction",
    "Env",
    "Game",
    "Player",
    "Spawns",
    "Summary",
    "VectorEnv",
    "__version__",
    "afterstates",
    "bench",
    "parse_board",
    "review",
    "skill",
    "spawns",
    "trend",
]

# Pickles then name these classes by their public paths, and the private modules stay free to move.
for _public in (Afterstates, Direction, Env, Game, Player, Spawns, Summary, VectorEnv):
    _public.__module__ = __name__

_gymnasium.register("tilemax/2048-v0", entry_point="tilemax:Env", vector_entry_point="tilemax:VectorEnv")
