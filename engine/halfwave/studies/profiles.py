"""The packet's profile |ψ|² along its geodesic, under several propagators."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.inputs import parse_times
from halfwave.propagators import PROPAGATORS, PropagatorName
from halfwave.rendering.plots import Line, LinePlot
from halfwave.solver import GeodesicSolver
from halfwave.studies.launches import build_free_solver, evaluate_wave_on_samples
from halfwave.studies.transects import build_transect, compute_arc_length_range, wrap_arc_lengths
from halfwave.waves.estimators import density

MAX_POSITION_COUNT = 500  # about one for each pixel of the plot


@dataclass(frozen=True, eq=False)
class Profiles:
    propagator: PropagatorName
    times: Floats
    positions: Floats
    """Signed arc lengths from the start, (M,)."""
    initial: Floats
    densities: Floats
    """(T, M), each with integral 1 along the geodesic."""
    classical: Floats
    """The particle's position at each time."""

    def plot(self, frame: int = -1) -> LinePlot:
        return self.plot_animation().select_time(self.times[frame])

    def plot_animation(self, y_max: float = 0.0) -> LinePlot:
        """Return the animated plot. Its y axis extends at least to `y_max`, to share a scale."""
        y_max = float(np.max([y_max, self.initial.max(), self.densities.max()]))
        repeats = len(self.times), 1
        particle_x = np.outer(self.classical, [1, 1])
        lines = (
            Line("at the start", self.positions, self.initial, "dashed", colour="muted"),
            Line("at time t", np.tile(self.positions, repeats), self.densities, colour="path"),
            Line("particle", particle_x, np.tile([0, y_max], repeats), colour="reference"),
        )
        title = PROPAGATORS[self.propagator].title
        return LinePlot(title, "position along the geodesic", "|ψ|²", lines, times=self.times)


def profiles(
    solver: GeodesicSolver,
    start: ArrayLike,
    direction: ArrayLike,
    times: ArrayLike,
    propagator: PropagatorName,
) -> Profiles:
    """Return the free packet's density along the reference geodesic; on a closed curve, over all of it."""
    solver, times = build_free_solver(solver, propagator), parse_times(times)
    geometry, path = solver.geometry, solver.trace(start, direction, times)
    arc_lengths = solver.settings.pace * times
    bounds = compute_arc_length_range(geometry, arc_lengths, solver.parameters.width)
    section = build_transect(geometry, path.start, path.direction, bounds, MAX_POSITION_COUNT)
    densities = density(evaluate_wave_on_samples(solver, path, np.r_[0, times], section.sample_indices))
    densities /= np.maximum(densities @ section.weights, np.finfo(float).tiny)[:, None]
    classical = wrap_arc_lengths(geometry, arc_lengths, bounds)
    return Profiles(propagator, times, section.positions, densities[0], densities[1:], classical)
