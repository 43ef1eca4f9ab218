"""Display geometry of meshes. Most tests need no wave, so they use a stub geometry."""

import io
from types import SimpleNamespace

import numpy as np
import pytest
import trimesh
from PIL import Image

import halfwave as hw
from halfwave.export import Film, Paint, Trail
from halfwave.rendering.display_geometry import DisplayGeometry
from halfwave.rendering.error_bands import compute_band_radii, format_band_label
from halfwave.rendering.picture import Picture
from halfwave.scene import View

CUBE = trimesh.creation.box((2, 2, 2))


def build_stub_geometry(mesh):
    cloud = hw.load(mesh)
    return SimpleNamespace(cloud=cloud, faces=cloud.faces, dimension=2)


def build_picture(mesh, **options):
    return Picture(geometry := build_stub_geometry(mesh), DisplayGeometry.from_geometry(geometry, **options))


def unweld_vertices(mesh):
    return mesh.triangles.reshape(-1, 3), np.arange(mesh.faces.size).reshape(-1, 3)


@pytest.mark.parametrize(
    ("mesh", "max_edge_length"),
    [(trimesh.creation.box((1, 2, 5)), 0.05), (trimesh.creation.cylinder(1, 50, sections=2000), 25)],
)
def test_refined_faces_cover_the_mesh_without_cracks_and_are_bounded(mesh, max_edge_length):
    drawn = DisplayGeometry.from_geometry(build_stub_geometry(mesh))
    fine = trimesh.Trimesh(drawn.get_points(), drawn.mesh.faces)  # which joins vertices that coincide
    assert fine.is_watertight
    assert (fine.area, fine.volume) == pytest.approx((mesh.area, mesh.volume))
    assert fine.edges_unique_length.max() < max_edge_length
    assert len(drawn.rows) < 80_000


def test_normals_split_only_at_creases_of_an_unwelded_mesh():
    picture = build_picture(unweld_vertices(trimesh.creation.cylinder(1, 2, sections=16)))
    corners, normals = (
        part[picture.display_geometry.mesh.faces] for part in (picture.positions, picture.normals)
    )
    is_on_cap = np.ptp(corners[..., 2], axis=1) < 1e-6
    assert np.abs(normals[is_on_cap][..., 2]).min() > 0.9999
    radial_vectors = corners[~is_on_cap] * [1, 1, 0]
    cosines = np.vecdot(normals[~is_on_cap], radial_vectors) / np.linalg.norm(radial_vectors, axis=2)
    assert cosines.min() > np.cos(np.radians(6))  # Flat facets would be 11° off.


def test_custom_wave_and_paint_are_interpolated_across_faces():
    drawn, gradient = DisplayGeometry.from_geometry(build_stub_geometry(CUBE)), np.array([0.3, 0.1, 0.05])
    values, expected = CUBE.vertices @ gradient, drawn.get_points() @ gradient
    wave = drawn.evaluate_wave(
        hw.export.SurfaceWave(lambda times, rows: 1j * np.outer(times, values[rows])), np.array([2.0])
    )
    np.testing.assert_allclose(wave[0], 2j * expected, atol=1e-9)
    np.testing.assert_allclose(drawn.get_shading(Paint(values, "")).levels, expected / 0.9 + 0.5, atol=1e-9)

    category_levels = drawn.get_shading(Paint(np.where(CUBE.vertices[:, 0] > 0, "right", "left"), "")).levels
    x = drawn.get_points()[:, 0]
    assert (set(category_levels), set(category_levels[x < -0.1]), set(category_levels[x > 0.1])) == (
        {0.05, 0.15},
        {0.05},
        {0.15},
    )


