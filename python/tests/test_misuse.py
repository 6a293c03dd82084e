import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import gpusim
from conftest import ARM, BALL, SPHERE, output_of
from gpusim import Batch, InvalidError, NotFoundError, UnsupportedError

ZEROS = np.zeros((2, 3))
LAST_IS_NAN = np.array([[1, 1, 1], [1, 1, np.nan]])

CASES: list[tuple[Callable[[Batch], object], type[Exception], str]] = [
    (lambda b: b.set_states("ball", np.zeros((3, 2))), InvalidError, r"positions must have the shape \(2, 3\), not \(3, 2\)"),
    (lambda b: b.set_states("ball", [[1, 2, 3], [4]]), InvalidError, "no array"),
    (lambda b: b.set_states("ball", ZEROS.astype(complex)), TypeError, "real numbers.*complex128"),
    (lambda b: b.set_states("ball", ZEROS.astype(object)), TypeError, "object"),
    (lambda b: b.set_states("ball", ZEROS.astype(str)), TypeError, "real numbers"),
    (lambda b: b.set_states("ball", LAST_IS_NAN), InvalidError, "copy 1.*NaN"),
    (lambda b: b.set_states([1, 0], velocities=np.ones((2, 2, 3))), InvalidError, r"bodies\[1\].*static"),
    (lambda b: b.set_states("ball", ZEROS, copies=[0, 2]), InvalidError, "no copy 2"),
    (lambda b: b.apply_impulses("ball", LAST_IS_NAN), InvalidError, "NaN"),
    (lambda b: b.apply_impulses([1, 0], np.ones((2, 2, 3))), InvalidError, "not dynamic"),
    (lambda b: b.step(bodies="ball", forces=LAST_IS_NAN), InvalidError, "forces.*NaN"),
    (lambda b: b.step(-1), InvalidError, "negative"),
    (lambda b: b.step(1.5), TypeError, "integer"),
    (lambda b: b.read_states([1.0]), TypeError, "integers"),
    (lambda b: b.read_states([[1]]), InvalidError, "one id or a list"),
    (lambda b: b.read_states("bal"), NotFoundError, 'did you mean "ball"'),
    (lambda b: b.read_states("ball\0"), InvalidError, "null"),
    (lambda b: b.remove_bodies([1, 7]), NotFoundError, r"bodies\[1\]"),
    (lambda b: b.remove_bodies([1, 1]), InvalidError, "twice"),
    (lambda b: b.reset(2**32), InvalidError, "out of range"),
    (lambda b: b.reset([True]), InvalidError, "mask"),
    (lambda b: b.clone(2**32), InvalidError, "out of range"),
    (lambda b: b.save(-1), InvalidError, "no copy -1"),
    (lambda b: b.restore(b.save(), copy=0), InvalidError, "whole batch"),
    (lambda b: b.add_body(SPHERE, mass=np.nan), InvalidError, "NaN"),
    (lambda b: b.add_body(SPHERE, mas=1), InvalidError, 'did you mean "mass"'),
    (lambda b: b.add_bodies({}, ZEROS), InvalidError, "[Ss]hape"),
    (lambda b: b.add_bodies({"shape": SPHERE}, LAST_IS_NAN), InvalidError, "NaN"),
    (lambda b: b.add_joint("hinge", "ball"), InvalidError, "axis"),
    (lambda b: b.set_properties("ball", mass=-1), InvalidError, "Mass"),
    (lambda b: b.read_property("mas"), InvalidError, "mass"),
    (lambda b: b.apply({"step": 3, "gravity": [0, 0, 0]}), InvalidError, "only for a scene file"),
    (lambda b: b.axis("knee"), NotFoundError, "knee"),
    (lambda b: b.cast(ZEROS, np.ones((3, 3))), InvalidError, "do not fit"),
    (lambda b: b.cast([0, 0], [0, 1, 0]), InvalidError, "3 numbers"),
    (lambda b: b.cast(LAST_IS_NAN, [0, 1, 0]), InvalidError, "NaN"),
    (lambda b: b.robot, UnsupportedError, "no robot"),
    (lambda b: b.render(10**6, 20), InvalidError, "width"),
    (lambda b: Batch(ARM, 2).robot.set_controls(np.full((2, 5), np.nan)), InvalidError, "NaN"),
    (lambda b: Batch(BALL, 0), InvalidError, "at least 1"),
    (lambda b: Batch("nowhere.urdf", 1), NotFoundError, "nowhere.urdf"),
    (lambda b: Batch(BALL, 1, backend="cuda"), InvalidError, "auto, gpu or cpu"),
    (lambda b: Batch(BALL, 1, device="no such card"), gpusim.Error, "no such card"),
    (lambda b: Batch(gpusim.Scene(BALL, solver="exact"), 1, backend="gpu"), UnsupportedError, "exact"),
    (lambda b: gpusim.Snapshot(bytes(b.save())[:-3]), InvalidError, "snapshot"),
]


