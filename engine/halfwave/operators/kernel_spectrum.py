"""The largest eigenpairs of S = scale·K·scale, which correspond to the Laplacian's smallest."""

import numpy as np
from scipy.linalg import cho_solve_banded, cholesky_banded, eigh
from scipy.sparse import eye_array

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.numerics.eigensolvers import EIGENVALUE_LIMIT_HINT, Operator, find_leading_eigenpairs
from halfwave.operators.kernel_matrix import KernelMatrix

MAX_DENSE_SIZE = 600  # points up to which a dense solver is faster
DENSE_SIZE_RATIO = 5  # points per eigenvalue, up to which a dense solver is faster
EIGENVECTOR_TOLERANCE = 1e-7  # the eigenvalue's error is its square
MAX_BANDED_ENTRY_COUNT = 1e7  # up to which testing for a banded structure is cheap
MAX_BAND_FRACTION = 1 / 8  # of the matrix size
BAND_MARGIN_COLUMN_COUNT = 20  # by which the bandwidth may exceed twice the mean entry count of a row
RESOLVENT_SHIFT = 1e-3  # δ, which keeps the matrix positive definite despite rounding


def compute_leading_eigenpairs(matrix: KernelMatrix, scale: Floats, count: int) -> tuple[Floats, Floats]:
    """Return the `count` largest eigenvalues, descending, and (N, count) orthonormal eigenvectors."""
    size = len(scale)
    limits.WAVE_VALUES.check(2 * size * count, EIGENVALUE_LIMIT_HINT)
    if size <= max(MAX_DENSE_SIZE, DENSE_SIZE_RATIO * count):
        limits.WORK.check(size**3, EIGENVALUE_LIMIT_HINT)
        dense = scale[:, None] * matrix.to_csr().toarray() * scale
        values, vectors = eigh(dense, subset_by_index=(size - count, size - 1))
        return values[::-1], vectors[:, ::-1]

    def apply_symmetric_operator(vector: Floats) -> Floats:
        return np.asarray(scale * (matrix @ (scale * vector)))

    limits.WORK.check(10 * count * (matrix.entry_count + 4 * size * count), EIGENVALUE_LIMIT_HINT)
    operator = _build_banded_resolvent(matrix, scale) or apply_symmetric_operator
    identity = eye_array(size, format="csr")
    vectors = find_leading_eigenpairs(operator, identity, count, EIGENVECTOR_TOLERANCE)[1]
    values = np.array([vector @ apply_symmetric_operator(vector) for vector in vectors.T])
    descending = np.argsort(-values)
    return values[descending], vectors[:, descending]


def _build_banded_resolvent(matrix: KernelMatrix, scale: Floats) -> Operator | None:
    """Return (1 + δ − S)⁻¹ if S has a narrow band, as on a curve, where its largest eigenvalues cluster."""
    from scipy.sparse.csgraph import reverse_cuthill_mckee

    if matrix.entry_count > MAX_BANDED_ENTRY_COUNT:
        return None
    kernel = matrix.to_csr()
    order = reverse_cuthill_mckee(kernel, symmetric_mode=True)
    inverse_order = np.argsort(order)
    entries = kernel.tocoo()
    offsets, column = inverse_order[entries.row] - inverse_order[entries.col], inverse_order[entries.col]
    if offsets.max() > min(
        MAX_BAND_FRACTION * len(scale), BAND_MARGIN_COLUMN_COUNT + 2 * kernel.nnz / len(scale)
    ):
        return None
    band, lower = np.zeros((offsets.max() + 1, len(scale)), order="F"), offsets >= 0
    band[offsets[lower], column[lower]] = -(scale[entries.row] * entries.data * scale[entries.col])[lower]
    band[0] += 1 + RESOLVENT_SHIFT
    factor = cholesky_banded(band, lower=True), True
    return lambda vector: cho_solve_banded(factor, vector[order], check_finite=False)[inverse_order]
