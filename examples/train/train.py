"""Teaches the cart-pole to balance, or the walker to walk, by a random search for a linear policy.

Each generation tries pairs of opposite changes to the weights, and moves along those of the best pairs. Every number is added
and multiplied in a fixed order, so the weights do not depend on the back end or on how the episodes are shared out.
"""

import argparse
import contextlib
import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import gpusim
from gpusim import tasks
from replay import write_episode

Array = NDArray[Any]
Evaluate = Callable[[Array], Array]


@dataclass(frozen=True)
class Plan:
    task: Callable[[], tasks.Task]
    generations: int
    pairs: int
    spread: float  # of the changes that are tried
    rate: float
    gear: float  # of the motors, for the replay


PLANS = {
    "cartpole": Plan(tasks.cartpole, generations=20, pairs=32, spread=0.5, rate=0.5, gear=10),
    "walker": Plan(tasks.walker, generations=40, pairs=32, spread=0.1, rate=0.1, gear=8),
}


def act(weights: Array, observations: Array) -> Array:
    """Each copy's matrix times its observation. A library's product would round differently at each size of batch."""
    actions = np.zeros(weights.shape[:2], np.float32)
    for k in range(observations.shape[1]):
        actions += weights[:, :, k] * observations[:, k, None]
    return actions.clip(-1, 1)


def make_trials(seeds: Array, weights: Array) -> Array:
    trials = np.empty(len(seeds), [("seed", np.int64), ("weights", np.float32, weights.shape[-2:])])
    trials["seed"], trials["weights"] = seeds, weights
    return trials


def roll_out(batch: gpusim.Batch, trials: Array, task: tasks.Task, record: list[Array] | None = None) -> Array:
    """Plays one trial in each copy, and returns what each has earned."""
    episodes = tasks.Episodes(task, batch)
    observations = episodes.reset([np.random.default_rng(seed) for seed in trials["seed"]])
    returns, playing = np.zeros(len(trials)), np.ones(len(trials), np.bool_)
    while playing.any():
        actions = act(trials["weights"], observations)
        if record is not None:
            record.append(actions)
        observations, rewards, terminated, truncated = episodes.step(actions)
        returns += rewards * playing
        playing &= ~(terminated | truncated)
    return returns


def search(plan: Plan, task: tasks.Task, evaluate: Evaluate, seed: int) -> Iterator[tuple[Array, float]]:
    """Yields each generation's new weights, and the mean return of its trials."""
    probe = tasks.Episodes(task, gpusim.Batch(task.scene, 1, backend="cpu"))
    weights = np.zeros((len(probe.robot.actuator_names), probe.observe(probe.state()).shape[1]))
    random = np.random.default_rng(seed)
    for _ in range(plan.generations):
        changes = random.choice([-1.0, 1.0], (plan.pairs, *weights.shape))
        seeds = random.integers(1 << 62, size=plan.pairs)
        tried = np.concatenate([weights + plan.spread * changes, weights - plan.spread * changes])
        returns = evaluate(make_trials(np.tile(seeds, 2), tried)).reshape(2, plan.pairs)
        best = np.argsort(-returns.max(axis=0), kind="stable")[: max(1, plan.pairs // 2)]
        if scatter := returns[:, best].std():
            gains = (returns[0] - returns[1]) / (scatter * len(best))
            weights = weights + plan.rate * sum(gains[i] * changes[i] for i in best)
        yield weights.astype(np.float32), float(returns.mean())


@contextlib.contextmanager
def evaluator(task: tasks.Task, trials: int, options: argparse.Namespace) -> Iterator[Evaluate]:
    if options.workers is None and options.scheduler is None:
        with gpusim.Batch(task.scene, trials, backend=options.backend) as batch:
            yield partial(roll_out, batch, task=task)
        return
    from gpusim.cluster import Cluster  # only this needs Dask

    with Cluster(options.scheduler, workers=options.workers, backend=options.backend) as cluster:
        yield lambda items: cluster.map(roll_out, task.scene, items, task, progress=False)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=PLANS)
    parser.add_argument("--backend", choices=["auto", "gpu", "cpu"], default="auto")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=positive, help="share the episodes among so many local Dask workers")
    where.add_argument("--scheduler", help="share them among the workers of the Dask scheduler at this address")
    parser.add_argument("--generations", type=positive)
    parser.add_argument("--pairs", type=positive, help="of trials in a generation")
    parser.add_argument("--actions", type=positive, help="the length of an episode")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(), help="the folder for TASK.npy, the weights, and TASK.json, the best episode")
    options = parser.parse_args(arguments)
    options.out.mkdir(parents=True, exist_ok=True)

    plan = PLANS[options.task]
    plan = replace(plan, generations=options.generations or plan.generations, pairs=options.pairs or plan.pairs)
    task = plan.task()
    task = replace(task, max_actions=options.actions or task.max_actions)
    with evaluator(task, 2 * plan.pairs, options) as evaluate:
        for generation, (weights, mean) in enumerate(search(plan, task, evaluate, options.seed), 1):  # noqa: B007 (the last are kept)
            print(f"generation {generation:3}: mean return {mean:7.1f}", flush=True)
        trials = make_trials(np.arange(2 * plan.pairs), weights)
        returns = evaluate(trials)
    np.save(options.out / f"{options.task}.npy", weights)
    print(f"weights {hashlib.sha256(weights.tobytes()).hexdigest()[:16]}")
    print(f"returns: least {returns.min():.1f}, mean {returns.mean():.1f}, best {returns.max():.1f}")

    best, path = trials[[returns.argmax()]], options.out / f"{options.task}.json"
    actions: list[Array] = []
    if roll_out(gpusim.Batch(task.scene, 1, backend="cpu"), best, task, actions)[0] != returns.max():
        raise RuntimeError("the best episode went differently alone")
    moved = write_episode(path, task, plan.gear, int(best["seed"][0]), np.concatenate(actions))
    print(f"the best episode goes {moved:.2f} m; watch it with: gpusim demo {path} --follow")


if __name__ == "__main__":
    main()
