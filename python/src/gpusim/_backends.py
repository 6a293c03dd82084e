"""The back ends. Each is opened once, since a GPU takes seconds to compile and test its kernels."""

import threading
from typing import Any, Literal

from . import _native

BackendKind = Literal["auto", "gpu", "cpu"]
Device = int | str | None

_opened: dict[tuple[str, Device, int], _native.Handle] = {}
_opening = threading.Lock()
_native.when_lost.append(_opened.clear)


def backend_for(kind: BackendKind, device: Device = None, threads: int = 0) -> _native.Handle:
    _native.library()  # a fork may have inherited the lock
    key = kind, device, 0 if kind == "gpu" else threads
    with _opening:
        if (backend := _opened.get(key)) is None:
            backend = _opened[key] = _native.Handle("open_backend", kind, None if device is None else str(device), key[2])
    return backend


def devices() -> list[dict[str, Any]]:
    """The devices that have OpenGL 4.3, each with its `number`, `name`, `opengl`, `file` and `software`."""
    return list(_native.call_for_json("list_devices"))


def info() -> dict[str, Any]:
    """The library's `version` and `simulation_version`, and its built-in `scenes`."""
    return dict(_native.call_for_json("describe", None))
