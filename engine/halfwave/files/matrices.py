"""Build tables from one array, or from several named arrays with equal row counts."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from halfwave import limits
from halfwave.arrays import Ints
from halfwave.cloud import is_sparse
from halfwave.errors import DataError
from halfwave.files.coordinates import find_axis_names
from halfwave.files.grids import flatten_grids
from halfwave.files.members import Member, Members
from halfwave.files.table import Column, Table, is_numeric, sanitize_name

FACE_ARRAY_PATTERN = re.compile(r"(?i)(.*[._ ])?(f|t|faces?|tris?|triangles|cells|simplices)")
MAX_LABEL_COLUMN_COUNT = 100
"""An array with more columns is treated as unrelated data, not as labels of the points."""
TRANSPOSE_THRESHOLD = 10
"""An array with fewer rows than this, and over this many times as many columns, is read transposed."""


def convert_array(array: Any) -> Table:
    if array.dtype.names:
        return Table.from_records(array.ravel())
    matrix, notes = _orient_array(array)
    return Table.from_columns(list(_convert_to_dense(matrix).T), notes=notes)


def _convert_to_dense(matrix: Any) -> Column:
    limits.check_table_size(matrix.shape[0], matrix.shape[1], is_sparse(matrix))
    if hasattr(matrix, "check_format"):
        matrix.check_format(full_check=True)  # An invalid index would make SciPy access out of bounds.
    return np.asarray(matrix.toarray() if is_sparse(matrix) else matrix)


def _orient_array(array: Any) -> tuple[Any, tuple[str, ...]]:
    """Return `array` with one row per point, and notes that report any reshaping or transposition."""
    shape = array.shape
    if array.ndim > 2:
        array = array.squeeze()
    if array.ndim < 2 or 0 in shape or (array.ndim > 2 and shape[-1] == 3):
        raise DataError(f"The array has shape {shape}: save it as (N, D), one row for each point.")
    if array.ndim > 2:
        return array.reshape(len(array), -1), (f"Each of the {len(array)} slices of {shape} is one point.",)
    if _is_transposed(array):
        return array.T, (f"The array has shape {shape}, so each column is read as a point.",)
    return array, ()


def _is_transposed(array: Any) -> bool:
    return bool(
        array.ndim == 2
        and array.shape[0] < TRANSPOSE_THRESHOLD
        and array.shape[1] > TRANSPOSE_THRESHOLD * array.shape[0]
    )


def _count_points(array: Any) -> int:
    return int(array.shape[1 if _is_transposed(array) else 0])


def build_array_members(named_arrays: Mapping[str, Any], default_index_base: int) -> Members:
    """Return the candidates for the points: each matrix, and each group of vectors of equal length."""
    arrays = {
        sanitize_name(name): array
        for name, array in named_arrays.items()
        if array.ndim and 0 not in array.shape
    }
    if len(arrays) == 1:
        [(name, array)] = arrays.items()
        single_member = Member(partial(_build_single_array_table, name, array), partial(_count_points, array))
        return Members("array", {name: single_member})
    arrays = flatten_grids(
        {name: array if is_sparse(array) else array.squeeze() for name, array in arrays.items()}
    )
    arrays = {name: array for name, array in arrays.items() if array.ndim and array.dtype.kind in "biufUV"}
    faces = _pop_faces(arrays, default_index_base)

    def build_member(main_name: str | None, row_count: int, column_pattern: str) -> Member:
        table = partial(_build_joined_table, arrays, main_name, row_count, faces.get(row_count))
        return Member(table, lambda: row_count, lambda key: bool(re.fullmatch(column_pattern, key)))

    members, vector_names = {}, defaultdict(list)
    for name, array in arrays.items():
        if array.dtype.names or (array.ndim > 1 and array.dtype.kind != "U"):
            members[name] = build_member(name, _count_points(array), rf"{re.escape(name)} \d+")
        elif is_numeric(array):
            vector_names[len(array)].append(name)
    for row_count, names in vector_names.items():
        axes = find_axis_names(names)
        if axes or (len(names) > 1 and row_count not in (member.count_rows() for member in members.values())):
            members[",".join(axes or names)] = build_member(None, row_count, "|".join(map(re.escape, names)))
    return Members("array", members)


def _pop_faces(arrays: dict[str, Any], default_index_base: int) -> dict[int, Ints]:
    """Remove the triangle arrays from `arrays`, and return them 0-based, keyed by vertex count."""
    faces = {}
    for name in [*filter(FACE_ARRAY_PATTERN.fullmatch, arrays)]:
        if is_sparse(arrays[name]) or arrays[name].ndim != 2 or not is_numeric(arrays[name]):
            continue
        vertex_indices = _orient_array(arrays[name])[0]
        if (
            vertex_indices.shape[1] != 3
            or vertex_indices.min() < 0
            or (vertex_indices != vertex_indices.round()).any()
        ):
            continue
        min_index, max_index = vertex_indices.min(), vertex_indices.max()
        row_counts = [
            _count_points(array)
            for other_name, array in arrays.items()
            if not FACE_ARRAY_PATTERN.fullmatch(other_name)
        ]
        if valid_counts := [
            vertex_count for vertex_count in row_counts if vertex_count >= max_index + (min_index == 0)
        ]:
            vertex_count = min(valid_counts)
            index_base = 1 if max_index == vertex_count else min(min_index, default_index_base)
            faces[vertex_count] = vertex_indices.astype(np.int64) - int(index_base)
            del arrays[name]
    return faces


def _build_single_array_table(name: str, array: Any) -> Table:
    table = convert_array(array)
    return replace(table, groups={name: tuple(table.columns)})


def _build_joined_table(
    arrays: Mapping[str, Any], main_name: str | None, row_count: int, faces: Ints | None
) -> Table:
    """Return a table of the matrix `main_name`, if any, and the other `arrays` with `row_count` rows."""
    if main_name and arrays[main_name].dtype.names:
        return replace(_build_single_array_table(main_name, arrays[main_name]), faces=faces)
    columns: dict[str, Column] = {}
    groups, notes = {}, tuple[str, ...]()
    for name, array in arrays.items():
        if name == main_name:
            matrix, notes = _orient_array(array)
        elif _count_points(array) != row_count or array.ndim > 2 or array.dtype.kind == "V":
            continue
        elif array.ndim == 1:
            columns[name] = array
            continue
        elif (matrix := _orient_array(array)[0]).shape[1] > MAX_LABEL_COLUMN_COUNT:
            continue
        groups[name] = tuple(f"{name} {column_index}" for column_index in range(matrix.shape[1]))
        columns |= zip(groups[name], _convert_to_dense(matrix).T, strict=True)
    return Table.from_columns(
        list(columns.values()), list(columns), groups=groups, main_group=main_name, faces=faces, notes=notes
    )