@pytest.mark.filterwarnings("ignore:Creating an ndarray from ragged")
@pytest.mark.parametrize(("call", "error", "words"), CASES)
def test_bad_input_is_named_and_changes_nothing(call: Callable[[Batch], object], error: type[Exception], words: str) -> None:
    batch, untouched = Batch(BALL, 2), Batch(BALL, 2)
    with pytest.raises(error, match=words):
        call(batch)
    batch.step()
    untouched.step()
    assert batch.hashes().tolist() == untouched.hashes().tolist()


def test_a_closed_world_says_so() -> None:
    with gpusim.World(ARM) as world:
        robot = world.robot
    world.close()
    for call in (world.step, world.hash, world.save, world.stats, robot.read_joints, lambda: world.positions):
        with pytest.raises(gpusim.ClosedError, match="closed"):
            call()


@pytest.mark.parametrize("backend", ["cpu", "gpu"])
def test_threads_may_take_turns_with_a_world_and_share_a_back_end(backend: str) -> None:
    def advance(world: gpusim.World) -> None:
        world.step(5)

    worlds = [gpusim.World("pile:20", backend=backend) for _ in range(3)]
    for _ in range(2):
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(advance, worlds[1:]))
    worlds[0].step(10)
    assert len({world.hash() for world in worlds}) == 1


def test_python_runs_during_a_step_and_a_second_thread_is_refused() -> None:
    world = gpusim.World("stirred:3000", backend="cpu", threads=1)
    stepper = threading.Thread(target=world.step, args=(8,))
    # The stepping thread now gives up the GIL only if the library's call does.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        stepper.start()
        for call in (world.step, world.hash, world.close):
            with pytest.raises(gpusim.BusyError, match="another thread"):
                call()
    finally:
        sys.setswitchinterval(interval)
        stepper.join()
    assert world.step_number == 8


def test_a_fork_after_use_is_refused_and_one_before_works() -> None:
    program = """
import os, signal, gpusim
def in_fork(call):
    if os.fork() == 0:
        signal.alarm(60)
        try:
            print(call(), flush=True)
        except gpusim.ForkError as error:
            print("spawn" in str(error), flush=True)
        raise SystemExit
    assert os.wait()[1] == 0
in_fork(lambda: gpusim.World("pile:5", backend="cpu").step_number)
world = gpusim.World("pile:5", backend="cpu")
in_fork(world.step)
in_fork(gpusim.World)
world.step(2)
print(world.step_number)
"""
    assert output_of(sys.executable, "-W", "ignore", "-c", program).split() == ["0", "True", "True", "2"]


def test_ctrl_c_stops_after_a_whole_step() -> None:
    program = """
import signal, threading, gpusim
signal.signal(signal.SIGINT, signal.default_int_handler)
world, again = gpusim.World("stirred:100", backend="cpu"), gpusim.World("stirred:100", backend="cpu")
try:
    threading.Timer(0.2, lambda: print("stepping", flush=True)).start()
    world.step(10**12)
except KeyboardInterrupt:
    again.step(world.step_number)
    print(world.step_number > 0, world.hash() == again.hash())
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "stepping\n"
            os.kill(child.pid, signal.SIGINT)
            assert child.communicate(timeout=60)[0] == "True True\n"
        finally:
            child.kill()
