import numpy as np
import pytest
from scipy.spatial.distance import pdist

from halfwave.cloud import PointCloud
from halfwave.errors import SettingError
from halfwave.rendering.projection import Projection
from halfwave.shapes import Circle, FlatTorus, Torus


def test_projection_is_isometric_despite_nan_and_outlier():
    rng = np.random.default_rng(0)
    torus = Torus().sample(300).points
    points = torus @ np.linalg.qr(rng.normal(size=(100, 3))).Q.T + 5e6
    cloud = PointCloud(np.vstack([points, np.full(100, np.nan), 1e9 * rng.normal(size=100)]))
    view = Projection.from_cloud(cloud).project_points(points)
    np.testing.assert_allclose(pdist(view), pdist(torus), atol=1e-6)
    np.testing.assert_allclose(view.mean(axis=0), 0, atol=1e-6)


def test_a_plane_curve_is_padded():
    cloud = Circle().sample(100)
    view = Projection.from_cloud(cloud).project_points(cloud.points)
    np.testing.assert_allclose(
        view, np.column_stack([cloud.points - cloud.points.mean(axis=0), np.zeros(100)])
    )


def test_lift_inverts_projection_on_tangent_vectors():
    shape = FlatTorus()
    projection = Projection.from_cloud(shape.sample(500), ["w", 0, "y"])
    assert projection.names == ("w", "x", "y")
    tangent = shape.compute_tangent_basis(np.array([0.6, 0.8, 0.8, 0.6]))
    direction = np.array([0.6, -0.8]) @ tangent
    np.testing.assert_allclose(
        projection.unproject_direction(5 * projection.axes @ direction, tangent), direction
    )


def test_invalid_arguments_raise_setting_error():
    cloud = Circle().sample(100)
    with pytest.raises(SettingError, match="no coordinate"):
        Projection.from_cloud(cloud, ["x", "q"])
    with pytest.raises(SettingError, match="normal"):
        Projection.from_cloud(cloud).unproject_direction([1, 0, 0], np.array([[0.0, 1.0]]))
