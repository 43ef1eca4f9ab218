"""Solver helpers that the studies share: free propagation, and evaluation of a wave on samples."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from halfwave import limits
from halfwave.arrays import Complexes, Floats, Ints
from halfwave.errors import SettingError
from halfwave.geodesics.path import Path
from halfwave.geometry import Geometry
from halfwave.propagators import PropagatorName
from halfwave.solver import GeodesicSolver
from halfwave.validation import Positive, validate, validate_integer
from halfwave.waves.wave import Wave


def build_free_solver(solver: GeodesicSolver, propagator: PropagatorName | None = None) -> GeodesicSolver:
    """Return a solver with the same initial packet as `solver`, and relaunch disabled."""
    settings, parameters = solver.settings, solver.parameters
    if settings.method == "classical":
        raise SettingError("The classical particle has no wave: use the refined or the paper's method.")
    settings = replace(
        settings,
        h=parameters.h,
        width=parameters.width,
        length=parameters.length,
        propagator=propagator or settings.propagator,
        cures=replace(settings.cures, relaunch=False),
    )
    return GeodesicSolver.from_settings(solver.geometry, settings)


def get_sample_points(geometry: Geometry, indices: Ints | slice = slice(None)) -> Floats:
    """Return the samples at `indices` in data coordinates: without faces, exactly the input values."""
    if geometry.faces is None:
        return geometry.cloud.points[geometry.cleaned.row_indices[indices]]
    return geometry.frame.inverse_transform_points(geometry.samples.points[indices])


def evaluate_wave_on_samples(
    solver: GeodesicSolver, path: Path, times: Floats, sample_indices: Ints
) -> Complexes:
    """Return the (T, M) wave of `path` at `times`, on the solver's samples at `sample_indices`."""
    geometry = solver.geometry
    if geometry.faces is None:
        return path.wave(times, geometry.cleaned.row_indices[sample_indices])
    return path.wave_at(times, get_sample_points(geometry, sample_indices))


def launch_free_packet(
    solver: GeodesicSolver, start: ArrayLike, direction: ArrayLike, duration: float = 0.0
) -> Wave:
    """Return the free wave of the solver's initial packet on the whole cloud, for |t| ≤ `duration`."""
    return build_free_solver(solver).launch_wave(start, direction, duration)


def build_uniform_times(duration: float, steps: int) -> Floats:
    validate("duration", duration, Positive)
    return np.linspace(0, duration, 1 + validate_integer("steps", steps, 1, int(limits.TIMES.maximum) - 1))
