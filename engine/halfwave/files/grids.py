"""Convert gridded values to one point per cell: ESRI ASCII grids, and `meshgrid` arrays."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from halfwave import limits
from halfwave.errors import DataError
from halfwave.files.coordinates import find_axis_names
from halfwave.files.table import Table, is_numeric

ESRI_HEADER_PATTERN = re.compile(
    r"(?i)(?:\s*(?:n(?:cols|rows)|[xy]ll\w+|cellsize|d[xy]|nodata\w*)[ \t]+\S+){5,8}"
)
DEFAULT_NODATA_VALUE = -9999  # from ESRI's specification
NODATA_RELATIVE_TOLERANCE = 1e-6  # The header may give the no-data value with more digits than the cells.


def parse_esri_grid(text: str) -> Table | None:
    """Parse `text` as an ESRI ASCII grid, row by row from the north-west; return None if it is not one."""
    if not (match := ESRI_HEADER_PATTERN.match(text)):
        return None
    tokens = match[0].lower().replace(",", ".").split()
    header = dict(zip(tokens[::2], map(float, tokens[1::2]), strict=True))
    shape = int(header["nrows"]), int(header["ncols"])
    limits.POINTS.check(cell_count := shape[0] * shape[1], "crop the grid, or resample it with larger cells")
    cells = text[match.end() :].replace(",", ".").split(maxsplit=cell_count)
    if len(cells) != cell_count:
        mismatch = "is cut short of" if len(cells) < cell_count else "has more than"
        raise DataError(
            f"The grid {mismatch} the {shape[0]} × {shape[1]} cells in its header: export it again."
        )
    heights = np.array(cells, dtype=float)
    nodata_value = header.get("nodata_value", DEFAULT_NODATA_VALUE)
    heights[np.isclose(heights, nodata_value, NODATA_RELATIVE_TOLERANCE, 0)] = np.nan

    def compute_cell_centres(axis: str, indices: Any) -> Any:
        cell_size = header.get(f"d{axis}") or header["cellsize"]
        if (corner := header.get(f"{axis}llcorner")) is None:
            return header[f"{axis}llcenter"] + cell_size * indices
        return corner + cell_size * (indices + 0.5)

    row_indices, column_indices = np.indices(shape).reshape(2, -1)
    x = compute_cell_centres("x", column_indices)
    y = compute_cell_centres("y", shape[0] - 1 - row_indices)
    return Table.from_columns(
        [x, y, heights],
        ("easting", "northing", "elevation"),
        is_spatial=True,
        notes=(f"Each point is the centre of a cell in a grid of {shape[0]} × {shape[1]}.",),
    )


def flatten_grids(named_arrays: Mapping[str, Any]) -> dict[str, Any]:
    """Return `named_arrays`, with those defined on a grid flattened to one value per cell."""
    arrays, names_by_shape = dict(named_arrays), defaultdict(list)
    numeric_arrays = {
        name: array
        for name, array in named_arrays.items()
        if isinstance(array, np.ndarray) and is_numeric(array)
    }
    if len(axes := find_axis_names(numeric_arrays)) == 3:
        x, y, z = (numeric_arrays[name] for name in axes)
        if x.ndim == y.ndim == 1 and z.shape in ((len(y), len(x)), (len(x), len(y))):  # as for surf(x, y, Z)
            grids = np.meshgrid(x, y, indexing="xy" if z.shape == (len(y), len(x)) else "ij")
            numeric_arrays |= zip(axes, grids, strict=False)
    for name, array in numeric_arrays.items():
        if array.ndim == 2:
            names_by_shape[array.shape].append(name)
    for shape, names in names_by_shape.items():
        # Three arrays of three columns could also be three separate point clouds.
        is_parametric = len(find_axis_names(names)) == 3 and min(shape) > 3
        if is_parametric or _has_meshgrid([numeric_arrays[name] for name in names]):
            arrays |= {name: numeric_arrays[name].ravel() for name in names}
    return arrays


def _has_meshgrid(matrices: list[Any]) -> bool:
    """Return whether one of `matrices` varies only along axis 1, and another only along axis 0."""
    constant_axes = {((matrix == matrix[:1]).all(), (matrix == matrix[:, :1]).all()) for matrix in matrices}
    return {(True, False), (False, True)} <= constant_axes
