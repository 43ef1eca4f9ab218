"""Estimation of a point cloud's dimension, noise, volume and curvature from a subsample of neighbourhoods."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from halfwave.arrays import Floats
from halfwave.errors import SettingError
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.surfaces.coordinate_frame import is_thin
from halfwave.surfaces.fitted.moving_least_squares import MovingLeastSquares, get_base_neighbour_count
from halfwave.surfaces.fitted.quadric_regression import get_term_count
from halfwave.surfaces.fitted.scan_downsampling import are_scan_lines, downsample_scan
from halfwave.surfaces.fitted.sheet_neighbours import SheetNeighbours

SUBSAMPLE_COUNT = 256
MAX_MANIFOLD_DIMENSION = 6
CLEAR_GAP_RATIO = 0.1  # of consecutive local principal variances; a smaller ratio marks the dimension
WEAK_GAP_RATIO = 0.3  # accepted if no gap is clear
WEAK_GAP_RATIO_3D = 0.45  # the same in 3D, where the alternative is a solid, whose ratio is at least 0.6
MIN_CHAIN_FRACTION = 0.8  # of points between their two nearest, as in video frames; random ones give less
MAX_NEIGHBOUR_COUNT = 192
ROUGHNESS_THRESHOLD = 0.1  # residual / spacing, above which fitting cannot separate sheets
MAX_RADIUS_RATIO = 1.03  # within-sheet / plain neighbourhood radius, above which sheets are mixed
SPLIT_RADIUS_RATIO = 2.0  # the same ratio; it would take four sheets, so the edges follow scan lines instead
MAX_MIXED_FRACTION = 0.05  # of the subsample
MAX_RELATIVE_NOISE = 0.1  # of a wide neighbourhood's radius; with more, outliers connect the sheets
NOISY_NEIGHBOUR_RATIO = 4  # neighbour count / base count, above which a fit is limited by noise
MIN_NEIGHBOUR_COUNT = 24  # with fewer, sampling error dominates the principal variances
MIN_PATCH_COUNT = 8  # a larger neighbourhood shows the cloud's shape, not its dimension
GAP_IMPROVEMENT_RATIO = 0.7  # a coarser scale loses detail, so its gap ratio must be this much smaller
MIN_SAMPLES_PER_AXIS = 6  # for a cloud to fill its ambient space
CLIP_QUANTILE, CLIP_FACTOR = 0.9, 1.3  # errors are clipped at factor × quantile, to limit outliers
MAX_ERROR_RATIO, MAX_NOISE_RATIO = 1.01, 1.1  # to the least error, or to `noise`; the subsample's precision
MIN_DISJOINT_FIT_COUNT = 30  # with fewer, a quadric is too wide to fit the cloud
ROUNDING_TOLERANCE = 1e-6  # residual / radius, below which the samples are exact


@dataclass(frozen=True)
class ManifoldEstimate:
    mls: MovingLeastSquares
    noise: float
    """The standard deviation of the samples about the surface, along one axis."""
    volume: float
    """Length, area or volume."""
    curvatures: Floats
    """At a subsample of the points."""
    effective_sample_count: int
    """The number of samples, or of cells if a scan was downsampled."""
    is_surface_like: bool
    """False for clusters, or for more dimensions than a wave supports. The fit is then unreliable."""

    @property
    def dimension(self) -> int:
        return self.mls.dimension


def estimate_manifold(
    points: Floats | NeighbourIndex, dimension: int | None = None, noise: float | None = None
) -> ManifoldEstimate:
    samples = points if isinstance(points, NeighbourIndex) else NeighbourIndex(points)
    ambient = samples.points.shape[1]
    if dimension is not None and dimension > min(ambient, MAX_MANIFOLD_DIMENSION):
        raise SettingError(
            f"dimension={dimension} is too large: pass at most {min(ambient, MAX_MANIFOLD_DIMENSION)}."
        )
    requested_dimension, sample_count = dimension, len(samples)
    samples, min_count, dimension, is_surface_like = _estimate_dimension(samples, requested_dimension)
    mls = _select_neighbour_count(samples, dimension, min_count, noise)
    is_scan = False
    # Wide fits average uniform noise best. Residuals that they leave may be scan lines or terraces.
    if (
        ambient == 3
        and requested_dimension in (None, 2)
        and dimension < 3
        and (dimension == 1 or not is_noisy(mls))
    ):
        scan = downsample_scan(samples)
        if scan and (dimension == 2 or are_scan_lines(mls, scan)):
            samples, dimension, sample_count, is_scan = scan.samples, 2, len(scan.samples), True
            mls = _select_neighbour_count(samples, dimension, 0, None)
    # A scan's cells are unevenly spaced, so a search along short edges would split a single sheet.
    if not is_scan and dimension == 2 and mls.rms_residual > ROUGHNESS_THRESHOLD * _estimate_spacing(samples):
        sheets = SheetNeighbours(samples.points)
        if _may_mix_sheets(mls, sheets):
            samples, mls = sheets, _select_neighbour_count(sheets, dimension, min_count, noise)
    subsample_points, rms_residual = _draw_random_subset(samples.points, SUBSAMPLE_COUNT), mls.rms_residual
    distances, rows = samples.find_nearest(subsample_points, mls.neighbour_count + 1)
    fit = mls.fit_adaptively(subsample_points, rows[:, :-1])

    # The ball to the k-th neighbour has the volume of k samples, once its radius is corrected for noise.
    radii = np.sqrt(np.maximum(distances[:, -1] ** 2 - 2 * fit.residuals**2, distances[:, -1] ** 2 / 4))
    volume = (
        len(samples)
        * compute_unit_ball_volume(dimension)
        * float(np.mean(radii**dimension))
        / (rows.shape[1] - 1)
    )
    measured_noise = rms_residual / math.sqrt(max(1, ambient - dimension))
    is_surface_like = is_surface_like and (
        requested_dimension is not None or is_thin(samples.points, measured_noise)
    )
    return ManifoldEstimate(
        mls, measured_noise if noise is None else noise, volume, fit.curvatures, sample_count, is_surface_like
    )


def estimate_mesh_manifold(samples: NeighbourIndex, area: float) -> ManifoldEstimate:
    """Return the estimate for a mesh of known `area`. Only the curvature, which sets ε, is fitted."""
    mls = MovingLeastSquares(samples, 2, min(get_base_neighbour_count(2), len(samples) - 1))
    return ManifoldEstimate(
        mls,
        0.0,
        area,
        mls.fit(_draw_random_subset(samples.points, SUBSAMPLE_COUNT)).curvatures,
        len(samples),
        True,
    )


def is_noisy(mls: MovingLeastSquares) -> bool:
    return mls.neighbour_count > NOISY_NEIGHBOUR_RATIO * get_base_neighbour_count(mls.dimension)


def compute_unit_ball_volume(dimension: int) -> float:
    return float(math.pi ** (dimension / 2) / math.gamma(dimension / 2 + 1))


def _estimate_spacing(samples: NeighbourIndex) -> float:
    """Return the median distance to the third neighbour, which approximates a surface's spacing."""
    return float(
        np.median(samples.find_nearest(_draw_random_subset(samples.points, SUBSAMPLE_COUNT), 4)[0][:, -1])
    )


