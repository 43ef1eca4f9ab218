"""Paths over creases, gaps, boundaries and scans, on meshes and point clouds of developable surfaces."""

import sys

import numpy as np
import pytest
import trimesh
from scipy.ndimage import gaussian_filter
from scipy.spatial.distance import cdist

import halfwave as hw
from halfwave.surfaces.fitted.manifold_estimation import estimate_manifold
from halfwave.surfaces.fitted.sheet_neighbours import SheetNeighbours

TIMES = np.arange(1, 21) / 20
FREE_PACKET_CURES = hw.Cures(relaunch=False)


def make_fold_map(degrees):
    def embed_point(u, v):
        excess, angle = np.maximum(u - 1, 0), np.radians(degrees)
        return np.c_[np.minimum(u, 1) + excess * np.cos(angle), v, excess * np.sin(angle)]

    return embed_point


def make_hairpin_map(gap):
    def embed_point(u, v):
        angle = np.clip((u - 1) / (gap / 2), 0, np.pi)
        x = np.minimum(u, 1) + gap / 2 * np.sin(angle) - np.maximum(u - 1 - np.pi * gap / 2, 0)
        return np.c_[x, v, -gap / 2 * np.cos(angle)]

    return embed_point


def build_strip_mesh(embed_point, u_values=(0, 1, 2), v_values=(0, 1)):
    u, v = np.meshgrid(u_values, v_values, indexing="ij")
    indices = np.arange(u.size).reshape(u.shape)
    a, b, c, d = (
        part.ravel() for part in (indices[:-1, :-1], indices[1:, :-1], indices[1:, 1:], indices[:-1, 1:])
    )
    return embed_point(u.ravel(), v.ravel()), np.r_[np.c_[a, b, c], np.c_[a, c, d]]


def sample_strip(embed_point, point_count=10_000):
    return embed_point(*np.random.default_rng(3).uniform(0, [2, 1], (point_count, 2)).T)


def trace_across_fold(source, embed_point, **settings):
    """Return the (4, T) errors of paths across u = 1, and the paths."""
    solver, errors, paths = hw.GeodesicSolver(source, **settings), [], []
    for u, v, angle in (0.5, 0.5, 0.0), (0.6, 0.2, 0.6), (0.7, 0.8, -0.5), (0.4, 0.45, 0.2):
        paths.append(solver.trace(embed_point(u, v)[0], [np.cos(angle), np.sin(angle), 0], TIMES))
        expected = embed_point(u + TIMES * np.cos(angle), v + TIMES * np.sin(angle))
        errors.append(np.linalg.norm(paths[-1].points - expected, axis=1))
    return np.array(errors), paths


def build_triangle_soup(vertices, faces):
    """Return the mesh with unshared vertices, as in an STL file, and with random face orientations."""
    flipped = np.random.default_rng(0).random((len(faces), 1)) < 0.5
    corners = vertices[np.where(flipped, faces[:, ::-1], faces)].reshape(-1, 3)
    return corners, np.arange(len(corners)).reshape(-1, 3)


@pytest.mark.parametrize("degrees", [35, 90, 130, 150])
@pytest.mark.parametrize(("build_input", "max_error"), [(build_strip_mesh, 0.002), (sample_strip, 0.024)])
def test_path_crosses_a_fold(degrees, build_input, max_error):
    errors, paths = trace_across_fold(build_input(make_fold_map(degrees)), make_fold_map(degrees))
    assert errors.max() < max_error
    assert all(path.reliable.all() for path in paths)


@pytest.mark.parametrize("representation", ["mesh", "soup", "points"])
def test_path_wraps_around_a_cube(representation):
    box = trimesh.creation.box()
    points = trimesh.sample.sample_surface(box, 12_000, seed=0)[0]
    geometry = hw.Geometry(
        {"mesh": box, "soup": build_triangle_soup(box.vertices, box.faces), "points": points}[representation]
    )
    length = np.hypot(4, 0.6)
    path = hw.trace(geometry, [0, -0.3, 0.5], [4, 0.6, 0], [length / 2, length])
    np.testing.assert_allclose(path.points, [[0, 0, -0.5], [0, 0.3, 0.5]], atol=0.002)
    assert path.reliable.all()
    assert (geometry.summary().parts, geometry.summary().boundary) == (1, False)


