"""Prepared clouds for the page. Tabs share the built-in shapes; an upload is private to its tab."""

import gc
from typing import ClassVar
from weakref import WeakSet, WeakValueDictionary

from cachetools import LRUCache

from halfwave import Geometry, PointCloud, limits
from halfwave.errors import DataError
from halfwave.files import as_cloud, load_bytes
from halfwave.numerics.cache import ENTRY_OVERHEAD_BYTES
from halfwave.rendering.film import Film
from halfwave.rendering.picture import Picture
from halfwave.scene import FileData, ShapeData
from halfwave.scenes.prepared_cloud import PreparedCloud, sample_shape
from halfwave_viewer.session.frames import WaveFrames
from halfwave_viewer.session.shared_cache import SharedCache

SHAPE_CACHE_BYTES = 3e9  # capacity of the cache of prepared built-in shapes
# Bounds on one shape's weight in that cache: it has at most 16 entries, and the largest leaves free space.
MIN_CACHE_FRACTION, MAX_CACHE_FRACTION = 1 / 16, 0.8
SMALL_CACHE_BYTES = 3e7  # capacity of one cloud's cache of small results
DISPLAY_BYTES_PER_ROW = 40  # position, row index and wave sample index
COORDINATE_COPY_COUNT = 4  # copies in a prepared cloud, measured
OVERHEAD_BYTES_PER_ROW = 120  # k-d trees, neighbour indices and display geometry
BYTES_PER_FACE = 150  # the input face, the display face and a fraction of a display vertex


class Dataset(PreparedCloud):
    def __init__(self, cloud: PointCloud, dimension: int | None = None) -> None:
        small_cache = SharedCache(
            LRUCache(SMALL_CACHE_BYTES, lambda entry: ENTRY_OVERHEAD_BYTES + getattr(entry, "nbytes", 0))
        )
        super().__init__(
            Geometry(cloud, dimension), small_cache, large_cache=SharedCache(WeakValueDictionary())
        )
        self.display_geometry = self.get_display_geometry()

    @property
    def nbytes(self) -> float:
        return self.geometry.nbytes + SMALL_CACHE_BYTES + DISPLAY_BYTES_PER_ROW * len(self.cloud)

    def get_frames(self, film: Film, picture: Picture) -> WaveFrames | None:
        if film.wave is None:
            return None
        return self.large_cache(
            ("frames", film.wave, picture.display_geometry),
            lambda: WaveFrames(film, picture.display_geometry),
        )


class DataSource:
    """User data: a cloud, or an uploaded file whose coordinate columns may not be selected yet."""

    def __init__(self, name: str, content: PointCloud | bytes, upload: "Upload | None" = None) -> None:
        self.name, self.content, self.upload = name, content, upload
        self._datasets = SharedCache(LRUCache(1))

    def get_dataset(self, columns: tuple[str, ...] | None, dimension: int | None = None) -> Dataset:
        return self._datasets((columns, dimension), lambda: Dataset(self._load_cloud(columns), dimension))

    def _load_cloud(self, columns: tuple[str, ...] | None) -> PointCloud:
        content = self.content
        cloud = (
            load_bytes(self.name, content, columns)
            if isinstance(content, bytes)
            else as_cloud(content, columns)
        )
        if self.upload:
            face_bytes = 0 if cloud.faces is None else BYTES_PER_FACE * len(cloud.faces)
            self.upload.reserve_memory(
                COORDINATE_COPY_COUNT * cloud.points.nbytes
                + OVERHEAD_BYTES_PER_ROW * len(cloud)
                + face_bytes
                + SMALL_CACHE_BYTES
            )
        return cloud


class Upload:
    """An uploaded file's memory reservation, which lasts while a tab references it."""

    _live_uploads: ClassVar[WeakSet["Upload"]] = WeakSet()

    def __init__(self, number: int, size: int) -> None:
        limits.UPLOAD_BYTES.check(size, "open it with `halfwave app FILE`")
        self.number, self.size, self.nbytes = number, size, 0.0
        self._live_uploads.add(self)
        self.reserve_memory(COORDINATE_COPY_COUNT * size)  # an estimate until the file is parsed

    def reserve_memory(self, prepared_bytes: float) -> None:
        def compute_total_bytes() -> float:
            other_bytes = sum(other.nbytes for other in list(self._live_uploads) if other is not self)
            return self.size + prepared_bytes + other_bytes

        if compute_total_bytes() > limits.UPLOAD_MEMORY.maximum:
            gc.collect()  # Unreferenced uploads may not have been collected yet.
        limits.UPLOAD_MEMORY.check(
            compute_total_bytes(), "close a tab that holds one, or open it with `halfwave app FILE`"
        )
        self.nbytes = self.size + prepared_bytes


_shape_cache = SharedCache(
    LRUCache(
        1,
        lambda dataset: min(max(dataset.nbytes / SHAPE_CACHE_BYTES, MIN_CACHE_FRACTION), MAX_CACHE_FRACTION),
    )
)


def open_dataset(
    data: ShapeData | FileData, source: DataSource | None = None, dimension: int | None = None
) -> Dataset:
    """Return the dataset for `data`, cached per `dimension`, which determines the fitted surface."""
    if isinstance(data, ShapeData):
        return _shape_cache((data, dimension), lambda: Dataset(sample_shape(data), dimension))
    if source is None:
        raise DataError(f"This scene is of the file {data.name!r}: drop that file on the page.")
    return source.get_dataset(data.columns, dimension)
