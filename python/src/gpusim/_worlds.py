"""A lone world, and a batch of copies."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays
from ._arrays import Floats
from ._backends import BackendKind, Device
from ._errors import InvalidError
from ._simulation import Bodies, Simulation, Source
from ._snapshot import Snapshot


class World(Simulation):
    """A world that starts empty, or from a `Scene` or what makes one, from a `Snapshot`, or as another world is now.

    With both a scene and a `snapshot` it starts from the latter, and has the former's inputs and robot.
    "auto" takes a hardware GPU, or else the CPU. `threads` is for the CPU; 0 gives one for each core.
    """

    def __init__(
        self, scene: Source = None, *, snapshot: Snapshot | None = None, backend: BackendKind = "auto", device: Device = None, threads: int = 0
    ) -> None:
        super().__init__(scene, snapshot, 0, backend, device, threads)

    def hash(self) -> int:
        """Of the whole state. The command prints it as f"{hash:016x}"."""
        return int(self._hashes()[0])


class Batch(Simulation):
    """Copies of a world that step together and never meet. Each has the bits that it has alone."""

    def __init__(
        self,
        scene: Source,
        copies: int,
        *,
        snapshot: Snapshot | None = None,
        backend: BackendKind = "auto",
        device: Device = None,
        threads: int = 0,
    ) -> None:
        if copies < 1:
            raise InvalidError(f"copies must be at least 1, not {copies}")
        super().__init__(scene, snapshot, copies, backend, device, threads)

    def hashes(self) -> NDArray[np.uint64]:
        """Each copy's `World.hash`."""
        return self._hashes()

    def reset(self, copies: ArrayLike | None = None) -> None:
        """Takes copies back to the start. Each keeps its own properties and gravity."""
        self._call("reset", *self._choose(copies)[:2])

    def clone(self, source: int, copies: ArrayLike | None = None) -> None:
        """Makes copies the same as one, in everything."""
        self._call("clone", source, *self._choose(copies)[:2])

    def watch(
        self,
        contacts: Bodies = (),
        *,
        positions: ArrayLike | None = None,
        directions: ArrayLike = (0, 0, 0),
        carriers: Bodies | None = None,
        max_distance: ArrayLike = 0,
        mask: int = 0,
    ) -> None:
        """Has each step measure the `contact_forces` of some bodies, and the `ray_distances` of some rays.

        A ray is fixed in the frame of its carrier, and passes through it. Without one it is fixed in the world.
        """
        ids = self._bodies(contacts)
        ignore = None if carriers is None else self._bodies(carriers)
        rays = _arrays.queries(np.empty((0, 3)) if positions is None else positions, directions, None, max_distance, ignore, mask)
        self._call("watch", ids, ids.size, rays, rays.size)
        self._watched = ids.shape, rays.shape

    def _read_watched(self) -> tuple[Floats, Floats]:
        bodies, rays = self._watched
        forces, distances = np.empty((self.copies, *bodies, 3), np.float32), np.empty((self.copies, *rays), np.float32)
        self._call("read_watched", forces, math.prod(bodies), distances, math.prod(rays))
        return forces, distances

    @property
    def contact_forces(self) -> Floats:
        """The net force of each watched body's contacts in the last step, in N."""
        return self._read_watched()[0]

    @property
    def ray_distances(self) -> Floats:
        """How far each watched ray reaches."""
        return self._read_watched()[1]
