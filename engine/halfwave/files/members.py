"""Select the sheet or array that contains the points: from the user's selection, else the only candidate."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from halfwave.cloud import PointCloud
from halfwave.errors import ColumnsError, DataError
from halfwave.files.coordinates import (
    ColumnSelection,
    build_cloud,
    find_axis_names,
    has_columns,
    is_attribute,
    is_point_array_name,
    split_selection,
)
from halfwave.files.table import MAX_LISTED_NAME_COUNT, SHEET_SEPARATOR, Table, format_list

MIN_ROW_COUNT = 10
"""If a longer member exists, one with fewer rows is assumed to be a spacing, a transform or a summary."""


@dataclass(frozen=True)
class Member:
    """A sheet or an array. It is read lazily, so the errors and size of unselected members have no effect."""

    read_table: Callable[[], Table]
    count_rows: Callable[[], int]
    has_column: Callable[[str], bool] = lambda key: False
    """Return whether a key is known to name one of its columns, without reading it."""
    is_hidden: bool = False


@dataclass(frozen=True)
class Members:
    kind: Literal["sheet", "array"]
    by_name: Mapping[str, Member]


Contents: TypeAlias = Table | Members


def select_cloud(contents: Contents, name: str, selection: ColumnSelection) -> PointCloud:
    """Build a PointCloud from the table, or from the selected sheet or array, in `contents`."""
    if isinstance(contents, Table):
        return build_cloud(contents, name, selection)
    kind, members = contents.kind, contents.by_name
    if not members:
        raise DataError(f"The file has no {kind} of numbers: save a table with one row for each point.")
    selected_name, selection = _parse_member_selection(contents, selection)
    candidates = [] if selected_name else _list_candidate_members(contents)
    # The coordinate names must identify this sheet, since scenes and scripts store only those names.
    needs_sheet_prefix = kind == "sheet" and len(candidates) != 1
    selected_name = selected_name or _select_unique_member(contents, candidates, selection)
    table = members[selected_name].read_table()
    if len(members) > 1:
        other_names = format_list(
            other + " (hidden)" * members[other].is_hidden for other in members if other != selected_name
        )
        table = table.prepend_note(f"Read the {kind} {selected_name}; the file also has {other_names}.")
    return build_cloud(
        table.add_sheet_prefix(selected_name) if needs_sheet_prefix else table, name, selection
    )


def _parse_member_selection(
    contents: Members, selection: ColumnSelection
) -> tuple[str | None, ColumnSelection]:
    """Split `selection` into the name of the member that it starts with (or None) and a column selection."""
    members = contents.by_name
    if selection is None or not (keys := split_selection(selection, members)):
        return None, selection
    if contents.kind == "array":
        matching_names = (
            name for name, member in members.items() if keys[0] == name or member.has_column(keys[0])
        )
        return next(matching_names, None), selection
    for name in members:  # Excel, too, ignores the case of a sheet's name.
        if [key.casefold() for key in keys] == [name.casefold()]:
            return name, None
        prefix = re.compile(rf"(?i)(?:^|(?<=,)) *{re.escape(name + SHEET_SEPARATOR)}")
        items = [selection] if isinstance(selection, str) else [*map(str, selection)]
        if prefix.match(items[0]):
            return name, [prefix.sub("", item) for item in items]
    return None, selection


def _list_candidate_members(contents: Members) -> list[str]:
    """Return the names of the members that may contain the points. A filter that rejects all is skipped."""
    members = contents.by_name
    predicates: list[Callable[[str], object]]
    if contents.kind == "sheet":
        predicates = [
            lambda name: not members[name].is_hidden,
            lambda name: members[name].count_rows() >= MIN_ROW_COUNT,
            lambda name: members[name].count_rows(),
        ]
    else:
        predicates = [
            is_point_array_name,
            lambda name: not is_attribute(name),
            lambda name: members[name].count_rows() >= MIN_ROW_COUNT,
            lambda name: len(find_axis_names(name.split(","))) == 3,
        ]
    names = list(members)
    for predicate in predicates:
        names = [*filter(predicate, names)] or names
    return names


def _select_unique_member(contents: Members, candidates: Sequence[str], selection: ColumnSelection) -> str:
    matching_names = candidates
    if selection is not None and len(candidates) > 1:
        matching_names = [
            name for name in candidates if has_columns(contents.by_name[name].read_table(), selection)
        ]
    if len(matching_names) == 1:
        return matching_names[0]
    kind, listed_names = contents.kind, matching_names or candidates
    cause = (
        f"Several {kind}s could hold the points"
        if matching_names
        else f"No {kind} has that name or those columns"
    )
    raise ColumnsError(
        f"{cause}: choose one of {format_list(listed_names, MAX_LISTED_NAME_COUNT)}.", listed_names
    )
