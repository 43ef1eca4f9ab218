"""Paths against true geodesics, with automatic parameters."""

import numpy as np
import pytest

import halfwave as hw
from halfwave.shapes import SHAPES

TIMES = np.arange(1, 21) / 10


def compute_mean_rms(distances):
    return np.sqrt((distances**2).mean(axis=1)).mean()


@pytest.mark.parametrize(
    ("shape", "row_count", "options", "max_error"),
    [
        ("circle", 4000, {}, 1e-6),
        ("sphere", 8000, {}, 1e-4),
        ("sphere", 700, {}, 0.003),
        ("torus", 12_000, {}, 0.001),
        ("torus", 12_000, {"unevenness": 5}, 0.001),
        ("torus", 12_000, {"noise": 0.02}, 0.005),
        ("flat-torus", 6000, {}, 0.001),
        ("3-sphere", 8000, {}, 0.001),
        ("peanut", 10_000, {}, 0.002),
    ],
)
@pytest.mark.parametrize("method", ["refined", "classical"])
def test_default_paths_are_accurate_and_reliable(
    get_geometry, measure_path_errors, shape, row_count, options, max_error, method
):
    geometry = get_geometry(shape, row_count, **options)
    errors, reliable = measure_path_errors(geometry, shape, start_count=4, method=method)
    assert geometry.dimension == SHAPES[shape].dimension
    assert compute_mean_rms(errors) < max_error
    assert reliable.mean() >= 0.95


def test_great_circle_closes_after_one_period(get_geometry, measure_path_errors):
    assert (
        measure_path_errors(get_geometry("sphere", 8000), "sphere", [2 * np.pi], start_count=3)[0].max()
        < 0.02
    )


def test_refined_error_is_first_order_in_epsilon(get_geometry, measure_path_errors):
    epsilons = np.array([0.007, 0.015, 0.03])
    errors = [
        compute_mean_rms(measure_path_errors(get_geometry("torus", 12_000), "torus", epsilon=value)[0])
        for value in epsilons
    ]
    assert 0.6 < np.polyfit(np.log(epsilons), np.log(errors), 1)[0] < 1.5


@pytest.mark.parametrize("cure", ["nodes", "projection", "relaunch", "arc_length"])
def test_disabling_any_cure_increases_the_error(get_geometry, measure_path_errors, cure):
    geometry = get_geometry("torus", 12_000)
    errors_without_cure = measure_path_errors(
        geometry, "torus", start_count=4, cures=hw.Cures(**{cure: False})
    )[0]
    assert compute_mean_rms(errors_without_cure) > 2 * compute_mean_rms(
        measure_path_errors(geometry, "torus", start_count=4)[0]
    )


def test_weights_correct_nonuniform_nodes(get_geometry, measure_path_errors):
    def measure_error_on_samples(weights):
        cures = hw.Cures(nodes=False, weights=weights)
        return compute_mean_rms(measure_path_errors(get_geometry("torus", 12_000), "torus", cures=cures)[0])

    assert measure_error_on_samples(False) > 1.5 * measure_error_on_samples(True)


def test_without_projection_every_segment_ends_on_a_sample(get_geometry, measure_path_errors):
    """Snapping only the final path would give an error of half a spacing, whatever its length."""
    geometry = get_geometry("sphere", 8000)
    errors = measure_path_errors(geometry, "sphere", [1.5], start_count=12, cures=hw.Cures(projection=False))[
        0
    ]
    assert errors.mean() > 0.7 * geometry.spacing


def test_log_kernel_removes_dispersion(get_geometry, measure_path_errors):
    def measure_lag(dispersion):
        cures = hw.Cures(dispersion=dispersion, arc_length=False)
        return compute_mean_rms(
            measure_path_errors(get_geometry("circle", 4000), "circle", start_count=2, cures=cures)[0]
        )

    assert measure_lag(True) < 0.01 < 0.2 < measure_lag(False)


def test_free_packet_is_accurate_on_the_sphere(get_geometry, measure_path_errors):
    errors, reliable = measure_path_errors(
        get_geometry("sphere", 8000), "sphere", cures=hw.Cures(relaunch=False)
    )
    assert compute_mean_rms(errors) < 0.003
    assert reliable.all()


