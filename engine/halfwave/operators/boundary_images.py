"""Boundary conditions by the method of images.

For a flat boundary at distances b and b′ from two points, the squared distance from either to the other's
mirror image is d² + 4bb′. So the Gaussian kernel becomes K·(1 ± exp(−4bb′/ε)), which is symmetric.
One such factor per boundary is exact in a right-angled corner.
"""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel
from halfwave.numerics.tiles import TILE_SIZE
from halfwave.operators.kernel_matrix import KernelMatrix
from halfwave.surfaces.boundary import NearestBoundaries

MAX_IMAGE_EXPONENT = 16.0  # beyond it, an image is below single precision
SAME_BOUNDARY_COSINE_THRESHOLD = 0.7  # between the boundary normals of two points


def add_boundary_images(
    matrix: KernelMatrix, rows: NearestBoundaries, columns: NearestBoundaries, epsilon: float, sign: int
) -> KernelMatrix:
    """Return the kernel with images of `sign` +1 (Neumann) or −1 (Dirichlet)."""
    if not columns.has_boundary:
        return matrix
    values = matrix.values.copy()
    arguments = matrix.starts, matrix.columns, values, *rows, *columns, epsilon, sign
    run_parallel(
        lambda first, last: _scale_rows(*arguments, first, last), matrix.shape[0], 10.0 * len(values)
    )
    return KernelMatrix(matrix.pattern, values)


@jit_compile
def _scale_rows(
    starts: Ints,
    columns: Ints,
    values: Floats,
    row_depths: Floats,
    row_normals: Floats,
    column_depths: Floats,
    column_normals: Floats,
    epsilon: float,
    sign: int,
    first: int,
    last: int,
) -> None:
    max_depth = np.sqrt(MAX_IMAGE_EXPONENT * epsilon)
    for row in range(first, last):
        tile_columns = columns[starts[row // TILE_SIZE] : starts[row // TILE_SIZE + 1]]
        block = values[starts[row // TILE_SIZE] * TILE_SIZE + row % TILE_SIZE * len(tile_columns) :]
        for boundary, depth in enumerate(row_depths[row]):
            for j in range(len(tile_columns) if depth < max_depth else 0):
                for other in range(column_depths.shape[1] if block[j] > 0 else 0):
                    exponent = (
                        4 * max(depth, 1e-100) * max(column_depths[tile_columns[j], other], 1e-100) / epsilon
                    )
                    if exponent < MAX_IMAGE_EXPONENT and column_depths[tile_columns[j], other] < max_depth:
                        cosine = 0.0
                        for axis in range(row_normals.shape[2]):
                            cosine += (
                                row_normals[row, boundary, axis]
                                * column_normals[tile_columns[j], other, axis]
                            )
                        if cosine > SAME_BOUNDARY_COSINE_THRESHOLD:
                            block[j] *= 1 + sign * np.exp(-exponent)
