"""Functions of a self-adjoint operator T with spectrum in [0, 1], applied by Lanczos's method."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dstevd

from halfwave.arrays import Complexes, Floats
from halfwave.numerics.parallel import CHECKPOINT_INTERVAL_COST
from halfwave.progress import checkpoint

SpectralFunctions: TypeAlias = Callable[[Floats], NDArray[Any]]
"""From (m,) eigenvalues of T to the (F, m) values of F functions."""

MAX_BASIS_BYTES = 4e8
MAX_STEP_COUNT = 600  # beyond this, diagonalising the tridiagonal matrix costs more than restarting
MIN_STEP_COUNT = 24  # overrides the memory limit: with fewer steps, restarts make no progress
INITIAL_CAPACITY = 48  # vectors allocated at first, enough for one segment of a renewed packet
INITIAL_STEP_COUNT = 12  # before the first error estimate
GROWTH_FRACTION, MIN_GROWTH_STEP_COUNT = 0.2, 4  # between estimates, so that the change reflects the error
ERROR_SAFETY_FACTOR = 3.0  # times the last change, since convergence is slow near the branch point of √Δ
CLUSTER_RESIDUAL_RATIO = 10.0  # residual / (1 − Ritz value), above which a cluster may be unresolved


class LanczosOperator(Protocol):
    """T, acting on encoded vectors, and self-adjoint in the inner product of `apply_mass`."""

    @property
    def dtype(self) -> np.dtype[Any]:
        """The complex type of encoded vectors."""

    @property
    def step_cost(self) -> float:
        """Multiplications in one Lanczos step."""

    @property
    def constant_mode(self) -> Floats | None:
        """The encoded constant function, if it is an eigenvector with eigenvalue 1."""

    def __len__(self) -> int: ...

    def encode(self, values: Complexes) -> Complexes:
        """Convert (N,) node values to a vector that T acts on."""

    def decode(self, vectors: Complexes) -> Complexes:
        """Convert (F, N) encoded vectors to node values. It may overwrite `vectors`."""

    def apply_mass(self, vector: NDArray[Any]) -> NDArray[Any]: ...

    def run_lanczos(
        self, basis: Complexes, diagonal: Floats, off_diagonal: Floats, first: int, last: int, cutoff: float
    ) -> int:
        """Run steps `first` to `last`, stopping at an off-diagonal below `cutoff`. Return the step count."""


class LanczosBasis:
    """An orthonormal basis of span(u, Tu, T²u, …) that grows on demand. Threads may share it.

    The constant mode is deflated: it lies at the branch point of √Δ, where rounding error is largest. The
    basis is not reorthogonalised, since f(T)u converges without it.
    """

    def __init__(self, operator: LanczosOperator, state: Complexes) -> None:
        self.operator = operator
        vector, mode = operator.encode(state), operator.constant_mode
        weighted = operator.apply_mass(vector)
        total_norm, self.mean = np.sqrt(np.vdot(vector, weighted).real), 0j
        if mode is not None:
            self.mean = np.sum(weighted * mode) / np.sum(mode * operator.apply_mass(mode))
            vector = vector - self.mean * mode
        self.norm = float(np.sqrt(np.vdot(vector, operator.apply_mass(vector)).real))
        self.relative_norm = self.norm / (float(total_norm) or 1.0)

        vector_bytes = len(operator) * operator.dtype.itemsize
        self.capacity = int(np.clip(MAX_BASIS_BYTES // vector_bytes, MIN_STEP_COUNT, MAX_STEP_COUNT))
        self.vectors = np.empty((min(self.capacity, INITIAL_CAPACITY) + 1, len(operator)), operator.dtype)
        self.vectors[0] = vector / (self.norm or 1.0)
        self._diagonal, self._off_diagonal = np.zeros(self.capacity), np.zeros(self.capacity)
        self._step_count, self._is_invariant, self._lock = 0, False, threading.Lock()

    def compute_projection(self, step_count: int, stage: str) -> KrylovProjection:
        """Project T on the first `step_count` vectors, or on fewer if they span an invariant subspace."""
        step_count = min(step_count, self.capacity)
        batch_size = 1 + int(CHECKPOINT_INTERVAL_COST / self.operator.step_cost)
        while self._step_count < step_count and not self._is_invariant:
            checkpoint(stage)
            with self._lock:  # released at each checkpoint, where a thread may pause
                self._extend_basis(min(step_count, self._step_count + batch_size))
        count = min(step_count, self._step_count)
        ritz_values, rotation, _ = dstevd(self._diagonal[:count], self._off_diagonal[: max(1, count - 1)])
        is_exact = self._is_invariant and count == self._step_count
        return KrylovProjection(self, ritz_values, rotation, self._off_diagonal[count - 1], is_exact)

    def refine_projection(self, coarse: KrylovProjection, stage: str) -> KrylovProjection:
        growth = max(MIN_GROWTH_STEP_COUNT, int(GROWTH_FRACTION * coarse.step_count))
        return self.compute_projection(coarse.step_count + growth, stage)

    def iterate_projections(
        self, functions: SpectralFunctions, stage: str
    ) -> Iterator[tuple[KrylovProjection, Floats]]:
        """Yield projections of increasing size, each with the estimated relative error of every f(T)u."""
        fine = self.compute_projection(INITIAL_STEP_COUNT, stage)
        while True:
            coarse, fine = fine, self.refine_projection(fine, stage)
            yield fine, fine.estimate_errors(functions, coarse)
            if fine.is_final:
                return

    def _extend_basis(self, step_count: int) -> None:
        if step_count <= self._step_count or self._is_invariant:  # another thread extended it
            return
        if step_count >= len(self.vectors):  # pages of the full array are not committed until written
            vectors = np.empty((self.capacity + 1, len(self.operator)), self.operator.dtype)
            vectors[: self._step_count + 1] = self.vectors[: self._step_count + 1]
            self.vectors = vectors
        cutoff = 1e-14 if self.operator.dtype == np.complex128 else 1e-7
        self._step_count = self.operator.run_lanczos(
            self.vectors, self._diagonal, self._off_diagonal, self._step_count, step_count, cutoff
        )
        self._is_invariant = bool(self._off_diagonal[self._step_count - 1] < cutoff)


@dataclass(frozen=True, eq=False)
class KrylovProjection:
    """T restricted to the first vectors of a basis, where f(T)u is cheap for every f."""

    basis: LanczosBasis
    ritz_values: Floats
    rotation: Floats
    residual: float
    is_exact: bool

    @property
    def step_count(self) -> int:
        return len(self.ritz_values)

    @property
    def is_final(self) -> bool:
        return self.is_exact or self.step_count == self.basis.capacity

    @property
    def spectral_weights(self) -> Floats:
        """The fraction of ‖u‖² at each Ritz value. The rest is the constant mode's."""
        return np.asarray((self.basis.relative_norm * self.rotation[0]) ** 2)

    def apply_functions(self, functions: SpectralFunctions) -> Complexes:
        """Return the (F, N) node values of f(T)u."""
        basis, dtype = self.basis, self.basis.operator.dtype
        coordinates = (basis.norm * self._compute_coordinates(functions)).astype(dtype)
        values = basis.operator.decode(coordinates @ basis.vectors[: self.step_count])
        values += (basis.mean * functions(np.ones(1))).astype(dtype)
        return values

    def estimate_errors(self, functions: SpectralFunctions, coarse: KrylovProjection) -> Floats:
        """Estimate the relative error of each f(T)u from its change since a coarser projection."""
        change = self._compute_coordinates(functions)
        change[:, : coarse.step_count] -= coarse._compute_coordinates(functions)
        factor = 0 if self.is_exact else ERROR_SAFETY_FACTOR * self.basis.relative_norm
        # Eigenvalues very near 1 can be represented by a single stagnant Ritz value.
        ritz_residuals = np.abs(self.residual * self.rotation[-1])
        is_cluster = ritz_residuals > CLUSTER_RESIDUAL_RATIO * (1 - self.ritz_values)
        spans = np.abs(functions(self.ritz_values[is_cluster]) - functions(np.ones(1)))
        cluster_errors = np.sqrt(spans**2 @ self.spectral_weights[is_cluster]) / 2
        return np.asarray(factor * np.linalg.norm(change, axis=1) + cluster_errors)

    def _compute_coordinates(self, functions: SpectralFunctions) -> Complexes:
        values = functions(self.ritz_values) * self.rotation[0]
        return np.asarray(values.real @ self.rotation.T + 1j * (values.imag @ self.rotation.T))


def find_converged_projection(
    operator: LanczosOperator, state: Complexes, functions: SpectralFunctions, tolerance: float, stage: str
) -> KrylovProjection | None:
    """Return the first projection with every f(T)u within `tolerance`, or None if none fits in memory."""
    projections = LanczosBasis(operator, state).iterate_projections(functions, stage)
    return next((projection for projection, errors in projections if (errors <= tolerance).all()), None)
