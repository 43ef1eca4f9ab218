"""Graph construction: geodesic edges if there is a surface, and otherwise a nearest-neighbour graph."""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from halfwave.arrays import Floats, Ints
from halfwave.geometry import Geometry
from halfwave.numerics.cache import memoize
from halfwave.numerics.components import label_components
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors
from halfwave.progress import checkpoint
from halfwave.surfaces.fitted.boundary_estimation import are_evenly_spaced
from halfwave.surfaces.graph import DistanceStatus, GraphLocations, SurfaceGraph
from halfwave.surfaces.surface import (
    MAX_ENDPOINT_ERROR,
    Surface,
    TangentFrames,
    find_unique_edges,
    has_reached_targets,
    solve_log_map,
)

PROGRESS_STAGE = "Building the surface graph"
GRAPH_NEIGHBOUR_COUNT = 5  # more would create shortcuts in a curved or folded cloud
SEARCH_NEIGHBOUR_COUNT = 48  # neighbours that are searched for another connected component
MAX_UNRESOLVED_FRACTION = 0.75  # of the vertices; above it, the estimated noise is probably shape
ASYMMETRY_THRESHOLD = 0.2  # the norm of the mean unit edge vector at a vertex; 0.64 at a boundary
MAX_EDGE_LENGTH_RATIO = 0.8  # of the longest edge at either endpoint
MIN_GAP_COSINE = 0.8  # between a new edge and the direction of the gap
CONNECTED_NEIGHBOUR_COUNT = 20  # nearest vertices, which already have edges
MAX_GAP_EDGE_COUNT = 6
MAX_FRAGMENT_FRACTION = 0.05  # of the vertices: a smaller component is connected to another if possible
MAX_GAP_RATIO = 2.0  # times the local edge length: a wider gap separates components
EDGE_LENGTH_QUANTILE = 0.9  # defines the typical edge length
MIN_TANGENTIAL_FRACTION = 0.95  # of a step's squared length, at its target, if it ends on the target's sheet


@memoize
def get_surface_graph(geometry: Geometry) -> SurfaceGraph:
    if not geometry.surface_like:
        return get_sample_graph(geometry)
    graph = _build_surface_graph(geometry)
    if (
        graph.tangent_frames
        and geometry.surface.is_unresolved(graph.tangent_frames).mean() > MAX_UNRESOLVED_FRACTION
    ):
        return get_sample_graph(geometry)
    if not geometry.surface.is_exact and (component_count := _count_large_components(graph)) > 1:
        sample_graph = get_sample_graph(geometry)  # A fit is disconnected where branches meet.
        return sample_graph if _count_large_components(sample_graph) < component_count else graph
    return graph


@memoize
def get_sample_graph(geometry: Geometry) -> SurfaceGraph:
    return build_neighbour_graph(geometry.samples)


@memoize
def get_row_locations(geometry: Geometry) -> tuple[GraphLocations, Ints]:
    """Return the graph locations of the input rows' samples, and each row's index among them, or −1."""
    samples, rows = np.unique(geometry.cleaned.sample_indices, return_inverse=True)
    locations = get_surface_graph(geometry).attach_points(geometry.samples.points[samples[samples >= 0]])
    return locations, rows - (samples[0] < 0)


def build_neighbour_graph(points: NeighbourIndex) -> SurfaceGraph:
    """Return the graph of straight edges from each of `points` to its nearest neighbours."""
    distances, rows = points.find_nearest(points.points, 1 + GRAPH_NEIGHBOUR_COUNT)
    pairs = np.column_stack([np.arange(len(points)).repeat(rows.shape[1] - 1), rows[:, 1:].ravel()])
    pairs = pairs[find_unique_edges(*pairs.T)]
    # Along a curve, random gaps reach ten spacings, so the typical edge length is a lower bound.
    neighbour_radii = distances[:, -1]
    max_gaps = MAX_GAP_RATIO * np.maximum(neighbour_radii, np.quantile(neighbour_radii, EDGE_LENGTH_QUANTILE))
    chord_pairs = np.vstack([pairs, _find_bridges(points, pairs, max_gaps)])
    return _assemble_graph(
        points,
        None,
        None,
        chord_pairs,
        np.empty((0, 2, 1)),
        np.full(len(chord_pairs), DistanceStatus.NO_SURFACE),
    )


