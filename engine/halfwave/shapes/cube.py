"""The surface of a cube: flat on each face, and curved only at its eight corners."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats, Ints
from halfwave.cloud import PointCloud
from halfwave.shapes.polygonal import PolygonalFlow
from halfwave.shapes.shape import ROUNDING_TOLERANCE

FACE_NORMALS = np.vstack([np.eye(3), -np.eye(3)])
CUBE_VERTICES = np.array(list(product((-1.0, 1.0), repeat=3)))
ON_FACE_THRESHOLD = 1 - ROUNDING_TOLERANCE  # A point with a larger |coordinate| lies on that axis's face.
MAX_PATH_FACE_COUNT = 4  # faces that a shortest path can cross


@dataclass(frozen=True)
class Cube(PolygonalFlow):
    """max(|x|, |y|, |z|) = 1."""

    title = "Cube"

    @property
    def volume(self) -> float:
        return 24.0

    def sample(self, count: int, seed: int = 0, noise: float = 0.0, unevenness: float = 1.0) -> PointCloud:
        """Return a mesh whose last vertices subdivide the edges. With `noise`, it has no faces."""
        from scipy.spatial import Delaunay

        cloud = super().sample(count, seed, noise, unevenness)
        if noise or count < len(CUBE_VERTICES):
            return cloud
        edge_points = _subdivide_edges(math.isqrt(count // len(FACE_NORMALS)))
        points, faces = np.vstack([cloud.points[: count - len(edge_points)], edge_points]), []
        for normal in FACE_NORMALS:
            indices = np.flatnonzero(points @ normal == 1)
            # The basis is right-handed about the outward normal, so the winding is consistent.
            first_axis = np.roll(normal, 1)
            planar_points = points[indices] @ np.column_stack([first_axis, np.cross(normal, first_axis)])
            faces.append(indices[Delaunay(planar_points).simplices])
        return replace(cloud, points=points, faces=np.vstack(faces))

    def project_points(self, point: Floats) -> Floats:
        is_normal_axis = np.arange(3) == np.abs(point).argmax(axis=-1)[..., None]
        return np.where(is_normal_axis, np.copysign(1, point), np.clip(point, -1, 1))

    def compute_tangent_basis(self, point: Floats) -> Floats:
        normal_axes = np.abs(point).argmax(axis=-1)[..., None]
        return np.eye(3).take(normal_axes + np.arange(1, 3), axis=0, mode="wrap")

    def distance(self, source: ArrayLike, targets: ArrayLike) -> Floats:
        """Return the minimum Euclidean distance over all unfoldings of `source` into each target's face."""
        source_point = self.project_points(np.asarray(source, dtype=float))
        target_points = self.project_points(np.atleast_2d(targets))
        faces = (target_points @ FACE_NORMALS.T).argmax(axis=1)
        distances = np.full(len(target_points), np.inf)
        for face, image in _iterate_unfoldings(source_point, [int((FACE_NORMALS @ source_point).argmax())]):
            indices = np.flatnonzero(faces == face)
            distances[indices] = np.minimum(
                distances[indices], np.linalg.norm(target_points[indices] - image, axis=1)
            )
        return distances

    def _project_to_tangent(self, points: Floats, vectors: Floats) -> Floats:
        return np.where(np.arange(3) == _find_normal_axes(points, vectors)[:, None], 0, vectors)

    def _find_next_collision(self, points: Floats, velocities: Floats) -> tuple[Floats, Floats, Floats]:
        with np.errstate(divide="ignore", invalid="ignore"):
            durations = np.where(velocities == 0, np.inf, (np.sign(velocities) - points) / velocities)
        indices = np.arange(len(points))
        old_axes = _find_normal_axes(points, velocities)
        new_axes = durations.argmin(axis=1)
        end_points = np.clip(points + durations[indices, new_axes, None] * velocities, -1, 1)
        new_velocities = velocities.copy()
        # The velocity component across the edge rotates to point away from the previous face.
        new_velocities[indices, old_axes] = -points[indices, old_axes] * abs(velocities[indices, new_axes])
        new_velocities[indices, new_axes] = 0
        return durations[indices, new_axes], end_points, new_velocities

    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        normals = FACE_NORMALS[rng.integers(len(FACE_NORMALS), size=count)]
        return np.where(normals == 0, rng.uniform(-1, 1, (count, 3)), normals)

    def _evaluate_density_profile(self, points: Floats) -> Floats:
        return (1 + points[:, 0]) / 2


def _find_normal_axes(points: Floats, velocities: Floats) -> Ints:
    """Return the normal axis of each point's face; on an edge, the face most parallel to the velocity."""
    return np.asarray(np.where(abs(points) > ON_FACE_THRESHOLD, abs(velocities), np.inf).argmin(axis=1))


def _subdivide_edges(segment_count: int) -> Floats:
    """Return the points that divide each edge into `segment_count` equal segments, then the 8 vertices."""
    coordinates = np.linspace(-1, 1, segment_count + 1)[1:-1]
    x_edge_points = np.array(list(product(coordinates, (-1, 1), (-1, 1)))).reshape(-1, 3)
    return np.vstack([*(np.roll(x_edge_points, axis, axis=1) for axis in range(3)), CUBE_VERTICES])


def _iterate_unfoldings(image: Floats, faces: list[int]) -> Iterator[tuple[int, Floats]]:
    """Yield (face index, unfolded point) for the chain `faces` and for each of its extensions.

    `image` is the point unfolded into the plane of the chain's last face.
    """
    yield faces[-1], image
    last_normal = FACE_NORMALS[faces[-1]]
    for face, normal in enumerate(FACE_NORMALS):
        if len(faces) < MAX_PATH_FACE_COUNT and face not in faces and normal @ last_normal == 0:
            yield from _iterate_unfoldings(
                image + (1 - image @ normal) * (normal + last_normal), [*faces, face]
            )
