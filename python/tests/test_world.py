import copy
import gc
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import gpusim
from conftest import ARM, BALL, FLOOR, SPHERE, Command
from gpusim import _native


@pytest.mark.parametrize(("scene", "backend"), [("pile:100", "cpu"), ("pile:100", "gpu"), ("inputs", "auto"), ("bridge", "cpu")])
def test_it_gives_the_commands_hashes(run_command: Command, scene: str, backend: str) -> None:
    world, batch = gpusim.World(scene, backend=backend), gpusim.Batch(scene, copies=3, backend="cpu")
    world.step(60)
    batch.step(60)
    assert f"{world.hash():016x}" == run_command(scene, "--steps", 60)["hash"]
    assert batch.hashes().tolist() == 3 * [world.hash()]
    assert_array_equal(batch.positions, 3 * [world.positions])
    assert backend in ("auto", world.backend["name"])


def test_options_are_the_commands_flags(run_command: Command) -> None:
    world = gpusim.World(gpusim.Scene(ARM, fixed_base=True, ground=True, timestep=0.01, substeps=4, solver="gauss-seidel"))
    world.step(20)
    flags = ["--fixed-base", "--ground", "--timestep", 0.01, "--substeps", 4, "--solver", "gauss-seidel"]
    assert f"{world.hash():016x}" == run_command(ARM, "--steps", 20, *flags)["hash"]


def test_a_world_built_in_code_is_that_of_its_scene_file() -> None:
    places = np.array([[0, 1, 0], [0.1, 2.5, 0]], np.float32)
    built = gpusim.World()
    built.add_body({"type": "plane"}, type="static")
    ids = built.add_bodies({"shape": SPHERE, "restitution": 0.5}, places)
    built.add_joint("distance", ids[1], ids[0])
    bodies = [{"name": name, "shape": SPHERE, "restitution": 0.5, "position": place} for name, place in zip("ab", places, strict=True)]
    read = gpusim.World({"bodies": [FLOOR, *bodies], "joints": [{"type": "distance", "a": "b", "b": "a"}]})
    built.step(90)
    read.step(90)
    assert ids.tolist() == [1, 2]
    assert built.hash() == read.hash()
    assert np.linalg.norm(built.positions[1] - built.positions[2]) == pytest.approx(np.hypot(0.1, 1.5), abs=1e-3)


def test_forces_and_impulses_follow_newton_and_are_the_same_in_a_batch() -> None:
    world, batch = gpusim.World(BALL), gpusim.Batch(BALL, 2)
    world.apply_impulses("ball", [0, 0, 6], [0.2, 0, 0])
    batch.apply_impulses("ball", [0, 0, 6], [0.2, 0, 0], copies=1)
    world.step(30, bodies="ball", forces=[8, 0, 0])
    batch.step(30, bodies=["ball"], forces=[[[0, 0, 0]], [[8, 0, 0]]])
    for each in (world, batch):
        each.step(30)
    assert_allclose(world.velocities[1], [2, -9.81, 3], rtol=1e-4)
    assert_allclose(world.angular_velocities[1], [1, 0, 0], rtol=1e-4)
    assert batch.hashes()[1] == world.hash() != batch.hashes()[0]


def test_states_are_set_in_part_and_from_any_real_array() -> None:
    batch = gpusim.Batch(BALL, 3)
    turn = [0, 0.6, 0, 0.8]
    batch.set_states("ball", rotations=3 * [turn])
    batch.set_states([1], positions=np.arange(12).reshape(2, 1, 6)[..., ::2], copies=np.array([True, False, True]))
    states = batch.read_states("ball")
    assert_array_equal(states.positions, [[0, 2, 4], [0, 10, 0], [6, 8, 10]])
    assert_allclose(states.rotations, 3 * [turn], atol=1e-6)
    with pytest.raises(ValueError, match="read-only"):
        batch.positions[0] = 0


def test_a_removed_body_never_comes_back() -> None:
    for world in (gpusim.World(BALL), gpusim.Batch(BALL, 2)):
        world.read_states("ball")
        world.remove_bodies("ball")
        world.step(2)
        new = world.add_body(SPHERE, name="new", position=[1, 2, 3])
        assert (world.body_ids.tolist(), world.body_names) == ([0, new], ["floor", "new"])
        with pytest.raises(gpusim.NotFoundError):
            world.read_states(1)
        assert (world.positions[..., 1, :] == [1, 2, 3]).all()