@pytest.mark.parametrize("scale", [1e-9, 1, 1e12])
def test_path_crosses_the_edge_of_a_thin_plate(scale):
    geometry = hw.Geometry(trimesh.creation.box(scale * np.array([1, 1, 0.001])))
    launch = scale * np.array([0, -0.3, 0.0005]), [1.001, 0.5, 0], [scale * np.hypot(1.001, 0.5)]
    for path in hw.trace(geometry, *launch), hw.reference_path(geometry, *launch):
        np.testing.assert_allclose(path.points[0] / scale, [0, 0.2, -0.0005], atol=0.003)
        assert path.reliable[0]


def test_defective_meshes_of_a_solid_have_no_boundary():
    box = trimesh.creation.box()
    vertices, faces = box.vertices, box.faces
    touching = build_triangle_soup(np.r_[vertices, np.add(vertices, [1, 1, 0])], np.r_[faces, faces + 8])
    sliver = np.r_[vertices, vertices[:2].mean(axis=0, keepdims=True)], np.r_[faces, [[0, 0, 1], [0, 1, 8]]]
    rounded = (
        build_triangle_soup(vertices, faces)[0] + np.random.default_rng(0).normal(0, 1e-9, (36, 3)),
        build_triangle_soup(vertices, faces)[1],
    )
    two_sided = vertices, np.r_[faces, faces[:, ::-1]]
    summaries = [hw.Geometry(source).summary() for source in (touching, sliver, rounded, two_sided)]
    assert [(summary.parts, summary.boundary) for summary in summaries] == [
        (2, False),
        (1, False),
        (1, False),
        (1, False),
    ]


def test_a_closed_surface_never_reports_a_boundary():
    spike = trimesh.creation.cone(0.15, 1.0, sections=5)
    for source in spike, trimesh.sample.sample_surface(spike, 3000, seed=0)[0]:
        solver = hw.GeodesicSolver(source)
        reasons = [solver.trace(*launch, [1.5]).reason for launch in solver.geometry.random_starts(10)]
        assert not [reason for reason in reasons if reason and "boundary" in reason]


@pytest.mark.parametrize(("build_input", "tolerance"), [(build_strip_mesh, 1e-4), (sample_strip, 0.03)])
@pytest.mark.parametrize("method", ["refined", "classical"])
def test_path_ends_at_a_boundary_and_reports_it(build_input, tolerance, method):
    path = hw.trace(build_input(make_fold_map(0)), [0.5, 0.5, 0], [0.8, 0.6, 0], TIMES, method=method)
    assert path.reason.startswith("The path has ended at t = 0.8")
    assert path.reason.endswith("it reached a boundary.")
    np.testing.assert_allclose(path.points[-1], [0.5 + 0.8 / 1.2, 1, 0], atol=tolerance)
    assert path.reliable[TIMES < 0.79].all()
    assert np.isinf(path.error[TIMES > 0.88]).all()


@pytest.mark.parametrize(
    "settings", [{}, {"epsilon": 0.002}, {"cures": FREE_PACKET_CURES, "h": 0.03, "width": 0.08}]
)
@pytest.mark.parametrize("gap", ["fold", "stack"])
def test_no_wave_crosses_a_gap_in_a_mesh(gap, settings):
    vertices, faces = build_strip_mesh(make_fold_map(0), (0, 1))
    if gap == "fold":
        source = build_strip_mesh(make_hairpin_map(0.004), np.r_[0, 1 + np.pi * 0.002 * np.arange(7) / 6, 2])
    else:
        source = np.r_[vertices - [0, 0, 0.002], np.add(vertices, [0, 0, 0.002])], np.r_[faces, faces + 4]
    path = hw.trace(source, [0.2, 0.5, -0.002], [1, 0, 0], [0.1, 0.3], **settings)
    lower = np.c_[np.random.default_rng(0).random((3000, 2)), np.full(3000, -0.002)]
    densities = hw.density(path.wave_at(None, np.r_[lower, lower * [1, 1, -1]]))
    assert densities[:, 3000:].sum() < 1e-3
    np.testing.assert_allclose(densities[:, :3000] @ lower, path.points, atol=0.03)


