"""Panel widgets with the page's stylesheet and tooltips."""

import html
import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import panel as pn
from panel.viewable import Viewable

from halfwave_viewer.theme import read_asset

Widget = TypeVar("Widget", bound=Viewable)


def apply_style(widget: Widget, *classes: str) -> Widget:
    """Apply the page's stylesheet to `widget`. `classes` are CSS classes of styles/widgets.css."""
    widget.param.update(
        stylesheets=[read_asset("styles/widgets.css")], css_classes=[*widget.css_classes, *classes], margin=0
    )
    if widget.sizing_mode is None and "compact" not in classes:
        widget.param.update(sizing_mode="stretch_width", width=None)
    return widget


def add_tooltip(widget: Widget, tip: str, *classes: str) -> Widget:
    """Apply the page's stylesheet and the tooltip `tip` to `widget`. Every control uses this."""
    widget.styles = {**widget.styles, "--tip": json.dumps(tip, ensure_ascii=False)}
    return apply_style(widget, "explained", *classes)


def create_column(*children: Any, gap: float = 0.8, **options: Any) -> pn.Column:
    return pn.Column(*children, **_build_layout_options(gap) | options)


def create_row(*children: Any, gap: float = 0.6, **options: Any) -> pn.Row:
    return pn.Row(*children, **_build_layout_options(gap) | options)


def _build_layout_options(gap: float) -> dict[str, Any]:
    styles = {"gap": f"{gap}em", "font-size": "inherit", "min-width": "0"}
    return {"styles": styles, "sizing_mode": "stretch_width", "margin": 0}


class Text(pn.widgets.StaticText):
    """HTML-escaped paragraphs, safe for untrusted text.

    Not an HTML pane, which in a notebook under Panel 1.9 links to a CDN whenever its text changes.
    """

    def __init__(self, text: str = "", *classes: str) -> None:
        super().__init__()
        apply_style(self, *(classes or ["note"]))
        self.set_text(text)

    def set_text(self, *sentences: str) -> None:
        self.value = "".join(f"<p>{html.escape(sentence)}</p>" for sentence in sentences if sentence)
        self.visible = any(sentences)


def create_button(label: str, tip: str, action: Callable[[], object], *classes: str) -> pn.widgets.Button:
    return add_tooltip(pn.widgets.Button(label=label, on_click=lambda _: action()), tip, *classes)


class CollapsibleSection:
    """A toggle that expands a section or a menu. The content is built lazily."""

    def __init__(
        self, title: str, tip: str, build: Callable[[], Iterable[Any]], *, menu: bool = False
    ) -> None:
        self._build_content = build
        self.toggle = add_tooltip(
            pn.widgets.Toggle(label=title), tip, *(["compact", "dropdown"] if menu else ["fold"])
        )
        self.toggle.param.watch(self._update_visibility, "value")
        self._content = apply_style(
            create_column(gap=0.2 if menu else 0.8, visible=False), "menu" if menu else "folded"
        )
        self.layout = create_column(
            self.toggle, self._content, gap=0, sizing_mode=None if menu else "stretch_width"
        )
        if menu:
            apply_style(self.layout, "compact", "unanchored")

    def get_content(self) -> pn.Column:
        if not self._content.objects:
            self._content.objects = list(self._build_content())
        return self._content

    def _update_visibility(self, *_: object) -> None:
        self.get_content().visible = self.toggle.value
