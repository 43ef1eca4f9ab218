"""The spectral cut-off χ(h²Δ), which keeps the part of a packet that has nearly the right momentum."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from halfwave.arrays import Complexes, Floats
from halfwave.errors import SettingError
from halfwave.geodesics.free_packet import estimate_wave_positions
from halfwave.inputs import parse_times
from halfwave.operators.laplacian import apply_transformed_function
from halfwave.rendering.film import SurfaceWave
from halfwave.rendering.plots import Line, LinePlot
from halfwave.solver import GeodesicSolver
from halfwave.studies.launches import launch_free_packet
from halfwave.studies.spectra import Occupation
from halfwave.validation import Positive, validate

MIN_MASS_FRACTION = 1e-4  # of the packet; a smaller mass is comparable to FILTER_TOLERANCE²
FILTER_TOLERANCE = 5e-3  # of ‖ψ‖; χ is steep, so its polynomial approximation converges slowly
TRANSITION_MARGIN = 1e-9  # keeps both fractions in χ finite


@dataclass(frozen=True)
class Cutoff:
    """A smooth χ(σ) that is 1 where |√σ − `momentum`| ≤ `reach`/2, and 0 from `reach` on.

    >>> Cutoff(reach=0.4)(np.array([0.6, 0.7, 1.0, 1.2]) ** 2).round(3)
    array([0. , 0.5, 1. , 1. ])
    """

    reach: float = 0.5
    momentum: float = 1.0

    def __post_init__(self) -> None:
        validate("reach", self.reach, Positive)
        validate("momentum", self.momentum, Positive)

    def __call__(self, energies: Floats) -> Floats:
        transition = np.clip(
            2 * np.abs(np.sqrt(energies) - self.momentum) / self.reach - 1,
            TRANSITION_MARGIN,
            1 - TRANSITION_MARGIN,
        )
        return np.asarray(expit(1 / transition - 1 / (1 - transition)))

    def plot(self, packet: Occupation, h: float) -> LinePlot:
        max_energy = max((self.momentum + 1.2 * self.reach) ** 2, 1.2 * h**2 * packet.band[1])
        energies = np.linspace(0, max_energy, 300)
        lines = (
            Line("cut-off χ", energies, self(energies), band=(0 * energies, self(energies)), colour="pinned"),
            Line("packet's mass below", energies, np.interp(energies, h**2 * packet.levels, packet.below)),
        )
        return LinePlot("Cut-off and packet", "h²Δ", "share", lines)


@dataclass(frozen=True, eq=False)
class FilteredPacket:
    kept: float
    """The retained mass fraction ‖χψ‖²/‖ψ‖²."""
    times: Floats
    points: Floats
    """The estimate at each time, (T, D)."""
    wave: SurfaceWave
    """Maps T times and M input rows to (T, M) values."""


def filter_packet(
    solver: GeodesicSolver, start: ArrayLike, direction: ArrayLike, times: ArrayLike, cutoff: Cutoff
) -> FilteredPacket:
    """Return the free evolution U^t χ(h²Δ)ψ at `times`, where χ is `cutoff`."""
    times = parse_times(times)
    wave, h = launch_free_packet(solver, start, direction, float(np.abs(times).max())), solver.parameters.h
    laplacian, geometry, state = wave.laplacian, wave.geometry, wave.initial_state

    def evaluate_cutoff(ritz_values: Floats) -> Floats:
        return cutoff(h**2 * laplacian.compute_eigenvalues(ritz_values))[None]

    factors, function = laplacian.split_functions(evaluate_cutoff)
    term = apply_transformed_function(laplacian, function, state.node_values, FILTER_TOLERANCE)

    def evaluate_filtered_state(points: Floats) -> Complexes:
        interpolation = laplacian.build_interpolation(geometry.frame.transform_points(points))
        values: Complexes = interpolation.apply(term[None])[0]
        return values if factors is None else values + factors.item() * state.interpolate(interpolation)

    filtered = replace(wave, terms=(evaluate_filtered_state,))
    vectors = (laplacian.encode(each_wave.initial_state.node_values) for each_wave in (filtered, wave))
    filtered_mass, total_mass = (np.vdot(vector, laplacian.apply_mass(vector)).real for vector in vectors)
    if (mass_fraction := float(filtered_mass / total_mass)) < MIN_MASS_FRACTION:
        raise SettingError(
            f"cutoff={cutoff} leaves nothing of the packet: raise its reach, lower ε or raise h."
        )

    weights = np.ones(len(laplacian)) if solver.settings.method == "paper" else laplacian.weights
    points = geometry.samples.snap_points(estimate_wave_positions(filtered, times, weights).positions)
    return FilteredPacket(
        mass_fraction,
        times,
        geometry.frame.inverse_transform_points(points),
        SurfaceWave.from_fields(filtered),
    )
