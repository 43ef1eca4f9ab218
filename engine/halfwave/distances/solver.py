"""The distance solver of one cloud: its graph, and an optional correction by a pulse."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Literal, TypeAlias

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.distances.pulse import choose_pulse_epsilon, correct_by_pulse, is_pulse_useful
from halfwave.distances.vertex_distances import VertexDistances
from halfwave.geometry import Geometry
from halfwave.geometry.graph_construction import get_surface_graph
from halfwave.numerics.parallel import run_parallel
from halfwave.progress import iterate_batches
from halfwave.surfaces.coordinate_frame import Frame
from halfwave.surfaces.graph import GraphLocations, SurfaceGraph

DistanceMethod: TypeAlias = Literal["surface", "waves", "graph"]
"""Fast marching on the surface; the same, corrected by a pulse; or paths in a neighbour graph."""

FIELDS_PER_BATCH = 4  # between two checkpoints


@dataclass(frozen=True)
class FastMarchingSolver:
    graph: SurfaceGraph
    frame: Frame
    epsilon: float | None = None
    """The pulse's ε; None without a pulse."""
    geometry: Geometry | None = None
    """The geometry on which the pulse propagates."""

    @classmethod
    def from_geometry(
        cls, geometry: Geometry, epsilon: float | None = None, *, automatic_pulse: bool = True
    ) -> FastMarchingSolver:
        """Use a pulse if `epsilon` is given, or with `automatic_pulse` if it improves the accuracy."""
        graph = get_surface_graph(geometry)
        if graph.surface and (epsilon or (automatic_pulse and is_pulse_useful(geometry))):
            return cls(graph, geometry.frame, epsilon or choose_pulse_epsilon(geometry), geometry)
        return cls(graph, geometry.frame)

    @property
    def method(self) -> DistanceMethod:
        return "waves" if self.epsilon else "surface" if self.graph.surface else "graph"

    def attach_points(self, points: Floats) -> GraphLocations:
        """Return the graph locations of (M, D) `points` in the user's coordinates."""
        return self.graph.attach_points(self.frame.transform_points(points))

    def iterate_fields(self, sources: GraphLocations) -> Iterator[VertexDistances]:
        """Yield the distance field of each of `sources`."""
        source_count = len(sources.vertex_indices)
        for source_range in iterate_batches(source_count, FIELDS_PER_BATCH, "Measuring distances"):
            batch = [sources.select_rows([index]) for index in range(source_range.start, source_range.stop)]
            cost = 100.0 * len(batch) * len(self.graph.targets)
            for field in chain(*run_parallel(partial(self._march_sources, batch), len(batch), cost)):
                yield (
                    correct_by_pulse(field, self.geometry, self.epsilon)
                    if self.geometry and self.epsilon
                    else field
                )

    def compute_distance_matrix(self, points: Floats) -> Floats:
        limits.WAVE_VALUES.check(len(points) ** 2, "choose fewer rows")
        locations = self.attach_points(points)
        return symmetrise_distances(
            np.array([field.interpolate_distances(locations)[0] for field in self.iterate_fields(locations)])
        )

    def _march_sources(self, batch: list[GraphLocations], start: int, stop: int) -> list[VertexDistances]:
        return [VertexDistances.from_sources(self.graph, source) for source in batch[start:stop]]


def symmetrise_distances(distances: Floats) -> Floats:
    """Return the mean of `distances` and its transpose, with a zero diagonal."""
    return np.where(np.eye(len(distances), dtype=bool), 0, (distances + distances.T) / 2)
