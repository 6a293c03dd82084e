import re
import sys

from conftest import CHECKOUT, output_of


def test_the_readmes_poles_stay_up() -> None:
    (program,) = re.findall(r"```python\n(.*?)```", (CHECKOUT / "README.md").read_text(), re.DOTALL)
    # Left alone, a pole leans by 0.5 rad within that second.
    assert float(output_of(sys.executable, "-c", program + "print(abs(lean + 0.02).max())")) < 0.01
