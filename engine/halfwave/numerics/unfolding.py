"""Unfolding across a crease: a rotation about the line in which two tangent planes meet."""

import numpy as np

from halfwave.arrays import Floats
from halfwave.numerics.jit import jit_compile

MIN_NORMAL_COSINE = -0.999  # below it, the sheets face each other and the rotation is ill-conditioned
MIN_FOLD_COSINE = -0.98  # the sharpest crease that a geodesic crosses, 169°


@jit_compile
def unfold_vector(vector: Floats, normal: Floats, other_normal: Floats, sign: float) -> None:
    """Rotate `vector` in place, from the plane of `sign`·`other_normal` into that of `normal`.

    `vector` is tangent to the other plane, or a chord from this plane to the other.
    """
    height = cosine = 0.0
    for axis in range(len(vector)):
        height += vector[axis] * normal[axis]
        cosine += sign * other_normal[axis] * normal[axis]
    shift = height / (1 + max(cosine, MIN_NORMAL_COSINE))
    for axis in range(len(vector)):
        vector[axis] -= shift * (normal[axis] + sign * other_normal[axis])


@jit_compile
def unfold_vectors(vectors: Floats, normals: Floats, other_normals: Floats) -> Floats:
    """Return (M, D) `vectors`, each unfolded as by `unfold_vector`."""
    unfolded = np.copy(vectors)
    for row in range(len(unfolded)):
        unfold_vector(unfolded[row], normals[row], other_normals[row], 1.0)
    return unfolded
