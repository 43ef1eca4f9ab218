"""The Export menu. Each item is generated from the displayed scene."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import halfwave as hw
from halfwave.rendering.film import Film
from halfwave.scene import FileData, Scene
from halfwave_viewer.component import Component
from halfwave_viewer.controls.captures import Captures
from halfwave_viewer.controls.downloads import Downloads
from halfwave_viewer.offline import build_offline_page
from halfwave_viewer.session.results import DisplayResult, ViewState
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs import build_active_sweeps
from halfwave_viewer.tabs.error_maps import compute_error_map
from halfwave_viewer.viewport.viewport import Viewport
from halfwave_viewer.widgets.elements import CollapsibleSection, Text, create_button


@dataclass(frozen=True)
class ExportContext:
    display_result: DisplayResult
    film: Film
    scene: Scene
    """The scene with all defaults resolved and the browser's current view state."""

    @property
    def cloud(self) -> hw.PointCloud:
        return self.display_result.dataset.cloud


FILE_EXPORTS: dict[str, dict[str, tuple[str, str, Callable[[ExportContext], bytes | str]]]] = {
    "Numbers": {
        "path.csv": (
            "Path as CSV",
            "The points of each path at each time",
            lambda context: hw.export.path_csv(context.film, context.cloud),
        ),
        "values.csv": (
            "Colours as CSV",
            "For each row, the distance, label or eigenfunction that colours the cloud",
            lambda context: hw.export.values_csv(context.film.paint) if context.film.paint else "",
        ),
        "run.npz": (
            "Everything as NPZ",
            "The points, the paths and the wave, for NumPy",
            lambda context: hw.export.run_npz(context.cloud, context.film),
        ),
        "wave-vtk.zip": (
            "Wave for ParaView",
            "A VTK time series, zipped",
            lambda context: hw.export.vtk_series(context.cloud, context.film),
        ),
    },
    "Pictures": {
        "halfwave.html": (
            "Page that plays offline",
            "One HTML file that plays and turns, with no Python",
            lambda context: build_offline_page(context.display_result, context.film, context.scene.view),
        ),
    },
    "This scene": {
        f"scene{hw.export.SCENE_SUFFIX}": (
            "Save the scene",
            "Every setting, and your data. Drop it on the page to reopen it",
            lambda context: hw.export.save_scene(context.scene, context.cloud),
        ),
    },
}

CAPTURE_TEXTS = {
    "picture.png": ("Picture as PNG", "This moment, as on the screen"),
    "movie.gif": ("Movie as GIF", "The whole run, as on the screen"),
    "movie.mp4": ("Movie as MP4", "The whole run, as on the screen"),
}


class Exports:
    def __init__(self, session: Session, shell: Component, viewport: Viewport, downloads: Downloads) -> None:
        self.session, self._shell, self._viewport, self._downloads = session, shell, viewport, downloads
        self._captures = Captures(session, viewport.canvas, downloads)
        self._pending_actions: list[Callable[[ExportContext], object]] = []
        self._buttons: dict[str, Any] = {}
        self.section = CollapsibleSection(
            "Export",
            "Download numbers, pictures or a page, or share this scene",
            self._build_menu_items,
            menu=True,
        )

    def _build_menu_items(self) -> Iterator[Any]:
        for heading, files in FILE_EXPORTS.items():
            yield Text(heading, "heading")
            if heading == "Pictures":
                for name, (label, tip) in CAPTURE_TEXTS.items():
                    yield self._create_menu_item(label, tip, partial(self._request_capture, name))
            for name, (label, tip, generate) in files.items():
                yield self._create_menu_item(label, tip, partial(self._download_file, name, generate))
            if heading == "Numbers":
                yield self._create_menu_item(
                    "Error map as CSV", "The heatmap's cells, computed to the end", self._download_error_maps
                )
        yield self._create_menu_item(
            "Copy a link", "An address that restores this view of a built-in shape", self._copy_link
        )
        yield self._create_menu_item("Copy as Python", "A script that reproduces this run", self._copy_script)
        self.session.add_observer(self._run_pending_actions)

    def _create_menu_item(self, label: str, tip: str, action: Callable[[ExportContext], object]) -> Any:
        def queue_action() -> None:
            self.section.toggle.value = False
            self._pending_actions.append(action)
            self._run_pending_actions()

        return self._buttons.setdefault(label, create_button(label, tip, queue_action, "item"))

    def _run_pending_actions(self) -> None:
        """Run the queued export actions; they stay queued while the scene is being computed."""
        session, display_result, film = self.session, self.session.settled_result, self.session.film
        if not (display_result and film):
            return
        contents_by_label = {
            "Path as CSV": film.trails,
            "Colours as CSV": film.paint,
            "Error map as CSV": display_result.run,
        }
        for label, content in contents_by_label.items():
            self._buttons[label].disabled = not content
        scene = display_result.scene.model_copy(update={"view": session.scene.view})

        def run_action(action: Callable[[ExportContext], object], view_state: ViewState) -> None:
            action(ExportContext(display_result, film, scene.edit(view=view_state)))

        while self._pending_actions:
            self._viewport.request_view_state(partial(run_action, self._pending_actions.pop(0)))

    def _download_file(
        self, name: str, generate: Callable[[ExportContext], bytes | str], context: ExportContext
    ) -> None:
        self._downloads.add(name, partial(generate, context))

    def _request_capture(self, name: str, context: ExportContext) -> None:
        self._captures.add(name, context.film, context.scene.view)

    def _download_error_maps(self, context: ExportContext) -> None:
        for name, sweep in build_active_sweeps(context.display_result, context.scene).items():
            self._downloads.add(f"{name}.csv", partial(_format_error_map_csv, context, sweep))

    def _copy_link(self, context: ExportContext) -> None:
        if isinstance(context.scene.data, FileData):
            self.session.set_notice(
                "A link cannot carry your data: save the scene, or export the page, and send that."
            )
        else:
            link = context.display_result.build_link_scene(context.scene.view).to_link()
            self._shell.send_message({"kind": "copy", "text": f"?scene={link}"})

    def _copy_script(self, context: ExportContext) -> None:
        script = hw.export.python_script(context.scene, len(context.film.times) - 1)
        self._shell.send_message({"kind": "copy", "text": script})


def _format_error_map_csv(context: ExportContext, sweep: hw.sweeps.Sweep) -> str:
    return hw.export.error_map_csv(compute_error_map(context.display_result.dataset, sweep))
