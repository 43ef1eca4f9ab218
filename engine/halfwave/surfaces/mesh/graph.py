"""Graph vertices on a mesh, and the geodesic edges between neighbouring vertices."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.unfolding import MIN_FOLD_COSINE, unfold_vectors
from halfwave.numerics.vectors import compute_dot_products
from halfwave.progress import iterate_batches
from halfwave.surfaces.surface import SurfaceEdges, TangentFrames, find_unique_edges, solve_log_map

if TYPE_CHECKING:
    from halfwave.surfaces.mesh.surface import Mesh

PROGRESS_STAGE = "Building the surface graph"
NEIGHBOUR_COUNT = 20  # of each graph vertex
BATCH_EDGE_COUNT = 20_000  # fits in the CPU cache
ENDPOINT_TOLERANCE = 0.003  # in node spacings, between a step's endpoint and its target
COINCIDENCE_TOLERANCE = 1e-4  # in node spacings, between a point and a graph vertex
CANDIDATE_VERTEX_COUNT = 8  # the nearest vertex may be on another sheet
MAX_CREASE_POINT_COUNT = 40_000
CREASE_COSINE_THRESHOLD = 0.5  # between face normals: below it, the log map across them converges poorly


def build_mesh_graph(mesh: Mesh, samples: NeighbourIndex) -> SurfaceEdges:
    samples = NeighbourIndex(
        np.vstack([samples.points, _sample_crease_faces(mesh, math.sqrt(mesh.areas.sum() / len(samples)))])
    )
    tangent_frames = mesh.project_points(samples.points)
    nearest = samples.find_nearest(samples.points, 1 + NEIGHBOUR_COUNT)[1][:, 1:]
    pairs = np.column_stack([np.arange(len(samples)).repeat(nearest.shape[1]), nearest.ravel()])
    pairs = pairs[find_unique_edges(*pairs.T)]
    offsets, is_valid = np.empty((len(pairs), 2, 2)), np.empty(len(pairs), np.bool_)
    for batch in iterate_batches(len(pairs), BATCH_EDGE_COUNT, PROGRESS_STAGE):
        offsets[batch], is_valid[batch] = _compute_geodesic_steps(
            mesh, tangent_frames.select_rows(pairs[batch, 0]), tangent_frames.select_rows(pairs[batch, 1])
        )
    # The mesh's edges connect regions that are too narrow to contain graph vertices.
    corners = samples.find_nearest(mesh.vertices, 1)[1][mesh.faces, 0]
    all_pairs = np.vstack(
        [pairs[is_valid], np.column_stack([corners.ravel(), np.roll(corners, 1, axis=1).ravel()])]
    )
    chord_pairs = all_pairs[(unique_edges := find_unique_edges(*all_pairs.T))[unique_edges >= is_valid.sum()]]
    return SurfaceEdges(
        tangent_frames,
        pairs[is_valid],
        offsets[is_valid],
        chord_pairs[chord_pairs[:, 0] != chord_pairs[:, 1]],
    )


def attach_points_to_mesh(
    mesh: Mesh, points: Floats, vertices: NeighbourIndex, tangent_frames: TangentFrames
) -> tuple[Ints, Floats, Floats]:
    projections = mesh.project_points(points)
    nearest = vertices.find_nearest(points, CANDIDATE_VERTEX_COUNT)[1]
    vertex_indices = nearest[:, 0].copy()
    coordinates = np.zeros((len(points), 2))
    pending = np.arange(len(points))
    coordinates[:, 0] = np.linalg.norm(projections.points - tangent_frames.points[vertex_indices], axis=1)
    pending = pending[coordinates[:, 0] > COINCIDENCE_TOLERANCE * mesh.resolution]
    for candidates in nearest.T:
        if len(pending):
            steps, is_reached = _compute_geodesic_steps(
                mesh, tangent_frames.select_rows(candidates[pending]), projections.select_rows(pending)
            )
            reached = pending[is_reached]
            vertex_indices[reached] = candidates[reached]
            coordinates[reached] = steps[is_reached, 0]
            pending = pending[~is_reached]
    return vertex_indices, coordinates, projections.points


def _sample_crease_faces(mesh: Mesh, spacing: float) -> Floats:
    """Return points along the long, narrow faces at creases, which paths cross but random samples miss."""
    edge_lengths = np.linalg.norm(np.roll(mesh.corners, -1, axis=1) - mesh.corners, axis=2)
    longest, shortest = edge_lengths.max(axis=1), edge_lengths.argmin(axis=1)
    edge_cosines = compute_dot_products(
        mesh.oriented_normals[:, None], mesh.oriented_normals[mesh.twins // 6]
    )
    is_crease = (edge_cosines < CREASE_COSINE_THRESHOLD) & (edge_lengths > longest[:, None] / 2)
    narrow_faces = np.flatnonzero(
        is_crease.any(axis=1) & (2 * mesh.areas < spacing * longest) & (longest > 2 * spacing)
    )
    counts = np.ceil(2 * longest[narrow_faces] / spacing).astype(int)
    counts = counts * MAX_CREASE_POINT_COUNT // max(MAX_CREASE_POINT_COUNT, counts.sum())
    face_indices = narrow_faces.repeat(counts)
    first_indices = counts.cumsum() - counts
    fractions = (np.arange(len(face_indices)) + 0.5 - first_indices.repeat(counts)) / counts.repeat(counts)
    a, b, apex = (
        mesh.vertices[mesh.faces[face_indices, (shortest[face_indices] + shift) % 3]] for shift in range(3)
    )
    return np.asarray(apex + fractions[:, None] * ((a + b) / 2 - apex))


def _compute_geodesic_steps(mesh: Mesh, starts: TangentFrames, ends: TangentFrames) -> tuple[Floats, Bools]:
    """Return the (M, 2, 2) steps from `starts` to nearby `ends` and back, and whether each was found."""
    m, n = (mesh.oriented_normals[frames.element_indices] for frames in (starts, ends))
    tolerance, chords = ENDPOINT_TOLERANCE * mesh.resolution, ends.points - starts.points
    end_normals = np.where(compute_dot_products(m, n)[:, None] > MIN_FOLD_COSINE, n, m)
    unfolded_chords = unfold_vectors(chords, m, end_normals)
    initial_steps = compute_dot_products(starts.axes, unfolded_chords[:, None])
    steps, endpoints = solve_log_map(mesh, starts, ends.points, tolerance / 3, initial_steps)
    residuals, end_velocities = endpoints.points - ends.points, np.einsum("ma,mad->md", steps, endpoints.axes)
    reverse_steps = -compute_dot_products(
        ends.axes,
        unfold_vectors(end_velocities, n, mesh.oriented_normals[endpoints.element_indices])[:, None],
    )
    squared_residuals = compute_dot_products(residuals, residuals)
    is_found = (squared_residuals < tolerance**2) & (endpoints.outside_distances < tolerance)
    return np.stack([steps, reverse_steps], axis=1), is_found
