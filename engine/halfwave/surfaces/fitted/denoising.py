"""Denoising of a point cloud with neighbourhoods wider than a single quadric can fit.

Two passes of wide quadric fits average the noise well, but have a slowly varying bias. Averaging the
samples' residuals estimates that bias, which is then corrected: Tukey's twicing.
"""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from halfwave.arrays import Floats
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.vectors import project_to_tangent
from halfwave.surfaces.fitted.moving_least_squares import MovingLeastSquares
from halfwave.surfaces.fitted.quadric_regression import get_term_count

WIDE_FIT_FACTOR = 3.5  # neighbour count of a wide fit / that of the plain fit
QUERY_COUNT_PER_FIT = 180
SUFFICIENT_QUERY_COUNT = 10_000  # above this, a quarter of QUERY_COUNT_PER_FIT suffices
MIN_DISJOINT_FIT_COUNT = 12  # with fewer, a fit would wrap around the cloud
MAX_VARIANCE_RATIO = 1.1  # in noise² × terms / neighbours: slightly above the plain fit's variance
BIAS_ITERATION_COUNT = 3  # averaging on a curved surface underestimates the bias, so it is iterated
BIAS_NEIGHBOUR_FACTOR = 1.5  # samples averaged for the bias / samples in a wide fit
VALIDATION_POINT_COUNT = 500


def denoise_samples(mls: MovingLeastSquares) -> Floats | None:
    """Return a denoised subset of the samples, or None if a wide fit would lose surface detail."""
    samples, count = mls.samples.points, int(WIDE_FIT_FACTOR * mls.neighbour_count)
    if len(samples) < MIN_DISJOINT_FIT_COUNT * count:
        return None
    stride = max(
        1,
        count // QUERY_COUNT_PER_FIT,
        min(len(samples) // SUFFICIENT_QUERY_COUNT, 4 * count // QUERY_COUNT_PER_FIT),
    )
    query_points = samples[::stride]
    validation_indices = np.arange(0, len(query_points), 1 + len(query_points) // VALIDATION_POINT_COUNT)
    wide_fit = replace(mls, neighbour_count=count, rms_residual=np.inf).fit(query_points)
    second_pass = MovingLeastSquares(NeighbourIndex(wide_fit.points), mls.dimension, count // stride, np.inf)
    wide_fit = second_pass.fit(wide_fit.points)

    fitted_points = NeighbourIndex(wide_fit.points)
    labels = fitted_points.find_nearest(samples, 1)[1][:, 0]
    sums, counts = np.zeros_like(query_points), np.bincount(labels, minlength=len(query_points))
    np.add.at(sums, labels, wide_fit.select_rows(labels).compute_residual_vectors(samples[:, None])[:, 0])
    distances, neighbour_indices = fitted_points.find_nearest(
        wide_fit.points, int(BIAS_NEIGHBOUR_FACTOR * count / stride)
    )
    weights = 1 - (distances / distances[:, -1:]) ** 2
    weights /= np.vecdot(weights, counts[neighbour_indices])[:, None]
    row_starts = neighbour_indices.shape[1] * np.arange(len(query_points) + 1)
    averaging = csr_array((weights.ravel(), neighbour_indices.ravel(), row_starts))
    biases = np.zeros_like(query_points)
    for _ in range(BIAS_ITERATION_COUNT):
        biases += averaging @ (sums - counts[:, None] * biases)
        biases -= project_to_tangent(wide_fit.tangents, biases)
    points = wide_fit.points + biases

    # The wide fit is better if it differs from the plain fit by less than the plain fit's variance.
    plain_fit = mls.fit(query_points[validation_indices])
    differences = plain_fit.compute_residual_vectors(points[validation_indices, None])
    mean_squared_difference = np.square(differences).sum(axis=2).mean()
    max_variance = (
        mls.rms_residual**2 * MAX_VARIANCE_RATIO * get_term_count(mls.dimension) / mls.neighbour_count
    )
    return points if mean_squared_difference < max_variance else None
