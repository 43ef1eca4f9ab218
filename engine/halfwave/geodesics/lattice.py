"""The local lattice of nodes that moves with a packet, and the kernel between its nodes.

Lengths are in node spacings. The packet starts at the origin and moves along the first axis.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.neighbour_lists import compute_squared_distances, gather_points, get_max_width
from halfwave.numerics.tiles import TILE_SIZE, Tiles
from halfwave.operators.hinges import compute_hinge_excesses
from halfwave.operators.kernel_matrix import KernelMatrix, SparsityPattern
from halfwave.operators.kernels import KERNELS
from halfwave.surfaces.surface import TangentFrames

GAUSSIAN_KERNEL = KERNELS["gaussian"]
MIN_SINGLE_HINGE_COSINE = 0.85  # between two normals; below it, several creases may separate them
MIN_SQUARED_CHORD_RATIO = 0.9  # chord over chart distance; below it, without normals, the chart is used
MIN_KERNEL_SUM = 1e-6  # below this kernel sum a point is outside the lattice, and its wave is zero
MAX_SQUARED_DISTANCE_RATIO = 3.0  # relative to the chart's distance; a larger one crosses a gap


class LatticeParameters(NamedTuple):
    """In higher dimensions a lattice must be coarser and smaller; its kernel has more neighbours."""

    bandwidth: float
    """√ε in node spacings."""
    margin: float
    """The distance from the packet's trajectory to the lattice's boundary, in packet widths."""
    cutoff: float
    """The largest kernel argument that is stored, on a flat lattice."""


LATTICE_PARAMETERS = (
    LatticeParameters(2.0, 5.0, 14.0),
    LatticeParameters(1.3, 3.6, 12.0),
    LatticeParameters(1.15, 3.2, 10.0),
    LatticeParameters(1.0, 2.4, 6.0),
)
"""For dimensions 1, 2, 3, and 4 or more."""


def get_lattice_parameters(dimension: int) -> LatticeParameters:
    return LATTICE_PARAMETERS[min(dimension, len(LATTICE_PARAMETERS)) - 1]


class Patch(NamedTuple):
    """A lattice mapped onto the surface by the exponential map."""

    centre: TangentFrames
    spacing: float
    nodes: TangentFrames
    chart: Floats
    """The nodes' normal coordinates about `centre`."""
    is_flat: bool = False
    """Whether the chart is isometric, so that its distances equal those along the surface."""


