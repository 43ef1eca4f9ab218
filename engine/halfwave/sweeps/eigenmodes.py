"""The paper's method on a curve by eigenfunction expansion: one set of modes serves a column of a sweep.

A packet there occupies about a hundred modes, while a polynomial in A can need thousands of terms. The
residual barely moves the mean, but it is not small in L², so this gives scores and never waves.
"""

import math

import numpy as np

from halfwave.arrays import Complexes, Floats
from halfwave.geometry import Geometry
from halfwave.numerics.cache import memoize
from halfwave.operators.graph import GraphLaplacian
from halfwave.propagators import build_propagator
from halfwave.solver import GeodesicSolver
from halfwave.waves.estimators import estimate_positions
from halfwave.waves.packets import Packet

MAX_MODE_COUNT = 128
MAX_SCALED_WAVENUMBER = 6.0  # in 1/√ε; the Gaussian kernel averages shorter waves to zero
MIN_SAMPLE_COUNT, MAX_SAMPLE_COUNT = 768, 25_600  # between which the expansion is faster than Lanczos
BAND_HALF_WIDTH = 4.0  # in 1/width, beyond which a packet's spectrum is negligible


def trace_by_eigenmodes(
    solver: GeodesicSolver, start: Floats, direction: Floats, times: Floats
) -> tuple[Floats, float] | None:
    """Return the (T, D) estimated points and the energy test, or None if the expansion does not apply."""
    geometry, settings, parameters = solver.geometry, solver.settings, solver.parameters
    kind = settings.method, settings.kernel, settings.coordinates, geometry.dimension
    if (
        kind != ("paper", "gaussian", "ambient", 1)
        or not MIN_SAMPLE_COUNT < len(geometry.samples) < MAX_SAMPLE_COUNT
    ):
        return None
    assert parameters.epsilon
    epsilon, wavenumber = parameters.epsilon, settings.speed / parameters.h
    mode_density = geometry.volume / np.pi
    moving_count = 3 + math.ceil(mode_density * MAX_SCALED_WAVENUMBER / math.sqrt(epsilon))
    occupied_count = mode_density * (wavenumber + BAND_HALF_WIDTH / parameters.width)
    if min(moving_count, occupied_count) > MAX_MODE_COUNT:
        return None

    eigenvalues, modes, masses = _compute_modes(
        geometry, epsilon, settings.lam, min(moving_count, MAX_MODE_COUNT)
    )
    frame, points = geometry.frame, geometry.samples.points
    momentum = wavenumber * frame.transform_vectors(direction)
    state = Packet(frame.transform_points(start), momentum, parameters.width)(points)
    weighted = masses * state
    amplitudes = weighted.real @ modes + 1j * (weighted.imag @ modes)

    def apply_multipliers(multipliers: Complexes) -> Complexes:
        """Return f(Δ)ψ from f at the modes and, last, at the top of the spectrum, which has the residual."""
        terms = (multipliers[..., :-1] - multipliers[..., -1:]) * amplitudes
        return np.asarray(terms.real @ modes.T + 1j * (terms.imag @ modes.T) + multipliers[..., -1:] * state)

    spectrum = np.r_[eigenvalues, 4 / epsilon]
    propagator = build_propagator(settings.propagator, parameters.h, settings.shift)
    waves = apply_multipliers(propagator.compute_phases(times, spectrum, spectrum[-1]))
    estimate = estimate_positions(
        waves, points, np.ones(len(points)), settings.estimator, parameters.width, geometry.surface
    )
    energy = np.vdot(state, apply_multipliers(spectrum)).real / np.vdot(state, state).real
    estimated_points = frame.inverse_transform_points(geometry.samples.snap_points(estimate.positions))
    return estimated_points, float(abs(energy / wavenumber**2 - 1))


@memoize
def _compute_modes(
    geometry: Geometry, epsilon: float, lam: float, count: int
) -> tuple[Floats, Floats, Floats]:
    """Return the eigenvalues, the (N, count) modes, and the weights under which those are orthonormal."""
    laplacian = GraphLaplacian(geometry.samples.points, epsilon, lam, double=True)
    masses = laplacian.root_mass[laplacian.tiles.inverse_order] ** 2
    return *laplacian.eigenpairs(count), masses / masses.sum()
