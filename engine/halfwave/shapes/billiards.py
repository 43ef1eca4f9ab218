"""Planar billiards: a particle reflects at the boundary, as a free wave does."""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats, Ints
from halfwave.numerics.vectors import normalize_vectors
from halfwave.shapes.polygonal import PolygonalFlow

MIN_REFLECTION_ANGLE = 1e-3  # radians; a grazing particle would reflect infinitely often on an arc
BOUNDARY_VERTEX_SPACING = 0.01  # keeps the polygon within 1e-5 of the exact boundary
MAX_RING_SPACING, RING_SPACING_RATIO = 0.25, 1.6  # for the concentric rings of interior vertices


class Billiard(PolygonalFlow):
    """The points within 1 of the segment from (−`half_length`, 0) to (`half_length`, 0)."""

    half_length: ClassVar[float]
    columns = ("x", "y")

    @property
    def volume(self) -> float:
        return np.pi + 4 * self.half_length

    def project_points(self, point: Floats) -> Floats:
        offsets = self._compute_radial_offsets(point)
        norms = np.linalg.norm(offsets, axis=-1, keepdims=True)
        return np.asarray(point - offsets * (1 - 1 / np.maximum(norms, 1)))

    def compute_tangent_basis(self, point: Floats) -> Floats:
        return np.tile(np.eye(2), (*np.shape(point)[:-1], 1, 1))

    def distance(self, source: ArrayLike, targets: ArrayLike) -> Floats:
        """Return the Euclidean distances from `source` to `targets`, since the domain is convex."""
        source_point, target_points = (
            self.project_points(np.asarray(points, dtype=float)) for points in (source, targets)
        )
        return np.asarray(np.linalg.norm(target_points - source_point, axis=-1))

    def compute_boundary_distance(self, points: ArrayLike) -> Floats:
        """Return the signed distance from `points` to the boundary, negative outside."""
        return np.asarray(
            1 - np.linalg.norm(self._compute_radial_offsets(np.asarray(points, dtype=float)), axis=-1)
        )

    def _triangulate_domain(self) -> tuple[Floats, Ints]:
        from scipy.spatial import Delaunay

        rings, radius, spacing = [], 1.0, BOUNDARY_VERTEX_SPACING
        while radius > spacing / 4:
            angles = np.linspace(-np.pi / 2, np.pi / 2, 1 + math.ceil(np.pi * radius / spacing))
            side_count = 1 + math.ceil(2 * self.half_length / spacing)
            side_x = np.linspace(self.half_length, -self.half_length, side_count)
            x = np.r_[self.half_length + radius * np.cos(angles[:-1]), side_x[:-1]]
            y = np.r_[radius * np.sin(angles[:-1]), np.full(len(side_x) - 1, radius)]
            rings += [np.column_stack([x, y]), -np.column_stack([x, y])]
            spacing = min(RING_SPACING_RATIO * spacing, MAX_RING_SPACING)
            radius -= spacing * 0.7
        vertices = np.vstack(rings)
        return vertices, Delaunay(vertices).simplices

    def _compute_radial_offsets(self, points: Floats) -> Floats:
        """Return the offsets of `points` from the central segment: unit normals on the boundary."""
        return np.asarray(points - np.clip(points, [-self.half_length, 0], [self.half_length, 0]))

    def _find_next_collision(self, points: Floats, velocities: Floats) -> tuple[Floats, Floats, Floats]:
        speeds = np.linalg.norm(velocities, axis=1)
        directions = velocities / speeds[:, None]
        # A ray exits at its last intersection with one of the two circles or a straight side.
        offsets = points - [[[-self.half_length, 0]], [[self.half_length, 0]]]
        projections = np.vecdot(offsets, directions)
        with np.errstate(divide="ignore", invalid="ignore"):
            circle_distances = np.sqrt(projections**2 + 1 - np.vecdot(offsets, offsets)) - projections
            side_distances = (np.sign(directions[:, 1]) - points[:, 1]) / directions[:, 1]
            side_distances[abs(points[:, 0] + side_distances * directions[:, 0]) > self.half_length] = np.nan
        lengths = np.fmax.reduce([*circle_distances, side_distances], initial=0)

        end_points = self.project_points(points + lengths[:, None] * directions)
        normals = self._compute_radial_offsets(end_points)
        normal_components = np.vecdot(directions, normals)[:, None]
        reflected = (
            directions - (normal_components + np.maximum(normal_components, MIN_REFLECTION_ANGLE)) * normals
        )
        return lengths / speeds, end_points, speeds[:, None] * normalize_vectors(reflected)

    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        points = rng.uniform(-1, 1, (count, 2)) * [1 + self.half_length, 1]
        return np.asarray(points[self.compute_boundary_distance(points) > 0])

    def _evaluate_density_profile(self, points: Floats) -> Floats:
        return (1 + points[:, 0] / (1 + self.half_length)) / 2


@dataclass(frozen=True)
class Disc(Billiard):
    """The unit disc. Every orbit conserves its angular momentum."""

    title = "Disc"
    half_length = 0.0


@dataclass(frozen=True)
class Stadium(Billiard):
    """Bunimovich's stadium: a square of side 2 between two half discs. Its orbits are chaotic."""

    title = "Stadium"
    half_length = 1.0
    default_count = 20_000
