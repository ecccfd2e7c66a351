"""The native vector environment."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import SEEDS, STANDARD, Boards, Size, as_actions, as_boards, as_integer, as_seed
from ._options import MAX_ILLEGAL_ACTIONS, METADATA, Options, reset_options
from ._pickles import stamped, unstamped

Flags: TypeAlias = NDArray[np.bool_]
Seeds: TypeAlias = int | Sequence[int | None] | None

_INFO_KEYS = ("action_mask", "score", "max_tile", "illegal")


class VectorEnv(gymnasium.vector.VectorEnv):
    """Many games, as `gymnasium.make_vec("tilemax/2048-v0", num_envs)` makes them.

    It gives what a `SyncVectorEnv` of as many `Env`s would, from one native loop.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        size: Size = STANDARD,
        one_hot: bool = False,
        target_tile: int | None = None,
        max_illegal_actions: int | None = MAX_ILLEGAL_ACTIONS,
        render_mode: str | None = None,
    ) -> None:
        """
        `autoreset_mode` is any of Gymnasium's three, and `max_episode_steps` truncates as its `TimeLimit`
        does. The other options are those of `Env`.
        """
        self.num_envs = as_integer("num_envs", num_envs, 1, 2**31)
        self._options = Options(one_hot, target_tile, max_illegal_actions, render_mode, size)
        if max_episode_steps is not None:
            max_episode_steps = as_integer("max_episode_steps", max_episode_steps, 1, 2**63)
        self._max_episode_steps = max_episode_steps
        self._episodes = _native.Episodes(
            self.num_envs, size, target_tile, max_illegal_actions, max_episode_steps
        )
        self._started = False
        self._has_new_generator = False
        self.metadata = METADATA | {"autoreset_mode": AutoresetMode(autoreset_mode)}
        self.render_mode = render_mode
        self.single_observation_space = self._options.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Boards, dict[str, Any]]:
        """Starts the games. One seed gives the environments that seed and the following ones.

        `options["board"]` is one board or one for each, and `options["reset_mask"]` chooses which restart.
        """
        boards, mask = reset_options(options, "board", "reset_mask")
        chosen, seeds = self._chosen(mask), self._seeds(seed)
        super().reset(seed=seeds[0])
        if self._has_new_generator or not self._started:
            spares = self.np_random.integers(SEEDS, size=self.num_envs, dtype=np.uint64).tolist()
            seeds = [spare if given is None else given for given, spare in zip(seeds, spares, strict=True)]
        self._episodes.reset(chosen, seeds, None if boards is None else self._starts(boards))
        self._started, self._has_new_generator = True, False
        return self._observe(chosen)

    def step(self, actions: ArrayLike) -> tuple[Boards, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an action in each environment. Every array that it returns is new."""
        if not self._started:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        mode = self.metadata["autoreset_mode"]
        actions = as_actions(actions, self.num_envs)
        rewards, terminated, truncated = self._episodes.step(actions, mode is AutoresetMode.NEXT_STEP)
        same_step = mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any()
        final = self._restart(ended) if same_step else {}
        observations, info = self._observe()
        return observations, rewards, terminated, truncated, info | final

    def action_masks(self) -> Flags:
        """Whether each action is legal in each environment."""
        return self._episodes.view()[1].view(np.bool_)

    @property
    def boards(self) -> Boards:
        """A copy of the boards as exponents, whatever the observations are."""
        return self._episodes.view()[0]

    @property
    def np_random(self) -> np.random.Generator:
        """The generator of the first games' seeds. If it is set, the next `reset()` takes its seeds from it."""
        return super().np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random, self._np_random_seed, self._has_new_generator = generator, -1, True

    def call(self, name: str) -> tuple[Any, ...]:
        """What each environment gives for a method or an attribute of `Env`, such as "action_masks"."""
        if name in ("action_masks", "render"):
            return tuple(getattr(self, name)())
        if name == "board":
            return tuple(self.boards)
        if name in ("observation_space", "action_space"):
            return (getattr(self, f"single_{name}"),) * self.num_envs
        if name in ("render_mode", "metadata", "spec"):
            return (getattr(self, name),) * self.num_envs
        raise AttributeError(f"{name!r} cannot be asked of each environment; use vectorization_mode='sync'")

    get_attr = call

    def render(self) -> tuple[Any, ...]:
        """A frame for each environment."""
        boards, _, scores, _, _ = self._episodes.view()
        return tuple(map(self._options.render, boards, scores.tolist()))

    def __getstate__(self) -> dict[str, Any]:
        episodes = {"_episodes": self._episodes.state(), "_steps": self._episodes.steps()}
        return stamped(vars(self) | {"_options": asdict(self._options)} | episodes)

    def __setstate__(self, state: dict[str, Any]) -> None:
        fields = unstamped(state)
        # A pickle from before there was a limit on steps has neither the limit nor the count.
        limit = fields.get("_max_episode_steps")
        VectorEnv.__init__(self, fields["num_envs"], max_episode_steps=limit, **fields.pop("_options"))
        self._episodes.restore(fields.pop("_episodes"), fields.pop("_steps", []))
        vars(self).update(fields)

    def _observe(self, present: Flags | None = None) -> tuple[Boards, dict[str, Any]]:
        boards, *columns = self._episodes.view()
        present = np.ones(self.num_envs, np.bool_) if present is None else present
        info: dict[str, Any] = {}
        for key, column in zip(_INFO_KEYS, columns, strict=True):
            info[key], info[f"_{key}"] = column, present.copy()
        return self._options.observe(boards), info

    def _restart(self, ended: Flags) -> dict[str, Any]:
        """Restarts the episodes that ended, and gives the info that tells how they did."""
        observations, info = self._observe(ended)
        last = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            last[index] = observations[index].copy()
        self._episodes.reset(ended, None, None)
        return {"final_obs": last, "_final_obs": ended, "final_info": info, "_final_info": ended.copy()}

    def _seeds(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Iterable):
            first = as_seed(seed)
            return [(first + index) % SEEDS for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {self.num_envs} environments, and {len(seed)} seeds")
        return [None if one is None else as_seed(one) for one in seed]

    def _starts(self, boards: ArrayLike) -> Boards:
        array = as_boards(boards, self._options.size)
        one, shape = array.shape[-2:], (self.num_envs, *array.shape[-2:])
        if array.shape not in (one, shape):
            raise ValueError(f"board must have the shape {one} or {shape}, not {array.shape}")
        return np.broadcast_to(array, shape).copy()

    def _chosen(self, reset_mask: ArrayLike | None) -> Flags:
        if reset_mask is None:
            return np.ones(self.num_envs, np.bool_)
        mask = np.ascontiguousarray(reset_mask)
        if mask.dtype != np.bool_:
            raise TypeError(f"reset_mask must hold booleans, not {mask.dtype}")
        if mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},), not {mask.shape}")
        if not self._started and not mask.all():
            raise gymnasium.error.ResetNeeded("reset every environment before using reset_mask")
        return mask
