"""Computes the display results of a scene request. The session calls this in a background job."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeAlias

import numpy as np

from halfwave.arrays import Floats
from halfwave.rendering.film import Film
from halfwave.rendering.picture import Picture
from halfwave.scene import FileData, Scene, View
from halfwave.scenes.computation import compute_stages
from halfwave.scenes.defaults import resolve_launch
from halfwave.scenes.packet_film import compute_reference
from halfwave.scenes.result import SceneResult
from halfwave_viewer.session.dataset import Dataset, DataSource, open_dataset
from halfwave_viewer.session.frames import WaveFrames
from halfwave_viewer.session.packet_run import PacketRun

ViewState: TypeAlias = Mapping[str, Any]
"""A subset of a view's time, play state and camera. The browser owns them; the server sends only updates."""

VIEW_STATE_FIELDS = ("time", "playing", "camera")
RESTART_PLAYBACK: ViewState = {"time": 0, "playing": True}
RESET_CAMERA: ViewState = {"camera": None}


@dataclass(frozen=True)
class SceneRequest:
    scene: Scene
    """The scene with the default view state."""
    source: DataSource | None = None
    """The user's data, if `scene.data` is a file."""
    view_update: ViewState = field(default_factory=dict)
    """The view state that the browser applies when the result arrives."""

    @classmethod
    def from_scene(cls, scene: Scene, source: DataSource | None = None) -> Self:
        """Split `scene` into its content and its view state."""
        base_scene = scene.edit(view=View().model_dump(include=set(VIEW_STATE_FIELDS)))
        view_update = scene.view.model_dump(include=set(VIEW_STATE_FIELDS))
        return cls(base_scene, source if isinstance(scene.data, FileData) else None, view_update)

    def edit(self, view_update: ViewState | None = None, **changes: Any) -> Self:
        return replace(
            self, scene=self.scene.edit(**changes), view_update={**self.view_update, **(view_update or {})}
        )

    @property
    def cloud_key(self) -> object:
        return self.scene.data, self.source

    @property
    def is_file_missing(self) -> bool:
        return isinstance(self.scene.data, FileData) and self.source is None

    @property
    def cache_key(self) -> object:
        """The fields whose change requires recomputation."""
        view_options = self.scene.view.model_dump(include={"particle", "swarm", "label", "axes"})
        return self.scene.model_dump(exclude={"view"}), view_options, self.source, self.view_update


@dataclass(frozen=True, eq=False)
class DisplayResult:
    """The computed result of a `SceneRequest`."""

    request: SceneRequest
    scene: Scene
    """`request.scene` with the cloud's defaults resolved."""
    dataset: Dataset
    picture: Picture
    film: Film
    frames: WaveFrames | None
    view_update: ViewState
    run: PacketRun | None = None
    """None for a distance measurement or a preview."""
    is_preview: bool = False
    """True while the film's paths or its wavefront are still being computed."""

    def build_link_scene(self, view: View) -> Scene:
        """Return a compact scene for a URL, with an explicit launch that is independent of defaults."""
        data, source = self.scene.data, self.request.source
        if isinstance(data, FileData) and source and data.columns == getattr(source.content, "columns", None):
            data = FileData(name=data.name)

        def compress_scene(scene: Scene, **changes: Any) -> Scene:
            launch = resolve_launch(scene, self.dataset).compress_direction(self.dataset.geometry)
            return scene.model_copy(update={"data": data, "launch": launch} | changes)

        requested = self.request.scene
        return compress_scene(
            requested,
            pinned=requested.pinned and compress_scene(requested.pinned),
            measure=self.scene.measure,
            view=view,
        )


def compute_display_results(request: SceneRequest) -> Iterator[DisplayResult]:
    """Yield previews, then the final result. Results are cached for all tabs while they are referenced."""
    dataset = open_dataset(request.scene.data, request.source, request.scene.settings.dimension)
    for scene_result in compute_stages(request.scene, dataset):
        result = _build_display_result(request, dataset, scene_result)
        yield result
    if result.run:  # Precompute these properties, so that the controls do not block the page's thread.
        _ = result.run.parameter_ranges, dataset.geometry.has_boundary


def _build_display_result(request: SceneRequest, dataset: Dataset, result: SceneResult) -> DisplayResult:
    scene, film, view_update, run = result.scene, result.film, request.view_update, None
    picture = dataset.get_picture(scene.view.axes, film.wavenumber)
    if frames := dataset.get_frames(film, picture):
        frames.get_chunk(frames.list_chunk_starts(view_update.get("time", 0))[0])
    if film.paint:
        picture.display_geometry.get_shading(film.paint)  # cached now, to avoid blocking the page's thread
    if view_update.get("camera", True) is None:
        camera_key = ("camera", scene.view.axes, scene.launch, scene.duration, scene.measure)
        camera = dataset.small_cache(
            camera_key, lambda: picture.choose_camera(_find_focus_points(scene, dataset, film))
        )
        view_update = {**view_update, "camera": camera.model_dump()}
    if (path := result.path) and (reference := result.reference):
        run_key = "run", path, scene.settings, scene.line
        run = dataset.large_cache(run_key, lambda: PacketRun(scene, dataset, result.solver, path, reference))
    return DisplayResult(request, scene, dataset, picture, film, frames, view_update, run, result.is_preview)


def _find_focus_points(scene: Scene, dataset: Dataset, film: Film) -> Floats:
    """Return the (N, D) points that the camera should face."""
    if not scene.measure:
        return compute_reference(scene, dataset, film.times).points
    return film.trails[0].points if film.trails else np.array(film.marks)


def get_method_settings(method: str) -> dict[str, str]:
    """Return the settings that select `method` and reset the options that it does not support."""
    return {"method": method} | (
        {"boundary_condition": "neumann"} if method == "paper" else {"kernel": "gaussian"}
    )
