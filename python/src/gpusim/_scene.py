"""Scenes: what a world starts from."""

import os
import warnings
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._backends import info
from ._errors import Error

FilePath = str | os.PathLike[str]

_PORTABLE_TYPES = {".json", ".gltf", ".glb", ".urdf", ".xml", ".mjcf", ".zip"}
_PORTABLE_BYTES = 64 << 20


class Scene:
    """A built-in scene such as "pile:1000", a file of any format, or a dict in the notation of the scene file.

    The options are the flags of the command. A scene never changes. It pickles with its file's contents, unless that file
    names others or is over 64 MiB: then the same path must lead to it wherever it is unpickled.
    """

    def __init__(
        self,
        source: FilePath | Mapping[str, Any],
        *,
        timestep: float | None = None,
        substeps: int | None = None,
        solver: Literal["jacobi", "gauss-seidel", "exact"] | None = None,
        sleep: bool | None = None,
        events: bool | None = None,
        fixed_base: bool = False,
        ground: bool = False,
        keyframe: str | None = None,
        package_path: FilePath | Sequence[FilePath] = (),
        hulls: bool = False,
        allow_outside_files: bool = False,
    ) -> None:
        folders = [package_path] if isinstance(package_path, str | os.PathLike) else package_path
        options = _native.to_json(
            {"timestep": timestep, "substeps": substeps, "solver": solver, "sleep": sleep, "events": events, "fixed_base": fixed_base}
            | {"ground": ground, "keyframe": keyframe, "hulls": hulls, "allow_outside_files": allow_outside_files}
            | {"package_path": [os.path.abspath(folder) for folder in folders]}
        )
        if isinstance(source, Mapping):
            self.__setstate__(("scene.json", _native.to_json(dict(source)).encode(), options))
        else:
            self.__setstate__((os.fspath(source), None, options))
        for warning in self._handle.describe()["warnings"]:
            warnings.warn(f"{self.name}: {warning}", stacklevel=2)

    def __setstate__(self, state: tuple[str, bytes | None, str]) -> None:
        self.name, self._contents, self._options = state
        self._path = self.name
        if self._contents is not None:
            self._handle = self._read(self._contents)
            return
        self._handle = _native.Handle("open_scene", self.name, self._options)
        file = Path(self.name)
        # A built-in scene goes before a file of the same name.
        if file.is_file() and self.name.lower().partition(":")[0] not in info()["scenes"]:
            self._path = str(file.absolute())
            if file.suffix.lower() in _PORTABLE_TYPES and file.stat().st_size <= _PORTABLE_BYTES:
                self._contents = file.read_bytes()

    def __getstate__(self) -> tuple[str, bytes | None, str]:
        return self._path, self._contents if self._stands_alone else None, self._options

    def __repr__(self) -> str:
        return f"Scene({self.name!r})"

    def _read(self, contents: bytes) -> _native.Handle:
        return _native.Handle("read_scene", self.name, contents, len(contents), self._options)

    @cached_property
    def _stands_alone(self) -> bool:
        if self._contents is None:
            return False
        try:
            self._read(self._contents)
        except Error:
            return False
        return True

    @property
    def settings(self) -> dict[str, Any]:
        """Its `timestep`, `substeps`, `gravity`, `solver` and `sleep`."""
        return dict(self._handle.describe()["settings"])

    def to_dict(self) -> dict[str, Any]:
        """The scene in the notation of the scene file, which runs to the same bits. A robot becomes plain bodies and joints."""
        return dict(_native.call_for_json("write_scene", self._handle))
