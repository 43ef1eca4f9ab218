"""The entry points that compute a scene's result."""

from collections.abc import Iterator
from typing import Any

from halfwave.arrays import Floats
from halfwave.errors import DataError
from halfwave.files import as_cloud
from halfwave.geometry import Geometry
from halfwave.scene import MAX_NAME_LENGTH, FileData, Scene, ShapeData
from halfwave.scenes.defaults import resolve_scene
from halfwave.scenes.distance_film import compute_distance_stages
from halfwave.scenes.packet_film import compute_packet_stages
from halfwave.scenes.prepared_cloud import PreparedCloud, sample_shape
from halfwave.scenes.result import SceneResult


def compute_scene(scene: Scene, cloud: Any = None) -> SceneResult:
    """Return the result of `scene`. `cloud` replaces the scene's shape, or supplies its file's data."""
    data = scene.data
    if cloud is None and isinstance(data, ShapeData):
        cloud = sample_shape(data)
    elif isinstance(data, ShapeData):
        cloud = as_cloud(cloud)
        scene = scene.model_copy(update={"data": FileData(name=cloud.name[:MAX_NAME_LENGTH])})
    elif cloud is None:
        raise DataError(f"cloud is None, but the scene is of the file {data.name!r}: pass its points.")
    else:
        cloud = as_cloud(cloud, data.columns)
    *_, result = compute_stages(scene, PreparedCloud(Geometry(cloud, scene.settings.dimension)))
    return result


def compute_stages(
    scene: Scene, prepared: PreparedCloud, times: Floats | None = None
) -> Iterator[SceneResult]:
    """Yield a preview, unless it is cached already, and then the complete result.

    `times` replaces a packet's automatic frame times, and may be negative.
    """
    scene = resolve_scene(scene, prepared)
    if scene.measure:
        yield from compute_distance_stages(scene, prepared)
    else:
        yield from compute_packet_stages(scene, prepared, times)
