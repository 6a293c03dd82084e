"""Gymnasium's vector environments, on a batch. Importing this registers gpusim/CartPole-v0 and gpusim/Walker-v0."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import tasks
from ._arrays import Floats
from ._backends import BackendKind, Device
from ._errors import InvalidError
from ._worlds import Batch


class RobotEnv(VectorEnv[Floats, Floats, NDArray[Any]]):
    """A task in each copy of a batch. Each has a generator of its own, so its episodes do not depend on the others."""

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012 (as Gymnasium has it)

    def __init__(
        self,
        task: tasks.Task,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        backend: BackendKind = "auto",
        device: Device = None,
        threads: int = 0,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise InvalidError(f'render_mode must be None or "rgb_array", not {render_mode!r}')
        if max_episode_steps is not None:
            task = dataclasses.replace(task, max_actions=max_episode_steps)
        self.batch = Batch(task.scene, num_envs, backend=backend, device=device, threads=threads)
        self.episodes = tasks.Episodes(task, self.batch)
        self.num_envs, self.render_mode, self.autoreset_mode = num_envs, render_mode, AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode, "render_fps": 1 / (self.batch.timestep * task.steps_per_action)}

        limits = self.episodes.robot.control_limits
        self.single_action_space = Box(limits[:, 0], limits[:, 1])
        self.single_observation_space = Box(-np.inf, np.inf, self.episodes.observe(self.episodes.state()).shape[1:], np.float32)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

        self._generators: dict[int, np.random.Generator] = {}  # of the copies that have been reset
        self._ended = np.zeros(num_envs, np.bool_)

    def reset(self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None) -> tuple[Floats, dict[str, Any]]:
        """Copy i gets seed + i, or its own from a list. `options` may have a "reset_mask" of the copies to reset."""
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        elif len(seeds := seed) != self.num_envs:
            raise InvalidError(f"there are {len(seeds)} seeds for {self.num_envs} environments")
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise InvalidError(f"reset_mask must hold a bool for each of {self.num_envs} environments, not {mask.dtype} of the shape {mask.shape}")
        for i in np.flatnonzero(mask).tolist():
            if (own := seeds[i]) is not None or i not in self._generators:
                self._generators[i] = seeding.np_random(None if own is None else int(own))[0]
        return self._begin(mask), {}

    def _begin(self, mask: tasks.Bools) -> Floats:
        copies = np.flatnonzero(mask)
        observations = self.episodes.reset([self._generators[i] for i in copies.tolist()], copies)
        self._ended = self._ended & ~mask
        return observations

    def step(self, actions: Floats) -> tuple[Floats, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        if len(self._generators) < self.num_envs:
            raise gymnasium.error.ResetNeeded("reset every environment before the first step")
        if self.autoreset_mode == AutoresetMode.DISABLED and self._ended.any():
            raise gymnasium.error.ResetNeeded(f"environment {self._ended.argmax()} has ended; reset it with a reset_mask")
        observations, rewards, terminated, truncated = self.episodes.step(actions)
        if (restarted := self._ended).any():
            observations = self._begin(restarted)
            rewards[restarted], terminated[restarted], truncated[restarted] = 0, False, False
        self._ended = ended = terminated | truncated

        infos: dict[str, Any] = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and ended.any():
            for i in np.flatnonzero(ended).tolist():
                infos = self._add_info(infos, {"final_obs": observations[i], "final_info": {}}, i)
            observations = self._begin(ended)
        return observations, rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...] | None:
        """A picture of each copy."""
        return tuple(self.batch.render(480, 320, copy=i) for i in range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "batch"):
            self.batch.close()


def _make(task: Callable[[], tasks.Task], **options: Any) -> RobotEnv:
    return RobotEnv(task(), **options)


gymnasium.register("gpusim/CartPole-v0", vector_entry_point=partial(_make, tasks.cartpole), max_episode_steps=500, reward_threshold=475)
gymnasium.register("gpusim/Walker-v0", vector_entry_point=partial(_make, tasks.walker), max_episode_steps=150)
