"""Defective meshes, against the plates and cylinders that they represent."""

import numpy as np
import pytest
import trimesh

import halfwave as hw
from halfwave.scene import migrate_location

ROTATION = np.linalg.qr(np.random.default_rng(1).normal(size=(3, 3))).Q
PLATE_EIGENVALUES = np.pi**2 * np.array([0, 0.25, 1, 1, 1.25, 2])  # of a 2 × 1 rectangle


def make_grid(column_count, row_count, width=1.0, height=1.0):
    x, y = np.meshgrid(np.linspace(0, width, column_count + 1), np.linspace(0, height, row_count + 1))
    indices = np.arange(x.size).reshape(x.shape)
    a, b, c, d = (
        part.ravel() for part in (indices[:-1, :-1], indices[:-1, 1:], indices[1:, 1:], indices[1:, :-1])
    )
    return np.c_[x.ravel(), y.ravel(), 0 * x.ravel()], np.r_[np.c_[a, b, c], np.c_[a, c, d]]


def join_meshes(first, second):
    return np.r_[first[0], second[0]], np.r_[first[1], second[1] + len(first[0])]


def make_half_plates(right_size=20, gap=0.0):
    vertices, faces = make_grid(right_size, right_size)
    return join_meshes(make_grid(20, 20), (vertices + np.array([1 + gap, 0, 0]), faces))


def make_defective_plate(defect):
    """Return a 2 × 1 plate, rotated by `ROTATION`, and the summary's field that counts `defect`."""
    rng = np.random.default_rng(0)
    vertices, faces = make_half_plates(13 if "hanging" in defect else 20, 1e-6 * (defect == "six decimals"))
    if "no area" in defect:
        middle_indices = 21 * np.arange(19) + 10
        faces = np.r_[
            faces,
            np.c_[middle_indices, middle_indices + 21, middle_indices + 42],
            np.c_[middle_indices, middle_indices, middle_indices + 21],
        ]
    vertices = vertices @ ROTATION
    if "four decimals" in defect:
        vertices = np.round(vertices + rng.uniform(-4e-5, 4e-5, vertices.shape), 4)
    if defect == "unused":
        vertices = np.r_[vertices, rng.random((3000, 3))]
    names = {"hanging": "hanging_vertex", "no area": "removed_face", "unused": "unused_vertex"}
    return (vertices, faces), next((name for key, name in names.items() if key in defect), "welded_vertex")


@pytest.mark.parametrize(
    "defect",
    [
        "six decimals",
        "four decimals",
        "hanging",
        "hanging, four decimals",
        "no area",
        "no area, four decimals",
        "unused",
    ],
)
def test_repaired_plate_has_exact_paths_distances_and_spectrum(defect):
    mesh, field_name = make_defective_plate(defect)
    solver = hw.GeodesicSolver(mesh)
    start, end = np.array([[0.1, 0.21, 0], [1.9, 0.83, 0]]) @ ROTATION
    path = solver.trace(start, end - start, [np.linalg.norm(end - start)])
    np.testing.assert_allclose(path.points[0], end, atol=1e-3)
    assert path.reliable[0]
    assert solver.distance_field(start).at([end])[0] == pytest.approx(path.times[0], rel=2e-3)
    np.testing.assert_allclose(solver.eigenpairs(6)[0], PLATE_EIGENVALUES, rtol=1e-3, atol=1e-6)
    summary = solver.geometry.summary()
    assert summary.parts == 1
    assert f" {getattr(summary, f'{field_name}_count') or None:,} " in " ".join(summary.sentences())


def test_float32_rounding_far_from_the_origin_is_welded():
    vertices, faces = make_half_plates()
    jitter = np.random.default_rng(0).uniform(-2e-5, 2e-5, vertices.shape)
    assert hw.Geometry(((vertices @ ROTATION + 700 + jitter).astype(np.float32), faces)).summary().parts == 1


@pytest.mark.parametrize("gap", [2e-5, 1e-4, 1e-2])
@pytest.mark.parametrize("right_size", [20, 13])
def test_slit_is_not_welded(gap, right_size):
    assert hw.Geometry(make_half_plates(right_size, gap)).summary().parts == 2


def test_curved_seam_with_unequal_vertex_counts_is_welded():
    def make_tube(sector_count, height):
        vertices, faces = make_grid(sector_count, 2, 2 * np.pi)
        return np.c_[
            np.cos(vertices[:, 0] + height), np.sin(vertices[:, 0] + height), vertices[:, 1] + height
        ], faces

    solver = hw.GeodesicSolver(join_meshes(make_tube(64, 0), make_tube(45, 1)))
    np.testing.assert_allclose(solver.eigenpairs(4)[0], [0, 1, 1, np.pi**2 / 4], rtol=5e-3, atol=1e-6)
    assert (solver.geometry.surface.twins < 0).sum() == 64 + 45


