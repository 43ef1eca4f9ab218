"""The distinct rows of a large array, found by hashing."""

from collections.abc import Iterator

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.progress import iterate_batches

PROGRESS_STAGE = "Sorting the points"
BATCH_COORDINATE_COUNT = 5e5  # fits in the CPU cache
MIN_BATCH_ROW_COUNT = 2000  # with fewer, the loop over a wide table's columns dominates the cost


def find_distinct_rows(points: Floats) -> tuple[Ints, Ints]:
    """Return the index and inverse of `np.unique(axis=0)`, ten times faster by sorting one hash per row."""
    hashes = np.zeros(len(points), np.uint64)
    for batch in iterate_row_batches(points):
        batch_hashes = hashes[batch]
        for column in (points[batch] + 0.0).view(np.uint64).T:  # Adding 0.0 converts −0 to 0.
            batch_hashes[:] = (batch_hashes ^ column) * np.uint64(0x9E3779B97F4A7C15)
            batch_hashes ^= batch_hashes >> np.uint64(29)
    _, first_indices, inverse = np.unique(hashes, return_index=True, return_inverse=True)
    return first_indices, inverse


def iterate_row_batches(points: Floats) -> Iterator[slice]:
    return iterate_batches(
        len(points), max(MIN_BATCH_ROW_COUNT, BATCH_COORDINATE_COUNT / points.shape[1]), PROGRESS_STAGE
    )
