"""The shortest path between two points: descend the distance field, then shorten the curve."""

import math
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.distances.curve_shortening import MAX_STEP_IN_SPACINGS, shorten_curve
from halfwave.distances.distance_field import STATUS_REASONS
from halfwave.distances.solver import FastMarchingSolver
from halfwave.distances.vertex_distances import VertexDistances
from halfwave.errors import SettingError
from halfwave.geodesics.parameters import choose_parameters
from halfwave.geodesics.path import Path
from halfwave.geodesics.polyline import Polyline
from halfwave.geodesics.tracer import resample_polyline
from halfwave.geometry import Geometry
from halfwave.numerics.vectors import normalize_vectors
from halfwave.settings import Settings
from halfwave.surfaces.graph import DistanceStatus, GraphLocations, SurfaceGraph
from halfwave.surfaces.surface import MAX_ENDPOINT_ERROR, Surface, TangentFrames, has_reached_targets
from halfwave.validation import validate_integer

MAX_LENGTH_EXCESS = 0.02  # relative to the marched distance; a longer path is stuck in a local minimum
MIN_BEND_ANGLE = 0.03  # radians
DISPLACEMENT_ERROR_RATIO = 3.0  # the remaining error over the last displacement of curve shortening


@dataclass(frozen=True)
class ShortestPath:
    path: Path
    length: float
    direction: Floats
    """The unit tangent in which it leaves the source."""
    bend_time: float | None
    """About where it first turns, round a boundary or at a mesh's saddle vertex; None if it does not."""

    @property
    def note(self) -> str:
        """A sentence if the path bends, since `direction` then leads elsewhere; otherwise empty."""
        if self.bend_time is None:
            return ""
        return (
            f"It bends at a saddle vertex or a boundary near t = {self.bend_time:.2g}, "
            "so a geodesic in its first direction follows it only that far."
        )


def compute_shortest_path(geometry: Geometry, start: Floats, end: Floats, steps: int) -> ShortestPath:
    solver = FastMarchingSolver.from_geometry(geometry, automatic_pulse=False)
    graph, frame = solver.graph, geometry.frame
    steps = validate_integer("steps", steps, 1, int(limits.TIMES.maximum) - 1)
    source = solver.attach_points(start[None])
    field = VertexDistances.from_sources(graph, solver.attach_points(end[None]))
    (distance,), (vertex,) = field.interpolate_distances(source)
    if not 0 < distance < np.inf:
        problem = "are the same point" if distance == 0 else "lie on disconnected parts"
        raise SettingError(f"The two ends {problem}: choose two that a path can join.")
    status, parameters = DistanceStatus(field.statuses[vertex]), choose_parameters(geometry, Settings())
    vertices = _backtrack_vertices(field, int(source.vertex_indices[0]), int(vertex))

    if graph.surface and status < DistanceStatus.GAP:
        polyline, displacement = shorten_curve(
            graph.surface, *_build_initial_curve(graph, source, field.sources, vertices)
        )
        times = np.linspace(0, length := float(polyline.knot_times[-1]), steps + 1)
        points = _interpolate_points(graph.surface, polyline, times)
        direction = _find_direction(graph.surface, polyline)
        bend_time = _find_first_bend(graph.surface, polyline)
        uncertainty = graph.surface.estimate_uncertainty(polyline.frames)
        error = np.interp(
            times,
            polyline.knot_times,
            DISPLACEMENT_ERROR_RATIO * displacement
            + np.hypot(uncertainty.lateral_errors, uncertainty.normal_errors),
        )
        error += max(length - (1 + MAX_LENGTH_EXCESS) * distance, 0) / MAX_LENGTH_EXCESS
    else:
        knots = np.vstack([source.points, graph.vertices.points[vertices], field.sources.points])
        knot_times = np.r_[0, np.linalg.norm(np.diff(knots, axis=0), axis=1).cumsum()]
        times = np.linspace(0, length := float(knot_times[-1]), steps + 1)
        points, error = resample_polyline(times, knot_times, knots), np.zeros(len(times))
        direction, bend_time = normalize_vectors(knots[np.argmax(knot_times > 0)] - knots[0]), None

    error = np.where(status and times > 0, np.inf, np.hypot(error, frame.noise))
    reliable, direction = error <= geometry.tolerance, frame.inverse_transform_vectors(direction)
    cause = STATUS_REASONS[status] or "the samples are too sparse or noisy to fix its course"
    reason = None if reliable.all() else f"The path may not be the shortest: {cause}."
    spread = np.zeros(len(times))
    path = Path(
        times,
        frame.inverse_transform_points(points),
        error,
        reliable,
        reason,
        spread,
        math.nan,
        parameters,
        start,
        direction,
        None,
    )
    return ShortestPath(path, length, direction, bend_time)


