"""gpusim, a rigid-body engine that gives the same bits on a GPU and on the CPU.

`gpusim.tasks`, `gpusim.gym` and `gpusim.cluster` are imported by their own names. The last two need Gymnasium and Dask.
"""

from ._arrays import EVENT, GROUND, HIT, WHEEL, Axes, EventType, States
from ._backends import devices, info
from ._errors import (
    BusyError,
    ClosedError,
    DeviceLostError,
    Error,
    ForkError,
    InvalidError,
    NoGPUError,
    NotFoundError,
    TooLargeError,
    UnsupportedError,
)
from ._robot import Robot
from ._scene import Scene
from ._simulation import Simulation
from ._snapshot import Snapshot
from ._worlds import Batch, World

__all__ = [
    "EVENT",
    "GROUND",
    "HIT",
    "WHEEL",
    "Axes",
    "Batch",
    "BusyError",
    "ClosedError",
    "DeviceLostError",
    "Error",
    "EventType",
    "ForkError",
    "InvalidError",
    "NoGPUError",
    "NotFoundError",
    "Robot",
    "Scene",
    "Simulation",
    "Snapshot",
    "States",
    "TooLargeError",
    "UnsupportedError",
    "World",
    "devices",
    "info",
]


def __getattr__(name: str) -> str:
    """Gives `__version__` only when asked, since importing gpusim must not load its library."""
    if name != "__version__":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return str(info()["version"])
