from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
from numpy.testing import assert_allclose, assert_array_equal

import gpusim
from conftest import ARM
from gpusim import tasks
from gpusim.gym import RobotEnv


def play(env: gymnasium.vector.VectorEnv, seed: object, steps: int = 80) -> np.ndarray:
    """Pushes one way, so that episodes end. Each step gives a row for each copy: observation, reward, terminated, truncated."""
    env.reset(seed=seed)
    return np.array([np.column_stack(env.step(np.full(env.action_space.shape, 0.3))[:4]) for _ in range(steps)])


@pytest.mark.filterwarnings("ignore:.*precision lowered")  # by ClipAction itself
@pytest.mark.parametrize("name", ["CartPole", "Walker"])
def test_gymnasiums_wrappers_run(name: str) -> None:
    env = gymnasium.make_vec(f"gpusim.gym:gpusim/{name}-v0", num_envs=3, max_episode_steps=10)
    env = wrappers.RecordEpisodeStatistics(wrappers.ClipAction(wrappers.RescaleAction(env, -2.0, 2.0)))
    env = wrappers.DictInfoToList(wrappers.NormalizeReward(wrappers.NormalizeObservation(wrappers.FlattenObservation(env))))
    env.reset(seed=1)
    lengths = []
    for _ in range(21):
        observations, rewards, _, _, infos = env.step(np.zeros(env.action_space.shape, np.float32))
        assert observations.shape == env.observation_space.shape and np.isfinite(rewards).all()
        lengths += [info["episode"]["l"] for info in infos if "episode" in info]
    assert lengths == 6 * [10]
    env.close()
    with pytest.raises(gpusim.ClosedError):
        env.unwrapped.batch.step()


def test_the_cart_pole_moves_as_gymnasiums_own() -> None:
    env, classic = RobotEnv(tasks.cartpole()), gymnasium.make("CartPole-v1").unwrapped
    order = [0, 2, 1, 3]
    classic.reset()
    classic.state, classic.tau = env.reset(seed=0)[0][0, order].astype(float), 0.0002
    for push in (1, 1, 1, 0, 0, 1):
        observations = env.step([[2 * push - 1]])[0]
        for _ in range(100):
            classic.step(push)
    assert observations in env.observation_space
    assert_allclose(observations[0, order], classic.state, atol=0.005)


def test_each_copy_has_the_episodes_of_its_seed() -> None:
    env = RobotEnv(tasks.cartpole(), 3)
    together = play(env, 7)
    assert together[..., 5].sum(axis=0).min() >= 2
    assert_array_equal(play(env, [7, 8, 9]), together)
    assert_array_equal(play(RobotEnv(tasks.cartpole(), 1), 9)[:, 0], together[:, 2])
    assert not np.array_equal(play(env, None), together)


def test_the_step_after_an_end_resets_and_earns_nothing() -> None:
    rows = play(RobotEnv(tasks.cartpole(), 2), 0)[:, 0]
    end = rows[:, 5].argmax()
    assert abs(rows[end, 1]) > 0.2 and rows[end, 4] == 1
    assert np.abs(rows[end + 1, :4]).max() <= 0.05 and not rows[end + 1, 4:].any()


def test_the_same_step_may_reset() -> None:
    late, prompt = (RobotEnv(tasks.cartpole(), 2, max_episode_steps=1, autoreset_mode=mode) for mode in ("NextStep", AutoresetMode.SAME_STEP))
    rows = play(late, 3, steps=2)
    prompt.reset(seed=3)
    observations, _, _, truncated, infos = prompt.step(np.full((2, 1), 0.3))
    assert truncated.all() and infos["_final_obs"].all()
    assert_array_equal(np.stack(infos["final_obs"]), rows[0, :, :4])
    assert_array_equal(observations, rows[1, :, :4])


def test_a_mask_resets_some() -> None:
    env = RobotEnv(tasks.cartpole(), 2, max_episode_steps=1, autoreset_mode=AutoresetMode.DISABLED)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(np.zeros((2, 1)))
    first, _ = env.reset(seed=0)
    later = env.step(np.ones((2, 1)))[0]
    assert_array_equal(env.reset(seed=0, options={"reset_mask": np.array([False, True])})[0], [later[0], first[1]])
    with pytest.raises(gymnasium.error.ResetNeeded, match="environment 0"):
        env.step(np.zeros((2, 1)))


def test_any_robot_is_wrapped_and_drawn() -> None:
    env = RobotEnv(tasks.Task(gpusim.Scene(Path(ARM), fixed_base=True), lambda state: -state.joint_values[:, 0]), 2, render_mode="rgb_array")
    env.reset(seed=0)
    observations, rewards, *_ = env.step(env.action_space.sample())
    assert_array_equal(rewards, -observations[:, 0])
    assert [frame.shape for frame in env.render()] == 2 * [(320, 480, 3)]
    with pytest.raises(gpusim.InvalidError, match="actions must have the shape"):
        env.step(np.zeros(2))
    env = RobotEnv(tasks.Task(ARM, lambda state: 1.0), 2)
    env.reset()
    with pytest.raises(gpusim.InvalidError, match="reward must give the shape"):
        env.step(env.action_space.sample())
