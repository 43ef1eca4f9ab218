"""A neighbour graph on an operator's nodes, whose path lengths distinguish nearby sheets of a surface."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.heap import Heap, create_heap, decrease_key, pop_min
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel, run_parallel_rows
from halfwave.numerics.tiles import TILE_SIZE
from halfwave.operators.kernel_matrix import PROGRESS_STAGE, KernelMatrix
from halfwave.operators.laplacian import MAX_DISTANCE_RATIO
from halfwave.surfaces.graph import SurfaceGraph

EDGE_COUNT_PER_DIMENSION = 6
MAX_PATH_RATIO = 1.2  # of a graph path's length to that of a long geodesic
SEARCH_COST_PER_COLUMN = 100.0  # in the cost units of `run_parallel`


class NodeGraph:
    """A graph that joins each node to those of its nearest neighbours that are also near in `surface_graph`.

    The vertices of `surface_graph` are clustered by node, so the test is the same whether the nodes are finer
    or coarser than the vertices: two clusters are near if they have a common neighbour.
    """

    def __init__(self, surface_graph: SurfaceGraph, points: Floats, dimension: int) -> None:
        self._surface_graph, self._nodes = surface_graph, NeighbourIndex(points)
        self._neighbour_count = 1 + EDGE_COUNT_PER_DIMENSION * dimension
        vertices = surface_graph.attach_points(points).vertex_indices
        self._vertex_clusters, self._adjacency = _cluster_vertices(surface_graph, vertices)
        self._clusters = self._vertex_clusters[vertices]
        lengths, nearest, is_adjacent = self._find_edges(points, self._clusters)
        starts = np.r_[0, is_adjacent.sum(axis=1).cumsum()]
        edges = csr_array((lengths[is_adjacent], nearest[is_adjacent], starts), (len(points),) * 2)
        edges = edges.maximum(edges.T)
        self._edges = edges.indptr.astype(np.uint32), edges.indices.astype(np.uint32), edges.data

    @property
    def nbytes(self) -> int:
        arrays = *self._edges, *self._adjacency, self._vertex_clusters
        return self._nodes.nbytes + sum(array.nbytes for array in arrays)

    def attach_points(self, points: Floats) -> tuple[Ints, Floats]:
        """Return for each point the nearest node on its own sheet, or else the nearest, and its distance."""
        clusters = self._vertex_clusters[self._surface_graph.attach_points(points).vertex_indices]
        lengths, nearest, is_adjacent = self._find_edges(points, clusters)
        first = np.arange(len(points)), is_adjacent.argmax(axis=1)
        return nearest[first], lengths[first]

    def compute_distances(self, point: Floats, max_distance: float) -> Floats:
        """Return the (N,) path lengths from the node at `point`, less the distance between those two."""
        (node,), (offset,) = self.attach_points(point[None])
        distances, visited = np.full(len(self._nodes), np.inf), np.empty(len(self._nodes), np.int64)
        _run_dijkstra(
            *self._edges, node, max_distance + offset, create_heap(len(distances)), distances, visited
        )
        return np.asarray(np.maximum(distances - MAX_DISTANCE_RATIO * offset, 0))

    def find_shortcut_nodes(self, matrix: KernelMatrix) -> Bools:
        """Return an (N,) mask of the nodes whose tile has a column at a path length far above the chord."""
        is_shortcut = np.zeros(len(matrix.starts) - 1, np.bool_)
        arguments = *self._edges, self._nodes.points, matrix.starts, matrix.columns, is_shortcut
        cost = SEARCH_COST_PER_COLUMN * len(matrix.columns)
        run_parallel(
            lambda first, last: _find_shortcuts(*arguments, first, last),
            len(is_shortcut),
            cost,
            PROGRESS_STAGE,
        )
        return is_shortcut.repeat(TILE_SIZE)[: len(self._nodes)]

    def remove_shortcuts(
        self, matrix: KernelMatrix, points: Floats, is_shortcut: Bools, epsilon: float, radius: float
    ) -> None:
        """Reduce the entries of `matrix`, whose rows are at `points`, to the kernel of the path lengths.

        Only entries between nodes that are both `is_shortcut` change, which keeps a square matrix symmetric.
        """
        if not is_shortcut.any():
            return
        rows = np.flatnonzero(is_shortcut[self._nodes.find_nearest(points, 1)[1][:, 0]])
        if not len(rows):
            return
        shared_arguments = (
            *self._edges,
            self._nodes.points,
            is_shortcut,
            matrix.starts,
            matrix.columns,
            matrix.values,
        )

        def attenuate_rows(first: int, last: int) -> None:
            batch = rows[first:last]
            sources, offsets = self.attach_points(points[batch])
            order = np.argsort(sources)
            _attenuate_entries(
                *shared_arguments,
                epsilon,
                radius,
                batch[order],
                points[batch[order]],
                sources[order],
                offsets[order],
            )

        run_parallel(
            attenuate_rows,
            len(rows),
            SEARCH_COST_PER_COLUMN * len(rows) * matrix.entry_count / len(points),
            PROGRESS_STAGE,
        )

    def _find_edges(self, points: Floats, clusters: Ints) -> tuple[Floats, Ints, Bools]:
        lengths, nearest = self._nodes.find_nearest(points, self._neighbour_count)
        is_adjacent = lengths == 0
        run_parallel_rows(
            _mark_nearby_clusters,
            self._adjacency,
            (clusters, self._clusters[nearest], is_adjacent),
            100.0 * nearest.size,
        )
        return lengths, nearest, is_adjacent


def _cluster_vertices(graph: SurfaceGraph, seeds: Ints) -> tuple[Ints, tuple[Ints, Ints]]:
    """Return each vertex's nearest seed, and the CSR adjacency of the clusters, including the diagonal."""
    indices = np.arange(len(graph.vertices))
    edges = csr_array((graph.lengths, graph.targets, graph.edge_starts), (len(indices),) * 2)
    clusters = dijkstra(edges, indices=np.unique(seeds), min_only=True, return_predecessors=True)[2]
    clusters = np.where(clusters < 0, indices, clusters)
    membership = csr_array((np.ones(len(indices), np.bool_), (clusters, indices)), edges.shape)
    vertex_adjacency = csr_array(
        (np.ones(edges.nnz, np.bool_), clusters[graph.targets], graph.edge_starts), edges.shape
    )
    adjacency = membership @ vertex_adjacency + membership @ membership.T
    return clusters, (adjacency.indptr.astype(np.int64), adjacency.indices.astype(np.int32))


