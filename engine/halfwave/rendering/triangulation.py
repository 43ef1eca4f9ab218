"""Local triangulation of points without faces, so that a renderer can interpolate their colours."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.unique_rows import find_distinct_rows
from halfwave.progress import iterate_batches

BATCH_PAIR_COUNT = 1e6  # pairs of neighbours in one batch
WIDE_NEIGHBOUR_COUNT = 64  # enough to span the largest gaps between random samples
COCIRCULAR_TOLERANCE = 1e-3  # in cotangents, so that the squares of a grid are covered


def triangulate_locally(points: Floats, normals: Floats, neighbours: Ints, max_lengths: Floats) -> Ints:
    """Return the (F, 3) Delaunay triangles at each point, among its `neighbours` in its tangent plane.

    Neighbours beyond a point's `max_lengths` are ignored. The triangles may overlap, and are not oriented.
    """
    faces = _find_triangles(points, normals, max_lengths, np.arange(len(points)), neighbours)
    # An edge of only one triangle borders a gap, which more distant neighbours may span.
    edges = np.sort(np.stack([faces, np.roll(faces, 1, axis=1)]), axis=0).reshape(2, -1)
    keys, counts = np.unique(edges[0] * len(points) + edges[1], return_counts=True)
    centres = np.unique(np.divmod(keys[counts == 1], len(points)))
    if not len(centres):
        return faces
    neighbour_index = NeighbourIndex(points.astype(float))
    neighbours = neighbour_index.find_nearest(points[centres].astype(float), WIDE_NEIGHBOUR_COUNT)[1]
    return _remove_duplicates(
        np.vstack([faces, _find_triangles(points, normals, max_lengths, centres, neighbours)])
    )


def _find_triangles(
    points: Floats, normals: Floats, max_lengths: Floats, centres: Ints, neighbours: Ints
) -> Ints:
    triangles = []
    batch_size = BATCH_PAIR_COUNT / neighbours.shape[1] ** 2
    for batch in iterate_batches(len(centres), batch_size, "Preparing the picture"):
        indices, neighbour_indices = centres[batch], neighbours[batch]
        offsets, normal = points[neighbour_indices] - points[indices, None], normals[indices, None]
        offsets[np.linalg.norm(offsets, axis=2) > max_lengths[indices, None]] = 0
        offsets -= np.vecdot(offsets, normal)[..., None] * normal
        # Entry (j, k) is for the angle at neighbour k that is opposite the edge to neighbour j.
        sines = np.cross(normal, offsets) @ offsets.mT
        squared_lengths = np.vecdot(offsets, offsets)
        cosines = squared_lengths[:, None] - offsets @ offsets.mT
        tolerances = COCIRCULAR_TOLERANCE * squared_lengths[..., None]
        is_triangle = np.abs(sines) > tolerances
        crosses_neighbour = (~is_triangle & (cosines < -tolerances)).any(axis=2)
        cotangents = np.divide(cosines, np.abs(sines), out=np.full_like(sines, np.inf), where=is_triangle)
        left, right = (np.where(side, cotangents, np.inf) for side in (sines > 0, sines < 0))
        min_left = left.min(axis=2)
        is_delaunay = (min_left + right.min(axis=2) > -COCIRCULAR_TOLERANCE) & ~crosses_neighbour
        row, column = np.nonzero(is_delaunay & (min_left < np.inf))
        third_column = left[row, column].argmin(axis=1)
        corners = [indices[row], neighbour_indices[row, column], neighbour_indices[row, third_column]]
        triangles.append(np.column_stack(corners))
    return _remove_duplicates(np.vstack(triangles))


def _remove_duplicates(faces: Ints) -> Ints:
    faces = np.sort(faces, axis=1)
    return np.asarray(faces[find_distinct_rows(faces.astype(float))[0]]) if len(faces) else faces
