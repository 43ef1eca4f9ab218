import numpy as np
import pytest
from scipy.sparse import diags_array
from scipy.sparse.linalg import eigsh

import halfwave as hw
from halfwave.operators.multilevel import compute_lowest_eigenpairs
from halfwave.shapes import SHAPES


def compute_rectangle_eigenvalues(width, height, count):
    modes = np.arange(count)
    return np.sort(((modes[:, None] / width) ** 2 + (modes / height) ** 2).ravel())[:count] * np.pi**2


def test_sphere_eigenvalues_match_the_closed_form(get_geometry):
    degrees = np.sqrt(np.arange(49)).astype(int)
    actual = hw.GeodesicSolver(get_geometry("sphere", 8000)).eigenpairs(49)[0]
    np.testing.assert_allclose(actual, degrees * (degrees + 1), rtol=0.004, atol=1e-6)


@pytest.mark.parametrize("epsilon", [None, 0.03])
def test_eigenfunctions_are_indexed_by_input_row(epsilon):
    points = SHAPES["sphere"].sample(3000).points
    points = np.vstack([[np.nan] * 3, points, points[:5]])
    functions = hw.GeodesicSolver(points, epsilon=epsilon).eigenpairs(4)[1]
    assert np.isnan(functions[0]).all()
    axes = np.linalg.lstsq(points[1:], functions[1:, 1:])[0]
    np.testing.assert_allclose(points[1:] @ axes, functions[1:, 1:], atol=0.01)
    np.testing.assert_allclose(axes.T @ axes, 3 * np.eye(3), atol=0.03)


def test_eigenfunctions_of_a_coarse_mesh_are_evaluated_at_its_vertices():
    corners = np.array([[0, 0], [2, 0], [2, 1], [0, 1.0]])
    values, functions = hw.GeodesicSolver((corners, [[0, 1, 2], [0, 2, 3]])).eigenpairs(12)
    np.testing.assert_allclose(values, compute_rectangle_eigenvalues(2, 1, 12), rtol=0.01, atol=1e-6)
    np.testing.assert_allclose(
        functions[:, 1] * np.sign(functions[0, 1]), np.sqrt(2) * np.r_[1, -1, -1, 1], 0.01
    )


def test_spectrum_is_invariant_to_folding_a_cloud():
    flat = np.stack(np.meshgrid(np.linspace(0, 2, 121), np.linspace(0, 0.7, 43)), axis=-1).reshape(-1, 2)
    gap = 4 / 60  # four spacings
    offsets, angles = flat[:, 0] - 1, np.clip((flat[:, 0] - 1) / (gap / 2), -np.pi / 2, np.pi / 2)
    straight_lengths = np.maximum(abs(offsets) - np.pi * gap / 4, 0)
    folded = np.c_[gap / 2 * np.cos(angles) - straight_lengths, flat[:, 1], gap / 2 * np.sin(angles)]
    actual = hw.GeodesicSolver(folded).eigenpairs(12)[0]
    np.testing.assert_allclose(actual, compute_rectangle_eigenvalues(2, 0.7, 12), rtol=0.02, atol=1e-6)


def test_each_connected_component_has_one_zero_eigenvalue():
    sphere = SHAPES["sphere"].sample(600).points
    actual = hw.GeodesicSolver(np.vstack([sphere + 4 * index for index in range(5)])).eigenpairs(7)[0]
    np.testing.assert_allclose(actual, [0] * 5 + [2] * 2, atol=0.02)


def test_multilevel_eigensolver_matches_shift_invert(get_geometry):
    laplacian = hw.GeodesicSolver(get_geometry("torus", 12_000)).laplacian
    values, vectors = eigsh(laplacian.stiffness, 24, diags_array(laplacian.areas), sigma=-0.01)
    actual, functions = compute_lowest_eigenpairs(laplacian.stiffness, laplacian.areas, 16)
    np.testing.assert_allclose(actual, np.sort(values)[:16], rtol=0.003, atol=1e-6)
    overlaps = vectors.T @ (laplacian.areas[:, None] * functions)
    assert np.sqrt(1 - np.square(overlaps).sum(axis=0).min()) < 0.025
