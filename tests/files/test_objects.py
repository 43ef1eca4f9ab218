"""Meshes passed as Python objects."""

import numpy as np
import pytest
import trimesh

import halfwave as hw

BOX = trimesh.creation.box((1, 2, 3))
VERTICES = [[0, 0, 0], [2, 0, 0], [2, 2, 0], [0, 2, 0], [3, 1, 0]]


def compute_area(cloud):
    return trimesh.Trimesh(cloud.points, cloud.faces, process=False).area


@pytest.mark.parametrize(
    "mesh", [BOX, (BOX.vertices, BOX.faces), (BOX.vertices.tolist(), BOX.faces.astype(float).tolist())]
)
def test_mesh_preserves_vertices_and_faces(mesh):
    cloud = hw.load(mesh)
    np.testing.assert_array_equal(cloud.points, BOX.vertices)
    np.testing.assert_array_equal(cloud.faces, BOX.faces)


def test_trimesh_scene_transforms_are_applied():
    scene = trimesh.Scene(BOX)
    scene.add_geometry(BOX, transform=trimesh.transformations.translation_matrix([10, 0, 0]))
    cloud = hw.load(scene)
    assert compute_area(cloud) == pytest.approx(44)
    assert np.ptp(cloud.points[cloud.faces, 0]) == 11
    assert hw.load(trimesh.PointCloud(BOX.vertices)).faces is None
    with pytest.raises(hw.DataError, match="empty"):
        hw.load(trimesh.Scene())


def test_polygons_are_triangulated():
    assert compute_area(hw.load((VERTICES, np.array([[0, 1, 2, 3]])))) == 4
    assert compute_area(hw.load((VERTICES, [[0, 1, 2, 3], [1, 4, 2]]))) == 5


def test_two_points_are_not_read_as_mesh_pair():
    cloud = hw.load(([0, 0, 0], [0, 1, 2]))
    assert (cloud.points.shape, cloud.faces) == ((2, 3), None)


@pytest.mark.parametrize(
    ("faces", "expected_message"),
    [
        ([[0, 1, 5]], "index 5 in faces is out of range: use indices from 0 to 4"),
        ([[0, 1, -1]], "index -1 in faces is out of range"),
        ([[0, 1, 2.5]], "non-integer values"),
        ([[0, 1, np.nan]], "non-integer values"),
        ([["a", "b", "c"]], "non-integer values"),
        (np.array([0, 1, 2]), r"\(F, 3\)"),
        (np.zeros((2, 3, 3), int), r"\(F, 3\)"),
        ([[0, 1, 2], [0, 1]], r"\(F, 3\)"),
        (7, r"\(F, 3\)"),
    ],
)
def test_invalid_faces_are_rejected(faces, expected_message):
    with pytest.raises(hw.DataError, match=expected_message):
        hw.load((VERTICES, faces))


def test_cloud_copies_mutable_arrays_and_shares_immutable_ones():
    original = np.arange(12.0).reshape(4, 3).copy()
    (view := original.view()).flags.writeable = False
    clouds = hw.PointCloud(original), hw.PointCloud(view)
    original[0] = -1
    assert [cloud.points[0, 0] for cloud in clouds] == [0, 0]
    assert np.shares_memory(hw.PointCloud(clouds[0].points).points, clouds[0].points)
