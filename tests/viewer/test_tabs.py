"""The plot tabs, without a browser."""

import gc
import weakref
from queue import SimpleQueue

import numpy as np
import panel as pn
import pytest
import pyvista

import halfwave as hw
from halfwave.files import as_cloud
from halfwave.scene import FileData, Scene, ShapeData
from halfwave.scenes.defaults import build_initial_scene
from halfwave.studies.refinements import Trial, TrialErrors
from halfwave_viewer.lessons.precomputation import prepare_scene
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import SceneRequest, compute_display_results
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs import TABS, build_active_sweeps, error_maps
from halfwave_viewer.tabs.base import TabContext
from halfwave_viewer.tabs.tab_panel import TabPanel

CIRCLE_SCENE = Scene().edit(data={"shape": "circle", "count": 400}, settings={"method": "paper"})
FAST_OPTIONS = {
    "tuning.resolution": 4,
    "propagators.resolution": 4,
    "convergence.seeds": 2,
    "spectrum.count": 25,
}
FAST_OPTIONS |= {"tuning.starts": 1, "convergence.fixed_count": True}
TABS_BY_NAME = {tab.name: tab for tab in TABS}


class HeadlessPage:
    def __init__(self, name, scene=CIRCLE_SCENE, source=None):
        self.callback_queue, self.files = SimpleQueue(), {}
        scene = scene.edit(view={"tab": name, "options": FAST_OPTIONS | scene.view.options})
        self.session = Session(scene, self.callback_queue.put, source)
        self.tab_panel = TabPanel(
            self.session, self.files.__setitem__, lambda callback: callback({"time": 1.0})
        )
        self.session.start_computation()
        self.session.add_observer(self.tab_panel.update)
        self.wait_until_idle(lambda: self.tab_panel.plot_group.plots and name == "error")

    @property
    def plots(self):
        return self.tab_panel.plot_group.plots

    def wait_until_idle(self, is_ready=lambda: False):
        while (self.session.progress or self.tab_panel.job_slot.is_busy) and not is_ready():
            self.callback_queue.get(timeout=120)()
        assert not self.session.status_message

    def tap_plot(self, name, x, y):
        self.tab_panel.plot_group.on_tap(self.session, name, x, y)
        self.wait_until_idle()

    def click_action(self, label):
        next(action for action in self.tab_panel.plot_group.actions if action.label == label).callback(
            self.session
        )


@pytest.fixture(scope="module")
def upload():
    points = hw.shapes.Ellipsoid().sample(450).points * 30 + 1000
    return DataSource("mine.csv", hw.PointCloud(np.vstack([points, [np.nan] * 3])))


@pytest.mark.parametrize("name", TABS_BY_NAME)
def test_each_tab_downloads_the_plots_that_it_shows_of_a_users_cloud(name, upload):
    page = HeadlessPage(name, Scene(data=FileData(name="mine.csv"), settings=CIRCLE_SCENE.settings), upload)
    page.tab_panel._download_plots("svg")
    assert page.plots, page.tab_panel.plot_group.note
    assert list(page.files) == [f"{name}.svg" for name in page.plots]
    for plot in page.plots.values() if name != "error" else ():
        assert np.isfinite(plot.values if isinstance(plot, hw.export.Heatmap) else plot.lines[0].y).any()
    assert [*page.plots.values()][-1].title in [*page.files.values()][-1]().decode()
    page.session.close()


def test_the_error_tab_plots_the_estimated_error_beside_the_measured_one():
    page = HeadlessPage("error", CIRCLE_SCENE.edit(view={"options": {"error.resolution": 4}}))
    page.click_action("Plot its error")
    page.wait_until_idle(lambda: "path-error" in page.plots)
    (estimated, measured), path = page.plots["path-error"].lines, page.session.result.run.path
    expected = np.outer(np.cos(path.times), path.start) + np.outer(np.sin(path.times), path.direction)
    assert measured.y == pytest.approx(np.linalg.norm(path.points - expected, axis=1), abs=1e-3)
    assert estimated.y == pytest.approx(path.error)
    page.session.close()


def test_paper_tabs_switch_the_method_and_restore_it():
    page, methods = (
        HeadlessPage(
            "spread", CIRCLE_SCENE.edit(settings={"method": "refined", "boundary_condition": "dirichlet"})
        ),
        [],
    )
    for name in ("symbol", "profile", "spread"):
        page.tab_panel.open(TABS_BY_NAME[name])
        methods.append(page.session.scene.settings.method)
    assert methods == ["paper", "paper", "refined"]
    assert page.session.scene.settings.boundary_condition == "dirichlet"
    page.session.close()


def test_the_spectrum_follows_the_boundary_condition():
    page = HeadlessPage(
        "spectrum",
        build_initial_scene(ShapeData(shape="disc", count=400)).edit(settings={"h": 0.2}, duration=0.5),
    )
    neumann = page.plots["spectrum"].lines[1].y[0]
    page.session.edit_scene(settings={"boundary_condition": "dirichlet"})
    page.wait_until_idle()
    assert (neumann, page.plots["spectrum"].lines[1].y[0]) == pytest.approx((0, 5.783), abs=0.05)
    page.session.close()


