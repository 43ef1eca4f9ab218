"""Validation of scalar arguments, settings and scenes by pydantic, with errors that name the fix."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias, TypeVar

from annotated_types import Interval

from halfwave.errors import SettingError

if TYPE_CHECKING:
    from pydantic import TypeAdapter, ValidationError
    from pydantic_core import ErrorDetails

Value = TypeVar("Value")
Positive: TypeAlias = Annotated[float, Interval(gt=0, lt=math.inf)]
NonNegative: TypeAlias = Annotated[float, Interval(ge=0, lt=math.inf)]

CONTROL_LABELS = {"degrees": "fan angle", "lam": "density λ", "epsilon": "kernel ε", "h": "wavelength h"}
FIXES = {
    "greater_than": "give more than {gt:,g}",
    "greater_than_equal": "give {ge:,g} or more",
    "less_than": "give less than {lt:,.0f}",
    "less_than_equal": "give {le:,.0f} or less",
    "int_from_float": "give a whole number",
    "int_parsing_size": "give a smaller whole number",
    "finite_number": "give a finite number",
    "dataclass_type": "give a {class_name}",
    "literal_error": "choose {expected}",
}
"""By pydantic's error type."""


def validate(name: str, value: Value, annotation: Any) -> Value:
    """Return `value` converted to `annotation`, or raise a `SettingError` that names the parameter."""
    from pydantic import ValidationError  # here, so that `halfwave --help` starts quickly

    try:
        validated: Value = _get_adapter(annotation).validate_python(value)
    except ValidationError as error:
        details = error.errors()[0]
        raise SettingError(f"{name}={_format_input(details)} is invalid: {_format_fix(details)}.") from None
    return validated


def validate_integer(name: str, value: Any, minimum: int, maximum: int | None = None) -> int:
    return int(validate(name, value, Annotated[int, Interval(ge=minimum, le=maximum)]))


def validate_choice(name: str, value: Value, choices: Iterable[str]) -> Value:
    return validate(name, value, Literal[tuple(choices)])


def convert_scene_error(error: ValidationError) -> SettingError:
    """Return the first error of a scene as a sentence that names the page's control."""
    details = error.errors()[0]
    if isinstance(cause := details.get("ctx", {}).get("error"), SettingError):
        return cause
    key = next(part for part in reversed(details["loc"]) if isinstance(part, str))
    label = CONTROL_LABELS.get(key, key.replace("_", " "))
    if details["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return SettingError(f"There is no setting called {key!r}: check its spelling.")
    if details["input"] is None or details["input"] in ([], ()):
        return SettingError(f"The {label} is empty: give it a value.")
    return SettingError(f"The {label} cannot be {_format_input(details)}: {_format_fix(details)}.")


@lru_cache(256)
def _get_adapter(annotation: Any) -> TypeAdapter[Any]:
    from pydantic import TypeAdapter

    return TypeAdapter(annotation)


def _format_input(details: ErrorDetails) -> str:
    value = details["input"]
    if isinstance(value, float):
        return f"{value:g}"
    return f"{repr(value) if isinstance(value, str) else value!s:.40}"


def _format_fix(details: ErrorDetails) -> str:
    context = details.get("ctx", {})
    error_type = "finite_number" if context.get("lt") == math.inf else details["type"]
    return FIXES.get(error_type, "").format_map(context) or details["msg"].lower()
