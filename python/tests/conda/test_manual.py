import re
import shutil
import sys
from pathlib import Path

from conftest import ARM, CHECKOUT, output_of


def test_the_manuals_python_runs(tmp_path: Path) -> None:
    blocks = re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs/python.md").read_text(), re.DOTALL)
    shutil.copy(ARM, tmp_path)
    # Dask's workers import the program, so the cluster's block stands alone.
    for program in ("\n".join(blocks[:-1]), blocks[-1]):
        (tmp_path / "program.py").write_text(program)
        output_of(sys.executable, "program.py", cwd=tmp_path)
    assert (tmp_path / "bounces.png").stat().st_size > 5000
