"""Parse numeric cells, with locale-specific decimal and thousands separators."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from halfwave.errors import DataError
from halfwave.files.table import Column, convert_to_labels

if TYPE_CHECKING:
    import pandas as pd

MISSING_VALUE_TOKENS = (
    *("", "-", "--", "?", "NA", "na", "N/A", "n/a", "NaN", "nan", "-nan", "NAN", "NULL", "null", "None"),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"),
)
MAX_NUMBER_LENGTH = 63  # 3 times what a float64 needs; NUMBER_PATTERN backtracks slowly on longer text
NUMBER_PATTERN = re.compile(
    r"[+-]?(?:(?:\d+(?:[.,]\d{3})*(?:[.,]\d*)?|[.,]\d+)(?<!,)(?:e[+-]?\d+)?|inf|infinity)"
)
SPACE_GROUPED_PATTERN = re.compile(r"[+-]?[1-9]\d{0,2}(?:[ '’]\d{3})+(?:[.,]\d+)?")
DIGIT_GROUP_PATTERNS = {
    separator: re.compile(rf"[+-]?[1-9]\d{{0,2}}(?:[{separator}]\d{{3}})+(?:[^{separator}\d]\d*)?")
    for separator in ".,"
}


def parse_number(cell: str, decimal_separator: str = ".") -> float | None:
    """Return the value of `cell`: NaN for a missing value, and None for non-numeric text."""
    text = _normalize_cell(cell)
    if cell.strip() in MISSING_VALUE_TOKENS:
        return float("nan")
    thousands_separator = "," if decimal_separator == "." else "."
    if DIGIT_GROUP_PATTERNS[thousands_separator].fullmatch(text):
        text = text.replace(thousands_separator, "")
    elif thousands_separator in text:
        return None
    try:
        return float(text.replace(decimal_separator, "."))
    except ValueError:
        return None


def _normalize_cell(cell: str) -> str:
    """Return `cell` in lower case, with a standard sign and exponent, and no spaces between digit groups."""
    text = unicodedata.normalize("NFKC", cell).strip().lower().replace("−", "-").replace("–", "-")
    if negative_match := re.fullmatch(r"\(([\d.,]+)\)|([\d.,]+)-", text):
        return f"-{negative_match[1] or negative_match[2]}"
    if SPACE_GROUPED_PATTERN.fullmatch(text):
        return re.sub("[ '’]", "", text)
    return re.sub(r"(?<=\d)d(?=[+-]\d+$)", "e", text)  # Fortran's exponent


@lru_cache(maxsize=2**12)
def is_number(cell: str) -> bool:
    return len(cell) <= MAX_NUMBER_LENGTH and bool(
        NUMBER_PATTERN.fullmatch(cell) or NUMBER_PATTERN.fullmatch(_normalize_cell(cell))
    )


def is_text(cell: str) -> bool:
    return cell not in MISSING_VALUE_TOKENS and not is_number(cell)


def detect_decimal_separator(cells: list[str], delimiter: str) -> str:
    """Return the decimal separator of `cells`, "." or ",". Raise DataError if it is ambiguous."""
    numbers = [_normalize_cell(cell) for cell in cells if is_number(cell)]
    with_comma = [text for text in numbers if "," in text]
    if not with_comma:
        return "."
    if not all(DIGIT_GROUP_PATTERNS[","].fullmatch(text) for text in with_comma):
        return ","
    if any("." in text or text.count(",") > 1 for text in numbers):
        return "."
    if delimiter == ";":
        return ","
    raise DataError(
        f"The comma in {with_comma[0]} could mark decimals or thousands: save with a decimal point."
    )


def parse_column(
    series: pd.Series[Any], decimal_separator: str = "."
) -> tuple[Column, tuple[int, str] | None]:
    """Parse `series` as floats if most of its cells are numeric, and otherwise as strings.

    Also return the row index and text of the first non-numeric cell of a float column, or None.
    """
    codes, unique_cells = series.factorize()
    cells = [*map(str, unique_cells), ""]  # A missing value has the code −1.
    parsed_values = [parse_number(cell, decimal_separator) for cell in cells]
    values = np.array(parsed_values, dtype=float)[codes]
    invalid_rows = np.flatnonzero(np.array([value is None for value in parsed_values])[codes])
    if len(invalid_rows) >= max(1, np.isfinite(values).sum()):
        return convert_to_labels(cells)[codes], None
    return values, (int(invalid_rows[0]), cells[codes[invalid_rows[0]]]) if len(invalid_rows) else None
