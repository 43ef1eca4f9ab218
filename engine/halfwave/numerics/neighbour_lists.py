"""Neighbour lists: for each tile of rows, one shared list of the columns within a radius."""

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.kd_tree import MAX_TREE_DEPTH, compute_bounding_box, find_leaves_in_radius
from halfwave.numerics.parallel import run_parallel
from halfwave.numerics.tiles import TILE_SIZE, Tiles

SIMD_LANE_COUNT = 8  # lists are padded to whole vector registers


def build_neighbour_lists(
    rows: Tiles, columns: Tiles, radius: float, stage: str, double_precision: bool = False
) -> tuple[Ints, Ints]:
    """Return each row tile's start offset, and the concatenated lists of the `columns` within `radius`."""

    def search_tiles(tiles: Ints) -> tuple[Ints, Ints]:
        return _find_columns_in_radius(
            rows.keys, tiles, columns.keys, columns.boxes, columns.tile_count, radius
        )

    tiles = np.arange(rows.tile_count)
    entry_count = (
        TILE_SIZE
        * rows.tile_count
        * float(search_tiles(tiles[:: max(1, rows.tile_count // 24) + 7])[0].mean())
    )
    limits.KERNEL_ENTRIES.check(entry_count * (2 if double_precision else 1), "lower ε or use fewer points")
    chunks = run_parallel(
        lambda first, last: search_tiles(tiles[first:last]), rows.tile_count, 10 * entry_count, stage
    )
    widths, lists = zip(*chunks, strict=True)
    return np.concatenate([[0], *widths]).cumsum(), np.concatenate(lists)


@jit_compile
def _find_columns_in_radius(
    rows: Floats, tiles: Ints, keys: Floats, boxes: Floats, tile_count: int, radius: float
) -> tuple[Ints, Ints]:
    """Return the list lengths and concatenated column indices of `tiles`, padded with `len(keys)`."""
    widths, columns, used_count = np.empty(len(tiles), np.int64), np.empty(256 * len(tiles), np.uint32), 0
    box, leaves = np.empty((2, keys.shape[1])), np.empty(tile_count, np.int64)
    stack = np.empty((MAX_TREE_DEPTH, 4), np.int64)
    for index, tile in enumerate(tiles):
        compute_bounding_box(rows[tile * TILE_SIZE : (tile + 1) * TILE_SIZE], box)
        leaf_count = find_leaves_in_radius(boxes, tile_count, box, radius, stack, leaves)
        if used_count + leaf_count * TILE_SIZE + SIMD_LANE_COUNT > len(columns):
            columns = np.concatenate(
                (columns, np.empty(len(columns) + leaf_count * TILE_SIZE + SIMD_LANE_COUNT, np.uint32))
            )
        start = used_count
        for leaf in leaves[:leaf_count]:
            for column in range(leaf * TILE_SIZE, min((leaf + 1) * TILE_SIZE, len(keys))):
                squared = 0.0
                for axis in range(keys.shape[1]):
                    key = keys[column, axis]
                    squared += max(0.0, box[0, axis] - key, key - box[1, axis]) ** 2
                columns[used_count] = column
                used_count += squared <= radius * radius
        while used_count % SIMD_LANE_COUNT:
            columns[used_count] = len(keys)
            used_count += 1
        widths[index] = used_count - start
    return widths, columns[:used_count]


@jit_compile
def get_max_width(starts: Ints) -> int:
    max_width = 0
    for tile in range(len(starts) - 1):
        max_width = max(max_width, starts[tile + 1] - starts[tile])
    return max_width


@jit_compile
def gather_points(points: Floats, indices: Ints, gathered: Floats, padding: float) -> None:
    """Copy `points[indices]` into the columns of `gathered`, so that loops over them vectorise."""
    for j, column in enumerate(indices):
        for axis in range(points.shape[1]):
            gathered[axis, j] = points[column, axis] if column < len(points) else padding


@jit_compile
def compute_squared_distances(point: Floats, gathered: Floats, squared: Floats) -> None:
    squared[:] = 0.0
    for axis in range(len(point)):
        coordinate = point[axis]
        for j in range(len(squared)):
            squared[j] += (gathered[axis, j] - coordinate) ** 2
