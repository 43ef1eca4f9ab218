import numpy as np
import pytest

import halfwave as hw
from halfwave.numerics import lanczos
from halfwave.shapes import SHAPES

TIMES = np.array([2.0, 0.0, -1.3, 0.1, 0.7])
NORTH_POLE, X_AXIS = np.array([0.0, 0, 1]), np.array([1.0, 0, 0])


def compute_max_relative_error(waves, expected):
    return (np.linalg.norm(waves - expected, axis=1) / np.linalg.norm(expected, axis=1)).max()


@pytest.fixture(scope="module")
def points():
    return SHAPES["sphere"].sample(900, unevenness=2).points


@pytest.mark.parametrize("tolerance", [1e-3, 1e-7])
@pytest.mark.parametrize(("epsilon", "h"), [(0.02, 0.3), (0.05, 0.05), (0.5, 0.9)])
def test_propagation_is_within_tolerance_of_dense(build_dense_operator, points, epsilon, h, tolerance):
    operator, laplacian = build_dense_operator(points, epsilon), hw.GraphLaplacian(points, epsilon)
    operator.eigenvalues[-1] = 0  # rounding would leave 1e-7 under the square root
    state = hw.coherent_state(points, NORTH_POLE, X_AXIS, h)
    for options, frequencies in [
        ({}, None),
        ({"shift": 0.05}, np.sqrt(operator.eigenvalues + 0.05 * operator.rate)),
        ({"propagator": "schrodinger", "h": h}, h * operator.eigenvalues / 2),
        ({"propagator": "schrodinger-caption", "h": h}, h * operator.eigenvalues),
    ]:
        waves = hw.propagate(laplacian, state, TIMES, tolerance=tolerance, **options)
        assert compute_max_relative_error(waves, operator.evolve(state, TIMES, frequencies)) < tolerance


def test_propagation_handles_random_states_disconnected_graphs_and_long_times(build_dense_operator, points):
    disconnected_points = np.vstack([points[:450], points[450:] + 10])
    state, times = np.random.default_rng(0).normal(size=900) + 1, [1.0, 60.0]
    waves = hw.propagate(hw.GraphLaplacian(disconnected_points, 0.05), state, times)
    assert (
        compute_max_relative_error(
            waves, build_dense_operator(disconnected_points, 0.05).evolve(state, times)
        )
        < 1e-3
    )


@pytest.mark.parametrize("max_step_count", [600, 40])
def test_nystrom_extension_with_and_without_restarts(
    build_dense_operator, points, monkeypatch, max_step_count
):
    monkeypatch.setattr(lanczos, "MAX_STEP_COUNT", max_step_count)
    operator, laplacian, times = (
        build_dense_operator(points, 0.03),
        hw.GraphLaplacian(points, 0.03),
        3 * TIMES,
    )
    packet, targets = hw.Packet(NORTH_POLE, X_AXIS / 0.25, 0.5), SHAPES["sphere"].sample(200, seed=9).points
    state = packet(points)
    phases_at_zero = np.exp(-1j * times * np.sqrt(operator.rate))[:, None]
    divided_differences = (
        np.exp(-1j * np.outer(times, np.sqrt(operator.eigenvalues))) - phases_at_zero
    ) / operator.markov_eigenvalues
    expected = phases_at_zero * packet(targets) + operator.interpolate(
        targets, operator.apply(divided_differences, state)
    )
    assert compute_max_relative_error(hw.propagate(laplacian, packet, times, at=targets), expected) < 2e-3
    assert (
        compute_max_relative_error(
            hw.propagate(laplacian, packet, times, at=points), operator.evolve(state, times)
        )
        < 1e-3
    )
    assert (
        compute_max_relative_error(hw.propagate(laplacian, state, times), operator.evolve(state, times))
        < 1e-3
    )


