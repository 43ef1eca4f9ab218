"""Trace one free packet: the paper's method on the samples, or the surface's own wave."""

import math
from dataclasses import dataclass

import numpy as np

from halfwave.arrays import Floats
from halfwave.geodesics.polyline import Polyline
from halfwave.geodesics.segmented_packet import MIN_SPEED_FRACTION
from halfwave.geodesics.tracer import PACKET_RADIUS_IN_SPREADS, Track, resample_polyline
from halfwave.geometry import Geometry
from halfwave.numerics.vectors import project_to_tangent
from halfwave.progress import iterate_batches
from halfwave.settings import Settings
from halfwave.surfaces.surface import TangentFrames, is_near_boundary
from halfwave.waves.estimators import PositionEstimate, estimate_positions
from halfwave.waves.evolution import PROPAGATION_STAGE
from halfwave.waves.packets import Packet
from halfwave.waves.wave import NODE_VALUES_PER_BATCH, Wave

KNOTS_PER_LENGTH = 12  # per ℓ of time; the error estimate must not depend on the requested times
MAX_KNOT_COUNT = 800
DURATION_MARGIN_RATIO = 1.3  # the refined packet runs past the last requested time, since its mean lags


@dataclass(frozen=True)
class FreeTracer:
    geometry: Geometry
    settings: Settings
    """Resolved, as `Wave` requires."""

    def launch_wave(self, start: Floats, start_frame: TangentFrames, duration: float) -> Wave:
        """Return the packet's wave, centred on `start` for the paper's method and else on its projection."""
        settings, frame = self.settings, self.geometry.frame
        assert settings.h
        centre = start if settings.method == "paper" else start_frame.points[0]
        momentum = frame.inverse_transform_vectors(start_frame.axes[0, 0]) * settings.speed / settings.h
        tangent = (
            frame.inverse_transform_vectors(start_frame.axes[0]) if settings.coordinates == "local" else None
        )
        packet = Packet(frame.inverse_transform_points(centre), momentum, settings.packet_width, tangent)
        return Wave.from_terms(self.geometry, settings, (packet,), duration)

    def trace(self, start: Floats, start_frame: TangentFrames, times: Floats) -> Track:
        trace_packet = self._trace_on_samples if self.settings.method == "paper" else self._trace_on_surface
        return trace_packet(start, start_frame, times)

    def _trace_on_samples(self, start: Floats, start_frame: TangentFrames, times: Floats) -> Track:
        surface, knot_times = self.geometry.surface, self._choose_knot_times(float(times.max()))
        wave = self.launch_wave(start, start_frame, knot_times[-1])
        estimate = estimate_wave_positions(wave, np.r_[times, knot_times[1:]], np.ones(len(wave.laplacian)))
        knots = surface.project_points(estimate.positions[len(times) :]).points
        points = self.geometry.samples.snap_points(estimate.positions[: len(times)])
        polyline = Polyline.from_points(surface, start_frame, knot_times, knots)
        return Track(polyline, points, estimate.spreads[: len(times)], compute_energy_error(wave), wave)

    def _trace_on_surface(self, start: Floats, start_frame: TangentFrames, times: Floats) -> Track:
        settings, surface, cures = self.settings, self.geometry.surface, self.settings.cures
        duration = DURATION_MARGIN_RATIO * max(float(times.max()), settings.packet_width / settings.pace)
        wave = self.launch_wave(start, start_frame, duration)
        wave_times = self._choose_knot_times(duration, 2)
        estimate = estimate_wave_positions(wave, wave_times, wave.laplacian.weights)
        means = surface.project_points(estimate.positions)
        start_offset = start_frame.points[0] - means.points[0]
        points: Floats = means.points + project_to_tangent(means.axes, start_offset)
        polyline = Polyline.from_points(surface, start_frame, wave_times, points[1:])
        knot_times = wave_times.copy()

        if cures.arc_length:  # This reparametrises the path only, not the wave.
            intervals = np.linalg.norm(polyline.steps, axis=1) / settings.pace
            # Near a reflection the mean slows down without lagging, so the wave's time is kept.
            is_reflecting = is_near_boundary(surface, means, PACKET_RADIUS_IN_SPREADS * estimate.spreads)
            intervals = np.where(is_reflecting[1:], np.diff(wave_times), intervals)
            knot_times[1:] = np.maximum(intervals, MIN_SPEED_FRACTION * np.diff(wave_times)).cumsum()
            knot_times[-1] = max(knot_times[-1], times.max())
        if cures.projection:
            points = surface.project_points(resample_polyline(times, knot_times, points)).points
        else:
            points = self.geometry.samples.snap_points(
                resample_polyline(times, knot_times, estimate.positions)
            )
        polyline = Polyline.from_steps(surface, knot_times, [polyline.frames], polyline.steps)
        spreads = np.interp(times, wave_times, estimate.spreads)
        return Track(polyline, points, spreads, compute_energy_error(wave), wave)

    def _choose_knot_times(self, duration: float, refinement: int = 1) -> Floats:
        count = 2 + math.ceil(refinement * KNOTS_PER_LENGTH * duration / self.geometry.length)
        return np.linspace(0, duration, min(MAX_KNOT_COUNT, count))


def estimate_wave_positions(wave: Wave, times: Floats, weights: Floats) -> PositionEstimate:
    """Apply the settings' estimator to the density `weights`·|ψ|² on the wave's nodes."""
    settings, points, order = wave.settings, wave.laplacian.points, np.argsort(times)
    options = settings.estimator, settings.packet_width, wave.geometry.surface
    estimates = [
        estimate_positions(wave.evolution.get_node_values(times[order[batch]]), points, weights, *options)
        for batch in iterate_batches(len(times), NODE_VALUES_PER_BATCH / len(points), PROPAGATION_STAGE)
    ]
    return PositionEstimate(
        *(np.concatenate(arrays)[np.argsort(order)] for arrays in zip(*estimates, strict=True))
    )


def compute_energy_error(wave: Wave) -> float:
    """Return the energy test of the wave's initial state."""
    assert wave.settings.h
    energy = wave.laplacian.compute_energy(wave.initial_state.node_values)
    return abs((wave.settings.h / wave.settings.speed) ** 2 * energy - 1)
