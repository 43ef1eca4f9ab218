"""The contract of `compute_wave`, for every operator."""

import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import trimesh
from benchmarks.closed_forms import compute_sphere_wave, measure_wave_errors

import halfwave as hw
from halfwave.numerics import lanczos

H, FREE_PACKET_CURES = 0.12, hw.Cures(relaunch=False)
NORTH_POLE, X_AXIS = np.array([0.0, 0, 1]), np.array([1.0, 0, 0])
PACKET, TIMES = hw.Packet(NORTH_POLE, X_AXIS / H, np.sqrt(H)), np.array([0.0, 0.7, 2.0])


@pytest.fixture(scope="module")
def geometries():
    mesh = trimesh.creation.icosphere(4)
    return {
        "points": hw.Geometry(hw.shapes.named("sphere").sample(3000).points),
        "mesh": hw.Geometry((mesh.vertices, mesh.faces)),
    }


@pytest.fixture(params=["points", "mesh"])
def solver(request, geometries):
    return hw.GeodesicSolver(geometries[request.param], h=H, cures=FREE_PACKET_CURES)


def compute_errors(wave, times=TIMES):
    expected = compute_sphere_wave(wave.geometry.cloud.points, NORTH_POLE, X_AXIS, H, times)
    return measure_wave_errors(wave.get_values(times), expected)


def test_every_form_of_state_gives_the_true_amplitude_and_phase(solver):
    points = solver.geometry.cloud.points
    expected = compute_sphere_wave(points, NORTH_POLE, X_AXIS, H, [-1.0, 0.0, 1.0])
    for state in (PACKET, lambda x: PACKET(x), PACKET(points)):
        actual = solver.compute_wave(state, 1).get_values([-1.0, 0.0, 1.0])
        assert (np.linalg.norm(actual - expected, axis=1) < 0.04 * np.linalg.norm(expected, axis=1)).all()


def test_a_list_of_packets_is_their_sum(solver):
    other = hw.Packet(X_AXIS, NORTH_POLE / H, np.sqrt(H))
    both, first, second = (
        solver.compute_wave(state, 2).get_values(TIMES) for state in ([PACKET, other], PACKET, other)
    )
    np.testing.assert_allclose(both, first + second, atol=0.01)


def test_a_value_does_not_depend_on_the_other_queries(solver):
    points, all_values = solver.geometry.cloud.points, solver.compute_wave(PACKET, 2).get_values(TIMES)
    row = int(np.abs(all_values[1]).argsort()[-200])
    wave = solver.compute_wave(PACKET, 2)
    assert wave.get_values([0.7], points[[row]]).item() == pytest.approx(all_values[1, row], abs=1e-5)
    assert 0.01 < abs(all_values[1, row]) < 0.9


def test_free_path_wave_matches_the_closed_form_at_the_path_times(solver):
    path = solver.trace(NORTH_POLE, X_AXIS, [0.0, np.pi, 2 * np.pi])
    expected = compute_sphere_wave(solver.geometry.cloud.points, NORTH_POLE, X_AXIS, H, path.times)
    assert measure_wave_errors(path.wave(), expected).max() < 0.04
    np.testing.assert_allclose(path.wave(rows=[7]), path.wave()[:, [7]], atol=1e-6)


def test_schrodinger_phase_of_a_harmonic_is_given_by_its_eigenvalue(solver):
    def evaluate_harmonic(points):
        return (points @ [1, 1j, 0]) ** 8

    solver = hw.GeodesicSolver(solver.geometry, h=H, propagator="schrodinger")
    expected = np.exp(-0.5j * H * 8 * 9) * evaluate_harmonic(solver.geometry.cloud.points)
    np.testing.assert_allclose(
        solver.compute_wave(evaluate_harmonic, 1).get_values([1])[0], expected, atol=0.03
    )


def test_a_packet_shorter_than_h_gets_finer_nodes(solver):
    solver = hw.GeodesicSolver(solver.geometry, h=4 * H)
    assert compute_errors(solver.compute_wave(PACKET, 2)).max() < 0.03


def test_nonsmooth_state_gets_finer_nodes():
    cube = trimesh.creation.box()
    solver = hw.GeodesicSolver((cube.vertices, cube.faces), h=0.1)

    def evaluate_cone(points):
        return np.maximum(0.15 - np.linalg.norm(points - NORTH_POLE / 2, axis=1), 0)

    smooth, nonsmooth = (
        solver.compute_wave(state, 1) for state in (lambda x: np.exp(x[:, 0]), evaluate_cone)
    )
    assert len(nonsmooth.laplacian) > 2 * len(smooth.laplacian)


def test_restarts_threads_and_pickling_preserve_the_values(solver, monkeypatch):
    times = np.linspace(-3, 3, 9)
    expected = solver.compute_wave(PACKET, 3).get_values(times)
    monkeypatch.setattr(lanczos, "MAX_STEP_COUNT", 30)
    wave = pickle.loads(pickle.dumps(solver.compute_wave(PACKET, 3)))
    with ThreadPoolExecutor(3) as pool:
        actual = np.vstack([*pool.map(wave.get_values, times[::-1])])[::-1]
    assert measure_wave_errors(actual, expected).max() < 0.02


