"""Points in spatial order, partitioned into tiles of eight that are the leaves of a k-d tree."""

from copy import copy

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.kd_tree import (
    MAX_TREE_DEPTH,
    build_kd_tree,
    compute_bounding_box,
    find_leaves_in_radius,
)
from halfwave.numerics.vectors import EMPTY_SHEET_LABELS, subsample_rows

TILE_SIZE = 8
MAX_BOX_AXIS_COUNT = 6
AXIS_SAMPLE_COUNT = 256  # points from which the principal axes are estimated


class Tiles:
    """Points in tile order: `self.points` is `points[order]`, and likewise any `sheet_labels`.

    In more than `MAX_BOX_AXIS_COUNT` dimensions, bounding boxes use the leading principal axes. Projection
    only shortens distances, so no neighbour is missed. Tiles that are compared must have the same `axes`.
    """

    def __init__(
        self, points: Floats, axes: Floats | None = None, sheet_labels: Floats = EMPTY_SHEET_LABELS
    ) -> None:
        if axes is None and points.shape[1] > MAX_BOX_AXIS_COUNT:
            sample_points = subsample_rows(points, AXIS_SAMPLE_COUNT)
            centred_points = sample_points - sample_points.mean(axis=0)
            axes = np.linalg.svd(centred_points, full_matrices=False)[2][:MAX_BOX_AXIS_COUNT]
        self.axes = axes
        self.keys = np.array(points if axes is None else points @ axes.T, dtype=np.float64, order="C")
        self.order, self.boxes = build_kd_tree(self.keys, TILE_SIZE)
        self.inverse_order = np.empty_like(self.order)
        self.inverse_order[self.order] = np.arange(len(points))
        self.tile_count = -(-len(points) // TILE_SIZE)
        self.points = self.keys if axes is None else points[self.order]
        self.sheet_labels = sheet_labels[self.order] if len(sheet_labels) else sheet_labels

    def translate_points(self, offset: Floats) -> "Tiles":
        """Return a copy translated by `offset`. Requires `axes` to be None, so that points are keys."""
        translated = copy(self)
        translated.points = translated.keys = self.points + offset
        translated.boxes = self.boxes + offset
        return translated

    def select_separated_indices(self, min_distance: float) -> Ints:
        """Return the input indices of a maximal subset whose points are at least `min_distance` apart."""
        selected = _select_separated_points(self.points, self.keys, self.boxes, self.tile_count, min_distance)
        return self.order[selected]


@jit_compile
def _select_separated_points(
    points: Floats, keys: Floats, boxes: Floats, tile_count: int, min_distance: float
) -> Bools:
    # Greedy selection in spatial order packs more tightly and evenly than a random order does.
    is_selected = np.ones(len(points), np.bool_)
    box, leaves = np.empty((2, keys.shape[1])), np.empty(tile_count, np.int64)
    stack = np.empty((MAX_TREE_DEPTH, 4), np.int64)
    for row in range(len(points)):
        if not is_selected[row]:
            continue
        compute_bounding_box(keys[row : row + 1], box)
        for leaf_index in range(find_leaves_in_radius(boxes, tile_count, box, min_distance, stack, leaves)):
            leaf_start = leaves[leaf_index] * TILE_SIZE
            leaf_stop = min((leaves[leaf_index] + 1) * TILE_SIZE, len(points))
            for other in range(max(row + 1, leaf_start), leaf_stop):
                squared = 0.0
                for axis in range(points.shape[1]):
                    squared += (points[row, axis] - points[other, axis]) ** 2
                is_selected[other] &= squared >= min_distance * min_distance
    return is_selected
