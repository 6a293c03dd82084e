"""All that a world and a batch have in common."""

import contextlib
import operator
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native
from ._arrays import EVENT, GROUND, HIT, WHEEL, Axes, Floats, Ids, Records, Shape, States
from ._backends import BackendKind, Device, backend_for
from ._errors import BusyError, ClosedError, InvalidError
from ._native import ALL, NONE
from ._robot import Robot
from ._scene import FilePath, Scene
from ._snapshot import Snapshot

Bodies = str | Sequence[str | int] | ArrayLike
Definition = Mapping[str, Any]
T = TypeVar("T")
Self = TypeVar("Self", bound="Simulation")

# Python heeds Ctrl-C only between two calls into the library, so a call takes steps for about this long, and never more of them.
_SECONDS_A_CALL = 0.1
_MOST_STEPS_A_CALL = 1024

# Finding one name searches the bodies, so more than these are found in one list of all.
_FEW_NAMES = 32


def start_of(source: "Source") -> tuple[Scene | None, Snapshot | None]:
    if isinstance(source, Simulation):
        # A .snap file has nothing to add to a later snapshot, and may be gone by the time that is restored.
        is_snapshot = source._scene is not None and source._scene.name.lower().endswith(".snap")
        return None if is_snapshot else source._scene, source.save()
    if isinstance(source, Snapshot):
        return None, source
    return source if source is None or isinstance(source, Scene) else Scene(source), None


def _revive(kind: type[Self], scene: Scene | None, snapshot: Snapshot, backend: BackendKind, threads: int) -> Self:
    world = kind.__new__(kind)
    Simulation.__init__(world, scene, snapshot, snapshot.copies, backend, None, threads)
    return world


def _copy_or_all(copy: int | None) -> int:
    if copy is not None and copy < 0:
        raise InvalidError(f"there is no copy {copy}")
    return ALL if copy is None else copy


