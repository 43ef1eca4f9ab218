"""Accessors of a `Film` that the exporters share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from halfwave.arrays import Floats
from halfwave.rendering.film import Film, Trail

if TYPE_CHECKING:
    from halfwave.geodesics.path import Path


def convert_to_film(film_or_path: Film | Path) -> Film:
    return film_or_path if isinstance(film_or_path, Film) else Film.of(film_or_path)


def get_trails_by_name(film: Film) -> dict[str, Trail]:
    """Return the trails keyed by role; further trails of a fan are "fan 1", "fan 2" and so on."""
    trails = {}
    for index, trail in enumerate(film.trails):
        trails[f"fan {index}" if trail.role in trails else trail.role] = trail
    return trails


def get_trail_errors(trail: Trail) -> Floats:
    """Return the error estimate at each point of `trail`, or NaN if it has none."""
    return np.full(len(trail.points), np.nan) if trail.error is None else trail.error


def convert_column(column: ArrayLike) -> NDArray[Any]:
    """Return `column` as a numeric or string array, since no file format stores Python objects."""
    values = np.asarray(column)
    return values if values.dtype.kind in "biufc" else values.astype(str)


def subsample_times(times: Floats, max_count: float) -> Floats:
    """Return at most `max_count` of `times`, evenly spaced, but always the first and the last."""
    count = min(len(times), max(2, int(max_count)))
    return times.take(np.linspace(0, len(times) - 1, count).round().astype(int))
