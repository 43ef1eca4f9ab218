"""Convert Python objects: arrays, DataFrames, (vertices, faces) pairs, PyVista and trimesh data."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from halfwave.cloud import PointCloud
from halfwave.errors import DataError
from halfwave.files.cells import parse_column
from halfwave.files.coordinates import ColumnSelection, build_cloud
from halfwave.files.table import SHEET_SEPARATOR, Table, generate_column_names
from halfwave.files.vtk import convert_dataset

if TYPE_CHECKING:
    import pandas as pd


def as_cloud(source: Any, columns: ColumnSelection = None) -> PointCloud:
    """Convert an (N, D) array-like, DataFrame, (vertices, faces) pair, or PyVista or trimesh object."""
    if _is_library_instance(source, "pandas", "DataFrame"):
        return build_cloud(_convert_data_frame(source), "DataFrame", columns)
    if _is_library_instance(source, "pyvista", "DataObject"):
        return build_cloud(convert_dataset(source), type(source).__name__, columns)
    if any(
        _is_library_instance(source, "trimesh", class_name)
        for class_name in ("Trimesh", "Scene", "PointCloud")
    ):
        return build_cloud(convert_trimesh(source), type(source).__name__, columns)
    if is_mesh_pair(source):
        vertices = as_cloud(source[0], columns)
        name = vertices.name if isinstance(source[0], PointCloud) else "mesh"
        return replace(vertices, name=name, faces=source[1])
    if isinstance(source, str | os.PathLike):
        raise DataError(f"points={source!r} is a file path: read it with halfwave.load first.")
    cloud = source if isinstance(source, PointCloud) else PointCloud(source)
    if columns is None or tuple(columns) == cloud.columns or _is_already_selected(cloud, columns):
        return cloud
    names = [*(cloud.columns or generate_column_names(cloud.points.shape[1])), *cloud.labels]
    return build_cloud(
        Table.from_columns([*cloud.points.T, *cloud.labels.values()], names, faces=cloud.faces),
        cloud.name,
        columns,
    )


def _is_already_selected(cloud: PointCloud, columns: ColumnSelection) -> bool:
    """Return whether `columns` only names the sheet or arrays that `cloud` was read from."""
    key = columns if isinstance(columns, str) else ",".join(map(str, columns or ()))
    column_pattern = re.compile(rf"{re.escape(key)}({SHEET_SEPARATOR}.+| \d+)")
    return bool(cloud.columns) and (
        key == ",".join(cloud.columns) or all(map(column_pattern.fullmatch, cloud.columns))
    )


def _is_library_instance(source: object, module_name: str, class_name: str) -> bool:
    """Return whether `source` is a `module_name`.`class_name`, without importing that module."""
    return isinstance(source, getattr(sys.modules.get(module_name), class_name, ()))


def _convert_data_frame(frame: pd.DataFrame) -> Table:
    from pandas.api.types import is_numeric_dtype

    columns, invalid_cells = [], {}
    for column_index, (_, series) in enumerate(frame.items()):
        column = series.to_numpy()
        if is_numeric_dtype(series) and column.dtype == object:
            column = series.to_numpy(dtype=float, na_value=np.nan)
        elif column.dtype == object:
            column, invalid_cell = parse_column(series)
            if invalid_cell:
                invalid_cells[column_index] = invalid_cell
        columns.append(column.astype(str) if column.dtype.kind in "mM" else column)
    names = [str(name) for name in frame.columns]
    has_default_names = names == [str(column_index) for column_index in range(len(names))]
    return Table.from_columns(columns, None if has_default_names else names).mark_invalid_cells(invalid_cells)


def is_mesh_pair(source: object) -> bool:
    """Return whether `source` is a (vertices, faces) pair: its first item is 2-D, unlike a single point."""
    if not isinstance(source, tuple | list) or len(source) != 2:
        return False
    try:
        return np.ndim(source[0]) == 2
    except ValueError:  # ragged
        return False


def convert_trimesh(source: Any) -> Table:
    """Return a table of the trimesh `source`. A scene's geometries are transformed and concatenated."""
    geometries = source.dump() if hasattr(source, "graph") else [source]
    meshes = [geometry for geometry in geometries if len(getattr(geometry, "faces", ()))]
    included = meshes or [
        geometry
        for geometry in geometries
        if hasattr(geometry, "vertices") and not hasattr(geometry, "entities")
    ]
    if not sum(len(geometry.vertices) for geometry in included):
        raise DataError(f"The {type(source).__name__} is empty: give one that holds a mesh or points.")
    vertex_offsets = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    faces = [mesh.faces + offset for mesh, offset in zip(meshes, vertex_offsets, strict=False)]
    attributes = getattr(source, "vertex_attributes", {})
    vertices = np.concatenate([np.asarray(geometry.vertices) for geometry in included])
    labels = {
        str(name): np.asarray(values)
        for name, values in attributes.items()
        if np.shape(values) == (len(vertices),)
    }
    skipped_count = len(geometries) - len(included)
    notes = (
        (f"Parts of the scene left out, as they have no faces: {skipped_count}.",) if skipped_count else ()
    )
    return Table.from_columns(
        [*vertices.T, *labels.values()],
        [*"xyz"[: vertices.shape[1]], *labels],
        is_spatial=True,
        faces=np.concatenate(faces) if faces else None,
        notes=notes,
    )
