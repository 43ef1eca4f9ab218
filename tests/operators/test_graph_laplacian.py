import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist
from scipy.special import ive

import halfwave as hw
from halfwave.numerics.tiles import Tiles
from halfwave.operators.kernel_matrix import KernelMatrix
from halfwave.operators.kernels import KERNELS
from halfwave.shapes import SHAPES


@pytest.mark.parametrize("seed", range(12))
def test_sparse_kernel_matches_the_truncated_dense_kernel(seed):
    rng = np.random.default_rng(seed)
    ambient_dimension = rng.choice([1, 2, 3, 7, 40])
    sources, targets = (
        rng.normal(size=(rng.integers(1, 300), ambient_dimension)).round(1) + 1e6 for _ in range(2)
    )
    columns = Tiles(sources)
    rows, epsilon = Tiles(targets, columns.axes), ambient_dimension * rng.uniform(0.01, 0.2)
    s = cdist(targets[rows.order], sources[columns.order], "sqeuclidean") / epsilon
    expected, vector = np.exp(-s) * (s <= 12), rng.normal(size=(len(sources), 2)) @ [1, 1j]
    matrix = KernelMatrix.from_tiles(rows, columns, epsilon, KERNELS["gaussian"], 12.0, double_precision=True)
    np.testing.assert_allclose(matrix.to_csr().toarray(), expected, atol=1e-12)
    np.testing.assert_allclose(matrix @ vector, expected @ vector, atol=1e-11)


def test_poisson_disc_subset_is_separated_and_covers_the_points():
    points = np.random.default_rng(0).random((3000, 3))
    subset = points[Tiles(points).select_separated_indices(0.15)]
    assert pdist(subset).min() >= 0.15
    assert cdist(points, subset).min(axis=1).max() < 0.15


@pytest.mark.parametrize("dimension", [1, 2, 3, 5])
def test_kernel_constants_match_closed_forms(dimension):
    assert KERNELS["gaussian"].compute_moment_ratio(dimension) == pytest.approx(4)
    assert KERNELS["epanechnikov"].compute_moment_ratio(dimension) == pytest.approx(2 * (dimension + 4))
    assert KERNELS["triweight"].compute_moment_ratio(dimension) == pytest.approx(2 * (dimension + 8))


@pytest.mark.parametrize("lam", [0, 0.5, 1])
@pytest.mark.parametrize("count", [12, 300])
def test_eigenpairs_match_the_dense_operator(build_dense_operator, lam, count):
    points = SHAPES["torus"].sample(900, unevenness=3).points
    laplacian = hw.GraphLaplacian(points, 0.2, lam)
    values, functions = laplacian.eigenpairs(count)
    np.testing.assert_allclose(
        values, build_dense_operator(points, 0.2, lam).eigenvalues[::-1][:count], rtol=1e-5, atol=1e-9
    )
    np.testing.assert_allclose(laplacian.apply(functions[:, 7]), values[7] * functions[:, 7], atol=1e-3)


def test_sphere_spectrum_matches_the_closed_form():
    epsilon, degrees = np.exp(-3.4), np.repeat(np.arange(7), 2 * np.arange(7) + 1)
    expected = 4 / epsilon * (1 - ive(degrees + 0.5, 2 / epsilon) / ive(0.5, 2 / epsilon))
    values = hw.GraphLaplacian(SHAPES["sphere"].sample(6000).points, epsilon).eigenvalues(49)
    np.testing.assert_allclose(values, expected, rtol=0.1, atol=1e-8)
    assert values[36:].mean() == pytest.approx(expected[-1], rel=0.03)


@pytest.mark.parametrize("epsilon", [1e-4, 1e-2])
def test_lattice_circle_is_diagonalised_by_the_fft(epsilon):
    angles = np.linspace(0, 2 * np.pi, 2000, endpoint=False)
    points = np.c_[np.cos(angles), np.sin(angles)]
    row = np.exp(-(2 - 2 * np.cos(angles)) / epsilon)
    exact = np.maximum(4 / epsilon * (1 - np.fft.fft(row).real / row.sum()), 0)
    laplacian, times = hw.GraphLaplacian(points, epsilon), np.array([0.3, 2.0])
    np.testing.assert_allclose(laplacian.eigenvalues(41), np.sort(exact)[:41], rtol=1e-5, atol=1e-7)
    state = hw.coherent_state(points, [1, 0], [0, 1], h=0.1)
    expected = np.fft.ifft(np.exp(-1j * np.outer(times, np.sqrt(exact))) * np.fft.fft(state))
    assert np.linalg.norm(hw.propagate(laplacian, state, times) - expected) < 1e-3 * np.linalg.norm(expected)


def test_repeated_eigenvalues_have_full_multiplicity(build_dense_operator):
    u, v = np.meshgrid(*[np.linspace(0, 2 * np.pi, 30, endpoint=False)] * 2)
    points = np.stack([np.cos(u), np.sin(u), np.cos(v), np.sin(v)], axis=-1).reshape(-1, 4)
    expected = build_dense_operator(points, 0.1).eigenvalues[::-1][:21]
    np.testing.assert_allclose(hw.GraphLaplacian(points, 0.1).eigenvalues(21), expected, rtol=1e-5, atol=1e-8)


@pytest.mark.parametrize("kernel", ["epanechnikov", "triweight"])
def test_compact_kernels_give_the_first_sphere_eigenvalue(kernel):
    values = hw.GraphLaplacian(SHAPES["sphere"].sample(3000).points, 0.2, kernel=kernel).eigenvalues(4)
    assert values[1:].mean() == pytest.approx(2, rel=0.06)


def test_kernel_above_the_memory_limit_is_rejected():
    with pytest.raises(hw.LimitError, match="lower ε"):
        hw.GraphLaplacian(SHAPES["sphere"].sample(50_000).points, 1.0)