@pytest.mark.parametrize("settings", [{"epsilon": 0.15}, {"epsilon": 0.08}, {"method": "paper"}])
def test_error_estimate_matches_the_kernel_error(geometries, settings):
    wave = hw.GeodesicSolver(geometries["points"], h=H, **settings).compute_wave(PACKET, 2)
    errors = compute_errors(wave)[1:]
    assert errors.min() > 0.02
    np.testing.assert_allclose(wave.estimate_error(TIMES[1:]), errors, rtol=0.4)


def test_error_estimate_is_small_for_an_automatic_operator(solver):
    assert solver.compute_wave(PACKET, 2).estimate_error(TIMES).max() < 0.02


def test_paper_wave_uses_the_graph_laplacian(geometries):
    points = geometries["points"].cloud.points
    solver = hw.GeodesicSolver(geometries["points"], "paper", epsilon=0.03, h=H)
    expected = hw.propagate(hw.GraphLaplacian(points, 0.03), PACKET(points), TIMES)
    np.testing.assert_allclose(solver.compute_wave(PACKET(points), 2).get_values(TIMES), expected, atol=2e-3)


def test_only_kernels_have_an_epsilon_and_it_scales_with_h(geometries):
    def get_epsilon(source, **settings):
        return hw.GeodesicSolver(geometries[source], **settings).parameters.epsilon

    for cures in (FREE_PACKET_CURES, hw.Cures()):
        assert get_epsilon("points", h=0.02, cures=cures) < get_epsilon("points", h=0.05, cures=cures) / 3
    assert get_epsilon("mesh", h=H, cures=FREE_PACKET_CURES) is None
    wave = hw.GeodesicSolver(geometries["mesh"], epsilon=0.02, h=H).compute_wave(PACKET, 1)
    assert wave.laplacian.epsilon == 0.02


def test_h_below_the_limit_is_rejected_with_the_minimum_h(solver):
    def launch_wave(h):
        return hw.GeodesicSolver(solver.geometry, h=h).launch_wave(NORTH_POLE, X_AXIS, 1)

    with pytest.raises(hw.LimitError, match="least h that fits") as exception_info:
        hw.GeodesicSolver(solver.geometry, h=1e-4).compute_wave(hw.Packet(NORTH_POLE, X_AXIS / 1e-4, 0.01), 1)
    min_h = float(re.search(r"fits is ([\d.]*\d)", str(exception_info.value))[1])
    assert launch_wave(min_h).duration == 1
    with pytest.raises(hw.LimitError):
        launch_wave(0.85 * min_h)


@pytest.mark.parametrize(
    ("state", "duration", "message"),
    [
        (np.ones(5), 1, "3,000 finite values"),
        ([], 1, "must be a Packet"),
        ("wave", 1, "must be a Packet"),
        (lambda points: points, 1, "one finite number for each point"),
        (lambda points: np.nan * points[:, 0], 1, "one finite number for each point"),
        (replace(PACKET, centre=NORTH_POLE[:2]), 1, "2 coordinates"),
        (replace(PACKET, centre=9 * NORTH_POLE), 1, "covers no point"),
        (replace(PACKET, width=0), 1, "width"),
        (PACKET, -1, "duration"),
    ],
)
def test_invalid_state_is_rejected(geometries, state, duration, message):
    with pytest.raises(hw.SettingError, match=message):
        hw.GeodesicSolver(geometries["points"], h=H).compute_wave(state, duration)


def test_time_beyond_the_duration_is_rejected(solver):
    with pytest.raises(hw.SettingError, match="times contains 3"):
        solver.compute_wave(PACKET, 2).get_values([1, 3])


@pytest.mark.parametrize("shape", ["disc", "stadium"])
def test_path_error_estimate_is_a_tight_bound_after_a_reflection(shape):
    cloud, times = hw.shapes.named(shape).sample(3000), np.linspace(1.6, 2.4, 9)
    launch = [0.0, -0.1], [0.3, 1.0]
    path = hw.trace(cloud, *launch, times, h=0.04, cures=FREE_PACKET_CURES)
    errors = np.linalg.norm(path.points - cloud.manifold.geodesic(*launch, times), axis=1)
    assert (errors < path.error).all()
    assert (path.error < 3 * errors + 0.01).all()


def test_sweep_measures_the_convergence_of_the_graph_wave(geometries):
    geometry = geometries["points"]
    settings = hw.Settings("paper", length=1)
    sweep = hw.sweeps.Sweep(settings, (0.02, 0.08, 0.3), (0.3,), (0.5, 1.0), starts=1, compare="wave")
    actual = hw.sweeps.ErrorMap.collect(sweep, hw.sweeps.run(geometry, sweep)).error[0]
    ((start, direction),) = geometry.random_starts(1)
    expected = compute_sphere_wave(geometry.cloud.points, start, direction, 0.3, sweep.times)
    for epsilon, error in zip(sweep.epsilons, actual, strict=True):
        path = hw.trace(geometry, start, direction, sweep.times, method="paper", epsilon=epsilon, h=0.3)
        assert error == pytest.approx(
            np.sqrt(np.mean(measure_wave_errors(path.wave(), expected) ** 2)), rel=0.1
        )
    assert actual[0] < actual[1] < actual[2]
