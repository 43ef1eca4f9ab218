"""Mesh repair: weld seams, split edges at hanging vertices, and remove degenerate faces."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.errors import DataError
from halfwave.numerics.components import label_components
from halfwave.numerics.unique_rows import find_distinct_rows
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors, subsample_rows
from halfwave.surfaces.mesh.topology import compute_edge_keys, pair_edges

MIN_RELATIVE_TOLERANCE = 5e-6  # of √area: the rounding of six significant digits, which most programs write
MAX_RELATIVE_QUANTUM = 1e-3  # of √area: a coarser grid of coordinates is by design, not from rounding
MAX_ROUND_FRACTION = 0.25  # of the coordinates may end in 0; the expected fraction after rounding is 0.1
MAX_GAP_RATIO = 0.1  # of the length of the boundary edges beside it: a wider gap is never welded
MAX_ASPECT_RATIO = 1e6  # a face that is longer than this many times its height has no area
MAX_SEAM_TURNING_ANGLE = 0.8  # radians at a vertex of a curved seam; a sharper turn is a corner
MAX_ARC_ERROR = 0.5  # of an arc's height over its edge, by which a hanging vertex may miss the arc


class Repairs(NamedTuple):
    welded_vertex_count: int = 0
    """Vertices that were merged with another one that differs by rounding."""
    hanging_vertex_count: int = 0
    removed_face_count: int = 0
    """Faces that had no area or repeated another."""


class MeshTopology(NamedTuple):
    faces: Ints
    twins: Ints
    """(F, 3), as returned by `pair_edges`."""
    representatives: Ints
    """The index that represents each vertex in `faces`; −1 if it is on no face."""
    repairs: Repairs


def repair_mesh(vertices: Floats, faces: Ints) -> MeshTopology:
    """Return the surface of `faces`, whose corners are finite. Gaps wider than rounding stay open."""
    first_indices, inverse = find_distinct_rows(vertices)
    exact = merged = first_indices[inverse]
    lengths, heights = _measure_faces(vertices, faces)
    tolerance = estimate_seam_tolerance(vertices, faces, float(np.sqrt(lengths @ heights / 2)))
    face_indices = np.flatnonzero(MAX_ASPECT_RATIO * heights > lengths)
    face_indices = face_indices[_find_distinct_faces(merged[faces[face_indices]])]
    surface = faces[face_indices]
    twins, hanging_count = pair_edges(surface, merged[surface]), 0
    if (twins < 0).any():
        merged = _weld_vertices(vertices, *_get_open_edges(merged[surface], twins), tolerance)[merged]
        face_indices = face_indices[_find_distinct_faces(merged[faces[face_indices]])]
        is_sliver = _find_redundant_slivers(merged[faces[face_indices]], heights[face_indices] < tolerance)
        face_indices = face_indices[~is_sliver]
        if len(face_indices) < len(surface) or (merged != exact).any():
            twins = pair_edges(surface := faces[face_indices], merged[surface])
        for _ in range(3):  # Each iteration splits one edge of each face.
            edges, hanging = _find_hanging_vertices(vertices, merged[surface], twins, tolerance)
            if len(edges):
                surface, hanging_count = _split_edges(surface, edges, hanging), hanging_count + len(edges)
                twins = pair_edges(surface, merged[surface])
    if not len(surface):
        raise DataError("Every face is too thin to have an area: give the vertices without the faces.")
    is_used = np.bincount(merged[surface].ravel(), minlength=len(vertices)) > 0
    repairs = Repairs(len(np.unique(exact[merged != exact])), hanging_count, len(faces) - len(face_indices))
    return MeshTopology(merged[surface], twins, np.where(is_used[merged], merged, -1), repairs)


def estimate_seam_tolerance(vertices: Floats, faces: Ints, size: float) -> float:
    """Return the maximum distance between two roundings of one point, from the precision of `vertices`."""
    values = np.abs(vertices[subsample_rows(faces)]).ravel()
    values = values[values >= values.max() / 10]
    mantissas = np.frexp(values)[0]
    is_single_precision = (mantissas.astype(np.float32) == mantissas).all()
    quantum = is_single_precision * values.max() * float(np.finfo(np.float32).eps)

    def compute_multiple_fraction(step: float) -> float:
        return float(np.mean(np.abs(values / step - np.round(values / step)) < 0.05))

    for step in 10 ** (np.floor(np.log10(MAX_RELATIVE_QUANTUM * size)) - np.arange(3)):
        if compute_multiple_fraction(step) == 1 and compute_multiple_fraction(10 * step) < MAX_ROUND_FRACTION:
            quantum = max(quantum, step)
    return float(max(MIN_RELATIVE_TOLERANCE * size, 2 * quantum))


def _measure_faces(vertices: Floats, faces: Ints) -> tuple[Floats, Floats]:
    """Return each face's longest edge, and its height over that edge."""
    first, second = (vertices[faces[:, corner]] - vertices[faces[:, 0]] for corner in (1, 2))
    base = normalize_vectors(first)
    normal = second - compute_dot_products(second, base)[:, None] * base
    lengths = np.sqrt(
        np.max([compute_dot_products(edge, edge) for edge in (first, second, second - first)], axis=0)
    )
    heights = np.sqrt(compute_dot_products(normal, normal))
    return lengths, compute_dot_products(first, base) * heights / np.maximum(lengths, 1e-300)


