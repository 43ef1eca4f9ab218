"""The page, used with a real mouse and keyboard."""

import subprocess
import sys

import numpy as np
import pytest
from tests.browser.conftest import wait_until

import halfwave as hw
from halfwave.scene import Scene, ShapeData
from halfwave.scenes.defaults import build_initial_scene
from halfwave_viewer.tabs import error_maps

SPHERE_SCENE = Scene(data=ShapeData(count=2000), settings=hw.Settings("paper")).edit(
    view={"playing": False, "time": 1.0, "camera": {"position": [0, -5.3, 0]}}
)
POINTS = hw.shapes.SHAPES["sphere"].sample(2000).points
SMALL_WINDOW = {"size": (1200, 520)}


def has_image_changed(before, after):
    return (np.abs(before - after).max(axis=2) > 30).mean() > 0.005


def project_to_screen(tab, point):
    """Return the page coordinates of `point`, for a camera on the −y axis."""
    height = tab.page.locator("canvas.solid").bounding_box()["height"]
    scale = height / 2 / np.tan(np.radians(13)) / (5.3 + point[1])
    return np.array(tab.get_screen_position(scale * point[0], -scale * point[2]))


def test_initial_wave_plays_without_server_messages(open_tab):
    tab = open_tab()
    page = tab.page
    tab.wait_until("halfwave.clock.playing && halfwave.clock.time > 0")
    tab.pause_playback()
    assert "Free wave" in page.locator(".legend").inner_text()
    assert "True geodesic" in page.locator(".legend").inner_text()
    tab.wait_until_idle()
    assert float(page.get_by_text("wave error").inner_text().split()[-1].rstrip("%")) < 10
    for index in (0, 1):
        box = tab.get_plot(index).bounding_box()
        assert box["height"] > 200
        assert box["y"] + box["height"] <= 768

    page.evaluate("void (halfwave.send = () => (window.sent = true))")
    before, bar = tab.capture_pixels(), page.get_by_label("Time", exact=True).bounding_box()
    page.mouse.move(bar["x"] + 0.4 * bar["width"], bar["y"] + bar["height"] / 2)
    page.mouse.down()
    page.mouse.move(bar["x"] + 0.9 * bar["width"], bar["y"] + bar["height"] / 2, steps=2)
    time = tab.read_value("clock.time")
    assert time == pytest.approx(1.8, abs=0.05)
    assert has_image_changed(before, tab.capture_pixels())
    tab.wait_until(f"[...Bokeh.documents[0].all_models].some((model) => model.location === {time})")
    assert not page.evaluate("window.sent")


def test_clicks_and_drags_launch_from_the_picked_point_and_orbiting_does_not(open_tab):
    tab = open_tab(SPHERE_SCENE, **SMALL_WINDOW)
    mouse, before = tab.page.mouse, tab.capture_pixels()
    row = int(np.argmax(POINTS @ [-0.4, -1, 0.2]))
    start = project_to_screen(tab, POINTS[row])
    mouse.click(*start)
    mouse.move(start[0] + 80, start[1])
    assert tab.read_value("gestures.aim.to") is not None
    with tab.expect_new_run():
        mouse.click(start[0] + 80, start[1])
    tab.pause_playback()
    launch = tab.wait_for_scene(lambda scene: scene.launch.start_row == row).launch
    assert launch.direction[0] > 0.85
    assert has_image_changed(before, tab.capture_pixels())

    with tab.expect_new_run():
        tab.drag_mouse(start, (start[0], start[1] + 90))
    tab.pause_playback()
    downward_launch = tab.wait_for_scene(lambda scene: scene.launch != launch).launch
    assert downward_launch.start_row == row
    assert downward_launch.direction[2] < -0.9
    assert len(tab.read_value("meter.latencies")) == 2

    tab.drag_mouse(tab.get_screen_position(60, 40), tab.get_screen_position(140, 60))
    mouse.wheel(0, 200)
    scene = tab.wait_for_scene(lambda scene: np.linalg.norm(scene.view.camera.position) > 5.4)
    assert scene.view.camera.position[0] < -0.5
    assert scene.launch == downward_launch
    assert tab.read_value("gestures.aim") is None


