"""Each study against a closed form, and all of them on a cloud that has none."""

from functools import cache

import numpy as np
import pytest

import halfwave as hw
from halfwave import studies, sweeps
from halfwave.shapes import SHAPES

X_AXIS, Y_AXIS = [1, 0], [0, 1]
FREE_PACKET_CURES = hw.Cures(relaunch=False)


@cache
def get_shape_geometry(name, row_count):
    return hw.Geometry(SHAPES[name].sample(row_count))


def make_lattice_launch(epsilon=2e-4, h=0.05, **settings):
    return (
        hw.GeodesicSolver(get_shape_geometry("lattice-circle", 1200), "paper", epsilon, h, **settings),
        X_AXIS,
        Y_AXIS,
    )


def make_sphere_launch(**settings):
    return (
        hw.GeodesicSolver(get_shape_geometry("sphere", 3000), cures=FREE_PACKET_CURES, **settings),
        [1, 0, 0],
        [0, 1, 0],
    )


def compute_moments(weights, positions):
    mean = np.average(positions, weights=weights)
    return mean, np.average((positions - mean) ** 2, weights=weights)


def find_peak(husimi, frame):
    row, column = np.unravel_index(husimi.values[frame].argmax(), husimi.values[frame].shape)
    return husimi.x[column], husimi.y[row]


@pytest.mark.parametrize(
    ("propagator", "speed", "growth"),
    [("halfwave", 1, 0), ("schrodinger", 1, 1), ("schrodinger-caption", 2, 4)],
)
def test_profiles_distances_and_spreads_are_the_free_gaussians(propagator, speed, growth):
    launch = make_lattice_launch(epsilon=5e-5)
    variance = 0.05 / 2 * (1 + growth)
    result = studies.profiles(*launch, [1], propagator)
    assert compute_moments(result.initial, result.positions) == pytest.approx((0, 0.025), abs=1e-3)
    assert compute_moments(result.densities[0], result.positions) == pytest.approx((speed, variance), rel=0.1)
    assert np.trapezoid(result.densities[0], result.positions) == pytest.approx(1, rel=1e-3)
    assert studies.distance_curve(*launch, [1], propagator).recovered == pytest.approx([speed], rel=0.05)
    spreading = studies.spreading(*make_lattice_launch(epsilon=5e-5, propagator=propagator), duration=1)
    assert spreading.flat[-1] ** 2 == pytest.approx(variance)
    assert spreading.spreads == pytest.approx(spreading.flat, rel=0.08)


def test_classical_position_wraps_around_a_closed_curve():
    result = studies.profiles(*make_lattice_launch(epsilon=5e-5), [7], "halfwave")
    assert result.classical[0] == pytest.approx(7 - 2 * np.pi, abs=0.01)
    assert result.positions[result.densities[0].argmax()] == pytest.approx(7 - 2 * np.pi, abs=0.1)


def test_ehrenfest_time_matches_the_wrapped_gaussian():
    # On the circle spread² = 1 − exp(−variance), and Schrödinger's variance is h(1 + t²)/2.
    result = studies.spreading(*make_lattice_launch(propagator="schrodinger"), duration=8)
    assert result.ehrenfest_time == pytest.approx(np.sqrt(-np.log(1 - 0.8**2) * 2 / 0.05 - 1), rel=0.1)
    assert studies.spreading(*make_lattice_launch(), duration=8).ehrenfest_time is None


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("circle", [0, 1, 1, 4, 4, 9, 9, 16, 16, 25]),
        ("sphere", [0, 2, 2, 2, 6, 6, 6, 6, 6, 12]),
        ("hemisphere", [0, 2, 2, 6, 6, 6, 12, 12, 12, 12]),
        ("flat-torus", [0, 1, 1, 1, 1, 2, 2, 2, 2, 4]),
        ("3-sphere", [0, 3, 3, 3, 3, 8, 8, 8, 8, 8]),
    ],
)
def test_exact_spectra(name, expected):
    values, exact = studies.compute_reference_eigenvalues(get_shape_geometry(name, 600), 10)
    assert exact
    assert values == pytest.approx(expected)


def test_weyls_law_is_used_without_a_closed_form():
    values, is_exact = studies.compute_reference_eigenvalues(
        hw.Geometry(get_shape_geometry("sphere", 3000).cloud.points), 111
    )
    assert not is_exact
    assert values[110] == pytest.approx(110, rel=0.1)


def test_spectrum_eigenfunctions_are_indexed_by_input_row():
    angles = np.random.default_rng(0).permutation(np.linspace(0, 2 * np.pi, 500, endpoint=False))
    points = np.c_[np.cos(angles), np.sin(angles)]
    result = studies.spectrum(hw.GeodesicSolver(np.vstack([[np.nan, 0], points]), "paper", 0.004), 21)
    k = np.arange(1, 22) // 2
    assert result.eigenvalues == pytest.approx(1000 * (1 - np.exp(-(k**2) / 1000)), rel=2e-3, abs=1e-6)
    eigenfunction = result.evaluate_eigenfunction(1)
    assert np.isnan(eigenfunction[0])
    assert eigenfunction[1:] == pytest.approx(
        points @ np.linalg.lstsq(points, eigenfunction[1:])[0], abs=1e-4
    )


