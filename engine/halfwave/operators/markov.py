"""The averaging operator A of a kernel matrix, and the Laplacian as a function of it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import choose_thread_count
from halfwave.operators.kernel_matrix import KernelMatrix, multiply_tiles

LOGARITHM_FLOOR = 0.03
STEP_OVERHEAD_COST = 3e5  # of one Lanczos step beyond its matrix product, in multiplications


class MarkovOperator:
    """A = diag(1/Kw) K diag(w), and Δ = rate·(I − A), or −rate·ln A if `is_logarithmic`.

    Vectors are encoded for the symmetric form S = scale·K·scale, which is A conjugated by `root_mass`.
    """

    def __init__(
        self,
        matrix: KernelMatrix,
        weights: Floats,
        rate: float,
        is_logarithmic: bool,
        degrees: Floats | None = None,
    ) -> None:
        """Pass `degrees` to replace Kw if a Dirichlet boundary absorbs part of each row."""
        self._preserves_constants = degrees is None
        self.matrix, self.rate, self.is_logarithmic = matrix, rate, is_logarithmic
        self._weights, degrees = weights, matrix @ weights if degrees is None else degrees
        self.scale: Floats = np.sqrt(weights / degrees)
        self.root_mass: Floats = np.sqrt(weights * degrees)
        self._interleaved_scale = np.repeat(self.scale, 2).astype(matrix.real_dtype)

    def __len__(self) -> int:
        return len(self.scale)

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.matrix.complex_dtype

    @property
    def step_cost(self) -> float:
        return self.matrix.entry_count + 20 * len(self) + STEP_OVERHEAD_COST

    @property
    def constant_mode(self) -> Floats | None:
        return self.root_mass if self._preserves_constants else None

    @property
    def weights(self) -> Floats:
        return self._weights

    def encode(self, values: Complexes) -> Complexes:
        return np.asarray(values * self.root_mass)

    def decode(self, vectors: Complexes) -> Complexes:
        vectors *= (1 / self.root_mass).astype(self.matrix.real_dtype)
        return vectors

    def apply_mass(self, vector: NDArray[Any]) -> NDArray[Any]:
        return vector

    def compute_eigenvalues(self, ritz_values: Floats) -> Floats:
        """Return the eigenvalues of Δ for the eigenvalues `ritz_values` of A, clipped to be non-negative."""
        if self.is_logarithmic:
            return self.rate * compute_negative_logarithm(ritz_values)
        return self.rate * np.maximum(1 - ritz_values, 0)

    def compute_ritz_values(self, eigenvalues: Floats) -> Floats:
        return np.exp(-eigenvalues / self.rate) if self.is_logarithmic else 1 - eigenvalues / self.rate

    def run_lanczos(
        self, basis: Complexes, diagonal: Floats, off_diagonal: Floats, first: int, last: int, cutoff: float
    ) -> int:
        matrix, real_basis = self.matrix, basis.view(self.matrix.real_dtype)
        real_scaled = real_basis[first] * self._interleaved_scale
        scaled = real_scaled.view(self.dtype)
        recurrence = self._interleaved_scale, diagonal, off_diagonal, real_scaled
        # The compiled loop avoids Python's overhead per step, and releases the GIL.
        if choose_thread_count(matrix.entry_count) == 1:
            blocks = matrix.starts, matrix.columns, matrix.values
            return _run_lanczos_steps(*blocks, scaled, basis, real_basis, first, last, cutoff, *recurrence)
        for step in range(first, last):
            matrix.multiply_vector(scaled, basis[step + 1])
            _orthonormalize_step(real_basis, step, *recurrence)
            if off_diagonal[step] < cutoff:
                return step + 1
        return last


def compute_regularized_inverse(ritz_values: Floats) -> Floats:
    """Return 1/A, falling to 0 where A is below `LOGARITHM_FLOOR`."""
    return ritz_values**3 / (ritz_values**4 + LOGARITHM_FLOOR**4)


def compute_negative_logarithm(ritz_values: Floats) -> Floats:
    """Return −ln A with a smooth floor under A: Lanczos converges slowly on a non-smooth clip."""
    floored = (np.minimum(ritz_values, 1) ** 4 + LOGARITHM_FLOOR**4) / (1 + LOGARITHM_FLOOR**4)
    return np.asarray(np.abs(np.log(floored)) / 4)


@jit_compile
def _run_lanczos_steps(
    starts: Ints,
    columns: Ints,
    values: Floats,
    vector: Complexes,
    vectors: Complexes,
    basis: Floats,
    first: int,
    last: int,
    cutoff: float,
    scale: Floats,
    diagonal: Floats,
    off_diagonal: Floats,
    scaled: Floats,
) -> int:
    """Run Lanczos steps on one thread. `basis` and `scaled` are `vectors` and `vector` viewed as reals."""
    for step in range(first, last):
        multiply_tiles(starts, columns, values, vector, vectors[step + 1], 0, len(starts) - 1)
        _orthonormalize_step(basis, step, scale, diagonal, off_diagonal, scaled)
        if off_diagonal[step] < cutoff:
            return step + 1
    return last


@jit_compile
def _orthonormalize_step(
    basis: Floats, step: int, scale: Floats, diagonal: Floats, off_diagonal: Floats, scaled: Floats
) -> None:
    """Finish one Lanczos step, given K·scale·v in the next row. Complex vectors come as pairs of reals."""
    previous, current, next_vector = basis[max(step - 1, 0)], basis[step], basis[step + 1]
    real = basis.dtype.type
    beta, overlap, squared = real(off_diagonal[step - 1] if step else 0), 0.0, 0.0
    for i in range(len(current)):
        next_vector[i] = scale[i] * next_vector[i] - beta * previous[i]
        overlap += next_vector[i] * current[i]
    alpha = real(overlap)
    for i in range(len(current)):
        next_vector[i] -= alpha * current[i]
        squared += next_vector[i] * next_vector[i]
    diagonal[step], off_diagonal[step] = alpha, np.sqrt(squared)
    inverse = real(1 / max(np.sqrt(squared), 1e-30))
    for i in range(len(current)):
        next_vector[i] *= inverse
        scaled[i] = scale[i] * next_vector[i]
