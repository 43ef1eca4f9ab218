"""The Python base class of the custom components in viewer/web."""

from collections.abc import Callable
from typing import Any

from panel.custom import JSComponent

from halfwave_viewer.theme import BUNDLE_PATH


class Component(JSComponent):
    """Exchanges messages that have a "kind" key. None is sent until the browser has sent "ready".

    `_bundle` and `_send_msg` are Panel's documented interface for subclasses. `AnyWidgetComponent` has a
    public `send`, but under Panel 1.9 it breaks the `JSComponent`s of the same notebook.
    """

    _bundle = BUNDLE_PATH

    def __init__(self, **parameters: Any) -> None:
        super().__init__(**parameters)
        self.is_ready = False
        self._last_messages: dict[str, object] = {}
        self.add_message_handler("ready", self._handle_ready)

    def add_message_handler(self, kind: str, handler: Callable[[dict[str, Any]], object]) -> None:
        self.on_msg(lambda event: handler(event.data) if event.data["kind"] == kind else None)

    def send_message(self, message: dict[str, Any]) -> None:
        if self.is_ready:
            self._send_msg(message)

    def send_if_changed(self, message: dict[str, Any]) -> None:
        """Send `message` unless it equals the last message of its kind."""
        if self._last_messages.get(message["kind"]) != message:
            self._last_messages[message["kind"]] = message
            self.send_message(message)

    def _handle_ready(self, _: object) -> None:
        self.is_ready, self._last_messages = True, {}
