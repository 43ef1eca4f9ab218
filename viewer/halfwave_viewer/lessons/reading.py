"""Lesson files: a scene and its steps in TOML between two lines of +++, then the text in Markdown."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from halfwave import shapes
from halfwave.errors import DataError
from halfwave.limits import Limit
from halfwave.scene import Scene, ShapeData
from halfwave_viewer.lessons import validation
from halfwave_viewer.theme import ASSET_DIRECTORY

BUILT_IN_DIRECTORY = Path(str(ASSET_DIRECTORY / "lessons"))
LESSON_SIZE_LIMIT = Limit("bytes of lesson", 1e5)
LESSON_PATTERN = re.compile(r"\s*\+\+\+ *\n(.*?)^\+\+\+ *$(.*)", re.DOTALL | re.MULTILINE)
SCENE_KEYS = {"link": None} | validation.get_field_types(Scene) | {"pinned": None}
STEP_KEYS = {"controls": None} | SCENE_KEYS


@dataclass(frozen=True)
class Step:
    scene: Scene
    controls: tuple[str, ...] = ()
    """The labels of the sidebar fields to display on the card."""


@dataclass(frozen=True)
class Lesson:
    name: str
    """The file name without its suffix."""
    title: str
    html: str
    """Sanitized HTML, safe for untrusted input."""
    steps: dict[str, Step]
    """The steps by button label. The first is the initial step."""


def list_lesson_files(directory: Path | None) -> list[Path]:
    """Return the lesson files of `directory` in natural sort order; None selects the built-in lessons."""
    paths = sorted(Path(directory or BUILT_IN_DIRECTORY).glob("[!.]*.md"), key=_get_natural_sort_key)
    if not paths:
        raise DataError(
            f"There is no lesson in {Path(directory or BUILT_IN_DIRECTORY).name}: put .md files there."
        )
    return paths


def read_lesson(path: Path) -> Lesson:
    """Parse the lesson at `path`. Raise a DataError that names the file if it is invalid."""
    try:
        if path.stat().st_size > LESSON_SIZE_LIMIT.maximum:
            raise ValueError(f"it is larger than {LESSON_SIZE_LIMIT.maximum:,.0f} bytes, so split it")
        return _parse_lesson(path.stem, path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        cause = str(error.strerror)
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text, so save it as that"
    except tomllib.TOMLDecodeError as error:
        cause = f"its header is not TOML. {error}"
    except ValueError as error:
        cause = str(error)
    raise DataError(f"The lesson {path.name} cannot be used: {_format_clause(cause)}.")


def _parse_lesson(name: str, content: str) -> Lesson:
    from halfwave_viewer.lessons.typesetting import render_markdown

    if not (match := LESSON_PATTERN.fullmatch(content)):
        raise ValueError("it must begin with a header between two lines of +++")

    def get_padded_group(group_index: int) -> str:
        """Return the group with leading newlines, so that line numbers in errors match the file."""
        return "\n" * content.count("\n", 0, match.start(group_index)) + match[group_index]

    header = validation.validate_table(
        tomllib.loads(get_padded_group(1)), dict.fromkeys(("title", "steps")) | STEP_KEYS
    )
    title, tables = header.pop("title", None), header.pop("steps", [{"label": "Show it again"}])
    if not isinstance(title, str):
        raise ValueError('its header needs a line like title = "Geodesics", above any [table]')
    if not (tables and isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise ValueError("each of its steps must begin with a line of [[steps]]")
    base_step, steps = _build_step(Step(Scene()), header), dict[str, Step]()
    for number, table in enumerate(tables, 1):
        try:
            changes = validation.validate_table(table, {"label": None} | STEP_KEYS)
            if not (label := str(changes.pop("label", ""))) or label in steps:
                raise ValueError("it needs a label of its own")
            steps[label] = _build_step(base_step, changes)
        except ValueError as error:
            raise ValueError(f"in step {number}, {_format_clause(error)}") from error
    return Lesson(name, title, render_markdown(get_padded_group(2)), steps)


def _build_step(base_step: Step, changes: dict[str, Any]) -> Step:
    controls = (
        validation.resolve_control_labels(changes.pop("controls"))
        if "controls" in changes
        else base_step.controls
    )
    return Step(_apply_changes(base_step.scene, changes), controls)


def _apply_changes(scene: Scene, changes: dict[str, Any]) -> Scene:
    """Return `scene` with `changes` applied. A `link` entry replaces `scene` before the other changes."""
    if link := changes.pop("link", None):
        scene = Scene.from_link(str(link).rpartition("scene=")[2])
    if isinstance(view := changes.get("view"), dict):
        if "tab" in view:
            view["tab"] = validation.resolve_tab_name(view["tab"])
        if isinstance(view.get("options"), dict):
            view["options"] = validation.validate_tab_options(view["options"])
    pinned = changes.pop("pinned", None)
    scene = scene.edit(**changes)
    if isinstance(scene.data, ShapeData):
        shapes.named(scene.data.shape)
    if pinned is None:
        return scene
    # The `pinned` table lists changes relative to the step's scene.
    if isinstance(pinned, dict):
        pinned_changes = validation.validate_table(pinned, SCENE_KEYS, "pinned")
        pinned = _apply_changes(scene.edit(pinned=None), pinned_changes)
    return scene.edit(pinned=pinned)


def _format_clause(cause: object) -> str:
    """Return `cause` with a lower-case initial and no final full stop."""
    text = str(cause).rstrip(".")
    return text[0].lower() + text[1:]


def _get_natural_sort_key(path: Path) -> list[str | int]:
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", path.name)]