def test_plots_are_cleared_with_the_cloud_and_not_exported_while_stale():
    page = HeadlessPage("spread")
    page.session.edit_scene(settings={"h": 0.3})
    page.tab_panel._download_plots("png")
    assert (page.tab_panel.is_stale, page.files) == (True, {})
    page.session.open_data(ShapeData(count=1000))
    assert (page.plots, page.tab_panel.plot_group.note) == ({}, "Computing…")
    page.wait_until_idle()
    assert not page.tab_panel.is_stale


def test_the_error_tab_gives_this_paths_error_and_distances_and_computes_no_cell_twice(monkeypatch):
    page = HeadlessPage(
        "error", CIRCLE_SCENE.edit(data={"seed": 8}, view={"options": {"error.resolution": 4}})
    )
    page.wait_until_idle()
    monkeypatch.delattr(error_maps, "evaluate_cell")
    page.session.edit_scene(settings={"epsilon": 0.03, "h": 0.3}, duration=0.5)
    page.wait_until_idle()
    path = page.session.result.run.path
    expected = hw.shapes.Circle().geodesic(path.start, path.direction, path.times)
    error = np.sqrt(np.square(path.points - expected).sum(axis=1)[1:].mean())
    assert f"This path is {error:.2g} from the true geodesic" in page.tab_panel.plot_group.note
    _, solid, dashed, _ = page.plots["recovered-distance"].lines
    chords = np.linalg.norm(path.points - path.start, axis=1)
    assert np.allclose([*solid.y[:-1], *dashed.y], 2 * np.arcsin(chords / 2), atol=1e-3)
    ring = page.plots["error-map"].lines[-1]
    assert (page.plots["error-map"].title, ring.x, ring.y) == ("RMS error", [0.03], [0.3])


def test_tapping_a_cell_reproduces_its_error():
    page = HeadlessPage("propagators")
    error_plot = page.plots["schrodinger-errors"]
    page.tap_plot("schrodinger-errors", error_plot.x[2], error_plot.y[2])
    run, times = page.session.result.run, np.linspace(0.1, 2, 20)
    path = run.solver.trace(run.path.start, run.path.direction, times)
    arcs = np.arccos(path.points @ path.start)
    assert np.sqrt(np.mean((arcs - times) ** 2)) == pytest.approx(error_plot.values[2, 2], rel=0.02)


@pytest.mark.parametrize(
    ("name", "compare"), [("error", "distances"), ("tuning", "distances"), ("propagators", "positions")]
)
def test_every_map_switches_its_error_and_computes_nothing_again(name, compare, monkeypatch):
    page = HeadlessPage(name, CIRCLE_SCENE.edit(data={"seed": 5}, view={"options": {"error.resolution": 4}}))
    page.wait_until_idle()
    before = next(iter(page.plots.values()))
    monkeypatch.delattr(error_maps, "evaluate_cell")
    page.click_action("Paper's error" if compare == "distances" else "Position error")
    page.wait_until_idle()
    after = next(iter(page.plots.values()))
    assert {before.value_label, after.value_label} == {"RMS error", "RMS error in distance"}
    assert not np.allclose(before.values, after.values)
    assert {
        sweep.compare for sweep in build_active_sweeps(page.session.result, page.session.scene).values()
    } == {compare}


def test_adaptive_packet_on_a_mesh_is_not_marked_as_a_sweep_cell():
    source = DataSource("ball", as_cloud(pyvista.Icosphere(nsub=1)))
    page = HeadlessPage(
        "error", Scene(data=FileData(name="ball"), view={"options": {"error.resolution": 4}}), source
    )
    page.wait_until_idle()
    run, plot = page.session.result.run, page.plots["error-map"]

    def compute_mean_error(solver):
        times, errors = np.linspace(0, solver.geometry.duration, 21)[1:], []
        for launch in solver.geometry.random_starts(2):
            offsets = (
                solver.trace(*launch, times).points
                - hw.reference_path(solver.geometry, *launch, times).points
            )
            errors.append(np.sqrt(np.square(offsets).sum(axis=1).mean()))
        return np.mean(errors)

    assert plot.lines[-1].label.startswith("least")
    assert f"score {compute_mean_error(run.solver):.2g};" in page.tab_panel.plot_group.note
    page.tap_plot("error-map", plot.x[1], plot.y[1])
    assert compute_mean_error(page.session.result.run.solver) == pytest.approx(plot.values[1, 1], rel=0.05)
    assert page.plots["error-map"].lines[-1].x == pytest.approx([plot.x[1]], rel=1e-3)


