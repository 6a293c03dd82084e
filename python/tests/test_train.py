import re
from pathlib import Path

import numpy as np
import pytest

import gpusim
import train
from conftest import Command


def trained(capsys: pytest.CaptureFixture[str], folder: Path, *arguments: object) -> dict[str, float]:
    train.main([*map(str, arguments), "--out", str(folder)])
    return {name: float(number) for name, number in re.findall(r"(least|goes) ([-\d.]+)", capsys.readouterr().out)}


def test_the_cart_pole_learns_to_balance_and_its_episode_replays(capsys: pytest.CaptureFixture[str], tmp_path: Path, run_command: Command) -> None:
    assert trained(capsys, tmp_path, "cartpole", "--backend", "cpu")["least"] == 500
    world = gpusim.World(tmp_path / "cartpole.json")
    world.step(500)
    assert abs(world.read_axes(world.axis("hinge")).values) < 0.05
    assert f"{world.hash():016x}" == run_command(tmp_path / "cartpole.json", "--steps", 500)["hash"]


@pytest.mark.long
def test_the_walker_learns_to_walk(capsys: pytest.CaptureFixture[str], tmp_path: Path) -> None:
    assert trained(capsys, tmp_path, "walker")["goes"] > 5


@pytest.mark.parametrize(
    "arguments",
    [("walker", "--generations", 2, "--pairs", 2, "--actions", 8), pytest.param(("cartpole",), marks=pytest.mark.long)],
    ids=["walker", "cartpole"],
)
def test_both_back_ends_end_on_the_same_weights(capsys: pytest.CaptureFixture[str], tmp_path: Path, arguments: tuple[object, ...]) -> None:
    for backend in ("cpu", "gpu"):
        trained(capsys, tmp_path / backend, *arguments, "--backend", backend)
    on_cpu, on_gpu = (np.load(tmp_path / backend / f"{arguments[0]}.npy") for backend in ("cpu", "gpu"))
    assert on_cpu.any() and on_cpu.tobytes() == on_gpu.tobytes()
