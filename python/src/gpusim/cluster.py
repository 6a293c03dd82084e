"""Spreads episodes or a sweep over a Dask cluster, with one batch and one GPU for each worker."""

import logging
import os
import pickle
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import distributed
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._backends import BackendKind, devices
from ._errors import InvalidError
from ._simulation import Source, start_of
from ._snapshot import Snapshot
from ._worlds import Batch

Items = Sequence[Any] | NDArray[Any]

# A share of this size fills a GPU, and is little to lose with a worker.
_MOST_COPIES = 4096


@dataclass(frozen=True)
class _Setup:
    """All that a worker's batch is made from."""

    start: bytes
    copies: int
    backend: BackendKind
    threads: int
    devices: tuple[int, ...]
    """Of a local cluster, whose workers take them in turn."""

    def open(self) -> Batch:
        scene, snapshot = pickle.loads(self.start)
        device = self.devices[int(distributed.get_worker().name) % len(self.devices)] if self.devices else None
        return Batch(scene, self.copies, snapshot=snapshot, backend=self.backend, device=device, threads=self.threads)


@dataclass(frozen=True)
class _Share:
    """In a class of its own, so that Dask does not look for tasks among the user's items."""

    setup: _Setup
    function: Callable[..., ArrayLike]
    items: Items
    arguments: tuple[Any, ...]


# A worker keeps its batch from share to share, with a snapshot that undoes whatever the last one did to it.
_kept: dict[_Setup, tuple[Batch, Snapshot]] = {}
_working = threading.Lock()


def _run_share(share: _Share) -> NDArray[Any]:
    with _working:
        # A share that fails may leave the batch in any state, so only one that succeeds puts it back.
        batch, start = _kept.pop(share.setup, (None, None))
        _kept.clear()
        if batch is None or start is None:
            batch = share.setup.open()
            start = batch.save()
        else:
            batch.restore(start)
            batch.watch()
        results = np.asarray(share.function(batch, share.items, *share.arguments))
        if results.shape[:1] != (batch.copies,):
            raise InvalidError(f"the function must return a row for each of its {batch.copies} items, not the shape {results.shape}")
        _kept[share.setup] = batch, start
        return results


class Cluster:
    """The workers of the scheduler at an address, or of a `distributed.Client`. Without either it starts some on this machine.

    A local cluster listens only on the loopback address, and has no dashboard. By default it has a worker for each hardware
    GPU, or without one for each core. Elsewhere a worker takes the GPU that its GPUSIM_DEVICE names.
    """

    def __init__(self, scheduler: "str | distributed.Client | None" = None, *, workers: int | None = None, backend: BackendKind = "auto") -> None:
        if workers is not None and (scheduler is not None or workers < 1):
            raise InvalidError("workers must be at least 1, and is only for a local cluster")
        self._backend, self._threads = backend, 0
        self._devices: tuple[int, ...] = ()
        self._owned: list[Any] = []
        if scheduler is None:
            scheduler = self._start_local(workers)
        if isinstance(scheduler, str):
            scheduler = distributed.Client(scheduler, set_as_default=False)
            self._owned.append(scheduler)
        self.client: distributed.Client = scheduler

    def _start_local(self, workers: int | None) -> str:
        if self._backend != "cpu" and not os.environ.get("GPUSIM_DEVICE"):
            self._devices = tuple(device["number"] for device in devices() if not device["software"])
        cores = len(os.sched_getaffinity(0))
        workers = workers or len(self._devices) or cores
        self._threads = max(1, cores // workers)
        # Even without a dashboard each part serves HTTP, which under a LocalCluster some releases do on every interface.
        private = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
        quiet = {"silence_logs": logging.WARNING}
        local = distributed.SpecCluster(
            scheduler={"cls": distributed.Scheduler, "options": private | {"port": 0}},
            workers={i: {"cls": distributed.Nanny, "options": private | {"nthreads": 1, "memory_limit": 0} | quiet} for i in range(workers)},
            **quiet,
        )
        self._owned.append(local)
        return str(local.scheduler_address)

    def map(
        self, function: Callable[..., ArrayLike], scene: Source, items: Items, *arguments: Any, copies: int | None = None, progress: bool = True
    ) -> NDArray[Any]:
        """Calls function(batch, share, *arguments) on shares of the items, and joins the results in their order.

        The batch is at the scene's start, and has a copy for each item of the share. The function returns a row for each. If that
        depends only on its item, the result does not depend on the workers or on `copies`, the size of a share. Dask does a lost
        worker's shares again. The last share is filled up with its last item.
        """
        if len(items) == 0 or (copies is not None and copies < 1):
            raise InvalidError("there must be at least one item, and one copy")
        copies = copies or min(-(-len(items) // max(1, len(self.client.nthreads()))), _MOST_COPIES)
        setup = _Setup(pickle.dumps(start_of(scene)), copies, self._backend, self._threads, self._devices)
        shares = []
        for first in range(0, len(items), copies):
            places = np.minimum(np.arange(first, first + copies), len(items) - 1)
            shares.append(_Share(setup, function, items[places] if isinstance(items, np.ndarray) else [items[i] for i in places.tolist()], arguments))
        futures = self.client.map(_run_share, shares, pure=False)
        try:
            if progress:
                with self.client.as_current():
                    distributed.progress(futures)
            return np.concatenate(self.client.gather(futures))[: len(items)]
        except BaseException:
            self.client.cancel(futures)
            raise

    def close(self) -> None:
        """Stops what it started."""
        while self._owned:
            self._owned.pop().close()

    def __enter__(self) -> "Cluster":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
