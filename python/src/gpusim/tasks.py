"""Episodes of a robot in a batch: what it sees, earns and ends on. This needs only NumPy; `gpusim.gym` wraps it for Gymnasium.

The tasks here only add, multiply and compare, row by row. So an episode has the same bits in any batch, on any back end.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays
from ._arrays import Axes, Floats
from ._errors import InvalidError
from ._scene import FilePath, Scene
from ._worlds import Batch

Bools = NDArray[np.bool_]


class State(NamedTuple):
    """What a task's functions get. Each array has a row for each copy."""

    joint_values: Floats
    joint_rates: Floats
    position: Floats
    """This and the next three are of the task's link, in the world's frame."""
    rotation: Floats
    velocity: Floats
    angular_velocity: Floats
    action: Floats
    """The last one, within its limits; 0 after a reset."""
    elapsed: NDArray[np.int64]
    """Actions since the reset."""


def observe_all(state: State) -> NDArray[Any]:
    """The joints, and all of the link's state but where it is on the ground."""
    return np.hstack([state.joint_values, state.joint_rates, state.position[:, 2:], state.rotation, state.velocity, state.angular_velocity])


@dataclass(frozen=True)
class Task:
    """A robot and its goal. An action is the controls of its actuators."""

    scene: FilePath | Scene
    reward: Callable[[State], ArrayLike]
    terminated: Callable[[State], ArrayLike] | None = None
    observe: Callable[[State], ArrayLike] = observe_all
    link: str | None = None
    """The link whose body `State` has; the first that moves, by default."""
    steps_per_action: int = 1
    max_actions: int = 1000
    noise: float = 0.05
    """A reset moves each joint's value and rate by up to this."""

    def __post_init__(self) -> None:
        if not (self.steps_per_action >= 1 and self.max_actions >= 1 and 0 <= self.noise < np.inf):
            raise InvalidError("steps_per_action and max_actions must be at least 1, and noise finite and not negative")


class Outcome(NamedTuple):
    observations: Floats
    rewards: NDArray[np.float64]
    terminated: Bools
    truncated: Bools


class Episodes:
    """One episode of a task in each copy of a batch of its scene."""

    def __init__(self, task: Task, batch: Batch) -> None:
        self.task, self.batch, self.robot = task, batch, batch.robot
        batch.reset()
        links = self.robot.links
        if task.link is not None and task.link not in links:
            raise InvalidError(f"the robot has no link {task.link!r}; it has {', '.join(links)}")
        moving = (body for body in links.values() if batch.read_property("type", body) == "dynamic")
        self._body = next(moving, 0) if task.link is None else links[task.link]
        self._start = np.stack([array[0] for array in self.robot.read_joints()])
        self._action = np.zeros((batch.copies, len(self.robot.actuator_names)), np.float32)
        self._elapsed = np.zeros(batch.copies, np.int64)

    def draw_start(self, generators: Sequence[np.random.Generator]) -> Axes:
        """The joints that a reset with these generators gives."""
        draws = np.array([generator.random(self._start.shape) for generator in generators]).reshape(len(generators), *self._start.shape)
        start = (self._start + self.task.noise * (2 * draws - 1)).astype(np.float32)
        return Axes(start[:, 0].clip(*self.robot.joint_limits.T), start[:, 1])

    def reset(self, generators: Sequence[np.random.Generator], copies: NDArray[np.intp] | None = None) -> Floats:
        """Begins new episodes in some copies or in all, each with a generator of its own. Returns what all the copies observe."""
        chosen = np.arange(self.batch.copies) if copies is None else copies
        if len(generators) != len(chosen):
            raise InvalidError(f"there are {len(generators)} generators for {len(chosen)} copies")
        self.batch.reset(chosen)
        if self.task.noise:
            self.robot.pose_joints(*self.draw_start(generators), copies=chosen)
        self._action[chosen], self._elapsed[chosen] = 0, 0
        return self.observe(self.state())

    def step(self, actions: ArrayLike) -> Outcome:
        """An episode that has ended goes on until it is reset."""
        controls = _arrays.floats("actions", actions, self._action.shape)
        self.robot.set_controls(controls)
        self.batch.step(self.task.steps_per_action)
        self._action = controls.clip(*self.robot.control_limits.T)
        self._elapsed += 1
        task, state = self.task, self.state()
        terminated = self._column("terminated", task.terminated(state), np.bool_) if task.terminated else np.zeros(self.batch.copies, np.bool_)
        return Outcome(self.observe(state), self._column("reward", task.reward(state), np.float64), terminated, self._elapsed >= task.max_actions)

    def state(self) -> State:
        return State(*self.robot.read_joints(), *self.batch.read_states(self._body), self._action.copy(), self._elapsed.copy())

    def observe(self, state: State) -> Floats:
        observations = _arrays.floats("an observation", self.task.observe(state))
        if observations.shape[:1] != (self.batch.copies,):
            raise InvalidError(f"the task's observe must give a row for each of {self.batch.copies} copies, not the shape {observations.shape}")
        return observations

    def _column(self, name: str, values: ArrayLike, dtype: type[Any]) -> NDArray[Any]:
        column = np.array(values, dtype)
        if column.shape != (self.batch.copies,):
            raise InvalidError(f"the task's {name} must give the shape {(self.batch.copies,)}, not {column.shape}")
        return column


_ROBOTS = Path(__file__).with_name("robots")


def cartpole() -> Task:
    """Keep the pole within 12° of upright and the cart within 2.4 m of the middle, for 10 s. Each action earns 1.

    It observes the cart's place, the pole's angle and the rates of both, and pushes with up to 10 N.
    """
    return Task(
        Scene(_ROBOTS / "cartpole.xml", substeps=2),
        reward=lambda state: np.ones(len(state.elapsed)),
        terminated=lambda state: (np.abs(state.joint_values) > (2.4, 0.2095)).any(axis=1),
        observe=lambda state: np.hstack([state.joint_values, state.joint_rates]),
        max_actions=500,
    )


def _upright(state: State) -> NDArray[Any]:
    """The cosine of the link's tilt."""
    x, y = state.rotation[:, 0], state.rotation[:, 1]
    return np.asarray(1 - 2 * (x * x + y * y))


def _observe_walker(state: State) -> NDArray[Any]:
    # Two triangle waves a quarter apart give a gait its beat. Sines would do, but their last bit depends on the processor.
    beat = np.abs((state.elapsed[:, None] + (0, 3)) % 12 - 6) / 3 - 1
    joints: list[NDArray[Any]] = [state.joint_values, state.joint_rates / 16]
    trunk: list[NDArray[Any]] = [state.position[:, 2:] - 0.3, 2 * state.rotation[:, :3], state.velocity / 4, state.angular_velocity / 8]
    return np.hstack([*joints, *trunk, beat])


def _reward_walker(state: State) -> NDArray[Any]:
    effort = sum(control * control for control in state.action.T)
    return np.asarray(np.minimum(state.velocity[:, 0], 1.5) + 0.25 - 0.25 * np.abs(state.velocity[:, 1]) - 0.01 * effort)


def walker() -> Task:
    """Walk along +X on four legs for 6 s, at 25 actions a second, without falling. Speed earns up to 1.5 m/s.

    It observes its 8 joints and their rates, its trunk's height, rotation and velocities, and a beat of 0.48 s.
    """
    return Task(
        Scene(_ROBOTS / "walker.xml", substeps=5),
        reward=_reward_walker,
        terminated=lambda state: (state.position[:, 2] < 0.2) | (_upright(state) < 0.8),
        observe=_observe_walker,
        steps_per_action=2,
        max_actions=150,
    )
