"""A plot as HoloViews elements, which Bokeh draws on the screen and Matplotlib in a file."""

from dataclasses import dataclass
from itertools import repeat
from typing import Any, Literal

import holoviews as hv
import numpy as np
from matplotlib.colors import to_hex
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.rendering.colours import build_colormap
from halfwave.rendering.plots import Heatmap, Line, LinePlot, Plot, Style, assign_line_colours

LINE_WIDTHS = {"solid": 2.2, "wide": 7.0, "dashed": 1.5}
AXIS_MARGIN_RATIO = 0.04  # of an axis, at each end
POINTS_PER_PIXEL = 0.75  # Matplotlib measures in the first, Bokeh in the second
SMALL_MARKER_THRESHOLD = 60  # the dot count from which markers are smaller, to avoid overlap
MIN_TICK_COUNT, MAX_TICK_COUNT = 3, 5  # enough to read a log axis, and few enough for a narrow plot
WIDE_LINE_OPACITY, BAND_OPACITY, IMPUTED_OPACITY = 0.75, 0.16, 0.6
NAN_COLOUR = "#8793a530"
SHADE_COLOUR_ROLE = "muted"
RING_STROKES = (("#10141b", 5.0), ("#ffffff", 2.5))  # dark under light, visible on any colour


@dataclass(frozen=True)
class PlotBackend:
    """A plotting backend and its theme. Options have Bokeh's names, and sizes are in pixels."""

    name: Literal["bokeh", "matplotlib"]
    theme: dict[str, Any]

    def get_colour(self, role: str) -> str:
        return str(self.theme["colours"].get(role, role))

    def get_palette(self, name: str) -> list[str] | str:
        if name not in self.theme or name == "categories":
            return self.theme.get(name, name)  # type: ignore[no-any-return]
        stops = [self.get_colour("control"), *self.theme[name]] if name == "density" else self.theme[name]
        colormap = build_colormap(stops)
        return [*map(to_hex, colormap(np.arange(colormap.N)))]

    def apply_options(
        self, element: Any, bokeh: dict[str, Any], matplotlib: dict[str, Any], **common_options: Any
    ) -> Any:
        backend_options = (
            bokeh | {"default_tools": [], "framewise": True} if self.name == "bokeh" else matplotlib
        )
        return element.opts(backend=self.name, **backend_options, **common_options)


def build_overlay(plot: Plot, backend: PlotBackend) -> Any:
    """Return the elements of the first frame of `plot`. The last are the ring outlines, then the lines."""
    lines = [(line.select_frame(0), backend.get_colour(colour)) for line, colour in assign_line_colours(plot)]
    background = [_build_band(line, colour, backend) for line, colour in lines if line.band]
    if isinstance(plot, Heatmap):
        background.insert(0, _build_heatmap(plot, backend))
    elif plot.shade:
        ((left, _), _), ((bottom, top), _) = compute_axis_ranges(plot)
        shade = Line("", (left, plot.shade.max_x), (), band=((bottom, bottom), (top, top)))
        background.insert(0, _build_band(shade, backend.get_colour(SHADE_COLOUR_ROLE), backend))
    outlines = [_build_ring(line, *RING_STROKES[0], backend) for line, _ in lines if line.style == "ring"]
    elements = [*background, *outlines, *(_build_line(line, colour, backend) for line, colour in lines)]
    options: dict[str, Any] = {"xlabel": plot.x_label, "ylabel": plot.y_label, "show_legend": False}
    for axis, (limits, is_logarithmic) in zip("xy", compute_axis_ranges(plot), strict=True):
        options |= {f"{axis}lim": limits, f"log{axis}": is_logarithmic}
        if is_logarithmic:
            options[f"{axis}ticks"] = choose_log_ticks(limits)
    return backend.apply_options(
        hv.Overlay(elements), {}, {}, show_grid=isinstance(plot, LinePlot), **options
    )


