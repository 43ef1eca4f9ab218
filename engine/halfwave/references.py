"""Reference geodesics for scoring estimates: exact where known, else the classical particle's."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Bools, Floats
from halfwave.distances.distance_field import DistanceField
from halfwave.geodesics.path import Path, split_times_by_sign
from halfwave.geometry import Geometry
from halfwave.inputs import parse_times
from halfwave.numerics.cache import memoize
from halfwave.shapes import Billiard
from halfwave.solver import GeodesicSolver
from halfwave.surfaces.mesh.exact_geodesics import ExactGeodesics, has_exact_geodesics


@dataclass(frozen=True)
class Reference:
    points: Floats
    """NaN where a true geodesic has left its shape, or has hit a curved vertex of a mesh."""
    reliable: Bools
    exact: bool

    @property
    def label(self) -> str:
        return "true geodesic" if self.exact else "classical estimate"


def reference_path(
    geometry: Geometry, start: ArrayLike, direction: ArrayLike, times: ArrayLike, bounces: bool = True
) -> Reference:
    """Return the reference geodesic from `start` along `direction`, at `times`.

    If `bounces` is False, it ends at a billiard's boundary, as it does at any other boundary.
    """
    if manifold := geometry.cloud.manifold:
        points = manifold.geodesic(start, direction, times := parse_times(times))
        if isinstance(manifold, Billiard) and not bounces:
            points[~np.isclose(manifold.distance(start, points), np.abs(times))] = np.nan
        return Reference(points, np.isfinite(points[:, 0]), exact=True)
    if has_exact_reference(geometry):
        exact, times = _build_exact_geodesics(geometry), parse_times(times)
        points = np.empty((len(times), geometry.samples.points.shape[1]))
        for sign, selection in split_times_by_sign(times, zero_sign=1):
            points[selection] = exact.trace_geodesic(
                geometry.create_launch_frame(start, sign * np.asarray(direction)), sign * times[selection]
            )
        return Reference(
            geometry.frame.inverse_transform_points(points), np.isfinite(points[:, 0]), exact=True
        )
    path = GeodesicSolver(geometry, "classical").trace(start, direction, times)
    return Reference(path.points, path.reliable, exact=False)


def has_exact_reference(geometry: Geometry) -> bool:
    """Return whether `reference_path` is the exact geodesic on `geometry`."""
    return bool(geometry.cloud.manifold or (geometry.mesh and has_exact_geodesics(geometry.mesh)))


def recovered_distance(geometry: Geometry, path: Path) -> tuple[Floats, bool]:
    """Return the geodesic distance from the start to each point of `path`, and whether it is exact."""
    return compute_distances_from(geometry, path.start, path.points)


def compute_distances_from(geometry: Geometry, start: Floats, points: Floats) -> tuple[Floats, bool]:
    manifold = geometry.cloud.manifold
    if manifold and (distances := manifold.distance(start, points)) is not None:
        return distances, True
    return _compute_distance_field(geometry, start).at(points), False


@memoize
def _build_exact_geodesics(geometry: Geometry) -> ExactGeodesics:
    assert geometry.mesh
    return ExactGeodesics(geometry.mesh)


@memoize
def _compute_distance_field(geometry: Geometry, source: Floats) -> DistanceField:
    return GeodesicSolver(geometry).distance_field(source)
