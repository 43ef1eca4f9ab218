"""Observables of a wave: density, position, expectation values and the energy test."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from halfwave.arrays import Complexes, Floats
from halfwave.errors import SettingError
from halfwave.inputs import parse_state_values
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel
from halfwave.operators.laplacian import Laplacian
from halfwave.settings import Estimator
from halfwave.surfaces.surface import Surface

CUTOFF_RADIUS_IN_WIDTHS = 1.5  # the cut-off is 1 within this radius of the peak, and 0 beyond twice it
HEIGHT_WEIGHT = 0.3  # penalises normal offset, since the cloud's far side projects onto a wide chart too
MAX_SAGITTA_RATIO = 1 / 6  # normal offset over chart radius that curvature explains on the near side


def density(waves: ArrayLike) -> Floats:
    """Return |ψ|² normalised to sum 1 along the last axis, as U is not unitary in the Euclidean norm."""
    squared = np.abs(np.asarray(waves)).astype(np.float64) ** 2
    normalised: Floats = squared / np.maximum(squared.sum(axis=-1, keepdims=True), np.finfo(float).tiny)
    return normalised


def expectation(waves: ArrayLike, values: ArrayLike) -> NDArray[Any]:
    """Return the mean of `values`, shaped (N,) or (N, F), under the density of each of `waves`."""
    densities, values = density(waves), np.asarray(values)
    if values.shape[:1] != densities.shape[-1:]:
        raise SettingError(
            f"values has shape {values.shape}: pass {densities.shape[-1]:,} rows, one for each sample."
        )
    means: NDArray[Any] = densities @ values
    return means


def energy_test(laplacian: Laplacian, state: ArrayLike, h: float) -> float:
    """Return |h² Re⟨ψ, Δψ⟩ − 1| for normalised ψ. It needs no ground truth, but only detects bad settings."""
    return abs(h**2 * laplacian.compute_energy(parse_state_values(state, len(laplacian))) - 1)


class PositionEstimate(NamedTuple):
    """One row for each time."""

    positions: Floats
    """The estimated positions, before projection onto the cloud."""
    spreads: Floats
    """The root mean square distance of the whole density from its mean."""


def estimate_positions(
    waves: Complexes,
    points: Floats,
    weights: Floats,
    estimator: Estimator,
    width: float,
    surface: Surface | None,
) -> PositionEstimate:
    """Apply `estimator` to the densities `weights`·|ψ|². `width` is the packet's, and sizes the cut-off.

    Without a `surface`, the points are local coordinates already.
    """
    means, peaks = np.zeros((2, len(waves), points.shape[1]))
    spreads = np.empty(len(waves))

    def estimate_time_range(start: int, stop: int) -> None:
        for index in range(start, stop):
            peaks[index] = peak = points[_find_peak(waves[index])]
            spreads[index] = _compute_moments(waves[index], weights, points, peak, np.inf, means[index])
            if estimator in ("cutoff-mean", "local-mean"):
                _compute_moments(
                    waves[index], weights, points, peak, CUTOFF_RADIUS_IN_WIDTHS * width, means[index]
                )

    run_parallel(estimate_time_range, len(waves), cost=10.0 * len(waves) * points.size)
    if estimator == "local-mean" and surface:
        charts = zip(means, peaks, surface.project_points(peaks).axes, strict=True)
        means = np.array(
            [_map_chart_to_cloud(*chart, points, 2 * CUTOFF_RADIUS_IN_WIDTHS * width) for chart in charts]
        )
    return PositionEstimate(peaks if estimator == "peak" else means, spreads)


def _map_chart_to_cloud(mean: Floats, peak: Floats, tangent: Floats, points: Floats, radius: float) -> Floats:
    """Return the cloud's point with the mean's local coordinates, which are linear and average exactly."""
    neighbours = points[np.linalg.norm(points - peak, axis=1) <= radius]
    local_offsets = (mean - neighbours) @ tangent.T
    heights = np.linalg.norm(mean - neighbours - local_offsets @ tangent, axis=1)
    best_index = np.argmin(
        np.linalg.norm(local_offsets, axis=1)
        + HEIGHT_WEIGHT * np.maximum(heights - MAX_SAGITTA_RATIO * radius, 0)
    )
    point: Floats = neighbours[best_index] + local_offsets[best_index] @ tangent
    return point


@jit_compile
def _find_peak(wave: Complexes) -> int:
    peak_index, max_density = 0, -1.0
    for index, value in enumerate(wave):
        sample_density = value.real**2 + value.imag**2
        if sample_density > max_density:
            peak_index, max_density = index, sample_density
    return peak_index


@jit_compile
def _compute_moments(
    wave: Complexes, weights: Floats, points: Floats, centre: Floats, radius: float, mean: Floats
) -> float:
    """Write into `mean` the mean under a cut-off at `radius` from `centre`; return the RMS spread."""
    mean[:] = 0.0
    total_mass = second_moment = 0.0
    for index, value in enumerate(wave):
        squared_distance = 0.0
        for axis in range(len(centre)):
            squared_distance += (points[index, axis] - centre[axis]) ** 2
        mass = weights[index] * (value.real**2 + value.imag**2)
        if squared_distance > radius * radius:
            mass *= np.cos(np.pi / 2 * min(np.sqrt(squared_distance) / radius - 1, 1.0)) ** 2
        total_mass += mass
        second_moment += mass * squared_distance
        for axis in range(len(centre)):
            mean[axis] += mass * (points[index, axis] - centre[axis])
    total_mass = max(total_mass, 1e-300)
    second_moment /= total_mass
    for axis in range(len(centre)):
        second_moment -= (mean[axis] / total_mass) ** 2
        mean[axis] = centre[axis] + mean[axis] / total_mass
    return float(np.sqrt(max(second_moment, 0.0)))
