"""Seeded random actions on the page, often sent before the previous result has arrived.

After each batch, the controls, the picture, the plots and an export must match the scene in the URL, which is
recomputed here. For a long run: HALFWAVE_SEEDS=20 HALFWAVE_BATCHES=30 pytest -k random_actions
"""

import os
import random
from itertools import islice

import numpy as np
import pytest
from tests.browser.conftest import wait_until

import halfwave as hw
from halfwave.rendering.plots import Heatmap
from halfwave.rendering.swarms import hide_unreliable_segments
from halfwave.scene import FileData, Scene
from halfwave.shapes import SHAPES
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import SceneRequest, compute_display_results
from halfwave_viewer.session.session import format_error
from halfwave_viewer.tabs import TABS, get_active_tab
from halfwave_viewer.tabs.base import PlotGroup, TabContext

SEED_COUNT, BATCH_COUNT = int(os.getenv("HALFWAVE_SEEDS", 1)), int(os.getenv("HALFWAVE_BATCHES", 3))
FIRST_SEED = int(os.environ.get("HALFWAVE_SEED", 0))
CLOUD_LABELS = ("Circle", "Sphere", "Hemisphere", "Peanut", "Rotating images", "File: mine.csv")
POINTS = 40 * SHAPES["ellipsoid"].sample(1500, seed=4).points + 1000
CSV_TEXT = "x,y,z,side\n" + "\n".join(f"{x},{y},{z},{'north' if z > 1000 else 'south'}" for x, y, z in POINTS)
SOURCE = DataSource("mine.csv", CSV_TEXT.encode())
GET_PLOT_COLUMNS_SCRIPT = """() => [...Bokeh.documents[0].all_models]
  .filter((model) => model.data_source).map(({ data_source: { data } }) => [...(data.y ?? [])])"""
# Playwright's actions wait for a control that may never be enabled. This script checks and acts in one task,
# so it needs no timeout. A control that is absent, hidden, disabled or inert cannot take the focus.
ACTIVATE_CONTROL_SCRIPT = """([control], option) => {
  control?.focus();
  if (!control?.matches(":focus")) return false;
  if (control.type === "text") control.select();
  else if (option === null) control.click();
  else if ([...control.options].some(({ value }) => value === option)) {
    control.value = option;
    control.dispatchEvent(new Event("change"));
  }
  return true;
}"""


