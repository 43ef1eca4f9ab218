"""The initial scene: its wavelength, its cost, and the accuracy and visibility of its path."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import trimesh
from scipy.spatial import KDTree

import halfwave as hw
from halfwave.launches import rank_launches
from halfwave.rendering.display_geometry import DisplayGeometry
from halfwave.rendering.picture import Picture
from halfwave.scene import FileData, ShapeData
from halfwave.scenes.defaults import build_initial_scene, choose_initial_launch, resolve_settings
from halfwave.settings import Cures, Settings

FREE_WAVE_SETTINGS = Settings(cures=Cures(relaunch=False))


def build_picture(cloud):
    geometry = hw.Geometry(cloud)
    return Picture(geometry, DisplayGeometry.from_geometry(geometry)), geometry


@cache
def get_shape_picture(name, count):
    return build_picture(hw.shapes.SHAPES[name].sample(count))


@cache
def trace_initial_path(name, count):
    picture, geometry = get_shape_picture(name, count)
    launch, times = choose_initial_launch(picture), np.linspace(0, geometry.duration, 21)
    return hw.GeodesicSolver(geometry).trace(geometry.place(launch.location), launch.direction, times)


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (ShapeData(count=3000), "mean"),
        (ShapeData(shape="stadium"), "mean"),
        (ShapeData(noise=0.01), "renewed"),
        (ShapeData(shape="torus"), "renewed"),
        (FileData(name="scan.ply"), "renewed"),
    ],
)
def test_initial_scene_is_a_free_wave_and_uses_the_mean_only_where_accurate(data, line):
    scene = build_initial_scene(data)
    assert (scene.settings.reflects_at_boundary, scene.line, scene.line_settings.is_adaptive) == (
        True,
        line,
        line != "mean",
    )
    assert build_initial_scene(data, "paper").line_settings.method == "paper"


def test_initial_h_scales_with_the_data_and_is_below_the_library_default():
    points = hw.shapes.SHAPES["sphere"].sample(1000).points
    for scale in (1, 1000):
        geometry = hw.Geometry(scale * points)
        h = resolve_settings(geometry, FREE_WAVE_SETTINGS).h
        assert h == pytest.approx(0.04 * scale, rel=0.05)
        assert hw.GeodesicSolver.from_settings(geometry, FREE_WAVE_SETTINGS).parameters.h > 3 * h


def test_initial_h_increases_with_cost_and_explicit_epsilon(monkeypatch):
    geometry = get_shape_picture("sphere", 1000)[1]
    assert resolve_settings(geometry, replace(FREE_WAVE_SETTINGS, epsilon=0.04)).h > 0.1
    monkeypatch.setattr("halfwave.scenes.defaults.MAX_INITIAL_ENTRY_COUNT", 3e5)
    assert 0.05 < resolve_settings(geometry, FREE_WAVE_SETTINGS).h <= 0.13


@pytest.mark.parametrize("settings", [Settings("paper"), Settings(), replace(FREE_WAVE_SETTINGS, h=0.3)])
def test_other_methods_and_an_explicit_h_are_unchanged(settings):
    assert resolve_settings(get_shape_picture("sphere", 1000)[1], settings) == replace(settings, length=1)


@pytest.mark.parametrize(("name", "count"), [("swiss-roll", 4000), ("genus-2", 20_000), ("peanut", 4000)])
def test_initial_path_is_accurate_and_visible(name, count):
    (picture, geometry), path = get_shape_picture(name, count), trace_initial_path(name, count)
    expected = geometry.cloud.manifold.geodesic(path.start, path.direction, path.times)
    assert path.reliable.all()
    assert np.linalg.norm(path.points - expected, axis=1).max() < 0.02 * picture.radius

    display_points, camera_position = (
        picture.transform_points(expected),
        np.array(picture.choose_camera(expected).position),
    )
    rays = (camera_position - display_points) / np.linalg.norm(
        camera_position - display_points, axis=1, keepdims=True
    )
    normals = np.array([np.cross(*geometry.tangent(point)) for point in expected])
    cosines = np.abs(np.vecdot(rays, normals))
    assert min(cosines[0], np.median(cosines)) > 0.5
    dense_tree = KDTree(picture.transform_points(hw.shapes.SHAPES[name].sample(50_000, 1).points))
    lines_of_sight = display_points + np.arange(0.2, 2, 0.01)[:, None, None] * rays
    assert np.isinf(dense_tree.query(lines_of_sight, distance_upper_bound=0.02)[0]).all()


@pytest.mark.parametrize("count", [4000, 20_000])
def test_default_launch_avoids_the_swiss_roll_boundary(count):
    geometry = get_shape_picture("swiss-roll", count)[1]
    row, direction = hw.default_launch(geometry)
    roll = geometry.cloud.manifold
    expected = roll.geodesic(geometry.start(row), direction, np.linspace(0, geometry.duration, 21))
    assert roll.compute_boundary_distance(expected).min() > 1.5  # of a roll 21 high


def test_reliable_first_candidate_needs_one_refined_trace(monkeypatch):
    picture, geometry = get_shape_picture("sphere", 1000)
    methods, trace = [], hw.GeodesicSolver.trace

    def record_trace(solver, *launch):
        methods.append(solver.settings.method)
        return trace(solver, *launch)

    monkeypatch.setattr(hw.GeodesicSolver, "trace", record_trace)
    launch = choose_initial_launch(picture)
    assert methods.count("refined") == 1
    assert len(methods) <= 6
    first_row, first_direction = geometry.random_launches(1)[0]
    assert (launch.location, *launch.direction) == (first_row, *first_direction)


def test_only_the_best_candidates_are_traced_if_none_is_fully_reliable(monkeypatch):
    strip = hw.Geometry(np.random.default_rng(0).random((4000, 3)) * [6, 1, 0])
    reliable_fractions = [candidate.reliable_fraction for candidate in rank_launches(strip)]
    traces, trace = [], hw.GeodesicSolver.trace
    monkeypatch.setattr(hw.GeodesicSolver, "trace", lambda *arguments: traces.append(0) or trace(*arguments))
    assert next(rank_launches(strip)).reliable_fraction == max(reliable_fractions) < 1
    assert len(traces) < len(reliable_fractions) / 2


def test_initial_packet_starts_on_the_smooth_side_of_a_mesh():
    sphere = trimesh.creation.icosphere(4)
    radial_noise = np.random.default_rng(0).normal(0, 0.03, (len(sphere.vertices), 1)) * (
        sphere.vertices[:, :1] < -0.2
    )
    for sign in (1, -1):
        picture, geometry = build_picture((sign * sphere.vertices * (1 + radial_noise), sphere.faces))
        launch = choose_initial_launch(picture)
        path = hw.trace(geometry, geometry.place(launch.location), launch.direction, np.linspace(0, 1, 6))
        assert (sign * path.points[:, 0]).min() > -0.2
