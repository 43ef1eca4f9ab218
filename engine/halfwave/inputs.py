"""Validation of the arguments that several entry points share."""

import reprlib

import numpy as np
from numpy.typing import ArrayLike

from halfwave import limits
from halfwave.arrays import Complexes, Floats
from halfwave.errors import DataError, SettingError
from halfwave.files import as_cloud
from halfwave.numerics.vectors import normalize_vectors


def parse_finite_points(points: ArrayLike) -> Floats:
    coordinates = as_cloud(points).points
    if not np.isfinite(coordinates).all():
        row = np.flatnonzero(~np.isfinite(coordinates).all(axis=1))[0]
        raise DataError(
            f"Row {row} has a missing coordinate: drop such rows, or let GeodesicSolver skip them."
        )
    return coordinates


def parse_vector(parameter_name: str, values: ArrayLike, size: int) -> Floats:
    vector = _parse_finite_array(parameter_name, values)
    if vector.shape != (size,):
        raise SettingError(
            f"The {parameter_name} has {vector.size} coordinates (shape {vector.shape}), but the points "
            f"have {size}: give {size}."
        )
    return vector


def parse_direction(values: ArrayLike, size: int) -> Floats:
    vector = parse_vector("direction", values, size)
    if not vector.any():
        raise SettingError("The direction is zero: give a vector along the surface.")
    # Scale first: the squared norm may overflow or underflow.
    return normalize_vectors(vector / np.abs(vector).max())


def parse_times(values: ArrayLike) -> Floats:
    times = np.atleast_1d(_parse_finite_array("times", values))
    if times.ndim != 1 or not times.size:
        raise SettingError(
            f"times of shape {times.shape} is empty or nested: give a flat list of one or more numbers."
        )
    limits.TIMES.check(len(times), "ask for fewer")
    return times


def parse_state_values(values: ArrayLike, size: int) -> Complexes:
    state = np.asarray(values, dtype=np.complex128)
    if state.shape != (size,) or not np.isfinite(state).all():
        raise SettingError(
            f"state has shape {state.shape} and {np.isfinite(state).sum():,} finite values: "
            f"give {size:,} finite values, one for each point."
        )
    return state


def _parse_finite_array(parameter_name: str, values: ArrayLike) -> Floats:
    try:
        array = np.array(values, dtype=np.float64)
    except (TypeError, ValueError):
        array = np.array(np.nan)
    if not np.isfinite(array).all():
        raise SettingError(
            f"{parameter_name}={reprlib.repr(values)} has a value that is not a finite number: "
            "give numbers only."
        )
    return array
