"""A binary min-heap with decrease-key, for compiled loops.

It consists of three arrays: `items` and `keys`, indexed from 1, and each item's position, or 0 if absent.
Unused keys are infinite. Positions are unsigned, which avoids Numba's check for negative indices.
"""

from typing import TypeAlias

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile

Heap: TypeAlias = tuple[Ints, Floats, Ints]
ROOT_INDEX = np.uint64(1)


@jit_compile
def create_heap(capacity: int) -> Heap:
    """Return an empty heap for the items in range(`capacity`)."""
    return np.empty(capacity + 1, np.uint32), np.full(capacity + 2, np.inf), np.zeros(capacity, np.uint32)


@jit_compile
def decrease_key(heap: Heap, size: int, item: int, key: float) -> int:
    """Insert `item`, or decrease its key to `key`, and return the new heap size."""
    position = heap[2][item]
    size += int(position == 0)
    _sift_up(heap, np.uint64(position or size), item, key)
    return size


@jit_compile
def pop_min(heap: Heap, size: int) -> int:
    """Remove and return the item with the minimum key. The hole sifts down, and the last item fills it."""
    items, keys, positions = heap
    min_item, last_item, key, hole = items[1], items[size], keys[size], ROOT_INDEX
    keys[size] = np.inf
    while hole + hole < size:
        child = hole + hole + np.uint64(keys[hole + hole + ROOT_INDEX] < keys[hole + hole])
        items[hole], keys[hole], positions[items[child]] = items[child], keys[child], hole
        hole = child
    if size > 1:
        _sift_up(heap, hole, last_item, key)
    return min_item  # type: ignore[no-any-return]


@jit_compile
def _sift_up(heap: Heap, hole: np.uint64, item: int, key: float) -> None:
    items, keys, positions = heap
    while hole > ROOT_INDEX and keys[hole >> ROOT_INDEX] > key:
        parent = hole >> ROOT_INDEX
        items[hole], keys[hole], positions[items[parent]] = items[parent], keys[parent], hole
        hole = parent
    items[hole], keys[hole], positions[item] = item, key, hole