def test_copies_differ_reset_and_clone() -> None:
    batch = gpusim.Batch(BALL, 3)
    start = batch.hashes()[0]
    batch.set_properties("ball", mass=4, copy=1)
    batch.apply({"gravity": [0, -1, 0]}, copy=2)
    batch.step(60, bodies="ball", forces=3 * [[4, 0, 0]])
    assert_allclose(batch.velocities[:, 1, :2], [[2, -9.81], [1, -9.81], [2, -1]], rtol=1e-4)
    batch.clone(1, [2])
    batch.reset(0)
    assert batch.hashes().tolist() == [start, batch.hashes()[1], batch.hashes()[1]]
    assert [batch.read_property("mass", "ball", copy=i) for i in range(3)] == [2, 4, 4]
    batch.reset([])
    assert batch.hashes()[1] != start


def test_a_batch_of_a_world_resets_to_it_and_keeps_its_inputs() -> None:
    world = gpusim.World("inputs")
    world.step(30)
    batch = gpusim.Batch(world, 2)
    batch.step(50)
    world.step(50)
    assert batch.hashes().tolist() == 2 * [world.hash()]
    world = gpusim.World(BALL)
    world.step(5)
    batch = gpusim.Batch(world, 2)
    batch.step(5)
    batch.reset()
    assert batch.hashes().tolist() == 2 * [world.hash()]


def test_motors_and_axes() -> None:
    world, batch = gpusim.World("cartpole"), gpusim.Batch("cartpole", 2)
    track, hinge = world.axis("track"), world.axis("hinge", "twist")
    world.set_motor_forces(track, 1.1)
    batch.set_motor_forces([track], [[0], [1.1]])
    world.step(30)
    batch.step(30)
    assert np.dot([1, 0.1], world.velocities[:, 0]) == pytest.approx(1.1 * 0.5, rel=1e-3)
    assert world.read_axes(track).values == pytest.approx(world.positions[0, 0], abs=1e-4)
    assert_array_equal(np.array(batch.read_axes([hinge, track]))[:, 1], world.read_axes([hinge, track]))
    world.apply({"joint": "track", "set": {"motor": {"speed": 0}}})
    world.set_motor_speeds(track, -0.25)
    world.remove_joint("hinge")
    world.step(2)
    assert world.velocities[0, 0] == pytest.approx(-0.25, abs=1e-3)
    assert world.stats()["joints"] == 1


def test_a_robot_is_driven_alike_alone_and_in_a_batch() -> None:
    scene = gpusim.Scene(ARM, fixed_base=True)
    world, batch = gpusim.World(scene), gpusim.Batch(scene, 2)
    targets = np.full(len(world.robot.joint_names), 0.3).clip(*world.robot.joint_limits.T)
    world.robot.pose_joints(targets / 2)
    batch.robot.pose_joints(targets / 2, copies=1)
    world.robot.set_targets(targets)
    batch.robot.set_targets([0 * targets, targets])
    world.step(60)
    batch.step(60)
    elbow = world.robot.joint_names.index("elbow")
    assert world.robot.read_joints().values[elbow] == pytest.approx(0.3, abs=1e-3)
    assert batch.read_axes(batch.axis("elbow")).values[1] == pytest.approx(0.3, abs=1e-3)
    assert_array_equal(batch.robot.read_joints().values[1], world.robot.read_joints().values)


def test_queries() -> None:
    world = gpusim.World(BALL)
    hits = world.cast([[0, 20, 0], [5, 20, 0]], [0, -2, 0])
    assert hits["body"].tolist() == [1, 0]
    assert_allclose(hits["distance"], [9.5, 20], rtol=1e-6)
    assert_allclose(hits["normal"], 2 * [[0, 1, 0]], atol=1e-6)
    assert world.cast([0, 20, 0], [0, -1, 0], ignore=1, max_distance=19)["body"] == -1
    plank = {"type": "box", "size": [4, 1, 1]}
    assert world.cast([0, 20, 0], [0, -1, 0], shape=plank, rotations=[0, 0, 1, 1])["distance"] == pytest.approx(7.5, abs=1e-2)
    assert_allclose(world.nearest([3, 10, 0])["point"], [0.5, 10, 0], atol=1e-4)
    assert world.overlap(plank, [2, 10, 0]).tolist() == [1]
    assert world.overlap(plank, [2, 10, 0], [0, 0, 1, 1]).tolist() == []


def test_a_batch_measures_contacts_and_rays_whatever_else_is_read() -> None:
    batch = gpusim.Batch(gpusim.Scene(BALL, events=True), 2)
    batch.set_states("ball", [0, 0.5, 0], copies=1)
    batch.watch(["ball"], positions=[[0, 0, 0]], directions=[0, -1, 0], carriers="ball")
    batch.step(30)
    heights = batch.positions[:, 1, 1]
    assert_allclose(batch.contact_forces[:, 0, 1], [0, 2 * 9.81], rtol=1e-3)
    assert_allclose(batch.ray_distances[:, 0], heights, rtol=1e-5)
    (event,) = batch.events()
    assert (event["copy"], event["type"], event["a"], event["b"], event["joint"]) == (1, 0, 0, 1, -1)
    assert event["impulse"] == pytest.approx(2 * 9.81 / 60, rel=1e-3)


