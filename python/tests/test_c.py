import os
import re
from pathlib import Path

import pytest

from conftest import CHECKOUT, output_of
from gpusim import _arrays, _errors, _native

HEADER = (CHECKOUT / "cmd/libgpusim/gpusim.h").read_text()
LIBRARY = Path(os.environ["GPUSIM_LIBRARY"])


def build(source: Path, folder: Path) -> Path:
    flags = ["-std=c11", "-Wall", "-Wextra", "-pedantic", "-Werror", "-pthread", f"-I{CHECKOUT}/cmd/libgpusim"]
    output_of("gcc", *flags, source, f"-L{LIBRARY.parent}", "-lgpusim", f"-Wl,-rpath,{LIBRARY.parent}", "-o", folder / "program")
    return folder / "program"


@pytest.mark.parametrize("backend", ["cpu", "gpu"])
def test_the_example_prints_what_the_manual_says(tmp_path: Path, backend: str) -> None:
    source, page = CHECKOUT / "examples/c/main.c", (CHECKOUT / "docs/c.md").read_text()
    assert f"```c\n{source.read_text()}```" in page
    assert f"```text\n{output_of(build(source, tmp_path), backend)}```" in page


def test_misuse_gives_errors(tmp_path: Path) -> None:
    assert output_of(build(Path(__file__).with_name("misuse.c"), tmp_path)) == ""


def test_the_library_exports_its_header_and_needs_only_libc() -> None:
    exported = re.findall(r" T (\w+)", output_of("nm", "-D", "--defined-only", LIBRARY))
    assert sorted(exported) == sorted(re.findall(r"\b(gpusim_\w+)\(", HEADER))
    assert not re.search("GL|X11", output_of("readelf", "-d", LIBRARY).replace("GLOBAL", ""))


def test_python_has_the_headers_signatures_and_statuses() -> None:
    def kind(parameter: str) -> str:
        if "*" in parameter:
            return "s" if "const char" in parameter else "p"
        return {"int32_t": "i", "size_t": "n", "gpusim_body": "l", "gpusim_joint": "l"}.get(parameter.split()[0], "h")

    declared = re.findall(r"gpusim_status gpusim_(\w+)\((.*)\);", HEADER)
    assert {name: "".join(map(kind, parameters.split(","))) for name, parameters in declared} == _native.SIGNATURES
    for name, number in re.findall(r"GPUSIM_(\w+) = (\d+)", HEADER[HEADER.index("GPUSIM_INVALID") : HEADER.index("GPUSIM_FAILED")]):
        assert name.replace("_", "")[:4] in _errors.BY_STATUS[int(number)].__name__.upper()


def test_python_has_the_headers_constants() -> None:
    ours = {f"EVENT_{kind.name}": kind for kind in _arrays.EventType} | vars(_native)
    declared = re.findall(r"GPUSIM_((?:EVENT|MOTOR|ROBOT)_\w+) = (\d+)", HEADER)
    assert len(declared) == 10
    assert {name: int(number) for name, number in declared} == {name: ours[name] for name, _ in declared}


def test_python_has_the_headers_layouts(tmp_path: Path) -> None:
    lines = ['#include "gpusim.h"', "int main(void) { return 0; }"]
    for name in ("hit", "event", "ground", "wheel", "query", "view"):
        dtype = getattr(_arrays, name.upper())
        lines.append(f'_Static_assert(sizeof(gpusim_{name}) == {dtype.itemsize}, "");')
        lines += [f'_Static_assert(offsetof(gpusim_{name}, {field}) == {place[1]}, "");' for field, place in dtype.fields.items()]
    (tmp_path / "layouts.c").write_text("\n".join(lines))
    output_of(build(tmp_path / "layouts.c", tmp_path))
