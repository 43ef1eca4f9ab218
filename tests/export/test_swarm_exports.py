"""The swarm in the viewer and in every export."""

import base64
import gzip
import io
import json
import re
import runpy
import zipfile
from dataclasses import replace

import imageio.v3 as imageio
import numpy as np
import pandas as pd
import pytest
import pyvista
from PIL.ImageColor import getrgb

from halfwave import export
from halfwave.cli.sources import CommandInput
from halfwave.rendering.colours import load_theme
from halfwave.scene import Camera, Scene
from halfwave.scenes.defaults import build_initial_scene
from halfwave_viewer.offline import build_offline_page
from halfwave_viewer.session.results import SceneRequest, compute_display_results

SCENE = Scene().edit(
    data={"shape": "disc", "count": 1500},
    launch={"start": (0, 0), "direction": (1, 0)},
    settings={"h": 0.07},
    duration=1.5,
    view={"swarm": True},
)


def compute_result(scene):
    return [*compute_display_results(SceneRequest.from_scene(scene))][-1]


@pytest.fixture(scope="module")
def result():
    return compute_result(SCENE)


def test_swarm_disables_relaunch_while_enabled(result):
    assert SCENE.settings.uses_relaunch
    assert result.film.title == "Free wave"
    assert result.run.reference.points[-1] == pytest.approx([0.5, 0])
    plain_result = compute_result(SCENE.edit(view={"swarm": False}))
    assert plain_result.film.title.startswith("Renewed packet")
    assert plain_result.film.swarm is None
    assert not plain_result.run.reference.reliable[-1]


def test_initial_billiard_packet_starts_inside_and_reflects():
    initial_result = compute_result(build_initial_scene(SCENE.data))
    boundary_distances = initial_result.dataset.cloud.manifold.compute_boundary_distance(
        initial_result.run.reference.points
    )
    assert initial_result.film.title == "Free wave"
    assert boundary_distances[0] > 1.5 * initial_result.run.path.parameters.width
    assert 0 < boundary_distances.min() < 0.05


def test_command_line_disables_relaunch_for_a_swarm(result):
    assert CommandInput(SCENE, None).solver.settings.cures == result.run.solver.settings.cures


def test_data_exports_and_script_have_the_same_particles(result, tmp_path):
    film, cloud = result.film, result.dataset.cloud
    np.testing.assert_array_equal(np.load(io.BytesIO(export.run_npz(cloud, film)))["swarm"], film.swarm)
    lines = pd.read_csv(io.StringIO(export.path_csv(film, cloud)))
    np.testing.assert_allclose(lines[lines["line"] == "swarm 300"][["x", "y"]], film.swarm[:, -1], atol=1e-12)

    endpoint_film = export.Film(film.times[[0, -1]], trails=(), swarm=film.swarm[[0, -1]])
    zipfile.ZipFile(io.BytesIO(export.vtk_series(cloud, endpoint_film))).extractall(tmp_path)
    np.testing.assert_allclose(pyvista.read(tmp_path / "swarm_0001.vtp").points[:, :2], film.swarm[-1])

    (tmp_path / "run.py").write_text(export.python_script(SCENE, len(film.times) - 1))
    namespace = runpy.run_path(tmp_path / "run.py")
    np.testing.assert_allclose(namespace["swarm"].points, film.swarm, atol=1e-9)
    np.testing.assert_allclose(namespace["path"].points, film.path.points, atol=1e-6)


def test_offline_page_contains_the_swarm(result):
    payloads = re.findall(r"H4sI[\w+/=]+", build_offline_page(result, result.film, SCENE.view))
    film = json.loads(gzip.decompress(base64.b64decode(payloads[-1])))[2]
    points = np.frombuffer(base64.b64decode(film["swarm"]["points"]["base64"]), np.float32)
    np.testing.assert_array_equal(points, result.picture.transform_points(result.film.swarm).ravel())


def test_picture_has_a_marker_at_each_particle(result, renderer):
    view = SCENE.view.model_copy(update={"time": 1.5, "camera": Camera(position=(0, 0, 5), up=(0, 1, 0))})
    image = imageio.imread(
        export.picture(result.dataset.geometry, replace(result.film, trails=()), view=view)
    )
    scale = 600 / np.tan(np.radians(13)) / 5  # pixels in a unit of the disc's plane
    x, y = (
        ([800, 600] + result.picture.transform_points(result.film.swarm[-1])[:, :2] * [scale, -scale])
        .astype(int)
        .T
    )
    assert (
        abs(image[y, x, :3] - getrgb(load_theme("dark")["colours"]["particle"])).max(axis=1) < 30
    ).mean() > 0.97
