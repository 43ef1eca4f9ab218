"""Egorov's theorem: a free wave and a swarm of classical particles carry the same probability."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.geodesics.free_packet import estimate_wave_positions
from halfwave.geodesics.swarm import simulate_swarm
from halfwave.numerics.blas import limit_blas_threads
from halfwave.rendering.plots import Line, LinePlot
from halfwave.solver import GeodesicSolver
from halfwave.studies.launches import build_uniform_times, launch_free_packet

MAX_EXITED_FRACTION = 0.05  # above this, the remaining particles misrepresent the reflected wave


class Moments(NamedTuple):
    """The moments of a probability distribution on the cloud, with one row for each time."""

    means: Floats
    """In the data's coordinates. On a curved cloud they lie off it."""
    spreads: Floats
    """The root mean square distance from the mean."""


@dataclass(frozen=True, eq=False)
class Swarm:
    times: Floats
    points: Floats
    """(T, P, D). A particle is NaN once it has left the cloud."""
    particles: Moments
    """NaN once `MAX_EXITED_FRACTION` of the particles have left the cloud."""
    wave: Moments

    @property
    def gaps(self) -> Floats:
        """The distance between the wave's mean and the particles' mean at each time."""
        return np.asarray(np.linalg.norm(self.wave.means - self.particles.means, axis=1))

    def plot(self) -> LinePlot:
        wave, particles = self.wave.spreads, self.particles.spreads
        return self._plot_comparison("Spread", "RMS spread", wave, particles, abs(wave - particles))

    def mean_plot(self) -> LinePlot:
        start = self.wave.means[0]
        wave, particles = (
            np.linalg.norm(moments.means - start, axis=1) for moments in (self.wave, self.particles)
        )
        return self._plot_comparison("Mean", "from the start", wave, particles, self.gaps)

    def _plot_comparison(
        self, title: str, quantity: str, wave: Floats, particles: Floats, gaps: Floats
    ) -> LinePlot:
        lines = (
            Line("wave", self.times, wave, colour="warning"),
            Line("swarm", self.times, particles, "dashed", colour="particle"),
            Line("gap", self.times, gaps, colour="muted"),
        )
        return LinePlot(title, "time t", quantity, lines, has_time_axis=True)


@limit_blas_threads()
def swarm(
    solver: GeodesicSolver,
    start: ArrayLike,
    direction: ArrayLike,
    duration: float,
    steps: int = 120,
    count: int | None = None,
    seed: int = 0,
) -> Swarm:
    """Return the solver's free wave and `count` classical particles sampled from it (300 by default)."""
    times = build_uniform_times(duration, steps)
    # A relaunched packet's automatic size is too small for free propagation, so choose it again.
    cures = replace(solver.settings.cures, relaunch=False)
    settings = replace(solver.settings, estimator="mean", cures=cures)
    solver = GeodesicSolver.from_settings(solver.geometry, settings)
    geometry, packet = solver.geometry, launch_free_packet(solver, start, direction, duration)
    points = simulate_swarm(geometry, settings, solver.parameters, (start, direction), times, count, seed)
    means, spreads = estimate_wave_positions(packet, times, packet.laplacian.weights)
    return Swarm(
        times,
        points,
        _compute_moments(points),
        Moments(geometry.frame.inverse_transform_points(means), spreads),
    )


def _compute_moments(points: Floats) -> Moments:
    counts = np.isfinite(points[..., 0]).sum(axis=1)
    counts = np.where(counts > (1 - MAX_EXITED_FRACTION) * counts[0], counts, np.nan)
    means = np.nansum(points, axis=1) / counts[:, None]
    return Moments(means, np.sqrt(np.nansum(np.square(points - means[:, None]), axis=(1, 2)) / counts))
