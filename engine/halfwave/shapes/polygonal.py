"""Shapes with piecewise linear geodesics, which change direction at a boundary or an edge."""

from abc import abstractmethod

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.progress import checkpoint
from halfwave.shapes.shape import Shape


class PolygonalFlow(Shape):
    @abstractmethod
    def _find_next_collision(self, points: Floats, velocities: Floats) -> tuple[Floats, Floats, Floats]:
        """Return, for P particles, the time to the next collision, its point, and the velocity after it."""

    def _compute_geodesic_flow(self, starts: Floats, velocities: Floats, times: Floats) -> Floats:
        trajectories = np.empty((len(times), *starts.shape))
        points = starts
        active_indices = np.arange(len(starts))
        segment_times = np.zeros(len(starts))
        segment_count = 0
        while len(active_indices):
            checkpoint("Following the true geodesic", segment_times.min() / times.max())
            limits.LEGS.check(segment_count := segment_count + 1, "shorten the time")
            durations, end_points, new_velocities = self._find_next_collision(points, velocities)
            elapsed, segment_times = times[:, None] - segment_times, segment_times + durations
            time_indices, particle_indices = np.nonzero((elapsed >= 0) & (times[:, None] < segment_times))
            trajectories[time_indices, active_indices[particle_indices]] = (
                points[particle_indices]
                + elapsed[time_indices, particle_indices, None] * velocities[particle_indices]
            )
            is_active = segment_times <= times.max()
            points = end_points[is_active]
            velocities = new_velocities[is_active]
            active_indices = active_indices[is_active]
            segment_times = segment_times[is_active]
        return trajectories
