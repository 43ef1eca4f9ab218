"""Intrinsic refinement of a mesh by edge bisection, with Delaunay flips after each split.

The new triangles may cross creases, but are flat when unfolded, so the surface is unchanged.
Without the flips, each sliver would be split into many more.
"""

from typing import NamedTuple

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.progress import checkpoint

FLIP_TOLERANCE = 1e-9  # of a sine, so that an edge among four cocircular points is not flipped


class RefinementHistory(NamedTuple):
    """One row for every triangle that has existed, the original faces first."""

    vertices: Ints
    twins: Ints
    """3·triangle + edge of each edge's twin, or −1."""
    corners: Floats
    """(T, 3, 2), in the plane of the split or flip that created the triangle."""
    last_corners: Floats
    """(T, 3, 2), in the plane of the split or flip that replaced the triangle."""
    parents: Ints
    """(T, 2) indices of the triangles that it replaced, or −1."""
    children: Ints


class IntrinsicTriangulation:
    def __init__(self, faces: Ints, twins: Ints, corners: Floats, max_length: float) -> None:
        """`twins` and `corners` are those of a `Mesh`; `faces` must have a separate vertex for each fan."""
        no_triangles = np.full((len(faces), 2), -1)
        history = RefinementHistory(faces, twins // 2, corners, corners, no_triangles, no_triangles)
        # The next triangle to be split, the triangle count, the vertex count, and the next to be flipped
        counts = np.array([0, len(faces), faces.max() + 1, len(faces)])
        while counts[0] < counts[1]:
            checkpoint("Refining the faces")
            limits.WAVE_NODES.check(counts[2], "raise h, or leave out long and thin parts of the mesh")
            history = RefinementHistory._make(np.concatenate([array, array]) for array in history)
            _split_long_edges(history, counts, max_length)
        self._history = history = RefinementHistory._make(array[: counts[1]].copy() for array in history)
        self._leaves, self.vertex_count = np.flatnonzero(history.children[:, 0] < 0), int(counts[2])
        self.faces, twins = history.vertices[self._leaves], history.twins[self._leaves]
        self.twins = np.where(twins < 0, -1, 3 * np.searchsorted(self._leaves, twins // 3) + twins % 3)
        edges = np.roll(corners := history.corners[self._leaves], -1, axis=1) - corners
        self.edge_lengths: Floats = np.hypot(edges[..., 0], edges[..., 1])

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in self._history) + 80 * len(self.faces)

    def map_from_mesh(self, faces: Ints, barycentric: Floats) -> tuple[Ints, Floats]:
        """Convert (M,) original faces and (M, 3) barycentric coordinates to those of `self.faces`."""
        history, points = self._history, (faces.copy(), barycentric.copy())
        run_parallel_rows(
            _map_points, (history.children, history.last_corners, history.corners), points, 1e3 * len(faces)
        )
        return np.searchsorted(self._leaves, points[0]), points[1]

    def map_to_mesh(self, faces: Ints, barycentric: Floats) -> tuple[Ints, Floats]:
        history, points = self._history, (self._leaves[faces], barycentric.copy())
        run_parallel_rows(
            _map_points, (history.parents, history.corners, history.last_corners), points, 1e3 * len(faces)
        )
        return points


@jit_compile
def _map_points(
    successors: Ints, sources: Floats, targets: Floats, triangles: Ints, barycentric: Floats
) -> None:
    """Follow `successors` to the end of the history, updating `triangles` and `barycentric` in place."""
    for row in range(len(triangles)):
        triangle, u, v, w = triangles[row], barycentric[row, 0], barycentric[row, 1], barycentric[row, 2]
        while successors[triangle, 0] >= 0:
            x = u * sources[triangle, 0, 0] + v * sources[triangle, 1, 0] + w * sources[triangle, 2, 0]
            y = u * sources[triangle, 0, 1] + v * sources[triangle, 1, 1] + w * sources[triangle, 2, 1]
            best_min_weight = -np.inf
            for other in (successors[triangle, 0], successors[triangle, 1]):
                ax, ay = targets[other, 0, 0] - x, targets[other, 0, 1] - y
                bx, by = targets[other, 1, 0] - x, targets[other, 1, 1] - y
                cx, cy = targets[other, 2, 0] - x, targets[other, 2, 1] - y
                a, b, c = bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx
                a, b, c = a / (a + b + c), b / (a + b + c), c / (a + b + c)
                if min(a, b, c) > best_min_weight:
                    triangle, u, v, w, best_min_weight = other, a, b, c, min(a, b, c)
        triangles[row], barycentric[row, 0], barycentric[row, 1], barycentric[row, 2] = triangle, u, v, w


@jit_compile
def _split_long_edges(history: RefinementHistory, counts: Ints, max_length: float) -> None:
    """Resume from `counts`, and split until no edge exceeds `max_length` or `history` is full."""
    vertices, twins, corners, _, _, children = history
    while counts[0] < counts[1] and counts[1] + 4 <= len(twins):
        # Every new triangle has the midpoint as its corner 0, so Lawson's flips are of edge 1.
        if counts[3] < counts[1]:
            if children[counts[3], 0] < 0 and twins[counts[3], 1] >= 0:
                _flip_edge(history, counts, counts[3])
            counts[3] += 1
            continue
        triangle, counts[0] = counts[0], counts[0] + 1
        edge, longest = -1, max_length
        for tail in range(3 if children[triangle, 0] < 0 else 0):
            start, end, _ = _get_corners(corners, triangle, tail, (tail + 1) % 3, tail)
            if abs(end - start) > longest:
                edge, longest = tail, abs(end - start)
        if edge >= 0:
            first, twin = counts[1], twins[triangle, edge]
            _split_triangle(history, counts, triangle, edge)
            if twin >= 0:
                _split_triangle(history, counts, twin // 3, twin % 3)
                is_aligned = vertices[first, 1] == vertices[first + 2, 1]
                _link_edges(twins, 3 * first, 3 * (first + 3 - is_aligned))
                _link_edges(twins, 3 * (first + 1), 3 * (first + 2 + is_aligned))
            counts[2] += 1


@jit_compile
def _split_triangle(history: RefinementHistory, counts: Ints, triangle: int, edge: int) -> None:
    """Add the halves (midpoint, tail, apex) and (midpoint, head, apex)."""
    vertices, twins, corners = history[:3]
    head, apex, first = (edge + 1) % 3, (edge + 2) % 3, counts[1]
    for half, end, side in ((first, edge, apex), (first + 1, head, head)):
        vertices[half, 0] = counts[2]
        vertices[half, 1], vertices[half, 2] = vertices[triangle, end], vertices[triangle, apex]
        for axis in range(2):
            corners[half, 0, axis] = (corners[triangle, edge, axis] + corners[triangle, head, axis]) / 2
            corners[half, 1, axis] = corners[triangle, end, axis]
            corners[half, 2, axis] = corners[triangle, apex, axis]
        twins[half, 0] = -1
        _link_edges(twins, 3 * half + 1, twins[triangle, side])
    _record_replacement(history, counts, triangle, triangle)


@jit_compile
def _flip_edge(history: RefinementHistory, counts: Ints, triangle: int) -> None:
    """If edge 1 is not Delaunay, add (corner 0, corner 1, apex) and (corner 0, corner 2, apex)."""
    vertices, twins, corners, last_corners, _, _ = history
    other, edge = twins[triangle, 1] // 3, twins[triangle, 1] % 3
    apex, is_aligned = (edge + 2) % 3, vertices[other, edge] == vertices[triangle, 1]
    tail, head = (edge, (edge + 1) % 3) if is_aligned else ((edge + 1) % 3, edge)
    a, b, c = _get_corners(corners, triangle, 0, 1, 2)
    p, q, r = _get_corners(corners, other, apex, tail, head)
    apex_ratio, opposite = (a - b) / (c - b), (p - q) / (r - q)  # with the shared edge from 0 to 1
    opposite = opposite.conjugate() if opposite.imag * apex_ratio.imag > 0 else opposite
    # The argument of `rotation` is the sum of the two opposite angles.
    rotation = (apex_ratio - 1) / apex_ratio * opposite / (opposite - 1)
    is_delaunay = rotation.imag * np.sign(apex_ratio.imag) > -FLIP_TOLERANCE * abs(rotation)
    if is_delaunay or vertices[other, apex] == vertices[triangle, 0]:  # No edge may be a loop.
        return
    d, first = b + opposite * (c - b), counts[1]
    tail_side, head_side = (apex, head) if is_aligned else (tail, apex)
    for half, end, side, other_side in ((first, 1, 0, tail_side), (first + 1, 2, 2, head_side)):
        vertices[half, 0], vertices[half, 1] = vertices[triangle, 0], vertices[triangle, end]
        vertices[half, 2] = vertices[other, apex]
        for corner, point in enumerate((a, b if end == 1 else c, d)):
            corners[half, corner, 0], corners[half, corner, 1] = point.real, point.imag
        _link_edges(twins, 3 * half, twins[triangle, side])
        _link_edges(twins, 3 * half + 1, twins[other, other_side])
    _record_replacement(history, counts, triangle, other)
    for corner, point in ((tail, b), (head, c), (apex, d)):
        last_corners[other, corner, 0], last_corners[other, corner, 1] = point.real, point.imag


@jit_compile
def _record_replacement(history: RefinementHistory, counts: Ints, triangle: int, other: int) -> None:
    """Record that the next two rows, joined at edge 2, replace `triangle` and `other`.

    Their corners are in the plane of `triangle`.
    """
    _, twins, corners, last_corners, parents, children = history
    first, counts[1] = counts[1], counts[1] + 2
    _link_edges(twins, 3 * first + 2, 3 * first + 5)
    for index in range(2):
        parents[first + index, 0], parents[first + index, 1] = triangle, other
        children[triangle, index] = children[other, index] = first + index
        children[first + index, 0] = -1
        for corner in range(3):
            last_corners[triangle, corner, index] = corners[triangle, corner, index]


@jit_compile
def _link_edges(twins: Ints, edge: int, twin: int) -> None:
    twins[edge // 3, edge % 3] = twin
    if twin >= 0:
        twins[twin // 3, twin % 3] = edge


@jit_compile
def _get_corners(corners: Floats, triangle: int, i: int, j: int, k: int) -> tuple[complex, complex, complex]:
    return (
        complex(corners[triangle, i, 0], corners[triangle, i, 1]),
        complex(corners[triangle, j, 0], corners[triangle, j, 1]),
        complex(corners[triangle, k, 0], corners[triangle, k, 1]),
    )
