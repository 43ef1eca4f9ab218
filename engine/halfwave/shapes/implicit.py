"""Surfaces f(x, y, z) = 0. Derivatives are finite differences, so a new surface needs only its f."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.vectors import normalize_vectors
from halfwave.progress import checkpoint
from halfwave.shapes.shape import Shape, compute_orthogonal_complement

SINGLE_GEODESIC_TOLERANCE = 1e-9  # A single geodesic is the reference for path errors.
BATCH_GEODESIC_TOLERANCE = 1e-7  # looser, since a batch is computed interactively
DIFFERENCE_STEP_RATIO = 2e-3  # to the smallest extent; balances rounding and fourth-order truncation error
MAX_DRIFT_RATIO = 0.05  # to the difference step; a geodesic further off the surface has crossed a crease
MAX_PROJECTION_STEP_COUNT = 60  # Each step scales the error by distance / radius of curvature.
PROJECTION_TOLERANCE = 1e-12  # A smaller step is rounding error.
AXIS_NEWTON_STEP_COUNT = 5  # from an initial point within one grid cell
AXIS_NEWTON_TOLERANCE = 1e-7  # on the last step; the remaining error is its square
GRID_LINE_COUNT = 96  # across the largest extent: about ten through a handle of the built-in shapes
GRID_MARGIN_CELLS = 1.37  # not a round number, so that no grid line lies in a plane of symmetry
AXIS_WEIGHT_EXPONENT = 16  # high enough that discarded near-tangent intersections have negligible weight
MIN_DOMINANT_COMPONENT = 3**-0.5
"""Every unit normal has a component at least this large."""


@dataclass(frozen=True)
class GridIntersections:
    """The intersections of a cubic grid's lines with the surface, excluding near-tangent ones."""

    points: Floats
    axes: Ints
    normals: Floats
    spacing: float


