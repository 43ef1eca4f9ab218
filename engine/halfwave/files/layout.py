"""Detect the layout of a text table: its delimiter, decimal separator, header and first data row."""

import csv
import re
from collections import Counter
from dataclasses import dataclass

from halfwave.errors import DataError
from halfwave.files.cells import MISSING_VALUE_TOKENS, detect_decimal_separator, is_number, is_text

DELIMITERS = ("\t", ";", ",", "|", " ")
COMMENT_PATTERN = r"[ \t]*(?:#(?![A-Z/0]+[!?]|N/A)|//|%|```)"
UNIFORM_WIDTH_WEIGHT = 1.4
"""Favours a delimiter that gives rows of equal length over a space, which occurs in labels ("class 2")."""
SINGLE_COLUMN_WEIGHT = 0.5
"""Penalizes a delimiter that splits nothing: "1,234" is more likely two numbers than one."""


@dataclass(frozen=True)
class Layout:
    delimiter: str
    """A space denotes any run of whitespace."""
    decimal_separator: str
    column_count: int
    numeric_indices: tuple[int, ...]
    """Indices of the columns that are mostly numeric."""
    names: list[str] | None
    first_line_index: int
    title_lines: list[str]
    """The lines above the data other than the header."""
    is_rectangular: bool


def find_layout(lines: list[str]) -> Layout:
    """Detect the layout of a table from its leading `lines`."""
    delimiter = max(DELIMITERS, key=lambda delimiter: _score_delimiter(lines, delimiter))
    rows = [_split_cells(line, delimiter) for line in lines]
    data_rows = _find_data_rows(lines, rows)
    if not data_rows:
        raise DataError("There are no rows of numbers: give a table with one row for each point.")
    column_count = len(data_rows[0])
    numeric_indices = tuple(
        column_index
        for column_index, cells in enumerate(zip(*data_rows, strict=True))
        if sum(map(is_number, cells)) > sum(map(is_text, cells))
    )
    first_index = _find_first_data_row(lines, rows, column_count, numeric_indices)
    header_index = _find_header_index(lines[:first_index], delimiter, column_count, numeric_indices)
    if header_index is None and _is_default_pandas_header(rows[first_index], data_rows):
        header_index, first_index = first_index, first_index + 1
    if header_index is None and any(line.strip() for line in lines[:first_index]):
        first_index = next(index for index in range(first_index, len(rows)) if any(rows[index]))
    names = (
        None if header_index is None else _parse_column_names(lines[header_index], delimiter, column_count)
    )
    titles = [
        line for index, line in enumerate(lines[:first_index]) if index != header_index and any(rows[index])
    ]
    decimal_separator = detect_decimal_separator(
        [row[column_index] for row in data_rows for column_index in numeric_indices], delimiter
    )
    is_rectangular = all(len(row) in (0, column_count) for row in rows[first_index:-1])
    return Layout(
        delimiter,
        decimal_separator,
        column_count,
        numeric_indices,
        names,
        first_index,
        titles,
        is_rectangular,
    )


def _split_cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " " or not line.strip():
        line = " ".join(line.split())
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)] if line else []
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def _find_data_rows(lines: list[str], rows: list[list[str]]) -> list[list[str]]:
    """Return the `rows` that contain numbers and have the row length that accounts for the most numbers."""
    counts_by_length: Counter[int] = Counter()
    candidates = []
    for line, row in zip(lines, rows, strict=True):
        is_comment = re.match(COMMENT_PATTERN, line) and " " in line
        if not is_comment and (number_count := sum(map(is_number, row))):
            counts_by_length[len(row)] += number_count
            candidates.append(row)
    return [row for row in candidates if len(row) == counts_by_length.most_common(1)[0][0]]


def _score_delimiter(lines: list[str], delimiter: str) -> float:
    """Return the weighted count of digits in numeric cells when `lines` are split at `delimiter`."""
    rows = [_split_cells(line, delimiter) for line in lines]
    data_rows = _find_data_rows(lines, rows)
    if not data_rows:
        return 0
    digit_count = sum(sum(map(str.isdigit, cell)) for row in data_rows for cell in row if is_number(cell))
    has_uniform_width = len({len(row) for row in rows[rows.index(data_rows[0]) : -1] if len(row) > 1}) <= 1
    if len(data_rows[0]) == 1:
        return digit_count * SINGLE_COLUMN_WEIGHT
    return digit_count * (UNIFORM_WIDTH_WEIGHT if delimiter != " " and has_uniform_width else 1)


def _find_first_data_row(
    lines: list[str], rows: list[list[str]], column_count: int, numeric_indices: tuple[int, ...]
) -> int:
    def count_cell_types(index: int) -> tuple[int, int]:
        if len(rows[index]) != column_count or (
            re.match(COMMENT_PATTERN, lines[index]) and 0 in numeric_indices
        ):
            return 0, bool(rows[index])
        cells = [rows[index][column_index] for column_index in numeric_indices]
        return sum(map(is_number, cells)), sum(map(is_text, cells))

    def is_data_row(index: int) -> bool:
        number_count, text_count = count_cell_types(index)
        is_units_row = "-" in rows[index] and not number_count
        return number_count > text_count or not (text_count or is_units_row)

    first_index = max(
        range(len(rows)), key=lambda index: 2 * count_cell_types(index)[0] > len(numeric_indices)
    )
    while first_index and is_data_row(first_index - 1):
        first_index -= 1
    return next(index for index in range(first_index, len(rows)) if rows[index])


def _parse_column_names(line: str, delimiter: str, column_count: int) -> list[str]:
    names = _split_cells(re.sub(rf"^{COMMENT_PATTERN}(?= *\w)", "", line), delimiter)
    # R and pandas print no name above the row names.
    return [""] * (len(names) == column_count - 1) + names


def _find_header_index(
    lines: list[str], delimiter: str, column_count: int, numeric_indices: tuple[int, ...]
) -> int | None:
    """Return the index of the header in `lines`, or None. Titles, comments and unit rows are rejected."""
    scores = {}
    for index, line in enumerate(lines):
        names = _parse_column_names(line, delimiter, column_count)
        if len(names) == column_count + 1 and not names[-1]:
            names.pop()
        if len(names) != column_count or not all(names[column_index] for column_index in numeric_indices[1:]):
            continue
        has_axis_names = {"x", "y"} <= {name.lower() for name in names}
        is_prose = delimiter == " " and (
            re.match(COMMENT_PATTERN, line) or any(map(is_number, names)) or not names[0]
        )
        if has_axis_names or (not is_prose and sum(map(is_text, names)) > sum(map(is_number, names))):
            scores[index] = (has_axis_names, len(set(names) - set(MISSING_VALUE_TOKENS)))
    return max(scores, key=scores.__getitem__, default=None)


def _is_default_pandas_header(row: list[str], data_rows: list[list[str]]) -> bool:
    """Return whether `row` is the header 0, 1, 2, … that pandas writes for unnamed columns."""
    cells = row[1:] if row[0] == "" else row
    is_sequential = len(cells) > 1 and cells[:2] == ["0", "1"]
    is_sequential &= all(
        cell == str(column_index) or is_text(cell) for column_index, cell in enumerate(cells)
    )
    return is_sequential and (row[0] == "" or any(re.search(r"[.,]", data_row[0]) for data_row in data_rows))
