"""The distance from the nearest source to every vertex of a surface graph."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.distances.fast_marching import interpolate_arrivals, run_fast_marching
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.numerics.vectors import compute_dot_products
from halfwave.surfaces.graph import DistanceStatus, GraphLocations, SurfaceGraph


@dataclass(frozen=True, eq=False)
class VertexDistances:
    """Distances in the geometry's frame, one for each vertex of `graph`."""

    graph: SurfaceGraph
    sources: GraphLocations
    distances: Floats
    source_indices: Ints
    parent_edges: Ints
    """The edge towards the source; −1 next to a source."""
    statuses: Ints
    timed_fraction: float = 0.0
    """The fraction of the pulse's nodes whose arrival time corrected the distances."""

    @classmethod
    def from_sources(cls, graph: SurfaceGraph, sources: GraphLocations) -> VertexDistances:
        distances = np.full(len(graph.vertices), np.inf)
        source_indices, parent_edges = np.full((2, len(graph.vertices)), -1)
        owners, vertices, direct_distances = graph.find_visible_vertices(sources)
        order = np.argsort(-direct_distances)  # the last to be written is the nearest
        distances[vertices[order]], source_indices[vertices[order]] = direct_distances[order], owners[order]
        statuses = np.full(
            len(graph.vertices),
            DistanceStatus.RELIABLE if graph.surface else DistanceStatus.NO_SURFACE,
            np.int8,
        )
        run_fast_marching(
            *graph.edge_arrays, graph.edge_statuses, distances, source_indices, parent_edges, statuses
        )
        return cls(graph, sources, distances, source_indices, parent_edges, statuses)

    @property
    def nbytes(self) -> int:
        return 25 * len(self.distances)

    def interpolate_distances(self, locations: GraphLocations) -> tuple[Floats, Ints]:
        """Return the distance and the upwind vertex of each of `locations`."""
        distances = np.empty(len(locations.vertex_indices))
        upwind_vertices = np.empty(len(locations.vertex_indices), np.int64)
        shared_arrays = *self.graph.edge_arrays, self.distances, self.source_indices
        run_parallel_rows(
            interpolate_arrivals,
            shared_arrays,
            (locations.vertex_indices, locations.local_coordinates, distances, upwind_vertices),
            1000.0 * len(distances),
        )
        chords = locations.points - self.sources.points[self.source_indices[upwind_vertices]]
        chords = np.sqrt(compute_dot_products(chords, chords))
        # At a source's own vertex the chord is the distance; elsewhere it is a lower bound.
        source_vertices = self.sources.vertex_indices[self.source_indices[upwind_vertices]]
        is_at_source = (locations.vertex_indices == source_vertices) & np.isfinite(distances)
        return np.where(is_at_source, chords, np.maximum(distances, chords)), upwind_vertices
