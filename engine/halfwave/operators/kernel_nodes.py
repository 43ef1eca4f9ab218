"""The nodes of a log kernel, and their data that is independent of ε."""

from halfwave.arrays import Floats
from halfwave.geometry import Geometry
from halfwave.geometry.graph_construction import get_surface_graph
from halfwave.numerics.tiles import Tiles
from halfwave.numerics.vectors import EMPTY_SHEET_LABELS
from halfwave.operators.node_graph import NodeGraph
from halfwave.progress import iterate_batches
from halfwave.surfaces.boundary import NearestBoundaries
from halfwave.surfaces.nodes import distribute_nodes
from halfwave.surfaces.surface import TangentFrames

MAX_ARC_AMBIENT_DIMENSION = 3  # above it, Ricci curvature biases arc lengths more than chord lengths
CORNER_RADIUS_RATIO = 10.0  # to the node spacing; an upper bound on the radius of a kernel on these nodes
BATCH_COORDINATE_COUNT = 1e5


class KernelNodes:
    """Evenly spaced nodes, or the samples if `spacing` is None. `boundaries` and `graph` use tile order."""

    def __init__(self, geometry: Geometry, spacing: float | None) -> None:
        self.dimension, self.is_oriented = geometry.dimension, geometry.surface.is_exact
        self._surface, self._is_projected = geometry.surface, spacing is not None
        self._corner_radius = CORNER_RADIUS_RATIO * (spacing or geometry.spacing)
        samples = geometry.samples.points
        self._has_normals = (
            geometry.surface_like and samples.shape[1] == self.dimension + 1 <= MAX_ARC_AMBIENT_DIMENSION
        )
        self._boundary = geometry.boundary

        frames = (
            distribute_nodes(self._surface, self._boundary, spacing)
            if spacing
            else self._surface.project_points(samples)
        )
        self.points, self.tiles, self.boundaries = self._tile_points(samples, frames, None)
        self.graph = (
            NodeGraph(get_surface_graph(geometry), self.tiles.points, self.dimension) if spacing else None
        )

    @property
    def nbytes(self) -> int:
        return 5 * self.points.nbytes + 32 * len(self.points) + (self.graph.nbytes if self.graph else 0)

    def locate_points(self, points: Floats) -> tuple[Floats, Tiles, NearestBoundaries]:
        """Return `points` (projected if the nodes are), their tiles and their nearest boundaries."""
        batch_size = BATCH_COORDINATE_COUNT / points.shape[1]
        batch_frames = [
            self._surface.project_points(points[batch])
            for batch in iterate_batches(len(points), batch_size, "Placing points")
        ]
        return self._tile_points(points, TangentFrames.concatenate_frames(batch_frames), self.tiles.axes)

    def _tile_points(
        self, points: Floats, frames: TangentFrames, axes: Floats | None
    ) -> tuple[Floats, Tiles, NearestBoundaries]:
        points = frames.points if self._is_projected else points
        normals = self._surface.get_sheet_labels(frames)[:, :-1] if self.is_oriented else frames.normals
        tiles = Tiles(points, axes, normals if self._has_normals else EMPTY_SHEET_LABELS)
        ordered = frames.points[tiles.order], frames.axes[tiles.order]
        return points, tiles, self._boundary.find_nearest(*ordered, self._corner_radius)
