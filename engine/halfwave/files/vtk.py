"""Read VTK files and convert PyVista objects."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from halfwave.files.isolation import Arrays, run_isolated
from halfwave.files.table import Table

LABEL_KEY_PREFIX = "label "


def read_vtk(path: Path) -> Table:
    return _build_table(run_isolated(f"{__name__}:_read_vtk_arrays", {"path": np.array(str(path))}))


def convert_dataset(dataset: Any) -> Table:
    return _build_table(_extract_arrays(dataset))


def _read_vtk_arrays(arguments: Arrays) -> Arrays:
    import pyvista

    with (catcher := pyvista.VtkErrorCatcher(send_to_logging=False)):
        dataset = pyvista.read(str(arguments["path"]))
    if catcher.events:
        raise ValueError(catcher.events[0])
    return _extract_arrays(dataset)


def _extract_arrays(dataset: Any) -> Arrays:
    import pyvista

    if isinstance(dataset, pyvista.MultiBlock):
        dataset = dataset.combine()
    arrays = {"points": np.array(dataset.points)}
    for name, values in dataset.point_data.items():
        if values.ndim == 1 and name not in ("x", "y", "z"):
            arrays[LABEL_KEY_PREFIX + name] = np.array(values)
    if isinstance(dataset, pyvista.PolyData | pyvista.UnstructuredGrid) and dataset.n_cells:
        grid = dataset.cast_to_unstructured_grid().triangulate()
        if (triangles := grid.cells_dict.get(pyvista.CellType.TRIANGLE)) is not None:  # type: ignore[call-overload, unused-ignore]
            arrays["faces"] = np.array(triangles)
    return arrays


def _build_table(arrays: Mapping[str, Any]) -> Table:
    labels = {
        name.removeprefix(LABEL_KEY_PREFIX): values
        for name, values in arrays.items()
        if name.startswith(LABEL_KEY_PREFIX)
    }
    columns = [*arrays["points"].T, *labels.values()]
    return Table.from_columns(columns, [*"xyz", *labels], is_spatial=True, faces=arrays.get("faces"))
