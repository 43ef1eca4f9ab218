"""The `PointCloud` value, in the user's coordinates, and the validation of its points and faces."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.errors import DataError
from halfwave.progress import iterate_batches

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

COPY_BATCH_SIZE = 10**7  # coordinates, between checkpoints
NO_POINTS_MESSAGE = "There are no points: give a table with one row for each point."
COMPLEX_POINTS_MESSAGE = "The points are complex: give the real and imaginary parts as separate columns."


class Manifold(Protocol):
    """The exact geometry of a synthetic cloud. It is used to measure errors, never to compute estimates."""

    def geodesic(self, start: ArrayLike, direction: ArrayLike, times: ArrayLike) -> Floats:
        """Return the (T, D) unit-speed geodesic at `times`, with `start` and `direction` projected first."""

    def distance(self, source: ArrayLike, targets: ArrayLike) -> Floats | None:
        """Return geodesic distances from `source` to (M, D) `targets`, or None without a closed form."""


@dataclass(frozen=True, eq=False)
class PointCloud:
    """(N, D) float64 points in the data's own units and row order, including NaN and duplicate rows."""

    points: Floats
    name: str = "points"
    columns: tuple[str, ...] = ()
    """Names of the D coordinates, if the source had any."""
    labels: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """Per-row columns that are not coordinates."""
    notes: tuple[str, ...] = ()
    """Messages that report what the reader selected or changed."""
    length: float | None = None
    """The unit of length ℓ in width² = h·ℓ, if the cloud has a natural one."""
    manifold: Manifold | None = None
    faces: Ints | None = None
    """(F, 3) vertex indices of the triangles, if the source was a mesh. Polygons are triangulated."""
    domain: tuple[Floats, Ints] | None = None
    """The vertices and triangles of the region that the points sample, if its boundary is known."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", _validate_points(self.points))
        if self.faces is not None:
            object.__setattr__(self, "faces", _validate_faces(self.faces, len(self.points)))

    def __len__(self) -> int:
        return len(self.points)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Floats:
        return np.array(self.points, dtype=dtype, copy=copy)


def is_sparse(values: object) -> bool:
    """Return whether `values` is a SciPy sparse array, without the cost of importing `scipy.sparse`."""
    sparse = sys.modules.get("scipy.sparse")
    return sparse is not None and bool(sparse.issparse(values))


def _validate_points(values: ArrayLike) -> Floats:
    """Return `values` as a read-only (N, D) float64 array, with NaN for masked entries.

    A mutable array is copied, so that later changes to it cannot invalidate a solver.
    """
    try:
        array: Any = values if is_sparse(values) else np.asarray(values)
        mask = np.ma.getmask(values)
        if 0 in array.shape:
            raise DataError(NO_POINTS_MESSAGE)
        if array.ndim != 2:
            raise DataError(f"points has shape {array.shape}: pass an (N, D) array, one row per point.")
        if np.iscomplexobj(array):
            raise DataError(COMPLEX_POINTS_MESSAGE)
        limits.check_table_size(array.shape[0], array.shape[1], is_sparse(array))
        if _is_immutable(array) and not mask.any():
            return np.asarray(array)
        array, points = array.toarray() if is_sparse(array) else array, np.empty(array.shape)
        for batch in iterate_batches(len(points), COPY_BATCH_SIZE / points.shape[1], "Copying the points"):
            points[batch] = array[batch]
        points[mask] = np.nan
    except DataError:
        raise
    except (TypeError, ValueError) as error:
        raise DataError(
            f"points ({type(values).__name__}) is not a table of numbers: pass an (N, D) numeric array."
        ) from error
    points.flags.writeable = False
    return points


def _is_immutable(values: object) -> bool:
    """Return whether `values` is a read-only, C-contiguous float64 array that owns its data."""
    if not (isinstance(values, np.ndarray) and values.dtype == np.float64):
        return False
    return values.flags.owndata and values.flags.c_contiguous and not values.flags.writeable


def triangulate_polygons(polygons: Iterable[Sequence[Any]]) -> NDArray[Any] | None:
    """Return the (F, 3) fan triangulation of `polygons`, or None if none has three vertices."""
    if isinstance(polygons, np.ndarray) and polygons.ndim == 2:
        blocks = [polygons]
    else:
        polygons_by_size = defaultdict(list)
        for polygon in polygons:
            polygons_by_size[len(polygon)].append(polygon)
        blocks = [np.array(group) for group in polygons_by_size.values()]
    fans = [block[:, [0, index, index + 1]] for block in blocks for index in range(1, block.shape[1] - 1)]
    return np.concatenate(fans) if fans else None


def _validate_faces(polygons: Any, vertex_count: int) -> Ints | None:
    """Return `polygons` as a new read-only (F, 3) array of vertex indices, or None if it is empty."""
    try:
        if not len(polygons):
            return None
        table = np.asarray(polygons) if hasattr(polygons, "__array__") else polygons
        polygon_sizes = {table.shape[1]} if getattr(table, "ndim", 0) == 2 else set(map(len, table))
        faces = triangulate_polygons(table) if min(polygon_sizes) >= 3 else None
    except (TypeError, ValueError):
        faces = None
    if faces is None or faces.ndim != 2:
        raise DataError("faces is not a list of polygons: pass an (F, 3) array, one row per triangle.")
    if faces.dtype.kind not in "iuf" or (faces.dtype.kind == "f" and (faces != faces.round()).any()):
        raise DataError(f"faces has non-integer values ({faces.dtype}): pass 0-based vertex indices.")
    if faces.min() < 0 or faces.max() >= vertex_count:
        invalid_index = faces.min() if faces.min() < 0 else faces.max()
        raise DataError(
            f"Vertex index {invalid_index:.0f} in faces is out of range: "
            f"use indices from 0 to {vertex_count - 1:,}, or export the mesh again."
        )
    faces = faces.astype(np.int64, copy=False)
    faces.flags.writeable = False
    return faces