@jit_compile
def _mark_nearby_clusters(starts: Ints, adjacent: Ints, clusters: Ints, others: Ints, is_near: Bools) -> None:
    marks = np.full(len(starts), -1)
    for row, cluster in enumerate(clusters):
        for edge in range(starts[cluster], starts[cluster + 1]):
            marks[adjacent[edge]] = row
        for j, other in enumerate(others[row]):
            is_near[row, j] |= marks[other] == row
            edge = starts[other]
            while not is_near[row, j] and edge < starts[other + 1]:
                is_near[row, j], edge = marks[adjacent[edge]] == row, edge + 1


@jit_compile
def _run_dijkstra(
    starts: Ints,
    targets: Ints,
    lengths: Floats,
    source: int,
    max_distance: float,
    heap: Heap,
    distances: Floats,
    visited: Ints,
) -> int:
    """Search from `source`, with `distances` initially infinite. Return the node count in `visited`."""
    distances[source], count = 0.0, 0
    size = decrease_key(heap, 0, source, 0.0)
    while size:
        node = pop_min(heap, size)
        heap[2][node], visited[count] = 0, node
        size, count = size - 1, count + 1
        for edge in range(starts[node], starts[node + 1]):
            distance = distances[node] + lengths[edge]
            if distance < distances[targets[edge]] and distance <= max_distance:
                distances[targets[edge]] = distance
                size = decrease_key(heap, size, targets[edge], distance)
    return count


@jit_compile
def _compute_chord_length(point: Floats, nodes: Floats, node: int) -> float:
    squared = 0.0
    for axis in range(len(point)):
        squared += (point[axis] - nodes[node, axis]) ** 2
    return float(np.sqrt(squared))


@jit_compile
def _find_shortcuts(
    edge_starts: Ints,
    targets: Ints,
    lengths: Floats,
    nodes: Floats,
    starts: Ints,
    columns: Ints,
    is_shortcut: Bools,
    first: int,
    last: int,
) -> None:
    heap = create_heap(len(nodes))
    distances = np.full(len(nodes), np.inf)
    visited = np.empty(len(nodes), np.int64)
    for tile in range(first, last):
        tile_columns, source, radius = columns[starts[tile] : starts[tile + 1]], tile * TILE_SIZE, 0.0
        point = nodes[source]
        for node in tile_columns:
            radius = max(radius, _compute_chord_length(point, nodes, node) if node < len(nodes) else 0.0)
        count = _run_dijkstra(
            edge_starts, targets, lengths, source, MAX_PATH_RATIO * radius, heap, distances, visited
        )
        for node in tile_columns:
            if node < len(nodes) and distances[node] > MAX_DISTANCE_RATIO * _compute_chord_length(
                point, nodes, node
            ):
                is_shortcut[tile] = True
        for index in range(count):
            distances[visited[index]] = np.inf


@jit_compile
def _attenuate_entries(
    edge_starts: Ints,
    targets: Ints,
    lengths: Floats,
    nodes: Floats,
    is_shortcut: Bools,
    starts: Ints,
    columns: Ints,
    values: Floats,
    epsilon: float,
    radius: float,
    rows: Ints,
    points: Floats,
    sources: Ints,
    offsets: Floats,
) -> None:
    heap = create_heap(len(nodes))
    distances = np.full(len(nodes), np.inf)
    visited = np.empty(len(nodes), np.int64)
    count = 0
    for index, row in enumerate(rows):
        if index == 0 or sources[index] != sources[index - 1]:
            for step in range(count):
                distances[visited[step]] = np.inf
            max_distance = MAX_PATH_RATIO * radius
            count = _run_dijkstra(
                edge_starts, targets, lengths, sources[index], max_distance, heap, distances, visited
            )
        tile_columns, point = columns[starts[row // TILE_SIZE] : starts[row // TILE_SIZE + 1]], points[index]
        block = values[starts[row // TILE_SIZE] * TILE_SIZE + row % TILE_SIZE * len(tile_columns) :]
        for j, node in enumerate(tile_columns):
            if block[j] > 0 and is_shortcut[node]:
                chord = _compute_chord_length(point, nodes, node)
                excess = distances[node] - MAX_DISTANCE_RATIO * (chord + offsets[index])
                if excess > 0:
                    block[j] = min(block[j], np.exp(-((chord + excess) ** 2) / epsilon))
