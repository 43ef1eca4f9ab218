"""Compiled kernels on a mesh's triangles: closest points, and geodesic tracing by edge unfolding."""

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.jit import jit_compile

MAX_CROSSING_COUNT = 1_000_000  # terminates a geodesic that circles a vertex because of rounding
TIE_BREAK_WEIGHT = 1e-6


@jit_compile
def trace_across_triangles(
    origins: Floats,
    bases: Floats,
    corners: Floats,
    twins: Ints,
    face_normals: Floats,
    steps: Floats,
    faces: Ints,
    points: Floats,
    axes: Floats,
    normals: Floats,
    outside_distances: Floats,
    is_outside: Bools,
) -> None:
    """Move the tangent frames in the last six arrays by `steps`, in place.

    `corners` are each face's (3, 2), anticlockwise in its own `bases`. Edge e starts at corner e. Its entry
    in `twins` is 2·(3·face + edge) of the other side, plus 1 if that is wound the other way; or −1.
    """
    for index in range(len(steps)):
        face, point, frame = faces[index], points[index], axes[index]
        x = y = a = b = c = d = normal_sign = 0.0
        for axis in range(len(point)):
            u, v, offset = bases[face, 0, axis], bases[face, 1, axis], point[axis] - origins[face, axis]
            x, y = x + offset * u, y + offset * v
            a, b = a + frame[0, axis] * u, b + frame[0, axis] * v
            c, d = c + frame[1, axis] * u, d + frame[1, axis] * v
            normal_sign += normals[index, axis] * face_normals[face, axis]
        step_x, step_y, edge = steps[index, 0], steps[index, 1], -1
        for _ in range(MAX_CROSSING_COUNT):
            dx, dy = step_x * a + step_y * c, step_x * b + step_y * d
            fraction, edge = _find_exit_edge(corners[face], x, y, dx, dy, edge)
            if edge < 0 or twins[face, edge] < 0:
                x = x + dx
                y = y + dy
                outside_distances[index] = (1 - fraction) * np.hypot(dx, dy)
                is_outside[index] = edge >= 0
                break
            x0, y0, ex, ey = _compute_edge_ray(corners[face], edge)
            along = (x + fraction * dx - x0) * ex + (y + fraction * dy - y0) * ey
            twin = twins[face, edge]
            face, edge = twin // 6, twin // 2 % 3
            x0, y0, fx, fy = _compute_edge_ray(corners[face], edge)
            nx, ny = fy, -fx  # the previous face's inward normal, which is this face's outward normal
            if twin % 2:
                normal_sign = -normal_sign
            else:
                x0, y0, fx, fy = corners[face, (edge + 1) % 3, 0], corners[face, (edge + 1) % 3, 1], -fx, -fy
            x, y = x0 + along * fx, y0 + along * fy
            along, across = a * ex + b * ey, b * ex - a * ey
            a, b = along * fx + across * nx, along * fy + across * ny
            along, across = c * ex + d * ey, d * ex - c * ey
            c, d = along * fx + across * nx, along * fy + across * ny
            step_x, step_y = (1 - fraction) * step_x, (1 - fraction) * step_y
        faces[index] = face
        for axis in range(len(point)):
            u, v = bases[face, 0, axis], bases[face, 1, axis]
            point[axis] = origins[face, axis] + x * u + y * v
            frame[0, axis], frame[1, axis] = a * u + b * v, c * u + d * v
            normals[index, axis] = np.sign(normal_sign) * face_normals[face, axis]


@jit_compile
def project_onto_triangles(
    origins: Floats,
    bases: Floats,
    corners: Floats,
    twins: Ints,
    candidates: Ints,
    faces: Ints,
    points: Floats,
) -> None:
    """Project `points` in place onto the closest of `candidates`, then onto any closer adjacent face."""
    for index, point in enumerate(points):
        face, min_squared, x, y = -1, np.inf, 0.0, 0.0
        search_faces = candidates[index]
        while True:
            previous_face = face
            for entry in search_faces:
                other = entry if previous_face < 0 else entry // 6
                if other >= 0:
                    squared, u, v = _project_onto_triangle(
                        origins[other], bases[other], corners[other], point
                    )
                    if squared < min_squared:
                        face, min_squared, x, y = other, squared, u, v
            if face == previous_face:
                break
            search_faces = twins[face]
        faces[index] = face
        for axis in range(len(point)):
            point[axis] = origins[face, axis] + x * bases[face, 0, axis] + y * bases[face, 1, axis]


@jit_compile
def _project_onto_triangle(
    origin: Floats, basis: Floats, corners: Floats, point: Floats
) -> tuple[float, float, float]:
    """Return the squared distance from `point` to a triangle, and the closest point's 2D coordinates."""
    x = y = height = 0.0
    for axis in range(len(point)):
        x += (point[axis] - origin[axis]) * basis[0, axis]
        y += (point[axis] - origin[axis]) * basis[1, axis]
    for axis in range(len(point)):
        height += (point[axis] - origin[axis] - x * basis[0, axis] - y * basis[1, axis]) ** 2
    is_inside, min_squared, u, v = True, np.inf, x, y
    for edge in range(3):
        x0, y0, ex, ey = _compute_edge_ray(corners, edge)
        is_inside &= (y - y0) * ex - (x - x0) * ey > 0
        length = (corners[(edge + 1) % 3, 0] - x0) * ex + (corners[(edge + 1) % 3, 1] - y0) * ey
        along = min(max((x - x0) * ex + (y - y0) * ey, 0.0), length)
        squared = (x - x0 - along * ex) ** 2 + (y - y0 - along * ey) ** 2
        if squared < min_squared:
            min_squared, u, v = squared, x0 + along * ex, y0 + along * ey
    if is_inside:
        return height, x, y
    # Faces tie if they share the nearest point. Prefer the face whose centroid is towards `point`.
    ax, ay = (corners[1, 0] + corners[2, 0]) / 3 - u, corners[2, 1] / 3 - v
    cosine = (ax * (x - u) + ay * (y - v)) / np.sqrt((ax * ax + ay * ay) * min_squared + 1e-300)
    return height + min_squared * (1 - TIE_BREAK_WEIGHT * cosine), u, v


@jit_compile
def _compute_edge_ray(corners: Floats, edge: int) -> tuple[float, float, float, float]:
    """Return the start (x, y) and the unit direction of `edge`."""
    x, y = corners[edge, 0], corners[edge, 1]
    ex, ey = corners[(edge + 1) % 3, 0] - x, corners[(edge + 1) % 3, 1] - y
    length = np.sqrt(ex * ex + ey * ey)
    return x, y, ex / length, ey / length


@jit_compile
def _find_exit_edge(
    corners: Floats, x: float, y: float, dx: float, dy: float, entry_edge: int
) -> tuple[float, int]:
    """Return the fraction of the step (`dx`, `dy`) inside the triangle, and the exit edge or −1.

    `entry_edge` is excluded: a step along an edge would otherwise oscillate because of rounding.
    """
    fraction, exit_edge = 1.0, -1
    for edge in range(3):
        ex = corners[(edge + 1) % 3, 0] - corners[edge, 0]
        ey = corners[(edge + 1) % 3, 1] - corners[edge, 1]
        outward_step = dx * ey - dy * ex
        edge_distance = (y - corners[edge, 1]) * ex - (x - corners[edge, 0]) * ey
        if edge != entry_edge and outward_step > 0 and edge_distance < fraction * outward_step:
            fraction, exit_edge = edge_distance / outward_step, edge
    return max(fraction, 0.0), exit_edge
