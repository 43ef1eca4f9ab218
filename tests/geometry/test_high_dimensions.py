import numpy as np
import pytest
from sklearn.datasets import load_digits

import halfwave as hw
from halfwave.shapes import SHAPES
from halfwave.surfaces.coordinate_frame import Frame

TIMES = np.arange(1, 21) / 10


def sample_noisy_embedding(shape, row_count, column_count, noise):
    rng = np.random.default_rng(3)
    axes = np.linalg.qr(rng.normal(size=(column_count, 3)))[0].T
    return SHAPES[shape].sample(row_count, seed=5).points @ axes + noise * rng.normal(
        size=(row_count, column_count)
    ), axes


@pytest.mark.parametrize(("row_count", "column_count", "noise"), [(4000, 1100, 0.01), (5000, 16, 0.02)])
def test_path_error_is_independent_of_the_noisy_column_count(row_count, column_count, noise):
    points, axes = sample_noisy_embedding("torus", row_count, column_count, noise)
    solver = hw.GeodesicSolver(points)
    assert solver.geometry.samples.points.shape[1] == 3
    assert solver.parameters.noise == pytest.approx(noise, rel=0.15)
    for row, direction in solver.geometry.random_launches(3):
        path = solver.trace(points[row], direction, TIMES)
        expected = SHAPES["torus"].geodesic(axes @ points[row], axes @ direction, TIMES) @ axes
        assert path.reliable.mean() > 0.8  # The error estimate is cautious on noisy samples.
        assert (
            np.linalg.norm(path.points - expected, axis=1).mean() < 2 * noise
        )  # a row's own error is √column_count × noise
    with pytest.raises(hw.HalfwaveError, match="away from the surface"):
        solver.trace(points[0] + 3 * (np.eye(column_count)[0] - axes[:, 0] @ axes), direction, TIMES)


def test_fine_structure_is_not_classified_as_noise():
    parameters = np.random.default_rng(0).random((3000, 1))
    sliding_bump = np.c_[20 * parameters, np.exp(-(((100 * parameters - np.arange(100)) / 0.6) ** 2))]
    assert Frame.from_points(sliding_bump).noise == Frame.from_points(load_digits().data).noise == 0


def test_paper_kernel_keeps_the_noise_axes(build_dense_operator):
    points = sample_noisy_embedding("sphere", 500, 40, 0.02)[0]
    geometry = hw.Geometry(points)
    assert geometry.frame.noise > 0
    actual = hw.GeodesicSolver(geometry, "paper", epsilon=0.1).eigenpairs(6)[0]
    np.testing.assert_allclose(
        actual, np.sort(build_dense_operator(points, 0.1).eigenvalues)[:6], rtol=1e-4, atol=1e-9
    )