def test_heat_kernel_matches_the_dense_operator(build_dense_operator, points):
    operator, state = build_dense_operator(points, 0.03), hw.coherent_state(points, NORTH_POLE, X_AXIS, 0.3)
    actual = hw.apply_function(hw.GraphLaplacian(points, 0.03), lambda values: np.exp(-0.05 * values), state)
    assert (
        compute_max_relative_error(
            actual[None], operator.apply(np.exp(-0.05 * operator.eigenvalues), state)[None]
        )
        < 1e-3
    )


@pytest.mark.parametrize("ratio", [0.1, 1.0, 12.0])
def test_packet_moves_at_the_euclidean_group_speed(ratio):
    line, h = np.linspace(-6, 6, 6001)[:, None], 0.03
    state = hw.coherent_state(line, [0], [1], h, length=10)
    waves = hw.propagate(hw.GraphLaplacian(line, ratio * h**2), state, [2.0])
    u = ratio / 4
    speed = np.sqrt(u) * np.exp(-u) / np.sqrt(1 - np.exp(-u))
    assert hw.expectation(waves, line[:, 0])[0] == pytest.approx(2 * speed, rel=0.03)


def test_energy_test_matches_the_euclidean_closed_form():
    line, epsilon, h = np.linspace(-4, 4, 4001)[:, None], 0.004, 0.1
    broadening = 1 + epsilon / (4 * h)  # |ψ̂|² is a Gaussian about 1/h with variance 1/2h
    symbol = 4 / epsilon * (1 - np.exp(-epsilon / (4 * h**2 * broadening)) / np.sqrt(broadening))
    actual = hw.energy_test(hw.GraphLaplacian(line, epsilon), hw.coherent_state(line, [0], [1], h), h)
    assert actual == pytest.approx(abs(h**2 * symbol - 1), abs=1e-4)


def test_coherent_state_accepts_every_form_of_direction(points):
    offsets = points - points[0]
    nearest_row = np.argsort(np.linalg.norm(offsets, axis=1))[1]
    direction = offsets[nearest_row] / np.linalg.norm(offsets[nearest_row])
    expected = np.exp(-(offsets**2).sum(axis=1) / 0.2 + 10j * offsets @ direction)
    np.testing.assert_allclose(hw.coherent_state(points, points[0], 7 * direction, 0.1), expected)
    np.testing.assert_allclose(hw.coherent_state(points, points[0], nearest_row, 0.1), expected)

    tangent_state = hw.coherent_state(points, NORTH_POLE, X_AXIS, 0.1)
    np.testing.assert_allclose(
        hw.coherent_state(points, NORTH_POLE, X_AXIS + NORTH_POLE, 0.1, project=True),
        tangent_state,
        atol=0.02,
    )
    is_in_cap = points[:, 2] > 0.9
    pca_state = hw.coherent_state(points, NORTH_POLE, None, 1.0)
    slope = np.linalg.lstsq((points - NORTH_POLE)[is_in_cap], np.angle(pca_state[is_in_cap]))[0]
    assert np.hypot(*slope[:2]) == pytest.approx(1, abs=1e-3)

    local_state = hw.coherent_state(points, NORTH_POLE, X_AXIS, 0.1, coordinates="local")
    np.testing.assert_allclose(
        abs(local_state[is_in_cap]), np.exp(-(points[is_in_cap, :2] ** 2).sum(axis=1) / 0.2), atol=0.01
    )
    assert abs(local_state[points[:, 2] < 0]).max() < 1e-12  # the far side has the same local coordinates


def test_propagation_beyond_the_limits_is_rejected(points):
    state = hw.coherent_state(points, NORTH_POLE, X_AXIS, 0.3)
    with pytest.raises(hw.LimitError, match="shorten the time"):
        hw.propagate(hw.GraphLaplacian(points, 0.03), state, [1e9])
    with pytest.raises(hw.LimitError, match="falls apart"):
        hw.propagate(hw.GraphLaplacian(points, 1e-3), state, [2.0])