def _find_distinct_faces(faces: Ints) -> Ints:
    """Return the indices of the faces with three different corners, without duplicates in either winding."""
    nondegenerate = np.flatnonzero((faces != np.roll(faces, 1, axis=1)).all(axis=1))
    return nondegenerate[np.sort(find_distinct_rows(np.sort(faces[nondegenerate]).astype(np.float64))[0])]


def _find_redundant_slivers(faces: Ints, is_thin: Bools) -> Bools:
    """Return which thin faces are the third on an edge or have no neighbour; the rest connect the mesh."""
    if not is_thin.any():
        return is_thin
    _, edges, counts = np.unique(compute_edge_keys(faces), return_inverse=True, return_counts=True)
    return np.asarray(is_thin & (counts[edges.reshape(-1, 3)].max(axis=1) != 2))


def _get_open_edges(faces: Ints, twins: Ints) -> tuple[Ints, Ints]:
    return faces[twins < 0], np.roll(faces, -1, axis=1)[twins < 0]


def _weld_vertices(vertices: Floats, tails: Ints, heads: Ints, tolerance: float) -> Ints:
    """Return for each vertex the first of those on open edges that lie within `tolerance` of it."""
    from scipy.spatial import KDTree

    ends, max_gaps = np.unique(np.r_[tails, heads]), np.zeros(len(vertices))
    lengths = np.linalg.norm(vertices[heads] - vertices[tails], axis=1)
    np.maximum.at(max_gaps, np.r_[tails, heads], MAX_GAP_RATIO * np.tile(lengths, 2))
    pairs = ends[KDTree(vertices[ends]).query_pairs(tolerance, output_type="ndarray")]
    pairs = pairs[np.linalg.norm(np.subtract(*vertices[pairs.T]), axis=1) < max_gaps[pairs].min(axis=1)]
    labels = label_components(len(vertices), *pairs.T)
    return np.asarray(np.unique(labels, return_index=True)[1][labels])


