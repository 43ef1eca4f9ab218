"""Shapes with no intrinsic curvature: geodesics are straight lines in their unrolled coordinates."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats, Ints
from halfwave.shapes.shape import COMPLEX_STEP, ROUNDING_TOLERANCE, Shape

NEWTON_STEP_COUNT = 4  # Each doubles the correct digits, from an initial error of a few percent.
ROLL_GRID_SHAPE = 241, 22  # vertices of the Swiss roll's mesh, whose chords shorten it by at most 3e-4


class FlatShape(Shape):
    """An isometric embedding of a box, whose opposite sides may be identified."""

    @property
    @abstractmethod
    def side_lengths(self) -> Floats:
        """The lengths of the box's n sides."""

    @abstractmethod
    def embed_coordinates(self, coordinates: Floats) -> Floats:
        """Return the (M, D) points at the (M, n) unrolled `coordinates`."""

    @abstractmethod
    def unrolled(self, points: ArrayLike) -> Floats:
        """Return the (M, n) box coordinates of `points` on or near the shape."""

    @property
    def volume(self) -> float:
        return float(self.side_lengths.prod())

    def project_points(self, point: Floats) -> Floats:
        return self.embed_coordinates(self.unrolled(point)).reshape(np.shape(point))

    def compute_tangent_basis(self, point: Floats) -> Floats:
        perturbed = self.unrolled(point)[:, None] + 1j * COMPLEX_STEP * np.eye(self.dimension)
        derivatives = self.embed_coordinates(perturbed.reshape(-1, self.dimension)).imag / COMPLEX_STEP
        return derivatives.reshape(*np.shape(point)[:-1], self.dimension, -1)

    def _evaluate_lines(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        """Return the (T·P, n) unrolled coordinates of P geodesics at T `times`."""
        local_velocities = np.vecdot(self.compute_tangent_basis(starts), velocities[:, None])
        lines = self.unrolled(starts) + times[:, None, None] * local_velocities
        return np.asarray(lines).reshape(-1, self.dimension)

    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        return self.embed_coordinates(rng.random((count, self.dimension)) * self.side_lengths)


class PeriodicShape(FlatShape):
    def distance(self, source: ArrayLike, targets: ArrayLike) -> Floats:
        offsets = (self.unrolled(targets) - self.unrolled(source)) % self.side_lengths
        return np.asarray(np.linalg.norm(np.minimum(offsets, self.side_lengths - offsets), axis=1))

    def _compute_geodesic_flow(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        lines = self._evaluate_lines(starts, velocities, times)
        return self.embed_coordinates(lines).reshape(-1, *starts.shape)

    def _evaluate_density_profile(self, points: Floats) -> Floats:
        return np.asarray(np.cos(np.pi * self.unrolled(points)[:, 0] / self.side_lengths[0]) ** 2)


@dataclass(frozen=True)
class FlatTorus(PeriodicShape):
    """(cos u, sin u, cos v, sin v)."""

    title = "Flat torus"
    columns = ("x", "y", "z", "w")
    default_count = 12_000

    @property
    def side_lengths(self) -> Floats:
        return np.full(2, 2 * np.pi)

    def embed_coordinates(self, coordinates: Floats) -> Floats:
        u, v = coordinates.T
        return np.column_stack([np.cos(u), np.sin(u), np.cos(v), np.sin(v)])

    def unrolled(self, points: ArrayLike) -> Floats:
        rows = np.atleast_2d(points)
        return np.asarray(np.arctan2(rows[:, 1::2], rows[:, ::2]) % (2 * np.pi))

    def _compute_labels(self, points: Floats) -> dict[str, Floats]:
        return dict(zip("uv", self.unrolled(points).T, strict=True))


@dataclass(frozen=True)
class SwissRoll(FlatShape):
    """(t cos t, y, t sin t) for 1.5π ≤ t ≤ 4.5π and 0 ≤ y ≤ 21: scikit-learn's roll, but uniform in area."""

    title = "Swiss roll"
    length = None

    @property
    def side_lengths(self) -> Floats:
        return np.array([_compute_spiral_length(np.array(4.5 * np.pi)) - _INNER_ARC_LENGTH, 21.0])

    def embed_coordinates(self, coordinates: Floats) -> Floats:
        arc_length, height = coordinates.T
        target_length = arc_length + _INNER_ARC_LENGTH
        theta = np.sqrt(2 * target_length)
        for _ in range(NEWTON_STEP_COUNT + 1):  # The initial guess is less accurate here.
            theta = theta - (_compute_spiral_length(theta) - target_length) / np.sqrt(1 + theta**2)
        return np.column_stack([theta * np.cos(theta), height, theta * np.sin(theta)])

    def unrolled(self, points: ArrayLike) -> Floats:
        x, height, z = np.atleast_2d(points).T
        radius, angle = np.hypot(x, z), np.arctan2(z, x)
        theta = angle + 2 * np.pi * np.round((radius - angle) / (2 * np.pi))
        for _ in range(NEWTON_STEP_COUNT):  # Newton's method for the nearest point of the spiral
            cos, sin = radius * np.cos(theta - angle), radius * np.sin(theta - angle)
            theta = theta - (theta - cos + theta * sin) / (1 + 2 * sin + theta * cos)
        return np.column_stack([_compute_spiral_length(theta) - _INNER_ARC_LENGTH, height])

    def project_points(self, point: Floats) -> Floats:
        coordinates = np.clip(self.unrolled(point), 0, self.side_lengths)
        return self.embed_coordinates(coordinates).reshape(np.shape(point))

    def distance(self, source: ArrayLike, targets: ArrayLike) -> Floats:
        return np.asarray(np.linalg.norm(self.unrolled(targets) - self.unrolled(source), axis=1))

    def compute_boundary_distance(self, points: ArrayLike) -> Floats:
        """Return the signed geodesic distance from `points` to the boundary, negative outside."""
        return self._compute_boundary_distance(self.unrolled(points))

    def _triangulate_domain(self) -> tuple[Floats, Ints]:
        from scipy.spatial import Delaunay

        axes = (
            np.linspace(0, side, count)
            for side, count in zip(self.side_lengths, ROLL_GRID_SHAPE, strict=True)
        )
        coordinates = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
        return self.embed_coordinates(coordinates), Delaunay(coordinates).simplices

    def _compute_boundary_distance(self, coordinates: Floats) -> Floats:
        return np.asarray(np.minimum(coordinates, self.side_lengths - coordinates).min(axis=1))

    def _compute_geodesic_flow(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        lines = self._evaluate_lines(starts, velocities, times)
        points = self.embed_coordinates(np.clip(lines, 0, self.side_lengths))
        is_inside = self._compute_boundary_distance(lines)[:, None] > -ROUNDING_TOLERANCE
        return np.where(is_inside, points, np.nan).reshape(-1, *starts.shape)

    def _evaluate_density_profile(self, points: Floats) -> Floats:
        return np.asarray(self.unrolled(points)[:, 0] / self.side_lengths[0])

    def _compute_labels(self, points: Floats) -> dict[str, Floats]:
        return {"along the roll": self.unrolled(points)[:, 0]}


def _compute_spiral_length(theta: Floats) -> Floats:
    return (theta * np.sqrt(1 + theta**2) + np.arcsinh(theta)) / 2


_INNER_ARC_LENGTH = float(_compute_spiral_length(np.array(1.5 * np.pi)))
