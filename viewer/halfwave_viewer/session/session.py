"""The state of one browser tab. It contains no widgets, so it is testable without a display."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from halfwave.arrays import Floats
from halfwave.errors import ColumnsError, HalfwaveError
from halfwave.progress import Watcher
from halfwave.rendering.film import Film
from halfwave.scene import FileData, Launch, Location, Measure, Scene, ShapeData
from halfwave.scenes.defaults import build_initial_scene
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import (
    RESTART_PLAYBACK,
    DisplayResult,
    SceneRequest,
    ViewState,
    compute_display_results,
)
from halfwave_viewer.session.scheduler import JobSlot, PostCallback, Priority

Edit: TypeAlias = Callable[[SceneRequest], SceneRequest]

DIRECTION_DECIMALS = 6  # the precision of the direction input

logger = logging.getLogger("halfwave")


class Session:
    """Observable state: views submit edits, and every observer is notified after each change.

    Edits stay queued until their scene is displayed. If it fails, the longest prefix of the queue that
    succeeds is committed, the next edit is discarded, and the remaining edits are retried.
    """

    def __init__(self, scene: Scene, post: PostCallback, source: DataSource | None = None) -> None:
        self.post = post
        self.request = self._accepted_request = SceneRequest.from_scene(scene, source)
        """The latest request, which may not be displayed yet."""
        self.result: DisplayResult | None = None
        self.overlay: Callable[[Film], Film] | None = None
        """The side tab's transformation of the film, such as colouring by an eigenfunction."""
        self.files: dict[str, tuple[FileData, DataSource]] = {}
        """The served file and the last upload, by name, with their selected columns."""
        self.pending_column_choice: tuple[DataSource, tuple[str, ...]] | None = None
        """A file whose coordinate columns the user must select, and the candidate columns."""
        self.is_loading = False
        """True until the initial layout is complete. Panel discards layout changes made before then."""
        self.notice = ""
        self.progress: dict[object, tuple[str, float | None]] = {}
        """The (activity, completed fraction) of each running job, keyed by its owner."""
        self._pending_edits: list[Edit] = []
        self._attempted_count, self._cache_key = 0, object()
        self._failure: tuple[Exception, SceneRequest] | None = None
        self._accepted_result: DisplayResult | None = None  # keeps it cached for a rollback
        self._source_only_measure: Measure | None = None
        self._observers: list[tuple[Callable[[], object], bool]] = []
        self._job_slots: list[JobSlot] = []
        self._scene_slot = self.create_job_slot(
            Priority.CLICK, self._handle_failure, partial(self.show_progress, self)
        )
        self._record_file()

    @property
    def scene(self) -> Scene:
        return self.request.scene

    @property
    def settled_result(self) -> DisplayResult | None:
        """The displayed result, or None while a newer one is being computed."""
        return None if self._scene_slot.is_busy else self.result

    @property
    def current_result(self) -> DisplayResult | None:
        """The displayed result, or None if it is for another cloud, whose row indices do not apply."""
        return (
            self.result if self.result and self.result.request.cloud_key == self.request.cloud_key else None
        )

    @property
    def film(self) -> Film | None:
        """The film to display and export, with `overlay` applied."""
        film = self.result.film if self.result else None
        return self.overlay(film) if self.overlay and film else film

    @property
    def status_message(self) -> str:
        """The message at the top of the 3-D view."""
        data = self.scene.data
        if self.notice or self.progress or not (self.request.is_file_missing and isinstance(data, FileData)):
            return self.notice
        return f"The file {data.name!r} is not here any more: drop it on the page to get this scene back."

    def add_observer(self, observer: Callable[[], object], *, early: bool = False) -> None:
        """Call `observer` now and after every change; while `is_loading`, only if `early` is true."""
        self._observers.append((observer, early))
        observer()

    def notify_observers(self) -> None:
        for observer, early in list(self._observers):
            if early or not self.is_loading:
                observer()

    def start_computation(self, link: str | None = None) -> None:
        """Post the first computation, to run once the page is built. A valid `link` replaces the scene."""
        self._enqueue_edit(
            lambda request: SceneRequest.from_scene(Scene.from_link(link)) if link else request
        )
        self.progress[self] = "Computing", None
        self.post(lambda: self._try_edits(len(self._pending_edits)))

    def apply_edit(self, edit: Edit) -> None:
        self._enqueue_edit(edit)
        self._try_edits(len(self._pending_edits))

    def edit_scene(self, view_update: ViewState | None = None, **changes: Any) -> None:
        """Change the scene as `Scene.edit` does."""
        self.apply_edit(lambda request: request.edit(view_update, **changes))

    def load_scene(self, scene: Scene) -> None:
        """Load `scene` and its view state, but preserve the theme and the presentation mode."""
        _, source = self.files.get(getattr(scene.data, "name", ""), (None, None))
        self.apply_edit(
            lambda request: _copy_view_fields(
                request, SceneRequest.from_scene(scene, source), "theme", "presentation"
            )
        )

    def open_data(self, data: ShapeData | FileData, source: DataSource | None = None) -> None:
        """Open `data` with its default settings, preserving the method and the mode."""

        def build_request(request: SceneRequest) -> SceneRequest:
            old_scene = request.scene
            scene = build_initial_scene(data, old_scene.settings.method).edit(
                measure=old_scene.measure and Measure()
            )
            preserved_fields = ("theme", "presentation", "colouring", "particle", "swarm", "tab")
            return _copy_view_fields(request, SceneRequest.from_scene(scene, source), *preserved_fields)

        self.pending_column_choice = None
        self.apply_edit(build_request)

    def launch_packet(self, location: Location, direction: Floats, **changes: Any) -> None:
        """Launch a packet. `direction` is rounded as displayed, so the displayed values reproduce the run."""
        self.edit_scene(
            RESTART_PLAYBACK,
            launch=Launch.from_location(location, direction.round(DIRECTION_DECIMALS)),
            **changes,
        )

    def set_measure_endpoint(self, location: Location) -> None:
        """Set the measurement's source or target to `location`, alternating between the two."""
        source = (
            self._source_only_measure.endpoints[0]
            if self._source_only_measure and self.awaits_target
            else None
        )
        if source is not None and source != location:
            measure = Measure.from_endpoints(source, location)
        else:
            measure = self._source_only_measure = Measure.from_endpoints(location)
        self.edit_scene(RESTART_PLAYBACK, measure=measure)

    @property
    def awaits_target(self) -> bool:
        return self.scene.measure is not None and self.scene.measure == self._source_only_measure

    def create_job_slot(
        self,
        priority: Priority = Priority.VIEW,
        on_error: Callable[[Exception], object] | None = None,
        on_progress: Watcher | None = None,
    ) -> JobSlot:
        """Return a new job slot whose job is cancelled when the tab closes."""
        self._job_slots.append(JobSlot(priority, self.post, on_error or self.report_error, on_progress))
        return self._job_slots[-1]

    def show_progress(self, owner: object, activity: str = "", fraction: float | None = None) -> None:
        self.progress[owner] = activity, fraction
        if not activity:
            del self.progress[owner]
        self.notify_observers()

    def set_notice(self, notice: str = "") -> None:
        self.notice = notice
        self.notify_observers()

    def report_error(self, error: Exception) -> None:
        self.set_notice(format_error(error))

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        """Catch a `HalfwaveError` raised in the block and display it as the notice."""
        try:
            yield
        except HalfwaveError as error:
            self.report_error(error)

    def close(self) -> None:
        for job_slot in self._job_slots:
            job_slot.cancel()
        for collection in (self._job_slots, self._observers, self._pending_edits, self.files):
            collection.clear()
        self.request = self._accepted_request = SceneRequest(self.scene)
        self.result = self._accepted_result = self.overlay = None
        self.pending_column_choice = self._failure = self._cache_key = None

    def _enqueue_edit(self, edit: Edit) -> None:
        self.notice, self._failure = "", None
        try:
            self.request = edit(self.request)
            self._pending_edits.append(edit)
        except HalfwaveError as error:
            self.notice = format_error(error)

    def _replay_edits(self, edits: list[Edit]) -> SceneRequest:
        request = self._accepted_request
        for edit in edits:
            with suppress(HalfwaveError):  # The edit depended on a discarded edit.
                request = edit(request)
        return request

    def _try_edits(self, edit_count: int) -> None:
        """Start computing the request that results from the first `edit_count` pending edits."""
        self._attempted_count, request = edit_count, self._replay_edits(self._pending_edits[:edit_count])
        if request.is_file_missing and self.result is None:  # A reloaded page keeps its scene for that file.
            self._scene_slot.cancel()
            self._cache_key = None
        elif request.cache_key != self._cache_key:
            self._cache_key = request.cache_key
            self._scene_slot.stream_job(
                compute_display_results(request), self._set_result, self._commit_edits
            )
            self.progress[self] = "Computing", None
        if self._scene_slot.is_busy:
            self.notify_observers()
        else:
            self._commit_edits()

    def _set_result(self, result: DisplayResult) -> None:
        if self.result and self.result.request is result.request:
            result = replace(result, view_update={})  # The preview already applied the view update.
        self.result = result
        self.notify_observers()

    def _commit_edits(self) -> None:
        accepted = self._replay_edits(self._pending_edits[: self._attempted_count])
        self._accepted_request = accepted if accepted.is_file_missing else replace(accepted, view_update={})
        self._accepted_result = self.result
        self._cache_key = self._accepted_request.cache_key if self.result else None
        del self._pending_edits[: self._attempted_count + bool(self._failure)]
        self.request = self._replay_edits(self._pending_edits)
        self._record_file()
        if self._failure:
            (error, failed_request), self._failure = self._failure, None
            self.notice = format_error(error)
            if isinstance(error, ColumnsError) and failed_request.source:
                self.pending_column_choice = failed_request.source, error.candidates
        if self._pending_edits:
            self._try_edits(len(self._pending_edits))
        else:
            self.show_progress(self)

    def _handle_failure(self, error: Exception) -> None:
        self._failure = (error, self._replay_edits(self._pending_edits[: self._attempted_count]))
        self._cache_key = None
        if self._attempted_count:
            self._try_edits(self._attempted_count - 1)
        else:  # The initial scene itself failed.
            self._commit_edits()

    def _record_file(self) -> None:
        data, source = self._accepted_request.scene.data, self._accepted_request.source
        if isinstance(data, FileData) and source:
            served_files = {name: file for name, file in self.files.items() if not file[1].upload}
            self.files = (served_files if source.upload else self.files) | {data.name: (data, source)}


def format_error(error: Exception) -> str:
    """Return the user-facing message for `error`. Details of an unexpected error go only to the log."""
    if isinstance(error, HalfwaveError):
        return str(error)
    if isinstance(error, MemoryError):
        return "The server ran out of memory: use fewer points, or close other tabs."
    logger.error("Unexpected failure", exc_info=error)
    return f"That failed unexpectedly ({type(error).__name__}): try another setting, or see the server's log."


def _copy_view_fields(
    old_request: SceneRequest, new_request: SceneRequest, *field_names: str
) -> SceneRequest:
    return new_request.edit(view=old_request.scene.view.model_dump(include=set(field_names)))
