"""Saved scenes: an NPZ archive of the scene as JSON and, for the user's own data, the cloud's arrays."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from pydantic import BaseModel

from halfwave import limits
from halfwave.cloud import PointCloud
from halfwave.errors import DataError, HalfwaveError
from halfwave.export.archives import CheckpointBuffer, encode_npz
from halfwave.files.arrays import check_unpacked_size
from halfwave.progress import checkpoint
from halfwave.scene import FileData, Scene

SCENE_SUFFIX = ".halfwave"
OPENING_STAGE = "Opening the scene"
MAX_COMPRESSION_INPUT_BYTES = 5e7  # points compress poorly, and more would take seconds


class CloudMetadata(BaseModel):
    """The fields of a `PointCloud` that are not arrays."""

    name: str
    columns: tuple[str, ...]
    labels: tuple[str, ...]
    notes: tuple[str, ...]
    length: float | None


def save_scene(scene: Scene, cloud: PointCloud | None = None) -> bytes:
    """Return `scene` as an archive. A file's scene needs `cloud`; a shape is resampled on opening."""
    arrays: dict[str, Any] = {"scene": scene.model_dump_json()}
    if isinstance(scene.data, FileData):
        if cloud is None:
            raise DataError(f"This scene is of the file {scene.data.name!r}: give its cloud too.")
        metadata = CloudMetadata(
            name=cloud.name,
            columns=cloud.columns,
            labels=tuple(cloud.labels),
            notes=cloud.notes,
            length=cloud.length,
        )
        arrays |= {"cloud": metadata.model_dump_json(), "points": cloud.points}
        for index, values in enumerate(cloud.labels.values()):
            arrays[f"label {index}"] = values.astype(str) if values.dtype == object else values
        if cloud.faces is not None:
            arrays["faces"] = cloud.faces
    size = sum(np.asarray(array).nbytes for array in arrays.values())
    limits.FILE_BYTES.check(size, "save fewer points or labels")  # or it could not be opened again
    return encode_npz(arrays, compressed=size <= MAX_COMPRESSION_INPUT_BYTES)


def open_scene(content: bytes) -> tuple[Scene, PointCloud | None]:
    checkpoint(OPENING_STAGE)
    with _translate_read_errors():
        check_unpacked_size(io.BytesIO(content))
        with np.load(CheckpointBuffer(OPENING_STAGE, content), allow_pickle=False) as archive:
            scene_json = str(archive["scene"])
            if (version := json.loads(scene_json)["version"]) > Scene().version:
                raise DataError(
                    f"This scene has format {version:g}, from a newer halfwave: upgrade to open it."
                )
            scene, arrays = Scene.model_validate_json(scene_json), dict(archive)
    if not isinstance(scene.data, FileData):
        return scene, None
    checkpoint(OPENING_STAGE)
    with _translate_read_errors():
        cloud = _restore_cloud(arrays)
        # Columns that were selected by index have different indices in the saved cloud.
        return scene.edit(data={"columns": (scene.data.columns and cloud.columns) or None}), cloud


@contextmanager
def _translate_read_errors() -> Iterator[None]:
    try:
        yield
    except (HalfwaveError, MemoryError):
        raise
    except Exception as error:  # zip, zlib, NumPy, JSON and pydantic raise different exception types.
        raise DataError("This is not a saved scene, or it is damaged: save or copy it again.") from error


def _restore_cloud(arrays: dict[str, Any]) -> PointCloud:
    metadata = CloudMetadata.model_validate_json(str(arrays["cloud"]))
    labels = {name: arrays[f"label {index}"] for index, name in enumerate(metadata.labels)}
    cloud = PointCloud(
        arrays["points"],
        metadata.name,
        metadata.columns,
        labels,
        metadata.notes,
        metadata.length,
        faces=arrays.get("faces"),
    )
    row_count, column_count = cloud.points.shape
    if len(metadata.columns) not in (0, column_count) or any(
        values.shape != (row_count,) for values in labels.values()
    ):
        raise ValueError(f"The column names or labels do not match points of shape {cloud.points.shape}.")
    return cloud
