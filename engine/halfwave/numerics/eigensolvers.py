"""Leading eigenpairs by ARPACK, with every copy of a repeated eigenvalue."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from scipy.sparse import csr_array

from halfwave.arrays import Floats
from halfwave.numerics.blas import limit_blas_threads
from halfwave.progress import checkpoint

Operator: TypeAlias = Callable[[Floats], Floats]

PROGRESS_STAGE = "Finding eigenvalues"
EIGENVALUE_LIMIT_HINT = "ask for fewer eigenvalues or use fewer points"
MIN_BASIS_SIZE = 40  # with fewer vectors, clustered eigenvalues need many restarts


@limit_blas_threads()
def find_leading_eigenpairs(
    apply_operator: Operator, mass: csr_array, count: int, tolerance: float
) -> tuple[Floats, Floats]:
    """Return the largest eigenvalues of G·`mass`, descending, and `mass`-orthonormal eigenvectors in columns.

    `apply_operator` applies the symmetric G. Lanczos's method can miss copies of a repeated eigenvalue, so
    the converged pairs are deflated and the search is repeated until it finds no larger eigenvalue.
    """
    from scipy.sparse.linalg import LinearOperator, eigsh

    size, random = mass.shape[0], np.random.default_rng(0)
    values, vectors, search_count = np.empty(0), np.empty((size, 0)), count

    def apply_deflated(vector: Floats) -> Floats:
        checkpoint(PROGRESS_STAGE)
        return apply_operator(vector) - vectors @ (values * (vector @ vectors))

    operator = LinearOperator(mass.shape, apply_deflated, dtype=np.float64)
    while True:
        options = {"v0": random.normal(size=size), "ncv": min(size, max(MIN_BASIS_SIZE, 2 * search_count))}
        # In shift-invert mode, ARPACK iterates on OPinv·M and returns the reciprocals of its eigenvalues.
        reciprocals, new_vectors = eigsh(
            mass, search_count, mass, 0.0, "LA", OPinv=operator, tol=tolerance, **options
        )
        if len(values) and (1 / reciprocals).max() <= values[-1] * (1 + tolerance / 100):
            return values, vectors
        search_count = min(count, 2 * search_count) if len(values) else 1
        values, vectors = np.r_[values, 1 / reciprocals], np.c_[vectors, new_vectors]
        order = np.argsort(-values)[:count]
        values, vectors = values[order], vectors[:, order]
