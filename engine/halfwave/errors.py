"""The exceptions for bad input. Each message is one sentence that names the cause and the fix."""

from collections.abc import Sequence


class HalfwaveError(Exception):
    """The base class of all halfwave exceptions."""


class DataError(HalfwaveError, ValueError):
    """The points, or the file that contains them, are invalid."""


class ColumnsError(DataError):
    """The coordinate columns are ambiguous. `candidates` lists the columns, sheets or arrays to select."""

    def __init__(self, message: str, candidates: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.candidates = tuple(candidates)


class SettingError(HalfwaveError, ValueError):
    """An argument is out of range or is incompatible with the data."""


class LimitError(HalfwaveError):
    """The job would exceed one of the limits in `halfwave.limits`."""