def test_settings_keep_the_pose_and_a_reload_restores_the_scene(open_tab):
    tab = open_tab(SPHERE_SCENE, **SMALL_WINDOW)
    page, camera = tab.page, tab.read_value("camera.pose")
    tab.wait_for_scene()
    with tab.expect_new_run():
        tab.get_field("Slide Wavelength h").click(position={"x": 120, "y": 12})
    h = tab.wait_for_scene(lambda scene: scene.settings.h).settings.h
    with tab.expect_new_run():
        tab.enter_text("Kernel ε", "0.031")
    assert (tab.read_value("clock.time"), tab.read_value("clock.playing"), tab.read_value("camera.pose")) == (
        1,
        False,
        camera,
    )

    before = tab.capture_pixels()
    tab.enter_text("Kernel ε", "-2")
    page.get_by_role("alert").get_by_text("give more than 0").click()
    page.get_by_role("alert").wait_for(state="hidden")
    assert not has_image_changed(before, tab.capture_pixels())

    page.keyboard.press("Shift+ArrowRight")
    time = tab.wait_for_scene(lambda scene: scene.view.time > 1).view.time
    page.reload()
    tab.wait_until_settled()
    assert (tab.read_value("clock.time"), tab.read_value("camera.pose")) == (time, camera)
    assert (tab.wait_for_scene().settings.epsilon, tab.wait_for_scene().settings.h) == (0.031, h)

    tab.wait_until_idle()
    with tab.expect_new_run():
        tab.tap_plot("ε", x=200, y=40)
    geometry = hw.Geometry(hw.shapes.SHAPES["sphere"].sample(2000))
    sweep = hw.sweeps.Sweep.around(geometry, SPHERE_SCENE.settings, error_maps.DEFAULT_SIZE)
    adopted = tab.wait_for_scene(lambda scene: scene.settings.h != h).settings
    assert min(abs(np.log(np.array(sweep.epsilons) / adopted.epsilon))) < 1e-3

    with tab.expect_new_run():
        tab.click_button("Automatic")
    with tab.expect_new_run():
        tab.click_button("Refined")
    assert tab.wait_for_scene(lambda scene: scene.settings.method == "refined").settings == hw.Settings()


def test_unreliable_path_is_dashed_with_a_warning(open_tab):
    scene = Scene(data=ShapeData(shape="hemisphere", count=2000), duration=4).edit(view={"playing": False})
    tab = open_tab(scene, **SMALL_WINDOW)
    assert "boundary" in tab.page.locator(".warning").inner_text()
    assert 0 < tab.read_value("film.header.trails[0].reliable") < tab.read_value("film.header.count")


def test_billiard_offers_boundary_conditions_and_picks_only_data_rows(open_tab):
    view = {"playing": False, "tab": "spread", "options": {"spread.span": 1}}
    tab = open_tab(
        build_initial_scene(ShapeData(shape="disc", count=400)).edit(
            settings={"h": 0.08}, duration=0.5, view=view
        ),
        **SMALL_WINDOW,
    )
    epsilon, dirichlet = tab.get_field("Kernel ε"), tab.page.get_by_role("button", name="Dirichlet")
    with tab.expect_new_run():
        dirichlet.click()
    assert (epsilon.input_value(), epsilon.get_attribute("placeholder")) == ("", "none")
    assert (
        tab.wait_for_scene(lambda scene: scene.settings.boundary_condition == "dirichlet").settings.epsilon
        is None
    )

    picked_indices = tab.page.evaluate(
        """() => {
            const { cloud, lens } = halfwave;
            return [0, 3, 6, 9].map((x) => cloud.pick(lens, lens.width / 2 + x, 200).spot.points[0]);
        }"""
    )
    assert min(picked_indices) >= tab.read_value("cloud.carrierCount") > 400

    with tab.expect_new_run():
        tab.click_button("Paper")
    dirichlet.wait_for(state="hidden")
    assert (
        tab.wait_for_scene(lambda scene: scene.settings.method == "paper").settings.boundary_condition
        == "neumann"
    )


