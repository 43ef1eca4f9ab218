"""Picking and occlusion on the faces of a cube mesh."""

import numpy as np
import pytest
from tests.viewer.test_meshes import CUBE, SCENE, START_POINT

import halfwave as hw
from halfwave.scene import Scene


def test_click_launches_at_the_face_intersection_and_faces_occlude(open_tab):
    camera_position = np.array([2.0, 1.5, 4.8])
    view = {"playing": False, "camera": {"position": camera_position.tolist(), "up": (0, 1, 0)}}
    tab = open_tab(Scene().edit(data={"count": 1000}, view={"tab": "spread"}), size=(1200, 520))
    with tab.expect_new_run():
        tab.drop_files(
            {"cube.halfwave": hw.export.save_scene(SCENE.edit(view=view | {"tab": "symbol"}), CUBE)}
        )

    def project_to_screen(point):
        back = camera_position / np.linalg.norm(camera_position)
        right = np.cross([0, 1, 0], back) / np.hypot(back[0], back[2])
        x, y, z = [right, np.cross(back, right), back] @ (np.array(point) / np.sqrt(3) - camera_position)
        scale = tab.page.locator("canvas.solid").bounding_box()["height"] / 2 / np.tan(np.radians(13)) / -z
        return tab.get_screen_position(scale * x, -scale * y)

    pixels, (left, top) = tab.capture_pixels(), tab.get_screen_position()
    x, y = np.add(project_to_screen(START_POINT), 9) - (left, top) + np.array(pixels.shape[1::-1]) / 2
    red, _, blue = pixels[int(y), int(x)]
    assert red > blue  # The wave is drawn far from any vertex.

    with tab.expect_new_run():
        tab.page.mouse.click(*project_to_screen([-0.5, -0.4, 1]))
        tab.page.mouse.click(*project_to_screen([0.5, -0.4, 1]))
    tab.pause_playback()
    launch = tab.wait_for_scene(lambda scene: scene.launch.start not in (None, START_POINT)).launch
    assert launch.start == pytest.approx([-0.5, -0.4, 1], abs=0.02)
    assert launch.direction == pytest.approx([1, 0, 0], abs=0.03)

    points = np.array([[1, 0, 0], [0.9, 0.9, 1], [-1, 0, 0.9], [0, -1, 0.9]]) / np.sqrt(3)
    hidden = tab.read_value(f"sketch.see(halfwave.cloud, {points.ravel().tolist()}).map((one) => one.hidden)")
    assert hidden == [False, False, True, True]