@pytest.mark.parametrize("estimator", ["mean", "cutoff-mean", "local-mean", "peak"])
@pytest.mark.parametrize("coordinates", ["ambient", "local"])
def test_paper_estimators_follow_the_great_circle(get_geometry, measure_path_errors, estimator, coordinates):
    settings = {"method": "paper", "estimator": estimator, "coordinates": coordinates}
    assert (
        compute_mean_rms(
            measure_path_errors(get_geometry("sphere", 8000), "sphere", TIMES / 2, 3, **settings)[0]
        )
        < 0.17
    )


def test_paper_method_matches_the_dense_algorithm(build_dense_operator):
    points = SHAPES["sphere"].sample(1000).points + np.array([40, 0, 0])
    direction = SHAPES["sphere"].compute_tangent_basis(points[0] - [40, 0, 0])[0]
    times = np.r_[-TIMES[:5], TIMES]

    def trace_path(estimator):
        return hw.trace(
            points,
            points[0],
            direction,
            times,
            method="paper",
            epsilon=0.04,
            h=0.3,
            length=1,
            estimator=estimator,
        )

    path = trace_path("mean")
    waves = build_dense_operator(points, 0.04).evolve(
        hw.coherent_state(points, points[0], path.direction, 0.3), times
    )
    assert (np.linalg.norm(path.wave() - waves, axis=1) < 1e-3 * np.linalg.norm(waves, axis=1)).all()
    peaks = points[abs(waves).argmax(axis=1)]
    radii = np.linalg.norm(points - peaks[:, None], axis=2) / (1.5 * np.sqrt(0.3))
    windowed_densities = abs(waves) ** 2 * np.cos(np.pi / 2 * np.clip(radii - 1, 0, 1)) ** 2
    for estimator, means in [
        ("peak", peaks),
        ("mean", hw.density(waves) @ points),
        ("cutoff-mean", windowed_densities @ points / windowed_densities.sum(axis=1, keepdims=True)),
    ]:
        nearest = points[np.linalg.norm(points - means[:, None], axis=2).argmin(axis=1)]
        np.testing.assert_array_equal(trace_path(estimator).points, nearest)


def test_schrodinger_packet_moves_at_the_given_speed(get_geometry):
    solver = hw.GeodesicSolver(get_geometry("sphere", 8000), propagator="schrodinger", speed=0.7)
    path = solver.trace([1, 0, 0], [0, 1, 0], [2.0])
    np.testing.assert_allclose(path.points[0], [np.cos(1.4), np.sin(1.4), 0], atol=0.005)


@pytest.mark.parametrize("method", ["refined", "paper", "classical"])
@pytest.mark.parametrize(
    ("scale", "offset", "ambient_dimension"), [(1e-3, 0, 3), (1e3, 0, 3), (1, 5e6, 3), (1, 0, 100)]
)
def test_path_is_invariant_to_scale_translation_rotation_and_row_order(
    method, scale, offset, ambient_dimension
):
    points, rng = SHAPES["torus"].sample(5000, seed=3).points, np.random.default_rng(1)
    direction, axes = (
        SHAPES["torus"].compute_tangent_basis(points[0]).sum(axis=0),
        np.linalg.qr(rng.normal(size=(ambient_dimension, 3)))[0],
    )
    transformed_points = scale * points @ axes.T + offset
    expected = hw.trace(points, points[0], direction, TIMES, method=method)
    actual = hw.trace(
        rng.permutation(transformed_points),
        transformed_points[0],
        axes @ direction,
        scale * TIMES,
        method=method,
    )
    errors = np.linalg.norm((actual.points - offset) @ axes / scale - expected.points, axis=1)
    assert compute_mean_rms(errors[None]) < (0.1 if method == "paper" else 0.005)


def test_mean_of_the_displayed_wave_is_the_path(get_geometry):
    geometry, times = get_geometry("torus", 12_000), np.linspace(-0.5, 1.5, 241)
    row, direction = geometry.random_launches(1)[0]
    path = hw.GeodesicSolver(geometry).trace(geometry.start(row), direction, times)
    waves = path.wave()
    means = hw.expectation(waves, geometry.cloud.points)
    assert np.linalg.norm(means - path.points, axis=1).mean() < 0.5 * geometry.spacing
    assert abs(np.diff(hw.density(waves), axis=0)).sum(axis=1).max() < 0.25  # continuous across segments
    np.testing.assert_allclose(path.wave(times[100:103]), waves[100:103], atol=1e-5)
