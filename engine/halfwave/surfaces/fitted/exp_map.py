"""The compiled exponential map on a graph of local quadrics."""

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.jit import compute_dot_product, jit_compile
from halfwave.numerics.unfolding import unfold_vector
from halfwave.surfaces.fitted.local_quadrics import DISCONNECTED_OFFSET

# Lengths are in units of a quadric's neighbour radius.
MAX_SUBSTEP_LENGTH = 0.2  # short enough to visit every quadric along the geodesic
INTERIOR_DISTANCE = 0.25  # most of the surface is within this distance of a quadric's centre
OUTSIDE_DISTANCE = 0.9  # random sampling leaves no point of the surface this far from every centre
HINGE_EXTENT = 0.8  # how far a quadric is assumed to extend along its crease
TWO_HOP_SEARCH_DISTANCE = 0.5  # beyond this, the nearest quadric may not be a direct neighbour
MAX_HOP_COUNT = 5  # per substep; edges across a corner may disagree on the nearest quadric
HYSTERESIS_RATIO = 0.9  # of squared distances; prevents oscillation between equidistant quadrics
MAX_ORTHOGONALISATION_STEPS = 12
ORTHOGONALITY_TOLERANCE = 1e-5  # the last Newton-Schulz step squares this defect


@jit_compile
def integrate_geodesics(
    centres: Floats,
    tangents: Floats,
    second_forms: Floats,
    normals: Floats,
    neighbour_radii: Floats,
    neighbours: Ints,
    offsets: Floats,
    fold_signs: Ints,
    hinge_sides: Ints,
    steps: Floats,
    indices: Ints,
    points: Floats,
    axes: Floats,
    frame_normals: Floats,
    overshoots: Floats,
    is_outside: Bools,
) -> None:
    """Move each tangent frame, given by the last six arrays, along its row of `steps`, in place.

    `offsets`, `fold_signs` and `hinge_sides` are the fields of `LocalQuadrics`.
    """
    n, ambient = tangents.shape[1:]
    local, jacobian, scratch = np.empty(n), np.empty((n, ambient)), np.empty((n, ambient))
    overlaps, direction = np.empty((n, n)), np.empty(ambient)
    for index in range(len(steps)):
        quadric, point, frame, normal = indices[index], points[index], axes[index], frame_normals[index]
        length = 0.0
        for a in range(n):
            length += steps[index, a] ** 2
        length = remaining = np.sqrt(length)
        while remaining > 0:
            substep = remaining / np.ceil(remaining / (MAX_SUBSTEP_LENGTH * neighbour_radii[quadric]))
            remaining -= substep
            for axis in range(ambient):
                direction[axis] = 0.0
                for a in range(n):
                    direction[axis] += steps[index, a] / length * frame[a, axis]
            _advance_point(
                point, direction, substep, tangents[quadric], second_forms[quadric], frame, local, scratch[0]
            )
            for hop in range(MAX_HOP_COUNT + 1):
                _compute_local_coordinates(point, centres[quadric], tangents[quadric], local)
                nearest, crossed, min_squared = -1, -1, compute_dot_product(local, local)
                min_hinge_squared = (HINGE_EXTENT * neighbour_radii[quadric]) ** 2
                support_squared = min_squared
                for edge in range(neighbours.shape[1]):
                    squared = 0.0
                    for a in range(n):
                        squared += (local[a] - offsets[quadric, edge, a]) ** 2
                    support_squared = min(support_squared, squared)
                    if not hinge_sides[quadric, edge]:
                        if squared < min_squared:
                            nearest, min_squared = edge, squared
                    elif squared < min_hinge_squared:
                        other = neighbours[quadric, edge]
                        plane_offset = compute_dot_product(centres[other], normals[other])
                        height = compute_dot_product(point, normals[other]) - plane_offset
                        if height * hinge_sides[quadric, edge] < 0:
                            crossed, min_hinge_squared = edge, squared
                nearest = crossed if nearest < 0 else nearest
                search_distance = TWO_HOP_SEARCH_DISTANCE * neighbour_radii[quadric]
                if nearest < 0 and support_squared > search_distance**2:
                    nearest = _search_two_hops(
                        point,
                        quadric,
                        support_squared,
                        centres,
                        tangents,
                        neighbours,
                        offsets,
                        fold_signs,
                        scratch[0, :n],
                    )
                if nearest < 0 or hop == MAX_HOP_COUNT:
                    break
                other = neighbours[quadric, nearest]
                if fold_signs[quadric, nearest]:
                    sign = (
                        np.sign(compute_dot_product(normal, normals[quadric])) * fold_signs[quadric, nearest]
                    )
                    _rotate_across_crease(point, frame, normal, centres[other], normals[other], sign)
                quadric = other
            is_peripheral = support_squared > (INTERIOR_DISTANCE * neighbour_radii[quadric]) ** 2
            overshoots[index] = np.sqrt(support_squared) * is_peripheral
            is_outside[index] = support_squared > (OUTSIDE_DISTANCE * neighbour_radii[quadric]) ** 2
            if is_outside[index]:  # extrapolate along a straight line
                overshoots[index] += remaining
                for axis in range(ambient):
                    point[axis] += remaining * direction[axis]
                break
            for axis in range(ambient):
                point[axis] = centres[quadric, axis]
                for a in range(n):
                    gradient = 0.0
                    for b in range(n):
                        gradient += second_forms[quadric, a, b, axis] * local[b]
                    jacobian[a, axis] = tangents[quadric, a, axis] + gradient
                    point[axis] += local[a] * (tangents[quadric, a, axis] + gradient / 2)
            _transport_frame(frame, normal, jacobian, scratch, overlaps)
        indices[index] = quadric


