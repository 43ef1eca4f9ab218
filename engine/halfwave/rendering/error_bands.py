"""The band round a path that shows its estimated error."""

from collections.abc import Sequence

import numpy as np

from halfwave.arrays import Floats
from halfwave.rendering.film import Trail

MAX_BAND_RADIUS = 0.05  # of the picture's radius: less than the page's packet, which thus stays visible
BAND_OPACITY = 0.3


def compute_band_radii(trail: Trail, picture_radius: float) -> Floats:
    """Return the (T,) radii of the band around `trail`, in the picture's units; 0 where it has none."""
    return np.minimum(_compute_relative_errors(trail, picture_radius), MAX_BAND_RADIUS).astype(np.float32)


def format_band_label(trails: Sequence[Trail], picture_radius: float) -> str:
    """Return the band's legend label, or "" if none of `trails` has a band."""
    max_error = max((_compute_relative_errors(trail, picture_radius).max() for trail in trails), default=0)
    if max_error > MAX_BAND_RADIUS:
        return f"Estimated error (drawn up to {MAX_BAND_RADIUS * picture_radius:.2g})"
    return "Estimated error" if max_error > 0 else ""


def _compute_relative_errors(trail: Trail, picture_radius: float) -> Floats:
    """Return `trail.error / picture_radius`, with 0 for the infinite error of a path that has ended."""
    if trail.error is None or trail.role != "path":
        return np.zeros(len(trail.points))
    return np.where(np.isfinite(trail.error), trail.error, 0) / picture_radius
