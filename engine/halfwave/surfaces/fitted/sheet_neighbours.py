"""Neighbour search within one sheet, for noisy clouds whose neighbourhoods would include another sheet."""

import heapq

import numpy as np
from scipy.sparse import csr_array

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel_rows

MUTUAL_NEIGHBOUR_COUNT = 9  # an edge joins two points if each is among this many neighbours of the other,
DIRECTED_NEIGHBOUR_COUNT = 3  # or one is among this many: an outlier between two sheets is near neither


class SheetNeighbours(NeighbourIndex):
    """Finds neighbours by best-first search along short edges, starting from the nearest point."""

    def __init__(self, points: Floats) -> None:
        super().__init__(points)
        rows = super().find_nearest(self.points, 1 + MUTUAL_NEIGHBOUR_COUNT)[1][:, 1:]
        weights = np.tile(1 + (np.arange(rows.shape[1]) < DIRECTED_NEIGHBOUR_COUNT), len(rows))
        adjacency = csr_array(
            (weights, rows.ravel(), rows.shape[1] * np.arange(len(rows) + 1)), (len(rows),) * 2
        )
        adjacency = csr_array(adjacency + adjacency.T >= 2)
        self._adjacency = adjacency.indptr.astype(np.int64), adjacency.indices.astype(np.int64)

    def find_nearest(self, queries: Floats, count: int) -> tuple[Floats, Ints]:
        queries, count = np.array(queries, order="C"), min(count, len(self))
        distances, rows = np.full((len(queries), count), np.inf), np.empty((len(queries), count), np.int64)
        rows[:, :1] = super().find_nearest(queries, 1)[1]
        run_parallel_rows(
            _search_best_first, (self.points, *self._adjacency), (queries, distances, rows), 500.0 * rows.size
        )
        if len(incomplete_rows := np.flatnonzero(np.isinf(distances[:, -1]))):
            distances[incomplete_rows], rows[incomplete_rows] = super().find_nearest(
                queries[incomplete_rows], count
            )
        order = np.argsort(distances, axis=1)
        return np.take_along_axis(distances, order, axis=1), np.take_along_axis(rows, order, axis=1)


@jit_compile
def _search_best_first(
    points: Floats, starts: Ints, columns: Ints, queries: Floats, distances: Floats, rows: Ints
) -> None:
    """Fill `rows` from its first column, adding the nearest point adjacent to those already selected."""
    visited_by = np.full(len(points), -1)
    for index, query in enumerate(queries):
        visited_by[rows[index, 0]] = index
        frontier = [(_compute_squared_distance(query, points[rows[index, 0]]), rows[index, 0])]
        for rank in range(rows.shape[1]):
            if not frontier:
                break
            squared, row = heapq.heappop(frontier)
            distances[index, rank], rows[index, rank] = np.sqrt(squared), row
            for other in columns[starts[row] : starts[row + 1]]:
                if visited_by[other] != index:
                    visited_by[other] = index
                    heapq.heappush(frontier, (_compute_squared_distance(query, points[other]), other))


@jit_compile
def _compute_squared_distance(point: Floats, other: Floats) -> float:
    total = 0.0
    for axis in range(len(point)):
        total += (point[axis] - other[axis]) ** 2
    return total