def test_every_control_has_a_tooltip_and_fits_on_a_tablet(open_tab):
    tab = open_tab(SPHERE_SCENE, size=(820, 1100))
    page = tab.page
    tab.click_button("Controls")
    for section in ("Launch", "Method", "Data", "View", "Export"):
        tab.click_button(section)
    page.get_by_role("button", name="Copy as Python").wait_for()
    missing_tooltip_count = page.locator(
        "button, select, input:not([type=file]), [role=slider]"
    ).evaluate_all(
        "(all) => all.filter((one) => !one.title && !getComputedStyle(one).getPropertyValue('--tip')).length"
    )
    overflow_count = page.locator("button:visible, select:visible, input:visible").evaluate_all(
        "(all) => all.filter((one) => one.getBoundingClientRect().right > innerWidth).length"
    )
    assert (missing_tooltip_count, overflow_count) == (0, 0)
    page.locator("h1").click()
    page.get_by_role("button", name="Copy as Python").wait_for(state="hidden")
    page.get_by_role("button", name="Paper", exact=True).hover()
    page.get_by_role("tooltip").get_by_text("published method").wait_for()

    dark_brightness = tab.capture_pixels().mean()
    tab.click_button("Light")
    tab.click_button("Present")
    page.get_by_role("button", name="Stop presenting").wait_for()
    assert tab.capture_pixels().mean() > dark_brightness + 100
    assert page.locator(".readout").evaluate("(one) => getComputedStyle(one).fontSize") == "18px"


def test_uploaded_csv_path_matches_the_python_api(open_tab, tmp_path):
    points = 40 * hw.shapes.SHAPES["ellipsoid"].sample(2000, seed=4).points + 1000
    table = tmp_path / "<b>mine.csv"
    rows = (f"{x},{y},{z},{'<i>north' if z > 1000 else 'south'}" for x, y, z in points)
    table.write_text("\n".join(["x,y,z,side", *rows]))
    tab = open_tab(SPHERE_SCENE, permissions=["clipboard-read", "clipboard-write"], **SMALL_WINDOW)
    page = tab.page
    with tab.expect_new_run(), page.expect_file_chooser() as chooser:
        tab.click_button("Open or drop a file…")
        chooser.value.set_files(table)
    tab.pause_playback()
    page.get_by_text("2,000 rows").wait_for()
    page.mouse.click(*tab.get_screen_position(10, 50))
    initial_launch = tab.wait_for_scene(lambda scene: scene.data.kind == "file").launch
    with tab.expect_new_run():
        page.mouse.click(*tab.get_screen_position(90, 60))
    tab.pause_playback()
    launch = tab.wait_for_scene(lambda scene: scene.launch != initial_launch).launch

    downloaded = np.loadtxt(tab.download_export("Path as CSV"), delimiter=",", skiprows=1)
    expected = hw.trace(
        points, points[launch.start_row], launch.direction, downloaded[:, 0], method="paper"
    ).points
    assert np.allclose(downloaded[:, 1:4], expected, rtol=0, atol=1e-6)

    tab.click_button("Export")
    tab.click_button("Copy as Python")
    wait_until(lambda: "halfwave" in page.evaluate("navigator.clipboard.readText()"))
    script = page.evaluate("navigator.clipboard.readText()")
    subprocess.run([sys.executable, "-c", script + "np.save('path', path.points)"], cwd=tmp_path, check=True)
    assert np.allclose(np.load(tmp_path / "path.npy"), expected, rtol=0, atol=1e-6)

    tab.click_button("View")
    with tab.expect_new_run():
        page.get_by_label("Colour by").select_option("side")
    assert "<i>north" in page.locator(".legend").inner_text()
    saved = tab.download_export("Save the scene").read_bytes()
    address = page.url
    page.reload()
    tab.wait_until_settled()
    assert (tab.wait_for_scene().data.name, tab.wait_for_scene().launch) == ("<b>mine.csv", launch)
    assert tab.read_value("cloud.carrierCount") == 2000

    tab.close()
    other_tab = open_tab(address, waits_until_settled=False, **SMALL_WINDOW)
    other_tab.page.get_by_role("alert").get_by_text("not here any more").wait_for()
    other_tab.drop_files({"scene.halfwave": saved})
    other_tab.wait_until_idle()
    assert other_tab.wait_for_scene().launch == launch
    assert "<i>north" in other_tab.page.locator(".legend").inner_text()