def test_a_free_packet_is_not_copied_onto_a_parallel_sheet():
    def embed_zigzag(u, v):
        return np.c_[
            np.interp(u, [0, 1, 2, 3], [0, 1, 0, 1]), v, np.interp(u, [0, 1, 2, 3], [0, 0, 0.8, 0.8])
        ]

    path = hw.trace(
        build_strip_mesh(embed_zigzag, (0, 1, 2, 3)),
        [0.3, 0.5, 0],
        [0, 1, 0],
        [0.0],
        cures=FREE_PACKET_CURES,
        width=0.1,
    )
    assert hw.density(path.wave_at(None, [[0.3, 0.5, 0], [0.3, 0.5, 0.8]]))[0, 1] < 1e-6


def test_spectrum_is_invariant_to_folding_a_mesh():
    flat, folded = (
        hw.GeodesicSolver(build_strip_mesh(make_fold_map(angle)), epsilon=0.003).laplacian.eigenvalues(5)[1:]
        for angle in (0, 170)
    )
    np.testing.assert_allclose(folded, flat, rtol=0.02)
    np.testing.assert_allclose(
        flat, np.pi**2 * np.array([1 / 4, 1, 1, 5 / 4]), rtol=0.06
    )  # of a 2 × 1 rectangle


def test_sheets_three_spacings_apart_are_not_merged():
    embed_point = make_hairpin_map(3 * np.sqrt(2 / 10_000))
    errors, paths = trace_across_fold(sample_strip(embed_point), embed_point)
    assert np.median(errors[:, -1]) < 0.03  # the samples barely resolve the bend
    assert errors[np.array([path.reliable for path in paths])].max() < 0.03
    assert errors[:, TIMES < 0.25].max() < 1e-3
    assert all(path.reliable[TIMES < 0.25].all() for path in paths)


@pytest.fixture(scope="module")
def bumpy_sphere():
    ball = trimesh.creation.icosphere(3, radius=0.6)
    return hw.Geometry((ball.vertices * np.random.default_rng(0).normal(1, 0.015, (642, 1)), ball.faces))


def measure_mesh_errors(geometry, launches, times=TIMES, **settings):
    solver = hw.GeodesicSolver(geometry, **settings)
    paths = [solver.trace(*launch, times) for launch in launches]
    references = [hw.reference_path(geometry, path.start, path.direction, times) for path in paths]
    assert {reference.label for reference in references} == {"true geodesic"}
    errors = np.linalg.norm(
        [path.points - reference.points for path, reference in zip(paths, references, strict=True)], axis=2
    )
    return errors, np.array([path.error for path in paths])


def test_exp_map_follows_a_mesh_edge():
    mesh = hw.Geometry(trimesh.creation.icosphere(3)).surface
    tails, heads = mesh.vertices[mesh.faces[:, :2].T]
    starts = mesh.project_points((3 * tails + heads) / 4)
    ends = mesh.apply_exp_map(starts, np.einsum("mad,md->ma", starts.axes, heads - tails) / 2)
    np.testing.assert_allclose(ends.points, (tails + 3 * heads) / 4, atol=1e-9)


def test_classical_path_on_a_mesh_is_the_exact_geodesic(bumpy_sphere):
    launches = bumpy_sphere.random_starts(5) + [
        (bumpy_sphere.start(row), direction) for row, direction in bumpy_sphere.random_launches(5)
    ]
    assert (
        measure_mesh_errors(bumpy_sphere, launches, np.r_[TIMES, -TIMES], method="classical")[0].max() < 1e-6
    )


