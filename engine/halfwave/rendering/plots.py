"""Backend-independent descriptions of plots, which `elements` renders for the screen and for files."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats

if TYPE_CHECKING:
    from halfwave.rendering.paint import Shading
    from halfwave.sweeps import ErrorMap

Style: TypeAlias = Literal["solid", "wide", "dashed", "dots", "ring", "crosses"]
Criterion: TypeAlias = Literal["error", "energy"]

DEFAULT_LINE_COLOURS = ("path", "warning", "particle", "pinned", "muted", "reference")
"""The cycle for lines with no `colour`."""
QUANTITY_LABELS = {
    "positions": "RMS error",
    "distances": "RMS error in distance",
    "wave": "Wave's L² error",
    "energy": "Energy test",
}
GUIDE_COLOURS = ("#ff5c5c", "#ff9de2", "#ff9a1f", "#8fd0ff")  # visible over an error map
MAX_DECADE_COUNT = 5  # of an error map's colour scale, so that one outlier does not compress it
MIN_ERROR = 1e-16  # a logarithmic scale cannot represent 0
DEFAULT_ERROR_LIMITS = (1e-3, 1.0)  # of the colour scale, while no cell is known


@dataclass(frozen=True, eq=False)
class Line:
    """A data series. In a plot with `times`, it is animated if `x` and `y` have one row per time."""

    label: str
    x: ArrayLike
    y: ArrayLike
    style: Style = "solid"
    band: tuple[ArrayLike, ArrayLike] | None = None
    colour: str = ""
    """A role in themes.json, or a colour."""
    shading: Shading | None = None
    """The colour of each dot."""

    @property
    def is_animated(self) -> bool:
        return np.ndim(self.x) == 2

    def select_frame(self, frame_index: int) -> Line:
        if not self.is_animated:
            return self
        return replace(self, x=np.asarray(self.x)[frame_index], y=np.asarray(self.y)[frame_index])


@dataclass(frozen=True)
class ShadedRegion:
    """A grey region from the left edge of a plot to `max_x`."""

    label: str
    max_x: float


@dataclass(frozen=True, eq=False)
class LinePlot:
    title: str
    x_label: str
    y_label: str
    lines: tuple[Line, ...]
    log_x: bool = False
    log_y: bool = False
    equal_axes: bool = False
    """Whether both axes have the same scale."""
    has_time_axis: bool = False
    """Whether the page marks the current time on the x axis."""
    times: Floats | None = None
    """The frame times of an animated plot."""
    shade: ShadedRegion | None = None

    def select_time(self, time: float) -> Self:
        return self if self.times is None else replace(self, **_select_frame(self, self.times, time)[1])


@dataclass(frozen=True, eq=False)
class Heatmap:
    title: str
    x_label: str
    y_label: str
    value_label: str
    x: ArrayLike
    y: ArrayLike
    values: ArrayLike
    """(len(y), len(x)), or one such for each of `times`. NaN is drawn grey."""
    log_axes: bool = False
    lines: tuple[Line, ...] = ()
    limits: tuple[float, float] | None = None
    """The ends of the colour scale, for maps that share one."""
    palette: str = "viridis_r"
    """A Matplotlib colormap name, or "density" for the wave's colormap."""
    log_values: bool = False
    is_imputed: ArrayLike | None = None
    """Which cells copy a neighbour's value, and are drawn translucent."""
    tooltips: ArrayLike | None = None
    """The hover text of each cell."""
    times: Floats | None = None

    def select_time(self, time: float) -> Self:
        if self.times is None:
            return self
        frame_index, changes = _select_frame(self, self.times, time)
        return replace(self, values=np.asarray(self.values)[frame_index], **changes)


Plot: TypeAlias = LinePlot | Heatmap


def assign_line_colours(plot: Plot) -> list[tuple[Line, str]]:
    return [
        (line, line.colour or DEFAULT_LINE_COLOURS[index % len(DEFAULT_LINE_COLOURS)])
        for index, line in enumerate(plot.lines)
    ]


def error_heatmap(
    error_map: ErrorMap, criterion: Criterion = "error", marked_cell: tuple[float, float] | None = None
) -> Heatmap:
    """Return the heatmap of `criterion`, with crosses on failed cells and a ring on `marked_cell`.

    `marked_cell` is an (ε, h), by default the best. The title shows the progress of an incomplete map.
    """
    from scipy.ndimage import distance_transform_edt

    sweep = error_map.sweep
    quantity = QUANTITY_LABELS[sweep.compare if criterion == "error" else criterion]
    values = np.maximum(getattr(error_map, criterion), MIN_ERROR)
    is_computed, has_failed = np.isfinite(values), np.zeros(values.shape, bool)
    value_texts = np.char.mod(f"{quantity} %.3g", values)
    tooltips = np.where(is_computed, value_texts, "Not computed yet").astype(object)
    for index, reason in error_map.reasons.items():
        if not is_computed[index]:
            has_failed[index], tooltips[index] = True, reason
    rows, columns = np.nonzero(has_failed)
    lines = [Line("", np.take(sweep.epsilons, columns), np.take(sweep.hs, rows), "crosses", colour="muted")]
    if marked_cell or is_computed.any():
        epsilon, h = marked_cell or error_map.best(criterion)
        lines.append(
            Line("" if marked_cell else f"least: ε = {epsilon:.3g}, h = {h:.3g}", [epsilon], [h], "ring")
        )
    if is_computed.any():
        values = values[tuple(distance_transform_edt(~(is_computed | has_failed), return_indices=True)[1])]
    return Heatmap(
        f"{quantity}{error_map.progress}",
        "ε",
        "h",
        quantity,
        sweep.epsilons,
        sweep.hs,
        values,
        log_axes=True,
        lines=tuple(lines),
        limits=compute_error_limits(values),
        log_values=True,
        is_imputed=~(is_computed | has_failed),
        tooltips=tooltips,
    )


def compute_error_limits(values: ArrayLike) -> tuple[float, float]:
    """Return logarithmic colour limits for `values` that span at least a factor of two."""
    finite_values = np.asarray(values)[np.isfinite(values)]
    if not len(finite_values):
        return DEFAULT_ERROR_LIMITS
    high = float(finite_values.max())
    return float(np.clip(finite_values.min(), high / 10**MAX_DECADE_COUNT, high / 2)), high


def _select_frame(plot: Plot, times: Floats, time: float) -> tuple[int, dict[str, Any]]:
    frame_index = int(np.abs(times - time).argmin())
    lines = tuple(line.select_frame(frame_index) for line in plot.lines)
    title = f"{plot.title} at t = {times[frame_index]:.3g}"
    return frame_index, {"title": title, "lines": lines, "times": None}
