"""Waves and spectra on meshes, against separation of variables."""

import numpy as np
import pytest
import trimesh
from benchmarks.closed_forms import (
    compute_box_spectrum,
    compute_box_wave,
    compute_disc_spectrum,
    measure_wave_errors,
)
from scipy.spatial import Delaunay
from scipy.spatial.transform import Rotation
from scipy.special import jn_zeros, jnp_zeros, jv

import halfwave as hw
from halfwave.operators import finite_element

SIDE_LENGTHS, CENTRE, DIRECTION = np.array([2.0, 1.5]), np.array([0.7, 0.7]), np.array([0.8, 0.6])
QUERY_POINTS = np.random.default_rng(0).random((2000, 2)) * SIDE_LENGTHS
BOUNDARY_CONDITIONS = ["neumann", "dirichlet"]


def make_grid(x_count, y_count, sides=SIDE_LENGTHS, jitter=0.0):
    """Return a rectangle's mesh. `jitter` moves no vertex off the boundary or off the line x = 1."""
    axes = np.linspace(0, sides[0], x_count + 1), np.linspace(0, sides[1], y_count + 1)
    vertices = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
    faces = Delaunay(vertices).simplices
    is_free = (vertices > 0) & (vertices < sides) & (vertices != [1, -1])
    offsets = np.random.default_rng(1).uniform(-jitter, jitter, vertices.shape) * sides / [x_count, y_count]
    return vertices + is_free * offsets, faces


def fold_points(points, degrees):
    x, y = points.T
    excess, angle = np.maximum(x - 1, 0), np.radians(degrees)
    return np.column_stack([np.minimum(x, 1) + excess * np.cos(angle), y, excess * np.sin(angle)])


def unfold_points(points):
    x, y, z = points.T
    return np.column_stack([np.where(np.abs(z) > 1e-12, 1 + np.hypot(x - 1, z), x), y])


def measure_rectangle_errors(vertices, faces, h, degrees=0, condition="neumann"):
    packet, times = hw.Packet(CENTRE, DIRECTION / h, np.sqrt(h)), [1.0, 2.0]
    solver = hw.GeodesicSolver(
        (fold_points(vertices, degrees), faces), h=h, length=1, boundary_condition=condition
    )
    actual = solver.compute_wave(lambda points: packet(unfold_points(points)), 2).get_values(
        times, fold_points(QUERY_POINTS, degrees)
    )
    return measure_wave_errors(
        actual, compute_box_wave(QUERY_POINTS, CENTRE, DIRECTION, h, times, SIDE_LENGTHS, condition)
    )


@pytest.mark.parametrize("condition", BOUNDARY_CONDITIONS)
@pytest.mark.parametrize(("grid", "degrees"), [((2, 1), 0), ((30, 20), 130)])
def test_a_short_wave_reflects_and_crosses_a_crease(grid, degrees, condition):
    assert measure_rectangle_errors(*make_grid(*grid, jitter=0.25), 0.02, degrees, condition).max() < 0.02


def test_wave_is_accurate_on_slivers_and_degenerate_faces():
    vertices, faces = make_grid(2, 24)
    degenerate_face = np.flatnonzero(vertices[:, 1] == 0)
    assert measure_rectangle_errors(vertices, np.vstack([faces, degenerate_face]), 0.03).max() < 0.02


def test_the_mass_correction_removes_most_of_the_dispersion(monkeypatch):
    mesh = make_grid(50, 38, jitter=0.2)
    corrected = measure_rectangle_errors(*mesh, 0.03)[-1]
    monkeypatch.setattr(finite_element, "_compute_mass_corrections", lambda _, centres: 0 * centres)
    assert 2 * corrected < measure_rectangle_errors(*mesh, 0.03)[-1]


@pytest.mark.parametrize("condition", BOUNDARY_CONDITIONS)
def test_built_in_disc_has_an_exact_boundary(condition):
    """Each Bessel mode changes only in phase, at the frequency given by its zero."""
    modes = [
        (order, (jn_zeros if condition == "dirichlet" else jnp_zeros)(order, rank)[-1])
        for order, rank in [(3, 6), (14, 2)]
    ]

    def evaluate_modes(points, time=0.0):
        z = points @ [1, 1j]
        return sum(jv(m, k * np.abs(z)) * np.exp(1j * (m * np.angle(z) - k * time)) for m, k in modes)

    cloud = hw.shapes.named("disc").sample(2000)
    wave = hw.GeodesicSolver(cloud, h=0.05, boundary_condition=condition).compute_wave(evaluate_modes, 2)
    expected = evaluate_modes(cloud.points, 2.0)
    assert np.linalg.norm(wave.get_values([2.0])[0] - expected) < 0.01 * np.linalg.norm(expected)


