"""Adaptive downsampling of a scan to the scale at which it is a surface.

A scanner produces scan lines, depth terraces and noise, on a scale that grows with the range. The samples
are averaged over cells of increasing size, and each neighbourhood keeps the finest level that is smooth.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.components import count_components
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.tiles import Tiles
from halfwave.numerics.vectors import compute_elevation_sines, compute_unit_normals, subsample_rows
from halfwave.surfaces.fitted.moving_least_squares import (
    EXACT_FIT_THRESHOLD,
    MovingLeastSquares,
    get_base_neighbour_count,
)

SUBSAMPLE_COUNT = 1500
VOTE_NEIGHBOUR_COUNT = 9  # subsample points, of which a two-thirds majority classifies a neighbourhood
CELL_SIZE_RATIO = 1.6  # between consecutive levels
MIN_CELL_COUNT = 400  # with fewer, a fit's neighbourhood covers much of the cloud
LINE_VARIANCE_RATIO = 0.25  # second / first principal variance, below which a neighbourhood is a line
SMOOTH_THRESHOLD = 0.03  # residual / radius, below which downsampling has no benefit
SUFFICIENT_CELL_COUNT = 2500  # down to this, coarser levels are favoured: they deflect a path less often
CELL_COUNT_EXPONENT = 0.125  # in the cost of a level
MIN_ARTEFACT_FRACTION = 0.25  # of the subsample must lie on scan lines or terraces
MIN_TERRACE_FRACTION = 0.1  # of the subsample
MAX_TERRACE_COSINE = 0.9  # between the normals of a terrace and of the underlying surface
MIN_SCAN_LINE_COUNT = 5  # a single tightly wound curve, such as a helix, is still a curve
INITIAL_CELL_QUANTILE = 0.25  # of the sample spacing, which gives the first cell size
LINE_SUBSAMPLE_COUNT = 200
MIN_TRANSVERSE_SINE = 0.7  # between a scan line and a chord that leads to the next line
POINTS_PER_LINE_GAP = 8  # along a scan line, in a length equal to the gap between lines
SAME_LINE_DISTANCE = 0.6  # in gaps between lines
MAX_SCAN_ROUGHNESS = 3 * SMOOTH_THRESHOLD  # of a downsampled scan of a real surface
TERRACE_STRIDES = (16, 64)  # at one of these, a fit spans several terraces
MIN_NORMAL_DOMINANCE = 10.0  # first / second eigenvalue of the normals: all terraces face the scanner


class DownsampledScan(NamedTuple):
    samples: NeighbourIndex
    roughness: float
    """The median of residual / radius."""


def downsample_scan(samples: NeighbourIndex) -> DownsampledScan | None:
    """Return `samples` downsampled adaptively, or None if they have no scan lines or terraces."""
    subsample_index = NeighbourIndex(subsample_rows(samples.points, SUBSAMPLE_COUNT))
    vote_indices = subsample_index.find_nearest(subsample_index.points, VOTE_NEIGHBOUR_COUNT)[1]
    measure_roughness = partial(
        _measure_roughness,
        subsample_index.points,
        vote_indices,
        _find_terrace_normal(samples, subsample_index.points),
    )
    levels, roughness = [samples], [measure_roughness(samples)]
    # Only lines and terraces justify losing detail.
    if np.isinf(roughness[0]).mean() < MIN_ARTEFACT_FRACTION:
        return None
    cell_size = float(
        np.quantile(samples.find_nearest(subsample_index.points, 2)[0][:, 1], INITIAL_CELL_QUANTILE)
    )
    masses: Floats = np.ones(len(samples))
    while (
        len(levels[-1]) > MIN_CELL_COUNT * CELL_SIZE_RATIO**2
        and np.min(roughness, axis=0).max() > SMOOTH_THRESHOLD
    ):
        cell_size *= CELL_SIZE_RATIO
        coarser, masses = _merge_into_cells(levels[-1], masses, cell_size)
        levels.append(coarser)
        roughness.append(measure_roughness(coarser))

    penalties = np.maximum([[len(level)] for level in levels], SUFFICIENT_CELL_COUNT) ** CELL_COUNT_EXPONENT
    costs = np.where(np.less(roughness, SMOOTH_THRESHOLD), 0, penalties * roughness)
    level_indices = np.sort(costs.argmin(axis=0)[vote_indices])[:, VOTE_NEIGHBOUR_COUNT // 2]
    level_points = [levels[index].points for index in np.unique(level_indices)]
    labels = [
        level_indices[subsample_index.find_nearest(candidates, 1)[1][:, 0]] for candidates in level_points
    ]
    level_triples = zip(level_points, labels, np.unique(level_indices), strict=True)
    points = np.vstack(
        [candidates[point_levels == index] for candidates, point_levels, index in level_triples]
    )
    return DownsampledScan(
        NeighbourIndex(Tiles(points).points),
        float(np.median(np.array(roughness)[level_indices, np.arange(len(level_indices))])),
    )


def are_scan_lines(curves: MovingLeastSquares, scan: DownsampledScan) -> bool:
    """Return whether `curves` are adjacent scan lines on the smooth surface `scan`."""
    samples = curves.samples.points
    subsample_points = subsample_rows(scan.samples.points, LINE_SUBSAMPLE_COUNT)
    distances, rows = scan.samples.find_nearest(subsample_points, get_base_neighbour_count(2))
    line_tangents = curves.fit(subsample_points).tangents
    chords = scan.samples.points[rows] - subsample_points[:, None]
    is_transverse = compute_elevation_sines(line_tangents[:, None], chords) > MIN_TRANSVERSE_SINE
    gap = float(np.median(np.where(is_transverse, distances, distances[:, -1:])[:, 1:].min(axis=1)))
    points = samples[Tiles(samples).select_separated_indices(gap / POINTS_PER_LINE_GAP)]
    distances, rows = NeighbourIndex(points).find_nearest(points, 2 * POINTS_PER_LINE_GAP)
    return (
        scan.roughness < MAX_SCAN_ROUGHNESS
        and count_components(rows, distances < SAME_LINE_DISTANCE * gap) >= MIN_SCAN_LINE_COUNT
    )


def _find_terrace_normal(samples: NeighbourIndex, subsample_points: Floats) -> Floats:
    """Return the common normal of the flat strips that quantised depths produce, or the zero vector."""
    fine_fit = MovingLeastSquares(samples, 2, get_base_neighbour_count(2)).fit(subsample_points)
    normals, is_terrace = compute_unit_normals(fine_fit.tangents), np.zeros(len(subsample_points), np.bool_)
    is_flat = fine_fit.residuals < EXACT_FIT_THRESHOLD * fine_fit.radii
    may_have_terraces = (
        is_flat.mean() > MIN_TERRACE_FRACTION and len(samples) > TERRACE_STRIDES[0] * MIN_CELL_COUNT
    )
    for stride in TERRACE_STRIDES if may_have_terraces else ():
        coarse_mls = MovingLeastSquares(
            NeighbourIndex(samples.points[::stride]), 2, get_base_neighbour_count(2), np.inf
        )
        coarse_fit = coarse_mls.fit(subsample_points)
        is_tilted = np.abs(np.vecdot(normals, compute_unit_normals(coarse_fit.tangents))) < MAX_TERRACE_COSINE
        is_terrace |= is_flat & is_tilted & (coarse_fit.residuals < MAX_SCAN_ROUGHNESS * coarse_fit.radii)
    eigenvalues, eigenvectors = np.linalg.eigh(
        normals[is_terrace].T @ normals[is_terrace] / len(subsample_points)
    )
    return np.asarray(
        eigenvectors[:, -1]
        * (eigenvalues[-1] > max(MIN_TERRACE_FRACTION, MIN_NORMAL_DOMINANCE * eigenvalues[-2]))
    )


def _measure_roughness(
    subsample_points: Floats, vote_indices: Ints, terrace_normal: Floats, level: NeighbourIndex
) -> Floats:
    """Return residual / radius at `subsample_points`; infinite on a scan line or a terrace."""
    rows = level.find_nearest(subsample_points, get_base_neighbour_count(2))[1]
    fit = MovingLeastSquares(level, 2, rows.shape[1]).fit_neighbours(subsample_points, rows)
    local = (level.points[rows[:, : 2 * rows.shape[1] // 3]] - fit.centroids[:, None]) @ fit.tangents.mT
    minor_variances, major_variances = np.linalg.eigvalsh(local.mT @ local).T
    is_off_terrace = np.abs(compute_unit_normals(fit.tangents) @ terrace_normal) < 1 - EXACT_FIT_THRESHOLD**2
    is_sheet = (minor_variances > LINE_VARIANCE_RATIO * major_variances) & is_off_terrace
    roughness = np.where(is_sheet, fit.residuals / fit.radii, np.inf)
    return np.sort(roughness[vote_indices])[:, 2 * VOTE_NEIGHBOUR_COUNT // 3]


def _merge_into_cells(
    level: NeighbourIndex, masses: Floats, cell_size: float
) -> tuple[NeighbourIndex, Floats]:
    """Return the centroids and total `masses` of cells about `cell_size` wide."""
    seeds = level.points[Tiles(level.points).select_separated_indices(cell_size)]
    labels = NeighbourIndex(seeds).find_nearest(level.points, 1)[1][:, 0]
    totals = np.bincount(labels, masses).astype(np.float64)
    sums = np.column_stack([np.bincount(labels, masses * axis) for axis in level.points.T])
    return NeighbourIndex(sums / totals[:, None]), totals
