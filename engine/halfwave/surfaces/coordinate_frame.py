"""The engine's coordinate system: centred and, in high dimensions, reduced to the principal axes."""

from dataclasses import dataclass

import numpy as np

from halfwave.arrays import Floats
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors, subsample_rows
from halfwave.progress import checkpoint, iterate_batches

PROGRESS_STAGE = "Finding the principal axes"
MAX_RADIUS_RATIO = 10.0  # times the median distance from the centre: further points would bias the mean
EMPTY_AXIS_TOLERANCE = 1e-5  # of that distance: trailing axes with a smaller total deviation are empty
MAX_NOISE_VARIANCE_RATIO = 1.5  # times the largest sample variance of isotropic noise
MIN_NOISE_AXIS_FRACTION = 0.75  # high, since the tail of any decaying spectrum appears flat
MAX_RESIDUAL_COSINE = 0.1  # between the residuals of neighbours in the kept axes; 0 for noise
MAX_BIASED_RESIDUAL_COSINE = 0.8  # the same in all axes, where similar noise makes points neighbours
CLUSTER_MARGIN = 5.0  # standard deviations of the noise
MIN_COUNT_RATIO = 1.5  # 2 on a curve, reduced by its endpoints and by sampling noise
MIN_CLUSTER_SIZE, MAX_CLUSTER_FRACTION = 10, 0.5
QUERY_POINT_COUNT = 128
SEARCH_POINT_COUNT = 20_000  # the size of the subsample that is searched for neighbours
RANDOMISED_SVD_THRESHOLD = 1000  # axes: a full decomposition takes seconds, so try the leading axes first
LEADING_AXIS_COUNT = 64
BATCH_COORDINATE_COUNT = 2e6


@dataclass(frozen=True)
class Frame:
    """A rigid transform to the principal axes, without those that are empty or contain only noise."""

    origin: Floats
    axes: Floats | None
    noise: float = 0.0
    """The RMS distance of the points from the span of `axes`."""

    @classmethod
    def from_points(cls, points: Floats, denoise: bool = True) -> "Frame":
        subset = subsample_rows(points)
        origin = np.median(subset, axis=0)
        if points.shape[1] <= 3:
            return cls(origin, None)
        radius = np.median(distances := np.linalg.norm(subset - origin, axis=1))
        # The median may lie outside the data's span.
        origin = subset[distances <= MAX_RADIUS_RATIO * radius].mean(axis=0)
        if min(points.shape) > RANDOMISED_SVD_THRESHOLD:
            frame = cls._from_principal_axes(
                points, origin, radius, denoise, *compute_leading_axes(points, origin)
            )
            if frame.axes is not None and len(frame.axes) < LEADING_AXIS_COUNT / 2:
                return frame
        return cls._from_principal_axes(
            points, origin, radius, denoise, *compute_principal_axes(points, origin)
        )

    @classmethod
    def _from_principal_axes(
        cls, points: Floats, origin: Floats, radius: float, denoise: bool, variances: Floats, axes: Floats
    ) -> "Frame":
        tail_variances = np.cumsum(variances[::-1])[::-1]
        rank = max(1, int((tail_variances > (EMPTY_AXIS_TOLERANCE * radius) ** 2).sum()))
        signal_count = _count_signal_axes(variances[:rank], max(points.shape)) if denoise else rank
        if (
            signal_count < rank
            and _is_noise(points, origin, axes[:signal_count])
            and is_thin(
                (subsample_rows(points, SEARCH_POINT_COUNT) - origin) @ axes[:signal_count].T,
                np.sqrt(variances[signal_count]),
            )
        ):
            return cls(origin, np.array(axes[:signal_count]), float(np.sqrt(tail_variances[signal_count])))
        return cls(origin, np.array(axes[:rank]))

    def transform_vectors(self, vectors: Floats) -> Floats:
        return vectors if self.axes is None else vectors @ self.axes.T

    def inverse_transform_vectors(self, vectors: Floats) -> Floats:
        return vectors if self.axes is None else vectors @ self.axes

    def transform_points(self, points: Floats) -> Floats:
        return self.transform_vectors(points - self.origin)

    def inverse_transform_points(self, points: Floats) -> Floats:
        return self.inverse_transform_vectors(points) + self.origin


