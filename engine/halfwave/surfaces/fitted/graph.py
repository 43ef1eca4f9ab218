"""The edges between a fitted surface's quadrics, as tangent vectors of geodesic length."""

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.numerics.unfolding import unfold_vector
from halfwave.surfaces.fitted.local_quadrics import DISCONNECTED_OFFSET, LocalQuadrics

ARC_CORRECTION_FACTOR = 1 / 3  # arc² − chord² = this × (chord² − tangential projection²)


def compute_quadric_edges(quadrics: LocalQuadrics) -> tuple[Ints, Floats]:
    """Return the (L, 2) unique edges and the (L, 2, n) tangent offsets from each endpoint to the other."""
    fit, is_connected = quadrics.fit, quadrics.offsets[..., 0] != DISCONNECTED_OFFSET
    is_unique = np.empty_like(is_connected)
    run_parallel_rows(
        _mark_unique_edges,
        (quadrics.neighbours, is_connected),
        (np.arange(len(is_unique)), is_unique),
        100.0 * is_unique.size,
    )
    indices = np.flatnonzero(is_unique)
    pairs = np.column_stack([indices // is_unique.shape[1], quadrics.neighbours.take(indices)])
    offsets = np.empty((len(pairs), 2, fit.tangents.shape[1]))
    planes = fit.points, fit.tangents, quadrics.normals
    run_parallel_rows(
        _compute_edge_offsets,
        planes,
        (pairs, quadrics.fold_signs.take(indices), offsets),
        10.0 * offsets.size * fit.points.shape[1],
    )
    return pairs, offsets


@jit_compile
def _mark_unique_edges(neighbours: Ints, is_connected: Bools, indices: Ints, is_unique: Bools) -> None:
    """Fill `is_unique`. An edge that both endpoints list is assigned to the lower index."""
    for index, quadric in enumerate(indices):
        for edge, other in enumerate(neighbours[quadric]):
            is_duplicate = False
            for reverse_edge in range(neighbours.shape[1] if other < quadric else 0):
                is_reverse = neighbours[other, reverse_edge] == quadric
                is_duplicate |= is_reverse & is_connected[other, reverse_edge]
            is_unique[index, edge] = is_connected[quadric, edge] and not is_duplicate


@jit_compile
def _compute_edge_offsets(
    centres: Floats, tangents: Floats, normals: Floats, pairs: Ints, fold_signs: Ints, offsets: Floats
) -> None:
    """Fill `offsets` with the chords, unfolded across creases and scaled to arc length."""
    dimension, ambient = tangents.shape[1:]
    squared_projections, chord = np.empty(2), np.empty(ambient)
    for edge, fold_sign in enumerate(fold_signs):
        for end in range(2):
            source, target = np.uint64(pairs[edge, end]), np.uint64(pairs[edge, 1 - end])
            squared, squared_projections[end] = 0.0, 1e-300
            for axis in range(ambient):
                chord[axis] = centres[target, axis] - centres[source, axis]
            if fold_sign:
                unfold_vector(chord, normals[source], normals[target], float(fold_sign))
            for axis in range(ambient):
                squared += chord[axis] ** 2
            for a in range(dimension):
                offset = 0.0
                for axis in range(ambient):
                    offset += chord[axis] * tangents[source, a, axis]
                offsets[edge, end, a] = offset
                squared_projections[end] += offset**2
        mean_squared_projection = (squared_projections[0] + squared_projections[1]) / 2
        squared_arc = squared + ARC_CORRECTION_FACTOR * (squared - mean_squared_projection)
        for end in range(2):
            for a in range(dimension):
                offsets[edge, end, a] *= np.sqrt(squared_arc / squared_projections[end])
