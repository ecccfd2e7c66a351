"""The Gymnasium environment."""

from dataclasses import asdict
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import SEEDS, STANDARD, Boards, Size, as_action, as_board, as_seed
from ._options import MAX_ILLEGAL_ACTIONS, METADATA, Options, reset_options
from ._pickles import stamped, unstamped


class Env(gymnasium.Env[Boards, SupportsIndex]):
    """One game of 2048, as `gymnasium.make("tilemax/2048-v0")` makes it.

    The actions are up, right, down and left, and the reward is the merge score.
    `reset(seed=s)` deals the tiles of `Game(s)`.
    """

    metadata = METADATA

    def __init__(
        self,
        *,
        size: Size = STANDARD,
        one_hot: bool = False,
        target_tile: int | None = None,
        max_illegal_actions: int | None = MAX_ILLEGAL_ACTIONS,
        render_mode: str | None = None,
    ) -> None:
        """
        Args:
            size: The board's rows and columns.
            one_hot: Observe a plane for each exponent, which on 4x4 makes 18.
            target_tile: Terminate on making this tile, such as 2048.
            max_illegal_actions: Truncate after so many illegal actions in a row; None for never.
            render_mode: "ansi" or "rgb_array".
        """
        self._options = Options(one_hot, target_tile, max_illegal_actions, render_mode, size)
        self._episode = _native.Episode(size, target_tile, max_illegal_actions)
        self._started = False
        self._has_new_generator = False
        self.render_mode = render_mode
        self.observation_space = self._options.observation_space()
        self.action_space = gymnasium.spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Boards, dict[str, Any]]:
        """Starts a game: from `options["board"]` if that is given."""
        (board,) = reset_options(options, "board")
        seed = None if seed is None else as_seed(seed)
        super().reset(seed=seed)
        if seed is None and (self._has_new_generator or not self._started):
            seed = int(self.np_random.integers(SEEDS, dtype=np.uint64))
        self._episode.reset(seed, None if board is None else as_board(board, self._options.size))
        self._started, self._has_new_generator = True, False
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Boards, float, bool, bool, dict[str, Any]]:
        """Moves and adds the new tile. An illegal action changes nothing."""
        if not self._started:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        reward, terminated, truncated = self._episode.step(as_action(action))
        observation, info = self._observe()
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, as sb3-contrib asks for it."""
        return self._episode.view()[1].view(np.bool_)

    @property
    def board(self) -> Boards:
        """A copy of the board as exponents, whatever the observations are."""
        return self._episode.view()[0]

    @property
    def np_random(self) -> np.random.Generator:
        """The generator of the first game's seed. If it is set, the next `reset()` takes its seed from it."""
        return super().np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random, self._np_random_seed, self._has_new_generator = generator, -1, True

    def render(self) -> Any:
        """Text for the mode "ansi", and an image for "rgb_array"."""
        board, _, score, _, _ = self._episode.view()
        return self._options.render(board, score)

    def __getstate__(self) -> dict[str, Any]:
        return stamped(vars(self) | {"_options": asdict(self._options), "_episode": self._episode.state()})

    def __setstate__(self, state: dict[str, Any]) -> None:
        fields = unstamped(state)
        Env.__init__(self, **fields.pop("_options"))
        self._episode.restore(fields.pop("_episode"))
        vars(self).update(fields)

    def _observe(self) -> tuple[Boards, dict[str, Any]]:
        board, mask, score, max_tile, illegal = self._episode.view()
        info = {"action_mask": mask, "score": score, "max_tile": max_tile, "illegal": illegal}
        return self._options.observe(board), info
