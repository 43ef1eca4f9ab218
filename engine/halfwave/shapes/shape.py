"""The base class of the built-in manifolds."""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.cloud import PointCloud
from halfwave.errors import SettingError
from halfwave.numerics.vectors import normalize_vectors, project_to_tangent
from halfwave.progress import checkpoint
from halfwave.validation import NonNegative, validate, validate_integer

SAMPLE_BATCH_SIZE = 2**15  # points drawn between two checkpoints
EXTRA_SAMPLE_COUNT = 64  # per batch, to offset rejections. Each seed's samples depend on both constants.
ROUNDING_TOLERANCE = 1e-9  # the largest length attributed to rounding error, on a shape of unit size
COMPLEX_STEP = 1e-20
"""f′(x) = Im f(x + is)/s has no cancellation, so the step s can make the truncation error negligible."""


class Shape(ABC):
    """A manifold whose geometry is known exactly."""

    title: ClassVar[str]
    dimension: ClassVar[int] = 2
    columns: ClassVar[tuple[str, ...]] = ("x", "y", "z")
    default_count: ClassVar[int] = 10_000
    length: ClassVar[float | None] = 1.0

    @property
    @abstractmethod
    def volume(self) -> float:
        """Its length, area or volume."""

    @abstractmethod
    def project_points(self, point: Floats) -> Floats:
        """Return the closest point on the manifold to each nearby `point`, of shape (D,) or (P, D)."""

    @abstractmethod
    def compute_tangent_basis(self, point: Floats) -> Floats:
        """Return an orthonormal (n, D) basis of the tangent space at each `point` of the manifold."""

    @abstractmethod
    def _compute_geodesic_flow(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        """Return the (T, P, D) geodesics from `starts` with tangent `velocities`, at `times` ≥ 0."""

    @abstractmethod
    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        """Return at most `count` independent points, uniform in volume."""

    @abstractmethod
    def _evaluate_density_profile(self, points: Floats) -> Floats:
        """Return a smooth function of `points` with range [0, 1], which defines the non-uniform density."""

    def _compute_labels(self, points: Floats) -> dict[str, Floats]:
        return {}

    def _triangulate_domain(self) -> tuple[Floats, Ints] | None:
        """Return the vertices and triangles of a shape with a boundary, which samples only approximate."""
        return None

    def _project_to_tangent(self, points: Floats, vectors: Floats) -> Floats:
        """Return the tangential components of the (P, D) `vectors` at `points`."""
        return project_to_tangent(self.compute_tangent_basis(points), vectors)

    def sample(self, count: int, seed: int = 0, noise: float = 0.0, unevenness: float = 1.0) -> PointCloud:
        """Return `count` independent samples, whose density varies by the ratio `unevenness`.

        `noise` is the standard deviation of a Gaussian added along every axis. If it is 0, a shape with a
        boundary also sets the cloud's `domain` to its triangulation.
        """
        validate_integer("count", count, 1)
        validate_integer("seed", seed, 0)
        validate("noise", noise, NonNegative)
        if not 1 <= unevenness < np.inf:
            raise SettingError(f"unevenness={unevenness} is out of range: pass a finite density ratio ≥ 1.")
        limits.POINTS.check(count, "ask for fewer samples")
        limits.COORDINATES.check(count * len(self.columns), "ask for fewer samples")

        rng = np.random.default_rng(seed)
        points = self._generate_points(rng, count, unevenness)
        labels = self._compute_labels(points)
        if noise:
            points = points + rng.normal(scale=noise, size=points.shape)
        domain = None if noise else self._triangulate_domain()
        return PointCloud(
            points, self.title, self.columns, labels, length=self.length, manifold=self, domain=domain
        )

    def _generate_points(self, rng: np.random.Generator, count: int, unevenness: float) -> Floats:
        points = np.empty((count, len(self.columns)))
        filled_count = 0
        while filled_count < count:
            checkpoint("Sampling", filled_count / count)
            batch_size = min(SAMPLE_BATCH_SIZE, count - filled_count + EXTRA_SAMPLE_COUNT)
            batch = self._sample_uniform_points(rng, batch_size)
            if unevenness > 1:
                density = 1 + (unevenness - 1) * self._evaluate_density_profile(batch)
                batch = batch[rng.uniform(0, unevenness, len(batch)) < density]
            batch = batch[: count - filled_count]
            points[filled_count : filled_count + len(batch)] = batch
            filled_count += len(batch)
        return points

    def geodesic(self, start: ArrayLike, direction: ArrayLike, times: ArrayLike) -> Floats:
        """Return the (T, D) unit-speed geodesic at `times`. It is NaN after it exits through a boundary."""
        unit_direction = normalize_vectors(np.asarray(direction, dtype=float))
        return self.geodesics(np.atleast_2d(start), [unit_direction], times)[:, 0]

    def geodesics(self, starts: ArrayLike, velocities: ArrayLike, times: ArrayLike) -> Floats:
        """Return P geodesics, (T, P, D). `velocities` are projected to be tangent, preserving speed."""
        points = self.project_points(np.asarray(starts, dtype=float))
        ambient_velocities = np.asarray(velocities, dtype=float)
        tangents = self._project_to_tangent(points, ambient_velocities)
        times = np.atleast_1d(np.asarray(times, dtype=float))
        speeds, tangent_speeds = (
            np.linalg.norm(vectors, axis=1, keepdims=True) for vectors in (ambient_velocities, tangents)
        )
        if not (tangent_speeds > ROUNDING_TOLERANCE * speeds).all():
            raise SettingError(
                "direction (or a row of velocities) is zero or normal to the shape: pass a tangent vector."
            )
        trajectories = np.tile(points, (len(times), 1, 1))
        for sign in (1, -1):
            if (time_mask := sign * times > 0).any():
                trajectories[time_mask] = self._compute_geodesic_flow(
                    points, sign * speeds / tangent_speeds * tangents, sign * times[time_mask]
                )
        return trajectories

    def distance(self, source: ArrayLike, targets: ArrayLike) -> Floats | None:
        """Return geodesic distances from `source` to (M, D) `targets`, or None without a closed form."""
        return None


def compute_orthogonal_complement(normal: Floats) -> Floats:
    """Return an orthonormal (D − 1, D) basis of the orthogonal complement of each `normal`."""
    return np.linalg.svd(normal[..., None, :])[2][..., 1:, :]
