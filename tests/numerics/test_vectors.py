import numpy as np
import pytest

from halfwave.numerics.vectors import compute_aligning_rotation


@pytest.mark.parametrize("dimension", [2, 3, 5])
def test_rotation_aligns_the_first_axis_and_preserves_orientation(dimension):
    for direction in (*np.random.default_rng(0).normal(size=(20, dimension)), -np.eye(dimension)[0]):
        rotation = compute_aligning_rotation(direction)
        np.testing.assert_allclose(rotation[0], direction / np.linalg.norm(direction), atol=1e-12)
        np.testing.assert_allclose(rotation @ rotation.T, np.eye(dimension), atol=1e-12)
        assert np.linalg.det(rotation) == pytest.approx(1)
