"""The Voronoi cell of each surface vertex in its tangent plane, clipped at the boundary."""

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel
from halfwave.numerics.vectors import compute_dot_products
from halfwave.surfaces.boundary import BoundaryPatches
from halfwave.surfaces.graph import SurfaceGraph

PROGRESS_STAGE = "Triangulating"
MAX_CIRCUMRADIUS_RATIO = 0.9  # to a vertex's longest edge; a triangle with a larger one spans a hole
MIN_ANGLE_SINE = 1e-4  # below it, three vertices count as collinear


def compute_cotangent_weights(
    graph: SurfaceGraph, tails: Ints, boundary: BoundaryPatches
) -> tuple[Floats, Bools]:
    """Return each edge's ratio of dual to primal length, and whether `boundary` clips its Voronoi edge.

    In the interior it is (cot α + cot β)/2 for the angles opposite a Delaunay edge, and otherwise 0.
    """
    starts, extents = graph.edge_starts.astype(np.int64), np.zeros((len(tails), 2))
    run_parallel(
        lambda first, last: _measure_voronoi_edges(starts[first : last + 1], graph.offsets, extents),
        len(graph.vertices),
        300.0 * len(tails),
        PROGRESS_STAGE,
    )
    is_clipped = np.zeros(len(tails), np.bool_)
    if len(boundary.radii) and graph.tangent_frames:
        max_lengths = np.zeros(len(graph.vertices))
        np.maximum.at(max_lengths, tails, graph.lengths)
        is_near = boundary.centres.find_nearest(graph.vertices.points, 1)[0][:, 0] < max_lengths
        edges = np.flatnonzero(is_near[tails] & ((extents[:, 0] != 0) | (extents[:, 1] != 0)))
        offsets, axes = graph.offsets[edges].astype(np.float64), graph.tangent_frames.axes[tails[edges]]
        midpoints = graph.vertices.points[tails[edges]] + np.einsum("la,lad->ld", offsets / 2, axes)
        distances, normals = boundary.measure_distances(midpoints, axes)
        perpendiculars = offsets[:, ::-1] * [-1, 1]
        local_normals = compute_dot_products(axes, normals[:, None])
        slopes = compute_dot_products(local_normals, perpendiculars)[:, None] * [-1, 1]
        cuts = np.where(slopes > 0, distances[:, None] / np.maximum(slopes, 1e-100), np.inf)
        is_short = cuts * graph.lengths[edges, None] < max_lengths[tails[edges], None]
        is_within = (cuts < extents[edges]) & is_short
        extents[edges], is_clipped[edges] = np.where(is_within, cuts, extents[edges]), is_within.any(axis=1)
    extents[np.isinf(extents)] = 0
    return extents[:, 0] + extents[:, 1], is_clipped


@jit_compile
def _measure_voronoi_edges(starts: Ints, offsets: Floats, extents: Floats) -> None:
    """Write each Voronoi edge's left and right extent to the (E, 2) `extents`; infinite towards a hole.

    Traverse each vertex's triangle fan from its shortest edge; at a hole, continue in the opposite direction.
    """
    for vertex in range(len(starts) - 1):
        first, last = starts[vertex], starts[vertex + 1]
        nearest, shortest, longest = -1, np.inf, 0.0
        for edge in range(first, last):
            squared = np.float64(offsets[edge, 0]) ** 2 + np.float64(offsets[edge, 1]) ** 2
            if 0 < squared < shortest:
                nearest, shortest = edge, squared
            if squared > longest:
                longest = squared
        angle = 0.0
        for side in range(2):
            edge, sign = nearest, 1.0 - 2 * side
            while edge >= 0 and angle < 2 * np.pi - MIN_ANGLE_SINE:
                ax, ay = np.float64(offsets[edge, 0]), np.float64(offsets[edge, 1])
                apex, cotangent = _find_apex(ax, ay, sign, offsets, first, last)
                if (ax * ax + ay * ay) * (1 + cotangent**2) > (2 * MAX_CIRCUMRADIUS_RATIO) ** 2 * longest:
                    extents[edge, side] = np.inf
                    break
                bx, by = np.float64(offsets[apex, 0]), np.float64(offsets[apex, 1])
                area = sign * (ax * by - ay * bx)
                extents[edge, side] = cotangent / 2
                extents[apex, 1 - side] = (ax * (ax - bx) + ay * (ay - by)) / area / 2
                angle += np.arctan2(area, ax * bx + ay * by)
                edge = apex


@jit_compile
def _find_apex(
    ax: float, ay: float, sign: float, offsets: Floats, first: int, last: int
) -> tuple[int, float]:
    """Return the edge on side `sign` whose end subtends the largest angle over (0, a), and its cotangent."""
    apex, min_cotangent = -1, np.inf
    for edge in range(first, last):
        bx, by = np.float64(offsets[edge, 0]), np.float64(offsets[edge, 1])
        area = sign * (ax * by - ay * bx)
        if area > MIN_ANGLE_SINE * (ax * ax + ay * ay):
            cotangent = (bx * (bx - ax) + by * (by - ay)) / area
            if cotangent < min_cotangent:
                apex, min_cotangent = edge, cotangent
    return apex, min_cotangent
