"""The paper's graph Laplacian of a point cloud."""

import math

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.inputs import parse_finite_points
from halfwave.numerics.tiles import Tiles
from halfwave.operators.kernel_laplacian import KernelLaplacian
from halfwave.operators.kernel_matrix import KernelMatrix
from halfwave.operators.kernels import KERNELS
from halfwave.operators.laplacian import Interpolation
from halfwave.settings import KernelName
from halfwave.surfaces.fitted.manifold_estimation import estimate_manifold
from halfwave.validation import NonNegative, Positive, validate, validate_choice

# A cutoff of 12 changes ψ by 0.03% after a few wavelengths, but by over 0.1% after twenty.
DEFAULT_KERNEL_CUTOFF = 14.0


class GraphLaplacian(KernelLaplacian):
    """Δ = (2c₀/c₂)(I − A)/ε, where A = diag(1/Kw) K diag(w) averages over K_ij = k(‖x_i − x_j‖²/ε).

    The weights are the paper's density normalisation, w = (K1)^(−λ). A compact kernel's constant depends on
    the intrinsic `dimension`, which is estimated if not given. The Gaussian is stored up to s = `cut`, in
    single precision unless `double`; propagation increases both when its tolerance requires it.

    >>> angles = np.linspace(0, 2 * np.pi, 400, endpoint=False)
    >>> GraphLaplacian(np.c_[np.cos(angles), np.sin(angles)], epsilon=1e-3).eigenvalues(5).round(2)
    array([0., 1., 1., 4., 4.])
    """

    def __init__(
        self,
        points: ArrayLike,
        epsilon: float,
        lam: float = 1.0,
        kernel: KernelName = "gaussian",
        *,
        dimension: int | None = None,
        cut: float = DEFAULT_KERNEL_CUTOFF,
        double: bool = False,
    ) -> None:
        validate("epsilon", epsilon, Positive)
        validate("lam", lam, NonNegative)
        validate_choice("kernel", kernel, tuple(KERNELS))
        self.points = parse_finite_points(points)
        self.epsilon, self.lam, self.kernel = float(epsilon), lam, KERNELS[kernel]
        self.cutoff = 1.0 if self.kernel.is_compact else cut
        if dimension is None:
            dimension = (
                estimate_manifold(self.points).dimension
                if self.kernel.is_compact
                else min(self.points.shape[1], 4)
            )
        self.dimension = dimension
        self._arguments, self.tiles = (self.points, epsilon, lam, kernel), Tiles(self.points)
        matrix = KernelMatrix.from_tiles(self.tiles, self.tiles, epsilon, self.kernel, self.cutoff, double)
        weights = (matrix @ np.ones(len(self.points))) ** -lam
        super().__init__(
            matrix, weights, self.kernel.compute_moment_ratio(dimension) / epsilon, is_logarithmic=False
        )

    def build_interpolation(self, points: Floats) -> Interpolation:
        """Return the interpolation by the rows of A at `points`; it is zero beyond the kernel's cutoff."""
        tiles, is_double = Tiles(points, self.tiles.axes), self.dtype == np.complex128
        rows = KernelMatrix.from_tiles(tiles, self.tiles, self.epsilon, self.kernel, self.cutoff, is_double)
        return self._build_row_interpolation(points, tiles, rows, rows @ self._weights)

    def estimate_perturbations(self, ritz_values: Floats) -> Floats:
        """Return the estimated error from rounding and truncation in the eigenvalues `ritz_values` of A."""
        truncation = 0.0 if self.kernel.is_compact else math.exp(-self.cutoff) / 4
        rounding = 1e-15 if self.dtype == np.complex128 else 1e-7
        # Both average out over a row, so the row with the fewest neighbours dominates.
        max_diagonal = float(self.scale.max()) ** 2
        tail = self.kernel.estimate_tail(self.cutoff, self.dimension)
        return max_diagonal * (rounding + truncation) + tail * (1 - ritz_values)

    def _rebuild_with_cutoff(self, cutoff: float) -> "GraphLaplacian":
        return GraphLaplacian(*self._arguments, dimension=self.dimension, cut=cutoff, double=True)
