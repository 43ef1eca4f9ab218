"""Operations on vectors and tangent spaces, broadcast over leading axes."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from halfwave.arrays import Floats

Scalar = TypeVar("Scalar", bound=np.generic)

SUBSAMPLE_COUNT = 2000  # rows; enough to estimate a median or a quantile to a few percent
EMPTY_SHEET_LABELS = np.empty((0, 0))
"""Sheet labels distinguish sheets: each point's consistently oriented normal, then its component label."""


def project_to_tangent(tangents: Floats, vectors: Floats) -> Floats:
    """Return the projection of (..., D) `vectors` on the orthonormal (..., n, D) `tangents`."""
    projections: Floats = np.einsum(
        "...a,...ad->...d", np.einsum("...ad,...d->...a", tangents, vectors), tangents
    )
    return projections


def compute_elevation_sines(tangents: Floats, chords: Floats) -> Floats:
    """Return the sine of the angle between each of the `chords` and the span of its `tangents`."""
    sines: Floats = np.linalg.norm(
        normalize_vectors(chords) - project_to_tangent(tangents, normalize_vectors(chords)), axis=-1
    )
    return sines


def normalize_vectors(vectors: Floats) -> Floats:
    min_norm = np.finfo(np.result_type(vectors, 1.0)).tiny
    unit_vectors: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), min_norm)
    return unit_vectors


def compute_unit_normals(tangents: Floats) -> Floats:
    """Return the unit normals to the orthonormal (..., n, D) `tangents` if D = n + 1, otherwise zeros."""
    dimension, ambient_dimension = tangents.shape[-2:]
    if ambient_dimension != dimension + 1:
        return np.zeros((*tangents.shape[:-2], ambient_dimension))
    if ambient_dimension == 3:
        return np.cross(tangents[..., 0, :], tangents[..., 1, :])
    minors = [
        (-1) ** axis * np.linalg.det(np.delete(tangents, axis, -1)) for axis in range(ambient_dimension)
    ]
    return np.stack(minors, axis=-1)


def compute_aligning_rotation(direction: Floats) -> Floats:
    """Return the minimal (n, n) rotation whose first row is parallel to the (n,) `direction`."""
    if len(direction) == 1:
        return np.sign(direction[:, None])
    if direction[0] < 0:  # rotate by π first, since the minimal rotation by π is not unique
        half_turn = np.diag(np.where(np.arange(len(direction)) < 2, -1.0, 1.0))
        return np.asarray(compute_aligning_rotation(half_turn @ direction) @ half_turn)
    reflection_axis = normalize_vectors(normalize_vectors(direction) + np.eye(len(direction))[0])
    rotation: Floats = np.eye(len(direction)) - 2 * np.outer(reflection_axis, reflection_axis)
    rotation[0] *= -1
    return rotation


def compute_dot_products(left: Floats, right: Floats) -> Floats:
    """Return the dot products over the last axis; for short rows, several times faster than `np.vecdot`."""
    products: Floats = np.einsum("...d,...d->...", left, right)
    return products


def subsample_rows(values: NDArray[Scalar], max_count: int = SUBSAMPLE_COUNT) -> NDArray[Scalar]:
    """Return a view of at most `max_count` evenly spaced rows of `values`."""
    return values[:: 1 + len(values) // max_count]
