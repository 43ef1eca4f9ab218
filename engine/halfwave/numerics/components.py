"""Connected components of a graph."""

import numpy as np
from scipy.sparse import coo_array

from halfwave.arrays import Bools, Ints


def label_components(vertex_count: int, tails: Ints, heads: Ints) -> Ints:
    """Return each vertex's component label, from 0, for the undirected edges (`tails`, `heads`)."""
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(tails), np.bool_), (tails, heads)), (vertex_count, vertex_count))
    labels: Ints = connected_components(graph, directed=False)[1]
    return labels


def count_components(neighbours: Ints, is_adjacent: Bools) -> int:
    """Return the component count of the graph that joins each row to its `neighbours` where `is_adjacent`."""
    labels = label_components(len(is_adjacent), np.nonzero(is_adjacent)[0], neighbours[is_adjacent])
    return 1 + int(labels.max())
