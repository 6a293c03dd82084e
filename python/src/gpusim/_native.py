"""Calls into libgpusim. ctypes releases the GIL for each."""

import ctypes
import json
import operator
import os
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from ._errors import BY_STATUS, DeviceLostError, Error, ForkError, InvalidError

NONE = ALL = -1
MOTOR_FORCES, MOTOR_POSITIONS, MOTOR_SPEEDS = 1, 2, 3
ROBOT_CONTROLS, ROBOT_TORQUES, ROBOT_TARGETS = 11, 12, 13

# The parameters of each function of gpusim.h: h for a handle, i for an int32, l for an id, n for a size, s for text, p for a pointer.
SIGNATURES = {
    "close": "h",
    "describe": "hp",
    "list_devices": "p",
    "open_backend": "ssip",
    "open_scene": "ssp",
    "read_scene": "spnsp",
    "write_scene": "hp",
    "start": "hhhip",
    "step": "hi",
    "step_loaded": "hipnpp",
    "hashes": "hpn",
    "read_vitals": "hip",
    "apply": "his",
    "list_events": "hp",
    "reset": "hpn",
    "clone": "hipn",
    "list_bodies": "hp",
    "find_body": "hsp",
    "add_bodies": "hsnpp",
    "remove_bodies": "hpn",
    "read_states": "hpnp",
    "set_states": "hpnpnp",
    "apply_impulses": "hpnpnpp",
    "read_property": "hipnsp",
    "set_properties": "hipns",
    "add_joint": "hllsp",
    "remove_joint": "hl",
    "find_joint": "hsp",
    "find_axis": "hlsp",
    "read_axes": "hpnpp",
    "set_motors": "hipnp",
    "describe_robot": "hp",
    "drive_robot": "hipn",
    "read_robot": "hppn",
    "pose_robot": "hpnppn",
    "read_grounds": "hipnp",
    "list_wheels": "hipnp",
    "cast": "hispnp",
    "nearest": "hispnp",
    "overlap": "hispp",
    "watch": "hpnpn",
    "read_watched": "hpnpn",
    "save": "hip",
    "restore": "hih",
    "write_snapshot": "hp",
    "read_snapshot": "pnp",
    "draw": "hihpp",
}


def _integer(bits: int) -> Callable[[Any], int]:
    """ctypes would silently drop the bits that do not fit."""

    def convert(value: Any) -> int:
        number = operator.index(value)
        if not -(1 << bits - 1) <= number < 1 << bits - 1:
            raise InvalidError(f"{number} is out of range")
        return number

    return convert


def _text(value: str | None) -> bytes | None:
    if value is None:
        return None
    if not isinstance(value, str):
        raise TypeError(f"expected a string, not {type(value).__name__}")
    if "\0" in value:
        raise InvalidError(f"{value!r} has a null character")
    return value.encode(errors="surrogateescape")


def _pointer(value: Any) -> Any:
    return value.ctypes.data if isinstance(value, np.ndarray) else value


_PARAMETERS: dict[str, tuple[Any, Callable[[Any], Any]]] = {
    "h": (ctypes.c_uint64, lambda handle: handle.number if handle else 0),
    "i": (ctypes.c_int32, _integer(32)),
    "l": (ctypes.c_int64, _integer(64)),
    "n": (ctypes.c_size_t, int),
    "s": (ctypes.c_char_p, _text),
    "p": (ctypes.c_void_p, _pointer),
}


class _Buffer(ctypes.Structure):
    _fields_ = (("data", ctypes.c_void_p), ("size", ctypes.c_size_t))


class _Library:
    def __init__(self) -> None:
        path = os.environ.get("GPUSIM_LIBRARY") or str(Path(__file__).with_name("libgpusim.so"))
        try:
            self.exports = ctypes.CDLL(path)
        except OSError as cause:
            raise ImportError(f"{cause}. Install gpusim's wheel, or set GPUSIM_LIBRARY to the file that `make library` builds") from None
        self.process = os.getpid()
        self.exports.gpusim_error.restype = ctypes.c_char_p
        self.functions = {}
        for name, signature in SIGNATURES.items():
            function = getattr(self.exports, f"gpusim_{name}")
            function.argtypes = [_PARAMETERS[kind][0] for kind in signature]
            self.functions[name] = function, [_PARAMETERS[kind][1] for kind in signature]


_loaded: _Library | None = None

# What to do when a GPU has been reset.
when_lost: list[Callable[[], None]] = []


def library() -> _Library:
    """Loads it on first use, so that a process which has only imported gpusim may still fork."""
    global _loaded
    if _loaded is None:
        _loaded = _Library()
    if _loaded.process != os.getpid():
        raise ForkError('gpusim cannot be used in a fork of a process that has used it; use multiprocessing.get_context("spawn"), or fork first')
    return _loaded


def call(name: str, *arguments: Any) -> None:
    loaded = library()
    function, converters = loaded.functions[name]
    if status := function(*[convert(value) for convert, value in zip(converters, arguments, strict=True)]):
        error = BY_STATUS.get(status, Error)(loaded.exports.gpusim_error().decode(errors="replace"))
        if isinstance(error, DeviceLostError):
            for forget in when_lost:
                forget()
        raise error


def call_for_number(name: str, *arguments: Any) -> int:
    number = ctypes.c_int64()
    call(name, *arguments, ctypes.byref(number))
    return number.value


def call_for_bytes(name: str, *arguments: Any) -> bytes:
    buffer = _Buffer()
    try:
        call(name, *arguments, ctypes.byref(buffer))
        return bytes((ctypes.c_char * buffer.size).from_address(buffer.data))
    finally:
        if buffer.data:
            library().exports.gpusim_free(ctypes.byref(buffer))


def call_for_json(name: str, *arguments: Any) -> Any:
    return json.loads(call_for_bytes(name, *arguments))


def to_json(value: object) -> str:
    def plain(other: object) -> object:
        if isinstance(other, np.ndarray | np.generic):
            return other.tolist()
        raise TypeError(f"a definition cannot hold a {type(other).__name__}")

    try:
        return json.dumps(value, default=plain, allow_nan=False)
    except ValueError as cause:
        raise InvalidError(f"a definition cannot hold a NaN, an infinity or itself: {cause}") from None


class Handle:
    """Something in the library, which is closed when nothing refers to it."""

    def __init__(self, opener: str, *arguments: Any) -> None:
        self.number = call_for_number(opener, *arguments)
        # Its status is of no use: it has been closed already, or this is a fork, or it worked.
        weakref.finalize(self, library().exports.gpusim_close, self.number).atexit = False  # type: ignore[misc]

    def describe(self) -> dict[str, Any]:
        return dict(call_for_json("describe", self))
