"""Readers for delimited text tables."""

import io
import locale
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from halfwave import limits
from halfwave.errors import DataError
from halfwave.files.cells import MISSING_VALUE_TOKENS, parse_column, parse_number
from halfwave.files.grids import parse_esri_grid
from halfwave.files.layout import COMMENT_PATTERN, Layout, find_layout
from halfwave.files.table import Column, Table, format_list, is_numeric, quote_text

SUMMARY_ROW_PATTERN = re.compile(r'(?i)\n[",;\t ]*(grand total|totals?|summe?|mean|average|median)\b')
COUNT_LINE_PATTERN = re.compile(r"\n[ \t]*(\d+)[ \t]*(?=\n)")
MAX_LEADING_LINE_COUNT = 100_000  # comment or blank lines, after which the search for numbers stops
MAX_LOADTXT_LENGTH = 10_000_000  # characters; on longer text, pandas's speed outweighs its import time
MAX_SAMPLE_LINE_COUNT = 120  # numeric lines for layout detection, enough to outnumber titles and headers
MAX_SAMPLE_LENGTH = 40_000  # characters; a wide table needs fewer lines for layout detection
MIN_SAMPLE_LINE_COUNT = 5  # must be exceeded before MAX_SAMPLE_LENGTH applies
MAX_FOOTER_ROW_COUNT = 3  # a sum, a mean and a median; more such rows are treated as labelled data
FOOTER_SEARCH_LENGTH = 4_000  # characters at the end of the text


def decode_text_file(path: Path) -> str:
    """Return the text of `path` with LF line endings. Excel uses the system code page, often Windows-1252."""
    from bs4.dammit import UnicodeDammit

    # Mostly numeric text has too few letters for statistical detection. Latin-1 decodes any bytes.
    encodings = ["utf-8", locale.getencoding(), "windows-1252", "latin-1"]
    text = UnicodeDammit(path.read_bytes(), user_encodings=encodings).unicode_markup or ""
    if "\r" in text or "\0" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    return text


def read_text(path: Path) -> Table:
    text = decode_text_file(path)
    return parse_esri_grid(text) or parse_table(text)


def read_scan(path: Path) -> Table:
    """Read an XYZ or PTS file: three coordinates, then attributes. A point count may precede each scan."""
    text, declared_count = decode_text_file(path), 0
    if re.match(r"\s*\d+[ \t]*\n", text):
        declared_count = sum(map(int, COUNT_LINE_PATTERN.findall("\n" + text)))
        text = COUNT_LINE_PATTERN.sub("\n", "\n" + text)[1:]
    table = parse_esri_grid(text) or parse_table(text)
    if declared_count > (row_count := len(next(iter(table.columns.values())))):
        raise DataError(
            f"The file is cut short, with {row_count} of its {declared_count} points: copy it again."
        )
    return replace(table, is_spatial=True)


def parse_table(text: str) -> Table:
    lines = _read_leading_lines(text)
    layout = find_layout(lines)
    body = text[sum(len(line) + 1 for line in lines[: layout.first_line_index]) :]
    if 0 in layout.numeric_indices and any(marker in body for marker in "#/%`"):
        body = re.sub(rf"(?m)^{COMMENT_PATTERN}.*", "", body)
    notes = []
    body, footer = _split_footer(body)
    if footer:
        notes.append(f"Skipped below the data: {quote_text(footer)}.")
    elif layout.is_rectangular and not text.endswith("\n"):
        _check_last_line(body, layout)
    limits.check_table_size(body.count("\n") - 1, layout.column_count)

    numeric_columns = _parse_with_numpy(body, layout)
    columns, invalid_cells = (numeric_columns, {}) if numeric_columns else _parse_with_pandas(body, layout)
    names = layout.names
    # Trailing delimiters leave columns with neither name nor values.
    while len(columns) > 1 and _is_empty_column(columns[-1]) and not (names and names[len(columns) - 1]):
        columns.pop()
    if layout.title_lines:
        skipped = format_list(map(quote_text, layout.title_lines), 3)
        notes.append(f"Skipped above the data: {skipped}.")
    if layout.decimal_separator == ",":
        notes.append("Commas in the numbers are read as decimal marks.")
    table = Table.from_columns(columns, names and names[: len(columns)], notes=tuple(notes))
    return table.mark_invalid_cells(invalid_cells)


