import numpy as np
import pytest
import trimesh
from scipy.sparse import csr_array

import halfwave as hw
from halfwave.numerics.cholesky import CholeskyFactorization
from halfwave.operators.finite_element import FiniteElementLaplacian


@pytest.mark.parametrize(("real_type", "tolerance"), [(np.float32, 1e-5), (np.float64, 1e-11)])
@pytest.mark.parametrize("component_count", [1, 3])
def test_solve_agrees_with_a_dense_solver(component_count, real_type, tolerance):
    spheres = [trimesh.creation.icosphere(1).apply_translation([3 * i, 0, 0]) for i in range(component_count)]
    mesh = trimesh.util.concatenate(spheres)
    laplacian = FiniteElementLaplacian(hw.Geometry(mesh).surface, 5.0, "neumann")
    matrix = csr_array(laplacian.stiffness + 20 * laplacian.mass)
    vector = np.random.default_rng(0).normal(size=(len(laplacian), 2)) @ [1, 1j]
    actual = CholeskyFactorization(matrix, laplacian.space.tree, real_type).solve(vector)
    expected = np.linalg.solve(matrix.toarray(), vector)
    assert np.linalg.norm(actual - expected) < tolerance * np.linalg.norm(expected)


def test_fill_in_grows_as_n_log_n():
    def count_entries_per_node(subdivision_count):
        sphere = trimesh.creation.icosphere(subdivision_count)
        laplacian = FiniteElementLaplacian(hw.Geometry(sphere).surface, 1.0, "neumann")
        matrix = csr_array(laplacian.stiffness + laplacian.mass)
        return CholeskyFactorization(matrix, laplacian.space.tree, np.float32).entry_count / len(laplacian)

    assert count_entries_per_node(5) < 2.2 * count_entries_per_node(3)  # a banded factor's ratio is 4
