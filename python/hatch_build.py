"""Builds the C library into the wheel, and takes the version from git."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

CHECKOUT = Path(__file__).resolve().parent.parent


def release() -> str:
    """The version as `gpusim info` prints it."""
    if given := os.environ.get("GPUSIM_VERSION"):
        return given
    try:
        return subprocess.check_output(["git", "describe", "--tags", "--always", "--dirty"], cwd=CHECKOUT, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return "unversioned"


def python_version(described: str) -> str:
    """Turns v1.2.0-3-gabc into 1.2.0+3.gabc, and a bare commit into 0+abc."""
    tag = re.match(r"v?(\d+(?:\.\d+)+)", described)
    local = ".".join(re.findall(r"[A-Za-z0-9]+", described[tag.end() if tag else 0 :]))
    return (tag[1] if tag else "0") + (local and f"+{local}")


class Version(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["version"] = python_version(release())


class Library(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if sys.platform != "linux":
            raise RuntimeError("gpusim's Python package builds only on Linux")
        if not shutil.which("go"):
            raise RuntimeError("building gpusim needs Go, gcc, pkg-config and libegl-dev; a wheel of it needs none of them")
        self.scratch = tempfile.TemporaryDirectory()
        library = Path(self.root, "src/gpusim") if version == "editable" else Path(self.scratch.name)
        library /= "libgpusim.so"
        subprocess.run([CHECKOUT / "scripts/build-library.sh", library, release()], check=True)

        # The library is loaded through ctypes, so one wheel serves every Python.
        build_data.update(pure_python=False, tag=f"py3-none-linux_{os.uname().machine}")
        if version != "editable":
            included = {library: "libgpusim.so", CHECKOUT / "LICENSE": "LICENSE"}
            if notices := os.environ.get("GPUSIM_NOTICES"):
                included |= {Path(notices, name): name for name in ("NOTICES", "licences")}
            build_data["force_include"].update({str(path): f"gpusim/{name}" for path, name in included.items()})

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
