"""The forces with which nodes repel each other along a surface."""

import math

import numpy as np
from scipy.special import erfcx

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import compute_dot_product, jit_compile
from halfwave.numerics.neighbour_lists import (
    build_neighbour_lists,
    compute_squared_distances,
    gather_points,
    get_max_width,
)
from halfwave.numerics.parallel import run_parallel
from halfwave.numerics.tiles import TILE_SIZE, Tiles
from halfwave.numerics.unfolding import MIN_NORMAL_COSINE, unfold_vector

PROGRESS_STAGE = "Spreading nodes"
SEED_DENSITY = 4  # random points for each node, before they are thinned
MIN_SEPARATION = 0.69  # in spacings: thinning to this leaves about one spacingⁿ of volume for each
FORCE_RANGE = 3.0  # in spacings


class Repulsion:
    """Repulsive forces between nodes, with neighbour lists fixed at construction."""

    def __init__(self, points: Floats, spacing: float) -> None:
        self._tiles, self._range = Tiles(points), FORCE_RANGE * spacing
        self._neighbour_lists = build_neighbour_lists(self._tiles, self._tiles, self._range, PROGRESS_STAGE)

    def compute_forces(self, points: Floats, sheet_labels: Floats) -> Floats:
        """Return each node's offset from the mean of its neighbours, weighted by (1 − r²/range²)⁸."""
        order, forces = self._tiles.order, np.empty_like(points)
        ordered_labels = sheet_labels.take(order, axis=0) if len(sheet_labels) else sheet_labels
        nodes = (points.take(order, axis=0), ordered_labels)
        run_parallel(
            lambda first, last: _sum_forces(
                *nodes, order, *self._neighbour_lists, self._range, forces, first, last
            ),
            self._tiles.tile_count,
            cost=2.0 * TILE_SIZE * len(self._neighbour_lists[1]) * points.shape[1],
        )
        return forces


def compute_boundary_forces(depths: Floats, normals: Floats, spacing: float) -> Floats:
    """Return the forces that balance a uniform density ending at boundaries (M, n) `depths` away.

    The repulsion's weight is nearly Gaussian, so each force is the mean of a truncated normal distribution.
    """
    deviation = FORCE_RANGE * spacing / math.sqrt(depths.shape[1] + 18)
    scaled = np.maximum(depths / deviation, -FORCE_RANGE)
    means = deviation * math.sqrt(2 / math.pi) / erfcx(-scaled / math.sqrt(2))
    return np.asarray(np.einsum("mw,mwd->md", means, normals))


@jit_compile
def _sum_forces(
    points: Floats,
    sheet_labels: Floats,
    order: Ints,
    starts: Ints,
    columns: Ints,
    radius: float,
    forces: Floats,
    first: int,
    last: int,
) -> None:
    """Fill `forces`. Given `sheet_labels`, first unfold the neighbours into each node's tangent plane."""
    width = get_max_width(starts[first : last + 1])
    gathered, unfolded = np.empty((points.shape[1], width)), np.empty((points.shape[1], width))
    chord, scratch, scale = np.empty(points.shape[1]), np.empty(width), 1 / radius**2
    for tile in range(first, last):
        neighbour_indices = columns[starts[tile] : starts[tile + 1]]
        gather_points(points, neighbour_indices, gathered, 1e100)
        weights, others = scratch[: len(neighbour_indices)], unfolded if len(sheet_labels) else gathered
        for row in range(tile * TILE_SIZE, min((tile + 1) * TILE_SIZE, len(points))):
            for j in range(len(neighbour_indices) if len(sheet_labels) else 0):
                other = min(int(neighbour_indices[j]), len(points) - 1)
                normal, other_normal = sheet_labels[row, :-1], sheet_labels[other, :-1]
                is_same_sheet = (
                    neighbour_indices[j] < len(points)
                    and sheet_labels[other, -1] == sheet_labels[row, -1]
                    and compute_dot_product(normal, other_normal) > MIN_NORMAL_COSINE
                )
                for axis in range(len(chord)):
                    chord[axis] = points[other, axis] - points[row, axis]
                unfold_vector(chord, normal, other_normal, 1.0)
                for axis in range(len(chord)):
                    unfolded[axis, j] = points[row, axis] + chord[axis] if is_same_sheet else 1e100
            compute_squared_distances(points[row], others, weights)
            total = 0.0
            for j in range(len(weights)):
                weights[j] = max(1 - weights[j] * scale, 0.0) ** 8
                total += weights[j]
            for axis in range(points.shape[1]):
                coordinate, offset = points[row, axis], 0.0
                for j in range(len(weights)):
                    offset += weights[j] * (coordinate - others[axis, j])
                forces[order[row], axis] = offset / total
