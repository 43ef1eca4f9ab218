"""Nearest-neighbour queries on a fixed set of points."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.kd_tree import build_kd_tree
from halfwave.numerics.kd_tree_search import LEAF_SIZE, search_kd_tree
from halfwave.numerics.parallel import run_parallel
from halfwave.numerics.vectors import subsample_rows
from halfwave.progress import iterate_batches

PROGRESS_STAGE = "Finding neighbours"
SPLIT_AXIS_COUNT = 10  # approximate number of axes along which a k-d tree splits
PILOT_QUERY_COUNT, PILOT_POINT_COUNT = 8, 4000  # subsample sizes for estimating the cost of a tree search
MAX_VISITED_FRACTION = 0.05  # if a tree search visits more of the points, a brute-force product is faster
MULTIPLICATIONS_PER_BATCH = 5e9  # between two checkpoints


class NeighbourIndex:
    """A spatial index of (N, D) `points`, whose queries run in parallel and have checkpoints."""

    def __init__(self, points: Floats) -> None:
        self.points = np.array(points, order="C")
        self._visited_fraction = _estimate_visited_fraction(self.points)
        self._tree = None
        if self._visited_fraction < MAX_VISITED_FRACTION:
            order, boxes = build_kd_tree(keys := np.array(points, np.float64, order="C"), LEAF_SIZE)
            self._tree = order, np.array(keys.T, order="C"), boxes

    def __len__(self) -> int:
        return len(self.points)

    @property
    def nbytes(self) -> int:
        return self.points.nbytes + sum(array.nbytes for array in self._tree or ())

    def find_nearest(self, queries: Floats, count: int) -> tuple[Floats, Ints]:
        """Return the (Q, `count`) distances and indices of the points nearest to `queries`, ascending."""
        count = min(count, len(self))
        if self._tree is None:
            return self._search_brute_force(queries, count)
        order, columns, boxes = self._tree
        distances, indices = np.empty((len(queries), count)), np.empty((len(queries), count), np.int64)

        def search_range(first: int, last: int) -> None:
            batch, batch_indices = np.array(queries[first:last], np.float64, order="C"), indices[first:last]
            search_kd_tree(columns, boxes, batch, distances[first:last], batch_indices)
            batch_indices[:] = order[batch_indices]

        cost = queries.size * (40.0 * (count + 25) + 10 * self._visited_fraction * len(self))
        run_parallel(
            search_range, len(queries) if count else 0, cost, PROGRESS_STAGE if queries.size > 6000 else None
        )
        return distances, indices

    def snap_points(self, queries: Floats) -> Floats:
        """Return the (Q, D) indexed points nearest to `queries`."""
        return self.points[self.find_nearest(queries, 1)[1][:, 0]]

    def _search_brute_force(self, queries: Floats, count: int) -> tuple[Floats, Ints]:
        from sklearn.neighbors import NearestNeighbors

        estimator = NearestNeighbors(n_neighbors=count, algorithm="brute").fit(self.points)
        distances, indices = np.empty((len(queries), count)), np.empty((len(queries), count), np.int64)
        batch_size = MULTIPLICATIONS_PER_BATCH / self.points.size
        for batch in iterate_batches(len(queries), batch_size, PROGRESS_STAGE):
            distances[batch], indices[batch] = estimator.kneighbors(queries[batch])
            # The matrix product has rounding error even in a point's distance to itself.
            distances[batch, 0] = np.linalg.norm(self.points[indices[batch, 0]] - queries[batch], axis=1)
        return distances, indices


def _estimate_visited_fraction(points: Floats) -> float:
    """Return the fraction of `points` that a nearest-neighbour search cannot prune by the split axes."""
    if points.shape[1] <= SPLIT_AXIS_COUNT or len(points) < 2:
        return 0.0
    from scipy.spatial.distance import cdist

    queries = subsample_rows(points, PILOT_QUERY_COUNT)
    radii = np.partition(cdist(queries, points), 1, axis=1)[:, 1:2]
    candidates = points[:: 1 + len(points) // PILOT_POINT_COUNT, :SPLIT_AXIS_COUNT]
    return float(np.mean(cdist(queries[:, :SPLIT_AXIS_COUNT], candidates) < radii))
