"""Input controls. The browser counterpart is web/src/field.ts.

Panel's widgets store their value on both sides, so a result can overwrite a value that is being typed or
dragged. Here the data flow is unidirectional: the browser sends the user's input, and displays the session's
value once the interaction has ended and the session has acknowledged it.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal, TypeAlias

import param
from panel.custom import JSComponent

from halfwave.errors import SettingError
from halfwave.scene import Scene
from halfwave_viewer.session.session import Session
from halfwave_viewer.theme import BUNDLE_PATH
from halfwave_viewer.widgets.elements import add_tooltip

Kind: TypeAlias = Literal["text", "scale", "select", "segments", "tick"]
Choices: TypeAlias = Mapping[str, Any]
"""Values by their label."""

USER_DIGIT_COUNT, AUTOMATIC_DIGIT_COUNT = 8, 4  # significant digits of entered and of automatic values


class Field(JSComponent):
    state = param.Dict()
    duplicate: Callable[[], "Field"]
    """Creates another field bound to the same value."""

    _bundle = BUNDLE_PATH.with_name("field.bundle.js")  # separate, since a notebook embeds it per field


class FieldFactory:
    """Creates controls that display `read()` on each session change and call `write` on user input."""

    def __init__(self, session: Session, enabled: Callable[[], bool] = lambda: True) -> None:
        self.session, self._enabled = session, enabled

    def create_field(
        self,
        kind: Kind,
        label: str,
        tip: str,
        read: Callable[[], Any],
        write: Callable[[Any], object],
        details: Callable[[], dict[str, Any]] = dict,
    ) -> Field:
        """Return a field of `kind`. `details` returns extra state, e.g. "options", "span" or "disabled"."""
        field, acked_sequence = add_tooltip(Field(), tip, kind), 0
        field.duplicate = partial(self.create_field, kind, label, tip, read, write, details)

        def send_state() -> None:
            state = {
                "kind": kind,
                "label": label,
                "value": read(),
                "heard": acked_sequence,
            } | details()
            field.state = state | {"disabled": state.get("disabled", False) or not self._enabled()}

        def handle_input(event: Any) -> None:
            nonlocal acked_sequence
            acked_sequence = event.data["turn"]
            with self.session.report_errors():
                write(event.data["value"])
            send_state()

        field.on_msg(handle_input)
        self.session.add_observer(send_state)
        return field

    def create_choice(
        self,
        kind: Kind,
        label: str,
        tip: str,
        options: Choices | Callable[[], Choices],
        read: Callable[[], Any],
        write: Callable[[Any], object],
    ) -> Field:
        get_options = options if callable(options) else lambda: options
        return self.create_field(
            kind,
            label,
            tip,
            lambda: next((name for name, value in get_options().items() if value == read()), ""),
            lambda name: (
                name in get_options() and get_options()[name] != read() and write(get_options()[name])
            ),
            lambda: {"options": list(get_options()), "disabled": len(get_options()) < 2},
        )

    def bind_choice(self, label: str, tip: str, options: Choices, path: str, kind: Kind = "select") -> Field:
        """Return a choice bound to the scene attribute at the dotted `path`, such as "settings.kernel"."""
        return self.create_choice(
            kind, label, tip, options, lambda: self.get_value(path), self.create_setter(path)
        )

    def bind_checkbox(self, label: str, tip: str, path: str) -> Field:
        return self.create_field("tick", label, tip, lambda: self.get_value(path), self.create_setter(path))

    def create_number_input(
        self, label: str, tip: str, read: Callable[[], Any], write: Callable[[Any], object], blank: Any = None
    ) -> Field:
        """Return a numeric text input. Clearing it writes `blank`."""
        return self.create_field(
            "text", label, tip, lambda: format_number(read()), lambda text: write(parse_number(text, blank))
        )

    def bind_number_input(
        self,
        label: str,
        tip: str,
        path: str,
        automatic: Callable[[], float | None] = lambda: None,
        span: Callable[[], tuple[float, float] | None] | None = None,
        placeholder: Callable[[], str] = str,
    ) -> Field:
        """Return a numeric input bound to `path`, with a logarithmic slider if `span` is given.

        Clearing it restores the default.
        """

        def read_text() -> str:
            user_text = format_number(self.get_value(path), USER_DIGIT_COUNT)
            return user_text or format_number(automatic(), AUTOMATIC_DIGIT_COUNT)

        def write_text(text: str) -> None:
            self.create_setter(path)(parse_number(text, _get_nested_attribute(Scene(), path)))

        if span:
            return self.create_field(
                "scale",
                label,
                tip,
                read_text,
                write_text,
                lambda: {"span": span(), "placeholder": placeholder()},
            )
        return self.create_field("text", label, tip, read_text, write_text)

    def get_value(self, path: str) -> Any:
        return _get_nested_attribute(self.session.scene, path)

    def create_setter(self, path: str) -> Callable[[Any], None]:
        def set_value(value: Any) -> None:
            for name in reversed(path.split(".")):
                value = {name: value}
            self.session.edit_scene(**value)

        return set_value


def format_number(value: object, digit_count: int = 10) -> str:
    return f"{value:.{digit_count}g}" if isinstance(value, float) else "" if value is None else str(value)


def parse_number(text: str, blank: Any = None) -> Any:
    try:
        return float(text.replace("−", "-")) if text.strip() else blank
    except ValueError:
        raise SettingError(f"{text[:40]!r} is not a number: type one like 0.05 or 5e-2.") from None


def _get_nested_attribute(value: Any, path: str) -> Any:
    for name in path.split("."):
        value = getattr(value, name, None)
    return value
