"""Estimate a traced path's distance from the true geodesic. The estimate never alters the path.

Developed onto a plane, a geodesic is straight with constant speed; a path's deviation from that is its
defect. The resulting error depends on the curvature further on, so it is measured on an ensemble of perturbed
paths. They repeat the steps with a scaled defect, and with random turns that model unsampled detail.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from halfwave.arrays import Bools, Floats
from halfwave.geodesics.polyline import Polyline
from halfwave.geodesics.tracer import PACKET_RADIUS_IN_SPREADS, Track
from halfwave.geometry import Geometry
from halfwave.surfaces.surface import is_near_boundary

ENSEMBLE_SIZE = 24
DEFECT_FACTORS = np.linspace(-1.5, 1.5, ENSEMBLE_SIZE)
OUTLIER_COUNT = 2  # the most distant perturbed paths are ignored
RELATIVE_ROUNDING_ERROR = 1e-6  # per unit length, since the wave is stored in single precision
REFLECTION_ERROR_RATIO = 1.25  # error over distance from the reflected particle, as for the ensemble
REFLECTION_ANGLE_ERROR = 0.01  # radians, from approximating a curved boundary by a polygon
MIN_CAUSE_FRACTION = 1 / 3  # of the tolerance: a smaller defect was amplified, or is not the cause


class ErrorEstimate(NamedTuple):
    errors: Floats
    reliable: Bools
    reason: str | None


@dataclass(frozen=True)
class PathErrorEstimator:
    geometry: Geometry
    pace: float
    sign: int
    """The sign of the times in messages."""
    reflects: bool = False
    """Whether the wave reflects at a boundary."""

    def estimate_errors(self, track: Track, times: Floats) -> ErrorEstimate:
        """Return the errors of `track` at `times`; it is reliable while they are within the tolerance."""
        geometry, polyline = self.geometry, track.polyline
        if not geometry.surface_like:
            reason = "The path is unreliable: the points lie near no surface."
            return ErrorEstimate(np.full(len(times), np.inf), np.zeros(len(times), np.bool_), reason)
        defects = (
            polyline.steps - self.pace * np.diff(polyline.knot_times)[:, None] * np.eye(geometry.dimension)[0]
        )
        graze_time = self._find_graze_time(polyline)
        knot_errors = np.maximum(
            self._compute_ensemble_errors(polyline, defects), self.pace * (polyline.knot_times - graze_time)
        )

        # An estimate that is snapped to a sample is not quite on the polyline.
        polyline_distances = np.linalg.norm(
            track.points
            - polyline.interpolate_frames(geometry.surface, np.minimum(times, polyline.end_time)).points,
            axis=1,
        )
        errors = np.where(
            times > polyline.end_time,
            np.inf,
            np.interp(times, polyline.knot_times, knot_errors) + polyline_distances,
        )
        order = np.argsort(times)
        errors[order] = np.maximum.accumulate(errors[order])
        reflection_time, reflection_errors = self._compute_reflection_errors(track, times)
        errors = np.where(times > reflection_time, reflection_errors, errors)
        end_time = polyline.end_time if polyline.end_time < reflection_time else np.inf
        errors = np.hypot(errors, geometry.frame.noise)  # the noise in the dropped axes
        reliable = errors <= geometry.tolerance
        if reliable.all():
            return ErrorEstimate(errors, reliable, None)

        crossing_time = np.interp(
            geometry.tolerance, np.hypot(knot_errors, geometry.frame.noise), polyline.knot_times, right=np.inf
        )
        failure_time = min(
            float(crossing_time) if crossing_time < reflection_time else np.inf, float(times[~reliable].min())
        )
        knot_index = min(int(np.searchsorted(polyline.knot_times, failure_time)), len(defects))
        sentences = []
        if failure_time < end_time:
            spread = np.interp(failure_time, times[order], track.spreads[order])
            packet_radius = PACKET_RADIUS_IN_SPREADS * spread
            knot_frame = polyline.frames.select_rows([knot_index])
            touches_boundary = is_near_boundary(geometry.surface, knot_frame, packet_radius)[0]
            polyline_distance = polyline_distances[np.where(reliable, np.inf, times).argmin()]
            cause = self._describe_cause(
                defects[:knot_index].sum(axis=0), polyline_distance, touches_boundary
            )
            if graze_time < failure_time:
                cause = "it passed so near a boundary that the true geodesic may have ended there"
            last_unreliable_time = float(times[~reliable].max())
            until = (
                f" until t = {self._format_time(last_unreliable_time)}"
                if last_unreliable_time < times.max()
                else ""
            )
            sentences.append(
                f"The path is unreliable after t = {self._format_time(failure_time)}{until}: {cause}."
            )
        if end_time < times.max():
            sentences.append(self._describe_end(polyline))
        return ErrorEstimate(errors, reliable, " ".join(sentences))

    def _find_graze_time(self, polyline: Polyline) -> float:
        """Return when the path first touches a boundary that it then leaves again; infinity if never."""
        changes = np.diff(self.geometry.surface.may_be_outside(polyline.frames).astype(np.int8))
        entries = np.flatnonzero(changes > 0)
        if self.reflects or not len(entries) or changes[entries[0] :].min() >= 0:
            return np.inf
        return float(polyline.knot_times[entries[0] + 1]) if self.geometry.has_boundary else np.inf

    def _compute_reflection_errors(self, track: Track, times: Floats) -> tuple[float, Floats]:
        """Return the time of a classical particle's first reflection, and the path's errors at `times`.

        A reflection is not a defect, so the ensemble does not apply. The mean smooths each reflection and
        then rejoins the particle, so these errors can decrease.
        """
        mesh, start = self.geometry.wave_mesh if self.reflects else None, track.polyline.frames
        if mesh is None or not mesh.has_boundary():
            return np.inf, np.zeros(len(times))
        start_frame = mesh.create_launch_frame(start.points[0], start.axes[0, 0])
        steps = np.outer(self.pace * times, [1.0, 0.0])
        unreflected = mesh.apply_exp_map(start_frame, steps[[times.argmax()]])
        reflection_time = (
            times.max() - unreflected.outside_distances[0] / self.pace
            if unreflected.is_outside[0]
            else np.inf
        )
        distances = np.linalg.norm(
            track.points - mesh.apply_exp_map(start_frame, steps, reflects=True).points, axis=1
        )
        deflections = REFLECTION_ANGLE_ERROR * self.pace * np.maximum(times - reflection_time, 0)
        return float(reflection_time), np.asarray(REFLECTION_ERROR_RATIO * distances + deflections)

    def _compute_ensemble_errors(self, polyline: Polyline, defects: Floats) -> Floats:
        """Return the (K + 1,) running maximum of the perturbed paths' distance from `polyline`."""
        surface = self.geometry.surface
        uncertainty = surface.estimate_uncertainty(polyline.frames)
        lengths = np.linalg.norm(polyline.steps, axis=1)
        normal_samples = np.random.default_rng(0).normal(
            size=(1 + len(defects), ENSEMBLE_SIZE // 2, self.geometry.dimension)
        )
        normal_samples[..., 0] = 0  # turns and shifts are transverse
        normal_samples = np.hstack([normal_samples, -normal_samples])
        variances = uncertainty.direction_variances
        step_variances = (variances[:-1] + variances[1:]) / 2 * lengths
        turns = np.sqrt(step_variances)[:, None, None] * normal_samples[1:]
        shifts = (
            np.diff(np.r_[0, np.maximum.accumulate(uncertainty.lateral_errors[1:])])[:, None, None]
            * normal_samples[0]
        )
        steps = polyline.steps[:, None] + DEFECT_FACTORS[:, None] * defects[:, None]
        steps += lengths[:, None, None] * turns.cumsum(axis=0) + shifts

        ensemble = polyline.frames.select_rows([0])
        distances = np.zeros((len(polyline.knot_times), ENSEMBLE_SIZE))
        for index, step in enumerate(steps, 1):
            ensemble = surface.apply_exp_map(ensemble, step)
            distances[index] = np.linalg.norm(ensemble.points - polyline.frames.points[index], axis=1)
        errors = (
            np.hypot(np.sort(distances)[:, -1 - OUTLIER_COUNT], uncertainty.normal_errors)
            + RELATIVE_ROUNDING_ERROR * self.pace * polyline.knot_times
        )
        return np.maximum.accumulate(errors)

    def _describe_cause(self, defect: Floats, polyline_distance: float, touches_boundary: bool) -> str:
        if np.linalg.norm(defect) < MIN_CAUSE_FRACTION * self.geometry.tolerance:
            if polyline_distance > MIN_CAUSE_FRACTION * self.geometry.tolerance:
                return "the samples under the packet are too sparse or uneven"
            if not self.geometry.surface.is_exact:
                return "the samples are too sparse or noisy for so sharp a surface"
            return "geodesics that start together part there, as beside a sharp vertex"
        if touches_boundary and self.geometry.has_boundary:
            return "the wave has reached a boundary, which reflects it"
        if abs(defect[0]) <= np.linalg.norm(defect[1:]):
            return "the packet strayed to one side"
        return "the packet ran ahead" if defect[0] > 0 else "the packet fell behind"

    def _describe_end(self, polyline: Polyline) -> str:
        surface, end_time = self.geometry.surface, self._format_time(polyline.end_time)
        end_frame = polyline.frames.select_rows(
            [int(np.searchsorted(polyline.knot_times, polyline.end_time))]
        )
        if surface.estimate_uncertainty(end_frame).is_sharp[0] or not self.geometry.has_boundary:
            return (
                f"The path stops at t = {end_time}, where the surface is too thin or sharp for the samples."
            )
        return f"The path has ended at t = {end_time}: it reached a boundary."

    def _format_time(self, time: float) -> str:
        return f"{self.sign * time + 0.0:.3g}"  # never −0
