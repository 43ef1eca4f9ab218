"""The kernel matrix, stored as one small dense block for each tile of rows.

The eight rows of a tile have nearly the same neighbours, so they share one list of columns. That halves the
memory of CSR and turns a product into vector instructions over contiguous numbers.
"""

import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.neighbour_lists import (
    build_neighbour_lists,
    compute_squared_distances,
    gather_points,
    get_max_width,
)
from halfwave.numerics.parallel import run_parallel
from halfwave.numerics.tiles import TILE_SIZE, Tiles
from halfwave.operators.hinges import compute_hinge_excesses
from halfwave.operators.kernels import Kernel

if TYPE_CHECKING:
    from scipy.sparse import csr_array

PROGRESS_STAGE = "Building the graph"


class SparsityPattern(NamedTuple):
    """The sparsity pattern of a kernel matrix: each tile's list of columns."""

    shape: tuple[int, int]
    starts: Ints
    columns: Ints

    @classmethod
    def from_radius(
        cls, rows: Tiles, columns: Tiles, radius: float, double_precision: bool = False
    ) -> "SparsityPattern":
        shape = len(rows.points), len(columns.points)
        return cls(shape, *build_neighbour_lists(rows, columns, radius, PROGRESS_STAGE, double_precision))


class KernelMatrix:
    """K_ij = k(d(x_i, y_j)²/ε) on a pattern. Rows and columns are in tile order."""

    def __init__(self, pattern: SparsityPattern, values: Floats) -> None:
        self.pattern, self.values = pattern, values
        self.shape, self.starts, self.columns = pattern
        self.real_dtype, self.complex_dtype = values.dtype, np.result_type(values.dtype, np.complex64)

    @classmethod
    def from_tiles(
        cls,
        rows: Tiles,
        columns: Tiles,
        epsilon: float,
        kernel: Kernel,
        cutoff: float,
        double_precision: bool = False,
        is_oriented: bool = False,
    ) -> "KernelMatrix":
        """Build the matrix of the entries with d²/ε ≤ `cutoff`. `is_oriented` applies to the normals."""
        pattern = SparsityPattern.from_radius(rows, columns, math.sqrt(cutoff * epsilon), double_precision)
        values: Floats = np.empty(
            TILE_SIZE * len(pattern.columns), np.float64 if double_precision else np.float32
        )

        def evaluate_tiles(first: int, last: int) -> None:
            for tile in range(first, last, 128):  # in chunks that fit in the CPU cache
                starts = pattern.starts[tile : min(tile + 128, last) + 1]
                remaining = slice(tile * TILE_SIZE, None)
                arrays = (
                    rows.points[remaining],
                    rows.sheet_labels[remaining],
                    columns.points,
                    columns.sheet_labels,
                )
                _compute_scaled_distances(
                    *arrays, starts, pattern.columns, epsilon, cutoff, is_oriented, values
                )
                kernel.evaluate_profile(values[starts[0] * TILE_SIZE : starts[-1] * TILE_SIZE])

        run_parallel(
            evaluate_tiles, rows.tile_count, (8.0 + rows.points.shape[1]) * len(values), PROGRESS_STAGE
        )
        return cls(pattern, values)

    @property
    def entry_count(self) -> int:
        return len(self.values)

    @property
    def nbytes(self) -> int:
        return self.values.nbytes + self.columns.nbytes

    def multiply_vector(self, vector: Complexes, out: Complexes) -> None:
        """Write K·`vector` to `out`. Both must be contiguous, with the matrix's `complex_dtype`."""
        run_parallel(
            lambda first, last: multiply_tiles(
                self.starts, self.columns, self.values, vector, out, first, last
            ),
            len(self.starts) - 1,
            self.entry_count,
        )

    def __matmul__(self, vector: NDArray[Any]) -> NDArray[Any]:
        out = np.empty(self.shape[0], self.complex_dtype)
        self.multiply_vector(np.ascontiguousarray(vector, self.complex_dtype), out)
        return out if np.iscomplexobj(vector) else out.real.astype(np.float64)

    def to_csr(self) -> "csr_array":
        from scipy.sparse import csr_array

        widths = np.repeat(np.diff(self.starts), TILE_SIZE)
        pointers = np.concatenate([[0], np.cumsum(widths)])
        shifts = np.repeat(np.repeat(self.starts[:-1], TILE_SIZE) - pointers[:-1], widths)
        columns = np.minimum(self.columns[np.arange(self.entry_count) + shifts], self.shape[1] - 1)
        matrix = csr_array((self.values.copy(), columns, pointers), (len(widths), self.shape[1]))
        matrix.eliminate_zeros()
        return matrix[: self.shape[0]]


