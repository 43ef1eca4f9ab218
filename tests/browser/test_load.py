"""The page under adverse conditions: delayed results, lost connections, missing WebGL and small screens."""

from urllib.parse import urlsplit

import numpy as np
import pytest

import halfwave as hw
from halfwave.scene import Scene

PAUSED_VIEW = {"playing": False, "time": 1.0}
SPHERE_SCENE = Scene().edit(data={"count": 2000}, settings={"method": "paper"}, view=PAUSED_VIEW)
# Buffers the server's messages, so that the test controls when a result arrives.
BUFFER_MESSAGES_SCRIPT = """
const listen = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage").set;
Object.defineProperty(WebSocket.prototype, "onmessage", { set(handler) {
  listen.call(this, (event) => (window.buffered ? buffered.push(() => handler(event)) : handler(event)));
}});
window.bufferMessages = () => void (window.buffered = []);
window.flushMessages = () => {
  const pending = buffered;
  window.buffered = null;
  pending.forEach((handler) => handler());
};
"""


def build_csv(seed):
    points = hw.shapes.SHAPES["ellipsoid"].sample(1200 + seed, seed=seed).points
    return "\n".join(["x,y,z", *(",".join(map(str, point)) for point in points)]).encode()


def test_reopened_plots_handle_taps_and_have_small_tooltips(open_tab):
    tab = open_tab(SPHERE_SCENE.edit(view={"options": {"spectrum.count": 25}}))
    for title in ("Error", "Spectrum", "Error", "Spectrum"):
        tab.click_button(title)
        tab.wait_until_idle()
    tab.tap_plot("number", x=120, y=100)
    tab.page.locator(".legend").get_by_text("Eigenfunction").wait_for()
    tab.click_button("Show the wave")
    tab.page.locator(".legend").get_by_text("Free wave").wait_for()

    tab.click_button("Error")
    tab.wait_until_idle()
    tab.tap_plot("ε", x=200, y=80)
    epsilon = tab.wait_for_scene(lambda scene: scene.settings.epsilon).settings.epsilon
    assert float(tab.get_field("Kernel ε").input_value()) == epsilon
    tab.get_plot().hover(position={"x": 150, "y": 60})
    assert tab.page.locator(".bk-Tooltip:visible").bounding_box()["height"] < 150


def test_a_tap_on_a_new_plot_sends_a_reference_to_the_figure(open_tab):
    """The server cannot deserialize a whole figure, which it would try if it had just removed that plot."""
    no_heartbeat_script = (
        "const start = setInterval; setInterval = (run, ms) => ms === 1000 || start(run, ms);"
    )
    tab = open_tab(SPHERE_SCENE, script=no_heartbeat_script)
    tab.wait_until_idle()
    tab.click_button("Symbol")
    with tab.websocket.expect_event("framesent", lambda payload: '"tap"' in str(payload)) as frame:
        tab.tap_plot("energy", x=120, y=70)
    assert '"Figure"' not in frame.value


def test_result_never_overwrites_an_active_field_or_slider(open_tab):
    tab = open_tab(SPHERE_SCENE, script=BUFFER_MESSAGES_SCRIPT)
    page, h = tab.page, tab.get_field("Wavelength h")
    tab.wait_until_idle()
    page.evaluate("bufferMessages()")
    tab.enter_text("Kernel ε", "0.02")
    h.select_text()
    page.keyboard.type("0.2")
    page.evaluate("flushMessages()")
    tab.wait_until_idle()
    page.keyboard.type("5\n")
    settings = tab.wait_for_scene(lambda scene: scene.settings.h).settings
    assert (settings.epsilon, settings.h, h.input_value()) == (0.02, 0.25, "0.25")

    page.keyboard.type("9")
    page.keyboard.press("Escape")
    assert (h.input_value(), h.evaluate("(field) => field.matches(':focus')")) == ("0.25", False)

    slider = tab.get_field("Slide Wavelength h")
    box = slider.bounding_box()
    page.mouse.move(box["x"] + 0.4 * box["width"], box["y"] + 12)
    page.mouse.down()
    tab.wait_for_scene(lambda scene: scene.settings.h == float(h.input_value()) != 0.25)
    page.evaluate("bufferMessages()")
    for fraction in (0.7, 0.8):
        with tab.websocket.expect_event("framesent", lambda payload: '"turn"' in str(payload)):
            page.mouse.move(box["x"] + fraction * box["width"], box["y"] + 12)
    dragged_values = slider.input_value(), h.input_value()
    page.evaluate("flushMessages()")
    tab.wait_until_idle()
    assert (slider.input_value(), h.input_value()) == dragged_values
    page.mouse.up()
    assert tab.wait_for_scene().settings.h == float(dragged_values[1])


