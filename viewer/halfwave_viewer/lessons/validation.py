"""Validation of the keys and names in a lesson header."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from typing import Any, get_args, get_type_hints

from pydantic import BaseModel

from halfwave_viewer.controls.sidebar import list_control_labels
from halfwave_viewer.tabs import HIDDEN_OPTION_KEYS, OPTIONS, TABS


def resolve_choice(kind: str, name: object, choices: Iterable[str]) -> str:
    """Return the item of `choices` that equals `name`, ignoring case, or raise ValueError."""
    choices_by_lowercase = {choice.lower(): choice for choice in choices}
    if match := choices_by_lowercase.get(str(name).lower()):
        return match
    close_matches = get_close_matches(str(name).lower(), choices_by_lowercase, 1)
    suggestion = f" (did you mean {choices_by_lowercase[close_matches[0]]!r}?)" if close_matches else ""
    raise ValueError(
        f"there is no {kind} {name!r:.60}{suggestion}: choose from {', '.join(choices_by_lowercase.values())}"
    )


def validate_table(
    table: Mapping[str, Any], key_types: Mapping[str, Any], parent_key: str = ""
) -> dict[str, Any]:
    """Return `table` with its keys validated recursively. `key_types` maps each key to its value's type."""
    validated = {}
    for raw_key, value in table.items():
        key = resolve_choice(f"{parent_key} key".strip(), raw_key, key_types)
        nested_types = get_field_types(key_types[key]) if isinstance(value, dict) else None
        validated[key] = validate_table(value, nested_types, key) if nested_types else value
    return validated


def get_field_types(annotation: Any) -> dict[str, Any]:
    """Return the field types, by name, of a pydantic model, a dataclass or a union of them."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {name: field.annotation for name, field in annotation.model_fields.items()}
    if is_dataclass(annotation):
        return {field.name: get_type_hints(annotation)[field.name] for field in fields(annotation)}
    return {
        name: field_type
        for member in get_args(annotation)
        for name, field_type in get_field_types(member).items()
    }


def resolve_tab_name(title: object) -> str:
    return resolve_choice("tab", title, (tab.name for tab in TABS))


def resolve_control_labels(labels: object) -> tuple[str, ...]:
    label_list = labels if isinstance(labels, list) else [labels]
    return tuple(
        dict.fromkeys(resolve_choice("control", label, list_control_labels()) for label in label_list)
    )


def validate_tab_options(table: Mapping[str, Any]) -> dict[str, Any]:
    """Return the validated options of `table`, where a choice is specified by value or by label.

    The page would silently replace an invalid choice with the default.
    """
    validated = {}
    for raw_key, value in _flatten_table(table):
        key = resolve_choice("option", raw_key, (*OPTIONS, *HIDDEN_OPTION_KEYS))
        choices = OPTIONS[key].choices if key in OPTIONS else {}
        is_valid = not choices or value in choices.values()
        validated[key] = value if is_valid else choices[resolve_choice(key, value, choices)]
    return validated


def _flatten_table(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield (dotted key, value) pairs, since TOML parses an unquoted spread.span as a nested table."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{name}", nested_value) for name, nested_value in value.items())
        else:
            yield key, value
