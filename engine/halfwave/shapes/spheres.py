"""Unit spheres, whose geodesics are great circles."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats, Ints
from halfwave.numerics.vectors import normalize_vectors
from halfwave.shapes.shape import ROUNDING_TOLERANCE, Shape, compute_orthogonal_complement

HEMISPHERE_RING_COUNT = 40  # rings of mesh vertices, so that the triangles shorten lengths by 1e-4


class UnitSphere(Shape):
    @property
    def volume(self) -> float:
        half_dimension = (self.dimension + 1) / 2
        return 2 * math.pow(math.pi, half_dimension) / math.gamma(half_dimension)

    def project_points(self, point: Floats) -> Floats:
        return normalize_vectors(point)

    def compute_tangent_basis(self, point: Floats) -> Floats:
        return compute_orthogonal_complement(point)

    def distance(self, source: ArrayLike, targets: ArrayLike) -> Floats:
        source_point, target_points = (
            normalize_vectors(np.asarray(points, dtype=float)) for points in (source, targets)
        )
        # arccos of the dot product would lose half the digits near 0 and π.
        chord = np.linalg.norm(target_points - source_point, axis=-1)
        antipodal_chord = np.linalg.norm(target_points + source_point, axis=-1)
        return np.asarray(2 * np.arctan2(chord, antipodal_chord))

    def _compute_geodesic_flow(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        angles = np.outer(times, np.linalg.norm(velocities, axis=1))[..., None]
        return np.asarray(np.cos(angles) * starts + np.sin(angles) * normalize_vectors(velocities))

    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        return normalize_vectors(rng.normal(size=(count, self.dimension + 1)))

    def _evaluate_density_profile(self, points: Floats) -> Floats:
        return (1 + points[:, 0]) / 2


@dataclass(frozen=True)
class Circle(UnitSphere):
    title = "Circle"
    dimension = 1
    columns = ("x", "y")
    default_count = 4_000

    def _compute_labels(self, points: Floats) -> dict[str, Floats]:
        return {"angle": np.arctan2(points[:, 1], points[:, 0])}


@dataclass(frozen=True)
class LatticeCircle(Circle):
    """Row k lies at the angle 2πk/N, or at the quantile k/N of an uneven density."""

    title = "Lattice circle"

    def _generate_points(self, rng: np.random.Generator, count: int, unevenness: float) -> Floats:
        uniform_angles = np.linspace(0, 2 * np.pi, count + 1)
        cumulative = uniform_angles + (unevenness - 1) / (unevenness + 1) * np.sin(uniform_angles)
        angles = np.interp(uniform_angles[:-1], cumulative, uniform_angles)
        return np.column_stack([np.cos(angles), np.sin(angles)])


@dataclass(frozen=True)
class Sphere(UnitSphere):
    title = "Sphere"

    def _compute_labels(self, points: Floats) -> dict[str, Floats]:
        x, y, z = points.T
        return {"latitude": np.arctan2(z, np.hypot(x, y)), "longitude": np.arctan2(y, x)}


@dataclass(frozen=True)
class ThreeSphere(UnitSphere):
    title = "3-sphere"
    dimension = 3
    columns = ("x", "y", "z", "w")
    default_count = 30_000


@dataclass(frozen=True)
class Hemisphere(Sphere):
    """The half z ≥ 0."""

    title = "Hemisphere"
    default_count = 8_000

    @property
    def volume(self) -> float:
        return super().volume / 2

    def project_points(self, point: Floats) -> Floats:
        return normalize_vectors(np.maximum(point, [-np.inf, -np.inf, 0]))

    def compute_boundary_distance(self, points: ArrayLike) -> Floats:
        """Return the signed geodesic distance from `points` to the boundary, negative outside."""
        return np.asarray(np.arcsin(normalize_vectors(np.asarray(points, dtype=float))[..., 2]))

    def _triangulate_domain(self) -> tuple[Floats, Ints]:
        from scipy.spatial import Delaunay

        rings = [np.array([[0.0, 0, 1]])]
        for polar in np.linspace(0, np.pi / 2, HEMISPHERE_RING_COUNT + 1)[1:]:
            vertex_count = round(4 * HEMISPHERE_RING_COUNT * np.sin(polar))
            azimuths = np.linspace(0, 2 * np.pi, vertex_count, endpoint=False)
            circle = np.sin(polar) * np.column_stack([np.cos(azimuths), np.sin(azimuths)])
            rings.append(np.column_stack([circle, np.full(len(circle), np.cos(polar))]))
        vertices = np.vstack(rings)
        # Triangulate the stereographic projection.
        return vertices, Delaunay(vertices[:, :2] / (1 + vertices[:, 2:])).simplices

    def _compute_geodesic_flow(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        heights, vertical_rates = starts[:, 2], normalize_vectors(velocities)[:, 2]
        apex_angles = np.arctan2(vertical_rates, heights)
        angles_from_apex = np.outer(times, np.linalg.norm(velocities, axis=1)) - apex_angles
        follows_boundary = np.hypot(vertical_rates, heights) < ROUNDING_TOLERANCE
        is_inside = follows_boundary | (np.abs(angles_from_apex) <= np.pi / 2)
        trajectories = super()._compute_geodesic_flow(starts, velocities, times)
        return np.where(is_inside[..., None], trajectories, np.nan)

    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        points = super()._sample_uniform_points(rng, count)
        points[:, 2] = np.abs(points[:, 2])
        return points
