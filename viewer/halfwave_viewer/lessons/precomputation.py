"""Precomputation of lesson scenes."""

from pathlib import Path

from halfwave.scene import Scene
from halfwave_viewer.lessons.reading import list_lesson_files, read_lesson
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import SceneRequest, compute_display_results
from halfwave_viewer.tabs import get_active_tab
from halfwave_viewer.tabs.base import TabContext


def list_lesson_scenes(directory: Path | None) -> list[Scene]:
    """Return the scene of every lesson step in `directory`. Raise DataError for an invalid lesson."""
    return [step.scene for path in list_lesson_files(directory) for step in read_lesson(path).steps.values()]


def prepare_scene(scene: Scene, source: DataSource | None = None) -> TabContext:
    """Compute `scene` and its active tab without a browser.

    The results stay cached while the return value is referenced.
    """
    *_, display_result = compute_display_results(SceneRequest.from_scene(scene, source))
    if frames := display_result.frames:
        for first_index in frames.list_chunk_starts():
            frames.get_chunk(first_index)
    context = TabContext(display_result, scene.view.options)
    for _ in get_active_tab(scene).iterate_plot_groups(context):
        pass
    return context
