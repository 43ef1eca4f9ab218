"""One scene gives the same result in Python, on the page and on the command line."""

import json
from pathlib import Path

import numpy as np
import pytest

import halfwave as hw
from halfwave.cli import main
from halfwave.scene import FileData, Scene, ShapeData
from halfwave.scenes.defaults import build_initial_scene
from halfwave_viewer.session.results import SceneRequest, compute_display_results

SCENE = build_initial_scene(ShapeData(count=1000)).edit(duration=0.5)
ROWS = np.arange(1000)


@pytest.fixture
def run_command(tmp_path, monkeypatch, capsys):
    """Return a function that runs a command on a saved scene, and returns its JSON and the rendered films."""
    films = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(hw.export, "picture", lambda geometry, film, *_: films.append(film) or b"")

    def run_command(command, scene, *options):
        Path("saved.halfwave").write_bytes(hw.export.save_scene(scene, None))
        with pytest.raises(SystemExit) as exit_info:
            main([command, "saved.halfwave", "--json", *options])
        output, stderr = capsys.readouterr()
        assert exit_info.value.code == 0, stderr
        return json.loads(output), films

    return run_command


def assert_same_film(actual, expected):
    assert (actual.title, actual.caption) == (expected.title, expected.caption)
    np.testing.assert_array_equal(actual.times, expected.times)
    for trail, expected_trail in zip(actual.trails, expected.trails, strict=True):
        assert trail.label == expected_trail.label
        np.testing.assert_allclose(trail.points, expected_trail.points, atol=1e-6)
    np.testing.assert_allclose(actual.wave([0.4], ROWS), expected.wave([0.4], ROWS), atol=1e-4)


@pytest.mark.parametrize(
    "changes",
    [{}, {"line": "renewed", "fan": {"count": 3}, "pinned": SCENE}, {"settings": {"method": "paper"}}],
    ids=["mean", "renewed", "paper"],
)
def test_a_packet_is_the_same_in_python_on_the_page_and_on_the_command_line(run_command, changes):
    result = hw.compute_scene(scene := SCENE.edit(**changes))
    *_, showing = compute_display_results(SceneRequest.from_scene(scene))
    _, [rendered] = run_command("render", scene)
    traced, _ = run_command("trace", scene, "--steps", str(len(result.film.times) - 1))
    assert showing.scene == result.scene
    assert_same_film(showing.film, result.film)
    assert_same_film(rendered, result.film)
    np.testing.assert_allclose(traced["points"], result.path.points, atol=1e-6)
    assert np.arccos(result.reference.points[-1] @ result.path.start) == pytest.approx(0.5)


def test_distances_are_the_same_in_python_on_the_page_and_on_the_command_line(run_command):
    result = hw.compute_scene(scene := SCENE.edit(measure={"target_row": 7}))
    *_, showing = compute_display_results(SceneRequest.from_scene(scene))
    reported, [rendered] = run_command("render", scene)
    assert_same_film(showing.film, result.film)
    assert_same_film(rendered, result.film)
    expected = np.arccos(np.clip(result.geometry.cloud.points @ result.film.marks[0], -1, 1))
    assert result.film.paint.values == pytest.approx(expected, abs=0.1)
    measured, _ = run_command("distances", SCENE.edit(measure={}))
    for distances in (reported["distances"][0], measured["distances"][0], showing.film.paint.values):
        np.testing.assert_allclose(distances, result.film.paint.values)
    np.testing.assert_allclose(run_command("distances", scene)[0]["points"], result.path.points)


def test_a_negative_time_is_rendered_backwards(run_command):
    _, [film] = run_command("render", SCENE, "--start", "1,0,0", "--direction", "0,1,0", "--time", "-0.5")
    assert film.path.points[-1] == pytest.approx([np.cos(0.5), -np.sin(0.5), 0], abs=0.03)


def test_a_cloud_replaces_the_shape_and_is_required_for_a_file():
    points = 2 * hw.shapes.Circle().sample(200).points
    result = hw.compute_scene(Scene(settings=hw.Settings("classical")), points)
    assert isinstance(result.scene.data, FileData)
    assert np.linalg.norm(result.path.points, axis=1) == pytest.approx(2, abs=0.01)
    with pytest.raises(hw.DataError, match="cloud is None"):
        hw.compute_scene(result.scene)
