"""Ranking of candidate launches, and the choice of the default launch."""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats
from halfwave.geometry import Geometry
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors
from halfwave.solver import GeodesicSolver
from halfwave.surfaces.surface import TangentFrames, is_near_boundary

CANDIDATE_COUNT = 64  # on a narrow sheet, only one launch in twenty avoids the boundary
BOUNDARY_MARGIN_RATIO = 0.25  # of the cloud's radius: the radius of a packet that is clearly visible
TIME_STEP_COUNT = 20  # at which a launch is evaluated
MAX_SPREAD_RATIO = 2.0  # of a packet's initial width, above which it has dispersed
FRONT_TIME_RATIO = 1.1  # of the duration: a packet's front runs ahead of its mean


class LaunchCandidate(NamedTuple):
    """A launch, and the classical particle's trajectory over the default duration."""

    start: Floats
    direction: Floats
    points: Floats
    reliable_fraction: float
    """The fraction of the path that is reliable. Points near a boundary have weight 0.5."""


def rank_launches(
    geometry: Geometry, launches: Sequence[tuple[Floats, Floats]] | None = None
) -> Iterator[LaunchCandidate]:
    """Yield `launches`, or seeded random ones, by descending `reliable_fraction`, tracing them lazily."""
    times = np.linspace(0, geometry.duration, 1 + TIME_STEP_COUNT)
    times = np.r_[times, FRONT_TIME_RATIO * times[-1]]
    launches = launches or geometry.random_starts(CANDIDATE_COUNT)
    solver, traced = GeodesicSolver(geometry, "classical"), dict[int, LaunchCandidate]()
    queue = sorted(
        (-fraction, index)
        for index, fraction in enumerate(_compute_interior_fractions(geometry, launches, times))
    )
    while queue:
        index = heapq.heappop(queue)[1]
        if index in traced:
            yield traced[index]
            continue
        path = solver.trace(*launches[index], times)
        frames = geometry.surface.project_points(geometry.frame.transform_points(path.points))
        is_in_margin = is_near_boundary(geometry.surface, frames, BOUNDARY_MARGIN_RATIO * geometry.radius)
        reliable_fraction = float(np.mean(path.reliable * np.where(is_in_margin, 0.5, 1)))
        traced[index] = LaunchCandidate(*launches[index], path.points[:-1], reliable_fraction)
        heapq.heappush(queue, (-reliable_fraction, index))


def _project_launches(
    geometry: Geometry, launches: Sequence[tuple[Floats, Floats]]
) -> tuple[TangentFrames, Floats]:
    """Return the tangent frame at each start, and each unit direction in that frame's coordinates."""
    starts, directions = map(np.array, zip(*launches, strict=True))
    frames = geometry.surface.project_points(geometry.frame.transform_points(starts))
    vectors = geometry.frame.transform_vectors(directions)
    return frames, normalize_vectors(compute_dot_products(frames.axes, vectors[:, None]))


def _compute_interior_fractions(
    geometry: Geometry, launches: Sequence[tuple[Floats, Floats]], times: Floats
) -> Floats:
    """Return the fraction of `times` before each particle exits: a cheap bound on `reliable_fraction`."""
    frames, local_directions = _project_launches(geometry, launches)
    has_exited = [frames.is_outside]
    for step in np.diff(times):
        frames = geometry.surface.apply_exp_map(frames, step * local_directions)
        has_exited.append(has_exited[-1] | frames.is_outside)
    return np.asarray(1 - np.mean(has_exited, axis=0))


def measure_coherence(geometry: Geometry, launches: Sequence[tuple[Floats, Floats]], width: float) -> Floats:
    """Return for each launch the fraction of the duration for which a packet of this `width` is coherent.

    It is coherent while particles launched in parallel, offset by `width`, stay near it and on the surface.
    """
    surface, dimension = geometry.surface, geometry.dimension
    centres, local_directions = _project_launches(geometry, launches)
    offsets = width * np.vstack([np.zeros(dimension), np.eye(dimension), -np.eye(dimension)])
    frames = surface.apply_exp_map(centres, np.tile(offsets, (len(launches), 1)))
    steps = geometry.duration / TIME_STEP_COUNT * local_directions.repeat(len(offsets), axis=0)
    is_coherent = []
    for _ in range(TIME_STEP_COUNT):
        frames = surface.apply_exp_map(frames, steps)
        points = frames.points.reshape(len(launches), len(offsets), -1)
        is_near = np.linalg.norm(points - points[:, :1], axis=2) < MAX_SPREAD_RATIO * width
        is_coherent.append((is_near & ~frames.is_outside.reshape(is_near.shape)).all(axis=1))
    return np.asarray(np.logical_and.accumulate(is_coherent).mean(axis=0))


def default_launch(geometry: Geometry) -> tuple[int, Floats]:
    """Return the row index and direction of the first seeded launch with the highest `reliable_fraction`."""
    launches = [
        (geometry.start(row), direction) for row, direction in geometry.random_launches(CANDIDATE_COUNT)
    ]
    best = next(rank_launches(geometry, launches))
    return geometry.nearest_row(best.start), best.direction