class Lattice:
    """The nodes within `radius` of the segment from the origin to `length`, in tile order."""

    def __init__(self, dimension: int, length: float, radius: float) -> None:
        limits.POINTS.check((length + 2 * radius) * (2 * radius) ** (dimension - 1), "raise ε, or lower h")
        transverse_range = np.arange(-int(radius), int(radius) + 1.0)
        longitudinal_range = np.arange(-int(radius), int(length + radius) + 1.0)
        axis_ranges = (longitudinal_range, *[transverse_range] * (dimension - 1))
        grid = np.stack(np.meshgrid(*axis_ranges), axis=-1).reshape(-1, dimension)
        projections = np.clip(grid[:, :1], 0, length) * np.eye(dimension)[0]
        self.tiles = Tiles(grid[np.linalg.norm(grid - projections, axis=1) <= radius])
        self.points, (self._bandwidth, _, self._cutoff) = self.tiles.points, get_lattice_parameters(dimension)
        flat_kernel = self.build_flat_kernel(self.tiles)
        half_epsilon_kernel = KernelMatrix(flat_kernel.pattern, flat_kernel.values**2)
        self.flat_row_sums = half_epsilon_kernel @ np.ones(len(self.points))
        """The row sums of the flat kernel at ε/2."""
        self._get_pattern = lru_cache(2 + 32 // dimension**2)(self._build_shifted_pattern)

    def build_flat_kernel(self, rows: Tiles) -> KernelMatrix:
        return KernelMatrix.from_tiles(rows, self.tiles, self._bandwidth**2, GAUSSIAN_KERNEL, self._cutoff)

    def build_kernel(self, rows: Patch, columns: Patch, shift: Floats, double: bool) -> KernelMatrix:
        """Return the kernel between two patches in one chart, with the centre of `rows` at `shift`."""
        pattern = self._get_pattern(tuple(np.round(shift).tolist()))
        values: Floats = np.empty(TILE_SIZE * len(pattern.columns), np.float64 if double else np.float32)
        node_arrays = [
            (patch.chart, 0 * patch.chart, patch.chart)
            if patch.is_flat
            else (patch.nodes.points / patch.spacing, patch.nodes.normals, patch.chart)
            for patch in (rows, columns)
        ]
        _compute_kernel_arguments(
            *node_arrays[0], *node_arrays[1], *pattern[1:], self._bandwidth**2, self._cutoff, values
        )
        return KernelMatrix(pattern, GAUSSIAN_KERNEL.evaluate_profile(values))

    def _build_shifted_pattern(self, shift: tuple[float, ...]) -> SparsityPattern:
        return SparsityPattern.from_radius(
            self.tiles.translate_points(np.array(shift)),
            self.tiles,
            self._bandwidth * math.sqrt(self._cutoff),
        )


get_lattice = lru_cache(4)(Lattice)


@jit_compile
def _compute_kernel_arguments(
    rows: Floats,
    row_normals: Floats,
    row_chart: Floats,
    points: Floats,
    normals: Floats,
    chart: Floats,
    starts: Ints,
    columns: Ints,
    epsilon: float,
    cutoff: float,
    values: Floats,
) -> None:
    """Write d²/ε between the nodes into `values`. Only chart neighbours are coupled, so no gap is crossed.

    Across a sharp fold or a thin edge, d is the distance in the chart, where the surface is unfolded.
    """
    max_width, has_normals = get_max_width(starts), np.abs(row_normals[0]).sum() > 0
    tile_points, tile_normals = np.empty((points.shape[1], max_width)), np.empty((points.shape[1], max_width))
    tile_chart, scratch = np.empty((chart.shape[1], max_width)), np.zeros((5, max_width))
    for tile in range(len(starts) - 1):
        neighbours = columns[starts[tile] : starts[tile + 1]]
        chord_squares = scratch[0, : len(neighbours)]
        chart_squares = scratch[1, : len(neighbours)]
        excesses = scratch[2, : len(neighbours)]
        cosines = scratch[3]
        gather_points(points, neighbours, tile_points, 0.0)
        gather_points(normals, neighbours, tile_normals, 0.0)
        gather_points(chart, neighbours, tile_chart, 1e100)
        for i in range(TILE_SIZE):
            row = min(tile * TILE_SIZE + i, len(rows) - 1)
            compute_squared_distances(rows[row], tile_points, chord_squares)
            compute_squared_distances(row_chart[row], tile_chart, chart_squares)
            if has_normals:
                compute_hinge_excesses(
                    rows[row],
                    row_normals[row],
                    tile_points,
                    tile_normals,
                    excesses,
                    cosines,
                    scratch[4],
                    True,
                )
            block = values[starts[tile] * TILE_SIZE + i * len(neighbours) :]
            for j in range(len(neighbours)):
                is_folded = (
                    cosines[j] < MIN_SINGLE_HINGE_COSINE
                    if has_normals
                    else chord_squares[j] < MIN_SQUARED_CHORD_RATIO * chart_squares[j]
                )
                squared = min(
                    max(chord_squares[j] + excesses[j], chart_squares[j] / MAX_SQUARED_DISTANCE_RATIO),
                    MAX_SQUARED_DISTANCE_RATIO * chart_squares[j] + 1,
                )
                squared = chart_squares[j] if is_folded else squared
                block[j] = squared / epsilon if chart_squares[j] <= cutoff * epsilon else np.inf
