"""The relaunched packet's wave, recomputed on demand from each segment's initial state."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.geodesics.lattice import MIN_KERNEL_SUM, Patch
from halfwave.geodesics.polyline import Polyline
from halfwave.geodesics.segments import SegmentPropagator
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.tiles import Tiles
from halfwave.operators.markov import compute_regularized_inverse
from halfwave.surfaces.surface import TangentFrames, solve_log_map
from halfwave.waves.field import WaveField

CROSSFADE_FRACTION = 0.6  # of a segment, over which it is blended with the next one propagated backwards
MAX_RESIDUAL_IN_SPACINGS = 0.03  # of the logarithmic map, for a point on the same sheet
CANDIDATE_NODE_COUNT = 3  # the node nearest to a point may be on another sheet


class SegmentStart(NamedTuple):
    centre: TangentFrames
    spacing: float
    state: Complexes


class RenewedWave(WaveField):
    def __init__(
        self, propagator: SegmentPropagator, polyline: Polyline, segment_starts: list[SegmentStart]
    ) -> None:
        self.propagator, self.polyline, self.segment_starts = propagator, polyline, segment_starts
        self.geometry = propagator.geometry
        self.time_range = 0.0, float(polyline.knot_times[-1]) if np.isinf(polyline.end_time) else np.inf

    def evaluate(self, times: Floats, points: Floats) -> Complexes:
        waves, knot_times = np.zeros((len(times), len(points)), np.complex64), self.polyline.knot_times
        progress = np.interp(
            np.minimum(times, self.polyline.end_time), knot_times, np.arange(len(knot_times))
        )
        blend_positions = np.minimum(
            progress // 1 + np.maximum(progress % 1 - 1 + CROSSFADE_FRACTION, 0) / CROSSFADE_FRACTION,
            len(self.segment_starts) - 1,
        )
        for index in np.unique(np.r_[np.floor(blend_positions), np.ceil(blend_positions)].astype(int)):
            time_indices = np.flatnonzero(np.abs(blend_positions - index) < 1)
            point_indices, values = self._evaluate_segment(
                self.segment_starts[index], progress[time_indices] - index, points
            )
            waves[np.ix_(time_indices, point_indices)] += (
                values * np.cos(np.pi / 2 * (blend_positions[time_indices, None] - index)) ** 2
            )
        return waves

    def _evaluate_segment(
        self, segment_start: SegmentStart, fractions: Floats, points: Floats
    ) -> tuple[Ints, Complexes]:
        """Return the indices of the `points` on a segment's patch, and its wave at time `fractions`."""
        propagator, lattice = self.propagator, self.propagator.lattice
        patch = propagator.build_patch(segment_start.centre, segment_start.spacing)
        point_indices, chart = self._compute_chart_coordinates(patch, points)
        if not len(point_indices):
            return point_indices, np.zeros((len(fractions), 0), np.complex64)
        operator = propagator.build_operator(patch)
        projection = propagator.compute_projection(operator, segment_start.state, None)
        sources = projection.apply_functions(
            lambda ritz_values: (
                propagator.compute_phases(operator, propagator.duration * fractions, ritz_values)
                * compute_regularized_inverse(ritz_values)
            )
        )
        # Between the nodes, Nyström's formula with the flat kernel is accurate enough for display.
        kernel = lattice.build_flat_kernel(tiles := Tiles(chart))
        kernel_sums = np.maximum(kernel @ np.ones(len(operator)), MIN_KERNEL_SUM)
        values = np.array([kernel @ source for source in sources]) / kernel_sums
        return point_indices[tiles.order], values

    def _compute_chart_coordinates(self, patch: Patch, points: Floats) -> tuple[Ints, Floats]:
        """Return the indices and chart coordinates of the `points` that a short step from a node reaches."""
        geometry = self.propagator.geometry
        spacing = patch.spacing
        interior_indices = np.flatnonzero(~patch.nodes.is_outside)
        tolerance = MAX_RESIDUAL_IN_SPACINGS * spacing + geometry.surface.thickness
        nodes = patch.nodes.points[interior_indices]
        radius = spacing * np.sqrt(geometry.dimension) + tolerance
        box_min = nodes.min(axis=0, initial=np.inf) - radius
        box_max = nodes.max(axis=0, initial=-np.inf) + radius
        candidates = np.flatnonzero((points[:, 0] > box_min[0]) & (points[:, 0] < box_max[0]))
        candidates = candidates[((points[candidates] > box_min) & (points[candidates] < box_max)).all(axis=1)]
        index_groups, charts = [candidates[:0]], [patch.chart[:0]]
        if not len(candidates):
            return index_groups[0], charts[0]
        distances, nearest = NeighbourIndex(nodes).find_nearest(points[candidates], CANDIDATE_NODE_COUNT)
        is_pending = np.ones(len(candidates), np.bool_)
        for node_distances, starts in zip(distances.T, interior_indices[nearest.T], strict=True):
            if len(attempted := np.flatnonzero(is_pending & (node_distances < radius))):
                targets = points[candidates[attempted]]
                steps, end_frames = solve_log_map(
                    geometry.surface, patch.nodes.select_rows(starts[attempted]), targets, tolerance / 3
                )
                residuals = np.linalg.norm(targets - end_frames.points, axis=1)
                is_converged = (residuals < tolerance) & ~end_frames.is_outside
                is_converged &= np.linalg.norm(steps, axis=1) < radius
                index_groups.append(candidates[attempted[is_converged]])
                charts.append(
                    self.propagator.lattice.points[starts[attempted[is_converged]]]
                    + steps[is_converged] / spacing
                )
                is_pending[attempted[is_converged]] = False
        return np.concatenate(index_groups), np.concatenate(charts)
