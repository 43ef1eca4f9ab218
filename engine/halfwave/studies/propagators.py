"""Comparison of the Schrödinger and half-wave propagators: error over (ε, h), and distance over time."""

from collections.abc import Collection
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.geometry import Geometry
from halfwave.propagators import PROPAGATORS, PropagatorName
from halfwave.references import recovered_distance
from halfwave.rendering.plots import (
    GUIDE_COLOURS,
    Heatmap,
    Line,
    LinePlot,
    compute_error_limits,
    error_heatmap,
)
from halfwave.solver import GeodesicSolver
from halfwave.sweeps import ErrorMap, Sweep, compute_disconnection_epsilon, run


def build_propagator_sweep(sweep: Sweep, propagator: PropagatorName) -> Sweep:
    """Return `sweep` with `propagator`, and with new starts for each cell as in the paper."""
    return replace(sweep, settings=replace(sweep.settings, propagator=propagator), fresh_starts=True)


def propagator_maps(
    geometry: Geometry,
    sweep: Sweep,
    propagators: tuple[PropagatorName, ...] = ("schrodinger", "halfwave"),
    executor: Executor | None = None,
    journal: str | Path | None = None,
) -> dict[PropagatorName, ErrorMap]:
    """Return one error map for each of `propagators`. A cell has the same starts in every map."""
    sweeps = {name: build_propagator_sweep(sweep, name) for name in propagators}
    return {
        name: ErrorMap.collect(variant, run(geometry, variant, executor, journal))
        for name, variant in sweeps.items()
    }


def propagator_heatmaps(
    maps: Collection[ErrorMap], lines: tuple[Line, ...] = (), ringed: tuple[float, float] | None = None
) -> list[Heatmap]:
    """Return a heatmap for each of `maps`, on a shared colour scale."""
    limits = compute_error_limits([error_map.error for error_map in maps])
    plots = [error_heatmap(error_map, marked_cell=ringed) for error_map in maps]
    titles = (
        PROPAGATORS[error_map.sweep.settings.propagator].title + error_map.progress for error_map in maps
    )
    return [
        replace(plot, title=title, lines=lines + plot.lines, limits=limits)
        for plot, title in zip(plots, titles, strict=True)
    ]


def regime_lines(geometry: Geometry, sweep: Sweep) -> tuple[Line, ...]:
    """Return the lines ε = h^(2+α) in units of ℓ for α = 0, 1, 2, then the ε that disconnects the graph."""
    length, hs = sweep.settings.length or 1.0, np.array([min(sweep.hs) / 2, max(sweep.hs) * 2])
    regimes = (
        Line(f"α = {alpha}", length**2 * (hs / length) ** (2 + alpha), hs, colour=colour)
        for alpha, colour in enumerate(GUIDE_COLOURS[:-1])
    )
    threshold = np.full(2, compute_disconnection_epsilon(geometry, sweep.settings))
    return (*regimes, Line("graph falls apart", threshold, hs, "dashed", colour=GUIDE_COLOURS[-1]))


@dataclass(frozen=True, eq=False)
class DistanceCurve:
    propagator: PropagatorName
    times: Floats
    recovered: Floats
    """The geodesic distance from the start to each estimate."""
    ideal: Floats
    exact: bool
    """Whether the distances come from a closed form, rather than from the samples."""

    def plot(self) -> LinePlot:
        label = "recovered" if self.exact else "recovered (estimated)"
        lines = (
            Line("ideal", self.times, self.ideal, "dashed", colour="muted"),
            Line(label, self.times, self.recovered, "dots", colour="path"),
        )
        return LinePlot(PROPAGATORS[self.propagator].title, "time t", "distance", lines, has_time_axis=True)


def distance_curve(
    solver: GeodesicSolver,
    start: ArrayLike,
    direction: ArrayLike,
    times: ArrayLike,
    propagator: PropagatorName,
) -> DistanceCurve:
    settings = replace(solver.settings, propagator=propagator)
    path = GeodesicSolver.from_settings(solver.geometry, settings).trace(start, direction, times)
    recovered, exact = recovered_distance(solver.geometry, path)
    return DistanceCurve(propagator, path.times, recovered, settings.pace * np.abs(path.times), exact)