def test_bodies_go_by_masks_and_arrays_of_names() -> None:
    world = gpusim.World(BALL)
    world.add_bodies({"shape": SPHERE, "name": "ball"}, [[5, 1, 0], [9, 20, 0]])
    world.apply({"body": "ball", "impulse": [2, 0, 0]})
    assert world.read_states(np.array(["ball"])).velocities.tolist() == [[1, 0, 0]]
    world.remove_bodies(world.positions[:, 1] > 5)
    assert world.body_ids.tolist() == [0, 2]
    with pytest.raises(gpusim.InvalidError, match="a mask of the bodies"):
        world.read_states(np.ones(3, np.bool_))


def test_a_long_list_of_names_finds_the_same_bodies() -> None:
    names = [f"ball {i % 40}" for i in range(50)]
    world = gpusim.World()
    for i, name in enumerate(names):
        world.add_body(SPHERE, name=name, position=[i, 0, 0])
    assert world.read_states([*names, 45]).positions[:, 0].tolist() == [*range(40), *range(10), 45]
    with pytest.raises(gpusim.NotFoundError, match="did you mean"):
        world.read_states([*names, "bal 7"])


def test_an_owner_may_close_its_world_as_both_are_collected() -> None:
    closed = []

    class Owner:
        def __init__(self) -> None:
            self.world, self.cycle = gpusim.World(), self

        def __del__(self) -> None:
            self.world.close()
            closed.append(True)

    Owner()
    gc.collect()
    assert closed


def test_the_mass_of_a_body_with_a_density_is_its_real_one() -> None:
    world = gpusim.World()
    crate = world.add_body({"type": "box", "size": [1, 2, 3]}, density=10)
    assert (world.read_property("mass", crate), world.read_property("density", crate)) == (pytest.approx(60), 10)


def test_an_edit_reaches_all_copies_though_they_differ() -> None:
    batch = gpusim.Batch(BALL, 3)
    batch.set_properties("ball", mass=4, copy=1)
    batch.set_properties("ball", friction=0.25)
    batch.apply({"body": "ball", "impulse": [4, 0, 0]})
    assert [batch.read_property("friction", "ball", copy=copy) for copy in range(3)] == 3 * [0.25]
    assert batch.velocities[:, 1, 0].tolist() == [2, 1, 2]


def test_the_package_has_the_librarys_version() -> None:
    assert gpusim.__version__ == gpusim.info()["version"] != ""


def test_an_event_names_its_parts() -> None:
    parts = [{"shape": SPHERE, "position": [0, y, 0]} for y in (1, 0)]
    snowman = {"shape": {"type": "compound", "parts": parts}, "position": [0, 0.5, 0]}
    world = gpusim.World(gpusim.Scene({"bodies": [FLOOR, snowman]}, events=True))
    world.step()
    events = world.events()
    assert events["type"].tolist() == [gpusim.EventType.BEGIN, gpusim.EventType.CONTACT]
    assert (events["part_a"].tolist(), events["part_b"].tolist()) == ([0, 0], [1, 1])


def test_each_copy_has_its_own_grounds_wheels_and_vitals() -> None:
    wheel = {"shape": {"type": "sphere", "radius": 0.3}, "rotation": [-1, 0, 0, 1], "wheel": {"travel": 0.2, "torque": 100, "top_speed": 2}}
    parts = [{"shape": {"type": "box", "size": [2, 0.2, 1]}}, *({**wheel, "position": [x, 0, z]} for x in (-1, 1) for z in (-0.6, 0.6))]
    car = {"name": "car", "mass": 100, "shape": {"type": "compound", "parts": parts}, "position": [0, 0.4, 0]}
    hero = {"name": "hero", "mass": 80, "shape": {"type": "capsule", "radius": 0.3, "height": 1}, "position": [0, 0.8, 5], "character": {}}
    batch = gpusim.Batch({"bodies": [FLOOR, car, hero]}, 2)
    batch.apply({"body": "car", "drive": {"throttle": 1}}, copy=1)
    batch.step(120)
    parked, driven = batch.wheels("car"), batch.wheels("car", copy=1)
    assert (parked["part"].tolist(), parked["ground"].tolist()) == ([1, 2, 3, 4], 4 * [0])
    assert_allclose(parked["load"], 100 * 9.81 / 4, rtol=1e-2)
    assert_allclose(parked["spin"], 0, atol=1e-3)
    assert_allclose(0.3 * driven["spin"], batch.velocities[1, 1, 0], rtol=2e-2)
    assert batch.vitals(copy=1)["momentum"][0] == pytest.approx(100 * 2, rel=2e-2)
    assert batch.vitals()["energy"] == pytest.approx(9.81 * (100 * 0.4 + 80 * 0.8), rel=1e-2)

    batch.apply({"body": "hero", "jump": 4}, copy=1)
    batch.step(10)
    assert [batch.grounds("hero", copy=copy)["body"] for copy in (0, 1)] == [0, -1]
    assert_allclose(batch.grounds(["hero"])["point"], [[0, 0, 5]], atol=1e-2)
    with pytest.raises(gpusim.InvalidError, match="no character"):
        batch.grounds("car")


