from functools import cache

import numpy as np
import pytest
from benchmarks.closed_forms import compute_box_wave, compute_sphere_wave, measure_wave_errors

import halfwave as hw
from halfwave.operators.kernel_resolution import estimate_kernel_size
from halfwave.shapes import SHAPES

SPHERE_LAUNCH = [0, 0.6, 0.8], [1, 0, 0]


@cache
def build_geometry(shape, row_count):
    return hw.Geometry(SHAPES[shape].sample(row_count, seed=71).points)


def compute_packet_wave(data, centre, direction, h, duration, **settings):
    packet = hw.Packet(np.array(centre, float), np.array(direction) / h, np.sqrt(h))
    return hw.GeodesicSolver(data, h=h, **settings).compute_wave(packet, duration)


def build_grid(sides, counts):
    """Return the vertices and the faces of a rectangle."""
    axes = [np.linspace(0, side, count) for side, count in zip(sides, counts, strict=True)]
    corners = np.arange(np.prod(counts)).reshape(counts)
    a, b, c, d = (
        part.ravel() for part in (corners[:-1, :-1], corners[1:, :-1], corners[1:, 1:], corners[:-1, 1:])
    )
    return np.stack(np.meshgrid(*axes, indexing="ij"), -1).reshape(-1, 2), np.r_[
        np.c_[a, b, c], np.c_[a, c, d]
    ]


def fold_hairpin(flat, gap):
    """Bend the plane isometrically through 180° at x = 2, into sheets `gap` apart."""
    angles = np.clip((flat[:, 0] - 2) / (gap / 2), -np.pi / 2, np.pi / 2)
    straight = np.maximum(abs(flat[:, 0] - 2) - np.pi * gap / 4, 0)
    return np.c_[gap / 2 * np.cos(angles) - straight, flat[:, 1], gap / 2 * np.sin(angles)]


@pytest.mark.parametrize(("shape", "row_count", "h"), [("sphere", 2000, 0.04), ("circle", 500, 0.005)])
def test_wavelengths_below_the_sample_spacing_are_accurate(shape, row_count, h):
    geometry = build_geometry(shape, row_count)
    points, launch = geometry.cloud.points, np.eye(geometry.dimension + 1)[:2]
    wave = compute_packet_wave(geometry, *launch, h, 2)
    assert measure_wave_errors(wave.get_values([2]), compute_sphere_wave(points, *launch, h, [2])) < 0.012
    predicted = estimate_kernel_size(geometry, wave.settings, wave.wavenumber)
    assert predicted == pytest.approx((len(wave.laplacian), wave.laplacian.matrix.entry_count), rel=0.25)


def test_a_schrodinger_packet_on_a_line_is_the_spreading_gaussian():
    x, h, t = np.linspace(0, 8, 4000), 0.05, 2.0
    wave = compute_packet_wave(x[:, None], [2], [1], h, t, propagator="schrodinger")
    expected = np.exp(-((x - 2 - t) ** 2) / (2 * h * (1 + 1j * t)) + 1j * x / h)
    assert measure_wave_errors(wave.get_values([t]), expected[None]) < 0.005


def test_automatic_epsilon_scales_with_h_and_similar_h_share_nodes():
    def build_laplacian(h, **settings):
        return compute_packet_wave(build_geometry("circle", 500), [1, 0], [0, 1], h, 1, **settings).laplacian

    laplacians = [build_laplacian(h) for h in (0.02, 0.0201, 0.0202, 0.01)]
    assert laplacians[0].epsilon > 3 * laplacians[3].epsilon
    assert any(laplacians[1].points is other.points for other in laplacians[::2])
    assert build_laplacian(0.02, epsilon=0.003).epsilon == 0.003