def _build_surface_graph(geometry: Geometry) -> SurfaceGraph:
    tangent_frames, pairs, offsets, chord_pairs = geometry.surface.build_graph(geometry.samples)
    checkpoint(PROGRESS_STAGE)
    vertices = NeighbourIndex(tangent_frames.points)
    if geometry.dimension != 2 or not are_evenly_spaced(vertices, 2):
        gap_edges = _find_gap_edges(geometry.surface, vertices, tangent_frames, pairs, offsets)
        pairs, offsets = np.vstack([pairs, gap_edges[0]]), np.vstack([offsets, gap_edges[1]])
    elif not geometry.surface.is_exact:
        # Every gap is real, and the longest edges would only be shortcuts across it.
        squares, max_squares = compute_dot_products(offsets[:, 0], offsets[:, 0]), np.zeros(len(vertices))
        np.maximum.at(max_squares, pairs.ravel(), squares.repeat(2))
        is_short = squares < MAX_EDGE_LENGTH_RATIO**2 * np.maximum(*max_squares.take(pairs).T)
        pairs, offsets = pairs.compress(is_short, axis=0), offsets.compress(is_short, axis=0)
    pairs = np.vstack([pairs, chord_pairs])
    bridges = (
        pairs[:0] if geometry.surface.is_exact else _find_bridges(vertices, pairs, np.zeros(len(vertices)))
    )
    is_thin = geometry.surface.is_unresolved(tangent_frames)
    is_thin_edge = is_thin[pairs[:, 0]] & is_thin[pairs[:, 1]]
    statuses = np.r_[is_thin_edge * DistanceStatus.THIN, np.full(len(bridges), DistanceStatus.GAP)]
    return _assemble_graph(
        vertices, geometry.surface, tangent_frames, np.vstack([pairs, bridges]), offsets, statuses
    )


def _find_gap_edges(
    surface: Surface, vertices: NeighbourIndex, tangent_frames: TangentFrames, pairs: Ints, offsets: Floats
) -> tuple[Ints, Floats]:
    """Return longer edges, and their offsets, across sampling gaps at vertices with one-sided edges."""
    directions = normalize_vectors(offsets.reshape(pairs.size, -1))
    degrees = np.bincount(pairs.ravel(), minlength=len(vertices))
    direction_sums = [np.bincount(pairs.ravel(), axis, len(vertices)) for axis in directions.T]
    gap_directions: Floats = -1.0 * np.column_stack(direction_sums)
    one_sided = np.flatnonzero(np.linalg.norm(gap_directions, axis=1) > ASYMMETRY_THRESHOLD * degrees)
    if not len(one_sided):
        return pairs[:0], offsets[:0]
    nearest = vertices.find_nearest(vertices.points[one_sided], 2 * SEARCH_NEIGHBOUR_COUNT)[1]
    rows = nearest[:, CONNECTED_NEIGHBOUR_COUNT:]
    chords = (vertices.points[rows] - vertices.points[one_sided, None]) @ tangent_frames.axes[one_sided].mT
    is_across_gap = (
        compute_dot_products(normalize_vectors(chords), normalize_vectors(gap_directions[one_sided])[:, None])
        > MIN_GAP_COSINE
    )
    tails, columns = np.nonzero(is_across_gap & (is_across_gap.cumsum(axis=1) <= MAX_GAP_EDGE_COUNT))
    if not len(tails):
        return pairs[:0], offsets[:0]
    tails, heads = one_sided[tails], rows[tails, columns]
    steps, endpoints = solve_log_map(
        surface,
        tangent_frames.select_rows(tails),
        vertices.points[heads],
        MAX_ENDPOINT_ERROR * surface.resolution,
    )
    reverse_steps = -compute_dot_products(
        tangent_frames.axes[heads], np.einsum("la,lad->ld", steps, endpoints.axes)[:, None]
    )
    min_squared_lengths = MIN_TANGENTIAL_FRACTION * compute_dot_products(steps, steps)
    is_tangential = compute_dot_products(reverse_steps, reverse_steps) > min_squared_lengths
    is_reached = has_reached_targets(surface, endpoints, vertices.points[heads]) & is_tangential
    return np.column_stack([tails, heads])[is_reached], np.stack([steps, reverse_steps], axis=1)[is_reached]


