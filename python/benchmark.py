"""Times a step of 4,096 cart-poles from Python, beside the same from Go. Takes the program that `go test -c ./cmd/libgpusim` builds."""

import re
import subprocess
import sys
import time

import numpy as np

import gpusim

COPIES, STEPS, ROUNDS = 4096, 200, 5


def from_python(threads: int) -> float:
    batch = gpusim.Batch("cartpole", COPIES, backend="cpu", threads=threads)
    axes, forces, times = np.array([batch.axis("track"), batch.axis("hinge")]), np.zeros(COPIES, np.float32), []
    for _ in range(STEPS):
        began = time.perf_counter_ns()
        batch.set_motor_forces(axes[0], forces)
        batch.step()
        batch.read_axes(axes)
        times.append(time.perf_counter_ns() - began)
    return sorted(times)[STEPS // 10]


def from_go(threads: int) -> float:
    command = [sys.argv[1], "-test.run=^$", f"-test.bench=Control/threads={threads}", f"-test.benchtime={STEPS}x"]
    return float(re.findall(r"([\d.]+) decile-ns", subprocess.check_output(command, text=True))[0])


for threads in (1, 2):
    go, python = np.min([(from_go(threads), from_python(threads)) for _ in range(ROUNDS)], axis=0)
    print(f"{threads} thread(s): Go {go / 1e6:.3f} ms, Python {python / 1e6:.3f} ms, {python / go - 1:+.1%}")