def _may_mix_sheets(mls: MovingLeastSquares, sheets: SheetNeighbours) -> bool:
    """Return whether a wider fit would include another sheet, or the noise is so large that it may."""
    subsample_points, count = _draw_random_subset(sheets.points, SUBSAMPLE_COUNT), 2 * mls.neighbour_count
    radii, sheet_radii = (
        search.find_nearest(subsample_points, count)[0][:, -1] for search in (mls.samples, sheets)
    )
    if np.mean(sheet_radii > SPLIT_RADIUS_RATIO * radii) > MAX_MIXED_FRACTION:
        return False
    is_thick = mls.rms_residual > MAX_RELATIVE_NOISE * np.median(radii)
    return bool(is_thick or np.mean(sheet_radii > MAX_RADIUS_RATIO * radii) > MAX_MIXED_FRACTION)


def _draw_random_subset(points: Floats, count: int) -> Floats:
    rows = np.random.default_rng(0).choice(len(points), min(count, len(points)), replace=False)
    return points[np.sort(rows)]


def _iterate_scales(samples: NeighbourIndex) -> Iterator[tuple[NeighbourIndex, int]]:
    """Yield (samples, neighbour count) at increasing scales: more neighbours, then fewer samples."""
    count = MIN_NEIGHBOUR_COUNT
    yield samples, count
    while MIN_PATCH_COUNT * count < len(samples):
        if count < MAX_NEIGHBOUR_COUNT // 2:
            count *= 2
        else:
            samples = NeighbourIndex(_draw_random_subset(samples.points, len(samples) // 2))
        yield samples, count


def _estimate_dimension(
    samples: NeighbourIndex, dimension: int | None
) -> tuple[NeighbourIndex, int, int, bool]:
    """Return (samples, minimum neighbour count, dimension, is_surface_like) at the finest flat scale."""
    ambient = samples.points.shape[1]
    best = (math.inf, samples, 0, ambient)
    if ambient in (1, dimension) or len(samples) < 3:
        return *best[1:], True
    for coarse, count in _iterate_scales(samples):
        patch_centres = _draw_random_subset(coarse.points, SUBSAMPLE_COUNT // 4)
        patches = coarse.points[coarse.find_nearest(patch_centres, count)[1]]
        variances = np.linalg.svd(patches - patches.mean(axis=1, keepdims=True), compute_uv=False) ** 2
        ratios = (variances[:, 1:] + 1e-300) / (variances[:, :-1] + 1e-300)
        gap_ratios = np.median(ratios, axis=0)[:MAX_MANIFOLD_DIMENSION]
        clear_indices = np.flatnonzero(gap_ratios < CLEAR_GAP_RATIO)
        gap_index = clear_indices[0] if len(clear_indices) else gap_ratios.argmin()
        estimated_dimension = dimension or 1 + int(gap_index)
        if gap_ratios[estimated_dimension - 1] < CLEAR_GAP_RATIO:
            return coarse, count if count > MIN_NEIGHBOUR_COUNT else 0, estimated_dimension, True
        if gap_ratios[estimated_dimension - 1] < GAP_IMPROVEMENT_RATIO * best[0]:
            best = (gap_ratios[estimated_dimension - 1], coarse, count, estimated_dimension)
    if dimension or best[0] < (WEAK_GAP_RATIO_3D if ambient == 3 else WEAK_GAP_RATIO):
        return *best[1:], True
    if _is_evenly_sampled_curve(samples):
        return samples, 0, 1, True
    fills_space = len(samples) >= MIN_SAMPLES_PER_AXIS**ambient and ambient <= MAX_MANIFOLD_DIMENSION
    return samples, 0, ambient if fills_space else min(ambient - 1, 3), fills_space


def _is_evenly_sampled_curve(samples: NeighbourIndex) -> bool:
    """Return whether `samples` form an evenly sampled curve, even one too coarse to be locally straight."""
    subsample_points = _draw_random_subset(samples.points, SUBSAMPLE_COUNT)
    chords = samples.points[samples.find_nearest(subsample_points, 3)[1][:, 1:]] - subsample_points[:, None]
    return bool(np.mean(np.vecdot(chords[:, 0], chords[:, 1]) < 0) > MIN_CHAIN_FRACTION)


def _select_neighbour_count(
    samples: NeighbourIndex, dimension: int, min_count: int, noise: float | None
) -> MovingLeastSquares:
    """Return the widest fit whose leave-one-out error is near the minimum, or consistent with `noise`."""
    count = min(max(get_base_neighbour_count(dimension), min_count), len(samples) - 1)
    subsample_points = _draw_random_subset(samples.points, SUBSAMPLE_COUNT)
    codimension = samples.points.shape[1] - dimension
    best_mls, min_error = MovingLeastSquares(samples, dimension, count), math.inf
    while True:
        mls = MovingLeastSquares(samples, dimension, count)
        fit = mls.fit_adaptively(
            subsample_points, samples.find_nearest(subsample_points, count + 1)[1][:, 1:]
        )
        errors = np.linalg.norm(fit.points - subsample_points, axis=1)
        rms_error = math.sqrt(
            np.mean(np.minimum(errors, CLIP_FACTOR * np.quantile(errors, CLIP_QUANTILE)) ** 2)
        )
        max_error = (
            MAX_ERROR_RATIO * min_error if noise is None else MAX_NOISE_RATIO * noise * math.sqrt(codimension)
        )
        if rms_error > max_error and min_error < math.inf:
            return replace(best_mls, rms_residual=min_error)
        best_mls, min_error, count = mls, min(min_error, rms_error), count * 3 // 2
        max_count = min(
            MAX_NEIGHBOUR_COUNT * get_term_count(dimension) / get_term_count(2),
            len(samples) / MIN_DISJOINT_FIT_COUNT,
        )
        if rms_error < ROUNDING_TOLERANCE * np.median(fit.radii) or count > max_count:
            return replace(best_mls, rms_residual=min_error)