@jit_compile
def _compute_local_coordinates(point: Floats, centre: Floats, tangents: Floats, local: Floats) -> None:
    for a in range(len(local)):
        local[a] = 0.0
        for axis in range(len(point)):
            local[a] += tangents[a, axis] * (point[axis] - centre[axis])


@jit_compile
def _search_two_hops(
    point: Floats,
    quadric: int,
    min_squared: float,
    centres: Floats,
    tangents: Floats,
    neighbours: Ints,
    offsets: Floats,
    fold_signs: Ints,
    local: Floats,
) -> int:
    """Return the smooth edge with a neighbour nearest to `point` and within √`min_squared`, or −1."""
    best, min_squared = -1, HYSTERESIS_RATIO * min_squared
    for edge, other in enumerate(neighbours[quadric]):
        if not fold_signs[quadric, edge] and offsets[quadric, edge, 0] != DISCONNECTED_OFFSET:
            _compute_local_coordinates(point, centres[other], tangents[other], local)
            for second_edge in range(neighbours.shape[1]):
                squared = 0.0
                for a in range(len(local)):
                    squared += (local[a] - offsets[other, second_edge, a]) ** 2
                if squared < min_squared:
                    best, min_squared = edge, squared
    return best


@jit_compile
def _advance_point(
    point: Floats,
    direction: Floats,
    length: float,
    tangents: Floats,
    second_forms: Floats,
    frame: Floats,
    local: Floats,
    acceleration: Floats,
) -> None:
    """Add the geodesic's Taylor series s·d + s²/2·II(d, d) − s³/6·|II(d, d)|²·d to `point`.

    s is `length` and d is `direction`. `local` and `acceleration` are scratch arrays.
    """
    for a in range(len(local)):
        local[a] = compute_dot_product(tangents[a], direction)
    for axis in range(len(point)):
        acceleration[axis] = 0.0
        for a in range(len(local)):
            for b in range(len(local)):
                acceleration[axis] += second_forms[a, b, axis] * local[a] * local[b]
    for a in range(len(local)):
        overlap = compute_dot_product(frame[a], acceleration)
        for axis in range(len(point)):
            acceleration[axis] -= overlap * frame[a, axis]
    tangential_length = length * max(1 - length**2 * compute_dot_product(acceleration, acceleration) / 6, 0.5)
    for axis in range(len(point)):
        point[axis] += tangential_length * direction[axis] + length**2 / 2 * acceleration[axis]


@jit_compile
def _rotate_across_crease(
    point: Floats, frame: Floats, normal: Floats, centre: Floats, other: Floats, sign: float
) -> None:
    """Rotate `point`, `frame` and `normal` into the plane through `centre` with normal `sign`·`other`."""
    for axis in range(len(point)):
        point[axis] -= centre[axis]
    unfold_vector(point, other, normal, sign)
    for a in range(len(frame)):
        unfold_vector(frame[a], other, normal, sign)
    for axis in range(len(point)):
        point[axis], normal[axis] = point[axis] + centre[axis], sign * other[axis]


@jit_compile
def _transport_frame(
    frame: Floats, normal: Floats, jacobian: Floats, scratch: Floats, overlaps: Floats
) -> None:
    """Parallel-transport `frame` and `normal`: rotate them minimally onto the row span of `jacobian`."""
    n, ambient = frame.shape
    for a in range(n):
        for b in range(a + 1):
            overlap = 0.0
            for axis in range(ambient):
                overlap += jacobian[a, axis] * jacobian[b, axis]
            if b < a:
                for axis in range(ambient):
                    jacobian[a, axis] -= overlap * jacobian[b, axis]
            else:
                for axis in range(ambient):
                    jacobian[a, axis] *= 1 / np.sqrt(overlap)
    for a in range(n):
        overlap = 0.0
        for axis in range(ambient):
            overlap += normal[axis] * jacobian[a, axis]
        for axis in range(ambient):
            normal[axis] -= overlap * jacobian[a, axis]
        for b in range(n):
            overlaps[b, a] = 0.0
            for axis in range(ambient):
                overlaps[b, a] += frame[b, axis] * jacobian[a, axis]
    squared_norm = 1e-300
    for axis in range(ambient):
        squared_norm += normal[axis] ** 2
    for axis in range(ambient):
        normal[axis] *= 1 / np.sqrt(squared_norm)
    # Newton-Schulz iteration for the orthogonal matrix nearest to `overlaps`.
    for _ in range(MAX_ORTHOGONALISATION_STEPS):
        defect = 0.0
        for a in range(n):
            for b in range(n):
                scratch[a, b] = -1.0 * (a == b)
                for c in range(n):
                    scratch[a, b] += overlaps[c, a] * overlaps[c, b]
                defect += scratch[a, b] ** 2
        for a in range(n):
            for b in range(n):
                frame[a, b] = overlaps[a, b]
                for c in range(n):
                    frame[a, b] -= overlaps[a, c] * scratch[c, b] / 2
        for a in range(n):
            for b in range(n):
                overlaps[a, b] = frame[a, b]
        if defect < ORTHOGONALITY_TOLERANCE:
            break
    for a in range(n):
        for axis in range(ambient):
            frame[a, axis] = 0.0
            for b in range(n):
                frame[a, axis] += overlaps[a, b] * jacobian[b, axis]
