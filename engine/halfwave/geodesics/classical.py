"""The classical method: a particle that follows the surface's exponential map."""

import math
from dataclasses import dataclass

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.geodesics.polyline import Polyline
from halfwave.geodesics.tracer import Track
from halfwave.geometry import Geometry
from halfwave.surfaces.surface import TangentFrames

KNOT_INTERVAL_IN_SPACINGS = 2.0  # node spacings between the points where the error is estimated


@dataclass(frozen=True)
class ClassicalTracer:
    geometry: Geometry
    speed: float = 1.0

    def trace(self, start: Floats, start_frame: TangentFrames, times: Floats) -> Track:
        surface = self.geometry.surface
        time_step = KNOT_INTERVAL_IN_SPACINGS * surface.resolution / self.speed
        step_count = float(times.max()) // time_step + 1
        limits.LEGS.check(step_count, "shorten the time")
        polyline = Polyline.from_geodesic(
            surface, start_frame, time_step * np.arange(step_count + 1), self.speed
        )
        points = polyline.interpolate_frames(surface, np.minimum(times, polyline.end_time)).points
        return Track(polyline, points, np.zeros(len(times)), math.nan, None)
