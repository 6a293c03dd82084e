"""VTK has no reader of the .pvd list itself. As ParaView does, this hands each file in it to VTK's reader."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from vtkmodules import vtkIOXML
from vtkmodules.util import numpy_support as support

from conftest import Command

SCENE = {
    "bodies": [
        {"name": "ground", "type": "static", "shape": {"type": "box", "size": [9, 1, 9]}, "position": [0, -0.5, 0]},
        {"name": "crate ü", "shape": {"type": "box", "size": [1, 2, 3]}, "position": [0, 5, 0]},
    ]
}


def read(path: Path) -> Any:
    reader = vtkIOXML.vtkXMLPolyDataReader()
    reader.SetFileName(str(path))
    reader.Update()
    assert reader.GetErrorCode() == 0
    return reader.GetOutput()


def test_vtk_reads_the_collection(run_command: Command, tmp_path: Path) -> None:
    (tmp_path / "a.json").write_text(json.dumps(SCENE))
    run_command(tmp_path / "a.json", "--steps=30", "--every=15", "--out", tmp_path / "a.pvd")
    sets = list(ElementTree.parse(tmp_path / "a.pvd").iter("DataSet"))
    assert [float(s.get("timestep")) for s in sets[::3]] == [0, 0.25, 0.5]
    bodies, moving, static = (read(tmp_path / s.get("file")) for s in sets[-3:])

    height = 5 - 9.81 / 2 * 0.5**2
    arrays = bodies.GetPointData()
    assert support.vtk_to_numpy(arrays.GetArray("id")).tolist() == [0, 1]
    assert arrays.GetAbstractArray("name").GetValue(1) == "crate ü"
    np.testing.assert_allclose(support.vtk_to_numpy(arrays.GetArray("velocity"))[1], [0, -9.81 / 2, 0], atol=1e-3)
    np.testing.assert_allclose(bodies.GetPoint(1), [0, height, 0], atol=0.01)
    assert (bodies.GetNumberOfVerts(), moving.GetNumberOfPolys(), static.GetNumberOfPolys()) == (2, 12, 12)
    np.testing.assert_allclose(moving.GetBounds(), [-0.5, 0.5, height - 1, height + 1, -1.5, 1.5], atol=0.01)
    np.testing.assert_allclose(static.GetBounds(), [-4.5, 4.5, -1, 0, -4.5, 4.5])
