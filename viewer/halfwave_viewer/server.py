"""The dashboard server, which creates one page per browser tab."""

import asyncio
import logging
import warnings
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import panel as pn
from bokeh.document import Document
from bokeh.embed.bundle import extension_dirs
from panel.io import unlocked
from panel.io.resources import LOCAL_DIST
from panel.io.state import set_curdoc
from rich.progress import track
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.websocket import WebSocketClosedError

from halfwave import PointCloud
from halfwave.errors import SettingError
from halfwave.geometry.cleaning import validate_point_count
from halfwave.scene import MAX_NAME_LENGTH, FileData, Scene
from halfwave.scenes.defaults import build_initial_scene
from halfwave_viewer.lessons.precomputation import list_lesson_scenes, prepare_scene
from halfwave_viewer.loopback import FORBIDDEN_MESSAGE, LoopbackServer, is_foreign_request, is_loopback
from halfwave_viewer.page import Page
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import SceneRequest, compute_display_results
from halfwave_viewer.session.scheduler import JobSlot, PostCallback, Priority
from halfwave_viewer.theme import BUNDLE_PATH, THEMES, read_asset

# Panel serves a component's bundle only from its module's directory or an extension directory.
extension_dirs["halfwave"] = BUNDLE_PATH.parent

PRECOMPUTE_DELAY_SECONDS = 0.6  # lets the page load first, since precomputation would slow it
SESSION_CHECK_MILLISECONDS = 5000  # interval between checks that discard the sessions of closed tabs
MAX_HEADER_BYTES = 1_000_000  # fits a link whose direction vector has thousands of coordinates


def serve(
    cloud: PointCloud | None = None,
    scene: Scene | None = None,
    port: int = 5006,
    host: str = "127.0.0.1",
    show: bool = True,
    lessons: Path | None = None,
    prepare: bool = False,
) -> None:
    """Serve until interrupted. `prepare=True` precomputes every lesson, so that each opens immediately.

    `cloud` is prepared while the page loads. An error is shown on an open page, or raised if none is open.
    """
    if cloud is not None and cloud.faces is None:
        validate_point_count(len(cloud))  # the most common error: raise it before opening a browser
    scene, source = resolve_initial_scene(cloud, scene)
    # Runs are cached by weak reference, so the server retains those that every tab needs.
    retained_results: list[object] = []
    loop, startup_errors = IOLoop.current(), list[Exception]()

    def handle_startup_error(error: Exception) -> None:
        if not server.get_sessions():
            startup_errors.append(error)
            loop.stop()

    job_slot = JobSlot(Priority.CLICK, loop.add_callback, handle_startup_error)
    loop.call_later(
        PRECOMPUTE_DELAY_SECONDS,
        job_slot.stream_job,
        compute_display_results(SceneRequest.from_scene(scene, source)),
        retained_results.append,
    )
    step_scenes = list_lesson_scenes(lessons) if lessons or prepare else []
    for step_scene in track(step_scenes, "Preparing the lessons", transient=True) if prepare else ():
        retained_results.append(prepare_scene(step_scene, source))

    _suppress_benign_logs(loop.asyncio_loop)  # type: ignore[attr-defined]
    HTTPServer.configure(LoopbackServer if is_loopback(host) else None, max_header_size=MAX_HEADER_BYTES)
    try:
        server = pn.serve(
            lambda: open_page(scene, source, lessons),
            port=port,
            address=host,
            websocket_origin="*",  # Bokeh's allowlist cannot include an unknown forwarded port
            location=False,
            title="halfwave",
            start=False,
            show=False,
            verbose=False,
            check_unused_sessions_milliseconds=SESSION_CHECK_MILLISECONDS,
            unused_session_lifetime_milliseconds=3 * SESSION_CHECK_MILLISECONDS,
        )
    except OSError as error:
        raise SettingError(
            f"Cannot listen on {host}:{port} ({error.strerror}): choose another with --port."
        ) from error
    url_host = f"[{host}]" if ":" in host else host
    print(f"halfwave is at http://{url_host}:{server.port}/ (Ctrl+C stops it)", flush=True)
    server.start()
    if show:
        loop.add_callback(server.show, "/")
    with suppress(KeyboardInterrupt):
        loop.start()
    if startup_errors:
        server.unlisten()
        raise startup_errors[0]