def build_legend_entries(plot: Plot, backend: PlotBackend) -> list[tuple[str, Style, str]]:
    """Return the label, style and colour of each legend entry of `plot`."""
    entries: list[tuple[str, Style, str]] = []
    for line, colour in assign_line_colours(plot):
        if line.shading and line.shading.palette == "categories":
            entries += zip(line.shading.ticks, repeat("dots"), backend.theme["categories"], strict=False)
        elif line.label:
            entries.append(
                (line.label, line.style, backend.get_colour("text" if line.style == "ring" else colour))
            )
    if isinstance(plot, LinePlot) and plot.shade:
        entries.append((plot.shade.label, "wide", backend.get_colour(SHADE_COLOUR_ROLE)))
    return entries


def compute_axis_ranges(plot: Plot) -> list[tuple[tuple[float, float], bool]]:
    """Return for each axis its limits over all frames, and whether it is logarithmic."""
    if isinstance(plot, Heatmap):
        edges = (_compute_bin_edges(centres, plot.log_axes) for centres in (plot.x, plot.y))
        return [((float(edge[0]), float(edge[-1])), plot.log_axes) for edge in edges]
    x_values = [line.x for line in plot.lines]
    y_values = [y for line in plot.lines for y in (line.y, *(line.band or ()))]
    return [
        (_compute_limits(x_values, plot.log_x), plot.log_x),
        (_compute_limits(y_values, plot.log_y), plot.log_y),
    ]


