"""Launch directions for a fan of packets from one point."""

import math

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.errors import SettingError
from halfwave.geometry import Geometry


def fan_directions(
    geometry: Geometry, start: ArrayLike, direction: ArrayLike, count: int, degrees: float
) -> list[Floats]:
    """Return the other unit tangents of a fan of `count`, spread evenly over `degrees` about `direction`.

    They lie in one tangent plane, on alternating sides. On a curve the only other direction is the reverse.
    """
    if count < 1 or count % 2 != 1:
        raise SettingError(f"count={count} gives the fan no middle direction: pass a positive odd integer.")
    if not 0 < degrees <= 360:
        raise SettingError(f"degrees={degrees:g} is out of range for a fan: pass a value in (0, 360].")
    if count == 1:
        return []
    forward, tangent = geometry.project_direction(start, direction), geometry.tangent(start)
    if len(tangent) == 1:
        return [-forward]
    lateral = max(tangent - np.outer(tangent @ forward, forward), key=lambda vector: float(vector @ vector))
    lateral = lateral / np.linalg.norm(lateral)
    angle_step = math.radians(min(degrees / (count - 1), 360 / count))  # a full turn must not repeat its ends
    angles = [sign * step * angle_step for step in range(1, count // 2 + 1) for sign in (1, -1)]
    return [math.cos(angle) * forward + math.sin(angle) * lateral for angle in angles]