def open_panel_serve_page() -> pn.viewable.Viewable:
    """Return the page for `panel serve`, whose only application hook is the per-session script run."""
    context = pn.state.curdoc.session_context
    if context.server_context is None:  # With --warm, the first run precedes the server.
        HTTPServer.configure(None, max_header_size=MAX_HEADER_BYTES)
        return pn.Spacer()
    request = context.request
    if is_loopback(request.remote_ip) and is_foreign_request(request):
        pn.config.authorize_callback = lambda _: False  # for this session only
        return pn.pane.Str(FORBIDDEN_MESSAGE)  # for a session that is opened by its WebSocket
    if connection := getattr(request, "server_connection", None):  # An ASGI server has none.
        connection.params.max_header_size = MAX_HEADER_BYTES  # All connections share these parameters.
    return open_page()


def resolve_initial_scene(cloud: PointCloud | None, scene: Scene | None) -> tuple[Scene, DataSource | None]:
    if cloud is None:
        return scene or build_initial_scene(), None
    if scene is None or not isinstance(scene.data, FileData):
        data = FileData(name=cloud.name[:MAX_NAME_LENGTH])
        scene = scene.model_copy(update={"data": data}) if scene else build_initial_scene(data)
    assert isinstance(scene.data, FileData)
    return scene, DataSource(scene.data.name, cloud)


def open_page(
    scene: Scene | None = None, source: DataSource | None = None, lessons: Path | None = None
) -> pn.viewable.Viewable:
    """Return the page for the current Bokeh session."""
    document = pn.state.curdoc
    assert document is not None
    link = pn.state.session_args.get("scene", [b""])[0].decode(errors="replace")
    post = _create_post_callback(document)
    page = Page(scene or build_initial_scene(), post, source, link, lessons, sizing_mode="stretch_both")
    theme = page.session.scene.view.theme
    document.config.reconnect_session = False  # Messages are lost while disconnected, so the page reloads.
    # Panel sets `dist_url` only when it renders HTML, so a slow tab's replacement session would lack it.
    document.template_variables["dist_url"] = LOCAL_DIST
    document.template = read_asset("page.html")
    document.template_variables.update(theme=theme, colours=THEMES[theme]["colours"])
    document.on_session_destroyed(lambda _: page.session.close())
    return page.shell


def _suppress_benign_logs(loop: asyncio.AbstractEventLoop) -> None:
    """Suppress harmless log output: closed WebSockets, resent widgets and the wildcard origin."""

    def handle_exception(_: object, context: dict[str, Any]) -> None:
        if not isinstance(context.get("exception"), WebSocketClosedError):
            loop.default_exception_handler(context)

    loop.set_exception_handler(handle_exception)
    for logger_name in ("bokeh.server.views.ws", "panel.io.document"):
        logging.getLogger(logger_name).addFilter(
            lambda record: "connection was closed" not in record.getMessage()
        )
    logging.getLogger("bokeh.server.util").addFilter(lambda record: "wildcard" not in record.getMessage())
    warnings.filterwarnings("ignore", "reference already known")


def _create_post_callback(document: Document) -> PostCallback:
    """Return a function that posts actions to run in order under the lock of `document`, as events do.

    `add_next_tick_callback` is unsuitable: it is unordered, and races with a thread that holds the lock.
    """
    context = document.session_context
    loop = context.server_context.application_context.io_loop
    pending: deque[Callable[[], object]] = deque()

    def run_pending(_: object = None) -> None:
        with set_curdoc(document), unlocked():
            for _ in range(len(pending)):
                pending.popleft()()

    async def run_pending_locked() -> None:
        if context.session and pending:
            await context.with_locked_document(run_pending)

    def post(action: Callable[[], object]) -> None:
        pending.append(action)
        loop.add_callback(run_pending_locked)

    document.add_next_tick_callback(run_pending)  # The lock exists only once the page has been built.
    return post
