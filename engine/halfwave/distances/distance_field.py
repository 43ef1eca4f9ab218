"""Distance fields in the user's rows and coordinates, with their method and reliability."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from halfwave.arrays import Bools, Floats, Ints
from halfwave.distances.solver import DistanceMethod, FastMarchingSolver
from halfwave.distances.vertex_distances import VertexDistances
from halfwave.errors import SettingError
from halfwave.geometry import Geometry
from halfwave.geometry.graph_construction import get_row_locations
from halfwave.inputs import parse_finite_points
from halfwave.surfaces.graph import DistanceStatus

STATUS_REASONS = {
    DistanceStatus.RELIABLE: "",
    DistanceStatus.THIN: "the way passes a place too thin or sharp for the samples",
    DistanceStatus.GAP: "the way crosses a gap in the samples",
    DistanceStatus.NO_SURFACE: "the points lie near no smooth surface, so the way follows a neighbour graph",
    DistanceStatus.DISCONNECTED: "the row lies on another part",
    DistanceStatus.OUTLIER: "the row is a far outlier",
    DistanceStatus.UNUSED: "the row is a vertex of no face, so it is off the surface",
    DistanceStatus.MISSING: "the row has a missing coordinate",
}


@dataclass(frozen=True, eq=False)
class DistanceField:
    """The distance from the nearest of some sources to each of the user's rows."""

    values: Floats
    """Infinite for another component, a far outlier or an unused vertex; NaN for an incomplete row."""
    nearest: Ints
    """The index of the nearest source; −1 where none is reachable."""
    sources: Floats
    method: DistanceMethod
    timed: float
    """The fraction of the surface where the pulse's arrival time was used."""
    epsilon: float | None
    """The pulse's ε; None without a pulse."""
    _statuses: Ints = field(repr=False)
    _field: VertexDistances = field(repr=False)
    _geometry: Geometry = field(repr=False)

    @property
    def nbytes(self) -> int:
        return 24 * len(self.values) + self._field.nbytes

    @property
    def reliable(self) -> Bools:
        return np.asarray(self._statuses == DistanceStatus.RELIABLE)

    @property
    def reasons(self) -> NDArray[Any]:
        """The reason why each row is unreliable; empty for a reliable row."""
        return np.array([*STATUS_REASONS.values()], object)[self._statuses]

    def at(self, points: ArrayLike) -> Floats:
        """Return the (M,) distances at (M, D) surface `points`."""
        frame_points = self._geometry.frame.transform_points(parse_finite_points(points))
        return self._field.interpolate_distances(self._field.graph.attach_points(frame_points))[0]

    def sentences(self) -> list[str]:
        method_descriptions = {
            "surface": "The distances were marched along the surface.",
            "waves": f"A pulse with ε = {self.epsilon or 0:.3g} timed {self.timed:.0%} of the surface; "
            "the rest was marched.",
            "graph": "The points lie near no smooth surface, so the distances follow a neighbour graph.",
        }
        counts = np.bincount(self._statuses, minlength=len(DistanceStatus))
        return [method_descriptions[self.method]] + [
            f"Not to be trusted in {counts[status]:,} of {len(self.values):,} rows: {STATUS_REASONS[status]}."
            for status in DistanceStatus
            if counts[status] and status not in (DistanceStatus.RELIABLE, DistanceStatus.NO_SURFACE)
        ]


def compute_nearest_source_field(
    geometry: Geometry, solver: FastMarchingSolver, sources: Floats
) -> DistanceField:
    """Return the distance to the nearest of `sources`. With several, a pulse is ambiguous and not used."""
    if len(sources) == 1:
        return _build_row_field(
            geometry, solver, sources, next(solver.iterate_fields(solver.attach_points(sources)))
        )
    return _build_row_field(
        geometry,
        replace(solver, epsilon=None),
        sources,
        VertexDistances.from_sources(solver.graph, solver.attach_points(sources)),
    )


def iterate_source_fields(
    geometry: Geometry, solver: FastMarchingSolver, sources: Floats
) -> Iterator[DistanceField]:
    vertex_fields = solver.iterate_fields(solver.attach_points(sources))
    for source, vertex_field in zip(sources, vertex_fields, strict=True):
        yield _build_row_field(geometry, solver, source[None], vertex_field)


def _build_row_field(
    geometry: Geometry, solver: FastMarchingSolver, sources: Floats, vertex_field: VertexDistances
) -> DistanceField:
    locations, rows = get_row_locations(geometry)
    distances, upwind_vertices = vertex_field.interpolate_distances(locations)
    values, upwind_vertices, unusable = distances[rows], upwind_vertices[rows], np.flatnonzero(rows < 0)
    is_complete = np.isfinite(geometry.cloud.points[unusable]).all(axis=1)
    values[unusable] = np.where(is_complete, np.inf, np.nan)
    statuses = np.where(np.isinf(values), DistanceStatus.DISCONNECTED, vertex_field.statuses[upwind_vertices])
    statuses[unusable] = np.where(
        is_complete,
        DistanceStatus.OUTLIER if geometry.faces is None else DistanceStatus.UNUSED,
        DistanceStatus.MISSING,
    )
    nearest = np.where(np.isfinite(values), vertex_field.source_indices[upwind_vertices], -1)
    return DistanceField(
        values,
        nearest,
        sources,
        solver.method,
        vertex_field.timed_fraction,
        solver.epsilon,
        statuses,
        vertex_field,
        geometry,
    )


def parse_sources(geometry: Geometry, sources: ArrayLike) -> tuple[Floats, bool]:
    """Return the (S, D) points of `sources` (row indices or coordinates), and whether it is just one."""
    try:
        array = np.asarray(sources)
    except ValueError as error:
        raise SettingError(
            "sources is a ragged sequence: pass row indices, or points of equal length."
        ) from error
    are_points = array.ndim == 2 or (array.ndim == 1 and array.dtype.kind == "f")
    if not array.size or array.ndim > 2 or (are_points and array.shape[-1] != geometry.cloud.points.shape[1]):
        raise SettingError(
            f"sources has shape {array.shape}: pass a flat list of row indices, "
            f"or points with {geometry.cloud.points.shape[1]} coordinates."
        )
    source_list = np.atleast_2d(array) if are_points else array.ravel()
    return np.array([geometry.place(source, "source") for source in source_list]), array.ndim == are_points