@pytest.mark.parametrize("boundary_condition", ["neumann", "dirichlet"])
@pytest.mark.parametrize("has_faces", [False, True])
def test_a_packet_reflects_from_a_corner(boundary_condition, has_faces):
    (points, faces), launch = build_grid((2, 1.6), (51, 41)), ([1, 0.8], [0.8, 0.6])
    data, epsilon = ((points, faces), 0.003) if has_faces else (points, None)
    wave = compute_packet_wave(data, *launch, 0.04, 2, boundary_condition=boundary_condition, epsilon=epsilon)
    expected = compute_box_wave(points, *launch, 0.04, [2], (2, 1.6), boundary_condition)
    assert measure_wave_errors(wave.get_values([2]), expected) < 0.025
    assert wave.estimate_error([2]) < 0.05
    assert (wave.laplacian.constant_mode is None) == (boundary_condition == "dirichlet")


def test_a_closed_surface_ignores_the_boundary_condition():
    neumann, dirichlet = (
        compute_packet_wave(
            build_geometry("sphere", 2000), *SPHERE_LAUNCH, 0.1, 1, boundary_condition=condition
        )
        for condition in ("neumann", "dirichlet")
    )
    np.testing.assert_array_equal(neumann.get_values([1]), dirichlet.get_values([1]))


@pytest.mark.parametrize("has_faces", [False, True])
def test_packet_is_zero_on_a_nearby_sheet(has_faces):
    """The packet's width and the kernel's range are both over twice the gap."""
    flat, faces = build_grid((4, 1.6), (161, 65))
    points, (centre,) = fold_hairpin(flat, 0.1), fold_hairpin(np.array([[0.8, 0.8]]), 0.1)
    wave = compute_packet_wave(
        (points, faces) if has_faces else points, centre, [1, 0, 0], 0.05, 0.3, epsilon=0.005
    )
    values = wave.get_values([0, 0.3])
    assert np.abs(values[:, flat[:, 0] > 2.2]).max() < 2e-3
    expected = compute_box_wave(flat, [0.8, 0.8], [1, 0], 0.05, [0, 0.3], (4, 1.6))
    assert measure_wave_errors(values, expected).max() < 0.03


def test_kernel_does_not_cross_a_slit_in_a_mesh():
    points, faces = build_grid((2, 2), (101, 101))
    centres = points[faces].mean(axis=1)
    faces = faces[(abs(centres[:, 0] - 1.01) > 0.01) | (centres[:, 1] > 1.8)]
    values = compute_packet_wave((points, faces), [0.7, 0.5], [1, 0], 0.05, 0.5, epsilon=0.005).get_values(
        [0, 0.5]
    )
    assert np.abs(values[:, (points[:, 0] > 1.03) & (points[:, 1] < 1)]).max() < 2e-3


@pytest.mark.parametrize(("noise", "epsilon"), [(0.0, 0.03), (0.02, None)])
def test_error_estimate_includes_epsilon_and_noise(noise, epsilon):
    points = SHAPES["sphere"].sample(3000, seed=5, noise=noise).points
    wave = compute_packet_wave(points, *SPHERE_LAUNCH, 0.07, 2, epsilon=epsilon)
    error = measure_wave_errors(wave.get_values([2]), compute_sphere_wave(points, *SPHERE_LAUNCH, 0.07, [2]))
    assert error > 0.015
    assert 1 / 3 < wave.estimate_error([2]) / error < 3


def test_row_values_give_the_wave_of_their_function():
    geometry = build_geometry("sphere", 2000)
    initial, expected = compute_sphere_wave(geometry.cloud.points, *SPHERE_LAUNCH, 0.1, [0, 2])
    values = hw.GeodesicSolver(geometry, h=0.1).compute_wave(initial, 2).get_values([2])
    assert measure_wave_errors(values, expected[None]) < 0.015


def test_wave_outside_the_boundary_does_not_keep_its_initial_value():
    points = np.random.default_rng(0).random((3000, 2)) * 2
    packet = hw.Packet(np.array([0.05, 1.0]), np.array([25.0, 0]), 0.15)
    wave = hw.GeodesicSolver(points, h=0.04).compute_wave(packet, 1)
    exterior_points = np.column_stack([np.linspace(-0.1, 0, 20), np.ones(20)])
    assert (
        np.abs(wave.get_values([1], exterior_points)).max() < 0.15
    )  # truncation at the boundary leaves 0.08
