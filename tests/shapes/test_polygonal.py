"""The cube, the disc and the stadium, compared with closed forms and with exact mesh geodesics."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import kstest

import halfwave as hw
from halfwave.shapes import SHAPES

CUBE, DISC, STADIUM = (SHAPES[name] for name in ("cube", "disc", "stadium"))


def sample_initial_conditions(shape, count):
    starts = shape.sample(count + 200, seed=1).points[:count]
    angles = np.random.default_rng(1).uniform(0, 2 * np.pi, count)
    return starts, np.einsum(
        "ap,pad->pd", [np.cos(angles), np.sin(angles)], shape.compute_tangent_basis(starts)
    )


@pytest.mark.parametrize("name", SHAPES)
def test_batched_geodesics_match_single_geodesics(name):
    shape, times, speeds = SHAPES[name], np.array([0.4, 0, -0.9, 1.5]), np.array([0.5, 1, 2])
    starts = shape.sample(300).points[:3]
    directions = shape.compute_tangent_basis(starts).sum(axis=1) / np.sqrt(shape.dimension)
    expected = [
        shape.geodesic(*initial_condition, speed * times)
        for *initial_condition, speed in zip(starts, directions, speeds, strict=True)
    ]
    actual = shape.geodesics(starts, speeds[:, None] * directions, times)
    np.testing.assert_allclose(actual, np.stack(expected, axis=1), atol=1e-5)


@pytest.mark.parametrize(("count", "unevenness"), [(8, 1), (50, 1), (3000, 20)])
def test_cube_is_closed_mesh_with_outward_winding(count, unevenness):
    cloud = CUBE.sample(count, unevenness=unevenness)
    volumes = np.linalg.det(cloud.points[cloud.faces]) / 6
    assert (len(cloud), len(cloud.faces)) == (count, 2 * count - 4)
    assert volumes.min() > 0
    assert volumes.sum() == pytest.approx(8)
    assert CUBE.sample(count, noise=0.01).faces is None


def test_cube_geodesics_match_mesh_geodesics():
    cloud = CUBE.sample(8)
    mesh, times = hw.Geometry(replace(cloud, manifold=None)), np.linspace(0, 12, 13)
    edge_conditions = [([1, 0.3, 1], direction) for direction in ([-1, 0.2, 0], [0, 0.2, -1])]
    for initial_condition in [*zip(*sample_initial_conditions(CUBE, 8), strict=True), *edge_conditions]:
        exact = hw.reference_path(mesh, *initial_condition, times).points
        np.testing.assert_allclose(CUBE.geodesic(*initial_condition, times), exact, atol=1e-6)


def test_cube_distances_match_first_arrival_times():
    assert CUBE.distance([1, 1, 1], [[-1, -1, -1]]) == pytest.approx(2 * np.sqrt(5))
    times, angles = np.linspace(0, 4.6, 230), np.linspace(0, 2 * np.pi, 700)
    for source in ([0.1, -0.3, 1], [0.9, 0.6, 1]):
        directions = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
        wavefront = CUBE.geodesics([source] * len(angles), directions, times)
        assert (CUBE.distance(source, wavefront.reshape(-1, 3)) <= times.repeat(len(angles)) + 1e-9).all()
        targets = sample_initial_conditions(CUBE, 30)[0]
        arrival_times = [
            times[(np.square(wavefront - target).sum(axis=2) < 0.03**2).any(axis=1).argmax()]
            for target in targets
        ]
        np.testing.assert_allclose(CUBE.distance(source, targets), arrival_times, atol=0.05)


def test_an_orbit_in_the_disc_closes_as_a_regular_polygon():
    corners = DISC.geodesic([1, 0], [-1, 1], np.sqrt(2) * np.arange(9))
    np.testing.assert_allclose(corners @ [1, 1j], 1j ** np.arange(9), atol=1e-9)
    grazing = DISC.geodesic([1, 0], [0, 1], [1])
    np.testing.assert_allclose(grazing @ [1, 1j], np.exp(1j), atol=1e-5)


def test_the_disc_conserves_angular_momentum():
    starts, directions = sample_initial_conditions(DISC, 50)
    positions, next_positions = (
        DISC.geodesics(starts, directions, np.linspace(0, 50, 11) + time_offset) @ [1, 1j]
        for time_offset in (0, 1e-6)
    )
    np.testing.assert_allclose(np.ptp((positions.conj() * next_positions).imag / 1e-6, axis=0), 0, atol=1e-6)


def test_orbits_diverge_linearly_in_disc_and_exponentially_in_stadium():
    def compute_log_separation(shape, times):
        starts, directions = sample_initial_conditions(shape, 300)
        original, perturbed = (
            shape.geodesics(starts, directions + angle * directions[:, ::-1] * [-1, 1], times)
            for angle in (0, 1e-11)
        )
        return np.log(np.linalg.norm(original - perturbed, axis=2)).mean(axis=1)

    times = np.array([10, 20, 40])
    np.testing.assert_allclose(np.diff(compute_log_separation(DISC, times)), np.log(2), atol=0.1)
    rates = np.diff(compute_log_separation(STADIUM, times)) / np.diff(times)
    assert rates.min() > 0.35
    assert rates[1] == pytest.approx(rates[0], rel=0.15)


def test_stadium_flow_preserves_uniform_density():
    def compute_x_cdf(x):
        cap = np.clip(abs(x) - 1, 0, 1)
        return 0.5 + np.sign(x) * (2 * (abs(x) - cap) + cap * np.sqrt(1 - cap**2) + np.arcsin(cap)) / (
            4 + np.pi
        )

    for points in STADIUM.geodesics(*sample_initial_conditions(STADIUM, 5000), [0, 9]):
        assert STADIUM.compute_boundary_distance(points).min() > -1e-12
        assert kstest(points[:, 0], compute_x_cdf).pvalue > 0.01


@pytest.mark.parametrize("noise", [0, 0.01])
def test_free_packet_reflects_and_relaunched_packet_stops_at_boundary(noise):
    geometry = hw.Geometry(DISC.sample(4000, noise=noise, unevenness=2))
    initial_condition, times = ([0.2, 0], [1, 0]), np.array([0.3, 1.4, 1.8])
    expected_points = [[0.5, 0], [0.4, 0], [0, 0]]
    np.testing.assert_allclose(
        hw.reference_path(geometry, *initial_condition, times).points, expected_points, atol=1e-12
    )
    free_path = hw.trace(geometry, *initial_condition, times, h=0.06, cures=hw.Cures(relaunch=False))
    np.testing.assert_allclose(free_path.points, expected_points, atol=0.08)
    assert "reflects" in free_path.reason

    truncated_path = hw.reference_path(geometry, *initial_condition, times, bounces=False)
    assert (
        truncated_path.reliable.tolist()
        == hw.trace(geometry, *initial_condition, times).reliable.tolist()
        == [True, False, False]
    )