class RandomUser:
    def __init__(self, tab, seed):
        self.tab, self.page, self.random, self.action_log = tab, tab.page, random.Random(seed), []
        self.open_sections()

    def open_sections(self):
        for section in ("Launch", "View"):
            self.tab.click_button(section)

    def perform_random_action(self):
        tab, choose, press = self.tab, self.random.choice, self.press_button
        actions = {
            "cloud": (lambda name: self.activate_field("Cloud", name), CLOUD_LABELS),
            "count": (lambda count: self.activate_field("Points", count), ("1,000", "2,000")),
            "switch": (press, ("Paper", "Refined", "Packet", "Packet", "Distances", "Automatic")),
            "button": (
                press,
                (
                    "Pin this run",
                    "Unpin",
                    "Phase",
                    "Density",
                    "Light",
                    "Dark",
                    "Dirichlet",
                    "Look at the path",
                ),
            ),
            "tab": (press, [item.title for item in TABS]),
            "usual tab": (press, ("Error", "Spread", "Embedding")),
            "scale": (
                self.scale_field,
                [(name, amount) for name in ("Kernel ε", "Wavelength h") for amount in (0.7, 1.5)],
            ),
            "refused": (
                lambda text: self.type_text(choose(["Wavelength h", "Start"]), text),
                ("-1", "4e6", "x"),
            ),
            "row": (lambda row: self.type_text("Start", row), ("3", "77")),
            "slide": (self.drag_slider, ("Slide Kernel ε", "Slide Wavelength h", "Time")),
            "tick": (self.activate_field, ("Spread freely", "Classical particle")),
            "swarm": (self.activate_field, ("Swarm of particles",)),
            "fan": (lambda name: self.activate_field("Packets", name), ("One", "Fan of 3")),
            "label": (lambda name: self.activate_field("Colour by", name), ("side", "(nothing)")),
            "tap": (self.tap_plot, (120, 180, 240)),
            "clicks": (self.click_twice, (0, 40, 80)),
            "turn": (
                lambda amount: tab.drag_mouse(
                    tab.get_screen_position(200, 200), tab.get_screen_position(200 - amount, 180)
                ),
                (30, 90),
            ),
            "drop": (
                lambda text: tab.drop_files({"mine.csv": text.encode()}),
                (CSV_TEXT, CSV_TEXT, "x,y,z\n1,2,3"),
            ),
        }
        action, choices = actions[name := choose(list(actions))]
        self.action_log.append((name, str(choice := choose(choices))[:24]))
        action(choice)

    def press_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).evaluate_all(ACTIVATE_CONTROL_SCRIPT, None)

    def activate_field(self, label, option=None):
        """Click a checkbox, select `option` or select the text. Return False if unavailable."""
        return self.tab.get_field(label).evaluate_all(ACTIVATE_CONTROL_SCRIPT, option)

    def type_text(self, label, text):
        if self.activate_field(label):
            self.page.keyboard.insert_text(text)
            self.page.keyboard.press("Enter")

    def tap_plot(self, x):
        box = self.tab.get_plot().evaluate_all("([plot]) => plot?.getBoundingClientRect().toJSON()")
        if box and x < box["width"]:
            self.page.mouse.click(box["x"] + x, box["y"] + 70)

    def scale_field(self, change):
        name, factor = change
        if value := self.tab.get_field(name).input_value():
            self.type_text(name, f"{factor * abs(float(value.replace('x', '1'))):.3g}")

    def drag_slider(self, name):
        self.tab.get_field(name).scroll_into_view_if_needed()
        box = self.tab.get_field(name).bounding_box()
        start, end = (box["x"] + self.random.uniform(0.3, 0.7) * box["width"] for _ in range(2))
        self.tab.drag_mouse((start, box["y"] + box["height"] / 2), (end, box["y"] + box["height"] / 2))

    def click_twice(self, down):
        for right in (-60, 50):
            self.page.mouse.click(*self.tab.get_screen_position(right + self.random.uniform(-20, 20), down))

    def check_consistency(self):
        tab = self.tab
        self.page.keyboard.press("Escape")
        tab.wait_until_idle()
        tab.page.evaluate("halfwave.clock.set({playing: false})")
        pose = tab.read_value("pose")
        scene = tab.wait_for_scene(
            lambda scene: scene.view.model_dump(mode="json", include=set(pose)) == pose
        )
        *_, result = compute_display_results(SceneRequest.from_scene(scene, SOURCE))
        sheet = compute_expected_sheet(scene, result)
        film = sheet.overlay(result.film) if sheet.overlay else result.film
        check_controls(tab, scene, result)
        check_plots(tab, scene, sheet)  # waits for the final sheet, whose overlay may replace the film
        check_picture(tab, result, film)
        self.random.choice([check_npz_export, check_saved_scene])(tab, scene, result, film)
        if self.random.random() < 0.15:
            self.action_log.append("reload")
            self.page.reload()
            tab.wait_until_idle()
            assert tab.read_value("pose") == pose
            check_plots(tab, scene, sheet)
            check_picture(tab, result, film)
            self.open_sections()


def compute_expected_sheet(scene, result):
    """Return the tab's final plots or, for a sweep, the last ones before any cell is computed."""
    sheets = get_active_tab(scene).iterate_plot_groups(TabContext(result, scene.view.options))
    try:
        return list(islice(iter(lambda: next(sheets, None), None), 3))[-1]
    except hw.HalfwaveError as error:
        return PlotGroup(note=format_error(error))


def check_controls(tab, scene, result):
    page, settings, is_file = tab.page, scene.settings, isinstance(scene.data, FileData)
    is_paper, has_boundary = settings.method == "paper", result.run and result.dataset.geometry.has_boundary
    assert tab.get_field("Cloud").input_value() == (
        "File: mine.csv" if is_file else SHAPES[scene.data.shape].title
    )
    assert is_file or tab.get_field("Points").input_value() == f"{scene.data.count:,}"
    assert page.locator("[aria-pressed=true]:visible").all_inner_texts() == [
        "Paper" if is_paper and not scene.measure else "Refined",
        "Distances" if scene.measure else "Packet",
        *[settings.boundary_condition.capitalize()] * bool(has_boundary and not is_paper),
        {"density": "Density", "phase": "Phase"}[scene.view.colouring],
    ]
    assert tab.get_field("Spread freely").is_checked() == (
        is_paper or not scene.effective_settings.cures.relaunch
    )
    assert tab.get_field("Swarm of particles").is_checked() == scene.view.swarm
    assert tab.get_field("Classical particle").is_checked() == (is_file or scene.view.particle)
    assert tab.get_field("Packets").input_value() == {1: "One", 3: "Fan of 3"}[scene.fan.count]
    assert tab.get_field("Colour by").input_value() == (scene.view.label or "(nothing)")
    assert tab.get_field("Start").input_value() == str(scene.launch.start_row)
    assert page.locator(".tab .bk-btn-primary").inner_text() == get_active_tab(scene).title
    for button_label in (
        "Unpin" if scene.pinned else "Pin this run",
        {"dark": "Light", "light": "Dark"}[scene.view.theme],
    ):
        assert page.get_by_role("button", name=button_label, exact=True).count() == 1
    for label, name in (("Kernel ε", "epsilon"), ("Wavelength h", "h")):
        assert tab.get_field(label).is_enabled() == (result.run is not None)
        if result.run:
            used = getattr(result.run.solver.parameters, name)
            assert float(tab.get_field(label).input_value() or 0) == pytest.approx(used or 0, rel=1e-3)