def test_ambiguous_columns_prompt_and_launching_works_in_four_dimensions(open_tab):
    points = hw.shapes.SHAPES["flat-torus"].sample(2500).points
    text = "\n".join(["x,y,p,q", *(",".join(f"{value:.5f}" for value in point) for point in points)])
    tab = open_tab(SPHERE_SCENE.edit(settings={"method": "refined"}), **SMALL_WINDOW)
    page = tab.page
    tab.drop_files({"four.csv": text.encode()})
    tab.click_button("Cancel")
    page.get_by_text("2,000 rows").wait_for()
    tab.drop_files({"four.csv": text.encode()})
    for name in "xypq":
        page.get_by_label(name, exact=True).check()
    with tab.expect_new_run():
        tab.click_button("Use these columns")
    for cloud in ("Circle", "File: four.csv"):
        with tab.expect_new_run():
            tab.get_field("Cloud").select_option(cloud)
    assert tab.wait_for_scene(lambda scene: scene.data.kind == "file").data.columns == tuple("xypq")
    tab.pause_playback()
    tab.click_button("View")
    with tab.expect_new_run():
        page.get_by_label("Axis 1").select_option("q")
    start = np.array(
        page.evaluate("(({x, y}) => [x, y])(halfwave.lens.project(halfwave.film.header.marks[0]))")
    )
    box = page.locator("canvas.solid").bounding_box()
    corner = np.array([box["x"], box["y"]])
    with tab.expect_new_run():
        tab.drag_mouse(corner + start, corner + start + (0, 70))
    tab.pause_playback()
    later_position = page.evaluate(
        "(({x, y}) => [x, y])(halfwave.lens.project(halfwave.film.header.trails[0].points, 6))"
    )
    screen_direction = np.array(later_position) - start
    assert screen_direction[1] > 0.9 * np.linalg.norm(screen_direction)
    assert len(tab.wait_for_scene(lambda scene: scene.launch).launch.direction) == 4


def test_exported_page_plays_and_orbits_offline(open_tab, tmp_path):
    page = tmp_path / "wave.html"
    page.write_bytes(
        open_tab(SPHERE_SCENE, **SMALL_WINDOW).download_export("Page that plays offline").read_bytes()
    )
    tab = open_tab(page.as_uri(), offline=True, size=(500, 400))
    assert tab.read_value("clock.time") == 1
    before = tab.capture_pixels()
    tab.page.keyboard.press("Space")
    tab.wait_until("halfwave.clock.time > 1.5")
    tab.pause_playback()
    later = tab.capture_pixels()
    tab.drag_mouse(tab.get_screen_position(), tab.get_screen_position(90, 0))
    assert has_image_changed(before, later)
    assert has_image_changed(later, tab.capture_pixels())


def test_embedding_tap_launches_and_two_clicks_measure_a_distance(open_tab):
    tab = open_tab(SPHERE_SCENE.edit(view={"tab": "embedding"}), **SMALL_WINDOW)
    page = tab.page
    page.get_by_text("From distances along the surface, which it misses by").wait_for()
    page.get_by_text("First coordinate of the embedding").wait_for()
    initial_launch = tab.wait_for_scene().launch
    with tab.expect_new_run():
        tab.tap_plot("first coordinate")
    tab.pause_playback()
    assert tab.wait_for_scene(lambda scene: scene.launch != initial_launch).view.tab == "embedding"

    tab.click_button("Distances")
    source, target = (int(np.argmax(POINTS @ [x, -1, 0])) for x in (-0.5, 0.5))
    for row in (source, target):
        tab.wait_until_idle()
        page.mouse.click(*project_to_screen(tab, POINTS[row]))
    tab.wait_until_idle()
    caption = page.locator(".stage .caption").inner_text()
    assert caption.startswith(f"Row {source} to row {target}: length ")
    length = float(caption.split("length ")[1].split(". ")[0])
    assert length == pytest.approx(np.arccos(POINTS[source] @ POINTS[target]), abs=0.02)
    assert f"Distance from row {source}" in page.locator(".legend").inner_text()
