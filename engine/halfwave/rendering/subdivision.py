"""Conforming mesh subdivision: long edges are bisected in every face that shares them."""

import numpy as np
from scipy import sparse

from halfwave.arrays import Floats, Ints
from halfwave.rendering.interpolation import build_interpolation_matrix

BISECTION_LENGTH_RATIO = 0.72  # of the longest edge, per pass: just above a square's side over its diagonal


def subdivide_faces(
    points: Floats, faces: Ints, max_edge_length: float, max_added_count: int
) -> tuple[Ints, sparse.csr_array]:
    """Return faces with edges up to `max_edge_length`, and the interpolation matrix of their vertices.

    At most `max_added_count` vertices are added. Only length decides, so both copies of a crease edge
    are bisected identically.
    """
    matrix, finished_faces = sparse.eye_array(len(points), format="csr"), []
    max_count = len(points) + max_added_count
    while True:
        endpoints = np.sort(np.stack([faces, np.roll(faces, -1, axis=1)], axis=2), axis=2)
        lengths = np.column_stack(
            [
                np.linalg.norm(points[edge[:, 0]] - points[edge[:, 1]], axis=1)
                for edge in endpoints.swapaxes(0, 1)
            ]
        )
        is_coarse = lengths.max(axis=1) > max_edge_length
        finished_faces.append(faces[~is_coarse])
        faces, endpoints, lengths = faces[is_coarse], endpoints[is_coarse], lengths[is_coarse]
        is_bisected = lengths > max(max_edge_length, BISECTION_LENGTH_RATIO * lengths.max(initial=0))
        edge_keys, edge_indices = np.unique(endpoints[is_bisected] @ [len(points), 1], return_inverse=True)
        if not len(edge_keys) or len(points) + len(edge_keys) > max_count:
            return np.concatenate([*finished_faces, faces]), matrix
        midpoints = np.full(faces.shape, -1)
        midpoints[is_bisected] = len(points) + edge_indices
        pairs = np.column_stack(np.divmod(edge_keys, len(points)))
        midpoint_matrix = build_interpolation_matrix(pairs, np.full(pairs.shape, 0.5), len(points))
        points = np.vstack([points, midpoint_matrix @ points])
        matrix = sparse.vstack([matrix, midpoint_matrix @ matrix], "csr")
        faces = _split_faces(faces, midpoints, np.where(is_bisected, lengths, 0))


def _split_faces(faces: Ints, midpoints: Ints, lengths: Floats) -> Ints:
    """Split `faces` at the `midpoints` of bisected edges, longest first. Other edges have `lengths` 0."""
    is_unsplit = ~lengths.any(axis=1)
    if is_unsplit.all():
        return faces
    rotation = (lengths[~is_unsplit].argmax(axis=1)[:, None] + np.arange(3)) % 3
    (a, b, c), (on_ab, on_bc, on_ca), (_, bc, ca) = (
        np.take_along_axis(array[~is_unsplit], rotation, axis=1).T for array in (faces, midpoints, lengths)
    )
    zeros = np.zeros_like(a)
    split_faces = _split_faces(
        np.hstack([[a, on_ab, c], [on_ab, b, c]]).T,
        np.hstack([[zeros, zeros, on_ca], [zeros, on_bc, zeros]]).T,
        np.hstack([[zeros, zeros, ca], [zeros, bc, zeros]]).T,
    )
    return np.concatenate([faces[is_unsplit], split_faces])
