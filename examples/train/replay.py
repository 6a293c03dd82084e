"""Writes an episode as a scene file, whose timed inputs are its actions."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import gpusim
from gpusim import tasks


def write_episode(path: Path, task: tasks.Task, gear: float, seed: int, actions: NDArray[np.float32]) -> float:
    """Takes a robot of hinges and slides, whose first joints have motors of one gear. Returns how far its link has gone."""
    episodes = tasks.Episodes(task, gpusim.Batch(task.scene, 1, backend="cpu"))
    start = episodes.draw_start([np.random.default_rng(seed)])
    scene = (task.scene if isinstance(task.scene, gpusim.Scene) else gpusim.Scene(task.scene)).to_dict()
    joints = [(joint, "twist" if joint["x"] == "locked" else "x") for joint in scene["joints"]]
    for (joint, axis), value, rate in zip(joints, start.values[0].tolist(), start.rates[0].tolist(), strict=True):
        key = "start_linear" if axis == "x" else "start_angular"
        joint[key], joint[f"{key}_rate"] = [value, 0, 0], [rate, 0, 0]

    inputs: list[dict[str, Any]] = []
    for number, forces in enumerate([*(gear * actions), np.zeros(actions.shape[1])]):  # the motors let go at the end
        for (joint, axis), force in zip(joints, forces.tolist(), strict=False):
            inputs.append({"step": number * task.steps_per_action, "joint": joint["name"], "set": {axis: joint[axis] | {"motor": {"force": force}}}})
    scene["inputs"] = inputs

    # It must be the episode itself, and no likeness of it.
    alone = gpusim.World(scene, backend="cpu")
    alone.step(len(actions) * task.steps_per_action)
    episodes.reset([np.random.default_rng(seed)])
    began = episodes.state().position
    for action in actions:
        episodes.step(action[None])
    if not all(np.array_equal(lone, copies[0]) for lone, copies in zip(alone.read_states(), episodes.batch.read_states(), strict=True)):
        raise RuntimeError("the scene file does not replay the episode")
    path.write_text(json.dumps(scene))
    return float(np.linalg.norm(episodes.state().position - began))
