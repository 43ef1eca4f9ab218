"""A surface's boundary as small flat patches, and the distance to it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import compute_dot_product, jit_compile
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.surfaces.coordinate_frame import Frame

CANDIDATE_COUNT = 8  # nearest patches, of which the first on a point's own sheet counts
MAX_SHEET_SLOPE = 0.6  # a sine: a chord that leaves the tangent space more steeply leads to another sheet
CORNER_COSINE = 0.5  # between the normals of two patches, below which their boundaries are distinct
MIN_CORNER_ANGLE = 0.5  # the normal's rotation along the chord between two patches
FACING_COSINE = 0.7  # between a second boundary's normal and the chord from it
MAX_CORNER_PATCH_COUNT = 3000  # that are searched for a second boundary


class NearestBoundaries(NamedTuple):
    """For each of M points, the nearest boundary and those that are adjacent or opposite to it."""

    depths: Floats
    """(M, n), negative outside; infinite without such a boundary."""
    normals: Floats

    @property
    def has_boundary(self) -> bool:
        return bool(np.isfinite(self.depths).any())


class BoundaryPatches(NamedTuple):
    """Flat boundary patches, one per row."""

    centres: NeighbourIndex
    normals: Floats
    """Unit tangents of the surface that point inwards."""
    radii: Floats
    outer_ranges: Floats
    """Up to this distance, a point behind the patch is outside the surface. 0 if none can be."""

    @classmethod
    def create_empty(cls, column_count: int) -> BoundaryPatches:
        return cls(NeighbourIndex(points := np.empty((0, column_count))), points, np.empty(0), np.empty(0))

    def transform(self, source: Frame, target: Frame) -> BoundaryPatches:
        """Return the patches transformed from the `source` frame to the `target` frame."""
        centres = NeighbourIndex(
            target.transform_points(source.inverse_transform_points(self.centres.points))
        )
        return self._replace(
            centres=centres, normals=target.transform_vectors(source.inverse_transform_vectors(self.normals))
        )

    def measure_distances(self, points: Floats, tangents: Floats) -> tuple[Floats, Floats]:
        """Return the (M,) distances, negative outside and infinite with no boundary, and their gradients."""
        distances, normals = np.full(len(points), np.inf), np.zeros(points.shape)
        if len(self.radii) and len(points):
            patches = self.centres.points, self.normals, self.radii, self.outer_ranges
            rows = np.array(points), np.array(tangents), *self.centres.find_nearest(points, CANDIDATE_COUNT)
            run_parallel_rows(
                _measure_boundary_distances, patches, (*rows, distances, normals), 100.0 * tangents.size
            )
        return distances, normals

    def find_nearest(self, points: Floats, tangents: Floats, max_corner_distance: float) -> NearestBoundaries:
        """Return one boundary per dimension. All but the first lie within `max_corner_distance`."""
        depths, normals = np.full(tangents.shape[:2], np.inf), np.zeros(tangents.shape)
        depths[:, 0], normals[:, 0] = self.measure_distances(points, tangents)
        stride = 1 + len(self.radii) // MAX_CORNER_PATCH_COUNT
        patches = [np.array(array[::stride]) for array in (self.centres.points, self.normals, self.radii)]
        rows = np.ascontiguousarray(points), depths, normals
        run_parallel_rows(
            _find_secondary_boundaries,
            (*patches, max_corner_distance),
            rows,
            float(points.size * len(patches[2])),
        )
        return NearestBoundaries(depths, normals)


@jit_compile
def _measure_boundary_distances(
    centres: Floats,
    patch_normals: Floats,
    radii: Floats,
    outer_ranges: Floats,
    points: Floats,
    tangents: Floats,
    lengths: Floats,
    candidates: Ints,
    distances: Floats,
    normals: Floats,
) -> None:
    chord = np.empty(points.shape[1])
    for row in range(len(points)):
        nearest = -1
        for index, patch in enumerate(candidates[row]):
            length, tangential, rotation, squared_separation = lengths[row, index], 0.0, 0.0, 0.0
            for axis in range(len(chord)):
                chord[axis] = points[row, axis] - centres[patch, axis]
            for a in range(tangents.shape[1]):
                tangential += compute_dot_product(chord, tangents[row, a]) ** 2
            if length**2 - tangential > (MAX_SHEET_SLOPE * length + radii[patch] / 4) ** 2:
                continue
            depth = compute_dot_product(chord, patch_normals[patch])
            is_outside = depth < 0 and length < outer_ranges[patch]
            for axis in range(len(chord) if is_outside and nearest >= 0 else 0):
                step = centres[nearest, axis] - centres[patch, axis]
                rotation += step * (patch_normals[patch, axis] - patch_normals[nearest, axis])
                squared_separation += step**2
            # Past a convex corner, a point may be in front of its nearest patch and behind another one.
            if nearest < 0 or rotation > MIN_CORNER_ANGLE * np.sqrt(squared_separation):
                lateral_distance = max(np.sqrt(max(length**2 - depth**2, 0.0)) - radii[patch], 0.0)
                distances[row], nearest = np.hypot(depth, lateral_distance) * (-1 if is_outside else 1), patch
                for axis in range(len(chord)):
                    normals[row, axis] = patch_normals[patch, axis] * (1 if is_outside or depth >= 0 else -1)
                if is_outside:
                    break


@jit_compile
def _find_secondary_boundaries(
    centres: Floats,
    patch_normals: Floats,
    radii: Floats,
    max_distance: float,
    points: Floats,
    depths: Floats,
    normals: Floats,
) -> None:
    """Fill the columns of `depths` and `normals` after the first.

    Consecutive `points` are close together, so they share a cached list of nearby patches.
    """
    nearby, count, origin = np.empty(len(radii), np.int64), 0, -1
    for row in range(len(points)):
        for slot in range(1, depths.shape[1]):
            if depths[row, slot - 1] >= max_distance:
                break
            if origin < 0 or _compute_squared_distance(points, row, points, origin) > max_distance**2:
                origin, count = row, 0
                for patch in range(len(radii)):
                    nearby[count] = patch
                    count += _compute_squared_distance(points, row, centres, patch) <= 4 * max_distance**2
            min_squared = max_distance**2
            for patch in nearby[:count]:
                squared, depth = _compute_squared_distance(points, row, centres, patch), 0.0
                if squared >= min_squared:
                    continue
                for axis in range(points.shape[1]):
                    depth += (points[row, axis] - centres[patch, axis]) * patch_normals[patch, axis]
                is_new = depth > FACING_COSINE * np.sqrt(squared) - 2 * radii[patch]
                for previous_slot in range(slot):
                    cosine = 0.0
                    for axis in range(points.shape[1]):
                        cosine += normals[row, previous_slot, axis] * patch_normals[patch, axis]
                    is_new &= cosine < CORNER_COSINE
                if is_new:
                    min_squared, depths[row, slot] = squared, depth
                    for axis in range(points.shape[1]):
                        normals[row, slot, axis] = patch_normals[patch, axis]


@jit_compile
def _compute_squared_distance(points: Floats, row: int, others: Floats, other: int) -> float:
    squared = 0.0
    for axis in range(points.shape[1]):
        squared += (points[row, axis] - others[other, axis]) ** 2
    return squared
