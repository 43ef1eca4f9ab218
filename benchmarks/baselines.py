"""Baseline implementations in NumPy, SciPy and scikit-learn."""

import numpy as np
from scipy.linalg import eigh_tridiagonal
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist
from sklearn.neighbors import kneighbors_graph

from halfwave.arrays import Complexes, Floats


def evaluate_packet(points: Floats, start: Floats, direction: Floats, h: float) -> Complexes:
    offsets = points - start
    return np.exp(-(offsets**2).sum(axis=1) / (2 * h) + 1j * offsets @ direction / h)


def snap_means_to_points(points: Floats, waves: Complexes) -> Floats:
    densities = np.abs(waves) ** 2
    means = densities @ points / densities.sum(axis=1, keepdims=True)
    return points[cdist(means, points).argmin(axis=1)]


class DenseOperator:
    """The paper's graph Laplacian, diagonalised with its untruncated kernel."""

    def __init__(self, points: Floats, epsilon: float) -> None:
        kernel = np.exp(-cdist(points, points, "sqeuclidean") / epsilon)
        weights = 1 / kernel.sum(axis=1)
        self.sqrt_degrees = np.sqrt(weights * (kernel @ weights))
        kernel *= np.outer(weights / self.sqrt_degrees, weights / self.sqrt_degrees)
        markov_eigenvalues, self.vectors = np.linalg.eigh(kernel)
        self.eigenvalues = 4 / epsilon * np.maximum(1 - markov_eigenvalues, 0)

    def evolve(self, state: Complexes, times: Floats, frequencies: Floats) -> Complexes:
        weighted = self.sqrt_degrees * state
        amplitudes = weighted.real @ self.vectors + 1j * (weighted.imag @ self.vectors)
        evolved = np.exp(-1j * np.outer(times, frequencies)) * amplitudes
        return (evolved.real @ self.vectors.T + 1j * (evolved.imag @ self.vectors.T)) / self.sqrt_degrees


def propagate_with_scipy(
    points: Floats, epsilon: float, state: Complexes, times: Floats, step_count: int
) -> Complexes:
    """Return (T, N) waves from `step_count` Lanczos steps on a CSR kernel truncated at s = 12."""
    left, right = KDTree(points).query_pairs(np.sqrt(12 * epsilon), output_type="ndarray").astype(np.int32).T
    values = np.exp(-sum((axis[left] - axis[right]) ** 2 for axis in points.T.copy()) / epsilon)
    upper = csr_array((values, (left, right)), (len(points),) * 2)
    kernel = upper + upper.T  # its diagonal is added in each product

    def apply_kernel(vector: Floats) -> Floats:
        return kernel @ vector + vector

    weights = 1 / apply_kernel(np.ones(len(points)))
    sqrt_degrees = np.sqrt(weights * apply_kernel(weights))
    scale, norm = weights / sqrt_degrees, np.linalg.norm(sqrt_degrees * state)
    basis, diagonal, off_diagonal = (
        np.zeros((step_count + 1, len(points)), complex),
        np.zeros(step_count),
        np.zeros(step_count),
    )
    basis[0] = sqrt_degrees * state / norm
    for step in range(step_count):
        scaled = scale * basis[step]
        image = scale * apply_kernel(scaled.view(float).reshape(-1, 2)).view(complex).ravel()
        image -= off_diagonal[step - 1] * basis[step - 1]
        diagonal[step] = np.vdot(basis[step], image).real
        image -= diagonal[step] * basis[step]
        off_diagonal[step] = np.linalg.norm(image)
        basis[step + 1] = image / off_diagonal[step]
    markov_eigenvalues, rotation = eigh_tridiagonal(diagonal, off_diagonal[:-1])
    phases = np.exp(-1j * np.outer(times, np.sqrt(4 / epsilon * np.maximum(1 - markov_eigenvalues, 0))))
    return norm * (phases * rotation[0]) @ rotation.T @ basis[:step_count] / sqrt_degrees


def compute_graph_distances(points: Floats, rows: list[int], neighbour_count: int) -> Floats:
    return dijkstra(kneighbors_graph(points, neighbour_count, mode="distance"), directed=False, indices=rows)
