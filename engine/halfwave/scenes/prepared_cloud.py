"""A cloud's geometry, with the results that its scenes share."""

from collections.abc import Callable, Hashable, MutableMapping
from typing import Any, TypeVar

from halfwave.cloud import PointCloud
from halfwave.geometry import Geometry
from halfwave.rendering.display_geometry import DisplayGeometry, DisplayMesh, DisplayPoints
from halfwave.rendering.picture import Picture
from halfwave.scene import ShapeData
from halfwave.shapes import named

Value = TypeVar("Value")


class ResultCache:
    """A single-threaded cache. The viewer has a thread-safe subclass that its sessions share."""

    def __init__(self, entries: MutableMapping[Any, Any]) -> None:
        self._entries = entries

    def get_cached(self, key: Hashable) -> Any:
        return self._entries.get(key)

    def __call__(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        value: Value = (
            self._entries[key] if key in self._entries else self._entries.setdefault(key, compute())
        )
        return value


class PreparedCloud:
    def __init__(
        self,
        geometry: Geometry,
        small_cache: ResultCache | None = None,
        large_cache: ResultCache | None = None,
    ) -> None:
        self.geometry, self.cloud = geometry, geometry.cloud
        self.small_cache = small_cache or ResultCache({})
        """Small results, such as a reference geodesic or a sweep's cells."""
        self.large_cache = large_cache or ResultCache({})
        """Large results, such as waves. The viewer keeps each only while a session references it."""

    def get_display_geometry(self, wavenumber: float = 0.0) -> DisplayPoints | DisplayMesh:
        """Return display geometry that resolves fringes of `wavenumber`, up to the sample count limit."""
        display_geometry = self.large_cache("drawn", lambda: DisplayGeometry.from_geometry(self.geometry))
        if spacing := display_geometry.choose_spacing(wavenumber):
            return self.large_cache(("drawn", spacing), lambda: display_geometry.refine(spacing))
        return display_geometry

    def get_picture(self, axes: tuple[int, ...] | None = None, wavenumber: float = 0.0) -> Picture:
        display_geometry = self.get_display_geometry(wavenumber)
        return self.large_cache(
            ("picture", axes, display_geometry), lambda: Picture(self.geometry, display_geometry, axes)
        )


def sample_shape(data: ShapeData) -> PointCloud:
    return named(data.shape).sample(data.count, data.seed, data.noise, data.unevenness)