@jit_compile
def _compute_scaled_distances(
    rows: Floats,
    row_normals: Floats,
    points: Floats,
    column_normals: Floats,
    starts: Ints,
    columns: Ints,
    epsilon: float,
    cutoff: float,
    is_oriented: bool,
    values: Floats,
) -> None:
    """Write s = d²/ε to `values`, computed in double precision; infinite beyond `cutoff` and in padding.

    d is the chord length, or the unfolded distance if normals are given.
    """
    max_width = get_max_width(starts)
    gathered = np.empty((points.shape[1], max_width))
    gathered_normals = np.empty((column_normals.shape[1], max_width))
    scratch = np.empty((4, max_width))
    for tile in range(len(starts) - 1):
        tile_columns = columns[starts[tile] : starts[tile + 1]]
        squared, excesses = scratch[0, : len(tile_columns)], scratch[1, : len(tile_columns)]
        gather_points(points, tile_columns, gathered, 1e150)
        gather_points(column_normals, tile_columns, gathered_normals, 0.0)
        for i in range(TILE_SIZE):
            row = min(tile * TILE_SIZE + i, len(rows) - 1)
            compute_squared_distances(rows[row], gathered, squared)
            if len(gathered_normals):
                compute_hinge_excesses(
                    rows[row],
                    row_normals[row],
                    gathered,
                    gathered_normals,
                    excesses,
                    scratch[2],
                    scratch[3],
                    is_oriented,
                )
                for j in range(len(tile_columns)):
                    squared[j] += abs(excesses[j])
            block = values[starts[tile] * TILE_SIZE + i * len(tile_columns) :]
            for j in range(len(tile_columns)):
                block[j] = squared[j] / epsilon if squared[j] <= cutoff * epsilon else np.inf


@jit_compile
def multiply_tiles(
    starts: Ints, columns: Ints, values: Floats, vector: Complexes, out: Complexes, first: int, last: int
) -> None:
    max_width = get_max_width(starts[first : last + 1])
    real, imag = np.empty(max_width, values.dtype), np.empty(max_width, values.dtype)
    zero, last_index = values.dtype.type(0), np.uint32(len(vector) - 1)
    for tile in range(first, last):
        tile_columns = columns[starts[tile] : starts[tile + 1]]
        width = len(tile_columns)
        for j in range(width):
            value = vector[min(tile_columns[j], last_index)]
            real[j], imag[j] = value.real, value.imag
        for i in range(0, TILE_SIZE, 4):  # four rows at once, to load the vector a quarter as often
            block = values[starts[tile] * TILE_SIZE + i * width :]
            a, b, c, d = block, block[width:], block[2 * width :], block[3 * width :]
            a_real = a_imag = b_real = b_imag = c_real = c_imag = d_real = d_imag = zero
            for j in range(width):
                a_real, a_imag = a_real + a[j] * real[j], a_imag + a[j] * imag[j]
                b_real, b_imag = b_real + b[j] * real[j], b_imag + b[j] * imag[j]
                c_real, c_imag = c_real + c[j] * real[j], c_imag + c[j] * imag[j]
                d_real, d_imag = d_real + d[j] * real[j], d_imag + d[j] * imag[j]
            reals, imags = (a_real, b_real, c_real, d_real), (a_imag, b_imag, c_imag, d_imag)
            row = tile * TILE_SIZE + i
            for k in range(min(4, len(out) - row)):
                out[row + k] = complex(reals[k], imags[k])
