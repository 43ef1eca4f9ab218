"""A displayed plot. HoloViews renders it; its title and legend are HTML text, so that they wrap."""

import html
import threading
from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakMethod

import holoviews as hv
import holoviews.plotting.bokeh
import numpy as np
import panel as pn
from bokeh.document import Document
from bokeh.models import ColorBar, CustomJS, DataRange1d, FixedTicker, NoOverlap, Span

from halfwave.progress import checkpoint
from halfwave.rendering.elements import (
    PlotBackend,
    build_legend_entries,
    build_overlay,
    choose_log_ticks,
    compute_axis_ranges,
)
from halfwave.rendering.plots import Heatmap, LinePlot, Plot
from halfwave.scene import View
from halfwave_viewer.theme import THEMES
from halfwave_viewer.widgets.elements import apply_style, create_column

FONT_FAMILY = "Inter, system-ui, sans-serif"
FONT_SIZE_PIXELS, PRESENTATION_FONT_SIZE_PIXELS = 11, 16
CURSOR_NAME = "halfwave-clock"
"""The browser moves the span with this name to the playback time, which triggers the animations."""
CURSOR_COLOUR = "#8793a5"
SHOW_FRAME_SCRIPT = """
const frame = Math.min(Math.round((count - 1) * cb_obj.location / duration), count - 1);
for (const [source, name, frames] of animations) {
  const shown = name === "image" ? source.data.image[0] : source.data[name];
  for (let at = 0; at < shown.length; at++) shown[at] = frames[frame * shown.length + at];
  source.change.emit();
}
"""

_HOLOVIEWS_LOCK = threading.Lock()  # Its store of options is global, and not thread-safe.


class PlotView:
    """A plot widget. Until `layout` is on the page, a preemptible background job may call `show`."""

    def __init__(self, on_tap: Callable[[float, float], object]) -> None:
        self._heading = apply_style(pn.widgets.StaticText(), "plot-heading")
        self._pane = pn.pane.Bokeh(sizing_mode="stretch_both", margin=0)
        self._pane.styles = {"min-height": "0"}  # or it keeps its height when the heading wraps
        self.layout = create_column(self._heading, self._pane, gap=0, sizing_mode="stretch_both")
        self._on_tap = on_tap
        self._displayed_key: Any = None
        self._structure: object = None
        self._pipe: Any = None

    def show(self, plot: Plot, view: View) -> None:
        appearance = view.theme, view.presentation
        if (plot, appearance) == self._displayed_key:
            return
        self._displayed_key, backend = (plot, appearance), PlotBackend("bokeh", THEMES[view.theme])
        self._heading.value = f"<b>{html.escape(plot.title)}</b>" + "".join(
            f'<span><i class="{style}" style="color: {colour}"></i>{html.escape(label)}</span>'
            for label, style, colour in build_legend_entries(plot, backend)
        )
        font_size = PRESENTATION_FONT_SIZE_PIXELS if view.presentation else FONT_SIZE_PIXELS
        # HoloViews keeps options in a global store, so the hook must not reference the session strongly.
        hook = partial(_configure_figure, plot, backend, font_size, WeakMethod(self._handle_tap))
        font_sizes = dict.fromkeys(("labels", "ticks"), f"{font_size}px")
        with _HOLOVIEWS_LOCK:
            element = build_overlay(plot, backend).opts(
                backend="bokeh",
                responsive=True,
                toolbar=None,
                border=font_size,
                fontsize=font_sizes,
                hooks=[hook],
            )
        checkpoint("")
        line_styles = [
            (line.style, line.colour, bool(line.band), line.shading and line.shading.palette)
            for line in plot.lines
        ]
        is_shaded = isinstance(plot, LinePlot) and bool(plot.shade)
        structure = appearance, plot.x_label, plot.y_label, plot.times is None, line_styles, is_shaded
        with _HOLOVIEWS_LOCK:
            if structure == self._structure:
                self._pipe.send(element)  # in place, which neither flickers nor drops a tooltip
                pn.io.push_notebook(self._pane)
            else:
                self._structure, self._pipe = structure, hv.streams.Pipe(data=element)
                dynamic_map = hv.DynamicMap(lambda data: data, streams=[self._pipe])
                self._pane.object = hv.renderer("bokeh").get_plot(dynamic_map, Document()).state

    def _handle_tap(self, event: Any) -> None:
        """Forward `event` to the callback, unless it is outside a heatmap's cells."""
        plot, position = self._displayed_key[0], (event.x, event.y)
        if isinstance(plot, LinePlot) or all(
            low <= coordinate <= high
            for coordinate, ((low, high), _) in zip(position, compute_axis_ranges(plot), strict=True)
        ):
            self._on_tap(*position)


