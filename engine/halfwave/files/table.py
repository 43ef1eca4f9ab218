"""The named columns of a file, before the coordinates are selected."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from halfwave import limits
from halfwave.arrays import Ints
from halfwave.cloud import COMPLEX_POINTS_MESSAGE, NO_POINTS_MESSAGE
from halfwave.errors import DataError

Column: TypeAlias = NDArray[Any]

MAX_LABEL_LENGTH = 100  # characters; a NumPy string array pads every cell to the longest
MAX_QUOTE_LENGTH = 60  # characters of file content quoted in a message, so that it fits one line
MAX_LISTED_NAME_COUNT = 14  # names listed in a ColumnsError message: all the columns of a narrow table
SHEET_SEPARATOR = "!"
"""Separates a sheet name from a column name, as in Excel."""


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, Column]
    """Numeric or string arrays of equal length."""
    has_names: bool = True
    """False if the names are generated defaults."""
    is_spatial: bool = False
    """Whether the format stores 3-D points, so that there are at most three coordinates."""
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The column names of each matrix, in a file of named arrays."""
    main_group: str | None = None
    """The key in `groups` of the points, if known."""
    column_errors: Mapping[str, str] = field(default_factory=dict)
    """For each numeric column with invalid or lost values, the error message to raise if it is used."""
    faces: Ints | None = None
    notes: tuple[str, ...] = ()

    @classmethod
    def from_columns(
        cls, columns: Sequence[Column], names: Sequence[str] | None = None, **fields: Any
    ) -> Table:
        if not len(columns) or not len(columns[0]):
            raise DataError(NO_POINTS_MESSAGE)
        limits.check_table_size(len(columns[0]), len(columns))
        keys = generate_column_names(len(columns)) if names is None else _deduplicate_names(names)
        return cls(dict(zip(keys, map(_normalize_column, columns), strict=True)), names is not None, **fields)

    @classmethod
    def from_records(cls, records: Column, **fields: Any) -> Table:
        names = [name for name in records.dtype.names or () if records[name].ndim == 1]
        return cls.from_columns([records[name] for name in names], names, **fields)

    def mark_invalid_cells(self, invalid_cells: Mapping[int, tuple[int, str]]) -> Table:
        """Return a copy with an error for each of `invalid_cells`: column index → (row index, text)."""
        names = list(self.columns)
        column_errors = {
            names[index]: f"Row {row} has {quote_text(cell)} in column {names[index]}, "
            "which is not a number: correct or empty that cell."
            for index, (row, cell) in invalid_cells.items()
        }
        return replace(self, column_errors=column_errors)

    def prepend_note(self, note: str) -> Table:
        return replace(self, notes=(note, *self.notes))

    def add_sheet_prefix(self, sheet: str) -> Table:
        """Return a copy whose column names are prefixed with `sheet`."""
        prefix = sheet + SHEET_SEPARATOR
        return replace(
            self,
            columns={prefix + name: column for name, column in self.columns.items()},
            column_errors={prefix + name: message for name, message in self.column_errors.items()},
        )


def generate_column_names(count: int) -> tuple[str, ...]:
    return tuple("xyz"[:count]) if count <= 3 else tuple(f"x{index}" for index in range(count))


def is_numeric(column: Column) -> bool:
    return column.dtype.kind in "iuf"


def format_list(names: Iterable[str], max_count: int = 8) -> str:
    """Join `names` with commas, eliding the middle if there are more than `max_count`."""
    items = list(names)
    return ", ".join(items if len(items) <= max_count else [*items[: max_count - 2], "…", items[-1]])


def quote_text(text: str) -> str:
    return repr(text[:MAX_QUOTE_LENGTH])


def sanitize_name(name: str) -> str:
    return " ".join("".join(character if character.isprintable() else " " for character in name).split())


def _deduplicate_names(names: Sequence[str]) -> list[str]:
    unique_names: dict[str, None] = {}
    for index, raw_name in enumerate(names):
        name = sanitize_name(raw_name) or f"unnamed {index}"
        while name in unique_names:
            name = f"{name} ({index})"
        unique_names[name] = None
    return list(unique_names)


def _normalize_column(column: Column) -> Column:
    if column.dtype.kind == "c":
        raise DataError(COMPLEX_POINTS_MESSAGE)
    if column.dtype.kind == "b":
        return column.astype(np.int8)
    if is_numeric(column):
        return column.astype(column.dtype.newbyteorder("="), copy=False)
    if column.dtype.kind == "U" and column.itemsize <= 4 * MAX_LABEL_LENGTH:
        return column
    return convert_to_labels(column.tolist())


def convert_to_labels(values: Iterable[object]) -> Column:
    """Return `values` as a fixed-width string array, truncated so that one long cell cannot inflate it."""
    return np.array([str(value).strip()[:MAX_LABEL_LENGTH] for value in values])
