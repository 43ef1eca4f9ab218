"""A mesh prepared for rendering: split along creases, and subdivided for vertex colours."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from halfwave.arrays import Floats, Ints
from halfwave.numerics.unique_rows import find_distinct_rows
from halfwave.numerics.vectors import normalize_vectors
from halfwave.progress import checkpoint
from halfwave.rendering.subdivision import subdivide_faces

CREASE_ANGLE_DEGREES = 35  # an icosahedron's faces meet at 42°, and those of a twelve-sided pipe at 30°
AREA_CELL_COUNT = 14_000  # the mesh's area over the squared maximum edge length, of about 8 pixels
MAX_ADDED_VERTEX_COUNT = 70_000  # regular triangles need fewer; slivers could need any number
MAX_REFINED_VERTEX_COUNT = 500_000  # replaces that limit for a short wavelength
EDGE_LENGTH_QUANTILE = 0.95  # of the area


@dataclass(frozen=True, eq=False)
class SubdividedMesh:
    """Vertices interpolated between corners. An input vertex has one corner per side of a crease."""

    faces: Ints
    interpolation_matrix: sparse.csr_array
    """Maps values at the corners to values at the vertices."""
    corner_rows: Ints
    """The user's row at each corner."""
    corner_faces: Ints
    """The user's faces, as triples of corners."""
    edge_length: float
    """The area-weighted `EDGE_LENGTH_QUANTILE` of the faces' longest edges."""

    @classmethod
    def from_faces(
        cls, points: Floats, view_points: Floats, faces: Ints, max_edge_length: float = np.inf
    ) -> SubdividedMesh | None:
        """Subdivide `faces`, given (N, D) `points` and (N, 3) `view_points`. Return None if none has area."""
        with np.errstate(invalid="ignore"):
            vectors = compute_area_vectors(view_points, faces)
        areas = np.linalg.norm(vectors, axis=1)
        has_area = np.isfinite(areas) & (areas > 0)
        faces, vectors = faces[has_area], vectors[has_area]
        if not len(faces):
            return None
        checkpoint("Preparing the picture")
        # STL repeats a vertex for each of its faces, and other formats do along a texture's seams.
        corners = _label_corners(find_distinct_rows(points)[1][faces], normalize_vectors(vectors))
        rows = np.empty(corners.max() + 1, np.int64)
        rows[corners] = faces
        target_length = np.sqrt(areas[has_area].sum() / AREA_CELL_COUNT)
        max_added_count = MAX_ADDED_VERTEX_COUNT
        if max_edge_length < np.inf:
            target_length, max_added_count = min(target_length, max_edge_length), MAX_REFINED_VERTEX_COUNT
        fine_faces, matrix = subdivide_faces(points[rows], corners, target_length, max_added_count)
        edge_length = _measure_edge_length(matrix @ view_points[rows], fine_faces)
        return cls(fine_faces, matrix, rows, corners, edge_length)

    def compute_normals(self, corners: Floats) -> Floats:
        """Return vertex normals from (C, 3) `corners`, weighted by area so that flat regions stay flat."""
        sums = np.zeros((len(corners), 3))
        np.add.at(sums, self.corner_faces, compute_area_vectors(corners, self.corner_faces)[:, None])
        return normalize_vectors(self.interpolation_matrix @ normalize_vectors(sums))

    def find_dominant_corners(self) -> Ints:
        """Return for each vertex the index of the corner with the largest weight."""
        matrix = self.interpolation_matrix
        order = np.lexsort((-matrix.data, np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))))
        return np.asarray(matrix.indices[order[matrix.indptr[:-1]]])

    def reorder_vertices(self, order: Ints) -> SubdividedMesh:
        return replace(
            self, faces=np.argsort(order)[self.faces], interpolation_matrix=self.interpolation_matrix[order]
        )


def compute_area_vectors(points: Floats, faces: Ints) -> Floats:
    """Return (F, 3) normals whose lengths are the areas of `faces`."""
    first, second, third = (points[corner] for corner in faces.T)
    return np.asarray(np.cross(second - first, third - first) / 2)


def _measure_edge_length(points: Floats, faces: Ints) -> float:
    faces = faces[:: 1 + len(faces) // AREA_CELL_COUNT]
    lengths = np.linalg.norm(points[faces] - points[np.roll(faces, 1, axis=1)], axis=2).max(axis=1)
    areas = np.linalg.norm(compute_area_vectors(points, faces), axis=1)
    return float(np.quantile(lengths, EDGE_LENGTH_QUANTILE, weights=areas, method="inverted_cdf"))


def _label_corners(faces: Ints, normals: Floats) -> Ints:
    """Return (F, 3) labels that are equal where `faces` share a vertex with no crease between them."""
    tails, heads = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
    edge_keys = np.minimum(tails, heads) * (faces.max() + 1) + np.maximum(tails, heads)
    order = np.argsort(edge_keys)
    shared_indices = np.flatnonzero(np.diff(edge_keys[order]) == 0)
    first, second = order[shared_indices], order[shared_indices + 1]
    min_cosine = np.cos(np.radians(CREASE_ANGLE_DEGREES))
    is_smooth = np.vecdot(normals[first // 3], normals[second // 3]) > min_cosine
    first, second = (
        half_edges[is_smooth & (tails[first] == heads[second])] for half_edges in (first, second)
    )

    def get_next_corner(corner: Ints) -> Ints:
        return corner - corner % 3 + (corner + 1) % 3

    corner_pairs = np.r_[first, get_next_corner(first)], np.r_[get_next_corner(second), second]
    graph = sparse.coo_array((np.ones(len(corner_pairs[0]), bool), corner_pairs), (faces.size, faces.size))
    return np.asarray(connected_components(graph, directed=False)[1].reshape(-1, 3), dtype=np.int64)
