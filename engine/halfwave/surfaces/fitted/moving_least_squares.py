"""Moving least squares: local quadric fits to a point cloud at arbitrary query points."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.surfaces.fitted.quadric_regression import fit_quadrics, get_term_count

BATCH_COORDINATE_COUNT = 6e6  # bounds the memory and the time between checkpoints
NEIGHBOURS_PER_TERM = 3.5  # of a quadric
POOR_FIT_THRESHOLD = 0.02  # residual / radius
EXACT_FIT_THRESHOLD = 1e-3  # residual / radius on an exact plane or quadric
MIN_RESIDUAL_REDUCTION = 4.0  # a fit to fewer neighbours must reduce the residual by this factor,
MAX_RESIDUAL_RATIO = 1.5  # or to this multiple of the typical residual


def get_base_neighbour_count(dimension: int) -> int:
    """Return the number of neighbours in a fit to noise-free samples."""
    return int(NEIGHBOURS_PER_TERM * get_term_count(dimension))


class QuadricFit(NamedTuple):
    """Fitted quadrics, one row per query point."""

    points: Floats
    """The closest point of the quadric to the query point."""
    tangents: Floats
    """(Q, n, D), orthonormal."""
    second_fundamental_forms: Floats
    """(Q, n, n, D), in the basis `tangents`."""
    centroids: Floats
    """The weighted mean of the neighbours."""
    curvatures: Floats
    residuals: Floats
    """The root mean square distance of the neighbours from the quadric."""
    radii: Floats
    """The radius of the neighbourhood."""
    eccentricities: Floats
    """The distance from the point to the centroid, in radii: about 0.4 at a boundary."""

    def select_rows(self, rows: Ints) -> "QuadricFit":
        return QuadricFit(*(array[rows] for array in self))

    def compute_residual_vectors(self, points: Floats) -> Floats:
        """Return the offsets of (Q, K, D) `points` from their quadrics."""
        offsets = points - self.points[:, None]
        local = offsets @ self.tangents.mT
        products = (local[..., None] * local[..., None, :]).reshape(*local.shape[:2], -1)
        normal_offsets = (
            products
            @ self.second_fundamental_forms.reshape(len(points), products.shape[2], points.shape[2])
            / 2
        )
        return np.asarray(offsets - local @ self.tangents - normal_offsets)


@dataclass(frozen=True)
class MovingLeastSquares:
    """Fits a quadric to the `neighbour_count` nearest samples of each query point."""

    samples: NeighbourIndex
    dimension: int
    neighbour_count: int
    rms_residual: float = 0.0
    """The typical distance of a sample from the surface."""

    def fit(self, queries: Floats) -> QuadricFit:
        batch_size = 1 + int(BATCH_COORDINATE_COUNT / self.neighbour_count / queries.shape[1])
        batches = (
            queries[first : first + batch_size] for first in range(0, max(1, len(queries)), batch_size)
        )
        fits = [
            self.fit_adaptively(batch, self.samples.find_nearest(batch, self.neighbour_count)[1])
            for batch in batches
        ]
        return fits[0] if len(fits) == 1 else QuadricFit(*map(np.concatenate, zip(*fits, strict=True)))

    def fit_adaptively(self, queries: Floats, rows: Ints) -> QuadricFit:
        """Fit the neighbours in `rows`, nearest first; use fewer where they include another sheet."""
        fit = self.fit_neighbours(queries, rows)
        poor_indices = np.flatnonzero(
            fit.residuals > np.maximum(POOR_FIT_THRESHOLD * fit.radii, 2 * self.rms_residual)
        )
        if len(poor_indices) and rows.shape[1] >= 3 * get_term_count(self.dimension):
            narrow_fit = self.fit_adaptively(
                queries[poor_indices], rows[poor_indices, : rows.shape[1] * 2 // 3]
            )
            reduced_residuals = fit.residuals[poor_indices] / MIN_RESIDUAL_REDUCTION
            max_residuals = np.maximum(reduced_residuals, MAX_RESIDUAL_RATIO * self.rms_residual)
            is_better = narrow_fit.residuals < max_residuals
            for array, narrow_array in zip(fit, narrow_fit, strict=True):
                array[poor_indices[is_better]] = narrow_array[is_better]
        return fit

    def fit_neighbours(self, queries: Floats, rows: Ints) -> QuadricFit:
        """Fit a quadric to all the neighbours in each of `rows`."""
        queries, rows = np.array(queries, order="C"), np.array(rows, order="C")
        closest_points = np.empty_like(queries)
        centroids = np.empty_like(queries)
        statistics = np.empty((len(queries), 4))
        tangents = np.empty((len(queries), self.dimension, queries.shape[1]))
        second_forms = np.empty((len(queries), self.dimension, *tangents.shape[1:]))

        terms = get_term_count(self.dimension)
        arrays = (queries, rows, closest_points, tangents, second_forms, centroids, statistics)
        run_parallel_rows(
            fit_quadrics, [self.samples.points], arrays, 5.0 * rows.size * terms * (terms + queries.shape[1])
        )
        return QuadricFit(closest_points, tangents, second_forms, centroids, *statistics.T)