def _find_direction(surface: Surface, polyline: Polyline) -> Floats:
    """Return the tangent just after the start. On an edge or a vertex, its own face may be another one."""
    times = np.array([min(MAX_ENDPOINT_ERROR * surface.resolution, polyline.knot_times[-1] / 2)])
    return normalize_vectors(
        polyline.get_steps_at(times)[0] @ polyline.interpolate_frames(surface, times).axes[0]
    )


def _find_first_bend(surface: Surface, polyline: Polyline) -> float | None:
    """Return the approximate time at which `polyline` first diverges from adjacent parallel geodesics."""
    margin, times = MAX_ENDPOINT_ERROR * surface.resolution, polyline.knot_times
    indices = np.flatnonzero(np.diff(times) > 4 * margin)
    if not len(indices):
        return None
    starts = times[indices] + 2 * margin
    ends = np.minimum(times[indices + 1] + MAX_STEP_IN_SPACINGS * surface.resolution, times[-1])
    directions = normalize_vectors(polyline.steps[indices])
    actual = polyline.interpolate_frames(surface, ends).points
    deviations = np.zeros(len(indices))
    for side in (margin, -margin):  # At a saddle vertex, the path may be straight on one side.
        offsets = side * directions[:, ::-1] * [1, -1] if directions.shape[1] == 2 else 0 * directions
        offset_ends = surface.apply_exp_map(
            surface.apply_exp_map(polyline.interpolate_frames(surface, starts), offsets),
            directions * (ends - starts)[:, None],
        )
        deviations = np.maximum(deviations, np.linalg.norm(offset_ends.points - actual, axis=1))
    bends = indices[deviations > MIN_BEND_ANGLE * (ends - starts) + 2 * margin]
    return float(times[bends[0] + 1]) if len(bends) else None


def _interpolate_points(surface: Surface, polyline: Polyline, times: Floats) -> Floats:
    """Return the points at `times`, using a step's chord where the exponential map misses its end."""
    knots = polyline.frames.points
    end_frames = surface.apply_exp_map(
        polyline.frames.select_rows(np.arange(len(polyline.steps))), polyline.steps
    )
    step_indices = polyline.find_step_indices(times)
    is_converged = has_reached_targets(surface, end_frames, knots[1:])[step_indices, None]
    return np.where(
        is_converged,
        polyline.interpolate_frames(surface, times).points,
        resample_polyline(times, polyline.knot_times, knots),
    )


def _backtrack_vertices(field: VertexDistances, start_vertex: int, upwind_vertex: int) -> list[int]:
    """Return the vertices from `start_vertex` through `upwind_vertex` to the source's vertex."""
    vertices = [start_vertex, upwind_vertex]
    while field.parent_edges[vertices[-1]] >= 0:
        vertices.append(int(field.graph.targets[field.parent_edges[vertices[-1]]]))
    return [vertex for vertex, _ in groupby([*vertices, int(field.sources.vertex_indices[0])])]


def _build_initial_curve(
    graph: SurfaceGraph, start: GraphLocations, end: GraphLocations, vertices: list[int]
) -> tuple[TangentFrames, Floats]:
    """Return the tangent frames from `start` through `vertices` to `end`, and the steps between them."""
    assert graph.surface is not None
    assert graph.tangent_frames is not None
    start_frame, end_frame = (
        graph.surface.apply_exp_map(
            graph.tangent_frames.select_rows(locations.vertex_indices), locations.local_coordinates
        )
        for locations in (start, end)
    )
    knots = TangentFrames.concatenate_frames(
        [start_frame, graph.tangent_frames.select_rows(vertices), end_frame._replace(points=end.points)]
    )
    edge_offsets = (graph.get_edge_offset(*vertex_pair) for vertex_pair in pairwise(vertices))
    steps = np.vstack([-start.local_coordinates, *edge_offsets, end.local_coordinates])
    for edge in np.flatnonzero(np.isnan(steps[:, 0])):  # along a mesh's edge, perhaps of another face
        chord = knots.points[edge + 1] - knots.points[edge]
        launch_frame = graph.surface.create_launch_frame(knots.points[edge], normalize_vectors(chord))
        for knot_array, frame_array in zip(knots, launch_frame, strict=True):
            knot_array[edge] = frame_array[0]
        steps[edge] = np.linalg.norm(chord) * np.eye(steps.shape[1])[0]
    return knots, steps
