"""Reader for Excel workbooks. Each sheet is converted to CSV and parsed as text."""

import csv
import io
import re
import warnings
import zipfile
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from halfwave import limits
from halfwave.errors import DataError
from halfwave.files.arrays import check_unpacked_size
from halfwave.files.cells import is_number
from halfwave.files.members import Member, Members
from halfwave.files.table import Table, is_numeric
from halfwave.files.text import parse_table
from halfwave.progress import checkpoint

UNCACHED_FORMULA_SENTINEL = 1.5e308
"""Marks a formula with no cached value. It parses as a number, but exceeds Excel's maximum."""
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # the first bytes of an .xls file or an encrypted workbook
CHECKPOINT_ROW_INTERVAL = 1000  # openpyxl reads this many rows in tens of milliseconds.


def read_workbook(path: Path) -> Members:
    content = path.read_bytes()
    if content.startswith(OLE_SIGNATURE):
        raise DataError("The workbook has a password or is an old .xls: save it as .xlsx, with no password.")
    check_unpacked_size(path)
    workbook = _open_workbook(content, read_formulas=False)
    get_formula_workbook = cache(partial(_open_workbook, content, read_formulas=True))
    with zipfile.ZipFile(path) as archive:
        # Programs that cannot calculate save a formula's value as 0, and ask Excel to calculate on opening.
        workbook_xmls = (archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml"))
        is_uncalculated = any(re.search(rb'fullCalcOnLoad="(1|true)"', xml) for xml in workbook_xmls)

    def build_member(sheet: Any) -> Member:
        @cache
        def read_rows() -> list[list[str]]:
            cells, candidate_cells = _read_cells(sheet, is_uncalculated)
            if candidate_cells:
                _mark_uncached_formulas(cells, candidate_cells, get_formula_workbook()[sheet.title])
            return cells

        return Member(
            lambda: _parse_rows(read_rows()),
            cache(lambda: sum(sum(map(is_number, row)) > 1 for row in read_rows())),
            is_hidden=sheet.sheet_state != "visible",
        )

    return Members("sheet", {sheet.title: build_member(sheet) for sheet in workbook.worksheets})


def _open_workbook(content: bytes, read_formulas: bool) -> Any:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles and print areas
        workbook = load_workbook(
            io.BytesIO(content), read_only=True, data_only=not read_formulas, keep_links=False
        )
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # Some programs write incorrect dimensions.
    return workbook


def _read_cells(sheet: Any, is_uncalculated: bool) -> tuple[list[list[str]], set[tuple[int, int]]]:
    """Return the text of each cell, and the (row, column) indices of possible uncached formulas."""
    from openpyxl.cell.read_only import EMPTY_CELL

    rows, candidate_cells = [], set()
    for row_index, row in enumerate(sheet.iter_rows()):
        if not row_index % CHECKPOINT_ROW_INTERVAL:
            checkpoint("Reading")
            limits.check_table_size(row_index, len(row))
        rows.append(["" if cell.value is None else " ".join(str(cell.value).split()) for cell in row])
        for column_index, cell in enumerate(row):
            may_be_uncached = cell.value is None or (is_uncalculated and cell.value == 0)
            if may_be_uncached and cell is not EMPTY_CELL and cell.data_type == "n":
                candidate_cells.add((row_index, column_index))
    return rows, candidate_cells


def _mark_uncached_formulas(
    rows: list[list[str]], candidate_cells: set[tuple[int, int]], formula_sheet: Any
) -> None:
    for row_index, row in enumerate(formula_sheet.iter_rows()):
        for column_index, cell in enumerate(row):
            if cell.data_type == "f" and (row_index, column_index) in candidate_cells:
                rows[row_index][column_index] = str(UNCACHED_FORMULA_SENTINEL)


def _parse_rows(rows: list[list[str]]) -> Table:
    used_indices = sorted({column_index for row in rows for column_index, cell in enumerate(row) if cell})
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [row[column_index] if column_index < len(row) else "" for column_index in used_indices]
        for row in rows
        if any(row)
    )
    table = parse_table(text.getvalue())
    columns, column_errors = dict(table.columns), dict(table.column_errors)
    for name, column in table.columns.items():
        if is_numeric(column) and (is_uncached := np.isclose(column, UNCACHED_FORMULA_SENTINEL)).any():
            columns[name] = np.where(is_uncached, np.nan, column)
            column_errors[name] = (
                f"Column {name} holds formulas with no saved values: save the workbook again from Excel."
            )
    return replace(table, columns=columns, column_errors=column_errors)