def test_the_convergence_tab_lets_n_grow_until_it_is_fixed(monkeypatch):
    monkeypatch.setattr(Trial, "compute_errors", lambda trial: TrialErrors(1.0, 1.0, trial.count))
    page = HeadlessPage(
        "convergence",
        CIRCLE_SCENE.edit(data={"seed": 3}, view={"options": {"convergence.fixed_count": False}}),
    )
    growing = page.plots["convergence-in-h"]
    assert (growing.lines[1].label, growing.shade) == ("mean: slope −2.50", None)
    page.click_action("Fix N")
    page.wait_until_idle()
    fixed = page.plots["convergence-in-h"]
    assert fixed.lines[1].y == pytest.approx([400] * 6)
    assert fixed.shade.max_x > 0.4


def test_sweep_accepts_a_range_resumes_and_finds_each_optimum():
    page = HeadlessPage(
        "tuning", CIRCLE_SCENE.edit(view={"options": {"tuning.h_from": 0.21, "tuning.stopped": True}})
    )
    assert page.plots["error-map"].title == "RMS error (0 of 16 cells)"
    page.click_action("Go on")
    page.wait_until_idle()
    for criterion in ("error", "energy"):
        plot = page.plots[f"{criterion}-map"]
        row, column = np.unravel_index(np.nanargmin(plot.values), (4, 4))
        page.click_action(f"Best by {criterion}")
        page.wait_until_idle()
        settings = page.session.scene.settings
        assert (settings.epsilon, settings.h) == pytest.approx((plot.x[column], plot.y[row]), rel=1e-3)
        assert f"{plot.values[row, column]:.2g}" in page.tab_panel.plot_group.note
    (exported,) = build_active_sweeps(page.session.result, page.session.scene).values()
    assert (exported.hs[0], exported.hs) == (0.21, plot.y)


@pytest.mark.parametrize(
    ("value", "expected_message"), [(1e30, "out of range"), ("text", "out of range"), (5, "empty")]
)
def test_a_range_from_a_link_is_checked(value, expected_message):
    page = HeadlessPage(
        "tuning", CIRCLE_SCENE.edit(view={"options": {"tuning.h_from": value, "tuning.starts": 10**9}})
    )
    assert expected_message in page.tab_panel.plot_group.note


def test_the_spectrum_paints_eigenfunctions_and_applies_its_cutoff():
    page = HeadlessPage("spectrum")
    session, packet = page.session, page.session.film
    page.tap_plot("spectrum", 1.2, 0)
    points, values = session.result.dataset.cloud.points, session.film.paint.values
    assert values == pytest.approx(points @ np.linalg.lstsq(points, values)[0], abs=0.2)
    page.click_action("Show the wave")
    page.wait_until_idle()
    assert (session.film, list(page.plots)) == (packet, ["spectrum"])
    session.edit_scene(view={"options": {"spectrum.reach": 0.5}})
    page.wait_until_idle()
    rows = np.arange(400)
    assert not np.allclose(session.film.wave(np.zeros(1), rows), packet.wave(np.zeros(1), rows), atol=1e-3)
    page.tab_panel.open(TABS_BY_NAME["symbol"])
    assert session.film is packet


@pytest.mark.parametrize("name", ["profile", "spectrum", "spread", "convergence"])
def test_prepared_scene_opens_without_propagation(name, monkeypatch):
    prepared = prepare_scene(CIRCLE_SCENE.edit(view={"tab": name, "options": FAST_OPTIONS}))
    monkeypatch.delattr(hw.GeodesicSolver, "trace")
    monkeypatch.setattr(hw.GraphLaplacian, "eigenpairs", None)
    page = HeadlessPage(name)
    assert page.session.result.run is prepared.run
    assert page.plots


def test_holoviews_releases_the_geometry_of_a_closed_session():
    page = HeadlessPage(
        "spread", Scene(data=FileData(name="a")), DataSource("a", hw.shapes.Circle().sample(400))
    )
    root = page.tab_panel.layout.get_root()
    geometry = weakref.ref(page.session.result.dataset.geometry)
    page.session.close()
    page.tab_panel.layout._cleanup(root)  # as Panel does when the session ends
    del page, pn.state._views[root.ref["id"]], root
    gc.collect()
    assert geometry() is None


def test_switching_tabs_clears_the_paint_before_the_next_plot():
    page, paints = HeadlessPage("embedding"), []
    page.session._observers.insert(
        0, (lambda: paints.append(page.session.film.paint), True)
    )  # as the 3-D view
    page.tab_panel.open(TABS_BY_NAME["spread"])
    page.tab_panel.job_slot.cancel()
    while not page.callback_queue.empty():
        page.callback_queue.get()()
    assert (paints[0] is not None, paints[-1], page.plots) == (True, None, {})


def test_ideal_distance_decreases_after_a_reflection():
    scene = build_initial_scene(ShapeData(shape="disc", count=1500))
    *_, result = compute_display_results(
        SceneRequest.from_scene(scene.edit(launch={"start": (0, 0), "direction": (1, 0)}, duration=1.8))
    )
    ideal = (
        next(TABS_BY_NAME["error"].iterate_plot_groups(TabContext(result, {})))
        .plots["recovered-distance"]
        .lines[-1]
    )
    np.testing.assert_allclose(ideal.y, 1 - np.abs(1 - ideal.x), atol=1e-6)
