"""The score of one cell."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Complexes, Floats
from halfwave.errors import HalfwaveError, SettingError
from halfwave.geodesics.free_packet import compute_energy_error
from halfwave.geodesics.parameters import choose_parameters
from halfwave.geometry import Geometry
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.cache import memoize
from halfwave.references import compute_distances_from, reference_path
from halfwave.settings import Settings
from halfwave.solver import GeodesicSolver
from halfwave.sweeps.eigenmodes import trace_by_eigenmodes
from halfwave.sweeps.grid import SCORE_FIELD_BY_COMPARISON, Cell, Comparison, Sweep
from halfwave.waves.wave import compute_l2_errors

SCORE_RELATIVE_TOLERANCE = 0.1  # errors within this fraction have the same colour on a map
MIN_WAVE_TOLERANCE = 0.01  # conservative (the error is about 0.002); long waves converge slowly below it
WAVE_TIME_COUNT, WAVE_POINT_COUNT = 4, 4000  # at which two waves are compared


@dataclass(frozen=True)
class Score:
    error: float = math.nan
    """The RMS distance from the reference geodesic over the times, averaged over the starts."""
    energy: float = math.nan
    """The energy test, averaged over the starts."""
    reason: str | None = None
    """Why the error is missing."""
    distance_error: float = math.nan
    """The paper's error: the RMS error of the distance from the start, which ignores the direction."""
    wave_error: float = math.nan
    """The relative L² error of the free wave against the reference wave, averaged like `error`."""

    def get_error(self, compare: Comparison) -> float:
        return float(getattr(self, SCORE_FIELD_BY_COMPARISON[compare]))


class Target(NamedTuple):
    """A launch and its (T, D) reference points, which are NaN where the reference is unreliable."""

    start: Floats
    direction: Floats
    points: Floats

    def compute_errors(self, estimates: Floats) -> Floats:
        return np.asarray(np.linalg.norm(estimates - self.points, axis=1))


@limit_blas_threads()
def evaluate_cell(geometry: Geometry, cell: Cell) -> Score:
    if cell.scores_wave:
        return _score_wave(geometry, cell)
    position_errors, distance_errors, energies = [], [], []
    times = np.array(cell.times)
    try:
        solver = GeodesicSolver.from_settings(geometry, cell.settings)
        for target in get_targets(geometry, cell.start_count, cell.seed, cell.settings, times):
            points, energy = _trace_target(solver, target, times)
            position_errors.append(target.compute_errors(points))
            distance_errors.append(_compute_distance_errors(geometry, target, points))
            energies.append(energy)
    except HalfwaveError as exception:
        return Score(reason=str(exception))
    error = compute_mean_rms(position_errors)
    reason = "There is no reliable reference from these starts." if math.isnan(error) else None
    return Score(error, float(np.mean(energies)), reason, compute_mean_rms(distance_errors))


def _score_wave(geometry: Geometry, cell: Cell) -> Score:
    """Score the free wave against that of the automatic operator, which all cells with one h share."""
    times = np.array(cell.times[:: -math.ceil(len(cell.times) / WAVE_TIME_COUNT)])
    samples = geometry.samples.points
    points = geometry.frame.inverse_transform_points(samples[:: math.ceil(len(samples) / WAVE_POINT_COUNT)])
    errors, energies = [], []
    try:
        tolerance = max(cell.settings.tolerance, MIN_WAVE_TOLERANCE)
        solver = GeodesicSolver.from_settings(geometry, replace(cell.settings, tolerance=tolerance))
        reference_settings = replace(solver.settings, epsilon=None)
        for start, direction in geometry.random_starts(cell.start_count, cell.seed):
            wave = solver.launch_wave(start, direction, float(np.abs(times).max()))
            actual = wave.get_values(times, points)
            expected = _evaluate_reference_wave(geometry, reference_settings, start, direction, times, points)
            errors.append(compute_l2_errors(actual, expected))
            energies.append(compute_energy_error(wave))
    except HalfwaveError as exception:
        return Score(reason=str(exception))
    return Score(energy=float(np.mean(energies)), wave_error=compute_mean_rms(errors))


