"""Fast marching on a graph: Dijkstra's algorithm, with each distance refined from a pair of edges."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.heap import create_heap, decrease_key, pop_min
from halfwave.numerics.jit import jit_compile

EDGE_LENGTH_WEIGHT = 0.99  # below 1, so that a long edge towards the source is preferred as the parent
MIN_SEED_IMPROVEMENT = 0.01  # relative; a smaller decrease of a seed's distance is rounding error
VERTEX_SNAP_TOLERANCE = 1e-3  # of an edge's length: a point this near a vertex needs no interpolation
MIN_EDGE_PAIR_COSINE = -0.5  # two edges at a wider angle may belong to different fronts


@jit_compile
def run_fast_marching(
    starts: Ints,
    targets: Ints,
    lengths: Floats,
    offsets: Floats,
    edge_statuses: Ints,
    distances: Floats,
    source_indices: Ints,
    parent_edges: Ints,
    statuses: Ints,
) -> None:
    """Fill in the last four arrays, starting from the vertices with finite `distances`.

    A vertex's parent edge leads towards its nearest source, and its status is the worst along that path.
    """
    heap, heap_size, is_seed = create_heap(len(distances)), 0, np.isfinite(distances)
    settled, upper_bounds = np.full(len(distances), np.inf), (1 - MIN_SEED_IMPROVEMENT) * distances
    origin, improving_edges = np.zeros(offsets.shape[1]), np.empty(np.diff(starts).max() + 1, np.uint64)
    for seed in np.flatnonzero(is_seed):
        heap_size = decrease_key(heap, heap_size, np.uint32(seed), distances[seed])  # type: ignore[arg-type]
    while heap_size:
        vertex, heap_size = pop_min(heap, heap_size), heap_size - 1
        start, stop = starts[vertex], starts[vertex + 1]
        distance, edge = _compute_arrival(
            start, stop, targets, lengths, offsets, origin, settled, source_indices
        )
        if edge >= 0:
            parent_edges[vertex] = edge
            if not is_seed[vertex] or distance < upper_bounds[vertex]:
                distances[vertex] = min(distance, distances[vertex])
                source_indices[vertex] = source_indices[targets[edge]]
                statuses[vertex] = max(statuses[targets[edge]], edge_statuses[edge])
        vertex_distance, count = distances[vertex], 0
        settled[vertex], upper_bounds[vertex] = vertex_distance, -np.inf
        for outgoing_edge in range(start, stop):  # listed without a branch, which would often be mispredicted
            improving_edges[count] = outgoing_edge
            count += vertex_distance + lengths[outgoing_edge] < upper_bounds[targets[outgoing_edge]]
        for i in range(count):
            neighbour = targets[improving_edges[i]]
            candidate_distance = vertex_distance + lengths[improving_edges[i]]
            if candidate_distance < upper_bounds[neighbour]:  # two edges may lead to one vertex
                distances[neighbour] = candidate_distance
                upper_bounds[neighbour] = candidate_distance
                is_seed[neighbour] = False
                heap_size = decrease_key(heap, heap_size, neighbour, candidate_distance)


@jit_compile
def interpolate_arrivals(
    starts: Ints,
    targets: Ints,
    lengths: Floats,
    offsets: Floats,
    distances: Floats,
    source_indices: Ints,
    vertices: Ints,
    local_coordinates: Floats,
    output_distances: Floats,
    upwind_vertices: Ints,
) -> None:
    """Write the distances and upwind vertices of the points at `local_coordinates` about `vertices`."""
    for index, vertex in enumerate(vertices):
        position, squared_offset = local_coordinates[index], 0.0
        for axis in range(len(position)):
            squared_offset += position[axis] ** 2
        output_distances[index], upwind_vertices[index] = distances[vertex] + np.sqrt(squared_offset), vertex
        if (
            starts[vertex] < starts[vertex + 1]
            and squared_offset > (VERTEX_SNAP_TOLERANCE * lengths[starts[vertex]]) ** 2
        ):
            distance, edge = _compute_arrival(
                starts[vertex],
                starts[vertex + 1],
                targets,
                lengths,
                offsets,
                position,
                distances,
                source_indices,
            )
            if distance < output_distances[index]:
                output_distances[index], upwind_vertices[index] = distance, targets[edge]


@jit_compile
def _compute_arrival(
    start: int,
    stop: int,
    targets: Ints,
    lengths: Floats,
    offsets: Floats,
    position: Floats,
    distances: Floats,
    source_indices: Ints,
) -> tuple[float, int]:
    """Return the distance at `position` and the upwind edge, among the edges from `start` to `stop`.

    The distances at two edges' ends determine a virtual source in their plane. If the straight line from it
    passes between those ends, it is shorter than the path through either.
    """
    best_edge, min_distance, min_cost, squared_offset = start, np.inf, np.inf, 0.0
    for axis in range(len(position)):
        squared_offset += position[axis] ** 2
    for edge in range(start, stop):
        length = (
            np.sqrt(_compute_offset_product(offsets, edge, edge, position))
            if squared_offset
            else lengths[edge]
        )
        end_distance = distances[targets[edge]]
        if end_distance + length < min_distance:
            min_distance = end_distance + length
        if end_distance + EDGE_LENGTH_WEIGHT * length < min_cost:
            best_edge, min_cost = edge, end_distance + EDGE_LENGTH_WEIGHT * length
    if min_cost == np.inf:
        return min_distance, -1
    best_distance = distances[targets[best_edge]]
    best_square = _compute_offset_product(offsets, best_edge, best_edge, position)
    source_index = source_indices[targets[best_edge]]
    refined, min_base = min_distance, np.inf
    for edge in range(start, stop):
        other_distance = distances[targets[edge]]
        other_square = _compute_offset_product(offsets, edge, edge, position)
        product = _compute_offset_product(offsets, best_edge, edge, position)
        base = best_square + other_square - 2 * product
        if (
            (other_distance < min_distance)
            & (edge != best_edge)
            & (source_indices[targets[edge]] == source_index)
            & (base < min_base)
        ):
            # Coordinates of the position and the source along and across the base, times its length.
            position_along = best_square - product
            source_along = (best_distance**2 - other_distance**2 + base) / 2
            height = np.sqrt(best_square * base - position_along**2)
            depth = np.sqrt(best_distance**2 * base - source_along**2)
            crossing = position_along * depth + source_along * height
            is_between = (height > 0) & (depth > 0) & (crossing > 0) & (crossing < base * (height + depth))
            min_product = MIN_EDGE_PAIR_COSINE * np.sqrt(best_square * other_square)
            if is_between & (product > min_product):  # also false if any operand is NaN
                refined = np.sqrt(((position_along - source_along) ** 2 + (height + depth) ** 2) / base)
                min_base = base
    return min(min_distance, refined), np.int64(best_edge)  # type: ignore[return-value]


@jit_compile
def _compute_offset_product(offsets: Floats, first_edge: int, second_edge: int, position: Floats) -> float:
    total = 0.0
    for axis in range(len(position)):
        total += (offsets[first_edge, axis] - position[axis]) * (offsets[second_edge, axis] - position[axis])
    return total
