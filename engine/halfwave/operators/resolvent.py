"""A Laplacian M⁻¹L from stiffness and mass matrices, applied through its resolvent."""

from __future__ import annotations

from abc import abstractmethod
from copy import copy
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from halfwave.arrays import Bools, Complexes, Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.operators.laplacian import Laplacian

MIN_RITZ_VALUE = 1e-6  # keeps the eigenvalues of Δ finite
RESOLVENT_SHIFT_RATIO = 2.0  # to the maximum resolved eigenvalue; approximately minimises the step count


class Factorization(Protocol):
    @property
    def entry_count(self) -> int: ...

    def solve(self, vector: Complexes) -> Complexes: ...


class ResolventLaplacian(Laplacian):
    """T = rate·(L + rate·M)⁻¹M, so the step count does not depend on the shortest edge.

    The nodes resolve waves up to `wavenumber`. Those where `is_fixed` are held at zero: their rows and
    columns of M are empty, and those of L have only a diagonal.
    """

    min_resolved_ritz_value = 0.2  # that of a mode 2.8 times shorter than the nodes are chosen for

    def __init__(
        self, stiffness: csr_array, mass: csr_array, is_fixed: Bools, wavenumber: float, area: float
    ) -> None:
        # Both are divided by the area, which keeps them within the range of single precision in any unit.
        self.stiffness, self.mass = stiffness * (1 / area), mass * (1 / area)
        self.is_fixed, self.rate = is_fixed, RESOLVENT_SHIFT_RATIO * wavenumber**2
        self._real_type: type[np.floating[Any]] = np.float32
        self._factors: tuple[Factorization, csr_array] | None = None

    @abstractmethod
    def factorize(self, matrix: csr_array, real_type: type[np.floating[Any]]) -> Factorization:
        """Factorize a positive definite matrix with the sparsity of L + M."""

    def __len__(self) -> int:
        return len(self.is_fixed)

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.result_type(self._real_type, np.complex64)

    @property
    def step_cost(self) -> float:
        return float(2 * self._get_factors()[0].entry_count + 5 * self.mass.nnz)

    @property
    def constant_mode(self) -> Floats | None:
        return None if self.is_fixed.any() else np.ones(len(self))

    @property
    def weights(self) -> Floats:
        return np.asarray(self.mass.sum(axis=1))

    def encode(self, values: Complexes) -> Complexes:
        return np.where(self.is_fixed, 0, values)

    def decode(self, vectors: Complexes) -> Complexes:
        return vectors

    def apply_mass(self, vector: NDArray[Any]) -> NDArray[Any]:
        return multiply_sparse(self.mass, vector)

    def compute_eigenvalues(self, ritz_values: Floats) -> Floats:
        return self.rate * (1 / np.clip(ritz_values, MIN_RITZ_VALUE, 1) - 1)

    def compute_energy(self, values: Complexes) -> float:
        vector = self.encode(values)
        return float(np.vdot(vector, self.stiffness @ vector).real / np.vdot(vector, self.mass @ vector).real)

    def increase_precision(self, factor: float) -> Self:
        precise = copy(self)
        precise._real_type, precise._factors = np.float64, None
        return precise

    def run_lanczos(
        self, basis: Complexes, diagonal: Floats, off_diagonal: Floats, first: int, last: int, cutoff: float
    ) -> int:
        factorization, mass = self._get_factors()
        weighted = multiply_sparse(mass, basis[first])
        for step in range(first, last):
            residual = factorization.solve(weighted)
            if step:
                residual -= float(off_diagonal[step - 1]) * basis[step - 1]
            diagonal[step] = alpha = np.vdot(weighted, residual).real
            residual -= alpha * basis[step]
            weighted = multiply_sparse(mass, residual)
            off_diagonal[step] = beta = np.sqrt(abs(np.vdot(residual, weighted).real))
            if beta < cutoff:
                return step + 1
            np.multiply(residual, 1 / beta, out=basis[step + 1])
            weighted *= 1 / beta
        return last

    def _get_factors(self) -> tuple[Factorization, csr_array]:
        """Return the factorization of L/rate + M, and M, in the working precision."""
        if self._factors is None:
            shifted = csr_array(self.stiffness / self.rate + self.mass)
            self._factors = self.factorize(shifted, self._real_type), self.mass.astype(self._real_type)
        return self._factors


def multiply_sparse(matrix: csr_array, vector: NDArray[Any]) -> NDArray[Any]:
    """Multiply by a real matrix, which SciPy would convert to complex for each product."""
    if not np.iscomplexobj(vector):
        return np.asarray(matrix @ vector)
    product = np.empty(matrix.shape[0], vector.dtype)
    shared_arguments = matrix.indices, matrix.data, np.ascontiguousarray(vector)
    run_parallel_rows(
        _multiply_rows, shared_arguments, (matrix.indptr[:-1], matrix.indptr[1:], product), matrix.nnz
    )
    return product


@jit_compile
def _multiply_rows(
    columns: Ints, values: Floats, vector: Complexes, starts: Ints, ends: Ints, out: Complexes
) -> None:
    zero = out.real.dtype.type(0)
    for row in range(len(out)):
        real = imag = zero
        for entry in range(np.uint64(starts[row]), np.uint64(ends[row])):
            value = vector[np.uint64(columns[entry])]
            real, imag = real + values[entry] * value.real, imag + values[entry] * value.imag
        out[row] = complex(real, imag)
