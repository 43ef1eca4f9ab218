"""The Lessons menu, and the card that displays a lesson beside the 3-D view."""

import zlib
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import panel as pn

from halfwave.errors import HalfwaveError
from halfwave_viewer.lessons.reading import Lesson, Step, list_lesson_files, read_lesson
from halfwave_viewer.session.session import Session
from halfwave_viewer.theme import read_asset
from halfwave_viewer.widgets.elements import (
    CollapsibleSection,
    Text,
    Widget,
    apply_style,
    create_button,
    create_column,
    create_row,
)
from halfwave_viewer.widgets.fields import Field

LESSON_KEY, STEP_KEY, CHECKSUM_KEY = "lesson.name", "lesson.step", "lesson.edition"


class LessonDirectory:
    """The valid lessons of a directory and the error messages of the invalid ones, by name."""

    def __init__(self, directory: Path | None) -> None:
        self.lessons: dict[str, Lesson] = {}
        self.errors: dict[str, str] = {}
        try:
            paths = list_lesson_files(directory)
        except HalfwaveError as error:
            paths, self.errors[""] = [], str(error)
        for path in paths:
            try:
                self.lessons[path.stem] = read_lesson(path)
            except HalfwaveError as error:
                self.errors[path.stem] = str(error)


class LessonCard:
    """The lesson card. Each session reads the files lazily, so a page reload picks up edits."""

    def __init__(
        self, session: Session, directory: Path | None, create_control: Callable[[str], Field]
    ) -> None:
        """`create_control` returns a duplicate of the sidebar field with the given label."""
        self.session, self._directory, self._create_control = session, directory, cache(create_control)
        self.menu = CollapsibleSection(
            "Lessons",
            "Short guided lessons, each with a scene and something to try",
            self._build_menu_items,
            menu=True,
        )
        self.layout = _apply_card_style(apply_style(create_column(gap=0.5, visible=False), "lesson-card"))
        self._displayed_name: object = None
        self._step_buttons: dict[str, pn.widgets.Button] = {}
        self._controls = _apply_card_style(apply_style(create_row(gap=0.6), "wraps", "lesson-controls"))
        self._reopen_if_edited()
        session.add_observer(self._update_card)

    def open(self, lesson: Lesson, label: str | None = None) -> None:
        label = label or next(iter(lesson.steps))
        step, self.menu.toggle.value = lesson.steps[label], False
        options = {LESSON_KEY: lesson.name, STEP_KEY: label, CHECKSUM_KEY: self._compute_checksum(step)}
        self.session.load_scene(step.scene.edit(view={"options": options}))

    def close(self) -> None:
        self._displayed_name, self.layout.visible = None, False
        self.session.edit_scene(view={"options": dict.fromkeys((LESSON_KEY, STEP_KEY, CHECKSUM_KEY))})

    @cached_property
    def _contents(self) -> LessonDirectory:
        return LessonDirectory(self._directory)

    def _compute_checksum(self, step: Step) -> int | None:
        """Return the CRC-32 of the scene of `step`.

        Built-in lessons return None, so that a link to one keeps its scene across versions.
        """
        return zlib.crc32(step.scene.to_link().encode()) if self._directory else None

    def _reopen_if_edited(self) -> None:
        """Reopen the lesson if its step's checksum changed; otherwise keep the scene from the URL."""
        options = self.session.scene.view.options
        if not self._directory or options.get(CHECKSUM_KEY) is None:
            return
        if lesson := self._contents.lessons.get(str(options.get(LESSON_KEY))):
            if (label := str(options.get(STEP_KEY))) not in lesson.steps:
                self.open(lesson)
            elif self._compute_checksum(lesson.steps[label]) != options[CHECKSUM_KEY]:
                self.open(lesson, label)

    def _build_menu_items(self) -> Iterator[Any]:
        for number, lesson in enumerate(self._contents.lessons.values(), 1):
            yield create_button(
                f"{number}. {lesson.title}",
                f"Open the lesson: {lesson.title}",
                partial(self.open, lesson),
                "item",
            )
        yield from (Text(error, "heading") for error in self._contents.errors.values())

    def _update_card(self) -> None:
        """Display the lesson that the scene names. The card stays if a new cloud clears the name."""
        options = self.session.scene.view.options
        if name := options.get(LESSON_KEY):
            lesson = self._contents.lessons.get(str(name))
            if name != self._displayed_name:
                self._displayed_name, self._step_buttons = name, {}
                widgets = (
                    self._build_lesson_widgets(lesson) if lesson else self._build_error_widgets(str(name))
                )
                self.layout.param.update(objects=widgets, visible=True)
            if lesson and (step := lesson.steps.get(str(options.get(STEP_KEY)))):
                controls = [*map(self._create_control, step.controls)]
                self._controls.param.update(objects=controls, visible=bool(controls))
        for label, step_button in self._step_buttons.items():
            step_button.color = "primary" if label == options.get(STEP_KEY) else "default"

    def _build_lesson_widgets(self, lesson: Lesson) -> list[Any]:
        lessons = list(self._contents.lessons.values())
        lesson_index = lessons.index(lesson)
        self._step_buttons = {
            label: create_button(
                label, "Put this scene in the view", partial(self.open, lesson, label), "compact", "step"
            )
            for label in lesson.steps
        }
        navigation_buttons = [
            create_button(
                label, f"Open the lesson: {other.title}", partial(self.open, other), "quiet", "compact"
            )
            for label, index in (("Back", lesson_index - 1), ("Next", lesson_index + 1))
            if 0 <= index < len(lessons) and (other := lessons[index])
        ]
        steps_row = create_row(*self._step_buttons.values(), self._controls, gap=0.4)
        return [
            self._build_heading(f"{lesson_index + 1}. {lesson.title}", *navigation_buttons),
            _apply_card_style(apply_style(pn.pane.HTML(lesson.html, disable_math=True), "lesson-text")),
            _apply_card_style(apply_style(steps_row, "wraps", "lesson-steps")),
        ]

    def _build_error_widgets(self, name: str) -> list[Any]:
        error = self._contents.errors.get(
            name, f"This server has no lesson {name}.md: choose one under Lessons."
        )
        return [
            self._build_heading("This lesson cannot be shown"),
            _apply_card_style(Text(error, "lesson-fault")),
        ]

    def _build_heading(self, title: str, *navigation_buttons: pn.widgets.Button) -> pn.Row:
        close_button = create_button(
            "Close", "Put the lesson away and keep the scene", self.close, "quiet", "compact"
        )
        buttons = apply_style(
            create_row(*navigation_buttons, close_button, gap=0, sizing_mode=None), "compact"
        )
        heading_row = create_row(_apply_card_style(Text(title, "lesson-title")), buttons, gap=0)
        return _apply_card_style(apply_style(heading_row, "lesson-heading"))


def _apply_card_style(widget: Widget) -> Widget:
    widget.stylesheets = [*widget.stylesheets, read_asset("styles/lessons.css")]
    return widget
