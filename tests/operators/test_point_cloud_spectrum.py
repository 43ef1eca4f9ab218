import numpy as np
import pytest
from benchmarks.closed_forms import compute_box_spectrum, compute_disc_spectrum
from sklearn.datasets import load_digits

import halfwave as hw

parametrize_boundary_condition = pytest.mark.parametrize("boundary_condition", ["neumann", "dirichlet"])


def compute_eigenvalues(points, boundary_condition="neumann", **settings):
    return hw.GeodesicSolver(points, boundary_condition=boundary_condition, **settings).eigenpairs(16)[0]


@parametrize_boundary_condition
def test_random_disc_spectrum_matches_the_closed_form(boundary_condition):
    actual = compute_eigenvalues(hw.shapes.named("disc").sample(5000, seed=71).points, boundary_condition)
    np.testing.assert_allclose(actual, compute_disc_spectrum(16, boundary_condition), rtol=0.005, atol=1e-6)


@parametrize_boundary_condition
@pytest.mark.parametrize("epsilon", [None, 0.008])
def test_grid_boundary_lies_on_its_outer_samples(boundary_condition, epsilon):
    points = np.stack(np.meshgrid(np.linspace(0, 2, 71), np.linspace(0, 1, 36)), axis=-1).reshape(-1, 2)
    actual = compute_eigenvalues(points, boundary_condition, epsilon=epsilon)
    np.testing.assert_allclose(
        actual, compute_box_spectrum([2, 1], 16, boundary_condition), rtol=0.004, atol=1e-6
    )


@parametrize_boundary_condition
def test_open_curve_spectrum_matches_the_closed_form(boundary_condition):
    u = 5 * np.random.default_rng(0).random(5000)
    actual = compute_eigenvalues(np.c_[np.cos(3 * u), np.sin(3 * u), 4 * u] / 5, boundary_condition)
    np.testing.assert_allclose(
        actual, compute_box_spectrum([5], 16, boundary_condition), rtol=0.005, atol=1e-6
    )


def test_estimated_boundary_of_a_random_solid_encloses_its_volume():
    """The convex hull of these samples misses 5% of it."""
    rng = np.random.default_rng(0)
    geometry, query_points = hw.Geometry(rng.random((3000, 3))), 1.1 * rng.random((40_000, 3)) - 0.05
    tangents = np.tile(np.eye(3), (len(query_points), 1, 1))
    is_inside = (
        geometry.boundary.measure_distances(geometry.frame.transform_points(query_points), tangents)[0] > 0
    )
    assert is_inside.sum() == pytest.approx((abs(query_points - 0.5) < 0.5).all(axis=1).sum(), rel=0.015)


@pytest.mark.parametrize("component_count", [1, 2])
def test_non_manifold_points_have_one_zero_eigenvalue_per_component(component_count):
    digits = load_digits().data
    eigenvalues = compute_eigenvalues(np.vstack([digits + 100 * index for index in range(component_count)]))
    assert np.count_nonzero(eigenvalues < 1e-6 * eigenvalues[-1]) == component_count