def test_the_band_and_the_cutoff_agree_with_the_fourier_transform():
    solver, *_ = launch = make_lattice_launch(epsilon=1e-3)
    points = solver.geometry.cloud.points
    kernel = np.exp(-np.square(points - points[0]).sum(axis=1) / 1e-3)
    eigenvalues = np.maximum(4e3 * (1 - np.fft.fft(kernel).real / kernel.sum()), 0)
    amplitudes = np.fft.fft(hw.coherent_state(points, X_AXIS, Y_AXIS, 0.05))
    energy_fractions = hw.density(amplitudes)
    low, high = studies.occupation(*launch).band
    assert (
        energy_fractions[eigenvalues < low].sum(),
        energy_fractions[eigenvalues > high].sum(),
    ) == pytest.approx((0.05, 0.05), abs=0.03)

    cutoff = studies.Cutoff(0.2)
    filtered, gains = studies.filter_packet(*launch, [1], cutoff), cutoff(0.05**2 * eigenvalues)
    assert filtered.kept == pytest.approx(energy_fractions @ gains**2, abs=0.01)
    expected = np.fft.ifft(amplitudes * gains * np.exp(-1j * np.sqrt(eigenvalues)))
    assert np.linalg.norm(filtered.wave(np.ones(1), np.arange(1200))[0] - expected) < 0.02 * np.linalg.norm(
        expected
    )


def test_cutoff_above_the_spectrum_is_rejected():
    with pytest.raises(hw.HalfwaveError, match="leaves nothing"):
        studies.filter_packet(*make_lattice_launch(epsilon=0.1), [1], studies.Cutoff(0.2))


@pytest.mark.parametrize("kernel", ["gaussian", "epanechnikov", "triweight"])
def test_measured_symbol_matches_the_formula(kernel):
    result = studies.symbol(*make_lattice_launch(epsilon=0.004, h=0.02, width=0.2, kernel=kernel))
    assert result.measured == pytest.approx(
        np.interp(result.probes, result.momenta, result.formula), abs=0.04 * result.formula.max()
    )
    assert result.formula[0] == pytest.approx(result.momenta[0] ** 2, rel=1e-3)


@pytest.mark.parametrize("ratio", [1, 12])
def test_symbol_gives_the_half_wave_group_speed(ratio):
    u = ratio / 4
    speed = studies.symbol(*make_lattice_launch(epsilon=ratio * 0.05**2)).speed
    assert speed == pytest.approx(np.sqrt(u) * np.exp(-u) / np.sqrt(1 - np.exp(-u)), rel=1e-3)


def test_husimi_function_on_a_curve_is_a_gaussian_carried_by_the_flow():
    result = studies.husimi(*make_lattice_launch(epsilon=5e-5, propagator="schrodinger", speed=0.5), [0, 2])
    assert compute_moments(result.values[0].sum(axis=0), result.x) == pytest.approx((0, 0.05), abs=0.003)
    assert compute_moments(result.values[0].sum(axis=1), result.y) == pytest.approx((0.5, 0.05), abs=0.015)
    assert result.classical[1] == pytest.approx([1, 0.5])
    assert find_peak(result, 1) == pytest.approx((1, 0.5), abs=0.08)


def test_husimi_function_on_a_surface_stays_on_the_particles_momentum():
    result = studies.husimi(*make_sphere_launch(h=0.1), [0, 1, 2.5])
    for frame in range(3):
        assert find_peak(result, frame) == pytest.approx((1, 0), abs=0.1)
        above_half = (result.values[frame] > 0.5).sum() * (result.x[1] - result.x[0]) ** 2
        assert above_half == pytest.approx(2 * np.pi * 0.1 * np.log(2), rel=0.3)


def test_propagator_maps_share_colour_limits_and_the_half_wave_has_the_lower_error():
    geometry = get_shape_geometry("circle", 1000)
    sweep = sweeps.Sweep(hw.Settings("paper"), (0.005, 0.01), (0.3, 0.45), tuple(np.linspace(0.1, 2, 20)), 1)
    maps = studies.propagator_maps(geometry, sweep)
    assert maps["halfwave"].error.mean() < maps["schrodinger"].error.mean() / 2
    assert len({cell.seed for cell in maps["halfwave"].sweep.build_cells()}) == 4
    left, right = studies.propagator_heatmaps(maps.values())
    assert (
        left.limits
        == right.limits
        == (np.min([left.values, right.values]), np.max([left.values, right.values]))
    )
    for alpha, line in enumerate(studies.regime_lines(geometry, sweep)[:3]):
        assert line.x == pytest.approx(line.y ** (2 + alpha))


@pytest.mark.parametrize("method", ["paper", "refined"])
def test_studies_are_invariant_to_scale_and_translation(method):
    points = SHAPES["hemisphere"].sample(1500).points

    def run_studies(scale, offset):
        solver = hw.GeodesicSolver(np.vstack([[np.nan] * 3, scale * points + offset]), method)
        launch = solver, scale * np.array([-0.6, 0, 0.8]) + offset, [0.8, 0, 0.6]
        times = scale * np.array([0, 0.7])
        profile = studies.profiles(*launch, times, "halfwave")
        return [
            compute_moments(profile.densities[1], profile.positions)[0] / scale,
            studies.spectrum(solver, 4).eigenvalues[1] * scale**2,
            studies.symbol(*launch).speed,
            find_peak(studies.husimi(*launch, times), 1)[0],
            studies.spreading(*launch, scale).spreads[-1] / scale,
            studies.filter_packet(*launch, times, studies.Cutoff()).kept,
        ]

    expected = run_studies(1, 0)
    assert expected[:4] == pytest.approx([0.7, 2, 1, 1], rel=0.25)
    assert run_studies(1000, 5e6) == pytest.approx(expected, rel=0.1)


def test_studies_reject_the_classical_method():
    with pytest.raises(hw.HalfwaveError, match="has no wave"):
        studies.symbol(hw.GeodesicSolver(get_shape_geometry("circle", 1000), "classical"), X_AXIS, Y_AXIS)
