"""Δ = −(4/ε) ln A for a Gaussian kernel on evenly spaced nodes of the surface."""

from __future__ import annotations

import math

import numpy as np

from halfwave.arrays import Complexes, Floats
from halfwave.geometry import Geometry
from halfwave.numerics.cache import memoize
from halfwave.numerics.lanczos import SpectralFunctions
from halfwave.numerics.tiles import Tiles
from halfwave.operators.boundary_images import add_boundary_images
from halfwave.operators.kernel_laplacian import KernelLaplacian
from halfwave.operators.kernel_matrix import KernelMatrix
from halfwave.operators.kernel_nodes import KernelNodes
from halfwave.operators.kernel_resolution import KERNEL_CUTOFF, choose_epsilon, choose_spacing
from halfwave.operators.kernels import KERNELS
from halfwave.operators.laplacian import Interpolation, Laplacian
from halfwave.operators.markov import compute_regularized_inverse
from halfwave.progress import checkpoint
from halfwave.settings import Cures, Settings
from halfwave.surfaces.boundary import NearestBoundaries

BALANCING_STEP_COUNT = 30
MAX_WEIGHT_RATIO = 6.0  # to 1/K1, in both directions, since Kw = 1 may have no positive solution


def build_log_kernel_laplacian(geometry: Geometry, settings: Settings, wavenumber: float) -> Laplacian:
    # The operator depends only on these fields, so settings that differ in others share a cache entry.
    options = Settings(
        epsilon=settings.epsilon,
        lam=settings.lam,
        cures=Cures(weights=settings.cures.weights, dispersion=settings.cures.dispersion),
        boundary_condition=settings.boundary_condition,
    )
    epsilon = choose_epsilon(geometry, settings, wavenumber)
    return _build_on_nodes(geometry, choose_spacing(geometry, settings, wavenumber), epsilon, options)


@memoize
def _build_on_nodes(
    geometry: Geometry, spacing: float | None, epsilon: float, options: Settings
) -> Laplacian:
    laplacian = LogKernelLaplacian(_build_nodes(geometry, spacing), epsilon, options)
    laplacian.row_node_indices = None if spacing else geometry.cleaned.sample_indices
    return laplacian


@memoize
def _build_nodes(geometry: Geometry, spacing: float | None) -> KernelNodes:
    return KernelNodes(geometry, spacing)


class LogKernelLaplacian(KernelLaplacian):
    """A Gaussian kernel of distances along the surface, with boundaries by the method of images.

    −ln A has no dispersion in flat space. `settings` gives the boundary condition and `cures`.
    """

    def __init__(
        self,
        nodes: KernelNodes,
        epsilon: float,
        settings: Settings,
        cutoff: float = KERNEL_CUTOFF,
        double_precision: bool = False,
    ) -> None:
        self._nodes, self._settings, boundaries = nodes, settings, nodes.boundaries
        self.points, self.tiles, self.dimension = nodes.points, nodes.tiles, nodes.dimension
        self.epsilon, self.kernel, self.cutoff = epsilon, KERNELS["gaussian"], cutoff
        self._is_dirichlet = settings.boundary_condition == "dirichlet" and boundaries.has_boundary

        kernel = self._build_rows(self.tiles, double_precision)
        if nodes.graph:
            self._is_shortcut = nodes.graph.find_shortcut_nodes(kernel)
            self._remove_shortcuts(kernel, self.tiles)
        if settings.cures.weights:  # the kernel at ε/2 resolves finer density variations
            self._weights = compute_quadrature_weights(
                add_boundary_images(
                    KernelMatrix(kernel.pattern, kernel.values**2), boundaries, boundaries, epsilon / 2, 1
                )
            )
        else:
            ones = np.ones(len(self.points))
            densities = add_boundary_images(kernel, boundaries, boundaries, epsilon, 1) @ ones
            self._weights = densities**-settings.lam
        matrix, degrees = self._apply_boundary_condition(kernel, boundaries)
        absorbing_degrees = degrees if self._is_dirichlet else None
        super().__init__(matrix, self._weights, 4 / epsilon, settings.cures.dispersion, absorbing_degrees)

    @property
    def nbytes(self) -> int:
        return super().nbytes + self._nodes.nbytes

    def build_interpolation(self, points: Floats) -> Interpolation:
        """Return the interpolation by the rows of A at the surface points closest to `points`."""
        points, tiles, boundaries = self._nodes.locate_points(points)
        kernel = self._build_rows(tiles, self.dtype == np.complex128)
        self._remove_shortcuts(kernel, tiles)
        return self._build_row_interpolation(
            points, tiles, *self._apply_boundary_condition(kernel, boundaries)
        )

    def split_functions(self, functions: SpectralFunctions) -> tuple[Complexes | None, SpectralFunctions]:
        """Return c = None if ε is automatic: A then passes the state's whole band, so u = A[A⁻¹u].

        A nonzero c would leave a stationary artefact at the start, on rows that the nodes do not cover, as at
        the boundary of a scan.
        """
        if self._settings.epsilon or not self._nodes.graph:
            return super().split_functions(functions)
        return None, lambda ritz_values: functions(ritz_values) * compute_regularized_inverse(ritz_values)

    def estimate_distances(self, centre: Floats, max_distance: float) -> Floats | None:
        graph = self._nodes.graph
        return graph.compute_distances(centre, max_distance)[self.tiles.inverse_order] if graph else None

    def _build_rows(self, rows: Tiles, double_precision: bool) -> KernelMatrix:
        return KernelMatrix.from_tiles(
            rows,
            self.tiles,
            self.epsilon,
            self.kernel,
            self.cutoff,
            double_precision,
            self._nodes.is_oriented,
        )

    def _remove_shortcuts(self, kernel: KernelMatrix, rows: Tiles) -> None:
        if graph := self._nodes.graph:
            radius = math.sqrt(self.cutoff * self.epsilon)
            graph.remove_shortcuts(kernel, rows.points, self._is_shortcut, self.epsilon, radius)

    def _apply_boundary_condition(
        self, kernel: KernelMatrix, rows: NearestBoundaries
    ) -> tuple[KernelMatrix, Floats]:
        """Return the kernel with its images, and the row sums Kw, which always use the Neumann images."""
        matrix = add_boundary_images(kernel, rows, self._nodes.boundaries, self.epsilon, 1)
        degrees = matrix @ self._weights
        if self._is_dirichlet:
            matrix = add_boundary_images(kernel, rows, self._nodes.boundaries, self.epsilon, -1)
        return matrix, degrees

    def _rebuild_with_cutoff(self, cutoff: float) -> LogKernelLaplacian:
        return LogKernelLaplacian(self._nodes, self.epsilon, self._settings, cutoff, double_precision=True)


def compute_quadrature_weights(kernel: KernelMatrix) -> Floats:
    """Return weights under which the nodes integrate like a uniform density: Kw ≈ 1.

    The iteration w ← w/Kw keeps them positive. Momentum reduces hundreds of iterations to a few dozen.
    """
    initial = 1 / (kernel @ np.ones(kernel.shape[0]))
    bounds = initial / MAX_WEIGHT_RATIO, initial * MAX_WEIGHT_RATIO
    weights = previous = initial
    for step in range(BALANCING_STEP_COUNT):
        checkpoint("Balancing weights", step / BALANCING_STEP_COUNT)
        extrapolated = weights * (weights / previous) ** (step / (step + 3))
        weights, previous = np.clip(extrapolated / (kernel @ extrapolated), *bounds), weights
    return np.asarray(weights)