def check_picture(tab, result, film):
    tab.wait_until_settled()
    assert tab.read_value("cloud.carrierCount") == len(result.picture.display_geometry.wave_sample_rows)
    assert tab.read_value("film.header.caption") == film.caption
    assert tab.read_value("film.header.paint?.title") == (film.paint and film.paint.title)
    assert tab.read_value("film.header.swarm?.count") == (None if film.swarm is None else film.swarm.shape[1])
    drawn = tab.read_value("film.header.trails.map(({label, points}) => [label, [...points]])")
    trails = [trail for trail in hide_unreliable_segments(film).trails if np.isfinite(trail.points[0]).all()]
    assert [label for label, _ in drawn] == [trail.label for trail in trails]
    for (_, points), trail in zip(drawn, trails, strict=True):
        assert np.allclose(
            points, result.picture.transform_points(trail.points).ravel()[: len(points)], atol=2e-3
        )


def check_plots(tab, scene, sheet):
    titles = [plot.title.split(" (")[0] for plot in sheet.plots.values()]
    lines = [
        line
        for plot in sheet.plots.values()
        for line in plot.lines
        if not line.is_animated
        and (line.style == "ring" or not isinstance(plot, Heatmap))
        and np.size(line.y)
    ]

    def measure_mismatch(line, columns):
        """Return the difference between `line` and the closest of `columns`, and its tolerance."""
        candidates = (np.array(item, float) for item in columns if len(item) == np.size(line.y))
        differences = (
            abs(item - line.y) for item in candidates if np.array_equal(np.isnan(item), np.isnan(line.y))
        )
        min_difference = min((np.nan_to_num(difference).max() for difference in differences), default=np.inf)
        return min_difference, 5e-3 * np.nan_to_num(np.abs(line.y)).max()

    def find_mismatches():
        headings = tab.page.locator(".plot-heading b").all_inner_texts()
        if (actual_titles := [heading.split(" (")[0] for heading in headings]) != titles:
            return [(actual_titles, titles)]
        columns = tab.page.evaluate(GET_PLOT_COLUMNS_SCRIPT)
        results = [
            (line.label, *measure_mismatch(line, columns))
            for line in lines
            if get_active_tab(scene).name != "convergence"
        ]
        return [
            (label, difference, tolerance)
            for label, difference, tolerance in results
            if difference > tolerance
        ]

    # A tab may show partial plots first.
    wait_until(
        lambda: not find_mismatches(), lambda: f"mismatches={find_mismatches()}, link={scene.to_link()}"
    )
    assert titles or [sheet.note] == tab.page.locator(".side .caption p").all_inner_texts()


def check_npz_export(tab, scene, result, film):
    arrays = np.load(tab.download_export("Everything as NPZ"))
    assert np.array_equal(arrays["points"], result.dataset.cloud.points)
    assert ("values" in arrays) == bool(film.paint)
    assert list(arrays.get("trail_labels", [])) == [trail.label for trail in film.trails]
    for points, trail in zip(arrays.get("trails", []), film.trails, strict=True):
        assert np.allclose(points, trail.points, rtol=0, atol=2e-3 * result.picture.radius, equal_nan=True)


def check_saved_scene(tab, scene, result, film):
    saved, _ = hw.export.open_scene(tab.download_export("Save the scene").read_bytes())
    rounded = {"settings": {"length"}, "launch": {"direction"}, "pinned": True, "view": True}
    assert saved.model_dump(exclude=rounded) == result.scene.model_dump(exclude=rounded)
    assert saved.view == scene.view
    assert bool(saved.pinned) == bool(scene.pinned)


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + SEED_COUNT))
def test_page_is_consistent_after_random_actions(open_tab, seed):
    user = RandomUser(open_tab(Scene().edit(data={"count": 2000}), size=(1366, 1100)), seed)
    try:
        for _ in range(BATCH_COUNT):
            for _ in range(user.random.randint(3, 9)):
                user.perform_random_action()
                # The delay is a random input: it varies which results precede the next action.
                user.page.wait_for_timeout(user.random.choice([0, 0, 0, 40, 300]))
            user.action_log.append("check")
            user.check_consistency()
    finally:
        print(*user.action_log, sep="\n")
