"""The robot of a URDF or MJCF scene."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from . import _arrays
from ._arrays import Axes, Floats
from ._native import ROBOT_CONTROLS, ROBOT_TARGETS, ROBOT_TORQUES

if TYPE_CHECKING:
    from ._simulation import Simulation


def _limits(items: list[dict[str, Any]]) -> Floats:
    ends = [(-np.inf if item["min"] is None else item["min"], np.inf if item["max"] is None else item["max"]) for item in items]
    return np.array(ends, np.float32).reshape(-1, 2)


class Robot:
    """Drives a robot by its file's names and in its units. What drives a joint lasts until it is driven again.

    An array has a number for each of `joint_names`, or for controls of `actuator_names`. In a batch it has a row for each copy.
    """

    def __init__(self, world: "Simulation", description: dict[str, Any]) -> None:
        self._world = world
        self.joint_names: list[str] = [joint["name"] for joint in description["joints"]]
        self.actuator_names: list[str] = [actuator["name"] for actuator in description["actuators"]]
        self.links: dict[str, int] = {link["name"]: link["body"] for link in description["links"]}
        """The body of each link. Links that are welded together share one."""
        self.joint_limits = _limits(description["joints"])
        """A row of least and greatest for each joint. They may be infinite."""
        self.control_limits = _limits(description["actuators"])

    def _drive(self, kind: int, name: str, values: ArrayLike, count: int) -> None:
        self._world._call("drive_robot", kind, _arrays.floats(name, values, (*self._world._lead, count)), count)

    def set_controls(self, controls: ArrayLike) -> None:
        """Gives each actuator its control, which is kept within its limits."""
        self._drive(ROBOT_CONTROLS, "controls", controls, len(self.actuator_names))

    def set_torques(self, torques: ArrayLike) -> None:
        """Gives each joint a torque or a force, in place of its actuators."""
        self._drive(ROBOT_TORQUES, "torques", torques, len(self.joint_names))

    def set_targets(self, values: ArrayLike) -> None:
        """Has each joint that has an actuator go to a value and hold it."""
        self._drive(ROBOT_TARGETS, "values", values, len(self.joint_names))

    def read_joints(self) -> Axes:
        shape = (*self._world._lead, len(self.joint_names))
        axes = Axes(np.empty(shape, np.float32), np.empty(shape, np.float32))
        self._world._call("read_robot", *axes, shape[-1])
        return axes

    def pose_joints(self, values: ArrayLike, rates: ArrayLike | None = None, *, copies: ArrayLike | None = None) -> None:
        """Places the links. A copy of a batch must have no contacts, as after a reset."""
        chosen, count, lead = self._world._choose(copies)
        shape = (*lead, len(self.joint_names))
        self._world._call(
            "pose_robot", chosen, count, _arrays.floats("values", values, shape), _arrays.floats_or_none("rates", rates, shape), shape[-1]
        )
