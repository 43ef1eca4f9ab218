"""One-sided quadric fits near a crease or another sheet, which use the samples of one sheet only."""

from itertools import combinations

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.vectors import compute_dot_products, compute_unit_normals, normalize_vectors
from halfwave.surfaces.fitted.moving_least_squares import MovingLeastSquares, QuadricFit

CREASE_RESIDUAL_THRESHOLD = 0.012  # residual / radius; smooth shapes stay below it
INLIER_TOLERANCE = 0.03  # in fit radii: the maximum distance of an inlier from a candidate plane
PLANE_NEIGHBOUR_COUNT = 8  # any n of these nearest samples span a candidate plane with the query point
NEIGHBOUR_COUNT_FACTOR = 1.8  # about half of the neighbours are on the other sheet
MIN_RESIDUAL_REDUCTION = 6.0  # by a one-sided fit; on a rough surface, chance gives a smaller factor
REFIT_COUNT = 3
INLIER_RESIDUAL_FACTOR = 3.0  # a sample within this multiple of the residual belongs to the sheet
ROUNDING_TOLERANCE = 1e-4  # in fit radii: the rounding error of a file's samples on an exact plane


def refit_one_sided(mls: MovingLeastSquares, query_points: Floats, fit: QuadricFit) -> Bools:
    """Update `fit` in place where one sheet alone fits far better; return the mask of updated rows."""
    is_refitted = np.zeros(len(query_points), np.bool_)
    dimension, ambient = fit.tangents.shape[1:]
    poor_indices = np.flatnonzero(
        fit.residuals > np.maximum(CREASE_RESIDUAL_THRESHOLD * fit.radii, 2 * mls.rms_residual)
    )
    if ambient != dimension + 1 or ambient > 3 or not len(poor_indices):
        return is_refitted
    query_points, radii = query_points[poor_indices], fit.radii[poor_indices, None]
    rows = mls.samples.find_nearest(query_points, int(NEIGHBOUR_COUNT_FACTOR * mls.neighbour_count))[1]
    neighbour_points = mls.samples.points[rows]
    scaled_offsets = (neighbour_points - query_points[:, None]) / radii[..., None]
    is_inlier = _measure_plane_distances(scaled_offsets, mls.neighbour_count) < INLIER_TOLERANCE
    for refit in range(REFIT_COUNT):
        is_inlier[:, 0] = True
        sheet_fit = mls.fit_neighbours(query_points, _select_first_rows(rows, is_inlier, mls.neighbour_count))
        has_enough_inliers = is_inlier.sum(axis=1) > mls.neighbour_count / 2
        if refit < REFIT_COUNT - 1:
            residual_vectors = sheet_fit.compute_residual_vectors(neighbour_points)
            tolerances = np.clip(
                INLIER_RESIDUAL_FACTOR * sheet_fit.residuals[:, None],
                ROUNDING_TOLERANCE * radii,
                INLIER_TOLERANCE * radii,
            )
            is_inlier = compute_dot_products(residual_vectors, residual_vectors) < tolerances**2
    reduces_residual = MIN_RESIDUAL_REDUCTION * sheet_fit.residuals < fit.residuals[poor_indices]
    is_better = has_enough_inliers & reduces_residual
    for array, sheet_array in zip(fit, sheet_fit, strict=True):
        array[poor_indices[is_better]] = sheet_array[is_better]
    is_refitted[poor_indices[is_better]] = True
    return is_refitted


def _measure_plane_distances(offsets: Floats, scored_count: int) -> Floats:
    """Return each neighbour's distance from the consensus plane of the first `scored_count` `offsets`."""
    spanning_indices = list(
        combinations(range(1, min(PLANE_NEIGHBOUR_COUNT + 1, offsets.shape[1])), offsets.shape[2] - 1)
    )
    offsets = offsets.astype(np.float32)
    normals = normalize_vectors(compute_unit_normals(offsets[:, spanning_indices]))
    costs = np.minimum(np.abs(normals @ offsets[:, :scored_count].mT), INLIER_TOLERANCE).sum(axis=2)
    best = np.where(np.vecdot(normals, normals) > 0.5, costs, np.inf).argmin(axis=1)
    return np.asarray(np.abs(np.vecdot(offsets, normals[np.arange(len(best)), best, None])))


def _select_first_rows(rows: Ints, is_selected: Bools, count: int) -> Ints:
    """Return the first `count` selected `rows`, padded with the last, whose weight is nearly zero."""
    indices = np.minimum(np.arange(count), is_selected.sum(axis=1, keepdims=True) - 1)
    order = np.take_along_axis(np.argsort(~is_selected, axis=1, kind="stable"), indices, axis=1)
    return np.take_along_axis(rows, order, axis=1)
