"""The base class of Laplacians that are functions of a kernel's Markov operator."""

from __future__ import annotations

import math
from abc import abstractmethod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import hyp0f1

from halfwave.arrays import Complexes, Floats
from halfwave.inputs import parse_state_values
from halfwave.numerics.lanczos import SpectralFunctions
from halfwave.numerics.tiles import Tiles
from halfwave.operators.kernel_matrix import KernelMatrix
from halfwave.operators.kernel_spectrum import compute_leading_eigenpairs
from halfwave.operators.kernels import Kernel
from halfwave.operators.laplacian import Interpolation, Laplacian, apply_transformed_function
from halfwave.operators.markov import MarkovOperator, compute_regularized_inverse
from halfwave.validation import validate_integer

# Small eigenvalues are differences from 1, so truncation affects them most.
EIGENVALUE_PRECISION_FACTOR = 10.0
LOGARITHM_TOLERANCE = 1e-3
CUTOFF_MARGIN_FACTOR = 1.2  # the tail decays slightly more slowly than exp(−cutoff)


class KernelLaplacian(MarkovOperator, Laplacian):
    """A subclass sets the attributes below, and passes its matrix to `MarkovOperator` in tile order."""

    epsilon: float
    kernel: Kernel
    cutoff: float
    dimension: int
    tiles: Tiles

    @abstractmethod
    def _rebuild_with_cutoff(self, cutoff: float) -> KernelLaplacian:
        """Return the same operator in double precision, stored up to s = `cutoff`."""

    @property
    def nbytes(self) -> int:
        return self.matrix.nbytes + 3 * self.points.nbytes + 48 * len(self)

    @property
    def weights(self) -> Floats:
        return self._weights[self.tiles.inverse_order]

    def encode(self, values: Complexes) -> Complexes:
        return super().encode(values.take(self.tiles.order))

    def decode(self, vectors: Complexes) -> Complexes:
        return super().decode(vectors).take(self.tiles.inverse_order, axis=-1)

    def apply(self, values: ArrayLike) -> NDArray[Any]:
        """Return Δu for the (N,) node `values` u."""
        state = parse_state_values(values, len(self))
        if self.is_logarithmic:
            image = apply_transformed_function(
                self,
                lambda ritz_values: self.compute_eigenvalues(ritz_values)[None],
                state,
                LOGARITHM_TOLERANCE,
            )
        else:
            sums = self.matrix @ (self._weights * state[self.tiles.order])
            image = self.rate * (state - (sums * self.scale / self.root_mass)[self.tiles.inverse_order])
        return image if np.iscomplexobj(values) else image.real

    def compute_energy(self, values: Complexes) -> float:
        """Return the Rayleigh quotient in the Euclidean inner product, as in the paper's energy test."""
        return float(np.vdot(values, self.apply(values)).real / np.vdot(values, values).real)

    def compute_flat_symbol(self, wavenumbers: Floats) -> Floats:
        """Return the eigenvalues on plane waves in flat space; (4/ε)(1 − exp(−εk²/4)) for the Gaussian."""
        argument, power = -self.epsilon * wavenumbers**2 / 4, self.kernel.power
        # The kernel's Fourier transform over its mass; that of (1 − s)₊^p is a Bessel function.
        averages = np.exp(argument) if power is None else hyp0f1(self.dimension / 2 + power + 1, argument)
        return self.compute_eigenvalues(averages)

    def _build_row_interpolation(
        self, points: Floats, tiles: Tiles, rows: KernelMatrix, degrees: Floats
    ) -> Interpolation:
        """Return the interpolation by the kernel's `rows` at `points`, which are in the order of `tiles`."""
        order, node_order, weights = tiles.order, self.tiles.order, self._weights
        degrees = np.maximum(degrees, 1e-30)

        def compute_averages(values: NDArray[Any]) -> NDArray[Any]:
            averages = np.empty((len(values), len(order)), rows.complex_dtype)
            for average, function in zip(averages, values, strict=True):
                average[order] = (rows @ (function[node_order] * weights)) / degrees
            return averages if np.iscomplexobj(values) else averages.real

        return Interpolation(points, compute_averages, rows.nbytes + points.nbytes)

    def split_functions(self, functions: SpectralFunctions) -> tuple[Complexes | None, SpectralFunctions]:
        """Return c = f(0) and g(z) = (f(z) − f(0))/z, for the Nyström extension."""
        at_zero = functions(np.zeros(1))

        def compute_divided_differences(ritz_values: Floats) -> NDArray[Any]:
            ritz_values = np.where(np.abs(ritz_values) < 1e-8, 1e-8, ritz_values)
            return np.asarray((functions(ritz_values) - at_zero) / ritz_values)

        return at_zero, compute_divided_differences

    def interpolate_eigenfunctions(self, eigenvalues: Floats, functions: Floats, points: Floats) -> Floats:
        """Return the (M, count) values at `points` by the Nyström extension, u = Au/a."""
        averages = super().interpolate_eigenfunctions(eigenvalues, functions, points)
        return averages * compute_regularized_inverse(self.compute_ritz_values(eigenvalues))

    def increase_precision(self, factor: float) -> KernelLaplacian:
        rebuilt = self._rebuild_with_cutoff(self.cutoff + CUTOFF_MARGIN_FACTOR * math.log(factor))
        rebuilt.row_node_indices = self.row_node_indices
        return rebuilt

    def eigenpairs(self, count: int) -> tuple[Floats, Floats]:
        """Return the smallest eigenvalues, ascending, and (N, count) eigenfunctions of mean square 1.

        The mean is taken in the inner product in which A is self-adjoint.
        """
        count = validate_integer("count", count, 1, len(self))
        exact = self if self.dtype == np.complex128 else self.increase_precision(EIGENVALUE_PRECISION_FACTOR)
        averages, vectors = compute_leading_eigenpairs(exact.matrix, exact.scale, count)
        functions = vectors * (np.linalg.norm(exact.root_mass) / exact.root_mass)[:, None]
        return self.compute_eigenvalues(averages), functions[exact.tiles.inverse_order]
