"""Snapshots: the whole state of a world or a batch."""

import os
import uuid
from pathlib import Path
from typing import Any

from . import _native
from ._scene import FilePath


class Snapshot:
    """What `save` returns. It never changes, and restores on any back end. `bytes(snapshot)` are what it is made from."""

    def __init__(self, data: bytes) -> None:
        data = bytes(memoryview(data))
        self._handle = _native.Handle("read_snapshot", data, len(data))

    @classmethod
    def _of(cls, handle: _native.Handle) -> "Snapshot":
        snapshot = cls.__new__(cls)
        snapshot._handle = handle
        return snapshot

    @classmethod
    def read(cls, path: FilePath) -> "Snapshot":
        return cls(Path(path).read_bytes())

    def write(self, path: FilePath) -> None:
        """Replaces the file whole, or not at all. That of one world is a .snap file, which the commands open."""
        temporary = Path(f"{os.fspath(path)}.{uuid.uuid4().hex}.tmp")
        try:
            temporary.write_bytes(bytes(self))
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)

    def __bytes__(self) -> bytes:
        return _native.call_for_bytes("write_snapshot", self._handle)

    def __reduce__(self) -> tuple[Any, ...]:
        return Snapshot, (bytes(self),)

    @property
    def step_number(self) -> int:
        return int(self._handle.describe()["step"])

    @property
    def copies(self) -> int:
        """Those of a whole batch, or 0 for one world."""
        return int(self._handle.describe()["copies"])
