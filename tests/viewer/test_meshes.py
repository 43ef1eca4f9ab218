"""A cube mesh whose only rows are its 8 vertices: launches, distances and exports."""

import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import pyvista
import trimesh

import halfwave as hw
from halfwave.cli import main
from halfwave.files.faces import densify_points
from halfwave.scene import FileData, Launch, Measure, Scene
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import SceneRequest, compute_display_results

BOX = trimesh.creation.box((2, 2, 2))
CUBE = replace(hw.load(BOX), name="cube.off")
SOURCE = DataSource(CUBE.name, CUBE)
START_POINT = (0.2, 0.3, 1.0)
SCENE = Scene(
    data=FileData(name=CUBE.name), launch=Launch(start=START_POINT, direction=(-1, 0, 0)), duration=0.5
)
SCENE = SCENE.edit(line="renewed", settings={"h": 0.06, "cures": {"relaunch": False}})


def compute_result(scene):
    return [*compute_display_results(SceneRequest.from_scene(scene, SOURCE))][-1]


@pytest.fixture(scope="module")
def result():
    return compute_result(SCENE)


@pytest.fixture
def reproduce_scene(tmp_path, monkeypatch, capsys):
    """Return a function that gives the namespace of a scene's script and a command's JSON output."""
    monkeypatch.chdir(tmp_path)
    BOX.export(CUBE.name)

    def run_script_and_command(scene, command, *options):
        hw.export.write("cube.halfwave", hw.export.save_scene(scene, CUBE))
        with pytest.raises(SystemExit, match="0"):
            main([command, "cube.halfwave", "--json", *options])
        output = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
        exec(hw.export.python_script(scene, 2), namespace := {})
        return namespace, output

    return run_script_and_command


def test_a_launch_on_a_face_is_kept_by_the_link_the_script_and_the_command(result, reproduce_scene):
    assert Scene.from_link(result.build_link_scene(SCENE.view).to_link()).launch == SCENE.launch
    assert result.run.path.points[-1] == pytest.approx([-0.3, 0.3, 1], abs=0.02)
    namespace, output = reproduce_scene(result.scene, "trace", "--steps", "2")
    for points in (namespace["path"].points, output["points"]):
        assert points[-1] == pytest.approx(result.run.path.points[-1], abs=1e-3)
    assert (output["start_row"], output["error"]) == (None, pytest.approx(namespace["path"].error))


def test_distances_from_a_face_have_one_value_a_row_and_are_painted_between_them(reproduce_scene):
    result = compute_result(SCENE.edit(measure=Measure(source=START_POINT)))
    paint, drawn, top = result.film.paint, result.dataset.display_geometry, BOX.vertices[:, 2] > 0
    assert paint.values[top] == pytest.approx(
        np.linalg.norm(BOX.vertices[top] - START_POINT, axis=1), abs=0.06
    )
    namespace, output = reproduce_scene(result.scene, "distances")
    assert namespace["distances"] == pytest.approx(paint.values)
    assert output["distances"][0] == pytest.approx(paint.values)

    points, shading = drawn.get_points(), drawn.get_shading(paint)
    painted, top = shading.levels * paint.contour / shading.contour, points[:, 2] == 1
    assert np.abs(painted[top] - np.linalg.norm(points[top] - START_POINT, axis=1)).mean() < 0.02


def test_a_released_link_to_an_added_sample_opens_on_that_point():
    point = tuple(densify_points(CUBE)[12_345])
    scene = SCENE.edit(launch={"start_row": 12_345, "direction": (1, 2, 3)}, duration=0.1)
    assert compute_result(Scene.from_link(scene.to_link())).scene.launch.start == point
    assert Measure(source_row=3, target_row=12_345).resolve_endpoints(CUBE, None) == (3, point)
    with pytest.raises(hw.SettingError, match="give 7 or less"):
        compute_result(scene.edit(launch={"start_row": 50_000}))


def test_exports_have_the_users_rows_the_faces_and_the_error(result, tmp_path):
    path = result.run.path
    error = np.where(path.times < 0.4, path.times / 7, np.inf)
    film = hw.export.Film.of(replace(path, error=error), result.run.reference)
    table = pd.read_csv(io.StringIO(hw.export.path_csv(film, CUBE)))
    np.testing.assert_allclose(table["error"], error)

    hw.export.write(tmp_path / "run.npz", hw.export.run_npz(CUBE, film))
    arrays = np.load(tmp_path / "run.npz")
    assert arrays["wave"].shape == (len(error), 8)
    np.testing.assert_array_equal([arrays["error"], *arrays["trail_errors"]], [error, error, error * np.nan])
    saved = hw.export.open_scene(hw.export.save_scene(SCENE, CUBE))[1]
    for cloud in (hw.load(tmp_path / "run.npz"), saved):
        np.testing.assert_array_equal(cloud.faces, BOX.faces)

    zipfile.ZipFile(io.BytesIO(hw.export.vtk_series(CUBE, film))).extractall(tmp_path)
    wave, line = (pyvista.read(max(tmp_path.glob(f"{part}_*.vtp"))) for part in ("wave", "path"))
    assert (wave.n_points, wave.area) == (8, pytest.approx(24))
    np.testing.assert_array_equal(line["error"], error)


def test_studies_read_the_wave_between_the_vertices(result):
    launch = result.run.solver, START_POINT, (-1, 0, 0), [0.0, 0.4]
    profiles = hw.studies.profiles(*launch, "halfwave")
    assert profiles.positions[profiles.densities.argmax(axis=1)] == pytest.approx([0, 0.4], abs=0.06)
    husimi = hw.studies.husimi(*launch)
    assert husimi.x[husimi.values[-1].max(axis=0).argmax()] == pytest.approx(1, abs=0.15)