def choose_log_ticks(limits: tuple[float, float]) -> list[tuple[float, str]]:
    """Return the values and labels of round ticks within the `limits` of a logarithmic axis."""
    low, high = np.log10(limits)
    for mantissas in ((1,), (1, 3), (1, 2, 5), (1, 1.5, 2, 3, 4, 6, 8)):
        ticks = [
            mantissa * 10.0**exponent
            for exponent in range(int(np.floor(low)), int(high) + 1)
            for mantissa in mantissas
        ]
        ticks = [tick for tick in ticks if limits[0] <= tick <= limits[1]]
        if len(ticks) >= MIN_TICK_COUNT:
            break
    else:
        ticks = [float(f"{tick:.3g}") for tick in np.geomspace(*limits, 2 * MIN_TICK_COUNT + 1)[1::2]]
    ticks = ticks[:: 1 + len(ticks) // (MAX_TICK_COUNT + 1)]
    return [(tick, f"{tick:g}".replace("e-0", "e−").replace("e+0", "e")) for tick in ticks]


def _build_line(line: Line, colour: str, backend: PlotBackend) -> Any:
    data = np.asarray(line.x, float), np.asarray(line.y, float)
    if width := LINE_WIDTHS.get(line.style):
        dash_style = "dashed" if line.style == "dashed" else "solid"
        alpha = WIDE_LINE_OPACITY if line.style == "wide" else 1
        bokeh = {"line_width": width, "line_dash": dash_style, "line_join": "round"}
        return backend.apply_options(
            hv.Curve(data),
            bokeh,
            {"linewidth": POINTS_PER_PIXEL * width, "linestyle": dash_style},
            color=colour,
            alpha=alpha,
        )
    if line.style == "ring":
        return _build_ring(line, *RING_STROKES[1], backend)
    if line.style == "crosses":
        return backend.apply_options(
            hv.Points(data),
            {"size": 7, "marker": "x"},
            {"s": 30, "marker": "X", "linewidth": 0},
            color=colour,
        )
    size = 12 if len(data[0]) == 1 else 6 if len(data[0]) < SMALL_MARKER_THRESHOLD else 4
    marker_options = {"size": size, "line_color": None}, {"s": (POINTS_PER_PIXEL * size) ** 2, "linewidth": 0}
    if line.shading is None:
        return backend.apply_options(hv.Points(data), *marker_options, color=colour)
    points = hv.Points((*data, line.shading.levels), vdims="level")
    palette = backend.get_palette(line.shading.palette)
    return backend.apply_options(
        points, *marker_options, color="level", cmap=palette, clim=(0, 1), clipping_colors={"NaN": NAN_COLOUR}
    )


def _build_ring(line: Line, colour: str, width: float, backend: PlotBackend) -> Any:
    return backend.apply_options(
        hv.Points((np.asarray(line.x, float), np.asarray(line.y, float))),
        {"size": 14, "fill_color": None, "line_color": colour, "line_width": width},
        {"s": 120, "facecolors": "none", "edgecolors": colour, "linewidth": POINTS_PER_PIXEL * width},
    )


def _build_band(line: Line, colour: str, backend: PlotBackend) -> Any:
    area = hv.Area((line.x, *(line.band or ())), vdims=["y", "high"])
    return backend.apply_options(
        area, {"line_color": None}, {"linewidth": 0, "facecolor": colour}, color=colour, alpha=BAND_OPACITY
    )


def _build_heatmap(plot: Heatmap, backend: PlotBackend) -> Any:
    values = np.asarray(plot.values)
    colour_options = {
        "cmap": backend.get_palette(plot.palette),
        "clim": plot.limits or (np.nan, np.nan),
        "logz": plot.log_values,
        "clipping_colors": {"NaN": NAN_COLOUR},
        "colorbar": backend.name == "bokeh",  # in a file it would be placed outside the layout
    }
    x_edges, y_edges = (_compute_bin_edges(centres, plot.log_axes) for centres in (plot.x, plot.y))
    if not plot.log_axes and all(
        np.allclose(gaps := np.diff(edges), gaps[0]) for edges in (x_edges, y_edges)
    ):
        image = hv.Image(
            values.reshape(-1, *values.shape[-2:])[0, ::-1],
            bounds=(x_edges[0], y_edges[0], x_edges[-1], y_edges[-1]),
        )
        return backend.apply_options(image, {}, {}, **colour_options)
    rows, columns = np.indices(values.shape).reshape(2, -1)
    table = {
        "x": x_edges[columns],
        "y": y_edges[rows],
        "right": x_edges[columns + 1],
        "top": y_edges[rows + 1],
        "value": values.ravel(),
        "opacity": np.where(np.full(values.shape, plot.is_imputed, bool), IMPUTED_OPACITY, 1.0).ravel(),
        "location": [
            f"{plot.x_label} = {x:.3g}, {plot.y_label} = {y:.3g}"
            for x, y in zip(np.take(plot.x, columns), np.take(plot.y, rows), strict=True)
        ],
        "remark": np.broadcast_to("" if plot.tooltips is None else plot.tooltips, values.shape).ravel(),
    }
    cells = hv.Rectangles(table, list(table)[:4], list(table)[4:])
    bokeh = {"line_color": "value", "hover_tooltips": "<p>@location<br>@remark</p>"}
    return backend.apply_options(
        cells,
        bokeh,
        {"linewidth": 0.4, "edgecolor": "face"},
        color="value",
        alpha="opacity",
        **colour_options,
    )


def _compute_bin_edges(centres: ArrayLike, is_logarithmic: bool) -> Floats:
    values = np.log(centres) if is_logarithmic else np.asarray(centres, dtype=float)
    padded = (
        np.pad(values, 1, "reflect", reflect_type="odd") if len(values) > 1 else values + np.arange(-1, 2)
    )
    edges = (padded[1:] + padded[:-1]) / 2
    return np.asarray(np.exp(edges) if is_logarithmic else edges)


def _compute_limits(arrays: list[ArrayLike], is_logarithmic: bool) -> tuple[float, float]:
    values = np.concatenate([np.empty(0), *map(np.ravel, arrays)])
    values = values[np.isfinite(values)]
    values = np.log(values[values > 0]) if is_logarithmic else values
    low, high = (values.min(), values.max()) if len(values) else (0, 1)
    limits = np.array([low, high]) + np.array([-AXIS_MARGIN_RATIO, AXIS_MARGIN_RATIO]) * (high - low or 1)
    low, high = np.exp(limits) if is_logarithmic else limits
    return float(low), float(high)
