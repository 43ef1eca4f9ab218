"""The page of one browser tab: its session, its views and their layout."""

import threading
from pathlib import Path
from typing import Any

import panel as pn
from panel.custom import Child

from halfwave.scene import Scene
from halfwave_viewer.component import Component
from halfwave_viewer.controls.downloads import Downloads
from halfwave_viewer.controls.exports import Exports
from halfwave_viewer.controls.sidebar import SideBar
from halfwave_viewer.controls.uploads import Uploads
from halfwave_viewer.lessons.card import LessonCard
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.scheduler import PostCallback
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs import get_active_tab
from halfwave_viewer.tabs.tab_panel import TabPanel, import_plot_view_class
from halfwave_viewer.viewport.viewport import Viewport
from halfwave_viewer.widgets.elements import apply_style, create_row

INITIAL_PLOTS_TIMEOUT_SECONDS = 0.8  # maximum delay of the first 3-D render while the plots are computed


class Shell(Component):
    """The page layout, and the interface to browser features: files, the URL and the clipboard."""

    switches = Child()
    actions = Child()
    controls = Child()
    lesson = Child()
    view = Child()
    side = Child()


class Page:
    def __init__(
        self,
        scene: Scene,
        post: PostCallback,
        source: DataSource | None = None,
        link: str | None = None,
        lessons: Path | None = None,
        **layout: Any,
    ) -> None:
        """`link` is the encoded scene from the URL. It replaces `scene` if it can be computed."""
        self.session = session = Session(scene, post, source)
        session.is_loading = True
        session.start_computation(link)

        self.shell = shell = Shell(margin=0, **layout)
        self._last_link_key: object = None
        viewport, downloads = Viewport(session, sizing_mode="stretch_both"), Downloads(session, shell)
        # Laying out the first plots blocks the server and the browser, so it precedes the first click.
        self._viewport, viewport.is_deferred = viewport, True
        self._plots_timer = threading.Timer(INITIAL_PLOTS_TIMEOUT_SECONDS, post, [self._start_viewport])
        self.tab_panel = TabPanel(session, downloads.add, viewport.request_view_state)
        side_bar = SideBar(session)
        exports = Exports(session, shell, viewport, downloads)
        lesson = LessonCard(session, lessons, side_bar.duplicate_field)
        actions = lesson.menu.layout, *side_bar.actions, exports.section.layout
        shell.param.update(
            switches=create_row(*side_bar.switches, gap=0.8, sizing_mode=None),
            actions=apply_style(create_row(*actions, gap=0.3, sizing_mode=None), "compact"),
            controls=side_bar.layout,
            lesson=create_row(lesson.layout),  # An empty column is as wide as its hidden scroll button.
            view=viewport.canvas,
            side=self.tab_panel.layout,
        )
        Uploads(session, shell)
        shell.add_message_handler("ready", self._handle_ready)
        shell.add_message_handler("ping", lambda ping: shell.send_message(ping | {"kind": "pong"}))
        shell.add_message_handler("leaving", lambda _: session.close())
        session.add_observer(self._update_page, early=True)

    def _handle_ready(self, _: object) -> None:
        def finish_loading() -> None:
            self.session.is_loading = False
            self.session.notify_observers()

        self.session.notify_observers()
        threading.Thread(target=import_plot_view_class).start()
        pn.state.onload(finish_loading)

    def _start_viewport(self) -> None:
        if self._viewport.is_deferred:
            self._viewport.is_deferred = False
            self.session.notify_observers()

    def _update_page(self) -> None:
        session, shell, view = self.session, self.shell, self.session.scene.view
        if not shell.is_ready:
            return
        if not session.is_loading:
            self.tab_panel.update()
        if self._viewport.is_deferred and session.result and not session.is_loading:
            if not self.tab_panel.is_stale:
                session.post(self._start_viewport)
            elif self._plots_timer.ident is None:  # timer not started
                self._plots_timer.start()
        appearance = {
            "theme": view.theme,
            "presentation": view.presentation,
            "wide": get_active_tab(session.scene).is_wide,
        }
        shell.send_if_changed({"kind": "look", "stale": self.tab_panel.is_stale} | appearance)
        # The browser writes its view state to the URL, so the viewport must receive the URL's state first.
        if (
            not self._viewport.is_deferred
            and (result := session.settled_result)
            and (result, view) != self._last_link_key
        ):
            self._last_link_key, source = (result, view), result.request.source
            upload_number = source and source.upload and source.upload.number
            shell.send_message(
                {"kind": "address", "link": result.build_link_scene(view).to_link(), "upload": upload_number}
            )
