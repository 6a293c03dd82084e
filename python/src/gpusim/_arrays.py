"""The arrays that cross into the library, and the checks that keep it within them."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InvalidError
from ._native import NONE

Floats = NDArray[np.float32]
Ids = NDArray[np.int64]
Records = NDArray[np.void]
Shape = tuple[int, ...]

# These have the layouts of gpusim.h.
HIT = np.dtype([("body", "i8"), ("point", "f4", 3), ("normal", "f4", 3), ("distance", "f4"), ("part", "i4"), ("triangle", "i4")], align=True)
EVENT = np.dtype(
    [
        *[(name, "i8") for name in ("a", "b", "sensor", "joint")],
        *[("copy", "i4"), ("type", "i4"), ("point", "f4", 3), ("normal", "f4", 3), ("impulse", "f4")],
        *[(name, "i4") for name in ("part_a", "part_b", "triangle")],
    ],
    align=True,
)
GROUND = np.dtype([("body", "i8"), ("point", "f4", 3), ("normal", "f4", 3), ("velocity", "f4", 3), ("part", "i4"), ("triangle", "i4")], align=True)
WHEEL = np.dtype(
    [
        *[("body", "i8"), ("ground", "i8"), ("part", "i4"), ("ground_part", "i4"), ("ground_triangle", "i4")],
        *[("position", "f4", 3), ("rotation", "f4", 4), ("compression", "f4"), ("spin", "f4"), ("steer", "f4")],
        *[("normal", "f4", 3), ("load", "f4"), ("grip", "f4", 2), ("slip", "f4", 2)],
    ],
    align=True,
)
QUERY = np.dtype(
    [
        *[("ignore", "i8"), ("position", "f4", 3), ("direction", "f4", 3), ("rotation", "f4", 4)],
        *[("max_distance", "f4"), ("mask", "u4"), ("sensors", "i4")],
    ],
    align=True,
)
VIEW = np.dtype([("width", "i4"), ("height", "i4"), ("yaw", "f4"), ("pitch", "f4"), ("focus", "f4", 3), ("distance", "f4")], align=True)


class EventType(IntEnum):
    """The `type` of an `EVENT`."""

    CONTACT = 0
    BEGIN = 1
    END = 2
    BREAK = 3


class States(NamedTuple):
    """Of some bodies: their origins, their rotations as x, y, z, w, and the velocities of their centres of mass."""

    positions: Floats
    rotations: Floats
    velocities: Floats
    angular_velocities: Floats


STATE_WIDTHS = (3, 4, 3, 3)


class Axes(NamedTuple):
    """Of some joints, in m or rad."""

    values: Floats
    rates: Floats


def _array(name: str, given: ArrayLike, kinds: str, wanted: str) -> NDArray[Any]:
    try:
        array = np.asarray(given)
    except ValueError as cause:
        raise InvalidError(f"{name} is no array: {cause}") from None
    if array.dtype.kind not in kinds and array.size:
        raise TypeError(f"{name} must hold {wanted}, and has the dtype {array.dtype}")
    return array


def floats(name: str, given: ArrayLike, shape: Shape | None = None) -> Floats:
    array = _array(name, given, "fiu", "real numbers")
    if shape is not None and array.shape != shape:
        raise InvalidError(f"{name} must have the shape {shape}, not {array.shape}")
    return np.require(array, np.float32, ("C", "A"))


def floats_or_none(name: str, given: ArrayLike | None, shape: Shape) -> Floats | None:
    return None if given is None else floats(name, given, shape)


def integers(name: str, given: ArrayLike, dtype: type[np.integer[Any]]) -> NDArray[Any]:
    array = _array(name, given, "iu", "integers")
    narrowed = np.require(array, dtype, ("C", "A"))
    if narrowed is not array and not np.array_equal(narrowed, array):
        raise InvalidError(f"{name} is out of range")
    return narrowed


def ids(name: str, given: ArrayLike) -> Ids:
    """One id or a list of them. The shape of the result says which."""
    array = integers(name, given, np.int64)
    if array.ndim > 1:
        raise InvalidError(f"{name} must be one id or a list of them, and has the shape {array.shape}")
    return array


def states(given: tuple[ArrayLike | None, ...], shape: Shape) -> list[Floats | None]:
    return [floats_or_none(name, array, (*shape, width)) for name, array, width in zip(States._fields, given, STATE_WIDTHS, strict=True)]


def addresses(arrays: States | list[Floats | None]) -> NDArray[np.uintp]:
    """A gpusim_states. The caller keeps the arrays alive."""
    return np.array([0 if array is None else array.ctypes.data for array in arrays], np.uintp)


def queries(
    position: ArrayLike,
    direction: ArrayLike = (0, 0, 0),
    rotation: ArrayLike | None = None,
    max_distance: ArrayLike = 0,
    ignore: ArrayLike | None = None,
    mask: int = 0,
    sensors: bool = False,
) -> Records:
    """Broadcasts the fields against each other."""
    fields = {
        "position": floats("positions", position),
        "direction": floats("directions", direction),
        "rotation": floats("rotations", (0, 0, 0, 0) if rotation is None else rotation),
        "max_distance": floats("max_distance", max_distance),
        "ignore": integers("ignore", NONE if ignore is None else ignore, np.int64),
        "mask": integers("mask", mask, np.uint32),
        "sensors": np.asarray(bool(sensors)),
    }
    shapes = []
    for name, array in fields.items():
        own = QUERY[name].shape
        if own and array.shape[-1:] != own:
            raise InvalidError(f"a {name} has {own[0]} numbers, so its array cannot have the shape {array.shape}")
        shapes.append(array.shape[: array.ndim - len(own)])
    try:
        records = np.zeros(np.broadcast_shapes(*shapes), QUERY)
    except ValueError:
        raise InvalidError(f"the queries' arrays do not fit each other: {dict(zip(fields, shapes, strict=True))}") from None
    for name, array in fields.items():
        records[name] = array
    return records
