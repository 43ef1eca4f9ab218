"""The lowest eigenpairs of Lu = λMu on a large sparse graph, by a coarse solve followed by smoothing."""

import numpy as np
from scipy.linalg import eigh
from scipy.sparse import csr_array, diags_array
from scipy.sparse.csgraph import dijkstra
from scipy.sparse.linalg import splu

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.numerics.components import label_components
from halfwave.numerics.eigensolvers import (
    EIGENVALUE_LIMIT_HINT,
    PROGRESS_STAGE,
    Operator,
    find_leading_eigenpairs,
)
from halfwave.progress import checkpoint

CLUSTER_SIZE = 16  # vertices per coarse vertex; smoothing removes errors up to about this scale
MIN_CLUSTERS_PER_MODE = 25  # coarse vertices per eigenfunction
EXTRA_MODE_COUNT = 10  # computed in addition, since the last modes mix with higher ones
MAX_DIRECT_SIZE = 2e5  # vertices × eigenvalues, up to which the full matrix is factorized
PROLONGATION_STEP_SIZES = (1 / 1.8, 1 / 1.0, 1 / 0.6)  # of the Jacobi smoothing of cluster indicators
SMOOTHED_EIGENVALUE_RANGE = (0.03, 2.0)  # the eigenvalues of D⁻¹L that the coarse graph cannot represent
SMOOTHING_STEP_COUNT = 9
MIN_CLUSTER_SIZE = 4  # with smaller clusters, coarsening is no faster
DENSE_SIZE_RATIO = 8  # vertices per eigenvalue, below which a dense solver is as fast as Lanczos
EIGENVECTOR_TOLERANCE = 1e-6  # far below the discretisation error


def compute_lowest_eigenpairs(stiffness: csr_array, masses: Floats, count: int) -> tuple[Floats, Floats]:
    """Return `count` ascending eigenvalues, and (N, count) M-orthonormal eigenvectors.

    The vertices must be in spatial order.
    """
    mode_count, mass = min(len(masses), count + EXTRA_MODE_COUNT), diags_array(masses, format="csr")
    limits.WAVE_VALUES.check(2 * len(masses) * mode_count, EIGENVALUE_LIMIT_HINT)
    limits.WORK.check(40 * len(masses) * mode_count**2, EIGENVALUE_LIMIT_HINT)
    cluster_size = min(CLUSTER_SIZE, len(masses) // (MIN_CLUSTERS_PER_MODE * mode_count))
    if cluster_size < MIN_CLUSTER_SIZE or len(masses) * mode_count < MAX_DIRECT_SIZE:
        vectors = _solve_shift_invert(stiffness, mass, mode_count)[0]
    else:
        inverse_diagonal = diags_array(1 / np.maximum(stiffness.diagonal(), 1e-9), format="csr")
        jacobi, sources = inverse_diagonal @ stiffness, inverse_diagonal @ mass
        basis = _build_prolongation(jacobi, cluster_size)
        coarse, solve_shifted = _solve_shift_invert(
            basis.T @ (stiffness @ basis), basis.T @ (mass @ basis), mode_count
        )
        vectors = _smooth_vectors(jacobi, sources, *_apply_rayleigh_ritz(stiffness, mass, basis @ coarse))
        # The remaining error is smooth, so a step of inverse iteration on the coarse graph removes it.
        values, vectors = _apply_rayleigh_ritz(stiffness, mass, vectors)
        vectors -= basis @ solve_shifted(basis.T @ (stiffness @ vectors - mass @ vectors * values))
        vectors = _smooth_vectors(jacobi, sources, values, vectors)
    values, vectors = _apply_rayleigh_ritz(stiffness, mass, vectors)
    return np.maximum(values[:count], 0), vectors[:, :count]


def _apply_rayleigh_ritz(stiffness: csr_array, mass: csr_array, vectors: Floats) -> tuple[Floats, Floats]:
    """Return the Ritz values and Ritz vectors in the span of the (N, k) `vectors`."""
    checkpoint(PROGRESS_STAGE)
    values, rotation = eigh(vectors.T @ (stiffness @ vectors), vectors.T @ (mass @ vectors))
    return values, vectors @ rotation


def _solve_shift_invert(stiffness: csr_array, mass: csr_array, count: int) -> tuple[Floats, Operator]:
    """Return the `count` lowest eigenvectors, and a solver for the slightly shifted `stiffness`."""
    checkpoint(PROGRESS_STAGE)
    shift = 1 / mass.sum()  # below a surface's first eigenvalue, in any unit of length
    factor = splu((stiffness + shift * mass).tocsc(), "MMD_AT_PLUS_A", 0, options={"SymmetricMode": True})

    def solve_shifted(vectors: Floats) -> Floats:
        checkpoint(PROGRESS_STAGE)
        return np.asarray(factor.solve(vectors))

    if DENSE_SIZE_RATIO * count > mass.shape[0]:
        return eigh(stiffness.toarray(), mass.toarray(), subset_by_index=(0, count - 1))[1], solve_shifted
    return find_leading_eigenpairs(solve_shifted, mass, count, EIGENVECTOR_TOLERANCE)[1], solve_shifted


def _build_prolongation(jacobi: csr_array, cluster_size: int) -> csr_array:
    """Return overlapping basis functions that sum to 1, one on each cluster of connected vertices."""
    size = jacobi.shape[0]
    component_seeds = np.unique(label_components(size, *jacobi.nonzero()), return_index=True)[1]
    seeds = np.union1d(np.arange(0, size, cluster_size), component_seeds)
    owners = dijkstra(abs(jacobi), indices=seeds, unweighted=True, min_only=True, return_predecessors=True)[2]
    basis = csr_array((np.ones(size), np.searchsorted(seeds, owners), np.arange(size + 1)))
    for step in PROLONGATION_STEP_SIZES:
        checkpoint(PROGRESS_STAGE)
        basis = basis - step * (jacobi @ basis)
    return basis


def _smooth_vectors(jacobi: csr_array, mass: csr_array, values: Floats, vectors: Floats) -> Floats:
    """Return `vectors` after Chebyshev iteration on D⁻¹Lu = λD⁻¹Mu, shortest steps last to damp rounding."""
    jacobi, vectors = jacobi.astype(np.float32), vectors.astype(np.float32)
    sources = mass.astype(np.float32) @ vectors * values.astype(np.float32)
    angles = np.pi * (np.arange(SMOOTHING_STEP_COUNT) + 0.5) / SMOOTHING_STEP_COUNT
    roots = np.mean(SMOOTHED_EIGENVALUE_RANGE) - np.ptp(SMOOTHED_EIGENVALUE_RANGE) / 2 * np.cos(angles)
    for root in roots.tolist():
        checkpoint(PROGRESS_STAGE)
        step = jacobi @ vectors
        step -= sources
        step *= 1 / root
        vectors -= step
    return vectors.astype(np.float64)