def _read_leading_lines(text: str) -> list[str]:
    """Return the leading lines of `text`, up to enough numeric lines for layout detection."""
    lines: list[str] = []
    start = sample_line_count = sample_length = 0
    while start < len(text) and len(lines) < MAX_LEADING_LINE_COUNT:
        end = text.find("\n", start)
        lines.append(line := text[start : end if end >= 0 else None])
        start += len(line) + 1
        limits.COLUMNS.check(max(map(line.count, ",;\t")), "give one row for each point")
        if re.search(r"\d", line) and not re.match(f"{COMMENT_PATTERN} ", line):
            sample_line_count, sample_length = sample_line_count + 1, sample_length + len(line)
        if sample_line_count >= MAX_SAMPLE_LINE_COUNT or (
            sample_length > MAX_SAMPLE_LENGTH and sample_line_count > MIN_SAMPLE_LINE_COUNT
        ):
            break
    return lines


def _split_footer(body: str) -> tuple[str, str]:
    """Return `body` without its trailing rows of totals or averages, and the first such row (or "")."""
    tail = body[-FOOTER_SEARCH_LENGTH:]
    if match := SUMMARY_ROW_PATTERN.search(tail):
        rows = [line for line in tail[match.start() :].splitlines() if re.search(r"\d", line)]
        if 0 < len(rows) <= MAX_FOOTER_ROW_COUNT and all(
            SUMMARY_ROW_PATTERN.match("\n" + row) for row in rows
        ):
            return body[: match.start() - len(tail)], rows[0]
    return body, ""


def _check_last_line(body: str, layout: Layout) -> None:
    last_line = body.rpartition("\n")[2]
    cells = last_line.split(None if layout.delimiter == " " else layout.delimiter)
    if re.search(r"\d", last_line) and len(cells) < layout.column_count:
        raise DataError(
            f"The file is cut short in its last line, {quote_text(last_line)}: copy it again or drop it."
        )


def _parse_with_numpy(body: str, layout: Layout) -> list[Column] | None:
    """Return the columns of a small, purely numeric `body`, or None. This avoids importing pandas."""
    if (
        len(body) < MAX_LOADTXT_LENGTH
        and layout.decimal_separator == "."
        and len(layout.numeric_indices) == layout.column_count
    ):
        with suppress(ValueError):
            delimiter = None if layout.delimiter == " " else layout.delimiter
            return list(np.loadtxt(io.BytesIO(body.encode()), delimiter=delimiter, comments=None, ndmin=2).T)
    return None


def _parse_with_pandas(body: str, layout: Layout) -> tuple[list[Column], dict[int, tuple[int, str]]]:
    import pandas as pd

    # From 3.1 on, pandas rounds every float correctly by default, and warns about `float_precision`.
    is_old_pandas = tuple(map(int, pd.__version__.split(".")[:2])) < (3, 1)
    precision_options: dict[str, Any] = {"float_precision": "round_trip"} if is_old_pandas else {}
    try:
        frame = pd.read_csv(
            io.BytesIO(body.encode()),
            sep=r"\s+" if layout.delimiter == " " else layout.delimiter,
            header=None,
            decimal=layout.decimal_separator,
            skipinitialspace=True,
            na_values=list(MISSING_VALUE_TOKENS),
            keep_default_na=False,
            low_memory=False,
            **precision_options,
        )
    except pd.errors.ParserError as error:
        raise _translate_parser_error(str(error), layout) from error

    row_count = len(frame)
    while row_count > 1 and not any(_is_numeric_cell(cell, layout) for cell in frame.iloc[row_count - 1]):
        row_count -= 1  # Footnotes and rows of bare delimiters
    columns, invalid_cells = [], {}
    for column_index, (_, series) in enumerate(frame.iloc[:row_count].items()):
        column = series.to_numpy()
        if not is_numeric(column):
            column, invalid_cell = parse_column(series, layout.decimal_separator)
            if invalid_cell:
                invalid_cells[column_index] = invalid_cell
        columns.append(column)
    return columns, invalid_cells


def _translate_parser_error(message: str, layout: Layout) -> Exception:
    """Return a specific exception for `message`, since pandas raises ParserError for every failure."""
    if "out of memory" in message:
        return MemoryError()
    if line_match := re.search(r"fields in line (\d+)", message):
        line_number = int(line_match[1]) + layout.first_line_index
        return DataError(
            f"Line {line_number} has too many cells: give every row the same {layout.column_count} columns."
        )
    if "EOF inside string" in message:
        return DataError("A quote is not closed: close it, or remove it.")
    return ValueError(message)


def _is_numeric_cell(cell: object, layout: Layout) -> bool:
    value = parse_number(cell, layout.decimal_separator) if isinstance(cell, str) else cell
    return value is not None and value == value


def _is_empty_column(column: Column) -> bool:
    return is_numeric(column) and bool(np.isnan(column).all())