class ImplicitSurface(Shape):
    @abstractmethod
    def level(self, x: Any, y: Any, z: Any) -> Any:
        """Return f, negative inside, for scalars or arrays. Geodesics end at a crease, where ∇f jumps."""

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float, float]:
        """The largest |x|, |y| and |z| on the surface."""

    @cached_property
    def volume(self) -> float:
        intersections = self._grid_intersections
        # Each axis estimates the area; the estimates are blended by a smooth partition of unity.
        normal_components = _get_absolute_components(intersections.normals, intersections.axes)
        partition_sums = (intersections.normals**AXIS_WEIGHT_EXPONENT).sum(axis=1)
        weights = normal_components**AXIS_WEIGHT_EXPONENT / partition_sums
        return float(intersections.spacing**2 * (weights / normal_components).sum())

    def project_points(self, point: Floats) -> Floats:
        nearest = point
        for _ in range(MAX_PROJECTION_STEP_COUNT):
            gradient = np.array(self._compute_gradient(*nearest.T))
            residual = self.level(*nearest.T) + np.vecdot(gradient.T, point - nearest)
            nearest, previous = point - (residual * gradient / np.square(gradient).sum(axis=0)).T, nearest
            if np.abs(nearest - previous).max() < PROJECTION_TOLERANCE:
                break
        return nearest

    def compute_tangent_basis(self, point: Floats) -> Floats:
        return compute_orthogonal_complement(np.array(self._compute_gradient(*np.transpose(point))).T)

    @cached_property
    def _difference_step(self) -> float:
        return DIFFERENCE_STEP_RATIO * min(self.extent)

    def _compute_directional_derivatives(
        self, x: Any, y: Any, z: Any, u: Any, v: Any, w: Any
    ) -> tuple[Any, Any]:
        """Return f's first derivative along (u, v, w), and its second plus 2.5·f/step²."""
        step, level = self._difference_step, self.level
        u, v, w = step * u, step * v, step * w
        forward, backward = level(x + u, y + v, z + w), level(x - u, y - v, z - w)
        u, v, w = 2 * u, 2 * v, 2 * w
        far_forward, far_backward = level(x + u, y + v, z + w), level(x - u, y - v, z - w)
        first = (8 * (forward - backward) - (far_forward - far_backward)) / (12 * step)
        return first, (16 * (forward + backward) - (far_forward + far_backward)) / (12 * step**2)

    def _compute_gradient(self, x: Any, y: Any, z: Any) -> list[Any]:
        return [
            self._compute_directional_derivatives(x, y, z, *axis)[0]
            for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
        ]

    def _compute_normals(self, points: Floats) -> Floats:
        return normalize_vectors(np.column_stack(self._compute_gradient(*points.T)))

    def _evaluate_geodesic_equation(self, _time: float, state: Floats) -> Floats:
        """Return the time derivative of `state` (x, x′), with x″ = −(x′ᵀ Hess f x′) ∇f / |∇f|²."""
        x, y, z, u, v, w = state.tolist() if len(state) == 6 else state.reshape(6, -1)  # floats are faster
        gx, gy, gz = self._compute_gradient(x, y, z)
        speed = (u * u + v * v + w * w) ** 0.5
        second_derivative = self._compute_directional_derivatives(x, y, z, u / speed, v / speed, w / speed)[1]
        second_derivative -= 2.5 * self.level(x, y, z) / self._difference_step**2
        multiplier = -second_derivative * speed**2 / (gx * gx + gy * gy + gz * gz)
        return np.array([u, v, w, multiplier * gx, multiplier * gy, multiplier * gz]).ravel()

    def _compute_geodesic_flow(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        from scipy.integrate import solve_ivp

        checkpoint("Following the true geodesic")
        state = np.hstack([starts, velocities])
        unique_times, inverse_indices = np.unique(times, return_inverse=True)
        rtol = SINGLE_GEODESIC_TOLERANCE if len(starts) == 1 else BATCH_GEODESIC_TOLERANCE
        solution = solve_ivp(
            self._evaluate_geodesic_equation,
            (0, unique_times[-1]),
            state.T.ravel(),
            "DOP853",
            unique_times,
            rtol=rtol,
            atol=rtol / 10,
        )
        points = solution.y.reshape(6, len(starts), -1)[:3]
        gradient_norms = np.linalg.norm(self._compute_gradient(*points), axis=0)
        max_levels = MAX_DRIFT_RATIO * self._difference_step * gradient_norms
        is_off_surface = np.logical_or.accumulate(np.abs(self.level(*points)) > max_levels, axis=1)
        return np.asarray(np.where(is_off_surface, np.nan, points).T[inverse_indices])

    @cached_property
    def _grid_intersections(self) -> GridIntersections:
        spacing = 2 * max(self.extent) / GRID_LINE_COUNT
        ticks = [
            np.arange(-half_extent - GRID_MARGIN_CELLS * spacing, half_extent + 2 * spacing, spacing)
            for half_extent in self.extent
        ]
        grid = np.stack(np.meshgrid(*ticks, indexing="ij"), axis=-1)
        is_inside = self.level(*np.moveaxis(grid, -1, 0)) < 0
        edges = [grid[np.nonzero(np.diff(is_inside, axis=axis))] for axis in range(3)]
        axes = np.repeat(np.arange(3), [len(ends) for ends in edges])
        midpoints = np.concatenate(edges) + spacing / 2 * np.eye(3)[axes]
        is_transversal = (
            _get_absolute_components(self._compute_normals(midpoints), axes) > MIN_DOMINANT_COMPONENT / 2
        )
        points = self._project_along_axes(midpoints[is_transversal], axes[is_transversal])
        return GridIntersections(points, axes[is_transversal], self._compute_normals(points), spacing)

    def _project_along_axes(self, points: Floats, axes: Ints) -> Floats:
        """Move `points` along `axes` onto the surface by Newton's method; NaN where it does not converge."""
        directions = np.eye(3)[:, axes]
        iterates = points.T.copy()
        with np.errstate(all="ignore"):
            for _ in range(AXIS_NEWTON_STEP_COUNT):
                derivatives = self._compute_directional_derivatives(*iterates, *directions)[0]
                step = self.level(*iterates) / derivatives
                iterates -= step * directions
        return np.where(np.abs(step) < AXIS_NEWTON_TOLERANCE, iterates, np.nan).T

    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        # Lines parallel to an axis hit the surface with density |normal · axis|. Each point is kept only for
        # the dominant axis of its normal, with a probability that cancels this factor.
        intersections = self._grid_intersections
        indices = rng.integers(len(intersections.axes), size=count)
        axes, base_points = intersections.axes[indices], intersections.points[indices]
        offsets = intersections.spacing * (rng.random((count, 3)) - 0.5) * (1 - np.eye(3)[axes])
        points = self._project_along_axes(base_points + offsets, axes)
        is_near = _get_absolute_components(points - base_points, axes) < 2 * intersections.spacing
        points, axes = points[is_near], axes[is_near]
        normal_components = np.abs(self._compute_normals(points))
        is_accepted = rng.random(len(points)) * normal_components.max(axis=1) < MIN_DOMINANT_COMPONENT
        return np.asarray(points[(normal_components.argmax(axis=1) == axes) & is_accepted])

    def _evaluate_density_profile(self, points: Floats) -> Floats:
        return (1 + points[:, 0] / self.extent[0]) / 2


def _get_absolute_components(vectors: Floats, axes: Ints) -> Floats:
    return np.abs(vectors[np.arange(len(axes)), axes])
