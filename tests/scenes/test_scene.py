import base64
import json

import pytest

from halfwave import HalfwaveError
from halfwave.scene import FileData, Scene


def test_an_edit_changes_only_what_it_names():
    scene = (
        Scene()
        .edit(settings={"h": 0.2, "cures": {"weights": False}})
        .edit(settings={"cures": {"nodes": False}})
    )
    assert (scene.settings.h, scene.settings.cures.weights, scene.settings.cures.nodes) == (0.2, False, False)
    assert scene.settings.cures.relaunch


def test_link_round_trips_exactly():
    scene = Scene(data=FileData(name="π <b>.csv", columns=("a", "b"))).edit(
        launch={"start_row": 7, "direction": [0.1 + 0.2, -1e-9]},
        settings={"method": "paper", "epsilon": 1 / 3},
        view={"camera": {"position": [1, 2, 3]}, "options": {"tab.cut": 0.5, "tab.on": True, "tab.count": 3}},
    )
    scene = scene.edit(pinned=scene)
    assert Scene.from_link(scene.to_link()) == scene
    assert Scene.from_link(scene.to_link().rstrip("=")) == scene


@pytest.mark.parametrize(
    "content",
    [
        {"data": {"count": 10**9}},
        {"settings": {"epsilon": -1}},
        {"settings": {"h": float("nan")}},
        {"duration": 0},
        {"fan": {"count": 1001}},
        {"pinned": {"pinned": {}}},
        {"version": 2},
        {"path": "points.csv"},
    ],
)
def test_out_of_range_link_is_rejected(content):
    with pytest.raises(HalfwaveError, match="link"):
        Scene.from_link(base64.urlsafe_b64encode(json.dumps(content).encode()).decode())


def test_invalid_edit_error_names_the_setting():
    with pytest.raises(HalfwaveError, match="start row cannot be -1"):
        Scene().edit(launch={"start_row": -1, "direction": [1]})