def _assemble_graph(
    vertices: NeighbourIndex,
    surface: Surface | None,
    tangent_frames: TangentFrames | None,
    pairs: Ints,
    offsets: Floats,
    statuses: Ints,
) -> SurfaceGraph:
    """Return the symmetric graph of `pairs`. The first pairs have `offsets`; the rest are chords."""
    checkpoint(PROGRESS_STAGE)
    chords = np.subtract(*vertices.points[pairs[len(offsets) :].T])
    lengths = np.sqrt(
        np.r_[compute_dot_products(offsets[:, 0], offsets[:, 0]), compute_dot_products(chords, chords)]
    )
    offsets = np.vstack([offsets, np.full((len(chords), *offsets.shape[1:]), np.nan)], dtype=np.float32)
    half_edges = np.arange(pairs.size, dtype=np.int32)
    incidence = csr_array(
        (np.ones(pairs.size, np.bool_), (pairs.ravel(), half_edges)), (len(vertices), pairs.size)
    )
    order = incidence.indices
    checkpoint(PROGRESS_STAGE)
    return SurfaceGraph(
        vertices,
        surface,
        tangent_frames,
        incidence.indptr.astype(np.uint32),
        pairs.ravel().astype(np.uint32).take(order ^ 1),
        lengths.take(order // 2),
        offsets.reshape(pairs.size, -1).take(order, axis=0),
        statuses.astype(np.int8).take(order // 2),
    )


def _count_large_components(graph: SurfaceGraph) -> int:
    tails = np.arange(len(graph.vertices)).repeat(np.diff(graph.edge_starts))
    forward_edges = np.flatnonzero(tails < graph.targets)
    labels = label_components(len(graph.vertices), tails[forward_edges], graph.targets[forward_edges])
    return int(np.count_nonzero(np.bincount(labels) > MAX_FRAGMENT_FRACTION * len(labels)))


def _find_bridges(vertices: NeighbourIndex, pairs: Ints, max_gaps: Floats) -> Ints:
    """Return a minimum spanning forest of edges between components.

    An edge from a large component is at most `max_gaps` long; one from a fragment has no limit.
    """
    checkpoint(PROGRESS_STAGE)
    labels = label_components(len(vertices), *pairs.T)
    sizes = np.bincount(labels)
    detached = np.flatnonzero(labels != sizes.argmax())
    if not len(detached):
        return pairs[:0]
    distances, rows = vertices.find_nearest(vertices.points[detached], SEARCH_NEIGHBOUR_COUNT)
    max_lengths = np.where(
        sizes[labels[detached]] > MAX_FRAGMENT_FRACTION * len(vertices), max_gaps[detached], np.inf
    )
    crossings = np.nonzero((labels[rows] != labels[detached, None]) & (distances <= max_lengths[:, None]))
    order = np.argsort(distances[crossings])
    pairs = np.column_stack([detached[crossings[0]], rows[crossings]])[order]
    shortest = find_unique_edges(*labels[pairs].T)
    ranks = coo_array((shortest + 1.0, tuple(labels[pairs[shortest]].T)), (len(sizes),) * 2)
    return np.asarray(pairs[minimum_spanning_tree(ranks).data.astype(int) - 1])
