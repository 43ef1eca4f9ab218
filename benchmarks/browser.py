"""Page latencies with mouse input. Chromium renders in software, so rendering is off during timings."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from playwright.sync_api import Browser, sync_playwright
from tests.browser.conftest import BrowserTab, launch_browser, run_server

from benchmarks.features import sample_ellipsoid
from benchmarks.measuring import SEED, print_table
from halfwave.scene import Scene, ShapeData
from halfwave.scenes.defaults import build_initial_scene
from halfwave.settings import Settings
from halfwave_viewer.lessons.reading import list_lesson_files, read_lesson

APP_ARGUMENTS = "-m", "halfwave", "app", "--no-browser", "--port", "{port}"
CLICK_COUNT, SWARM_CLICK_COUNT = 5, 3
CLASS_TAB_COUNT = 20
BACKGROUND_TAB_COUNT = 6
REAL_FILE_NAMES = "stanford-bunny.obj", "fandisk.obj", "kinect_room.pcd"
FIRST_MOTION_SCRIPT = """setInterval(() => {
  if (window.halfwave?.status.activity || window.halfwave?.film) window.firstResponseTime ??= Date.now();
  if (window.halfwave?.clock.time > 0) window.firstMotionTime ??= Date.now();
}, 20);"""
# Pixel positions on the initial path. The camera faces it, so they hit the cloud whatever its shape.
PATH_PIXELS_SCRIPT = """(count) => {
  const { points } = halfwave.film.header.trails[0], last = points.length / 3 - 1;
  const { left, top } = halfwave.gestures.surface.getBoundingClientRect();
  return Array.from({ length: count }, (_, index) => {
    const offset = 3 * Math.round(last * (index % 2 ? 0.05 : 0.3) + index);
    const { x, y } = halfwave.lens.project([0, 1, 2].map((axis) => points[offset + axis]));
    return [left + x, top + y];
  });
}"""
# A click has two responses: the wave, then its lines. Playback stalls while a frame is missing.
INSTRUMENTATION_SCRIPT = """() => {
  const { meter } = halfwave, { released, arrived } = meter;
  meter.released = () => {
    Object.assign(window, { startTime: performance.now(), arrivals: [], stalled: 0 });
    released.call(meter);
  };
  const { clock } = halfwave, { advance } = clock;
  clock.advance = (seconds) => {
    const hasMoved = advance.call(clock, seconds);
    if (!hasMoved && clock.playing && clock.time < clock.duration) window.stalled += 1000 * seconds;
    return hasMoved;
  };
  meter.arrived = () => { window.arrivals?.push(performance.now() - startTime); arrived.call(meter); };
}"""


@contextmanager
def open_tab(browser: Browser, scene: Scene | None, *file: str) -> Iterator[BrowserTab]:
    with run_server(*APP_ARGUMENTS, *file) as url:
        link = f"{url}?scene={scene.to_link()}" if scene else url
        tab = BrowserTab(browser, link, script=FIRST_MOTION_SCRIPT, limits_frame_rate=False)
        tab.page.evaluate(INSTRUMENTATION_SCRIPT)
        yield tab
        assert not tab.errors, tab.errors
        tab.context.close()


def measure_clicks(tab: BrowserTab, click_count: int = CLICK_COUNT) -> tuple[float, ...]:
    """Return the first click's motion latency, then medians of motion, lines, last frame, error and stall.

    All are in milliseconds.
    """
    timings = []
    for index, (x, y) in enumerate(tab.page.evaluate(PATH_PIXELS_SCRIPT, 1 + click_count)):
        tab.page.mouse.click(x, y)
        with tab.expect_new_run():
            tab.page.mouse.click(x + 40, y + 10 * index)
        lines_ms, last_frame_ms = tab.page.evaluate("[arrivals.at(-1), performance.now() - startTime]")
        tab.wait_until("halfwave.film.getError(0) !== null && halfwave.clock.time > 0")
        motion_ms, error_ms, stalled_ms = tab.page.evaluate(
            "[halfwave.meter.motionLatencies.at(-1), performance.now() - startTime, stalled]"
        )
        timings.append((motion_ms, lines_ms, last_frame_ms, error_ms, stalled_ms))
    return float(timings[0][0]), *np.median(timings[1:], axis=0).tolist()


def measure_latencies(tab: BrowserTab) -> tuple[float, ...]:
    click_latencies, h_latencies = measure_clicks(tab), []
    script_ms = np.median(tab.read_value("meter.frames"))
    h = float(tab.get_field("Wavelength h").input_value())
    for index in range(CLICK_COUNT):
        with tab.expect_new_run():
            tab.enter_text("Wavelength h", f"{h * 1.15 ** (index + 1):.4g}")
        h_latencies.append(tab.page.evaluate("arrivals[0]"))
    return *click_latencies, float(np.median(h_latencies)), float(script_ms)


def iterate_latency_rows(browser: Browser) -> Iterator[tuple[object, ...]]:
    sphere = ShapeData(count=10_000)
    for name, scene in [
        ("sphere, 10,000", build_initial_scene(sphere)),
        ("stadium, 20,000", build_initial_scene(ShapeData(shape="stadium", count=20_000))),
        ("sphere, 10,000, paper", Scene(data=sphere, settings=Settings("paper"))),
        *(
            (f"torus, {count:,}", build_initial_scene(ShapeData(shape="torus", count=count, seed=SEED)))
            for count in (10**4, 10**5, 10**6)
        ),
    ]:
        with open_tab(browser, scene) as tab:
            yield name, *measure_latencies(tab)
    with TemporaryDirectory() as directory:
        for count in (2000, 20_000, 200_000, 1_000_000):
            np.save(file := Path(directory, "cloud.npy"), sample_ellipsoid(count, 100))
            with open_tab(browser, None, str(file)) as tab:
                yield f"ellipsoid, {count:,} × 100", *measure_latencies(tab)


def iterate_real_shape_rows(browser: Browser, data_directory: Path) -> Iterator[tuple[object, ...]]:
    for file_name in REAL_FILE_NAMES:
        with open_tab(browser, None, str(data_directory / "real" / file_name)) as tab:
            yield file_name, *measure_clicks(tab)
            with tab.expect_new_run():
                tab.get_field("Swarm of particles").click()
            yield f"{file_name}, with the swarm", "", *measure_clicks(tab, SWARM_CLICK_COUNT)[1:]


def measure_startup(browser: Browser, *file: str) -> list[float]:
    """Return the seconds until the page shows progress or a wave, and until the wave moves."""
    start_time = time.time()
    with open_tab(browser, None, *file) as tab:
        tab.wait_until("window.firstMotionTime")
        return [
            timestamp / 1000 - start_time
            for timestamp in tab.page.evaluate("[firstResponseTime, firstMotionTime]")
        ]


def iterate_startup_rows(browser: Browser, data_directory: Path | None) -> Iterator[tuple[object, ...]]:
    for file in [[], *([str(data_directory / "real" / name)] for name in REAL_FILE_NAMES if data_directory)]:
        median_seconds = np.median([measure_startup(browser, *file) for _ in range(3)], axis=0)
        yield (
            " ".join(["halfwave app", *(Path(argument).name for argument in file)]),
            *median_seconds.tolist(),
        )


def iterate_lecture_rows(browser: Browser) -> Iterator[tuple[str, float]]:
    filled_heatmaps = (
        "[...Bokeh.documents[0].all_models]"
        ".filter((m) => m.data?.remark?.filter((text) => text !== 'Not computed yet').length >= 9)"
    )
    circle = Scene(data=ShapeData(shape="circle", count=4000), settings=Settings("paper"))
    with open_tab(browser, circle.edit(view={"tab": "profile", "playing": False})) as tab:
        tab.page.wait_for_timeout(3000)
        start_time = time.perf_counter()
        tab.click_button("Propagators")
        tab.wait_until(f"{filled_heatmaps}.length >= 2")
        yield "the Propagators tab, to a coarse picture in both heatmaps", time.perf_counter() - start_time
    with open_tab(browser, None, "--prepare") as tab:
        tab.wait_until_idle()
        tab.click_button("Lessons")
        latencies = []
        for number, lesson in enumerate(map(read_lesson, list_lesson_files(None)), 1):
            start_time = time.perf_counter()
            with tab.expect_new_run():
                tab.click_button(f"1. {lesson.title}" if number == 1 else "Next")
            latencies.append(time.perf_counter() - start_time)
            tab.page.wait_for_timeout(1500)
        yield "a prepared lesson, to its whole film: median", float(np.median(latencies))
        yield "the slowest", max(latencies)


def iterate_load_rows(browser: Browser) -> Iterator[tuple[str, float]]:
    paused = build_initial_scene().edit(view={"playing": False})
    with open_tab(browser, paused.edit(data={"shape": "genus-2", "count": 20_000})) as tab:
        tab.wait_until_idle()
        start_time = time.perf_counter()
        tab.click_button("Distances")
        tab.wait_until("halfwave.film.header.paint")
        yield "Distances on genus 2, to the contours", time.perf_counter() - start_time
        tab.wait_until_settled()
        yield "to the ring's last frame", time.perf_counter() - start_time
    with open_tab(browser, paused) as tab:
        url, large = tab.page.url.split("?")[0], paused.edit(data={"shape": "torus", "count": 500_000})
        existing_processes = set(psutil.Process().children(recursive=True))
        background_browser = launch_browser(browser.browser_type)
        background_tabs = [
            BrowserTab(background_browser, f"{url}?scene={large.to_link()}")
            for _ in range(BACKGROUND_TAB_COUNT)
        ]
        for other_tab in (tab, *background_tabs):
            other_tab.wait_until_idle()
        # The background tabs simulate remote clients, so they must not take CPU time from the timed tab.
        for process in set(psutil.Process().children(recursive=True)) - existing_processes:
            for thread in process.threads():
                psutil.Process(thread.id).nice(19)
        for other_tab in background_tabs:
            other_tab.get_field("Points").select_option("1,000,000")
        latencies: list[float] = []
        while not all(
            other_tab.read_value("cloud.data.carriers.length") >= 10**6 for other_tab in background_tabs
        ):
            with tab.expect_new_run():
                tab.page.mouse.click(
                    *tab.get_screen_position(10 * (len(latencies) % 8) * (-1) ** len(latencies), 40)
                )
                tab.page.mouse.click(*tab.get_screen_position(120, -60))
            latencies.append(tab.page.evaluate("arrivals[0]") / 1000)
        yield (
            f"a click, to its wave, while {BACKGROUND_TAB_COUNT} tabs open 1,000,000 points: median",
            float(np.median(latencies)),
        )
        yield f"the slowest of {len(latencies)}", max(latencies)
        background_browser.close()


def iterate_class_rows(browser: Browser) -> Iterator[tuple[object, ...]]:
    """Yield the server's memory for two groups of tabs. Each tab must receive its own launch."""
    with run_server(*APP_ARGUMENTS) as url:
        server = next(child for child in psutil.Process().children() if "halfwave" in child.cmdline())

        def get_memory_megabytes() -> float:
            return server.memory_info().rss / 1e6

        for class_number in (1, 2):
            tabs, served_count, initial_memory = [], 0, get_memory_megabytes()
            for row in range(CLASS_TAB_COUNT):
                launch = {"start_row": CLASS_TAB_COUNT * class_number + row, "direction": (1, 2, 3)}
                scene = build_initial_scene().edit(launch=launch)
                tabs.append(
                    BrowserTab(browser, f"{url}?scene={scene.edit(view={'playing': False}).to_link()}")
                )
            for row, tab in enumerate(tabs):
                served_count += (
                    not tab.errors
                    and tab.wait_for_scene().launch.start_row == CLASS_TAB_COUNT * class_number + row
                )
            loaded_memory = get_memory_megabytes()
            for tab in tabs:
                tab.context.close()
            time.sleep(30)  # the server expires a closed tab's session after a delay
            yield (
                class_number,
                f"{served_count} of {CLASS_TAB_COUNT}",
                initial_memory,
                loaded_memory,
                get_memory_megabytes(),
            )


def print_report(data_directory: Path | None) -> None:
    with sync_playwright() as playwright:
        browser = launch_browser(playwright.chromium)
        header = (
            "cloud",
            "very first click",
            "release to the first moving frame",
            "to the lines",
            "to the last frame",
            "to the wave's error",
            "stalled while playing",
            "new h to first frame",
            "script a frame",
        )
        print_table("The page, milliseconds", header, iterate_latency_rows(browser))
        if data_directory:
            print_table(
                "Clicks on real shapes, milliseconds",
                header[:7],
                iterate_real_shape_rows(browser, data_directory),
            )
        print_table(
            "Start-up, seconds",
            ("command", "to the page", "to a moving wave"),
            iterate_startup_rows(browser, data_directory),
        )
        print_table("In a lecture", ("job", "seconds"), iterate_lecture_rows(browser))
        print_table("Heavy jobs", ("job", "seconds"), iterate_load_rows(browser))
        print_table(
            "Classes, one after another",
            ("class", "served", "server MB before", "with all tabs", "after it leaves"),
            iterate_class_rows(browser),
        )
