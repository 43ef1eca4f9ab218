"""The local quadrics of a fitted surface, centred on a subset of the samples, and their neighbour graph."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.jit import compute_dot_product, jit_compile
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel
from halfwave.numerics.unfolding import MIN_FOLD_COSINE, unfold_vector
from halfwave.numerics.vectors import compute_unit_normals
from halfwave.progress import checkpoint
from halfwave.surfaces.fitted.creases import CREASE_RESIDUAL_THRESHOLD, refit_one_sided
from halfwave.surfaces.fitted.moving_least_squares import EXACT_FIT_THRESHOLD, MovingLeastSquares, QuadricFit

PROGRESS_STAGE = "Fitting the surface"
NEIGHBOURS_PER_DIMENSION = 12  # for at least 2 dimensions, so that chance never puts all on one side
MIN_QUADRICS_PER_FIT = 4  # with fewer, a quadric would be extrapolated beyond its samples
FIT_COST_PER_COORDINATE = 200.0  # of each neighbour, in the cost units of the parallel map
MIN_SMOOTH_COSINE = 0.8  # between the normals of two quadrics on one smooth sheet
MAX_EDGE_SLOPE = 0.3  # from the quadrics' mean plane; a steeper edge leads to another sheet
MAX_FOLD_COSINE = 0.95  # planes that are more nearly parallel, but not coplanar, are two sheets
OUTLIER_RESIDUAL_RATIO = 6.0  # a quadric's residual / the median of its neighbours'
MAX_HINGE_RESIDUAL = 0.006  # residual / neighbour radius, up to which two planes determine their crease
HINGE_OVERSHOOT_TOLERANCE = 0.1  # in neighbour radii
MIN_RELATIVE_NOISE = 0.1  # noise / fit radius, above which noise alone can rotate a quadric by 90°
MAX_DISORDER = 0.6  # near a crease, up to half of a quadric's edges are not smooth
PRUNING_ROUND_COUNT = 3
DISCONNECTED_OFFSET = 1e100  # sentinel offset of an edge that must not be traversed


class LocalQuadrics(NamedTuple):
    fit: QuadricFit
    centres: NeighbourIndex
    normals: Floats
    neighbour_radii: Floats
    """The smoothed distance to each quadric's furthest neighbour."""
    neighbours: Ints
    offsets: Floats
    """(F, K, n): the unfolded tangent coordinates of each quadric's K neighbours."""
    fold_signs: Ints
    """0 for a smooth edge. Across a crease, the sign that orients the neighbour's normal consistently."""
    hinge_sides: Ints
    """At a known crease, the side (±1) of the neighbour's plane on which this quadric lies; else 0."""
    is_one_sided: Bools


