"""Select a table's coordinate columns: from the user's selection, else by name, else by value."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import TypeAlias

import numpy as np

from halfwave.arrays import Floats
from halfwave.cloud import PointCloud
from halfwave.errors import ColumnsError, DataError
from halfwave.files.table import (
    MAX_LISTED_NAME_COUNT,
    SHEET_SEPARATOR,
    Column,
    Table,
    format_list,
    is_numeric,
)
from halfwave.progress import iterate_batches

ColumnSelection: TypeAlias = str | Sequence[str | int] | None

AXIS_PATTERN = re.compile(r"(?:(.+) )?([xyzw])|([xyzw]) (.+)|(pos|p|coord)([xyz])")
POSITION_STEMS = ("", "pos", "position", "p", "point", "points", "coord", "coords", "coordinate", "vertex")
MAP_AXIS_ALIASES = {"easting": "x", "east": "x", "northing": "y", "north": "y"}
HEIGHT_NAMES = {"elevation", "elev", "height", "altitude", "alt", "depth"}
NUMBERED_NAME_PATTERN = re.compile(r"(\D*?) ?\d+")
ATTRIBUTE_PATTERN = re.compile(
    r"(.* )?(id|idx|index|labels?|class|classification|cluster|category|group|targets?"
    r"|colou?rs?|normals|rgba?|intensity)"
    r"|unnamed.*|#|no|row|red|green|blue|opacity|time|timestamp|weight|confidence|quality|curvature"
    r"|(n|norm|normals?|colou?r|rgba?) ?[xyzrgba0-3]"
)
POINT_ARRAY_NAMES = ("points", "xyz", "vertices")
MAX_NARROW_COLUMN_COUNT = 12
"""A table with at most this many columns may be spatial coordinates plus attributes."""
MAX_CLASS_COUNT = 10  # An integer column beside x and y with more distinct values may be quantized heights.
ROW_BATCH_SIZE = 2000  # fits the CPU cache while a wide table is copied column by column
MAX_SAMPLE_ROW_COUNT = 20_000  # enough to classify a column, and fast on millions of rows
DISTANCE_MATRIX_TOLERANCE = 1e-6  # relative to the largest entry, for matrices saved in single precision
TIME_STEP_TOLERANCE = 1e-3  # relative to the time step, for rounded timestamps
MAX_RANGE_RATIO = 10  # to the range of the first three columns; a wider column has other units
UNIT_NORM_TOLERANCE = 0.01  # for normals saved with two decimals
NORMAL_SAMPLE_COUNT = 300  # rows at which normals are checked
NEIGHBOUR_COUNTS = (6, 48)  # A sparse cloud is planar only over few neighbours, and a noisy one over many.
MAX_NORMAL_COSINE = 0.3
"""The maximum cosine between true normals and chords. For random directions it is at least 0.5."""


def build_cloud(table: Table, name: str, selection: ColumnSelection = None) -> PointCloud:
    """Build a PointCloud from the coordinate columns of `table`. The other columns become labels."""
    selected = _detect_columns(table) if selection is None else _select_columns(table, selection)
    for column in selected:
        if column in table.column_errors:
            raise DataError(table.column_errors[column])
    coordinate_names = set(selected)
    labels = {key: values for key, values in table.columns.items() if key not in coordinate_names}
    notes = list(table.notes)
    if labels:
        notes.append(f"The coordinates are {format_list(selected)}; kept as labels: {format_list(labels)}.")
    elif len(selected) > 3:
        notes.append(f"All {len(selected)} columns are coordinates: {format_list(selected)}.")
    if any(_normalize_name(column) in ("lat", "latitude") for column in selected):
        notes.append(
            "Degrees of latitude and longitude are taken as lengths: project them for true distances."
        )
    points = np.empty((len(table.columns[selected[0]]), len(selected)))
    for batch in iterate_batches(len(points), ROW_BATCH_SIZE, "Reading"):
        np.stack([table.columns[column][batch] for column in selected], axis=1, out=points[batch])
    points.flags.writeable = False  # so that PointCloud does not copy it
    return PointCloud(points, name, tuple(selected), labels, tuple(notes), faces=table.faces)


def split_selection(selection: str | Sequence[str | int], literal_names: Container[str]) -> list[str]:
    """Split `selection` into keys at commas, except in items that are among `literal_names`."""
    items = [selection] if isinstance(selection, str) else map(str, selection)
    return [
        key
        for item in items
        for key in ([item] if item in literal_names else map(str.strip, item.split(",")))
    ]


def has_columns(table: Table, selection: str | Sequence[str | int]) -> bool:
    try:
        return bool(_select_columns(table, selection))
    except ColumnsError:
        return False


def is_attribute(name: str) -> bool:
    return bool(ATTRIBUTE_PATTERN.fullmatch(_normalize_name(name)))


def is_point_array_name(array_name: str) -> bool:
    return _normalize_name(array_name).rpartition(" ")[2] in POINT_ARRAY_NAMES


def find_axis_names(names: Iterable[str]) -> list[str]:
    """Return the x, y and optional z names among `names`, in order, or [] unless that set is unique."""
    candidates = [axes for axes in _group_axis_names(names).values() if {"x", "y"} <= set(axes)]
    return [candidates[0][axis][0] for axis in "xyz" if axis in candidates[0]] if len(candidates) == 1 else []


def _select_columns(table: Table, selection: str | Sequence[str | int]) -> list[str]:
    keys = split_selection(
        selection, {*table.columns, *table.groups, *map(_strip_sheet_prefix, table.columns)}
    )
    selected = [name for key in keys for name in _match_columns(table, key)]
    if not selected or len(set(selected)) < len(selected):
        raise _build_columns_error(table, "The choice of columns is empty or has a repeat")
    for name in selected:
        if not is_numeric(table.columns[name]):
            raise _build_columns_error(table, f"Column {name} holds text")
    return selected


def _match_columns(table: Table, key: str) -> Sequence[str]:
    """Return the columns for `key`: a column or array name, a 0-based index, a range "2-5", or "all"."""
    if key in table.columns:
        return [key]
    if key in table.groups:
        return table.groups[key]
    if key == "all":
        return _list_numeric_columns(table)
    names = list(table.columns)
    if exact_matches := [name for name in names if _strip_sheet_prefix(name) == key]:
        return exact_matches[:1]
    if range_match := re.fullmatch(r"(\d+)(?:-(\d+))?", key):
        first, last = int(range_match[1]), int(range_match[2] or range_match[1])
        if first <= last < len(names):
            return names[first : last + 1]
    if casefold_matches := [
        name for name in names if key.casefold() in (name.casefold(), _strip_sheet_prefix(name).casefold())
    ]:
        return casefold_matches[:1]
    raise _build_columns_error(
        table, f"There is no column {key!r} (positions run from 0 to {len(names) - 1})"
    )


def _detect_columns(table: Table) -> Sequence[str]:
    names = _list_numeric_columns(table)
    _check_coordinates_parsed(table, names)
    if not names:
        raise DataError("No column holds numbers: give a table with one row for each point.")
    if table.main_group:
        names = list(table.groups[table.main_group])
    if _is_distance_matrix(table, names):
        raise DataError(
            "This is a table of distances, not of points: give coordinates, one row for each point."
        )
    if table.main_group:
        return _detect_columns_by_values(table, names)
    if table.has_names:
        normalized_names = {name: _normalize_name(name) for name in names}
        colour_names = {"r", "g", "b"} if {"r", "g", "b"} <= set(normalized_names.values()) else set()
        if "a" in normalized_names.values() and "c" in normalized_names.values():
            colour_names = set()
        names = [
            name for name in names if not is_attribute(name) and normalized_names[name] not in colour_names
        ]
        if not names:
            raise _build_columns_error(table, "No column is named like a coordinate")
        if selected := _find_axis_columns(table, names) or _find_numbered_columns(names):
            return selected
    return _detect_columns_by_values(table, names)


def _check_coordinates_parsed(table: Table, numeric_names: list[str]) -> None:
    """Raise if a coordinate column failed to parse, since dropping it would silently flatten the cloud."""
    if len(find_axis_names(numeric_names)) == 3:
        return
    axes = find_axis_names(table.columns)
    for name in (name for name in table.columns if name not in numeric_names):
        if name in table.column_errors and not is_attribute(name):
            raise DataError(table.column_errors[name])
        if name in axes and len(axes) == 3 and not is_numeric(table.columns[name]):
            raise _build_columns_error(table, f"Column {name} holds text")


def _is_distance_matrix(table: Table, names: list[str]) -> bool:
    """Return whether the columns `names` form a symmetric, non-negative matrix with a zero diagonal.

    A leading index column is ignored.
    """
    row_count = len(table.columns[names[0]])
    if row_count <= 3 or len(names) - row_count not in (0, 1):
        return False
    matrix = np.array([table.columns[name] for name in names[-row_count:]], dtype=float)
    tolerance = DISTANCE_MATRIX_TOLERANCE * np.nanmax(matrix, where=np.isfinite(matrix), initial=0)
    has_zero_diagonal = matrix.min() >= 0 and matrix.diagonal().max() <= tolerance
    return bool(has_zero_diagonal and np.allclose(matrix, matrix.T, rtol=0, atol=tolerance))


def _group_axis_names(names: Iterable[str]) -> dict[str, dict[str, list[str]]]:
    """Group the axis-like `names` by stem and then by axis: "pos_x" is under ["pos"]["x"]."""
    axis_sets: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in names:
        normalized_name = _normalize_name(name)
        if match := AXIS_PATTERN.fullmatch(MAP_AXIS_ALIASES.get(normalized_name, normalized_name)):
            stem, axis = match[1] or match[4] or match[5] or "", match[2] or match[3] or match[6]
            if not stem.isdigit():
                axis_sets[stem][axis].append(name)
    return axis_sets


def _find_axis_columns(table: Table, names: list[str]) -> list[str]:
    """Return the columns among `names` that are named like x, y, z and w, in that order."""
    axis_sets = _group_axis_names(names)
    for axis, axis_columns in (item for axes in axis_sets.values() for item in axes.items()):
        if len(axis_columns) > 1:
            raise _build_columns_error(table, f"Two columns are called {axis}")
    stems = [stem for stem, axes in axis_sets.items() if {"x", "y"} <= set(axes)]
    if not stems:
        return []
    position_stems = [stem for stem in POSITION_STEMS if stem in stems]
    if not position_stems and len(stems) > 1:
        raise _build_columns_error(table, "Several sets of columns are called x and y")
    axes = {axis: name for axis, [name] in axis_sets[(position_stems or stems)[0]].items()}
    other_names = [name for name in names if name not in axes.values()]
    if "z" not in axes:
        if height_names := [name for name in other_names if _normalize_name(name) in HEIGHT_NAMES]:
            axes["z"] = height_names[0]
        elif ambiguous_names := [
            name for name in other_names if not _is_integer_valued(_sample_column(table, name))
        ]:
            raise _build_columns_error(
                table, f"It is unclear whether {format_list(ambiguous_names)} should join x and y"
            )
    if "w" in axes and table.is_spatial:
        del axes["w"]
    if "w" in axes and (_sample_column(table, axes["w"]) >= 0).all():
        raise _build_columns_error(table, f"Column {axes['w']} could be a weight or a fourth coordinate")
    return [axes[axis] for axis in "xyzw" if axis in axes]


def _find_numbered_columns(names: list[str]) -> list[str]:
    """Return the numbered `names`, such as PC1, PC2, …, if they are the majority, and otherwise []."""
    stems = {
        name: match[1] for name in names if (match := NUMBERED_NAME_PATTERN.fullmatch(_normalize_name(name)))
    }
    all_stems = list(stems.values())
    repeated_stems = {stem for stem in set(all_stems) if all_stems.count(stem) > 1}
    numbered_names = [name for name, stem in stems.items() if stem in repeated_stems]
    is_single_quantity = len(repeated_stems) == 1 or repeated_stems <= set("xyz")
    return numbered_names if is_single_quantity and 2 * len(numbered_names) > len(names) else []


def _detect_columns_by_values(table: Table, names: list[str]) -> list[str]:
    """Return `names` without index, colour, normal and class columns. Raise ColumnsError if ambiguous."""
    values = {name: _sample_column(table, name) for name in names}
    integer_names = {name for name in names if _is_integer_valued(values[name])}
    if len(names) > 2 and _is_index_column(
        table.columns[names[0]], len(names) > 3 and len(names) - len(integer_names) > 2
    ):
        names = names[1:]
    if table.is_spatial:
        return names[:3]

    if len(names) > MAX_NARROW_COLUMN_COUNT:  # pixels or features, with an optional id or class at either end
        varying_integer_names = {name for name in names if name in integer_names and np.ptp(values[name])}
        excluded_names = (
            varying_integer_names & {names[0], names[-1]} if len(varying_integer_names) <= 2 else set()
        )
        return [name for name in names if name not in excluded_names]

    names = _drop_normals_and_colours(table, names, integer_names)
    float_count = len(set(names) - integer_names)
    if float_count > 2:
        names = [name for name in names if name not in integer_names or not values[name].any()]
    elif float_count == 2:
        names = [
            name
            for name in names
            if not 1 < len(np.unique(values[name])) <= MAX_CLASS_COUNT or name not in integer_names
        ]
    position_columns = [values[name] for name in names[:3]]
    has_mixed_types = any(name in integer_names and values[name].any() for name in names)
    if any(has_mixed_types or _has_other_units(values[name], position_columns) for name in names[3:]):
        raise _build_columns_error(table, f"It is unclear whether all {len(names)} columns are coordinates")
    return names


def _drop_normals_and_colours(table: Table, names: list[str], integer_names: set[str]) -> list[str]:
    """Return `names` without normals and colours: three adjacent columns after the first three."""
    for start in reversed(range(3, len(names) - 2)):
        triple = names[start : start + 3]
        if len(triple) < 3:
            continue
        float_names = [name for name in names[:start] if name not in integer_names]
        block = _sample_rows(table, [*(float_names if len(float_names) > 2 else names)[:3], *triple])
        is_unit = (
            block.size and np.median(np.abs(np.linalg.norm(block[:, 3:], axis=1) - 1)) < UNIT_NORM_TOLERANCE
        )
        if is_unit and not _are_normals(block[:, :3], block[:, 3:]):
            raise _build_columns_error(
                table, f"{format_list(triple)} are a unit vector, but not normal to the other columns"
            )
        if is_unit or _is_colour(block[:, 3:], [_sample_column(table, name) for name in names[:3]]):
            names = names[:start] + names[start + 3 :]
    return names


def _is_index_column(column: Column, has_position: bool) -> bool:
    """Return whether `column` increments by 1.

    If the other columns form a position (`has_position`), timestamps and shuffled indices also qualify.
    """
    values = column[np.isfinite(column)].astype(float)
    steps = np.diff(values)
    if len(steps) < 2:
        return False
    if (steps == 1).all():
        return True
    has_constant_step = steps[0] > 0 and np.allclose(steps, steps[0], rtol=TIME_STEP_TOLERANCE, atol=0)
    return has_position and bool(
        has_constant_step or (_is_integer_valued(values) and len(np.unique(values)) == len(values))
    )


def _are_normals(points: Floats, vectors: Floats) -> bool:
    """Return whether the (N, 3) `vectors` are perpendicular to the chords from `points` to neighbours."""
    from scipy.spatial import KDTree

    unique_points, stride = np.unique(points, axis=0), 1 + len(points) // NORMAL_SAMPLE_COUNT
    if len(unique_points) <= NEIGHBOUR_COUNTS[0]:
        return False
    neighbour_count = min(NEIGHBOUR_COUNTS[-1] + 1, len(unique_points))
    neighbours = KDTree(unique_points).query(points[::stride], neighbour_count)[1]
    chords = unique_points[neighbours[:, 1:]] - points[::stride, None]
    squared_projections = np.einsum("pnd,pd->pn", chords, vectors[::stride]) ** 2
    squared_lengths = (chords**2).sum(axis=2)
    squared_cosines = (
        squared_projections[:, :count].sum(axis=1) / squared_lengths[:, :count].sum(axis=1)
        for count in NEIGHBOUR_COUNTS
    )
    return any(np.median(values) < MAX_NORMAL_COSINE**2 for values in squared_cosines)


def _is_colour(block: Floats, position_columns: list[Column]) -> bool:
    if not block.any():
        return False
    if _is_integer_valued(block) and block.min() >= 0 and block.max() <= 255:
        return not all(map(_is_integer_valued, position_columns))
    return _is_in_unit_interval(block) and not all(map(_is_in_unit_interval, position_columns))


def _has_other_units(column: Column, position_columns: list[Column]) -> bool:
    if np.ptp(column) == 0:
        return False
    ranges = [np.subtract(*np.quantile(values, [0.95, 0.05])) for values in (column, *position_columns)]
    return ranges[0] > MAX_RANGE_RATIO * max(ranges[1:]) or (
        _is_in_unit_interval(column) and not any(map(_is_in_unit_interval, position_columns))
    )


def _is_integer_valued(values: Column) -> bool:
    return bool((values == np.round(values)).all())


def _is_in_unit_interval(values: Column) -> bool:
    return bool(values.min() >= 0 and values.max() <= 1)


def _sample_rows(table: Table, names: Sequence[str]) -> Floats:
    """Return a strided sample of the rows that are finite in all the columns `names`."""
    stride = 1 + len(table.columns[names[0]]) // MAX_SAMPLE_ROW_COUNT
    block = np.stack([table.columns[name][::stride] for name in names], axis=1, dtype=float)
    return block.compress(np.isfinite(block).all(axis=1), axis=0)


def _sample_column(table: Table, name: str) -> Column:
    values = _sample_rows(table, [name]).ravel()
    return values if len(values) else np.zeros(1)


def _list_numeric_columns(table: Table) -> list[str]:
    return [
        name for name, column in table.columns.items() if is_numeric(column) and _has_finite_value(column)
    ]


def _has_finite_value(column: Column) -> bool:
    """Return whether `column` has a finite value. The first batch is tested first, as it usually suffices."""
    return bool(np.isfinite(column[:ROW_BATCH_SIZE]).any() or np.isfinite(column).any())


def _strip_sheet_prefix(name: str) -> str:
    return name.rpartition(SHEET_SEPARATOR)[2] or name


def _normalize_name(name: str) -> str:
    """Return `name` as lower-case words, without sheet prefix or units: "Pos_X (mm)" becomes "pos x"."""
    base_name = re.sub(r"\(.*\)|\[.*\]", "", _strip_sheet_prefix(name)) or name
    return re.sub(r"[\s_.:/-]+", " ", re.sub(r"(?<=[a-z])(?=[XYZ]$)", " ", base_name)).strip().lower()


def _build_columns_error(table: Table, cause: str) -> ColumnsError:
    names = _list_numeric_columns(table)
    return ColumnsError(
        f"{cause}: choose the coordinates from {format_list(names, MAX_LISTED_NAME_COUNT)}.", names
    )
