"""Compiled k-nearest-neighbour search in a k-d tree.

Queries are mostly in spatial order, so the previous query's neighbours bound the search radius. Candidates
within the bound are collected unsorted, and sorted once. For dozens of neighbours that is three times as
fast as SciPy's k-d tree, which keeps them in a heap.
"""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.kd_tree import MAX_TREE_DEPTH

LEAF_SIZE = 48  # points; a vectorised scan of this many is cheaper than a deeper traversal
ROUNDING_MARGIN_FACTOR = 1 + 1e-9  # covers the difference between two summation orders


@jit_compile
def search_kd_tree(columns: Floats, boxes: Floats, queries: Floats, distances: Floats, indices: Ints) -> None:
    """Write the (Q, k) `distances` and `indices` of the (D, N) `columns` nearest to the `queries`.

    Ties resolve to the lowest index, independently of the query order.
    """
    (ambient_dimension, size), count = columns.shape, indices.shape[1]
    capacity = 2 * (count + LEAF_SIZE)
    squared_distances = np.empty((2, capacity))
    candidates = np.empty((2, capacity), np.int64)
    leaf_distances = np.empty(LEAF_SIZE)
    stack, box_distances = np.empty((MAX_TREE_DEPTH, 3), np.int64), np.empty(MAX_TREE_DEPTH)
    bucket_counts = np.empty(2 * capacity + 1, np.uint32)
    for index in range(len(queries)):
        squared_radius = 0.0 if index else np.inf
        for j in range(count if index else 0):
            squared = 0.0
            for axis in range(ambient_dimension):
                squared += (columns[axis, candidates[0, j]] - queries[index, axis]) ** 2
            squared_radius = max(squared_radius, ROUNDING_MARGIN_FACTOR * squared)

        stack[0, 0], stack[0, 1], stack[0, 2], box_distances[0] = 1, 0, -(-size // LEAF_SIZE), 0.0
        depth, candidate_count = 1, 0
        while depth:
            depth -= 1
            node, first, last = stack[depth, 0], stack[depth, 1], stack[depth, 2]
            if box_distances[depth] > squared_radius:
                continue
            if last - first > 1:
                left = right = 0.0
                for axis in range(ambient_dimension):
                    x = queries[index, axis]
                    left += max(0.0, boxes[2 * node, 0, axis] - x, x - boxes[2 * node, 1, axis]) ** 2
                    right += max(0.0, boxes[2 * node + 1, 0, axis] - x, x - boxes[2 * node + 1, 1, axis]) ** 2
                # Push the nearer child last, so that it is visited first.
                a, b, middle = depth + (left < right), depth + 1 - (left < right), (first + last) // 2
                stack[a, 0], stack[a, 1], stack[a, 2], box_distances[a] = 2 * node, first, middle, left
                stack[b, 0], stack[b, 1], stack[b, 2], box_distances[b] = 2 * node + 1, middle, last, right
                depth += 2
                continue
            start, width = np.uint64(first * LEAF_SIZE), np.uint64(min(LEAF_SIZE, size - first * LEAF_SIZE))
            for i in range(width):
                leaf_distances[i] = 0.0
            for axis in range(ambient_dimension):
                x = queries[index, axis]
                for i in range(width):
                    leaf_distances[i] += (columns[axis, start + i] - x) ** 2
            for i in range(width):
                squared_distances[0, np.uint64(candidate_count)] = leaf_distances[i]
                candidates[0, np.uint64(candidate_count)] = start + i
                candidate_count += not leaf_distances[i] > squared_radius
            needs_radius = candidate_count >= count and squared_radius == np.inf
            if candidate_count > capacity - LEAF_SIZE or needs_radius:
                _sort_candidates(squared_distances, candidates, candidate_count, bucket_counts)
                candidate_count = count
                squared_radius = ROUNDING_MARGIN_FACTOR * squared_distances[0, count - 1]

        _sort_candidates(squared_distances, candidates, candidate_count, bucket_counts)
        for j in range(count):
            distances[index, j], indices[index, j] = np.sqrt(squared_distances[0, j]), candidates[0, j]


@jit_compile
def _sort_candidates(squared_distances: Floats, candidates: Ints, count: int, bucket_counts: Ints) -> None:
    """Sort row 0 of both arrays by distance: a bucket sort into row 1, then an insertion sort back."""
    low, high, bucket_count = np.inf, 0.0, 2 * count
    for j in range(count):
        low, high = min(low, squared_distances[0, j]), max(high, squared_distances[0, j])
    scale = bucket_count / (high - low)
    for bucket in range(bucket_count + 1):
        bucket_counts[bucket] = 0
    for j in range(count):
        bucket_counts[_get_bucket_index((squared_distances[0, j] - low) * scale, bucket_count)] += 1
    for bucket in range(bucket_count):
        bucket_counts[bucket + 1] += bucket_counts[bucket]
    for j in range(count - 1, -1, -1):
        bucket_index = _get_bucket_index((squared_distances[0, j] - low) * scale, bucket_count)
        bucket_counts[bucket_index] -= 1
        squared_distances[1, bucket_counts[bucket_index]] = squared_distances[0, j]
        candidates[1, bucket_counts[bucket_index]] = candidates[0, j]
    for j in range(count):
        squared, candidate, i = squared_distances[1, j], candidates[1, j], j
        while (
            i
            and squared_distances[0, i - 1] >= squared
            and (squared_distances[0, i - 1] > squared or candidates[0, i - 1] > candidate)
        ):
            squared_distances[0, i], candidates[0, i] = squared_distances[0, i - 1], candidates[0, i - 1]
            i -= 1
        squared_distances[0, i], candidates[0, i] = squared, candidate


@jit_compile
def _get_bucket_index(scaled_distance: float, last_index: int) -> np.uint64:
    """Return `scaled_distance` as an index, or `last_index` for NaN, as when all distances are equal."""
    return np.uint64(scaled_distance if scaled_distance < last_index else last_index)