def test_snapshots_go_between_back_ends_copies_and_the_command(run_command: Command, tmp_path: Path) -> None:
    world, batch = gpusim.World("pile:30", backend="gpu"), gpusim.Batch("pile:30", 2, backend="cpu")
    world.step(20)
    world.save().write(tmp_path / "a.snap")
    batch.restore(gpusim.Snapshot.read(tmp_path / "a.snap"), copy=1)
    opened = gpusim.World(tmp_path / "a.snap")
    for each in (world, batch, opened):
        each.step(20)
    assert f"{world.hash():016x}" == run_command(tmp_path / "a.snap", "--steps", 20)["hash"]
    (tmp_path / "a.snap").unlink()
    assert world.hash() == batch.hashes()[1] == copy.copy(opened).hash() == gpusim.World(batch.save(1)).hash()
    assert (batch.save().copies, batch.save(1).step_number, list(tmp_path.iterdir())) == (2, 40, [])


def test_a_pickled_world_goes_on_with_its_inputs() -> None:
    world = gpusim.World("inputs")
    world.step(40)
    revived = pickle.loads(pickle.dumps(world))
    world.step(60)
    revived.step(60)
    assert revived.hash() == world.hash()


def test_a_pickled_batch_keeps_its_robot_and_its_start_without_the_file(tmp_path: Path) -> None:
    batch = gpusim.Batch(gpusim.Scene(shutil.copy(ARM, tmp_path), fixed_base=True), 2)
    start, controls = batch.hashes(), np.outer([1, -1], np.ones(len(batch.robot.actuator_names)))
    batch.robot.set_controls(controls)
    batch.step(10)
    (tmp_path / ARM.name).unlink()
    revived = pickle.loads(pickle.dumps(batch))
    for each in (batch, revived):
        each.robot.set_controls(-controls)
        each.step(10)
    assert_array_equal(revived.hashes(), batch.hashes())
    assert_array_equal(revived.robot.read_joints(), batch.robot.read_joints())
    revived.reset()
    assert_array_equal(revived.hashes(), start)


def test_a_scene_that_names_other_files_pickles_as_its_path(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "a.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n")
    (tmp_path / "a.json").write_text('{"bodies": [{"type": "static", "shape": {"type": "mesh", "file": "a.obj"}}]}')
    monkeypatch.chdir(tmp_path)
    world = gpusim.World("a.json")
    monkeypatch.undo()
    assert pickle.loads(pickle.dumps(world)).hash() == world.hash()


def test_a_world_that_nothing_refers_to_is_closed_at_once() -> None:
    gc.disable()
    try:
        world = gpusim.World(ARM)
        world.robot.read_joints()
        number = world._handle.number
        del world
        assert _native.library().exports.gpusim_close(number) == 4
    finally:
        gc.enable()


def test_a_frame_shows_the_bodies_where_they_are() -> None:
    def ball_at(picture: np.ndarray) -> np.ndarray:
        return np.argwhere(picture[..., 0] > picture[..., 2] + 30.0).mean(axis=0)  # it is yellow

    batch, camera = gpusim.Batch(BALL, 2, backend="cpu"), {"yaw": 0, "pitch": 0, "focus": (0, 10, 0), "distance": 8}
    batch.set_states("ball", [1.2, 11.2, 0], copies=1)
    first, second = (batch.render(96, 64, copy=i, **camera) for i in range(2))
    assert (first.shape, first.dtype) == ((64, 96, 3), np.uint8)
    assert_allclose(ball_at(first), [31.5, 47.5], atol=2)
    assert_allclose(ball_at(second) - ball_at(first), [-16, 16], atol=1.5)
    assert_array_equal(gpusim.World(batch.save(1), backend="gpu").render(96, 64, **camera), second)
    assert batch.render(32, 32).std() > 0