def fit_local_quadrics(mls: MovingLeastSquares, stride: int, noise: float) -> LocalQuadrics:
    """Fit one quadric per `stride` samples. The samples' spatial order preserves their density."""
    query_points = mls.samples.points[::stride]
    if (sample_stride := MIN_QUADRICS_PER_FIT * stride // mls.neighbour_count) > 1:
        mls = replace(mls, samples=NeighbourIndex(mls.samples.points[::sample_stride]))

    def fit_batch(first: int, last: int) -> tuple[QuadricFit, Bools]:
        batch = query_points[first:last]
        fit = mls.fit_neighbours(batch, mls.samples.find_nearest(batch, mls.neighbour_count)[1])
        return fit, refit_one_sided(mls, batch, fit)

    cost = FIT_COST_PER_COORDINATE * query_points.size * mls.neighbour_count
    fits, refit_masks = zip(*run_parallel(fit_batch, len(query_points), cost, PROGRESS_STAGE), strict=True)
    fit, is_one_sided = QuadricFit(*map(np.concatenate, zip(*fits, strict=True))), np.concatenate(refit_masks)
    if is_one_sided.any():
        indices = _select_inlier_fits(query_points, fit, is_one_sided)
        fit, is_one_sided = fit.select_rows(indices), is_one_sided[indices]

    quadrics = _build_quadric_graph(mls, fit, is_one_sided)
    # Outliers between two noisy sheets give transverse quadrics, which would connect the sheets.
    for _ in range(PRUNING_ROUND_COUNT):
        is_outlier = measure_disorder(quadrics, noise) > MAX_DISORDER
        if 0 < is_outlier.sum() < len(is_outlier) / 2:
            quadrics = _build_quadric_graph(
                mls, quadrics.fit.select_rows(np.flatnonzero(~is_outlier)), quadrics.is_one_sided[~is_outlier]
            )
    return quadrics


def measure_disorder(quadrics: LocalQuadrics, noise: float) -> Floats:
    """Return each quadric's fraction of non-smooth edges; 0 where `noise` is too small to cause them."""
    disorder, is_noisy = np.zeros(len(quadrics.neighbours)), noise > MIN_RELATIVE_NOISE * quadrics.fit.radii
    disorder[is_noisy] = np.mean(
        (quadrics.fold_signs[is_noisy] != 0) | (quadrics.offsets[is_noisy, :, 0] == DISCONNECTED_OFFSET),
        axis=1,
    )
    return disorder


def _build_quadric_graph(mls: MovingLeastSquares, fit: QuadricFit, is_one_sided: Bools) -> LocalQuadrics:
    centres, normals = type(mls.samples)(fit.points), compute_unit_normals(fit.tangents)
    distances, neighbours = centres.find_nearest(
        fit.points, 1 + NEIGHBOURS_PER_DIMENSION * max(2, mls.dimension)
    )
    neighbours = neighbours[:, 1:].astype(np.int32)
    # Average twice to reduce variance, then take a low quantile: edges are longer near a boundary.
    neighbour_radii = distances[neighbours, -1].mean(axis=1)[neighbours].mean(axis=1)
    neighbour_radii = np.sort(neighbour_radii[neighbours])[:, neighbours.shape[1] // 4].copy()
    offsets = np.empty((*neighbours.shape, mls.dimension))
    fold_signs, hinge_sides = np.zeros((2, *neighbours.shape), np.int8)
    checkpoint(PROGRESS_STAGE, 1.0)
    quadric_arrays = (
        fit.points,
        fit.centroids,
        fit.tangents,
        normals,
        fit.residuals,
        neighbour_radii,
        is_one_sided,
    )
    run_parallel(
        lambda first, last: _unfold_edges(
            *quadric_arrays, neighbours, offsets, fold_signs, hinge_sides, first, last
        ),
        len(neighbours),
        cost=20.0 * offsets.size * fit.points.shape[1],
    )
    return LocalQuadrics(
        fit, centres, normals, neighbour_radii, neighbours, offsets, fold_signs, hinge_sides, is_one_sided
    )


def _select_inlier_fits(query_points: Floats, fit: QuadricFit, is_one_sided: Bools) -> Ints:
    """Return the indices of all fits except those that mix two sheets while their neighbours do not."""
    candidates = np.flatnonzero(
        fit.residuals > np.where(is_one_sided, EXACT_FIT_THRESHOLD, CREASE_RESIDUAL_THRESHOLD) * fit.radii
    )
    nearest = NeighbourIndex(query_points).find_nearest(query_points[candidates], NEIGHBOURS_PER_DIMENSION)[1]
    median_residuals = np.median(fit.residuals[nearest], axis=1)
    return np.delete(
        np.arange(len(query_points)),
        candidates[fit.residuals[candidates] > OUTLIER_RESIDUAL_RATIO * median_residuals],
    )


@jit_compile
def _unfold_edges(
    centres: Floats,
    centroids: Floats,
    tangents: Floats,
    normals: Floats,
    residuals: Floats,
    neighbour_radii: Floats,
    is_one_sided: Bools,
    neighbours: Ints,
    offsets: Floats,
    fold_signs: Ints,
    hinge_sides: Ints,
    first: int,
    last: int,
) -> None:
    dimension, ambient = tangents.shape[1:]
    chord = np.empty(ambient)
    for quadric in range(first, last):
        for edge, other in enumerate(neighbours[quadric]):
            m, n, other_height, own_height = normals[quadric], normals[other], 0.0, 0.0
            for axis in range(ambient):
                chord[axis] = centres[other, axis] - centres[quadric, axis]
                other_height += (centroids[other, axis] - centres[quadric, axis]) * m[axis]
                own_height += (centroids[quadric, axis] - centres[other, axis]) * n[axis]
            length = np.sqrt(compute_dot_product(chord, chord))
            height = compute_dot_product(chord, m)
            cosine = compute_dot_product(m, n)
            sign, tolerance = -1 if cosine < 0 else 1, residuals[quadric] + residuals[other]
            is_coplanar = (
                abs(height + sign * compute_dot_product(chord, n)) / 2 < MAX_EDGE_SLOPE * length + tolerance
            )
            hinge_sign = 1 if other_height * own_height > 0 else -1  # 1 if both heights have the same sign
            max_residual = MAX_HINGE_RESIDUAL * neighbour_radii[quadric]
            is_either_one_sided = is_one_sided[quadric] or is_one_sided[other]
            is_residual_small = max(residuals[quadric], residuals[other]) < max_residual
            is_hinge_known = is_either_one_sided and is_residual_small
            min_hinge_cosine = MAX_FOLD_COSINE if hinge_sign == sign else -MIN_FOLD_COSINE
            is_bent = abs(cosine) < (min_hinge_cosine if is_hinge_known else MIN_SMOOTH_COSINE)
            is_smooth = ambient != dimension + 1 or (is_coplanar and not is_bent)
            sign = sign if is_smooth else hinge_sign
            unfold_vector(chord, m, n, float(sign))
            for a in range(dimension):
                offsets[quadric, edge, a] = compute_dot_product(chord, tangents[quadric, a])
            unfolded_length = np.sqrt(compute_dot_product(offsets[quadric, edge], offsets[quadric, edge]))

            if is_smooth:  # in codimension > 1, only the edge's slope can detect another sheet
                is_connected = (
                    ambient == dimension + 1 or unfolded_length > MIN_SMOOTH_COSINE * length - tolerance
                )
            else:
                is_connected = (
                    MIN_FOLD_COSINE < sign * cosine < MAX_FOLD_COSINE
                    and unfolded_length < 2 * neighbour_radii[quadric]
                )
                fold_signs[quadric, edge] = sign * is_connected
                hinge_sides[quadric, edge] = np.sign(own_height) * (is_connected and is_hinge_known)
            if not is_connected:
                offsets[quadric, edge] = DISCONNECTED_OFFSET

        # At a concave corner this sheet extends past the neighbour's plane, so that plane is not a hinge.
        for edge, other in enumerate(neighbours[quadric]):
            for other_edge in range(neighbours.shape[1] if hinge_sides[quadric, edge] else 0):
                if (
                    not fold_signs[quadric, other_edge]
                    and offsets[quadric, other_edge, 0] != DISCONNECTED_OFFSET
                ):
                    plane_offset = compute_dot_product(centres[other], normals[other])
                    centre = centres[neighbours[quadric, other_edge]]
                    height = compute_dot_product(centre, normals[other]) - plane_offset
                    min_height = -HINGE_OVERSHOOT_TOLERANCE * neighbour_radii[quadric]
                    if height * hinge_sides[quadric, edge] < min_height:
                        hinge_sides[quadric, edge] = 0
