"""A piecewise smooth surface fitted to a point cloud, with creases between its sheets."""

import math

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.components import count_components
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.numerics.tiles import Tiles
from halfwave.numerics.vectors import (
    EMPTY_SHEET_LABELS,
    compute_dot_products,
    normalize_vectors,
    project_to_tangent,
    subsample_rows,
)
from halfwave.surfaces.boundary import BoundaryPatches
from halfwave.surfaces.fitted.boundary_estimation import estimate_boundary, find_boundary_candidates
from halfwave.surfaces.fitted.denoising import WIDE_FIT_FACTOR, denoise_samples
from halfwave.surfaces.fitted.exp_map import INTERIOR_DISTANCE, OUTSIDE_DISTANCE, integrate_geodesics
from halfwave.surfaces.fitted.graph import compute_quadric_edges
from halfwave.surfaces.fitted.local_quadrics import DISCONNECTED_OFFSET, fit_local_quadrics, measure_disorder
from halfwave.surfaces.fitted.manifold_estimation import compute_unit_ball_volume, is_noisy
from halfwave.surfaces.fitted.moving_least_squares import MovingLeastSquares, get_base_neighbour_count
from halfwave.surfaces.fitted.sampling import sample_quadrics
from halfwave.surfaces.fitted.uncertainty import estimate_quadric_uncertainty
from halfwave.surfaces.repulsion import MIN_SEPARATION, SEED_DENSITY
from halfwave.surfaces.surface import SurfaceEdges, TangentFrames, Uncertainty

RESOLUTION_RATIO = 0.6  # of the quadric spacing: a narrower packet resolves fit errors, a wider one blurs
MIN_RESOLUTION = 0.012  # in radii of curvature; on a curve, quadrics are far denser than a packet needs
SPACING_RATIO_THRESHOLD = 1.6  # local / median spacing, or its inverse, above which a packet is rescaled
TARGET_QUADRIC_SPACING = 0.05  # in radii of curvature
MIN_QUADRIC_COUNT = 40_000  # given enough samples: a mostly flat cloud may have small features
MAX_QUADRIC_COUNT = 200_000
MAX_COEFFICIENT_COUNT = 2e7  # in all second fundamental forms
MAX_QUADRICS_PER_FIT = 48  # more would be redundant
MIN_BOUNDARY_FRACTION = 0.003  # of a subsample; thin tips, which geodesics overshoot, give less
MIXED_RESIDUAL_THRESHOLD = 0.2  # residual / radius of a fit to an even mix of two sheets
MIXED_DISORDER_THRESHOLD = 0.35  # fraction of non-smooth edges where noise has mixed two sheets
MIN_BOUNDARY_ECCENTRICITY = 0.2  # half of the value at a straight boundary
BOUNDARY_LAYER_WIDTH = 0.5  # in neighbour radii; about 1.4 spacings
SEARCH_DIRECTION_COUNT = 32  # when searching for a hole
CANDIDATE_QUADRIC_COUNT = 8  # enough that one is on the point's own side of a crease
MIN_HESSIAN_EIGENVALUE = 0.1  # bounds the Newton step towards the closest point
HEIGHT_WEIGHT = 6.0  # of the normal distance from a quadric, relative to the tangential distance
THICKNESS_QUANTILE = 0.98  # of the samples' distances from the surface; excludes outliers


