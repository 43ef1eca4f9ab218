"""The interface of every discrete Laplacian."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.errors import LimitError
from halfwave.numerics.lanczos import LanczosOperator, SpectralFunctions, find_converged_projection

MAX_DISTANCE_RATIO = 1.5  # of `estimate_distances` to the geodesic distance


@dataclass(frozen=True, eq=False)
class Interpolation:
    """A linear map from values on an operator's nodes to M other points."""

    points: Floats
    """The (M, D) points, after projection on the surface."""
    apply: Callable[[NDArray[Any]], NDArray[Any]]
    """Maps (F, N) node values to (F, M) values at `points`."""
    nbytes: int


class Laplacian(LanczosOperator):
    """Δ on N nodes, given by a spectral transformation T: a decreasing function of Δ with T(0) = 1.

    T is a kernel's averaging operator or a resolvent. Every function of Δ is applied as one of T.
    """

    points: Floats
    """(N, D) nodes. Those of a solver's operator are in its geometry's frame."""
    rate: float
    """Δ ≈ rate·(I − T) at long wavelengths."""
    epsilon: float | None = None
    """The kernel's squared bandwidth; None without a kernel."""
    min_resolved_ritz_value: float = -np.inf
    """Below this eigenvalue of T, modes are too short for the nodes and need no accurate propagation."""
    row_node_indices: Ints | None = None
    """The node at each of the user's rows, or −1, if the usable rows are all nodes."""

    @property
    @abstractmethod
    def weights(self) -> Floats:
        """(N,) quadrature weights of the nodes, up to a common factor."""

    @property
    @abstractmethod
    def nbytes(self) -> int: ...

    @abstractmethod
    def compute_eigenvalues(self, ritz_values: Floats) -> Floats:
        """Return the eigenvalues of Δ that correspond to eigenvalues of T."""

    @abstractmethod
    def compute_energy(self, values: Complexes) -> float:
        """Return the Rayleigh quotient Re⟨u, Δu⟩/⟨u, u⟩ of (N,) node values."""

    @abstractmethod
    def build_interpolation(self, points: Floats) -> Interpolation:
        """Return the map P for which f(T)u = c·u(x) + P[g(T)u], with c and g from `split_functions`."""

    @abstractmethod
    def increase_precision(self, factor: float) -> Laplacian:
        """Return the same operator in double precision, with any truncation error smaller by `factor`."""

    @abstractmethod
    def eigenpairs(self, count: int) -> tuple[Floats, Floats]:
        """Return the smallest eigenvalues, ascending, and (N, count) eigenfunctions of mean square 1."""

    def eigenvalues(self, count: int) -> Floats:
        """Return the `count` smallest eigenvalues, ascending."""
        return self.eigenpairs(count)[0]

    def interpolate_eigenfunctions(self, eigenvalues: Floats, functions: Floats, points: Floats) -> Floats:
        """Return the (M, count) values at `points` of (N, count) eigenfunctions."""
        return self.build_interpolation(points).apply(functions.T).T

    def split_functions(self, functions: SpectralFunctions) -> tuple[Complexes | None, SpectralFunctions]:
        """Return the (F, 1) factors c, or None for zero, and the functions g of `build_interpolation`."""
        return None, functions

    def estimate_perturbations(self, ritz_values: Floats) -> Floats:
        """Return the estimated error from rounding and truncation in the eigenvalues `ritz_values` of T."""
        return np.full(len(ritz_values), np.finfo(self.dtype).eps)

    def compute_flat_symbol(self, wavenumbers: Floats) -> Floats:
        """Return the eigenvalue of Δ on a plane wave in flat space."""
        return wavenumbers**2

    def estimate_distances(self, centre: Floats, max_distance: float) -> Floats | None:
        """Return (N,) lengths of paths along the surface from `centre`, or None if no surface is known.

        Each is at most `MAX_DISTANCE_RATIO` times the geodesic distance, and may be infinite beyond
        `max_distance`.
        """
        return None


def apply_transformed_function(
    laplacian: LanczosOperator, function: SpectralFunctions, state: Complexes, tolerance: float
) -> Complexes:
    """Return f(T)ψ for a slowly varying f, within about `tolerance` of ‖ψ‖ times the largest |f|."""
    max_error = tolerance * np.abs(function(np.linspace(1, 0, 1000) ** 0.25)).max()
    projection = find_converged_projection(laplacian, state, function, max_error, "Filtering")
    if projection is None:
        raise LimitError(
            f"function is too sharp to converge to tolerance={tolerance:g}: smooth it, or raise tolerance."
        )
    image: Complexes = projection.apply_functions(function)[0].astype(np.complex128)
    return image