def compute_principal_axes(points: Floats, origin: Floats) -> tuple[Floats, Floats]:
    """Return the variances of `points` about `origin` in descending order, and their axes as rows."""
    if len(points) < points.shape[1] / 2:
        _, singular_values, axes = np.linalg.svd(points - origin, full_matrices=False)
        return singular_values**2 / len(points), axes
    centred_batches = (
        points[batch] - origin
        for batch in iterate_batches(len(points), BATCH_COORDINATE_COUNT / points.shape[1], PROGRESS_STAGE)
    )
    moments = sum(centred.T @ centred for centred in centred_batches)
    variances, vectors = np.linalg.eigh(moments / len(points))
    return np.abs(variances[::-1]), vectors.T[::-1]


def compute_leading_axes(points: Floats, origin: Floats) -> tuple[Floats, Floats]:
    """Return the leading principal axes by randomised SVD, with the residual variance divided evenly."""
    if min(points.shape) <= RANDOMISED_SVD_THRESHOLD:
        return compute_principal_axes(points, origin)
    from sklearn.utils.extmath import randomized_svd

    checkpoint(PROGRESS_STAGE)
    centred = points - origin
    _, singular_values, axes = randomized_svd(
        centred, LEADING_AXIS_COUNT, n_oversamples=0, n_iter=2, random_state=0
    )
    variances, other_count = singular_values**2 / len(points), min(points.shape) - LEADING_AXIS_COUNT
    residual_variance = max(np.vdot(centred, centred) / len(points) - variances.sum(), 0)
    return np.r_[variances, np.full(other_count, residual_variance / other_count)], axes


def _count_signal_axes(variances: Floats, sample_count: int) -> int:
    """Return how many `variances` exceed the Marchenko–Pastur bound of a flat noise floor, or else all."""
    tail_counts = np.arange(len(variances), 0, -1)
    upper_bounds = (
        np.cumsum(variances[::-1])[::-1] / tail_counts * (1 + np.sqrt(tail_counts / sample_count)) ** 2
    )
    count = int(np.argmax(variances < MAX_NOISE_VARIANCE_RATIO * upper_bounds))
    return (
        count if count and tail_counts[count] >= MIN_NOISE_AXIS_FRACTION * len(variances) else len(variances)
    )


def is_thin(points: Floats, deviation: float) -> bool:
    """Return whether the `points` extend well beyond noise of standard `deviation`, unlike clusters.

    On a surface, doubling a ball's radius at least doubles the points in it.
    """
    points = subsample_rows(points, SEARCH_POINT_COUNT)
    queries = subsample_rows(points, QUERY_POINT_COUNT)
    # Noise alone puts two points about √(2D) deviations apart.
    radius = deviation * (np.sqrt(2 * points.shape[1]) + CLUSTER_MARGIN)
    squares = (
        compute_dot_products(points, points)
        - 2 * queries @ points.T
        + compute_dot_products(queries, queries)[:, None]
    )
    inner_counts, outer_counts = ((squares <= (ratio * radius) ** 2).sum(axis=1) for ratio in (1, 2))
    is_cluster = (outer_counts < MIN_COUNT_RATIO * inner_counts) & (inner_counts >= MIN_CLUSTER_SIZE)
    return bool(is_cluster.mean() < MAX_CLUSTER_FRACTION)


def _is_noise(points: Floats, origin: Floats, axes: Floats) -> bool:
    """Return whether the residuals off `axes` are uncorrelated between neighbours, unlike fine structure."""
    subset = subsample_rows(points, SEARCH_POINT_COUNT) - origin
    query_indices = np.arange(0, len(subset), 1 + len(subset) // QUERY_POINT_COUNT)

    def compute_residual_cosine(coordinates: Floats) -> float:
        costs = (
            compute_dot_products(coordinates, coordinates) - 2 * coordinates[query_indices] @ coordinates.T
        )
        costs[np.arange(len(query_indices)), query_indices] = np.inf
        pairs = subset[np.array([query_indices, costs.argmin(axis=1)])]
        return float(compute_dot_products(*normalize_vectors(pairs - pairs @ axes.T @ axes)).mean())

    return (
        compute_residual_cosine(subset @ axes.T) < MAX_RESIDUAL_COSINE
        and compute_residual_cosine(subset) < MAX_BIASED_RESIDUAL_COSINE
    )
