"""The interface of a tracer, and its result."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from halfwave.arrays import Floats
from halfwave.geodesics.polyline import Polyline
from halfwave.surfaces.surface import TangentFrames
from halfwave.waves.field import WaveField

PACKET_RADIUS_IN_SPREADS = 1.5  # a disc of this radius about the mean holds 90% of a packet on a surface


@dataclass(frozen=True)
class Track:
    polyline: Polyline
    """It covers the requested times, unless it ends at a boundary."""
    points: Floats
    """One for each requested time, as are `spreads`."""
    spreads: Floats
    energy: float
    wave: WaveField | None


class Tracer(Protocol):
    def trace(self, start: Floats, start_frame: TangentFrames, times: Floats) -> Track:
        """Trace along the first axis of `start_frame`, the tangent frame at `start`, for `times` ≥ 0."""


def resample_polyline(times: Floats, knot_times: Floats, points: Floats) -> Floats:
    """Interpolate `points`, given at `knot_times`, linearly at `times`."""
    fractional_indices = np.interp(times, knot_times, np.arange(len(knot_times)))
    indices = np.minimum(fractional_indices.astype(int), len(knot_times) - 2)
    fractions = fractional_indices - indices
    interpolated: Floats = points[indices] + fractions[:, None] * (points[indices + 1] - points[indices])
    return interpolated