def test_sliver_mesh_has_the_spectrum_and_wave_of_a_regular_mesh():
    regular, slivers = (hw.GeodesicSolver(make_grid(count, 1), h=0.05) for count in (1, 2000))
    np.testing.assert_allclose(slivers.eigenpairs(6)[0] / np.pi**2, [0, 1, 1, 2, 4, 4], atol=1e-3)
    points = np.c_[np.random.default_rng(0).random((500, 2)).round(1), np.zeros(500)]
    np.testing.assert_allclose(
        [slivers.geometry.project(point) for point in points[:50]], points[:50], atol=1e-9
    )
    packet = hw.Packet(np.array([0.5, 0.5, 0]), np.array([16.0, 12, 0]), 0.12)
    expected, actual = (
        solver.compute_wave(packet, 1).get_values([1], points) for solver in (regular, slivers)
    )
    assert np.linalg.norm(actual - expected) < 0.02 * np.linalg.norm(expected)


def test_a_cylinder_of_slivers_has_the_spectrum_of_a_coarse_one():
    solver = hw.GeodesicSolver(trimesh.creation.cylinder(1, 2, sections=1000))
    np.testing.assert_allclose(solver.eigenpairs(4)[0], [0, 1.0633, 1.4971, 1.4971], atol=2e-3)
    laplacian = solver.laplacian
    assert len(laplacian) < 40_000
    interpolated = laplacian.build_interpolation(laplacian.points[::9]).apply(laplacian.points.T)
    np.testing.assert_allclose(interpolated.T, laplacian.points[::9], atol=1e-5)


@pytest.mark.parametrize("radius", [0.2, 0.45])
def test_masked_vertices_are_off_the_surface(radius):
    vertices, faces = make_grid(30, 30)
    is_masked = np.linalg.norm(vertices[:, :2] - 0.5, axis=1) < radius
    solver = hw.GeodesicSolver((vertices, faces[~is_masked[faces].any(axis=1)]))
    field, row = solver.distance_field([0]), int(is_masked.argmax())
    assert np.isinf(field.values[is_masked]).all()
    assert not field.reliable[is_masked].any()
    assert "vertex of no face" in field.reasons[row]
    assert field.values[-1] > 1.03 * np.sqrt(2)
    with pytest.raises(hw.SettingError, match="vertex of no face"):
        solver.distances(row)
    assert migrate_location(solver.geometry.cloud, row) == tuple(vertices[row])  # as a saved scene's start


def test_shortest_path_from_an_edge_or_vertex_starts_on_the_correct_face():
    solver = hw.GeodesicSolver(box := trimesh.creation.box())
    for source in ([-0.5, -0.5, 0.1], [-0.5, -0.5, -0.5]):
        for target in ([-0.5, 0.2, 0.3], [0.2, -0.5, 0.3]):
            shortest = solver.shortest_path(source, target)
            np.testing.assert_allclose(
                shortest.length * shortest.direction, np.subtract(target, source), atol=0.02
            )
            assert (shortest.bend_time, shortest.note) == (None, "")
    assert solver.shortest_path(0, len(box.vertices) - 1).bend_time is None


def test_shortest_path_through_a_saddle_vertex_reports_the_bend():
    angles, boundary_indices = np.arange(8) * np.pi / 4, np.arange(8)
    vertices = np.r_[np.c_[np.cos(angles), np.sin(angles), 0.5 * (-1.0) ** boundary_indices], [[0, 0, 0]]]
    solver = hw.GeodesicSolver((vertices, np.c_[boundary_indices, (boundary_indices + 1) % 8, np.full(8, 8)]))
    shortest = solver.shortest_path(0.8 * vertices[0], 0.8 * vertices[4])
    assert shortest.length == pytest.approx(1.6 * np.hypot(1, 0.5), rel=2e-3)
    assert shortest.bend_time == pytest.approx(shortest.length / 2, abs=0.1)
    assert "saddle vertex" in shortest.note


def test_the_reference_follows_a_boundary_edge_and_ends_at_a_curved_vertex():
    along_edge = hw.reference_path(hw.Geometry(make_grid(4, 2, 2)), [0.2, 0, 0], [1, 0, 0], [0.7])
    np.testing.assert_allclose(along_edge.points, [[0.9, 0, 0]], atol=1e-6)
    at_corner = hw.reference_path(hw.Geometry(trimesh.creation.box()), [0.1, 0.1, 0.5], [1, 1, 0], [0.5, 0.6])
    assert (at_corner.exact, at_corner.reliable.tolist()) == (True, [True, False])
