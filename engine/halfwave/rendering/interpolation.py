"""Continuous interpolation of values between scattered points."""

import numpy as np
from scipy import sparse

from halfwave.arrays import Floats, Ints
from halfwave.numerics.neighbours import NeighbourIndex


def compute_interpolation_weights(
    source_points: Floats, query_points: Floats, neighbour_count: int
) -> tuple[Ints, Floats]:
    """Return each query point's `neighbour_count` nearest source indices, and weights that sum to 1.

    The nearest is first. A weight is 0 at the distance of the next source, so the result is continuous.
    """
    ranks = np.minimum(np.arange(neighbour_count + 1), len(source_points) - 1)
    distances, indices = NeighbourIndex(source_points).find_nearest(query_points, neighbour_count + 1)
    distances, indices = distances[:, ranks], indices[:, ranks]
    ratios = np.maximum(distances[:, :-1] / np.maximum(distances[:, -1:], 1e-300), 1e-9)
    weights = 1 / ratios - 1 + 1e-9
    return indices[:, :-1], weights / weights.sum(axis=1, keepdims=True)


def build_interpolation_matrix(source_indices: Ints, weights: Floats, source_count: int) -> sparse.csr_array:
    """Return the (M, `source_count`) matrix with `weights` in the (M, K) columns `source_indices`."""
    row_offsets = np.arange(0, source_indices.size + 1, source_indices.shape[1], dtype=np.int32)
    return sparse.csr_array(
        (weights.ravel(), source_indices.ravel(), row_offsets), (len(source_indices), source_count)
    )
