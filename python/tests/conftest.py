import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]

# Dask's workers, and the other processes that tests start, find the same code.
os.environ.setdefault("GPUSIM_LIBRARY", str(CHECKOUT / "bin/libgpusim.so"))
os.environ["PYTHONPATH"] = str(CHECKOUT / "python/src")

Command = Callable[..., dict[str, Any]]

FLOOR = {"name": "floor", "type": "static", "shape": {"type": "plane"}}
SPHERE = {"type": "sphere", "radius": 0.5}
BALL = {"bodies": [FLOOR, {"name": "ball", "shape": SPHERE, "position": [0, 10, 0], "mass": 2}]}
ARM = CHECKOUT / "examples/robot/arm.urdf"


def output_of(*command: object, **options: Any) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def run_command() -> Command:
    """Gives the summary of `gpusim run`."""
    return lambda *arguments: json.loads(output_of(CHECKOUT / "bin/gpusim", "run", "--backend", "cpu", "--json", *arguments))
