"""Birkhoff curve shortening: repeatedly replace overlapping segments of a polyline with geodesics."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.geodesics.polyline import Polyline
from halfwave.numerics.vectors import normalize_vectors
from halfwave.progress import checkpoint
from halfwave.surfaces.surface import (
    LOG_MAP_TOLERANCE,
    MAX_ENDPOINT_ERROR,
    Surface,
    TangentFrames,
    has_reached_targets,
    solve_log_map,
)

MAX_STEP_IN_SPACINGS = 3.0  # node spacings: the longest step of a straightened segment
PASSES_PER_SEGMENT_LENGTH = 4
LOG_MAP_SOLVE_COUNT = 2  # successive solves for a segment's direction


def shorten_curve(surface: Surface, knots: TangentFrames, steps: Floats) -> tuple[Polyline, float]:
    """Return the shortened polyline, and its transverse displacement in the last two passes.

    Each of `steps` leads from its knot to the next. The curve never lengthens or leaves the surface.
    """
    max_step_length = MAX_STEP_IN_SPACINGS * surface.resolution
    curve_length = float(np.linalg.norm(steps, axis=1).sum())
    doublings = int(np.log2(max(curve_length / max_step_length, 1))) + 1
    # Short segments remove corners, and long ones remove gradual curvature.
    spans = 2 ** np.r_[1 : doublings + 2, doublings:0:-1, 1].repeat(PASSES_PER_SEGMENT_LENGTH)
    displacements = []
    for pass_index, span in enumerate(spans):
        checkpoint("Shortening the path", pass_index / len(spans))
        ends = np.unique(np.r_[0, pass_index % 2 * span // 2 : len(steps) : span, len(steps)])
        knots, steps, displacement = _straighten_segments(surface, knots, steps, ends)
        displacements.append(displacement)
    knot_times = np.r_[0, np.linalg.norm(steps, axis=1).cumsum()]
    return Polyline(knot_times, knots, steps, np.inf), max(displacements[-2:])


def _straighten_segments(
    surface: Surface, knots: TangentFrames, steps: Floats, ends: Ints
) -> tuple[TangentFrames, Floats, float]:
    """Replace the steps between consecutive `ends` with a geodesic, if it is valid and no longer."""
    starts = knots.select_rows(ends[:-1])
    targets = knots.points[ends[1:]]
    tolerance = MAX_ENDPOINT_ERROR * surface.resolution
    current_lengths = np.add.reduceat(np.linalg.norm(steps, axis=1), ends[:-1])
    geodesic_steps = normalize_vectors(steps[ends[:-1]]) * current_lengths[:, None]
    for _ in range(LOG_MAP_SOLVE_COUNT):
        log_map_tolerance = LOG_MAP_TOLERANCE * surface.resolution
        geodesic_steps = solve_log_map(surface, starts, targets, log_map_tolerance, geodesic_steps)[0]

    # Geodesics of different lengths may pass a corner on different sides, so each substep is checked.
    segment_lengths = np.minimum(np.linalg.norm(geodesic_steps, axis=1), current_lengths)
    counts = 1 + (segment_lengths / (MAX_STEP_IN_SPACINGS * surface.resolution)).astype(int)
    segment_indices, first_indices = np.arange(len(counts)).repeat(counts), counts.cumsum() - counts
    substeps = geodesic_steps[segment_indices] / counts[segment_indices, None]
    substep_starts = surface.apply_exp_map(
        starts.select_rows(segment_indices),
        (np.arange(len(segment_indices)) - first_indices[segment_indices])[:, None] * substeps,
    )
    substep_ends = np.roll(substep_starts.points, -1, axis=0)
    substep_ends[first_indices + counts - 1] = targets
    substeps, end_frames = solve_log_map(
        surface, substep_starts, substep_ends, LOG_MAP_TOLERANCE * surface.resolution, substeps
    )
    is_valid = has_reached_targets(surface, end_frames, substep_ends) & ~surface.is_outside(substep_starts)
    is_valid[is_valid] = ~surface.is_outside(
        surface.apply_exp_map(substep_starts, substeps / 2).select_rows(np.flatnonzero(is_valid))
    )

    lengths = np.add.reduceat(np.linalg.norm(substeps, axis=1), first_indices)
    is_accepted = np.logical_and.reduceat(is_valid, first_indices) & (lengths < current_lengths + tolerance)
    displacement = np.sqrt(np.maximum(current_lengths**2 - lengths**2, 0))[is_accepted].max(initial=0) / 2
    step_segments = np.r_[np.arange(len(counts)).repeat(np.diff(ends)), segment_indices]
    kept_indices = np.flatnonzero(is_accepted[step_segments] == (np.arange(len(step_segments)) >= len(steps)))
    kept_indices = kept_indices[np.argsort(step_segments[kept_indices], kind="stable")]
    all_knots = TangentFrames.concatenate_frames(
        [knots.select_rows(np.arange(len(steps))), substep_starts, knots.select_rows([-1])]
    )
    return (
        all_knots.select_rows(np.r_[kept_indices, -1]),
        np.vstack([steps, substeps])[kept_indices],
        float(displacement),
    )
