"""The refined method: after each short segment, a window about the wave's mean keeps it narrow."""

from dataclasses import dataclass

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.geodesics.polyline import Polyline
from halfwave.geodesics.renewed_wave import RenewedWave, SegmentStart
from halfwave.geodesics.segments import SegmentPropagator
from halfwave.geodesics.tracer import Track
from halfwave.numerics.lanczos import KrylovProjection
from halfwave.numerics.vectors import compute_aligning_rotation
from halfwave.operators.markov import MarkovOperator
from halfwave.progress import checkpoint
from halfwave.surfaces.surface import TangentFrames

MIN_SPEED_FRACTION = 0.3  # of the group speed, so that the path's time advances even if the packet stalls
MAX_ROTATION_ANGLE = 0.1  # radians per segment; a larger rotation of the lattice would exceed its stencil


@dataclass(frozen=True)
class RefinedTracer:
    propagator: SegmentPropagator

    def trace(self, start: Floats, start_frame: TangentFrames, times: Floats) -> Track:
        propagator = self.propagator
        surface = propagator.geometry.surface
        settings = propagator.settings
        max_time = float(times.max())
        patch = propagator.build_patch(start_frame, self._choose_spacing(start_frame))
        rotation = np.eye(start_frame.axes.shape[1])
        step_count = None
        limits.LEGS.check(
            max_time / propagator.duration / propagator.spacing, "shorten the time, or raise ε or h"
        )
        state, energy = propagator.build_initial_state(patch.chart), 0.0
        knot_times, frames, steps, spreads, segment_starts = [0.0], [start_frame], [], [], []

        while True:
            checkpoint("Tracing", knot_times[-1] / (max_time or 1))
            limits.LEGS.check(len(knot_times), "shorten the time, or raise ε or h")
            operator = propagator.build_operator(patch)
            projection = propagator.compute_projection(operator, state, step_count)
            if step_count is None:
                step_count = projection.step_count
                energy = _compute_energy_error(propagator, operator, projection)
            estimate, source = propagator.propagate(patch, operator, projection)
            mean = self._snap_mean(patch.centre, estimate.positions[1] * patch.spacing) / patch.spacing

            segment_starts.append(SegmentStart(patch.centre, patch.spacing, state))
            spreads.append(estimate.spreads * patch.spacing)
            steps.append(patch.spacing * mean @ rotation)
            frames.append(surface.apply_exp_map(frames[-1], steps[-1][None]))
            knot_times.append(knot_times[-1] + patch.spacing * self._compute_elapsed_time(mean))
            if knot_times[-1] > max_time or frames[-1].is_outside[0]:
                break

            rotation = (rotation_step := _compute_lattice_rotation(mean)) @ rotation
            centre = frames[-1].rotate_axes(rotation)
            old_patch, patch = patch, propagator.build_patch(centre, patch.spacing)
            state = propagator.transfer_state(old_patch, operator, source, patch, mean, rotation_step)
            spacing = self._choose_spacing(centre)
            if spacing != patch.spacing:  # the same values on a smaller lattice
                patch = propagator.build_patch(centre, spacing)

        polyline = Polyline.from_steps(surface, np.array(knot_times), frames, np.array(steps))
        clipped_times = np.minimum(times, polyline.end_time)
        points = polyline.interpolate_frames(surface, clipped_times).points
        return Track(
            polyline,
            points if settings.cures.projection else propagator.geometry.samples.snap_points(points),
            np.interp(clipped_times, polyline.knot_times.repeat(2)[1:-1], np.ravel(spreads)),
            energy,
            RenewedWave(propagator, polyline, segment_starts),
        )

    def _choose_spacing(self, frame: TangentFrames) -> float:
        return (
            self.propagator.geometry.surface.compute_local_resolution(frame)
            if self.propagator.settings.is_adaptive
            else self.propagator.spacing
        )

    def _snap_mean(self, centre: TangentFrames, mean: Floats) -> Floats:
        """Return `mean`, or without `cures.projection` the step to the sample nearest to it."""
        geometry = self.propagator.geometry
        if self.propagator.settings.cures.projection:
            return mean
        end_frame = geometry.surface.apply_exp_map(centre, mean[None])
        return (
            mean
            if end_frame.is_outside[0]
            else mean
            + end_frame.axes[0] @ (geometry.samples.snap_points(end_frame.points) - end_frame.points)[0]
        )

    def _compute_elapsed_time(self, mean: Floats) -> float:
        settings, duration = self.propagator.settings, self.propagator.duration
        if not settings.cures.arc_length:
            return duration
        return max(float(np.linalg.norm(mean)) / settings.pace, MIN_SPEED_FRACTION * duration)


def _compute_energy_error(
    propagator: SegmentPropagator, operator: MarkovOperator, projection: KrylovProjection
) -> float:
    """Return the energy test of the state that generated `projection`."""
    energy = projection.spectral_weights @ operator.compute_eigenvalues(projection.ritz_values)
    return float(abs(energy / propagator.wavenumber**2 - 1))


def _compute_lattice_rotation(mean: Floats) -> Floats:
    """Return the rotation that aligns the lattice with `mean`. It does not affect the wave."""
    direction = mean / max(abs(mean[0]), float(np.linalg.norm(mean[1:])) / MAX_ROTATION_ANGLE, 1e-9)
    direction[0] = 1
    return compute_aligning_rotation(direction)