@memoize
def _evaluate_reference_wave(
    geometry: Geometry, settings: Settings, start: Floats, direction: Floats, times: Floats, points: Floats
) -> Complexes:
    solver = GeodesicSolver.from_settings(geometry, settings)
    wave = solver.launch_wave(start, direction, float(np.abs(times).max()))
    return wave.build_reference(geometry).get_values(times, points)


def require_reference(geometry: Geometry, sweep: Sweep) -> None:
    """Raise `SettingError` if no cell of `sweep` has a reference to be scored against."""
    if not (geometry.surface_like or geometry.cloud.manifold):
        raise SettingError(
            "A sweep has nothing to score against, since the points lie near no surface: "
            "give dimension if you know it."
        )
    if sweep.compare != "wave" and not sweep.fresh_starts:
        sweep_targets = get_targets(geometry, sweep.starts, sweep.seed, sweep.settings, np.array(sweep.times))
        if np.isnan([target.points for target in sweep_targets]).all():
            raise SettingError(
                f"A sweep has nothing to score against, since none of starts={sweep.starts} launches has a "
                "reliable reference: give more starts or shorter times."
            )


def adaptive_score(geometry: Geometry, sweep: Sweep) -> Score | None:
    """Return the score of the adaptive packet, or None if there is none or it matches the fixed packet's.

    An adaptive packet changes its size along the path. A cell keeps ε and h fixed, as does a solver with
    explicit values.
    """
    if not sweep.settings.is_adaptive or sweep.compare == "wave":
        return None
    parameters = choose_parameters(geometry, sweep.settings)
    assert parameters.epsilon
    (cell,) = replace(sweep, epsilons=(parameters.epsilon,), hs=(parameters.h,)).build_cells()
    fixed = evaluate_cell(geometry, cell)
    adaptive = evaluate_cell(geometry, replace(cell, settings=sweep.settings))
    return adaptive if abs(adaptive.error - fixed.error) > SCORE_RELATIVE_TOLERANCE * fixed.error else None


def get_targets(
    geometry: Geometry, count: int, seed: int, settings: Settings, times: Floats
) -> tuple[Target, ...]:
    return _build_targets(geometry, count, seed, settings.pace * times, settings.reflects_at_boundary)


@memoize
def _build_targets(
    geometry: Geometry, count: int, seed: int, arc_lengths: Floats, bounces: bool
) -> tuple[Target, ...]:
    def build_target(start: Floats, direction: Floats) -> Target:
        reference = reference_path(geometry, start, direction, arc_lengths, bounces)
        return Target(start, direction, np.where(reference.reliable[:, None], reference.points, np.nan))

    return tuple(build_target(*launch) for launch in geometry.random_starts(count, seed))


def compute_mean_rms(series: Iterable[Floats]) -> float:
    """Return the mean of the RMS of each array in `series`, ignoring non-finite values."""
    finite_series = (values[np.isfinite(values)] for values in series)
    rms_values = [math.sqrt(np.mean(values**2)) for values in finite_series if len(values)]
    return float(np.mean(rms_values)) if rms_values else math.nan


def _trace_target(solver: GeodesicSolver, target: Target, times: Floats) -> tuple[Floats, float]:
    """Return the (T, D) estimated points and the energy test."""
    if result := trace_by_eigenmodes(solver, target.start, target.direction, times):
        return result
    path = solver.trace(target.start, target.direction, times)
    return path.points, path.energy


def _compute_distance_errors(geometry: Geometry, target: Target, estimates: Floats) -> Floats:
    """Return the distance from the start of each of the (T, D) `estimates`, minus that of the reference.

    The reference's distance equals the paper's t while the geodesic is minimising, and stays valid after.
    """
    is_finite = np.isfinite(target.compute_errors(estimates))
    query_points = np.vstack([estimates[is_finite], target.points[is_finite]])
    try:
        distances = compute_distances_from(geometry, target.start, query_points)[0]
    except HalfwaveError:  # the cell's other scores remain valid
        return np.empty(0)
    return np.asarray(np.subtract(*np.where(np.isfinite(distances), distances, np.nan).reshape(2, -1)))
