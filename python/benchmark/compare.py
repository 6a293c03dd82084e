"""Gives the processor time of a step of 4,096 cart-poles from Python, beside the same from Go. Takes the program of main.go.

The two take turns step by step, so that whatever else the machine does slows both alike. Where a batch lies in memory
is worth several percent, so each round starts both afresh.
"""

import subprocess
import sys
import time

import numpy as np

import gpusim

COPIES, ROUNDS, STEPS = 4096, 8, 12


def take_turns(threads: int) -> list[tuple[int, int]]:
    batch = gpusim.Batch("cartpole", COPIES, backend="cpu", threads=threads)
    axes, forces, times = np.array([batch.axis("track"), batch.axis("hinge")]), np.zeros(COPIES, np.float32), []
    with subprocess.Popen([sys.argv[1], f"-threads={threads}"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as go:
        assert go.stdin and go.stdout
        for _ in range(STEPS):
            go.stdin.write(b"\n")
            from_go, began = int(go.stdout.readline()), time.process_time_ns()
            batch.set_motor_forces(axes[0], forces)
            batch.step()
            batch.read_axes(axes)
            times.append((from_go, time.process_time_ns() - began))
    return times


for threads in (1, 2):
    of_go, of_python = np.concatenate([take_turns(threads) for _ in range(ROUNDS)]).T / 1e6
    print(f"threads {threads}: Go {np.median(of_go):.2f} ms, Python {np.median(of_python):.2f} ms, {np.median(of_python / of_go) - 1:+.1%}")
