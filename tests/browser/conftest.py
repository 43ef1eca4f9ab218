"""Server and browser fixtures. A test fails on any logged error or external request."""

import io
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from PIL import Image

from halfwave.scene import Scene
from halfwave.scenes import defaults
from halfwave_viewer.tabs import error_maps

SOFTWARE_WEBGL_FLAGS = ["--use-angle=swiftshader-webgl", "--enable-unsafe-swiftshader"]
BROWSER_PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"  # fastest first
TIMEOUT_SECONDS = 120  # the first run compiles the engine
POLL_INTERVAL_SECONDS = 0.05
# The page's own wave and error map would keep a core busy throughout.
INITIAL_RELATIVE_H, SWEEP_SIZE = 0.13, 4

# Without a graphics card one draw takes most of a second, so draws are skipped until pixels are read.
SKIP_DRAWS_SCRIPT = """
for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...parameters) {
    window.isCanvasStale = !window.isDrawEnabled;
    if (window.isDrawEnabled) draw.apply(this, parameters);
  };
}
"""
# Only a draw that the page itself attempted is repeated, so a missing redraw still shows.
REPEAT_SKIPPED_DRAW_SCRIPT = "window.isDrawEnabled = true; if (window.isCanvasStale) halfwave.redraw()"
# An animation would keep a core busy. While it plays, the 3-D view gets a frame every 200 ms.
LIMIT_FRAME_RATE_SCRIPT = """{
  const requestFrame = requestAnimationFrame;
  let isInFrame = false;
  window.requestAnimationFrame = (callback) => {
    const request = () => requestFrame((now) => {
      isInFrame = true;
      try { callback(now); } finally { isInFrame = false; }
    });
    return isInFrame && String(callback).includes(".tick(") ? setTimeout(request, 200) : request();
  };
}
"""
# The server handles messages in order, so a pong follows the replies to all messages sent before its ping.
# The id distinguishes it from the pongs of the page's heartbeat, of which any number may be outstanding.
PING_SERVER_SCRIPT = """() => new Promise((resolve) => {
  const shell = Object.values(Bokeh.index)[0].model_proxy;
  const id = (window.pingCount = (window.pingCount ?? 0) + 1);
  shell.on("msg:custom", (message) => message.kind === "pong" && message.id === id && resolve());
  shell.send_msg({ kind: "ping", id });
})"""
# Bokeh builds and paints a figure's view some time after the server's message has arrived.
IS_PLOT_PAINTED_SCRIPT = """(label) => [...Bokeh.index.all_views()].some(
  ({ model, el, canvas_view, bbox, is_idle }) =>
    [model.below, model.left].some((axes) => axes?.[0]?.axis_label === label)
    && el.isConnected && is_idle && bbox.height > 0 && canvas_view.bbox.height === bbox.height
)"""
SERVE_SCRIPT = f"""
import halfwave_viewer
from halfwave.scenes import defaults
from halfwave_viewer.tabs import error_maps

defaults.INITIAL_RELATIVE_H, error_maps.DEFAULT_SIZE = {INITIAL_RELATIVE_H}, {SWEEP_SIZE}
halfwave_viewer.serve(port={{port}}, show=False)
"""


@pytest.fixture(autouse=True)
def reduced_defaults(monkeypatch):
    monkeypatch.setattr(defaults, "INITIAL_RELATIVE_H", INITIAL_RELATIVE_H)
    monkeypatch.setattr(error_maps, "DEFAULT_SIZE", SWEEP_SIZE)


def wait_until(get_value, describe_state=str):
    """Poll `get_value` and return its first truthy result. On timeout, fail with `describe_state()`."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (value := get_value()):
        assert time.monotonic() < deadline, f"timeout after {TIMEOUT_SECONDS} s. {describe_state()}"
        time.sleep(POLL_INTERVAL_SECONDS)
    return value


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def run_server(*arguments, port=0, log=None):
    """Run Python with `arguments`, in which "{port}" is a free port, and yield the server's URL."""
    arguments = arguments or ("-c", SERVE_SCRIPT)
    with socket.create_server(("127.0.0.1", port)) as listener:
        port = listener.getsockname()[1]
    process = subprocess.Popen(
        [sys.executable, *(argument.format(port=port) for argument in arguments)], stderr=log
    )
    try:
        wait_until(lambda: is_listening(port) or process.poll() is not None)
        assert process.poll() is None, "the server did not start"
        yield f"http://127.0.0.1:{port}/"
    finally:
        process.kill()
        process.wait()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Yield the server's URL and a reader of its standard error."""
    log = tmp_path_factory.mktemp("server") / "log"
    with log.open("w") as writer, log.open() as reader, run_server(log=writer) as address:
        yield address, reader


@pytest.fixture
def start_server():
    return run_server


def launch_browser(browser_type):
    program = next(filter(None, map(shutil.which, BROWSER_PROGRAMS)), None)
    return browser_type.launch(executable_path=program, args=SOFTWARE_WEBGL_FLAGS)


@pytest.fixture(scope="session")
def browser():
    fail_or_skip = pytest.fail if os.environ.get("CI") else pytest.skip
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        fail_or_skip("Playwright is not installed")
    with sync_playwright() as playwright:
        try:
            chromium = launch_browser(playwright.chromium)
        except Error:
            fail_or_skip("there is no browser: install chromium, or run `playwright install chromium`")
        yield chromium
        chromium.close()


