"""Sample the faces of meshes whose vertices are too sparse to resolve a wave."""

from dataclasses import replace

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.cloud import PointCloud
from halfwave.errors import DataError
from halfwave.progress import checkpoint

MIN_FACE_SAMPLE_COUNT = 40_000
"""Gives a spacing of √area/200. Saved scenes refer to these samples by index, so it must not change."""
MAX_EDGE_SPACING_RATIO = 3.5
"""A face is coarse if edge length / sample spacing exceeds this. A uniform mesh needs ≈3,700 vertices."""
MAX_COARSE_AREA_FRACTION = 0.05  # tolerates the coarse faces around the holes of a fine scan


def sample_faces(cloud: PointCloud, count: int, seed: int = 0) -> PointCloud:
    """Return `count` independent points on the faces of `cloud`, uniform in area.

    Each point has the labels of the vertex with its largest barycentric weight.
    """
    limits.POINTS.check(count, "ask for fewer samples")
    faces, areas, _ = _measure_faces(cloud)
    if not areas.sum() > 0:
        raise DataError(f"{cloud.name} has no faces to sample: give a mesh.")
    rng = np.random.default_rng(seed)
    sampled_faces = faces[rng.choice(len(faces), count, p=areas / areas.sum())]
    weights = rng.dirichlet(np.ones(3), count)
    points = np.einsum("sc,scd->sd", weights, cloud.points[sampled_faces])
    label_indices = sampled_faces[np.arange(count), weights.argmax(axis=1)]
    labels = {name: values[label_indices] for name, values in cloud.labels.items()}
    return replace(cloud, points=points, labels=labels, faces=None)


def densify_points(cloud: PointCloud) -> Floats:
    """Return the points of `cloud`, followed by samples of its faces if it is a coarse or irregular mesh."""
    faces, areas, max_edge_lengths = _measure_faces(cloud)
    sample_count = min(max(MIN_FACE_SAMPLE_COUNT, len(faces) // 2), int(limits.POINTS.maximum) - len(cloud))
    is_coarse = max_edge_lengths**2 * sample_count > MAX_EDGE_SPACING_RATIO**2 * areas.sum()
    if sample_count <= 0 or areas[is_coarse].sum() <= MAX_COARSE_AREA_FRACTION * areas.sum():
        return cloud.points
    return np.concatenate([cloud.points, sample_faces(cloud, sample_count).points])


def has_area(cloud: PointCloud) -> bool:
    return bool(_measure_faces(cloud)[1].any())


def _measure_faces(cloud: PointCloud) -> tuple[Ints, Floats, Floats]:
    """Return the (F, 3) faces of `cloud` with finite vertices, their areas and their longest edge lengths."""
    if cloud.faces is None:
        return np.empty((0, 3), dtype=int), np.empty(0), np.empty(0)
    checkpoint("Measuring the faces")
    faces = cloud.faces[np.isfinite(cloud.points.sum(axis=1)[cloud.faces]).all(axis=1)]
    corners = cloud.points[faces]
    a, b, c = ((corners - np.roll(corners, 1, axis=1)) ** 2).sum(axis=2).T
    areas = np.sqrt(np.maximum(4 * a * b - (a + b - c) ** 2, 0)) / 4
    return faces, areas, np.sqrt(np.maximum(np.maximum(a, b), c))
