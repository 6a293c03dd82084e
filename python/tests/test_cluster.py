import dataclasses
import os
import signal
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import psutil
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import gpusim
import train
from conftest import BALL
from gpusim import tasks
from gpusim.cluster import Cluster


@pytest.fixture(scope="module")
def cluster() -> Iterator[Cluster]:
    with Cluster(workers=3, backend="cpu") as started:
        yield started


def fall(batch: gpusim.Batch, gravities: list[float], steps: int) -> np.ndarray:
    for copy, gravity in enumerate(gravities):
        if gravity:  # else the scene's, which an earlier share must not have changed
            batch.apply({"gravity": [0, -gravity, 0]}, copy=copy)
    batch.step(steps)
    return batch.velocities[:, 1, 1]


def roll_out_or_die(batch: gpusim.Batch, trials: np.ndarray, task: tasks.Task, warrant: Path) -> np.ndarray:
    """The worker that takes the warrant is killed in the middle of its share."""
    try:
        warrant.unlink()
    except FileNotFoundError:
        return train.roll_out(batch, trials, task)
    batch.step(3)
    os.kill(os.getpid(), signal.SIGKILL)
    raise AssertionError


def test_it_listens_only_on_loopback(cluster: Cluster) -> None:
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [s for p in processes for s in (getattr(p, "net_connections", None) or p.connections)() if s.status == psutil.CONN_LISTEN]
    assert {s.laddr.ip for s in sockets} == {"127.0.0.1"}


def test_a_sweep_does_not_depend_on_its_shares(cluster: Cluster, capsys: pytest.CaptureFixture[str]) -> None:
    gravities = [1, 2, 3, 4, 5, 6, 7, 0, 0, 0, 0, 0, 0]
    whole = cluster.map(fall, BALL, gravities, 30)
    assert "100%" in capsys.readouterr().out
    assert_allclose(whole, [-(g or 9.81) / 2 for g in gravities], rtol=1e-4)
    for copies in (1, 20):
        assert_array_equal(cluster.map(fall, gpusim.World(BALL), gravities, 30, copies=copies, progress=False), whole)
    with Cluster(cluster.client.scheduler.address, backend="cpu") as guest:
        assert_array_equal(guest.map(fall, BALL, np.array(gravities), 30, progress=False), whole)


def test_a_workers_error_is_raised(cluster: Cluster) -> None:
    with pytest.raises(gpusim.InvalidError, match="Gravity"):
        cluster.map(fall, BALL, [1, 1e9], 1)
    with pytest.raises(gpusim.InvalidError, match="a row for each"):
        cluster.map(lambda batch, items: 1, BALL, [1, 2], progress=False)


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.long)])
def test_training_ends_on_the_same_weights_though_a_worker_is_killed(cluster: Cluster, tmp_path: Path, whole: bool) -> None:
    plan, task, warrant = train.PLANS["walker"], tasks.walker(), tmp_path / "warrant"
    if not whole:
        plan, task = dataclasses.replace(plan, generations=3, pairs=4), dataclasses.replace(task, max_actions=15)
    batch = gpusim.Batch(task.scene, 2 * plan.pairs, backend="cpu")
    alone = train.search(plan, task, lambda trials: train.roll_out(batch, trials, task), 0)
    shared = train.search(plan, task, lambda trials: cluster.map(roll_out_or_die, task.scene, trials, task, warrant, progress=False), 0)
    workers = set(cluster.client.run(os.getpid).values())
    for generation, ((expected, _), (weights, _)) in enumerate(zip(alone, shared, strict=True)):
        assert weights.any() and weights.tobytes() == expected.tobytes()
        if generation == 0:
            warrant.touch()
    assert not warrant.exists()
    assert sum(not psutil.pid_exists(pid) for pid in workers) == 1
