"""Error estimates, reliability flags and invalid input. No inaccurate point may be marked reliable."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import halfwave as hw
from halfwave import progress
from halfwave.shapes import SHAPES

TIMES = np.linspace(0, 2, 21)


@pytest.mark.parametrize(("shape", "max_time"), [("hemisphere", 2), ("swiss-roll", 25)])
@pytest.mark.parametrize("method", ["refined", "classical"])
def test_paths_are_reliable_only_up_to_the_boundary(get_geometry, shape, max_time, method):
    geometry, manifold, times = get_geometry(shape, 5000), SHAPES[shape], np.linspace(0, max_time, 21)
    solver, is_accurate, interior_reliability, mentions_boundary = (
        hw.GeodesicSolver(geometry, method),
        [],
        [],
        [],
    )
    for row, direction in geometry.random_launches(12):
        path = solver.trace(geometry.start(row), direction, times)
        expected = manifold.geodesic(path.start, direction, times)
        is_accurate.extend(
            np.linalg.norm(path.points - expected, axis=1)[path.reliable] < 2 * geometry.spacing
        )
        interior_reliability.extend(
            path.reliable[
                np.minimum.accumulate(manifold.compute_boundary_distance(expected)) > 4 * geometry.spacing
            ]
        )
        mentions_boundary.extend(
            ["has ended" in path.reason and "boundary" in path.reason] if path.reason else []
        )
    assert np.mean(is_accurate) > 0.98  # a point past the boundary has no reference, and counts as inaccurate
    assert np.mean(interior_reliability) > 0.9
    assert np.mean(mentions_boundary) > 0.8


@pytest.mark.parametrize(
    "settings",
    [
        {"method": "paper"},
        {"epsilon": 0.001},
        {"epsilon": 0.2},
        {"h": 0.012},
        {"cures": hw.Cures(relaunch=False)},
        {"cures": hw.Cures(arc_length=False)},
        {"cures": hw.Cures(nodes=False, weights=False)},
    ],
)
def test_inaccurate_paths_from_bad_settings_are_marked_unreliable(
    get_geometry, measure_path_errors, settings
):
    geometry = get_geometry("torus", 12_000)
    errors, reliable = measure_path_errors(geometry, "torus", **settings)
    assert np.sum(errors[reliable] > 2 * geometry.spacing) <= 0.02 * reliable.sum()


def test_slow_free_packet_has_an_error_estimate_at_every_time():
    points, cures = SHAPES["sphere"].sample(10_000).points, hw.Cures(relaunch=False)
    for epsilon, h in (0.1, 0.08), (0.1, 0.05), (0.3, 0.08):
        path = hw.trace(points, [1, 0, 0], [0, 1, 0], TIMES, epsilon=epsilon, h=h, cures=cures)
        errors = np.linalg.norm(path.points - np.c_[np.cos(TIMES), np.sin(TIMES), 0 * TIMES], axis=1)
        assert errors[path.reliable].max(initial=0) < 0.07
    assert errors[-1] > 0.5  # the last packet is almost stationary


@pytest.mark.parametrize(
    ("shape", "row_count", "options", "settings"),
    [
        ("genus-2", 8000, {}, {}),
        ("torus", 12_000, {"noise": 0.02}, {}),
        ("torus", 12_000, {}, {"epsilon": 0.05}),
        ("torus", 12_000, {}, {"cures": hw.Cures(relaunch=False)}),
        ("sphere", 8000, {}, {"method": "paper"}),
    ],
)
def test_error_estimate_is_a_tight_upper_bound(get_geometry, shape, row_count, options, settings):
    geometry, times = get_geometry(shape, row_count, **options), TIMES[1:]
    solver = hw.GeodesicSolver(geometry, **settings)
    paths = [solver.trace(start, direction, times) for start, direction in geometry.random_starts(8, 5)]
    expected = [SHAPES[shape].geodesic(path.start, path.direction, times) for path in paths]
    errors = np.linalg.norm([path.points for path in paths] - np.array(expected), axis=2)
    estimates = np.array([path.error for path in paths])
    assert np.mean(errors <= estimates) > 0.85
    assert np.median(estimates) < 10 * np.median(errors)
    assert (np.diff(estimates) >= 0).all()
    np.testing.assert_array_equal([path.reliable for path in paths], estimates <= geometry.tolerance)


@pytest.mark.parametrize("settings", [{}, {"method": "paper"}, {"cures": hw.Cures(relaunch=False)}])
def test_pickling_preserves_a_path_and_its_wave(get_geometry, settings):
    path = hw.trace(get_geometry("sphere", 700), [1, 0, 0], [0, 1, 0], [-0.5, 1.0], **settings)
    restored = pickle.loads(pickle.dumps(path))
    np.testing.assert_array_equal(restored.points, path.points)
    np.testing.assert_allclose(restored.wave(), path.wave(), atol=1e-6)


def test_data_defects_are_reported_and_row_indices_are_preserved():
    sphere = SHAPES["sphere"].sample(3000).points
    points = np.vstack([[np.nan, 0, 0], sphere[:5], [300, 0, 0], sphere, sphere + 4]) + 5e6
    solver = hw.GeodesicSolver(points)
    summary = solver.geometry.summary()
    assert (summary.missing, summary.duplicates, summary.outliers, summary.parts, summary.boundary) == (
        1,
        5,
        1,
        2,
        False,
    )
    distances = solver.distances(1)
    assert np.isnan(distances[0])
    assert distances[1] == distances[7] == 0
    assert np.isinf(distances[[6, *range(3007, 6007)]]).all()
    np.testing.assert_allclose(distances[7:3007], SHAPES["sphere"].distance(sphere[0], sphere), atol=0.03)
    with pytest.raises(hw.HalfwaveError, match="Row 6 is a far outlier"):
        solver.distances(6)


@pytest.mark.parametrize(("row_count", "noise"), [(4000, 0.0), (4000, 0.01), (60_000, 0.03)])
def test_noise_and_spacing_are_estimated(row_count, noise):
    geometry = hw.Geometry(SHAPES["sphere"].sample(row_count, noise=noise).points)
    assert geometry.dimension == 2
    assert geometry.noise == pytest.approx(noise, rel=0.2, abs=1e-4)
    assert geometry.spacing == pytest.approx(np.sqrt(4 * np.pi / row_count), rel=0.1)


@pytest.mark.parametrize("ambient_dimension", [1, 2, 3])
def test_geodesics_of_a_filled_box_are_straight(ambient_dimension):
    points, direction = (
        np.random.default_rng(0).uniform(-1, 1, (6000, ambient_dimension)),
        np.ones(ambient_dimension) / np.sqrt(ambient_dimension),
    )
    path = hw.trace(points, -0.2 * direction, direction, [0.5])
    np.testing.assert_allclose(path.points[0], 0.3 * direction, atol=0.02)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"points": np.empty((0, 3))}, "no points"),
        ({"points": np.ones((500, 3))}, "are the same"),
        ({"points": np.eye(3)}, "too few"),
        ({"points": [[1, 2], [3]]}, "not a table of numbers"),
        ({"start": [3, 0, 0]}, "away from the surface"),
        ({"start": [1, 0]}, "2 coordinates"),
        ({"direction": [0, 0, 0]}, "zero"),
        ({"direction": [1, 0, 0]}, "normal to the surface"),
        ({"times": [np.nan]}, "finite"),
        ({"times": []}, "empty"),
        ({"times": [1e7]}, "shorten the time"),
        ({"epsilon": 0}, "more than 0"),
        ({"h": -1}, "more than 0"),
        ({"h": 1e-9}, "raise ε or h"),
        ({"epsilon": 1e-14}, "raise ε"),
        ({"method": "magic"}, "method=.magic. is invalid: choose"),
        ({"dimension": 4}, "at most 3"),
    ],
)
def test_invalid_input_raises_an_error_that_names_the_cause(get_geometry, overrides, message):
    valid_arguments = {
        "points": get_geometry("sphere", 8000),
        "start": [1, 0, 0],
        "direction": [0, 1, 0],
        "times": [1],
    }
    with pytest.raises(hw.HalfwaveError, match=message):
        hw.trace(**valid_arguments | overrides)


def test_concurrent_traces_on_one_geometry_match_serial_traces():
    points = SHAPES["sphere"].sample(6000).points
    shared_geometry = hw.Geometry(points)

    def trace_points(method, cloud=shared_geometry):
        return hw.trace(cloud, [1, 0, 0], [0, 1, 0], TIMES, method=method).points

    with ThreadPoolExecutor(4) as pool:
        paths = list(pool.map(trace_points, ["paper", "refined"] * 3))
    np.testing.assert_allclose(
        paths, [trace_points("paper", points), trace_points("refined", points)] * 3, atol=1e-9
    )


def test_solver_is_usable_after_a_cancelled_trace():
    solver = hw.GeodesicSolver(SHAPES["sphere"].sample(3000))

    def cancel_tracing(stage, fraction):
        if stage == "Tracing" and fraction > 0.5:
            raise TimeoutError

    with progress.watch(cancel_tracing), pytest.raises(TimeoutError):
        solver.trace([1, 0, 0], [0, 1, 0], [1])
    np.testing.assert_allclose(
        solver.trace([1, 0, 0], [0, 1, 0], [1]).points, [[0.5403, 0.8415, 0]], atol=0.003
    )


def test_length_scale_defaults_to_the_cloud_size():
    points = 50 * SHAPES["sphere"].sample(2000).points
    assert hw.GeodesicSolver(points, "paper").parameters.length == pytest.approx(50, rel=0.02)
    assert hw.GeodesicSolver(points, "paper", h=8).parameters.width == pytest.approx(20, rel=0.01)
    assert hw.GeodesicSolver(points, "paper", h=9, length=1).parameters.width == 3
    assert hw.GeodesicSolver(points, "paper", 20, 10, length=50).parameters.alpha == pytest.approx(1)
    assert hw.GeodesicSolver(points, "paper", h=1, length=1).parameters.alpha is None


def test_near_duplicate_rows_are_merged():
    jitter = 1e-6 * np.random.default_rng(0).normal(size=(8000, 3))
    solver = hw.GeodesicSolver(np.repeat(SHAPES["sphere"].sample(2000).points, 4, axis=0) + jitter)
    assert solver.geometry.summary().duplicates == pytest.approx(6000, abs=30)
    np.testing.assert_allclose(
        solver.trace([1, 0, 0], [0, 1, 0], [np.pi / 2]).points, [[0, 1, 0]], atol=0.003
    )


def test_no_path_is_reliable_on_a_non_manifold_cloud():
    solver = hw.GeodesicSolver(np.random.default_rng(0).normal(size=(600, 20)), "paper")
    row, direction = solver.geometry.random_launches(1)[0]
    assert not solver.trace(solver.geometry.start(row), direction, TIMES[1:]).reliable.any()
