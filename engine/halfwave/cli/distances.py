"""The `distances` command: fields of geodesic distance, their matrix, or a shortest path."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from numpy.typing import NDArray

import halfwave as hw
from halfwave import limits
from halfwave.arrays import Floats
from halfwave.cli.options import DataOptions, DistanceOptions, File, OutputOptions, create_option
from halfwave.cli.reporting import PATH_JSON_FIELDS, Serializers, check_output, write_results
from halfwave.cli.tables import encode_npy, format_indexed_csv

if TYPE_CHECKING:
    from halfwave.cli.sources import CommandInput
    from halfwave.scene import Location


def compute_distances(
    file: File,
    *,
    source_row: Annotated[
        str | None,
        create_option("The rows to measure from, as 0,17,204 or 0-99 or 0-999:10 or all. By default row 0."),
    ] = None,
    source: Annotated[
        list[str] | None,
        create_option("Measure from this point of the surface instead, as 0.5,0.2,1. Repeat it for several."),
    ] = None,
    nearest: Annotated[
        bool,
        create_option("Give the distance to the nearest of the sources, and which that is.", "--nearest"),
    ] = False,
    matrix: Annotated[
        bool, create_option("Give the symmetric matrix between the source rows.", "--matrix")
    ] = False,
    target_row: Annotated[int | None, create_option("Give the shortest path to this row instead.")] = None,
    target: Annotated[str | None, create_option("Or to this point of the surface.")] = None,
    data: DataOptions,
    distance_options: DistanceOptions,
    output: OutputOptions,
) -> None:
    """Print the geodesic distance from a row to every row, or the shortest path between two.

    It is inf across disconnected parts. --out takes .csv or .npy.

    Example: halfwave distances scan.ply --source-row 0,17 --out distances.csv
    """
    from halfwave.cli.sources import open_distance_source, parse_location, parse_rows

    check_output(output, ".csv", ".npy")
    end = parse_location("--target", target_row, target)
    if nearest + matrix + (end is not None) > 1:
        raise hw.SettingError("--nearest, --matrix and a target each ask for another result: give one.")
    if matrix and source_row is None:
        raise hw.SettingError("--matrix is between rows: choose them, as --source-row 0-99 or all.")
    command_input = open_distance_source(file, data, distance_options)
    rows = [] if source_row is None else parse_rows("--source-row", source_row, command_input)
    points = [parse_location("--source", rows[0] if rows else None, point) for point in source or ()]
    starts: list[Location] = [location for location in (*rows, *points) if location is not None]
    if len({np.size(start) for start in starts}) > 1:
        raise hw.SettingError("The --source points differ in length: give all the coordinates of each.")
    if not starts:
        start, saved_end = command_input.distance_endpoints
        starts, end = [start], saved_end if end is None and not nearest else end
    if end is not None:
        if len(starts) > 1:
            raise hw.SettingError("A shortest path has one source: give only one with a target.")
        _write_shortest_path(command_input, starts[0], end, output)
    elif matrix:
        _write_matrix(command_input, rows, output)
    elif nearest:
        _write_nearest(command_input, starts, output)
    else:
        _write_fields(command_input, starts, output)


@dataclass(frozen=True)
class FieldReport:
    """The output data of distance fields, one array row for each. Whole fields would exhaust memory."""

    values: Floats
    reasons: NDArray[Any]
    timed: list[float]
    sentences: list[list[str]]
    method: str
    epsilon: float | None

    @classmethod
    def from_fields(
        cls, fields: "Iterable[hw.DistanceField]", rows: list[int] | slice = slice(None)
    ) -> "FieldReport":
        values, reasons, timed, sentences = [], [], [], []
        for field in fields:
            values.append(field.values[rows])
            reasons.append(field.reasons[rows])
            timed.append(field.timed)
            sentences.append(field.sentences())
        return cls(np.array(values), np.array(reasons), timed, sentences, field.method, field.epsilon)

    def to_dict(self) -> dict[str, Any]:
        per_row = {"distances": self.values, "reliable": self.reasons == "", "reasons": self.reasons}
        return per_row | {"method": self.method, "timed": self.timed, "epsilon": self.epsilon}

    def to_columns(self) -> dict[str, Any]:
        """Return CSV columns. A row is reliable if it is for every source; else it has the first reason."""
        count = self.values.shape[1]
        reasons = self.reasons[(self.reasons != "").argmax(axis=0), np.arange(count)]
        constant_columns = {
            "method": self.method,
            "timed": np.mean(self.timed),
            "epsilon": self.epsilon or "",
        }
        return {"reliable": reasons == "", "reason": reasons} | {
            name: np.full(count, value) for name, value in constant_columns.items()
        }


def _write_fields(command_input: "CommandInput", starts: list["Location"], output: OutputOptions) -> None:
    from halfwave.scene import format_location

    limits.WAVE_VALUES.check(len(starts) * len(command_input.cloud), "give fewer sources, or add --nearest")
    report = FieldReport.from_fields(command_input.solver.distance_fields(np.array(starts)))
    worst_index = int((report.reasons != "").sum(axis=1).argmax())
    messages = command_input.get_distance_notes(report.epsilon is not None)
    if len(starts) > 1 and len(report.sentences[worst_index]) > 1:
        messages.append(
            f"Of the {len(starts):,} sources, {format_location(starts[worst_index])} "
            "has the most unreliable rows."
        )
    names = [f"distance from {_format_source_name(start)}" for start in starts]
    serializers: Serializers = {
        ".csv": lambda: format_indexed_csv(
            [*zip(names, report.values, strict=True), *report.to_columns().items()]
        ),
        ".npy": lambda: encode_npy(report.values),
    }
    result = _describe_sources(command_input, starts) | report.to_dict()
    write_results(output, messages + report.sentences[worst_index], result, serializers)


def _write_nearest(command_input: "CommandInput", starts: list["Location"], output: OutputOptions) -> None:
    field = command_input.solver.distance_field(np.array(starts))
    report = FieldReport.from_fields([field])
    names = np.array([*map(_format_source_name, starts), ""])  # index −1, for an unreachable row, selects ""
    serializers: Serializers = {
        ".csv": lambda: format_indexed_csv(
            [("distance", field.values), ("nearest", names[field.nearest]), *report.to_columns().items()]
        ),
        ".npy": lambda: encode_npy(report.values),
    }
    result = _describe_sources(command_input, starts) | report.to_dict() | {"nearest": field.nearest}
    messages = command_input.get_distance_notes(field.epsilon is not None) + field.sentences()
    write_results(output, messages, result, serializers)


def _write_matrix(command_input: "CommandInput", rows: list[int], output: OutputOptions) -> None:
    """Write the values of `distance_matrix`, computed from the fields to get each pair's reliability."""
    from halfwave.distances.solver import symmetrise_distances

    limits.WAVE_VALUES.check(len(rows) ** 2, "choose fewer rows")
    report = FieldReport.from_fields(command_input.solver.distance_fields(rows), rows)
    values = symmetrise_distances(report.values)
    reasons = np.where(report.reasons != "", report.reasons, report.reasons.T)
    np.fill_diagonal(reasons, "")
    messages = [*command_input.get_distance_notes(report.epsilon is not None), report.sentences[0][0]]
    pairs = reasons[np.triu_indices(len(rows), 1)]
    messages += [
        f"Not to be trusted in {count:,} of {len(pairs):,} pairs: {reason}."
        for reason, count in Counter(pairs).items()
        if reason
    ]
    serializers: Serializers = {
        ".csv": lambda: hw.export.format_table_csv(["row", *map(str, rows)], [rows, *values]),
        ".npy": lambda: encode_npy(values),
    }
    result = (
        _describe_sources(command_input, [*rows]) | replace(report, values=values, reasons=reasons).to_dict()
    )
    write_results(output, messages, result, serializers)