def test_no_wave_crosses_a_narrow_slit():
    vertices, faces = make_grid(16, 12)
    slit = np.flatnonzero((vertices[:, 0] == 1) & (vertices[:, 1] < 1.3))
    copies = np.arange(len(vertices))
    copies[slit] = len(vertices) + np.arange(len(slit))
    is_right = vertices[faces].mean(axis=1)[:, 0] > 1
    faces[is_right] = copies[faces[is_right]]
    vertices = np.vstack([vertices, vertices[slit] + [1e-5, 0]])
    packet = hw.Packet(np.array([0.9, 0.3]), np.array([25.0, 0]), 0.12)  # overlaps the slit
    densities = hw.density(
        hw.GeodesicSolver((vertices, faces), h=0.04).compute_wave(packet, 0.5).get_values([0, 0.5])
    )
    assert densities[:, vertices[:, 0] > 1].sum() < 1e-3


def test_packet_is_zero_on_the_far_side_of_a_thin_plate():
    plate = trimesh.creation.box([2, 2, 0.02])
    solver = hw.GeodesicSolver((plate.vertices, plate.faces), h=0.05, cures=hw.Cures(relaunch=False))
    top = np.column_stack([QUERY_POINTS / SIDE_LENGTHS * 2 - 1, np.full(len(QUERY_POINTS), 0.01)])
    path = solver.trace([0, 0, 0.01], [1, 0, 0], [0.0, 0.3])
    assert hw.density(path.wave_at(None, np.vstack([top, -top])))[:, len(top) :].sum() < 1e-4


@pytest.mark.parametrize("condition", BOUNDARY_CONDITIONS)
def test_spectra_of_shapes_with_boundary_match_closed_forms(condition):
    roll, degrees = hw.shapes.named("swiss-roll"), np.arange(8)
    hemisphere = np.repeat(degrees * (degrees + 1.0), degrees + (condition == "neumann"))[:16]
    for source, expected in [
        (make_grid(7, 5, jitter=0.3), compute_box_spectrum(SIDE_LENGTHS, 16, condition)),
        (hw.shapes.named("disc").sample(1000), compute_disc_spectrum(16, condition)),
        (hw.shapes.named("hemisphere").sample(1000), hemisphere),
        (roll.sample(3000), compute_box_spectrum(roll.side_lengths, 16, condition)),
    ]:
        actual = hw.GeodesicSolver(source, boundary_condition=condition).laplacian.eigenvalues(16)
        np.testing.assert_allclose(actual, expected, rtol=1e-3, atol=1e-8)


def test_a_reentrant_corner_gets_a_higher_degree():
    """The first Dirichlet eigenvalue of an L of three unit squares is 9.63972."""
    vertices, faces = make_grid(80, 80, np.array([2.0, 2.0]))
    faces = faces[(vertices[faces].mean(axis=1) < 1).any(axis=1)]
    actual = hw.GeodesicSolver((vertices, faces), boundary_condition="dirichlet").eigenpairs(1)[0]
    assert actual[0] == pytest.approx(9.63972, rel=1e-3)


def test_a_spectrum_depends_on_neither_pose_nor_face_order():
    rng, sphere = np.random.default_rng(0), trimesh.creation.icosphere(2)
    vertices = sphere.vertices * rng.uniform(0.9, 1.1, (len(sphere.vertices), 1))
    moved = (
        Rotation.from_rotvec([0.3, 1.1, -0.7]).apply(vertices) + 5,
        rng.permutation(sphere.faces)[:, ::-1],
    )
    (values, functions), (moved_values, moved_functions) = (
        hw.GeodesicSolver(mesh).eigenpairs(16) for mesh in ((vertices, sphere.faces), moved)
    )
    np.testing.assert_allclose(moved_values, values, rtol=1e-5, atol=1e-8)
    np.testing.assert_allclose(np.abs(moved_functions), np.abs(functions), atol=0.01)


def test_each_component_has_one_zero_eigenvalue_and_multiplicities_are_complete():
    boxes = trimesh.util.concatenate(
        [trimesh.creation.box().apply_translation([2 * i, 0, 0]) for i in range(6)]
    )
    values = hw.GeodesicSolver((boxes.vertices, boxes.faces)).eigenpairs(25)[0]
    np.testing.assert_allclose(values[:6], 0, atol=1e-8)
    np.testing.assert_allclose(values[6:24], values[6], rtol=1e-3)  # three for each cube
    assert values[24] > 1.5 * values[6]
