"""The graph of short edges on which distances are computed."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel
from halfwave.surfaces.surface import (
    LOG_MAP_TOLERANCE,
    Surface,
    TangentFrames,
    has_reached_targets,
    solve_log_map,
)

ATTACHMENT_COST = 2000.0  # per coordinate of a point, in the units of `run_parallel`
SOURCE_NEIGHBOUR_COUNT = 96  # vertices that are connected directly to a source


class DistanceStatus(IntEnum):
    """Why a distance is unreliable. A path's status is the maximum over its edges."""

    RELIABLE = 0
    THIN = 1
    GAP = 2
    NO_SURFACE = 3
    DISCONNECTED = 4
    OUTLIER = 5
    UNUSED = 6
    MISSING = 7


class GraphLocations(NamedTuple):
    """Points, each attached to a vertex of the graph."""

    vertex_indices: Ints
    local_coordinates: Floats
    """In the vertex's tangent frame; without a surface, only the distance to the vertex."""
    points: Floats
    """The closest points on the surface."""

    def select_rows(self, rows: list[int]) -> GraphLocations:
        return GraphLocations._make(array[rows] for array in self)


@dataclass(frozen=True, eq=False)
class SurfaceGraph:
    vertices: NeighbourIndex
    surface: Surface | None
    tangent_frames: TangentFrames | None
    """At the vertices; None without a surface."""
    edge_starts: Ints
    """The index of each vertex's first edge (CSR layout). Every edge has a reverse edge."""
    targets: Ints
    lengths: Floats
    offsets: Floats
    """Each edge's target in the tangent frame of its source; NaN if only the length is known."""
    edge_statuses: Ints

    @property
    def edge_arrays(self) -> tuple[Ints, Ints, Floats, Floats]:
        return self.edge_starts, self.targets, self.lengths, self.offsets

    @property
    def nbytes(self) -> int:
        return 4 * self.vertices.nbytes + sum(array.nbytes for array in self.edge_arrays)

    def get_edge_offset(self, source: int, target: int) -> Floats:
        """Return the position of `target` in the tangent frame of `source`; NaN if no edge gives it."""
        edges = slice(self.edge_starts[source], self.edge_starts[source + 1])
        matches = self.offsets[edges][self.targets[edges] == target]
        return np.asarray(matches[0] if len(matches) else np.full(self.offsets.shape[1], np.nan))

    def find_visible_vertices(self, locations: GraphLocations) -> tuple[Ints, Ints, Floats]:
        """Find the vertices that one geodesic step connects to each of `locations`, to initialise a front.

        Return the location index, the vertex index and the length of each step.
        """
        location_indices = np.arange(len(locations.vertex_indices))
        attachment_lengths = np.linalg.norm(locations.local_coordinates, axis=1)
        if not (self.surface and self.tangent_frames):
            return location_indices, locations.vertex_indices, attachment_lengths
        rows = self.vertices.find_nearest(locations.points, SOURCE_NEIGHBOUR_COUNT)[1]
        starts = self.surface.apply_exp_map(
            self.tangent_frames.select_rows(locations.vertex_indices), locations.local_coordinates
        )
        tolerance = LOG_MAP_TOLERANCE * self.surface.resolution
        steps, endpoints = solve_log_map(
            self.surface, starts.repeat_rows(rows.size), self.vertices.points[rows.ravel()], tolerance
        )
        is_midpoint_outside = self.surface.is_outside(self.surface.apply_exp_map(starts, steps / 2))
        targets = self.vertices.points[rows.ravel()]
        is_reached = has_reached_targets(self.surface, endpoints, targets) & ~is_midpoint_outside
        lengths = np.linalg.norm(steps, axis=1)[is_reached]
        return (
            np.r_[location_indices, location_indices.repeat(rows.shape[1])[is_reached]],
            np.r_[locations.vertex_indices, rows.ravel()[is_reached]],
            np.r_[attachment_lengths, lengths],
        )

    def attach_points(self, points: Floats) -> GraphLocations:
        if (surface := self.surface) and (tangent_frames := self.tangent_frames):
            batches = run_parallel(
                lambda first, last: surface.attach_points(points[first:last], self.vertices, tangent_frames),
                len(points),
                ATTACHMENT_COST * points.size,
                "Placing points",
            )
            return GraphLocations(*map(np.concatenate, zip(*batches, strict=True)))
        distances, vertex_indices = self.vertices.find_nearest(points, 1)
        return GraphLocations(vertex_indices[:, 0], distances, points)
