"""The spread of a free packet, and the Ehrenfest time after which it no longer approximates a particle."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.propagators import PROPAGATORS
from halfwave.references import reference_path
from halfwave.rendering.plots import Line, LinePlot
from halfwave.solver import GeodesicSolver
from halfwave.studies.launches import build_free_solver, build_uniform_times

MAX_LOCALISED_SPREAD = 0.8  # in ℓ; a uniform density on a unit sphere has spread 1
Y_AXIS_MARGIN_FACTOR = 1.15  # times the largest spread; the flat-space curve is clipped there


@dataclass(frozen=True, eq=False)
class Spreading:
    times: Floats
    spreads: Floats
    """The root mean square distance of the density from its mean."""
    flat: Floats
    """The spread of the same packet in flat space, to leading order in h."""
    errors: Floats
    """The estimate's distance from the reference geodesic; NaN where the reference is unreliable."""
    limit: float
    """The spread at which the packet is as wide as the cloud's features."""
    spacing: float

    @property
    def ehrenfest_time(self) -> float | None:
        """When the spread first reaches `limit`, or None if it never does."""
        index = int(np.argmax(self.spreads >= self.limit))
        if self.spreads[index] < self.limit:
            return None
        crossing = slice(max(index - 1, 0), index + 1)
        return float(np.interp(self.limit, self.spreads[crossing], self.times[crossing]))

    def plot(self) -> LinePlot:
        y_max = Y_AXIS_MARGIN_FACTOR * max(self.limit, float(self.spreads.max()))
        is_visible, time_range = self.flat < y_max, self.times[[0, -1]]
        lines = (
            Line("packet", self.times, self.spreads),
            Line("in flat space", self.times[is_visible], self.flat[is_visible], "dashed", colour="muted"),
            Line("as wide as the cloud's features", time_range, [self.limit] * 2, "dashed", colour="pinned"),
        )
        return LinePlot(
            "Spread of the free packet",
            "time t",
            "RMS spread",
            lines + self._build_ehrenfest_marker(y_max),
            has_time_axis=True,
        )

    def plot_errors(self) -> LinePlot:
        lines = (
            Line("estimate", self.times, self.errors),
            Line("sample spacing", self.times[[0, -1]], [self.spacing] * 2, "dashed", colour="muted"),
            *self._build_ehrenfest_marker(float(np.nanmax(self.errors, initial=self.spacing))),
        )
        return LinePlot("Its distance from the particle", "time t", "error", lines, has_time_axis=True)

    def _build_ehrenfest_marker(self, y_max: float) -> tuple[Line, ...]:
        time = self.ehrenfest_time
        return () if time is None else (Line("Ehrenfest time", [time, time], [0, y_max], colour="warning"),)


def spreading(
    solver: GeodesicSolver, start: ArrayLike, direction: ArrayLike, duration: float, steps: int = 120
) -> Spreading:
    solver, times = build_free_solver(solver), build_uniform_times(duration, steps)
    geometry, settings, parameters = solver.geometry, solver.settings, solver.parameters
    path = solver.trace(start, direction, times)
    reference = reference_path(geometry, path.start, path.direction, settings.pace * path.times)
    errors = np.where(reference.reliable, np.linalg.norm(path.points - reference.points, axis=1), np.nan)

    # The momentum spread is h/(√2·width) per axis. A half-wave has one speed, so it spreads transversely.
    n, propagator = geometry.dimension, PROPAGATORS[settings.propagator]
    speed_ratio = propagator.compute_group_speed(settings.speed) / settings.speed
    growth_factor = (n - 1 + (propagator.order - 1) ** 2) * speed_ratio**2
    dispersion_term = growth_factor * (parameters.h * path.times / parameters.width) ** 2
    flat = np.sqrt((n * parameters.width**2 + dispersion_term) / 2)
    limit = MAX_LOCALISED_SPREAD * min(geometry.length, geometry.radius)
    return Spreading(path.times, path.spread, flat, errors, limit, geometry.spacing)
