"""A path as a sequence of geodesic steps along the surface."""

from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.surfaces.surface import Surface, TangentFrames, solve_log_map


class Polyline(NamedTuple):
    """Its tangent frames are parallel transported, so a geodesic's steps all lie along the first axis."""

    knot_times: Floats
    """(K + 1,) times."""
    frames: TangentFrames
    steps: Floats
    """(K, n) tangent vectors, from each knot to the next."""
    end_time: float
    """The time at which it crosses a boundary; infinite if it does not."""

    @classmethod
    def from_steps(
        cls, surface: Surface, knot_times: Floats, frames: list[TangentFrames], steps: Floats
    ) -> "Polyline":
        all_frames, end_time = TangentFrames.concatenate_frames(frames), np.inf
        if (is_outside := surface.is_outside(all_frames)).any():
            is_inside = all_frames.outside_distances[1 : is_outside.argmax()] <= 0
            index = np.flatnonzero(np.r_[True, is_inside])[-1]
            outside_fraction = min(all_frames.outside_distances[index + 1] / np.linalg.norm(steps[index]), 1)
            end_time = knot_times[index + 1] - outside_fraction * (knot_times[index + 1] - knot_times[index])
        return cls(knot_times, all_frames, steps, float(end_time))

    @classmethod
    def from_geodesic(
        cls, surface: Surface, start: TangentFrames, knot_times: Floats, speed: float
    ) -> "Polyline":
        """Return the geodesic along the first axis of `start`, up to the first knot outside the surface."""
        steps, frames = speed * np.diff(knot_times)[:, None] * np.eye(start.axes.shape[1])[0], [start]
        while len(frames) < len(knot_times) and not frames[-1].is_outside[0]:
            frames.append(surface.apply_exp_map(frames[-1], steps[:1]))
        return cls.from_steps(surface, knot_times[: len(frames)], frames, steps[: len(frames) - 1])

    @classmethod
    def from_points(
        cls, surface: Surface, start: TangentFrames, knot_times: Floats, points: Floats
    ) -> "Polyline":
        """Return the polyline from `start` through the (K, D) surface `points`."""
        steps, frames = [], [start]
        for point in points:
            step, end_frame = solve_log_map(surface, frames[-1], point[None], 0.0)
            steps.append(step[0])
            frames.append(end_frame)
        return cls.from_steps(surface, knot_times, frames, np.array(steps))

    def find_step_indices(self, times: Floats) -> Ints:
        return np.searchsorted(self.knot_times[1:-1], times, "right")

    def get_steps_at(self, times: Floats) -> Floats:
        return self.steps[self.find_step_indices(times)]

    def interpolate_frames(self, surface: Surface, times: Floats) -> TangentFrames:
        fractional_indices = np.interp(times, self.knot_times, np.arange(len(self.knot_times)))
        indices = np.minimum(fractional_indices.astype(int), len(self.steps) - 1)
        return surface.apply_exp_map(
            self.frames.select_rows(indices), (fractional_indices - indices)[:, None] * self.steps[indices]
        )