def _find_hanging_vertices(vertices: Floats, faces: Ints, twins: Ints, tolerance: float) -> tuple[Ints, Ints]:
    """Return open edges, as 3·face + edge, and the vertices that lie on them, in order along each.

    Where a seam is curved, the vertices of one side lie on the arcs between those of the other.
    """
    from scipy.spatial import KDTree

    edges, (tails, heads) = np.flatnonzero(twins < 0), _get_open_edges(faces, twins)
    if not len(edges):
        return edges, tails
    ends, chords = np.unique(np.r_[tails, heads]), vertices[heads] - vertices[tails]
    lengths = np.linalg.norm(chords, axis=1)
    # Long edges are searched in segments, so that each query ball contains few vertices.
    counts = np.ceil(lengths / (2 * lengths.mean())).astype(np.int64)
    owners = np.arange(len(edges)).repeat(counts)
    midpoints = (np.arange(len(owners)) - (counts.cumsum() - counts)[owners] + 0.5) / counts[owners]
    centres = vertices[tails[owners]] + midpoints[:, None] * chords[owners]
    matches = KDTree(vertices[ends]).query_ball_point(centres, (lengths / counts)[owners] / 2 + tolerance)
    keys = (
        owners.repeat([*map(len, matches)]) << 32 | ends[np.fromiter(chain.from_iterable(matches), np.int64)]
    )
    owners, candidates = np.divmod(np.unique(keys), 2**32)

    offsets = vertices[candidates] - vertices[tails[owners]]
    fractions = compute_dot_products(offsets, chords[owners]) / lengths[owners] ** 2
    offsets -= fractions[:, None] * chords[owners]
    curvatures = _estimate_boundary_curvatures(vertices, tails, heads)[owners]
    arcs = (fractions * (fractions - 1) * lengths[owners] ** 2 / 2)[:, None] * curvatures
    is_hanging = np.linalg.norm(offsets, axis=1) < np.minimum(tolerance, MAX_GAP_RATIO * lengths[owners])
    is_hanging |= np.linalg.norm(offsets - arcs, axis=1) < MAX_ARC_ERROR * np.linalg.norm(arcs, axis=1)
    is_hanging &= (fractions > 0) & (fractions < 1)
    is_hanging &= (faces[edges[owners] // 3] != candidates[:, None]).all(axis=1)

    order = np.flatnonzero(is_hanging)[np.lexsort((fractions[is_hanging], owners[is_hanging]))]
    edges, candidates = edges[owners[order]], candidates[order]
    is_first_edge = edges == edges[np.searchsorted(edges // 3, edges // 3)]
    return edges[is_first_edge], candidates[is_first_edge]


def _estimate_boundary_curvatures(vertices: Floats, tails: Ints, heads: Ints) -> Floats:
    """Return for each open edge the boundary's curvature vector at its straighter end; 0 between corners."""
    chords = vertices[heads] - vertices[tails]
    ends, indices = np.unique(np.r_[tails, heads], return_inverse=True)
    turns, lengths = np.zeros((len(ends), vertices.shape[1])), np.tile(np.linalg.norm(chords, axis=1), 2)
    np.add.at(turns, indices, normalize_vectors(np.r_[chords, -chords]))
    angles = 2 * np.linalg.norm(turns, axis=1) / np.bincount(indices)
    at_tails, at_heads = indices.reshape(2, -1)
    straighter = np.where(angles[at_tails] < angles[at_heads], at_tails, at_heads)
    factors = 2 * (angles < MAX_SEAM_TURNING_ANGLE) / np.bincount(indices, lengths)
    return np.asarray((factors[:, None] * turns)[straighter])


def _split_edges(faces: Ints, edges: Ints, hanging: Ints) -> Ints:
    """Return `faces` with each of those that own `edges` cut into a fan through its hanging vertices."""
    owners, corners = np.divmod(edges, 3)
    is_last = np.diff(edges, append=-1) != 0
    heads, apexes = (faces[owners, (corners + shift) % 3] for shift in (1, 2))
    fans = np.column_stack([hanging, np.where(is_last, heads, np.roll(hanging, -1)), apexes])
    faces, is_first = faces.copy(), np.roll(is_last, 1)
    faces[owners[is_first], (corners[is_first] + 1) % 3] = hanging[is_first]
    return np.vstack([faces, fans])