class Simulation:
    """A `World` or a `Batch`. A batch's arrays have one more axis in front, for the copies.

    `bodies` is a name, an id, a list of either, or an array with a bool for each body; None lists all.
    With one body, not in a list, an array has no axis for the bodies.
    `copies` is one number, a list, or a mask with a bool for each; None lists all. The arrays then have only those.

    Any thread may use it, but only one at a time.
    """

    def __init__(self, source: "Source", snapshot: Snapshot | None, copies: int, backend: BackendKind, device: Device, threads: int) -> None:
        self._scene, saved = start_of(source)
        snapshot = snapshot or saved
        if backend == "auto" and any(start and start._handle.describe()["settings"]["solver"] == "exact" for start in (self._scene, snapshot)):
            backend = "cpu"
        self._kind, self._device, self._threads = backend, device, threads
        self._backend = backend_for(backend, device, threads)
        self._handle = _native.Handle("start", self._scene and self._scene._handle, snapshot and snapshot._handle, self._backend, copies)
        self._lead: Shape = (operator.index(copies),) if copies else ()
        self._in_use = threading.RLock()
        self._stride = 1
        self._robot: dict[str, Any] | None = None
        self._watched: tuple[Shape, Shape] = (0,), (0,)

    def _enter(self) -> None:
        if not self._in_use.acquire(blocking=False):
            _native.library()  # in a fork, that is the cause
            raise BusyError("another thread is using this world; give each thread its own, or hold a lock")

    def _use(self, call: Callable[..., T], name: str, *arguments: Any) -> T:
        self._enter()
        try:
            return call(name, self._handle, *arguments)
        finally:
            self._in_use.release()

    def _call(self, name: str, *arguments: Any) -> None:
        self._use(_native.call, name, *arguments)

    def _choose(self, copies: ArrayLike | None) -> tuple[NDArray[np.int32] | None, int, Shape]:
        """Gives the list for the library, its length, and the axis that it puts in front of an array."""
        if copies is None:
            return None, 0, self._lead
        chosen = np.asarray(copies)
        if chosen.dtype == np.bool_:
            if chosen.shape != (self.copies,):
                raise InvalidError(f"a mask of the copies must have the shape {(self.copies,)}, not {chosen.shape}")
            chosen = np.flatnonzero(chosen)
        chosen = _arrays.integers("copies", _arrays.ids("copies", chosen), np.int32)
        return chosen, chosen.size, chosen.shape

    def _bodies(self, bodies: Bodies | None) -> Ids:
        if bodies is None:
            return self.body_ids
        if isinstance(bodies, np.ndarray) and bodies.dtype == np.bool_:
            ids = self.body_ids
            if bodies.shape != ids.shape:
                raise InvalidError(f"a mask of the bodies must have the shape {ids.shape}, not {bodies.shape}")
            return np.asarray(ids[bodies])
        if isinstance(bodies, np.ndarray) and bodies.dtype.kind == "U":
            bodies = bodies.tolist()
        if isinstance(bodies, str):
            bodies = self.body(bodies)
        elif isinstance(bodies, list | tuple):
            known = self._ids_by_name() if sum(isinstance(body, str) for body in bodies) > _FEW_NAMES else {}
            bodies = [(known[body] if body in known else self.body(body)) if isinstance(body, str) else body for body in bodies]
        return _arrays.ids("bodies", bodies)

    def _ids_by_name(self) -> dict[str, int]:
        """Of bodies that share a name, the first."""
        return {name: body for name, body in zip(self.body_names[::-1], self.body_ids[::-1].tolist(), strict=True) if name}

    def close(self) -> None:
        """Frees it now, and not when it is collected. Closing twice does no harm."""
        # The collector may have closed the handle before another object's __del__ gets here.
        with contextlib.suppress(ClosedError):
            self._call("close")

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return _revive, (type(self), *start_of(self), self._kind, self._threads)

    # ---- Stepping ----

    def step(self, steps: int = 1, *, bodies: Bodies | None = None, forces: ArrayLike | None = None, torques: ArrayLike | None = None) -> None:
        """Takes steps, with the scene's inputs, while forces and torques act on some dynamic bodies.

        Other threads run meanwhile. Ctrl-C stops it after a whole step.
        """
        left, loads = operator.index(steps), (None, 0, None, None)
        if left < 0:
            raise InvalidError(f"steps must not be negative, not {left}")
        self._enter()
        try:
            if forces is not None or torques is not None:
                loads = self._loads(bodies, self._lead, {"forces": forces, "torques": torques})
            while True:
                count, began = min(left, self._stride), time.perf_counter()
                _native.call("step_loaded", self._handle, count, *loads)
                fitting = int(count * _SECONDS_A_CALL / max(time.perf_counter() - began, 1e-9))
                self._stride = max(1, min(fitting, 8 * self._stride, _MOST_STEPS_A_CALL))
                if (left := left - count) == 0:
                    return
        finally:
            self._in_use.release()

    def _loads(self, bodies: Bodies | None, lead: Shape, arrays: dict[str, ArrayLike | None]) -> Any:
        ids = self._bodies(bodies)
        return ids, ids.size, *(_arrays.floats_or_none(name, array, (*lead, *ids.shape, 3)) for name, array in arrays.items())

    def apply(self, input: Definition, *, copy: int | None = None) -> None:
        """Applies one input of the scene file now, without its "step": {"body": "hero", "walk": [1, 0, 0]}."""
        self._call("apply", _copy_or_all(copy), _native.to_json(input))

    def events(self) -> Records:
        """The last step's, as `EVENT` records, if the scene turns them on. Their `type` is an `EventType`."""
        return np.frombuffer(self._use(_native.call_for_bytes, "list_events"), EVENT)

    def stats(self) -> dict[str, Any]:
        """Its `step`, `settings` and `copies`; the sums of `bodies`, `awake`, `joints` and `manifolds`; and its `memory_bytes`."""
        return dict(self._use(_native.call_for_json, "describe"))

    def vitals(self, *, copy: int = 0) -> dict[str, Any]:
        """Its `energy`, `kinetic_energy`, `potential_energy`, `momentum`, `angular_momentum` and `deepest_overlap`.

        Also the bodies that are `speed_capped` or `spin_capped`, and the `longest_timestep` that suits it.
        """
        return dict(self._use(_native.call_for_json, "read_vitals", copy))

    @property
    def step_number(self) -> int:
        """In a batch, that of copy 0."""
        return int(self.stats()["step"])

    @property
    def timestep(self) -> float:
        return float(self.stats()["settings"]["timestep"])

    @property
    def copies(self) -> int:
        return self._lead[0] if self._lead else 1

    @property
    def backend(self) -> dict[str, Any]:
        """Where it runs: the `name` "gpu" or "cpu", the `device`, whether that is `software`, and why others were `skipped`."""
        return self._backend.describe()

    def _hashes(self) -> NDArray[np.uint64]:
        hashes = np.empty(self.copies, np.uint64)
        self._call("hashes", hashes, self.copies)
        return hashes

    # ---- Bodies ----

    @property
    def body_ids(self) -> Ids:
        """In the order of the arrays. Until a body is removed, each one's id is its row."""
        return np.frombuffer(self._use(_native.call_for_bytes, "list_bodies"), np.int64)

    @property
    def body_names(self) -> list[str]:
        return list(self.read_property("name"))

    def body(self, name: str) -> int:
        """The id of the first body that has this name."""
        return self._use(_native.call_for_number, "find_body", name)

    def add_bodies(
        self,
        definition: Definition,
        positions: ArrayLike,
        rotations: ArrayLike | None = None,
        velocities: ArrayLike | None = None,
        angular_velocities: ArrayLike | None = None,
    ) -> Ids:
        """Adds a body of the scene file at each position, in every copy, and returns their ids."""
        given = _arrays.floats("positions", positions).shape
        if len(given) != 2:
            raise InvalidError(f"positions must have a row of three numbers for each body, not the shape {given}")
        shape = given[:1]
        arrays = _arrays.states((positions, rotations, velocities, angular_velocities), shape)
        ids = np.empty(shape, np.int64)
        self._call("add_bodies", _native.to_json(definition), ids.size, _arrays.addresses(arrays), ids)
        return ids

    def add_body(self, shape: Definition, **keys: Any) -> int:
        """Adds a body with the keys of the scene file, and returns its id."""
        ids = np.empty(1, np.int64)
        self._call("add_bodies", _native.to_json({"shape": shape, **keys}), 1, None, ids)
        return int(ids[0])

    def remove_bodies(self, bodies: Bodies) -> None:
        ids = self._bodies(bodies)
        self._call("remove_bodies", ids, ids.size)

    def read_states(self, bodies: Bodies | None = None) -> States:
        """In a batch, the bodies that were read last come back with each step, so the same ones are quickest to read again."""
        ids = self._bodies(bodies)
        states = States(*(np.empty((*self._lead, *ids.shape, width), np.float32) for width in _arrays.STATE_WIDTHS))
        self._call("read_states", ids, ids.size, _arrays.addresses(states))
        return states

    def _read_all(self, field: int) -> Floats:
        ids = self.body_ids
        array = np.empty((*self._lead, ids.size, _arrays.STATE_WIDTHS[field]), np.float32)
        self._call("read_states", ids, ids.size, _arrays.addresses([array if i == field else None for i in range(len(States._fields))]))
        array.flags.writeable = False  # to write into it would seem to move the bodies
        return array

    @property
    def positions(self) -> Floats:
        return self._read_all(0)

    @property
    def rotations(self) -> Floats:
        return self._read_all(1)

    @property
    def velocities(self) -> Floats:
        return self._read_all(2)

    @property
    def angular_velocities(self) -> Floats:
        return self._read_all(3)

    def set_states(
        self,
        bodies: Bodies | None = None,
        positions: ArrayLike | None = None,
        rotations: ArrayLike | None = None,
        velocities: ArrayLike | None = None,
        angular_velocities: ArrayLike | None = None,
        *,
        copies: ArrayLike | None = None,
    ) -> None:
        """Teleports bodies, and sets their velocities. What is not given stays."""
        ids, (chosen, count, lead) = self._bodies(bodies), self._choose(copies)
        arrays = _arrays.states((positions, rotations, velocities, angular_velocities), (*lead, *ids.shape))
        self._call("set_states", chosen, count, ids, ids.size, _arrays.addresses(arrays))

    def apply_impulses(
        self, bodies: Bodies | None, linear: ArrayLike | None = None, angular: ArrayLike | None = None, *, copies: ArrayLike | None = None
    ) -> None:
        chosen, count, lead = self._choose(copies)
        self._call("apply_impulses", chosen, count, *self._loads(bodies, lead, {"linear": linear, "angular": angular}))

    def read_property(self, key: str, bodies: Bodies | None = None, *, copy: int = 0) -> Any:
        """One key of the scene file, such as "mass": a list, or for one body its value."""
        ids = self._bodies(bodies)
        values = [body.get(key) for body in self._use(_native.call_for_json, "read_property", copy, ids, ids.size, key)]
        return values if ids.ndim else values[0]

    def set_properties(self, bodies: Bodies | None, *, copy: int | None = None, **keys: Any) -> None:
        """Changes keys of the scene file, such as `mass`, in one copy or in all."""
        ids = self._bodies(bodies)
        self._call("set_properties", _copy_or_all(copy), ids, ids.size, _native.to_json(keys))

    # ---- Joints ----

    def add_joint(self, type: str, a: str | int, b: str | int | None = None, **keys: Any) -> int:
        """Joins two bodies, or one to the world, with the keys of the scene file. Returns the joint's id."""
        ends = (NONE if end is None else self.body(end) if isinstance(end, str) else end for end in (a, b))
        return self._use(_native.call_for_number, "add_joint", *ends, _native.to_json({"type": type, **keys}))

    def _joint(self, joint: str | int) -> int:
        return self._use(_native.call_for_number, "find_joint", joint) if isinstance(joint, str) else joint

    def remove_joint(self, joint: str | int) -> None:
        self._call("remove_joint", self._joint(joint))

    def axis(self, joint: str | int, name: str | None = None) -> int:
        """The id of a joint's axis. Where the joint has several, name one as the scene file does: "x", "twist" and so on."""
        return self._use(_native.call_for_number, "find_axis", self._joint(joint), name)

    def read_axes(self, axes: ArrayLike) -> Axes:
        ids = _arrays.ids("axes", axes)
        read = Axes(*(np.empty((*self._lead, *ids.shape), np.float32) for _ in Axes._fields))
        self._call("read_axes", ids, ids.size, *read)
        return read

    def _set_motors(self, kind: int, name: str, axes: ArrayLike, values: ArrayLike) -> None:
        ids = _arrays.ids("axes", axes)
        self._call("set_motors", kind, ids, ids.size, _arrays.floats(name, values, (*self._lead, *ids.shape)))

    def set_motor_forces(self, axes: ArrayLike, forces: ArrayLike) -> None:
        """Adds a force to that of each axis's motor, until it is set again."""
        self._set_motors(_native.MOTOR_FORCES, "forces", axes, forces)

    def set_motor_positions(self, axes: ArrayLike, positions: ArrayLike) -> None:
        self._set_motors(_native.MOTOR_POSITIONS, "positions", axes, positions)

    def set_motor_speeds(self, axes: ArrayLike, speeds: ArrayLike) -> None:
        self._set_motors(_native.MOTOR_SPEEDS, "speeds", axes, speeds)

    @property
    def robot(self) -> Robot:
        """That of a URDF or MJCF scene."""
        # Only the description is kept: a cycle would hold the device's memory until the next collection.
        self._robot = self._robot or self._use(_native.call_for_json, "describe_robot")
        return Robot(self, self._robot)

    # ---- Characters and vehicles, which `apply` steers ----

    def grounds(self, characters: Bodies, *, copy: int = 0) -> Records:
        """What each one stands on, as a `GROUND`. In the air its body is -1."""
        ids = self._bodies(characters)
        grounds = np.zeros(ids.shape, GROUND)
        self._call("read_grounds", copy, ids, ids.size, grounds)
        return grounds

    def wheels(self, vehicles: Bodies, *, copy: int = 0) -> Records:
        """One list of `WHEEL` records, with each vehicle's in the order of its parts."""
        ids = self._bodies(vehicles)
        return np.frombuffer(self._use(_native.call_for_bytes, "list_wheels", copy, ids, ids.size), WHEEL)

    # ---- Queries ----

    def _find(self, name: str, copy: int, shape: Definition | None, queries: Records) -> Records:
        hits = np.zeros(queries.shape, HIT)
        self._call(name, copy, None if shape is None else _native.to_json(shape), queries, queries.size, hits)
        return hits

    def cast(
        self,
        positions: ArrayLike,
        directions: ArrayLike,
        *,
        shape: Definition | None = None,
        rotations: ArrayLike | None = None,
        max_distance: ArrayLike = 0,
        ignore: ArrayLike | None = None,
        mask: int = 0,
        sensors: bool = False,
        copy: int = 0,
    ) -> Records:
        """The first `HIT` of each ray, or of a convex shape that moves along it. A miss has the body -1. The arrays broadcast."""
        return self._find("cast", copy, shape, _arrays.queries(positions, directions, rotations, max_distance, ignore, mask, sensors))

    def nearest(
        self,
        positions: ArrayLike,
        *,
        shape: Definition | None = None,
        rotations: ArrayLike | None = None,
        max_distance: ArrayLike = 0,
        ignore: ArrayLike | None = None,
        mask: int = 0,
        sensors: bool = False,
        copy: int = 0,
    ) -> Records:
        """The nearest point on any body, as a `HIT`, from each position or from a convex shape there."""
        return self._find("nearest", copy, shape, _arrays.queries(positions, (0, 0, 0), rotations, max_distance, ignore, mask, sensors))

    def overlap(
        self, shape: Definition, position: ArrayLike, rotation: ArrayLike | None = None, *, mask: int = 0, sensors: bool = False, copy: int = 0
    ) -> Ids:
        """The bodies in a shape."""
        place = _arrays.floats("position", position, (3,)), _arrays.floats_or_none("rotation", rotation, (4,))
        query = _arrays.queries(place[0], rotation=place[1], mask=mask, sensors=sensors)
        return np.frombuffer(self._use(_native.call_for_bytes, "overlap", copy, _native.to_json(shape), query), np.int64)

    # ---- Snapshots and pictures ----

    def save(self, copy: int | None = None) -> Snapshot:
        """Saves a world, one copy of a batch as a world, or a whole batch with its start."""
        return Snapshot._of(self._use(_native.Handle, "save", _copy_or_all(copy)))

    def restore(self, snapshot: Snapshot, copy: int | None = None) -> None:
        """A world's snapshot goes into one copy of a batch, or into all."""
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"expected a Snapshot, not {type(snapshot).__name__}")
        self._call("restore", _copy_or_all(copy), snapshot._handle)

    def render(
        self,
        width: int = 640,
        height: int = 360,
        *,
        yaw: float = 30,
        pitch: float = 22,
        focus: ArrayLike = (0, 0, 0),
        distance: float = 0,
        copy: int | None = None,
    ) -> NDArray[np.uint8]:
        """Draws an array of (height, width, 3), with OpenGL and no display. A batch is a grid, unless one copy is chosen.

        The angles are in degrees. The bodies fill the picture, unless the camera is given a distance from its focus.
        """
        size = _arrays.integers("the size", (width, height), np.int32)
        view = np.array((*size, yaw, pitch, _arrays.floats("focus", focus, (3,)), distance), _arrays.VIEW)
        graphics = self._backend if self.backend["name"] == "gpu" else backend_for("gpu", self._device)
        pixels = np.empty((*size[::-1].clip(0, 8192), 3), np.uint8)  # the library refuses any more
        self._call("draw", _copy_or_all(copy), graphics, view, pixels)
        return pixels


Source = FilePath | Definition | Scene | Snapshot | Simulation | None
