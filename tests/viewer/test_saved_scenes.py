"""Scenes and links saved by version 0.1.0, compared with that version's record of their contents."""

import json
from pathlib import Path

import numpy as np
import pytest

import halfwave as hw
from halfwave.scene import Scene
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import SceneRequest, compute_display_results

FIXTURE_DIRECTORY = Path(__file__).parent / "format-1"
RECORDS = json.loads((FIXTURE_DIRECTORY / "scenes.json").read_text())


def load_saved_scene(name):
    if name.endswith(".halfwave"):
        return hw.export.open_scene((FIXTURE_DIRECTORY / name).read_bytes())
    scene = Scene.from_link((FIXTURE_DIRECTORY / name).read_text())
    return scene, hw.load(FIXTURE_DIRECTORY / scene.data.name) if scene.data.kind == "file" else None


def assert_fields_match(scene, recorded):
    """Compare `scene` with `recorded`, ignoring fields that `recorded` lacks."""

    def select_recorded_fields(actual, expected):
        return (
            {key: select_recorded_fields(actual[key], expected[key]) for key in expected}
            if isinstance(expected, dict)
            else actual
        )

    assert select_recorded_fields(scene.model_dump(mode="json"), recorded) == recorded


@pytest.mark.parametrize("name", RECORDS)
def test_saved_fields_and_locations_are_preserved(name):
    scene, cloud = load_saved_scene(name)
    assert_fields_match(scene, RECORDS[name]["scene"])
    *_, result = compute_display_results(
        SceneRequest.from_scene(scene, cloud and DataSource(cloud.name, cloud))
    )
    if scene.measure:
        locations = dict(zip(("source", "target"), result.film.marks, strict=True))
    else:
        paths = [trail.points[0] for trail in result.film.trails if trail.role == "path"]
        assert len(paths) == scene.fan.count
        locations = {"start": result.run.path.start}
        locations |= {trail.role: trail.points[0] for trail in result.film.trails if trail.role == "pinned"}
    assert locations.keys() == RECORDS[name]["places"].keys()
    for role, point in RECORDS[name]["places"].items():  # A path starts on the surface fitted to the rows.
        np.testing.assert_allclose(locations[role], point, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("name", ["table.halfwave", "coarse_mesh.halfwave", "mesh.halfwave"])
def test_data_round_trips_through_open_and_save(name):
    with np.load(FIXTURE_DIRECTORY / name) as archive:
        arrays = dict(archive)
    text = json.loads(str(arrays["cloud"]))
    labels = {label: arrays[f"label {index}"] for index, label in enumerate(text.pop("labels"))}
    for _, cloud in (
        load_saved_scene(name),
        hw.export.open_scene(hw.export.save_scene(*load_saved_scene(name))),
    ):
        np.testing.assert_equal((cloud.points, cloud.faces), (arrays["points"], arrays.get("faces")))
        np.testing.assert_equal(dict(cloud.labels), labels)
        np.testing.assert_equal({key: getattr(cloud, key) for key in text}, text)


def test_shape_sampling_is_stable_because_links_store_only_row_indices():
    for name, last_point in json.loads((FIXTURE_DIRECTORY / "shapes.json").read_text()).items():
        points = hw.shapes.named(name).sample(500, 3, 0.01, 2).points
        np.testing.assert_allclose(points[-1, :4], last_point, atol=1e-6, err_msg=name)
