"""Smoothing of the boundary of random samples by fits over wide windows.

Averaging n local estimates of a boundary divides their error by √n. The tightest quadric that encloses the
same samples divides it by n. It touches one sample for each of its p coefficients, and lies inside the true
boundary by p times the mean difference between consecutive sample depths.
"""

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors
from halfwave.progress import iterate_batches

WINDOW_SIZES = (24, 60, 150)  # boundary samples, four times as many in a solid; the widest valid is used
SAME_BOUNDARY_COSINE = 0.7  # between two patches' normals
MAX_DEVIATION, MAX_BIAS = 1.3, 0.6  # of a quadric from the local estimates, in their offsets from the hull
MIN_SAMPLES_PER_TERM = 4
ITERATION_COUNT, STEP_FRACTION = 18, 0.8  # of the affine scaling method
BATCH_COORDINATE_COUNT = 1e6


def smooth_boundary(
    samples: Floats, tangents: Floats, centres: Floats, outward_normals: Floats, offsets: Floats
) -> tuple[Floats, Floats]:
    """Return smoothed `centres` and `outward_normals` of patches that lie `offsets` outside the hull."""
    neighbours = NeighbourIndex(samples)
    new_centres = centres.copy()
    new_outward_normals = outward_normals.copy()
    pending, dimension = np.arange(len(samples)), tangents.shape[1]
    for window_size in WINDOW_SIZES[::-1]:
        window_size, is_fitted = window_size * min(dimension - 1, 2) ** 2, np.zeros(len(pending), np.bool_)
        batch_size = BATCH_COORDINATE_COUNT / window_size / samples.shape[1]
        for batch in iterate_batches(len(pending), batch_size, "Finding the boundary"):
            indices = pending[batch]
            window = neighbours.find_nearest(samples[indices], window_size)[1]
            *fitted, is_valid = _fit_windows(
                samples, tangents[indices], centres, outward_normals, offsets, window
            )
            new_centres[indices[is_valid]], new_outward_normals[indices[is_valid]] = (
                array[is_valid] for array in fitted
            )
            is_fitted[batch] = is_valid
        pending = pending[~is_fitted]
    return new_centres, new_outward_normals


def _fit_windows(
    samples: Floats, tangents: Floats, centres: Floats, outward_normals: Floats, offsets: Floats, window: Ints
) -> tuple[Floats, Floats, Bools]:
    """Return the quadric's point and normal at each `window`'s first sample, and whether it is valid."""
    centre_indices = window[:, 0]
    is_used = (
        compute_dot_products(outward_normals[window], outward_normals[centre_indices, None])
        > SAME_BOUNDARY_COSINE
    )
    counts = is_used.sum(axis=1)
    scales = np.linalg.norm(samples[window[:, -1]] - samples[centre_indices], axis=1) + 1e-300
    # Orthonormal axes, the first along the boundary's normal.
    normals = compute_dot_products(tangents, outward_normals[centre_indices, None])
    axes = np.linalg.qr(normals[..., None], "complete").Q.mT @ tangents
    axes[:, 0] = outward_normals[centre_indices]

    def compute_terms(points: Floats) -> tuple[Floats, Floats]:
        local = (
            (points[window] - centres[centre_indices, None])
            @ axes.mT
            / scales[:, None, None]
            * is_used[..., None]
        )
        heights, lateral = local[..., :1], local[..., 1:]
        first, second = np.triu_indices(lateral.shape[2])
        # The heights' squares make a circle exact.
        squares = lateral[..., first] * lateral[..., second] + (first == second) * heights**2
        return np.concatenate([is_used[..., None], lateral, squares], axis=2), heights[..., 0]

    terms, heights = compute_terms(samples)
    coefficients, term_count = _fit_envelopes(terms, heights, is_used), terms.shape[2]
    depths = np.sort(
        np.where(is_used, compute_dot_products(terms, coefficients[:, None]) - heights, np.inf), axis=1
    )
    ranks, is_valid = np.maximum(counts // 3, 1), counts >= MIN_SAMPLES_PER_TERM * term_count
    depth_steps = depths[np.arange(len(centre_indices)), ranks - 1] / np.maximum(ranks - term_count, 1)
    coefficients[:, 0] += term_count * depth_steps

    terms, heights = compute_terms(centres)
    deviations = (compute_dot_products(terms, coefficients[:, None]) - heights) * scales[:, None]
    noise = offsets[window].sum(axis=1, where=is_used)
    is_valid &= np.abs(deviations.sum(axis=1)) < MAX_BIAS * noise
    is_valid &= counts * compute_dot_products(deviations, deviations) < (MAX_DEVIATION * noise) ** 2
    slopes = np.einsum("pa,pad->pd", coefficients[:, 1 : axes.shape[1]], axes[:, 1:])
    closest_points = (
        centres[centre_indices] + (scales * coefficients[:, 0])[:, None] * outward_normals[centre_indices]
    )
    return closest_points, normalize_vectors(outward_normals[centre_indices] - slopes), is_valid


def _fit_envelopes(terms: Floats, heights: Floats, is_used: Bools) -> Floats:
    """Minimise the sum of terms·c subject to terms·c ≥ heights, for each of a stack of linear programs."""
    coefficients, costs = np.zeros(terms.shape[::2]), terms.sum(axis=1)[..., None]
    coefficients[:, 0], ridge = heights.max(axis=1) + 0.1, 1e-3 * np.eye(terms.shape[2])
    for _ in range(ITERATION_COUNT):
        slacks = np.where(
            is_used, np.maximum(compute_dot_products(terms, coefficients[:, None]) - heights, 1e-6), 1
        )
        scaled = terms / slacks[..., None]
        directions = np.linalg.solve(scaled.mT @ scaled + ridge, costs)
        coefficients -= (
            STEP_FRACTION * directions[..., 0] / np.maximum((scaled @ directions).max(axis=1), 1e-12)
        )
    return coefficients