def test_pin_during_a_cloud_change_uses_the_new_cloud(open_tab):
    tab = open_tab(SPHERE_SCENE)
    tab.get_field("Cloud").select_option("Peanut")
    tab.click_button("Pin this run")
    tab.wait_until_idle()
    path, _, pinned = tab.read_value("film.header.trails.map(({points}) => [...points])")
    assert (tab.wait_for_scene().data.shape, pinned) == ("peanut", path)


def test_two_click_launch_follows_the_arrow(open_tab):
    tab = open_tab(Scene().edit(data={"shape": "torus", "count": 4000}, view=PAUSED_VIEW))
    canvas_box = tab.page.locator("canvas.solid").bounding_box()

    def project_to_screen(points):
        position = tab.read_value(f"lens.project({points})")
        return np.array([canvas_box["x"] + position["x"], canvas_box["y"] + position["y"]])

    start = project_to_screen("halfwave.film.header.marks[0]")
    for angle in (-1.3, -0.6, 0.2, 3.0):
        with tab.expect_new_run():
            tab.page.mouse.click(*start)
            tab.page.mouse.click(*start + 150 * np.array([np.cos(angle), np.sin(angle)]))
        screen_direction = project_to_screen("halfwave.film.header.trails[0].points, 2") - project_to_screen(
            "halfwave.film.header.trails[0].points"
        )
        assert abs(np.angle((screen_direction @ [1, 1j]) * np.exp(-1j * angle), deg=True)) < 3


def test_scene_and_upload_are_restored_after_a_server_restart(open_tab, start_server):
    with start_server() as address:
        tab = open_tab(f"{address}?scene={SPHERE_SCENE.to_link()}")
        for files in ({"mine.csv": build_csv(0), "more.csv": build_csv(1)}, {"bad.csv": b"x,y,z\n1,2,3"}):
            tab.drop_files(files)
            tab.page.get_by_role("alert").get_by_text(
                "first of those 2" if len(files) > 1 else "points"
            ).wait_for()
            tab.wait_until_idle()
        tab.pause_playback()
        tab.enter_text("Wavelength h", "0.3")
        scene = tab.wait_for_scene(lambda scene: scene.settings.h and not scene.view.playing)
        tab.page.evaluate("window.before = true")
    tab.page.get_by_text("The server is not answering").wait_for()
    assert tab.get_field("Kernel ε").evaluate("(field) => (field.focus(), field.matches(':focus'))") is False
    tab.drag_mouse(tab.get_screen_position(200, 200), tab.get_screen_position(120, 200))
    # On a busy machine the address may first show the camera part of the way through the drag.
    pose = tab.wait_for_scene(
        lambda current: [*current.view.camera.position] == tab.read_value("camera.pose.position")
    ).view
    assert pose.camera != scene.view.camera
    with start_server(port=urlsplit(address).port):
        tab.wait_until("!window.before && window.halfwave?.settled")
        assert (tab.read_value("cloud.carrierCount"), tab.wait_for_scene()) == (
            1200,
            scene.model_copy(update={"view": pose}),
        )

        tab.page.goto("about:blank")  # after which the browser no longer has the file
        tab.page.go_back()
        tab.page.get_by_role("alert").get_by_text("'mine.csv' is not here any more").wait_for()
        tab.drop_files({"mine.csv": build_csv(0)})
        tab.wait_until_idle()
        assert tab.wait_for_scene() == scene.model_copy(update={"view": pose})
        tab.close()
    tab.errors = [fault for fault in tab.errors if "connect" not in fault.lower()]


def test_stalled_connection_is_reported_and_fields_show_computed_values(open_tab):
    tab = open_tab(SPHERE_SCENE, script=BUFFER_MESSAGES_SCRIPT)
    tab.wait_until_idle()
    computed = tab.get_field("Wavelength h").input_value()
    tab.page.evaluate("bufferMessages()")
    tab.enter_text("Wavelength h", "0.3")
    (outage := tab.page.get_by_text("The server is not answering")).wait_for()
    assert tab.get_field("Wavelength h").input_value() == computed
    tab.page.evaluate("flushMessages()")
    outage.wait_for(state="hidden")
    assert tab.get_field("Wavelength h").input_value() == "0.3"