def _configure_figure(
    plot: Plot,
    backend: PlotBackend,
    font_size: int,
    weak_tap_handler: WeakMethod[Any],
    rendered: Any,
    _: object,
) -> None:
    """Set the Bokeh properties that HoloViews has no option for. Runs on creation and on each update."""
    figure, handles = rendered.state, rendered.handles
    if "cursor" not in handles:
        # WebGL stalls the page to compile its shaders, so it is used only for large scatter plots.
        figure.output_backend = "webgl" if any(line.shading for line in plot.lines) else "canvas"
        handles["cursor"] = cursor = Span(
            name=CURSOR_NAME, location=0, dimension="height", line_color=CURSOR_COLOUR
        )
        cursor.level = "overlay"  # This level is repainted independently.
        cursor.visible = isinstance(plot, LinePlot) and plot.has_time_axis
        if cursor.visible or plot.times is not None:
            figure.add_layout(cursor)
        if isinstance(plot, LinePlot) and plot.equal_axes:
            figure.update(x_range=DataRange1d(), y_range=DataRange1d(), match_aspect=True)
        if isinstance(plot, Heatmap) and plot.log_values:
            handles["bar"] = figure.select_one(ColorBar)
            handles["bar"].ticker = FixedTicker()
        for kind in ("tap", "doubletap"):
            figure.on_event(kind, lambda event: (on_tap := weak_tap_handler()) and on_tap(event))
        _apply_theme(figure, backend, font_size)
        for model in figure.references():  # Otherwise the browser syncs the sizes of removed plots.
            model.syncable = False
    if isinstance(plot, Heatmap) and plot.log_values and plot.limits:
        ticks = dict(choose_log_ticks(plot.limits))
        handles["bar"].ticker.ticks, handles["bar"].major_label_overrides = list(ticks), ticks
    if plot.times is not None:
        sources = [subplot.handles["source"] for subplot in rendered.subplots.values()]
        arguments = {
            "animations": _list_animated_columns(plot, sources),
            "count": len(plot.times),
            "duration": plot.times[-1],
        }
        handles["cursor"].js_property_callbacks = {
            "change:location": [CustomJS(args=arguments, code=SHOW_FRAME_SCRIPT)]
        }


def _list_animated_columns(plot: Plot, sources: list[Any]) -> list[list[Any]]:
    """Return [data source, column name, flattened frames] for each animated column of `plot`."""
    animations = [(sources[0], "image", plot.values)] if isinstance(plot, Heatmap) else []
    ring_outlines = (line for line in plot.lines if line.style == "ring")
    for line, source in zip(reversed([*ring_outlines, *plot.lines]), reversed(sources), strict=False):
        animations += [(source, "x", line.x), (source, "y", line.y)] if line.is_animated else []
    return [[source, name, np.ravel(frames).astype(np.float32)] for source, name, frames in animations]


def _apply_theme(figure: Any, backend: PlotBackend, font_size: int) -> None:
    """Apply the page's colours and font to `figure`."""
    text_colour, line_colour = backend.get_colour("muted"), backend.get_colour("line")

    def build_text_properties(prefix: str) -> dict[str, str]:
        values = {
            "font": FONT_FAMILY,
            "color": text_colour,
            "font_size": f"{font_size}px",
            "font_style": "normal",
        }
        return {f"{prefix}_text_{name}": value for name, value in values.items()}

    figure.update(background_fill_color=None, border_fill_color=None, outline_line_color=None, title=None)
    for axis in figure.axis:
        axis.update(
            axis_line_color=line_colour, major_tick_line_color=line_colour, minor_tick_line_color=None
        )
        axis.update(
            axis_label_standoff=2,
            **build_text_properties("axis_label"),
            **build_text_properties("major_label"),
        )
        axis.major_label_policy = NoOverlap(min_distance=6)
        axis.ticker.desired_num_ticks = 4
    for grid in figure.grid:
        grid.update(grid_line_color=grid.grid_line_color and line_colour, grid_line_alpha=0.5)
    for bar in figure.select(ColorBar):
        bar.update(background_fill_color=None, major_tick_line_color=None, bar_line_color=None, title=None)
        bar.update(width=8, padding=4, label_standoff=4, **build_text_properties("major_label"))