def _describe_sources(command_input: "CommandInput", starts: list["Location"]) -> dict[str, Any]:
    rows = [start for start in starts if isinstance(start, int)]
    return {"source_rows": rows, "sources": [*map(command_input.solver.geometry.place, starts)]}


def _format_source_name(start: "Location") -> str:
    """Return the name of `start` without commas, for use in a CSV."""
    from halfwave.scene import format_location

    return str(start) if isinstance(start, int) else format_location(start).replace(",", "")


def _write_shortest_path(
    command_input: "CommandInput", start: "Location", end: "Location", output: OutputOptions
) -> None:
    from halfwave.scene import format_location

    messages, solver = command_input.get_distance_notes(uses_pulse=False), command_input.solver
    shortest = solver.shortest_path(start, end)
    path = shortest.path
    messages.append(
        f"The shortest path from {format_location(start)} to {format_location(end)} "
        f"has length {shortest.length:.6g}."
    )
    messages += filter(None, (shortest.note, path.reason))
    result = {"length": shortest.length, "direction": shortest.direction, "bend_time": shortest.bend_time}
    result |= {name: getattr(path, name) for name in PATH_JSON_FIELDS}
    serializers: Serializers = {
        ".csv": lambda: hw.export.path_csv(path, command_input.cloud),
        ".npy": lambda: encode_npy(path.points),
    }
    write_results(output, messages, result, serializers)
