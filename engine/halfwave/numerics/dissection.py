"""Nested dissection of a mesh's elements, which orders its nodes for a sparse Cholesky factorization."""

from typing import NamedTuple

import numpy as np

from halfwave.arrays import Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel

PROGRESS_STAGE = "Ordering the nodes"
LEAF_NODE_COUNT = 24  # in smaller fronts, the overhead exceeds the saving in entries


class EliminationTree(NamedTuple):
    """A complete binary tree of fronts, numbered level by level from the leaves, as the nodes are."""

    level_starts: Ints
    """The first front of each level. A level's front i has the children 2i and 2i + 1 in the one before."""
    pivot_starts: Ints
    """The first node that each front eliminates."""
    boundary_starts: Ints
    boundaries: Ints
    """For each front, the later nodes that its subtree is coupled to, ascending."""


def dissect_elements(neighbours: Ints, elements: Ints, nodes: Ints) -> tuple[Ints, EliminationTree]:
    """Return each node's index in the elimination order, and the tree.

    `neighbours` holds the indices of each element's adjacent elements, or −1.
    Element `elements[i]` has the node `nodes[i]`.
    """
    node_count, element_count = int(nodes.max()) + 1, len(neighbours)
    depth = int(np.log2(max(min(node_count / LEAF_NODE_COUNT, element_count), 1)))
    order, leaves = np.arange(element_count), np.zeros(element_count, np.int64)
    for level in range(depth):
        bounds, labels = np.arange(2**level + 1) * element_count >> level, leaves.copy()
        run_parallel(
            lambda first, last: _bisect_partitions(neighbours, labels, bounds, first, last, order, leaves),  # noqa: B023
            2**level,
            300.0 * element_count,
            PROGRESS_STAGE,
        )

    # A node is eliminated at the lowest common ancestor of its elements' leaves.
    leaves = leaves[elements]
    first_leaves, last_leaves = np.full(node_count, 2**depth), np.zeros(node_count, np.int64)
    np.minimum.at(first_leaves, nodes, leaves)
    np.maximum.at(last_leaves, nodes, leaves)
    levels = np.frexp(first_leaves ^ last_leaves)[1]
    level_starts = np.r_[0, np.cumsum(2 ** np.arange(depth, -1, -1))]
    fronts = level_starts[levels] + (first_leaves >> levels)
    indices = np.empty(node_count, np.int64)
    indices[np.argsort(fronts, kind="stable")] = np.arange(node_count)
    pivot_starts = np.r_[0, np.bincount(fronts, minlength=level_starts[-1]).cumsum()]

    keys, boundaries, counts = leaves << 32 | indices[nodes], [], []
    for level in range(depth + 1):
        keys = np.sort(keys[keys & 0xFFFFFFFF >= pivot_starts[level_starts[level + 1]]])
        keys = keys[np.diff(keys, prepend=-1) > 0]
        boundaries.append((keys & 0xFFFFFFFF).astype(np.uint32))
        counts.append(np.bincount(keys >> 32, minlength=2 ** (depth - level)))
        keys = keys >> 33 << 32 | boundaries[-1]
    boundary_starts = np.r_[0, np.concatenate(counts).cumsum()]
    return indices, EliminationTree(level_starts, pivot_starts, boundary_starts, np.concatenate(boundaries))


@jit_compile
def _bisect_partitions(
    neighbours: Ints,
    partitions: Ints,
    bounds: Ints,
    first: int,
    last: int,
    order: Ints,
    child_partitions: Ints,
) -> None:
    """Bisect partitions `first` to `last` midway between two peripheral elements, using adjacency only."""
    distances, keys = np.empty(len(partitions), np.int32), np.empty(len(partitions), np.int32)
    for partition in range(first, last):
        members = order[bounds[partition] : bounds[partition + 1]]
        _search_breadth_first(neighbours, partitions, members, distances)
        _search_breadth_first(neighbours, partitions, members, keys)
        _search_breadth_first(neighbours, partitions, members, distances)
        # A counting sort by the difference of the two distances
        starts = np.zeros(2 * len(members) + 2, np.int64)
        for element in members:
            keys[element] = distances[element] - keys[element] + len(members)
            starts[keys[element] + 1] += 1
        for key in range(1, len(starts)):
            starts[key] += starts[key - 1]
        middle = ((2 * partition + 1) * len(partitions)) // (2 * (len(bounds) - 1)) - bounds[partition]
        for element in members.copy():
            index = starts[keys[element]]
            members[index], child_partitions[element] = element, 2 * partition + (index >= middle)
            starts[keys[element]] += 1


@jit_compile
def _search_breadth_first(neighbours: Ints, partitions: Ints, members: Ints, distances: Ints) -> None:
    """Sort `members` by graph distance from the last one. Distances continue across components."""
    seeds, count, visited = members.copy(), 0, 0
    for element in seeds:
        distances[element] = -1
    for seed in seeds[::-1]:
        if distances[seed] < 0:
            distances[seed] = distances[members[count - 1]] + 1 if count else 0
            members[count], count = seed, count + 1
        while visited < count:
            element, visited = members[visited], visited + 1
            for side in range(neighbours.shape[1]):
                other = neighbours[element, side]
                if other >= 0 and partitions[other] == partitions[element] and distances[other] < 0:
                    distances[other] = distances[element] + 1
                    members[count], count = other, count + 1
