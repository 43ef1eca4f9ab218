"""The distance along a surface between two nearby points, from their chord c and their normals m and n.

Unfolded about the line where the two tangent planes meet, it is d² = c² − 2(c·m)(c·n)/(1 + m·n). That is
exact over a crease, and infinite between sheets that face each other.
"""

from halfwave.arrays import Floats
from halfwave.numerics.jit import jit_compile

ARC_EXCESS_FRACTION = 1 / 3  # of d² − c² over a hinge, for a circular arc between the same planes


@jit_compile
def compute_hinge_excesses(
    point: Floats,
    normal: Floats,
    points: Floats,
    normals: Floats,
    excesses: Floats,
    cosines: Floats,
    scratch: Floats,
    is_oriented: bool,
) -> None:
    """Write d² − c² to `excesses` and m·n to `cosines`, from `point` to each of the (D, M) `points`.

    Where the planes are nearly parallel, the surface is modelled as a circular arc. Unless `is_oriented`,
    their angle is assumed to be at most 90°, and d² − c² may be negative.
    """
    for j in range(len(excesses)):
        excesses[j] = cosines[j] = scratch[j] = 0.0
    for axis in range(len(point)):
        x, m = point[axis], normal[axis]
        for j in range(len(excesses)):
            excesses[j] += (points[axis, j] - x) * m
            scratch[j] += (points[axis, j] - x) * normals[axis, j]
            cosines[j] += m * normals[axis, j]
    for j in range(len(excesses)):
        cosines[j] = cosines[j] if is_oriented else abs(cosines[j])
        fraction = 1 - (1 - ARC_EXCESS_FRACTION) * max(cosines[j], 0.0) ** 4
        excesses[j] *= -2 * fraction * scratch[j] / max(1 + cosines[j], 1e-6)
