"""CSV, with every number written to full precision."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from halfwave.cloud import PointCloud
from halfwave.errors import SettingError
from halfwave.export.films import convert_column, convert_to_film, get_trail_errors, get_trails_by_name
from halfwave.progress import iterate_batches
from halfwave.rendering.film import Film, Trail
from halfwave.rendering.projection import get_coordinate_names

if TYPE_CHECKING:
    from halfwave.geodesics.path import Path
    from halfwave.rendering.paint import Paint
    from halfwave.sweeps import ErrorMap

BATCH_CELL_COUNT = 200_000  # between checkpoints: about a tenth of a second


def format_table_csv(names: Sequence[str], columns: Iterable[ArrayLike]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_escape_formula, names))
    arrays = [*map(convert_column, columns)]
    row_count = max(map(len, arrays), default=0)
    for batch in iterate_batches(row_count, BATCH_CELL_COUNT / max(len(arrays), 1), "Writing the table"):
        writer.writerows(zip(*(_convert_cells(array[batch]) for array in arrays), strict=True))
    return text.getvalue()


def path_csv(path: Film | Path, cloud: PointCloud) -> str:
    """Return CSV with one row for each time: t, the coordinates, reliability and the error estimate.

    Multiple lines are concatenated, with their names in a last column. The reference is excluded.
    """
    film = convert_to_film(path)
    lines = {name: trail for name, trail in get_trails_by_name(film).items() if trail.role != "reference"}
    if film.swarm is not None:
        for number, points in enumerate(film.swarm.swapaxes(0, 1), 1):
            lines[f"swarm {number}"] = Trail("particle", "", points, np.isfinite(points[:, 0]))
    if not lines:
        raise SettingError("There is no path to export: launch a packet, or choose a target in Distances.")
    names = ["t", *get_coordinate_names(cloud), "reliable"]
    columns = [
        np.tile(film.times, len(lines)),
        *np.concatenate([trail.points for trail in lines.values()]).T,
        np.concatenate([trail.reliable for trail in lines.values()]),
    ]
    if any(trail.error is not None for trail in lines.values()):
        names.append("error")
        columns.append(np.concatenate([get_trail_errors(trail) for trail in lines.values()]))
    if len(lines) == 1:
        return format_table_csv(names, columns)
    return format_table_csv([*names, "line"], [*columns, np.repeat(list(lines), len(film.times))])


def values_csv(paint: Paint) -> str:
    """Return CSV with each row index and its value in `paint`."""
    return format_table_csv(["row", paint.title], [np.arange(len(paint.values)), paint.values])


def error_map_csv(error_map: ErrorMap) -> str:
    """Return CSV with one row for each cell. A failed cell has NaN and the reason for the failure."""
    rows, columns = np.indices(error_map.error.shape).reshape(2, -1).tolist()
    table = {
        "epsilon": np.take(error_map.sweep.epsilons, columns),
        "h": np.take(error_map.sweep.hs, rows),
        "error": error_map.error.ravel(),
        "energy": error_map.energy.ravel(),
        "reason": np.array([error_map.reasons.get(cell, "") for cell in zip(rows, columns, strict=True)]),
    }
    return format_table_csv(list(table), table.values())


def _convert_cells(values: NDArray[Any]) -> Iterable[object]:
    if values.dtype.kind == "U":
        return map(_escape_formula, values.tolist())
    cells: list[object] = (values.astype(int) if values.dtype == bool else values).tolist()
    return cells


def _escape_formula(text: str) -> str:
    """Return `text` escaped so that a spreadsheet does not evaluate it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
