"""Line plots and heatmaps as PNG or SVG."""

import io
from typing import Any, Literal

from halfwave.rendering.colours import MATPLOTLIB_LOCK, load_theme
from halfwave.rendering.plots import Heatmap, LinePlot
from halfwave.validation import validate_choice

FIGURE_SIZE_INCHES, DOTS_PER_INCH = (6.4, 4.6), 200
MAX_LEGEND_CHARACTER_COUNT = 45  # for a legend of four columns
LEGEND_STYLES: dict[str, dict[str, Any]] = {
    "solid": {},
    "wide": {"linewidth": 5, "alpha": 0.75},
    "dashed": {"linestyle": "--"},
    "dots": {"linestyle": "", "marker": "o"},
    "ring": {"linestyle": "", "marker": "o", "fillstyle": "none", "markersize": 9},
    "crosses": {"linestyle": "", "marker": "X"},
}


def plot_image(
    plot: LinePlot | Heatmap, format: Literal["png", "svg"] = "png", theme: Literal["light", "dark"] = "light"
) -> bytes:
    """Return `plot` as an image. An animated plot is drawn at its last time; see `plot.select_time(time)`."""
    import holoviews as hv
    import holoviews.plotting.mpl
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

    from halfwave.rendering.elements import PlotBackend, build_legend_entries, build_overlay, choose_log_ticks

    validate_choice("format", format, ("png", "svg"))
    validate_choice("theme", theme, ("light", "dark"))
    plot = plot if plot.times is None else plot.select_time(plot.times[-1])
    backend, content = PlotBackend("matplotlib", load_theme(theme)), io.BytesIO()
    with MATPLOTLIB_LOCK, rc_context(_build_rc_params(backend.theme["colours"])):
        figure = Figure(figsize=FIGURE_SIZE_INCHES, layout="constrained")
        axes = figure.add_subplot()
        hv.Store.renderers["matplotlib"].get_plot(build_overlay(plot, backend), fig=figure, axis=axes)
        axes.set_aspect("equal" if isinstance(plot, LinePlot) and plot.equal_axes else "auto")
        axes.set_title(plot.title, loc="left")
        axes.minorticks_off()
        if isinstance(plot, Heatmap):
            mappable = [*axes.images, *axes.collections][0]
            colour_bar = figure.colorbar(mappable, label=plot.value_label, alpha=1)
            if plot.log_values and plot.limits:
                ticks = dict(choose_log_ticks(plot.limits))
                colour_bar.set_ticks(list(ticks), labels=list(ticks.values()))
                colour_bar.minorticks_off()
        axes.grid(isinstance(plot, LinePlot))
        if legend_entries := build_legend_entries(plot, backend):
            handles = [
                Line2D([], [], label=label, color=colour, **LEGEND_STYLES[style])
                for label, style, colour in legend_entries
            ]
            character_count = sum(len(label) for label, *_ in legend_entries)
            column_count = 4 if character_count < MAX_LEGEND_CHARACTER_COUNT else 2
            figure.legend(handles=handles, loc="outside lower center", ncols=column_count, frameon=False)
        figure.savefig(content, format=format, dpi=DOTS_PER_INCH)
    return content.getvalue()


def _build_rc_params(colours: dict[str, str]) -> dict[Any, Any]:
    roles = {
        "page": ("figure.facecolor", "axes.facecolor"),
        "text": ("text.color", "axes.labelcolor"),
        "muted": ("xtick.color", "ytick.color", "axes.edgecolor"),
        "line": ("grid.color",),
    }
    colour_params = {setting: colours[role] for role, settings in roles.items() for setting in settings}
    return colour_params | {"text.parse_math": False, "axes.axisbelow": True}
