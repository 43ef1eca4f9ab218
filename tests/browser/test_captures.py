"""The page's PNG, GIF and MP4 exports, which record its own canvas."""

import io

import imageio.v3 as imageio
import numpy as np
import pytest
from PIL import Image

from halfwave.scene import Scene

SCENE = Scene().edit(
    data={"shape": "sphere", "count": 1000},
    launch={"start": (1, 0, 0), "direction": (0, 1, 0)},
    duration=1,
    view={"playing": False, "time": 0.5, "camera": {"position": (5, 0, 0)}},
)
WINDOW_SIZE = (900, 500)


def test_png_matches_a_screenshot(open_tab):
    tab = open_tab(SCENE, size=WINDOW_SIZE)
    tab.wait_until_idle()
    tab.page.evaluate("window.isDrawEnabled = true")
    image = Image.open(tab.download_export("Picture as PNG"))
    tab.wait_until("!halfwave.stale.solid")
    viewport = tab.page.locator("canvas.solid").locator("../..")
    screen = Image.open(io.BytesIO(viewport.screenshot())).convert("RGB")
    assert image.size == pytest.approx(2 * np.array(screen.size), abs=3)
    exported, expected = (np.asarray(picture, dtype=int) for picture in (image.resize(screen.size), screen))
    origin = viewport.bounding_box()
    for selector in ("canvas.solid", ".legend", ".readout"):
        box = tab.page.locator(selector).bounding_box()
        top, left = round(box["y"] - origin["y"]), round(box["x"] - origin["x"])
        region = np.s_[top : top + int(box["height"]), left : left + int(box["width"])]
        for statistic in (np.mean, np.std):
            assert statistic(exported[region]) == pytest.approx(statistic(expected[region]), rel=0.2), (
                selector
            )


def test_movie_covers_the_run_and_preserves_playback_state(open_tab):
    tab, frame_count = open_tab(SCENE.edit(view={"playing": True}), size=WINDOW_SIZE), 50
    content = tab.download_export("Movie as GIF").read_bytes()
    assert tab.read_value("clock.playing")
    frames = imageio.imread(content, extension=".gif", index=...).astype(int)
    assert len(frames) == frame_count

    # The path's tip follows the equator, at which a pinhole camera looks.
    middle = frames[:, frames.shape[1] // 3 : 2 * frames.shape[1] // 3]
    is_path = ((middle[..., 2] > 200) & (middle[..., 0] < 140)).any(axis=1)
    tips = np.array([np.flatnonzero(columns).max() for columns in is_path[10:]]) - frames.shape[2] / 2
    times = np.linspace(0, 1, frame_count)[10:]
    assert np.corrcoef(tips, np.sin(times) / (5 - np.cos(times)))[0, 1] > 0.995