def test_session_expiry_during_load_makes_no_external_request(open_tab, start_server):
    short_session_script = (
        "import halfwave_viewer.server as s; s.SESSION_MILLISECONDS = 100; s.serve(port={port}, show=False)"
    )
    slow_connection_script = """const Socket = WebSocket;
    window.WebSocket = class extends Socket { constructor(...given) {
      for (const until = Date.now() + 1500; Date.now() < until; );
      super(...given);
    }};"""
    with start_server("-c", short_session_script) as address:
        tab = open_tab(
            f"{address}?scene={SPHERE_SCENE.edit(view={'tab': 'symbol'}).to_link()}",
            script=slow_connection_script,
        )
        tab.wait_until_idle()
        tab.close()


@pytest.mark.parametrize(
    ("script", "expected_message"),
    [
        (
            "const get = HTMLCanvasElement.prototype.getContext; HTMLCanvasElement.prototype.getContext = "
            "function (kind, ...rest) { return kind === 'webgl2' ? null : get.call(this, kind, ...rest); };",
            "no WebGL 2",
        ),
        (
            "const get = WebGL2RenderingContext.prototype.getExtension; "
            "WebGL2RenderingContext.prototype.getExtension = "
            "function (name) { return name.includes('color_buffer') ? null : get.call(this, name); };",
            "drawn as dots",
        ),
    ],
    ids=["webgl", "floats"],
)
def test_missing_graphics_are_explained(open_tab, script, expected_message):
    tab = open_tab(SPHERE_SCENE, script=script, size=(600, 500))
    assert expected_message in tab.page.locator(".trouble").inner_text()
    assert (count_warm_pixels(tab) > 100) == (expected_message == "drawn as dots")


def test_a_lost_context_is_explained_and_the_picture_returns_with_it(open_tab):
    tab = open_tab(SPHERE_SCENE, size=(600, 500))
    before = count_warm_pixels(tab)
    tab.page.evaluate("halfwave.renderer.forceContextLoss()")
    (notice := tab.page.get_by_text("taken the graphics away")).wait_for()
    tab.page.evaluate("halfwave.renderer.forceContextRestore()")
    notice.wait_for(state="hidden")
    assert count_warm_pixels(tab) == pytest.approx(before, rel=0.02)


def count_warm_pixels(tab):
    """Count the pixels that are more red than blue, excluding the legend and notices."""
    pixels = tab.capture_pixels()[130:, 170:]
    return (pixels[..., 0] > pixels[..., 2] + 30).sum()


@pytest.mark.parametrize(
    ("size", "presentation"), [((390, 844), False), ((390, 844), True), ((1024, 768), True)]
)
def test_small_screens_keep_the_slider_the_menus_and_readable_plots(open_tab, size, presentation):
    tab = open_tab(SPHERE_SCENE.edit(view={"presentation": presentation}), size=size)
    tab.wait_until_idle()

    def assert_in_window(locator):
        box = locator.bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= size[0]
        assert 0 <= box["y"] <= box["y"] + box["height"] <= size[1]
        return box

    assert assert_in_window(tab.get_field("Time"))["width"] > 120
    assert min(tab.get_plot(index).bounding_box()["height"] for index in (0, 1)) > 160
    for menu, item in (("Lessons", "1. A wave that moves like a particle"), ("Export", "Path as CSV")):
        tab.click_button(menu)
        assert_in_window(tab.page.get_by_role("button", name=item))
    if size[0] > 900:
        tab.click_button("Plots")
        assert not tab.get_plot().is_visible()
        tab.click_button("Controls")
        assert assert_in_window(tab.get_field("Time"))["width"] > 300


def test_url_with_a_long_direction_opens_and_is_shortened(open_tab):
    geometry = hw.Geometry(hw.shapes.named("rotating-images").sample(1000))
    row, direction = geometry.random_launches(1)[0]
    launch = {"start_row": row, "direction": direction.tolist()}
    scene = Scene().edit(data={"shape": "rotating-images", "count": 1000}, launch=launch, view=PAUSED_VIEW)
    tab = open_tab(scene.edit(pinned=scene))
    short_scene = tab.wait_for_scene(lambda scene: len(scene.to_link()) < 1000)
    assert np.allclose(short_scene.pinned.launch.heading(geometry), direction)
    tab.page.reload()
    tab.click_button("Launch")
    tab.enter_text("Direction", ", ".join(map(str, -direction)))
    reversed_scene = tab.wait_for_scene(lambda scene: scene.launch.heading(geometry) @ direction < 0)
    assert np.allclose(reversed_scene.launch.heading(geometry), -direction)