def test_packet_is_narrowed_to_avoid_mesh_vertices(bumpy_sphere):
    launches = bumpy_sphere.random_starts(12)
    errors, estimates = measure_mesh_errors(bumpy_sphere, launches)
    fixed_width_errors = measure_mesh_errors(
        bumpy_sphere, launches, epsilon=hw.GeodesicSolver(bumpy_sphere).parameters.epsilon
    )[0]
    assert errors.max() < 1e-4 < np.median(fixed_width_errors)
    assert np.mean(errors <= estimates) > 0.85
    assert estimates.max() < bumpy_sphere.tolerance
    # The kernel's distances are exact only if the packet covers no vertex with curvature.
    paths = [hw.trace(bumpy_sphere, *launch, TIMES) for launch in launches[:4]]
    clearances = [cdist(path.points, bumpy_sphere.cloud.points).min(axis=1) / path.spread for path in paths]
    assert np.quantile(clearances, 0.05) > 1


def test_path_crosses_the_orientation_reversing_seam_of_a_moebius_strip():
    def embed_point(u, v):
        radius = 1 + v * np.cos(u / 2)
        return np.c_[radius * np.cos(u), radius * np.sin(u), v * np.sin(u / 2)]

    geometry = hw.Geometry(
        build_strip_mesh(embed_point, np.linspace(0, 2 * np.pi, 200), np.linspace(-0.4, 0.4, 21))
    )
    start, direction = embed_point(np.array([2 * np.pi - 0.2]), 0.1)[0], [0.2, 1, 0]
    refined, classical = (
        hw.trace(geometry, start, direction, [0.5], method=name) for name in ("refined", "classical")
    )
    assert refined.reliable[0]
    assert refined.points[0, 1] > 0.2  # past the seam
    np.testing.assert_allclose(refined.points, classical.points, atol=0.002)
    np.testing.assert_allclose(hw.reference_path(geometry, start, direction, [0.5]).points, classical.points)


def test_mesh_reference_is_exact_in_any_ambient_dimension():
    (vertices, faces), axes = (
        build_strip_mesh(make_fold_map(130)),
        np.linalg.qr(np.random.default_rng(0).normal(size=(7, 3))).Q.T,
    )
    launch = np.array([[0.6, 0.2, 0], [0.8, 0.6, 0]]) @ axes
    reference = hw.reference_path(hw.Geometry((vertices @ axes, faces)), *launch, [-0.2, 0, 1.2, 1.4])
    times = np.array([-0.2, 0, 1.2])
    np.testing.assert_allclose(
        reference.points[:3], make_fold_map(130)(0.6 + 0.8 * times, 0.2 + 0.6 * times) @ axes, atol=1e-7
    )
    assert (reference.exact, reference.reliable.tolist()) == (True, [True, True, True, False])


def test_mesh_reference_is_an_estimate_above_max_face_count(bumpy_sphere, monkeypatch):
    def compute_references(geometry):
        return [
            hw.reference_path(geometry, *launch, TIMES).points for launch in bumpy_sphere.random_starts(5)
        ]

    expected = compute_references(bumpy_sphere)
    monkeypatch.setattr("halfwave.surfaces.mesh.exact_geodesics.MAX_FACE_COUNT", len(bumpy_sphere.faces) - 1)
    monkeypatch.setitem(sys.modules, "potpourri3d", None)
    np.testing.assert_allclose(compute_references(hw.Geometry(bumpy_sphere.cloud)), expected, atol=1e-6)
    assert (
        hw.reference_path(bumpy_sphere, *bumpy_sphere.random_starts(1)[0], TIMES).label
        == "classical estimate"
    )


def test_mesh_results_are_indexed_by_input_vertex():
    solver = hw.GeodesicSolver(trimesh.creation.box())
    assert solver.distances(0).shape == (8,)
    assert solver.trace([0, 0, 0.5], [1, 1, 0], [0.1, 0.2]).wave().shape == (2, 8)
    assert (solver.geometry.summary().rows, solver.geometry.summary().duplicates) == (8, 0)