class BrowserTab:
    """A browser tab, driven by mouse and keyboard events."""

    def __init__(
        self,
        browser,
        address,
        size=(1366, 768),
        script="",
        waits_until_settled=True,
        blocks_external_requests=False,
        limits_frame_rate=True,
        **options,
    ):
        """Open `address`, recording external requests as errors. Blocking them disables the cache."""
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.context.add_init_script(script + SKIP_DRAWS_SCRIPT + limits_frame_rate * LIMIT_FRAME_RATE_SCRIPT)
        self.page = page = self.context.new_page()
        self.errors = []
        allowed_prefixes = (address.split("?")[0], "data:", "blob:", "about:")
        page.set_default_timeout(1000 * TIMEOUT_SECONDS)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self._check_request_url(request.url, allowed_prefixes))
        page.on("websocket", lambda websocket: setattr(self, "websocket", websocket))
        if blocks_external_requests:
            external_url_pattern = re.compile(rf"^(?!http://{re.escape(urlsplit(address).netloc)}/)")
            self.context.route(external_url_pattern, lambda route: route.abort())
        page.goto(address)
        if waits_until_settled:
            self.wait_until_settled()

    def _check_request_url(self, url, allowed_prefixes):
        if (
            not url.startswith(allowed_prefixes)
            and urlsplit(url).netloc != urlsplit(allowed_prefixes[0]).netloc
        ):
            self.errors.append(f"external request to {url}")

    def read_value(self, expression):
        """Evaluate a property of the 3-D view, such as "clock.time"."""
        return self.page.evaluate(f"halfwave.{expression}")

    def wait_until(self, condition):
        self.page.wait_for_function(condition, polling=50)

    def wait_until_settled(self):
        self.wait_until("window.halfwave?.settled")

    def wait_until_idle(self):
        """Wait until the 3-D view and the plots reflect all preceding input."""
        self.wait_until_settled()
        self.page.evaluate(PING_SERVER_SCRIPT)
        self.wait_until_settled()
        self.page.locator('.side[aria-busy="false"]').wait_for(state="attached")
        self.wait_until_settled()

    def get_field(self, label):
        return self.page.get_by_label(label, exact=True)

    def get_plot(self, index=0):
        return self.page.locator(".side .bk-Figure").nth(index)

    def tap_plot(self, axis_label, **position):
        """Click the first plot, once a plot with `axis_label` has been painted."""
        self.page.wait_for_function(IS_PLOT_PAINTED_SCRIPT, arg=axis_label, polling=50)
        self.get_plot().click(position=position or None)

    def drop_files(self, files):
        """Drop `files`, which the page reads asynchronously, and wait until it sends the first chunk."""
        transfer = self.page.evaluate_handle(
            """(files) => {
                const transfer = new DataTransfer();
                for (const [name, text] of files) {
                    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt());
                    transfer.items.add(new File([bytes], name));
                }
                return transfer;
            }""",
            [[name, content.decode("latin-1")] for name, content in files.items()],
        )
        with self.websocket.expect_event("framesent", lambda payload: '"chunk"' in str(payload)):
            self.page.locator("canvas.solid").dispatch_event("drop", {"dataTransfer": transfer})

    @contextmanager
    def expect_new_run(self):
        """On exit, wait until a new film is completely loaded."""
        self.page.evaluate("void (window.filmBefore = halfwave.film)")
        yield
        self.wait_until("halfwave.film !== filmBefore && halfwave.settled")

    def wait_for_scene(self, predicate=lambda scene: True):
        """Return the scene in the URL, once it satisfies `predicate`."""

        def read_matching_scene():
            link = parse_qs(urlsplit(self.page.evaluate("location.href")).query).get("scene")
            return link and predicate(scene := Scene.from_link(link[0])) and scene

        return wait_until(read_matching_scene, lambda: f"url={self.page.url}")

    def pause_playback(self):
        if self.read_value("clock.playing"):
            self.click_button("Pause")

    def click_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def enter_text(self, label, text):
        self.get_field(label).fill(text)
        self.get_field(label).press("Enter")

    def get_screen_position(self, right=0, down=0):
        """Return the page coordinates at a pixel offset from the centre of the 3-D view."""
        box = self.page.locator("canvas.solid").bounding_box()
        return box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 + down

    def drag_mouse(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def capture_pixels(self):
        box = self.page.locator("canvas.solid").bounding_box()
        self.page.evaluate(REPEAT_SKIPPED_DRAW_SCRIPT)
        self.wait_until("!halfwave.stale.solid")
        screenshot = self.page.screenshot(clip=box)
        self.page.evaluate("window.isDrawEnabled = false")
        return np.asarray(Image.open(io.BytesIO(screenshot)).convert("RGB"), dtype=int)

    def close(self):
        """Navigate away before closing, which cancels the tab's jobs on the server immediately."""
        if not self.page.is_closed():
            self.page.goto("about:blank")
        self.context.close()

    def download_export(self, item):
        self.click_button("Export")
        with self.page.expect_download() as download:
            self.click_button(item)
        return download.value.path()


@pytest.fixture
def open_tab(browser, server):
    """Yield a function that opens a tab on a scene, a URL or the default page."""
    tabs, (server_address, log) = [], server

    def create_tab(target=None, **options):
        address = (
            f"{server_address}?scene={target.to_link()}"
            if isinstance(target, Scene)
            else target or server_address
        )
        tabs.append(BrowserTab(browser, address, **options))
        return tabs[-1]

    yield create_tab
    for tab in tabs:
        tab.close()
    assert [error for tab in tabs for error in tab.errors] == []
    assert log.read() == ""
