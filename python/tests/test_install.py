import os
import sys
from pathlib import Path

import pytest

from conftest import CHECKOUT, Command, output_of


def test_a_git_url_gives_a_wheel_that_needs_no_go(tmp_path: Path, run_command: Command) -> None:
    # A repository of the files as they are now, whether or not they have been committed.
    repository = tmp_path / "gpusim.git"
    output_of("git", "init", "--bare", repository)
    git = ["git", f"--git-dir={repository}", f"--work-tree={CHECKOUT}", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    output_of(*git, "add", "--all", cwd=CHECKOUT)
    output_of(*git, "commit", "--no-gpg-sign", "--message", "Test")
    output_of(*git, "tag", "--no-sign", "--annotate", "--message", "Test", "v1.2.3")

    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir"]
    offline = ["--no-index", "--no-deps"]
    output_of(*pip, "wheel", *offline, "--no-build-isolation", "--wheel-dir", tmp_path, f"git+file://{repository}#subdirectory=python")
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.name == f"gpusim-1.2.3-py3-none-linux_{os.uname().machine}.whl"

    bare = {"PATH": str(tmp_path / "nothing"), "PYTHONPATH": str(tmp_path / "site")}
    output_of(*pip, "install", *offline, "--target", tmp_path / "site", wheel, env=bare)
    program = """
import gpusim, gpusim.tasks
gpusim.tasks.walker()
world = gpusim.World("pile:10", backend="cpu")
world.step(30)
print(f"{world.hash():016x}", gpusim.info()["version"])
"""
    assert output_of(sys.executable, "-c", program, env=bare).split() == [run_command("pile:10", "--steps", 30)["hash"], "v1.2.3"]
    assert (tmp_path / "site/gpusim/py.typed").exists()


@pytest.mark.parametrize(("described", "version"), [("v1.2.0", "1.2.0"), ("v1.2.0-3-gabc-dirty", "1.2.0+3.gabc.dirty"), ("123abc", "0+123abc")])
def test_versions_are_pythons(described: str, version: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.syspath_prepend(CHECKOUT / "python")
    from hatch_build import python_version

    assert python_version(described) == version