class FittedSurface:
    is_exact = False

    def __init__(self, samples: Floats, mls: MovingLeastSquares, volume: float, curvature: float) -> None:
        self.mls, base_count = mls, get_base_neighbour_count(mls.dimension)
        denoised = denoise_samples(mls) if is_noisy(mls) else None
        smooth_mls = (
            mls
            if denoised is None
            else MovingLeastSquares(NeighbourIndex(denoised), mls.dimension, base_count, np.inf)
        )
        count, ambient = smooth_mls.samples.points.shape
        target_count = np.clip(
            volume * (curvature / TARGET_QUADRIC_SPACING) ** mls.dimension,
            MIN_QUADRIC_COUNT,
            MAX_QUADRIC_COUNT,
        )
        target_count = min(target_count, MAX_COEFFICIENT_COUNT / ambient / mls.dimension**2)
        stride = max(1, round(count / target_count), smooth_mls.neighbour_count // MAX_QUADRICS_PER_FIT)
        self._noise = mls.rms_residual if denoised is None else 0.0
        self.quadrics = fit_local_quadrics(smooth_mls, stride, self._noise)

        fit = self.quadrics.fit
        # The more neighbours a fit has, the more of its residual is noise that averages out.
        self._slopes = fit.residuals * base_count / smooth_mls.neighbour_count / fit.radii
        if denoised is not None:
            self._slopes = np.hypot(
                self._slopes,
                mls.rms_residual * base_count / (WIDE_FIT_FACTOR * mls.neighbour_count) / fit.radii,
            )
        dimension, quadrics = mls.dimension, self.quadrics
        unit_cell_volume = compute_unit_ball_volume(dimension) / quadrics.neighbours.shape[1]
        self.spacings = quadrics.neighbour_radii * unit_cell_volume ** (1 / dimension)
        """The local spacing of the quadrics."""
        self._resolutions = np.maximum(RESOLUTION_RATIO * self.spacings, MIN_RESOLUTION / curvature)
        self.resolution = float(np.median(self._resolutions))
        subsample_points = subsample_rows(samples)
        sample_distances = np.linalg.norm(
            self.project_points(subsample_points).points - subsample_points, axis=1
        )
        self.thickness = 2 * float(np.quantile(sample_distances, THICKNESS_QUANTILE))

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in (*self.quadrics.fit, *self.quadrics[1:]))

    def create_launch_frame(self, point: Floats, direction: Floats) -> TangentFrames:
        return self.project_points(point[None], direction).align_first_axis(direction)

    def project_points(self, points: Floats, direction: Floats | None = None) -> TangentFrames:
        indices, closest_points, jacobians = self._find_closest_points(points, direction)
        axes, normals = np.ascontiguousarray(np.linalg.qr(jacobians.mT).Q.mT), self.quadrics.normals[indices]
        return TangentFrames.from_interior_points(
            indices, closest_points, axes, normalize_vectors(normals - project_to_tangent(axes, normals))
        )

    def apply_exp_map(self, starts: TangentFrames, steps: Floats) -> TangentFrames:
        ends, quadrics = starts.repeat_rows(len(steps)), self.quadrics
        quadric_arrays = (*quadrics.fit[:3], *quadrics[2:-1])
        run_parallel_rows(integrate_geodesics, quadric_arrays, (steps, *ends), 300.0 * ends.axes.size)
        return ends

    def compute_local_resolution(self, frame: TangentFrames) -> float:
        """Return the local resolution, rounded to half octaves so that it seldom changes."""
        octaves = math.log2(self._resolutions[frame.element_indices[0]] / self.resolution)
        return float(
            self.resolution
            * 2 ** (round(2 * octaves) / 2 if abs(octaves) > math.log2(SPACING_RATIO_THRESHOLD) else 0)
        )

    def is_outside(self, frames: TangentFrames) -> Bools:
        """Return which `frames` lie in an empty ball that is too wide to be a random sampling gap."""
        is_outside, candidates = frames.is_outside.copy(), np.flatnonzero(frames.outside_distances > 0)
        if len(candidates):
            is_outside[candidates] |= self._is_near_empty_region(
                frames.select_rows(candidates), OUTSIDE_DISTANCE - INTERIOR_DISTANCE, SEARCH_DIRECTION_COUNT
            )
        return is_outside

    def may_be_outside(self, frames: TangentFrames) -> Bools:
        is_near = self.quadrics.fit.eccentricities[frames.element_indices] > MIN_BOUNDARY_ECCENTRICITY
        if is_near.any():
            is_near[is_near] = self._is_near_empty_region(
                frames.select_rows(np.flatnonzero(is_near)),
                OUTSIDE_DISTANCE + BOUNDARY_LAYER_WIDTH,
                SEARCH_DIRECTION_COUNT // 2,
            )
        return is_near

    def estimate_uncertainty(self, frames: TangentFrames) -> Uncertainty:
        return estimate_quadric_uncertainty(self.quadrics, self._slopes, frames.element_indices)

    def sample_separated(self, spacing: float) -> TangentFrames:
        quadric_indices, seeds = sample_quadrics(self.quadrics, SEED_DENSITY / spacing**self.mls.dimension)
        seed_indices = Tiles(seeds).select_separated_indices(MIN_SEPARATION * spacing)
        # A negligible step aligns each frame with the surface and rotates it across any crease.
        steps = np.full((len(seed_indices), self.mls.dimension), 1e-6 * spacing)
        return self.apply_exp_map(
            self._get_quadric_frames(quadric_indices[seed_indices])._replace(points=seeds[seed_indices]),
            steps,
        )

    def get_sheet_labels(self, frames: TangentFrames) -> Floats:
        return EMPTY_SHEET_LABELS

    def find_boundary(self) -> BoundaryPatches:
        indices, directions = find_boundary_candidates(self.quadrics)
        if len(indices):
            steps = 2 * OUTSIDE_DISTANCE * self.quadrics.neighbour_radii[indices, None] * directions
            exits_surface = self.apply_exp_map(self._get_quadric_frames(indices), steps).is_outside
            if exits_surface.any() and self.has_boundary():
                return estimate_boundary(self.quadrics, indices[exits_surface], directions[exits_surface])
        return BoundaryPatches.create_empty(self.quadrics.fit.points.shape[1])

    def count_components(self) -> int:
        return count_components(
            self.quadrics.neighbours, self.quadrics.offsets[..., 0] != DISCONNECTED_OFFSET
        )

    def has_boundary(self) -> bool:
        frames = self.project_points(subsample_rows(self.quadrics.fit.points))
        is_on_boundary = (
            self._is_near_empty_region(frames, 2 * OUTSIDE_DISTANCE, SEARCH_DIRECTION_COUNT // 4)
            & ~self.estimate_uncertainty(frames).is_sharp
        )
        return bool(
            is_on_boundary.sum()
            > (0 if self.mls.dimension == 1 else MIN_BOUNDARY_FRACTION * len(is_on_boundary))
        )

    def is_unresolved(self, frames: TangentFrames) -> Bools:
        is_disordered = measure_disorder(self.quadrics, self._noise) > MIXED_DISORDER_THRESHOLD
        return np.asarray(((self._slopes > MIXED_RESIDUAL_THRESHOLD) | is_disordered)[frames.element_indices])

    def build_graph(self, samples: NeighbourIndex) -> SurfaceEdges:
        pairs, offsets = compute_quadric_edges(self.quadrics)
        return SurfaceEdges(
            self._get_quadric_frames(np.arange(len(self.quadrics.neighbours))), pairs, offsets, pairs[:0]
        )

    def attach_points(
        self, points: Floats, vertices: NeighbourIndex, frames: TangentFrames
    ) -> tuple[Ints, Floats, Floats]:
        indices, closest_points, _ = self._find_closest_points(points, None)
        return (
            indices,
            compute_dot_products(frames.axes[indices], (closest_points - frames.points[indices])[:, None]),
            closest_points,
        )

    def _get_quadric_frames(self, indices: Ints) -> TangentFrames:
        fit = self.quadrics.fit
        return TangentFrames.from_interior_points(
            indices, fit.points[indices], fit.tangents[indices], self.quadrics.normals[indices]
        )

    def _find_closest_points(self, points: Floats, direction: Floats | None) -> tuple[Ints, Floats, Floats]:
        """Return each point's quadric index, its closest point on that quadric, and the Jacobian there."""
        fit = self.quadrics.fit
        distances, rows = self.quadrics.centres.find_nearest(points, CANDIDATE_QUADRIC_COUNT)
        offsets, tangents = points[:, None] - fit.points[rows], fit.tangents[rows]
        local = compute_dot_products(tangents, offsets[:, :, None])
        tangential_squared = compute_dot_products(local, local)
        costs = tangential_squared + HEIGHT_WEIGHT**2 * (distances**2 - tangential_squared)
        if direction is not None:
            squared_sines = 1 - np.square(tangents @ direction).sum(axis=2)
            costs += self.quadrics.neighbour_radii[rows] ** 2 * squared_sines
        best = np.arange(len(rows)), costs.argmin(axis=1)
        indices, offsets, tangents, local = rows[best], offsets[best], tangents[best], local[best]

        # One Newton step. Near a centre of curvature the closest point is not unique, and any will do.
        second_forms = fit.second_fundamental_forms[indices]
        radii = self.quadrics.neighbour_radii[indices, None]
        eigenvalues, eigenvectors = np.linalg.eigh(
            np.eye(tangents.shape[1]) - compute_dot_products(second_forms, offsets[:, None, None])
        )
        clipped_eigenvalues = np.maximum(eigenvalues, MIN_HESSIAN_EIGENVALUE)
        local = compute_dot_products(eigenvectors.mT, local[:, None]) / clipped_eigenvalues
        local = np.clip(compute_dot_products(eigenvectors, local[:, None]), -radii, radii)
        gradients = np.einsum("qb,qabd->qad", local, second_forms)
        closest_points = fit.points[indices] + np.einsum("qa,qad->qd", local, tangents + gradients / 2)
        return indices, closest_points, tangents + gradients

    def _is_near_empty_region(
        self, frames: TangentFrames, relative_length: float, direction_count: int
    ) -> Bools:
        """Return whether any step of `relative_length` neighbour radii ends far from every quadric."""
        directions = normalize_vectors(
            np.random.default_rng(0).normal(size=(direction_count // 2, self.mls.dimension))
        )
        steps = (
            relative_length
            * self.quadrics.neighbour_radii[frames.element_indices, None, None]
            * np.vstack([directions, -directions])
        )
        ends = self.apply_exp_map(frames, steps.reshape(-1, self.mls.dimension))
        is_far = (
            self.quadrics.centres.find_nearest(ends.points, 1)[0][:, 0]
            > OUTSIDE_DISTANCE * self.quadrics.neighbour_radii[ends.element_indices]
        )
        return np.asarray(is_far.reshape(-1, direction_count).any(axis=1))
