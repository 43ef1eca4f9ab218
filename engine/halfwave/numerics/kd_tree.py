"""A balanced k-d tree of bounding boxes. Node 1 is the root, and node i has the children 2i and 2i + 1."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel

MAX_TREE_DEPTH = 64  # also the size of a traversal stack


def build_kd_tree(keys: Floats, leaf_size: int) -> tuple[Ints, Floats]:
    """Sort (N, D) `keys` in place into leaves of `leaf_size`. Return the permutation and the node boxes."""
    order, leaf_count = np.arange(len(keys)), -(-len(keys) // leaf_size)
    boxes = np.empty((2 << (leaf_count - 1).bit_length(), 2, keys.shape[1]))
    if leaf_count:
        subtrees = _split_nodes(keys, order, boxes, leaf_size, np.array([[1, 0, leaf_count]]), 2)
        run_parallel(
            lambda first, last: _split_nodes(
                keys, order, boxes, leaf_size, subtrees[first:last], MAX_TREE_DEPTH
            ),
            len(subtrees),
            cost=200.0 * len(keys),
        )
    return order, boxes


@jit_compile
def _split_nodes(
    keys: Floats, order: Ints, boxes: Floats, leaf_size: int, roots: Ints, level_count: int
) -> Ints:
    """Split `roots`, rows of (node, first leaf, last leaf), for `level_count` levels.

    Fill their `boxes`, and return the subtrees that remain to be split.
    """
    stack = np.empty((len(roots) + MAX_TREE_DEPTH, 4), np.int64)
    subtrees = np.empty((4, 3), np.int64)
    depth, subtree_count = len(roots), 0
    for index in range(depth):
        _push_node(stack, index, roots[index, 0], roots[index, 1], roots[index, 2], level_count)
    while depth:
        depth -= 1
        node, first, last, remaining_levels = stack[depth]
        if remaining_levels == 0:
            subtrees[subtree_count, 0] = node
            subtrees[subtree_count, 1] = first
            subtrees[subtree_count, 2] = last
            subtree_count += 1
            continue
        start, stop = first * leaf_size, min(last * leaf_size, len(keys))
        widest_axis = compute_bounding_box(keys[start:stop], boxes[node])
        if last - first > 1:
            middle = (first + last) // 2
            _partition_rows(keys, order, widest_axis, start, stop, middle * leaf_size)
            _push_node(stack, depth, 2 * node + 1, middle, last, remaining_levels - 1)
            _push_node(stack, depth + 1, 2 * node, first, middle, remaining_levels - 1)
            depth += 2
    return subtrees[:subtree_count]


@jit_compile
def _push_node(stack: Ints, depth: int, node: int, first: int, last: int, level_count: int) -> None:
    stack[depth, 0], stack[depth, 1], stack[depth, 2], stack[depth, 3] = node, first, last, level_count


@jit_compile
def compute_bounding_box(keys: Floats, box: Floats) -> int:
    """Write the minimum and maximum of `keys` to the (2, D) `box`, and return its widest axis."""
    widest_axis = 0
    for axis in range(keys.shape[1]):
        low = high = keys[0, axis]
        for row in range(len(keys)):
            low, high = min(low, keys[row, axis]), max(high, keys[row, axis])
        box[0, axis], box[1, axis] = low, high
        if high - low > box[1, widest_axis] - box[0, widest_axis]:
            widest_axis = axis
    return widest_axis


@jit_compile
def _partition_rows(keys: Floats, order: Ints, axis: int, start: int, stop: int, split: int) -> None:
    """Partition rows `start` to `stop` of `keys` at index `split` along `axis`, by quickselect."""
    low, high = start, stop - 1
    while low < high:
        a, b, c = keys[low, axis], keys[split, axis], keys[high, axis]
        pivot = max(min(a, b), min(max(a, b), c))
        up, down = low, high
        while up <= down:
            while keys[up, axis] < pivot:
                up += 1
            while keys[down, axis] > pivot:
                down -= 1
            if up <= down:
                order[up], order[down] = order[down], order[up]
                for column in range(keys.shape[1]):
                    keys[up, column], keys[down, column] = keys[down, column], keys[up, column]
                up, down = up + 1, down - 1
        if down < split:
            low = up
        if split < up:
            high = down


@jit_compile
def find_leaves_in_radius(
    boxes: Floats, leaf_count: int, box: Floats, radius: float, stack: Ints, leaves: Ints
) -> int:
    """Write the indices of the leaves within `radius` of `box` to `leaves`, ascending. Return the count."""
    _push_node(stack, 0, 1, 0, leaf_count, 0)
    depth, found_count = 1, 0
    while depth:
        depth -= 1
        node, first, last = stack[depth, 0], stack[depth, 1], stack[depth, 2]
        squared = 0.0
        for axis in range(box.shape[1]):
            squared += max(0.0, boxes[node, 0, axis] - box[1, axis], box[0, axis] - boxes[node, 1, axis]) ** 2
        if squared > radius * radius:
            continue
        if last - first == 1:
            leaves[found_count] = first
            found_count += 1
        else:
            middle = (first + last) // 2
            _push_node(stack, depth, 2 * node + 1, middle, last, 0)
            _push_node(stack, depth + 1, 2 * node, first, middle, 0)
            depth += 2
    return found_count