def test_wave_samples_are_bounded_and_do_not_mix_the_sides_of_a_plate():
    drawn = DisplayGeometry.from_geometry(
        build_stub_geometry(trimesh.creation.box((2, 2, 0.002))), max_wave_sample_count=3000
    )
    points = drawn.get_points()
    assert 1500 < drawn.wave_sample_count <= 3000 < len(points) / 5
    interpolated = np.einsum("pk,pkd->pd", drawn.weights, points[drawn.source_indices])
    assert np.linalg.norm(interpolated - points, axis=1).mean() < 0.02
    is_interior = np.abs(points[:, :2]).max(axis=1) < 0.8
    np.testing.assert_allclose(interpolated[is_interior, 2], points[is_interior, 2], rtol=1e-3)


def build_figure_mesh(axes):
    """Return three boxes that form a y-up figure, symmetric in x, with coordinates permuted by `axes`."""
    parts = [((1, 2, 1), (0, 0, 0)), ((2.5, 0.4, 0.4), (0, 0.6, 0)), ((0.5, 0.5, 2), (0, 1.3, 0.8))]
    mesh = trimesh.util.concatenate(
        [trimesh.creation.box(size).apply_translation(offset) for size, offset in parts]
    )
    return mesh.vertices[:, axes], mesh.faces


def build_hill_mesh():
    mesh = trimesh.creation.icosphere(2)
    return mesh.vertices * [1, 1, 0.3], mesh.faces[mesh.triangles_center[:, 2] > 0]


@pytest.mark.parametrize(
    ("mesh", "up"),
    [(build_figure_mesh([0, 1, 2]), 1), (build_figure_mesh([2, 0, 1]), 2), (build_hill_mesh(), 2)],
)
def test_camera_up_axis_is_independent_of_the_path(mesh, up):
    picture = build_picture(mesh)
    for point in picture.display_geometry.get_points(slice(6)):
        camera = picture.choose_camera(np.array([point, point + 0.01]))
        assert camera.up == tuple(np.eye(3)[up])
        assert 0 < camera.position[up] / np.linalg.norm(camera.position) < 0.93


def test_a_band_is_capped_and_stops_where_the_path_has_ended():
    trail = Trail("path", "", np.zeros((4, 3)), np.ones(4, bool), np.array([0, 0.1, 50, np.inf]))
    assert compute_band_radii(trail, 10) == pytest.approx([0, 0.01, 0.05, 0])
    assert format_band_label([trail], 10) == "Estimated error (drawn up to 0.5)"
    assert format_band_label([Trail("path", "", trail.points, trail.reliable)], 10) == ""


def test_picture_has_flat_faces_an_interpolated_wave_and_a_widening_band(renderer):
    times, packet_centre = np.linspace(0, 1, 11), np.array([0.3, 0.5, 1])

    def evaluate_packet(times, points):
        return np.exp(-np.square(points - packet_centre).sum(axis=1) / 0.02)[None] + 0j

    line = np.column_stack(np.broadcast_arrays(1.6 * times - 0.8, -0.5, 1))
    trail = Trail("path", "A line", line, np.ones(11, bool), 0.08 * times)
    film = Film(times, hw.export.SurfaceWave(None, evaluate_packet), trails=(trail,))
    view = View(time=1, camera={"position": (0, 0, 5.5), "up": (0, 1, 0)})
    pixels = np.asarray(
        Image.open(io.BytesIO(hw.export.picture(build_stub_geometry(CUBE), film, view=view))), dtype=int
    )

    scale = 600 / np.tan(np.radians(13)) / (5.5 * np.sqrt(3) - 1)  # pixels in a unit of the front face
    half_width = int(scale) - 3
    face = pixels[600 - half_width : 600 + half_width, 800 - half_width : 800 + half_width, :3]
    is_marked = np.abs(face - face[0, 0]).max(axis=2) > 8
    assert np.abs(pixels[600, 800 + half_width + 6, :3] - face[0, 0]).max() > 30
    packet_pixels = np.argwhere(is_marked[:half_width]) - half_width
    assert packet_pixels.mean(axis=0) == pytest.approx([-0.5 * scale, 0.3 * scale], abs=2)
    start_width, end_width = (is_marked[half_width:, half_width + int(x * scale)].sum() for x in (-0.6, 0.6))
    assert end_width - start_width == pytest.approx(2 * 0.06 * scale, abs=4)