@pytest.mark.parametrize(
    ("samples_per_line", "line_count", "noise"), [(600, 20, 0), (2000, 10, 0), (600, 20, 0.01)]
)
def test_scan_lines_form_a_surface(samples_per_line, line_count, noise):
    angle, z = (
        part.ravel()
        for part in np.meshgrid(
            np.arange(samples_per_line) * 2 * np.pi / samples_per_line, np.linspace(0, 3, line_count)
        )
    )
    points = np.c_[np.cos(angle), np.sin(angle), z] + np.random.default_rng(0).normal(0, noise, (len(z), 3))
    path, end_angle = hw.trace(points, [1, 0, 1.5], [0, 1, 1], [0.5]), 0.5 / np.sqrt(2)
    np.testing.assert_allclose(
        path.points[0], [np.cos(end_angle), np.sin(end_angle), 1.5 + end_angle], atol=0.01
    )
    assert path.reliable[0]


def test_helix_has_dimension_one():
    angles = np.random.default_rng(0).uniform(0, 20 * np.pi, 4000)
    assert hw.Geometry(np.c_[np.cos(angles), np.sin(angles), angles / 20]).dimension == 1


def test_path_on_a_depth_scan_adapts_to_the_local_spacing():
    """The points are a floor, seen by a camera whose depth quantisation grows with the range."""
    x_slopes, z_slopes = (
        part.ravel() for part in np.meshgrid(np.linspace(-0.5, 0.5, 240), np.linspace(0.2, 0.9, 180))
    )
    depths = 1 / (np.round(z_slopes / 0.012) * 0.012)
    geometry = hw.Geometry(np.c_[x_slopes * depths, depths, -z_slopes * depths])
    for row, direction in geometry.random_launches(50):
        np.testing.assert_allclose(
            geometry.project_direction(geometry.start(row), direction), direction, atol=0.5
        )  # must not raise
    path = hw.trace(geometry, [0, 1.3, -1], [0, 1, 0], [0.3, 2.5])
    np.testing.assert_allclose(path.points, [[0, 1.6, -1], [0, 3.8, -1]], atol=0.05)
    assert path.reliable.all()
    assert path.spread[1] > 2 * path.spread[0]


def scan_cluttered_floor(disparity_step, noise, clutter, correlation_length):
    """Return a depth scan of a floor with clutter on one side, the floor's points, and the clear rows."""
    x_slopes, z_slopes = np.meshgrid(np.linspace(-0.5, 0.5, 240), np.linspace(0.2, 0.9, 180))
    field = gaussian_filter(np.random.default_rng(0).normal(size=x_slopes.shape), correlation_length)
    field /= field.std()
    disparities = z_slopes + noise * field + clutter * np.abs(field) * (x_slopes > 0.15)
    rays = np.c_[x_slopes.ravel(), np.ones(field.size), -z_slopes.ravel()]
    points = rays / (disparity_step * np.round(disparities / disparity_step)).reshape(-1, 1)
    return points, rays / z_slopes.reshape(-1, 1), rays[:, 0] < 0.1


@pytest.mark.parametrize("scan_parameters", [(0.006, 0.003, 0.1, 2), (0.006, 0.006, 0.2, 4)])
def test_clutter_in_a_depth_scan_does_not_split_the_floor(scan_parameters):
    points, floor_points, is_clear = scan_cluttered_floor(*scan_parameters)
    source_row = 90 * 240 + 60
    expected = np.linalg.norm(floor_points - floor_points[source_row], axis=1)
    is_compared = is_clear & (expected > 0.3)
    distances = hw.GeodesicSolver(points).distances(source_row)
    assert np.nanquantile(distances[is_compared] / expected[is_compared], 0.9) < 1.2


def test_downsampled_scan_is_not_searched_within_sheets():
    points = scan_cluttered_floor(0.012, 0, 0.1, 8)[0]
    estimate = estimate_manifold(points)
    assert estimate.effective_sample_count < len(points)
    assert not isinstance(estimate.mls.samples, SheetNeighbours)
