"""The samples along a geodesic, which provide a one-dimensional axis for plotting a wave."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats, Ints
from halfwave.errors import SettingError
from halfwave.geometry import Geometry
from halfwave.references import reference_path

MIN_SAMPLE_COUNT = 5  # needed to plot a profile
PACKET_RADIUS_IN_WIDTHS = 3.0  # a packet's envelope is 1% at this radius
MAX_GAP_IN_SPACINGS = 5.0  # a geodesic further than this from every sample has left the cloud
MAX_GAP_IN_DEVIATIONS = 3.0  # standard deviations of the noise, added to that distance


@dataclass(frozen=True, eq=False)
class Transect:
    sample_indices: Ints
    positions: Floats
    """Signed arc lengths from the start, ascending."""

    @property
    def weights(self) -> Floats:
        """The quadrature weights over `positions`."""
        return np.asarray(np.gradient(self.positions))


def build_transect(
    geometry: Geometry, start: ArrayLike, direction: ArrayLike, bounds: tuple[float, float], count: int
) -> Transect:
    """Return at most `count` samples nearest to the reference geodesic, over the arc lengths in `bounds`.

    Points of the geodesic that are off the cloud are skipped.
    """
    arc_lengths = np.linspace(*bounds, count)
    points = geometry.frame.transform_points(reference_path(geometry, start, direction, arc_lengths).points)
    tangents = np.gradient(points, arc_lengths, axis=0)
    is_finite = np.isfinite(tangents).all(axis=1) & np.isfinite(points).all(axis=1)
    points, tangents, arc_lengths = points[is_finite], tangents[is_finite], arc_lengths[is_finite]

    distances, nearest = geometry.samples.find_nearest(points, 1)
    gaps, sample_indices = distances[:, 0], nearest[:, 0]
    positions = arc_lengths + np.vecdot(geometry.samples.points[sample_indices] - points, tangents)
    noise_radius = geometry.noise * np.sqrt(points.shape[1])
    is_on_cloud = gaps < MAX_GAP_IN_SPACINGS * geometry.spacing + MAX_GAP_IN_DEVIATIONS * noise_radius
    selected = np.flatnonzero(is_on_cloud & (np.diff(sample_indices, prepend=-1) != 0))
    if len(selected) < MIN_SAMPLE_COUNT:
        raise SettingError(
            f"The geodesic meets too few samples ({len(selected)}; the minimum is {MIN_SAMPLE_COUNT}): "
            "lengthen the time, or start further from the boundary."
        )
    selected = selected[np.argsort(positions[selected])]
    return Transect(sample_indices[selected], positions[selected])


def compute_arc_length_range(geometry: Geometry, arc_lengths: Floats, width: float) -> tuple[float, float]:
    """Return the range that contains a packet of `width` at all `arc_lengths`; one period if periodic."""
    lower, upper = float(arc_lengths.min(initial=0)), float(arc_lengths.max(initial=0))
    if not is_closed_curve(geometry):
        return lower - PACKET_RADIUS_IN_WIDTHS * width, upper + PACKET_RADIUS_IN_WIDTHS * width
    middle = float(np.clip((lower + upper) / 2, -geometry.volume / 4, geometry.volume / 4))
    return middle - geometry.volume / 2, middle + geometry.volume / 2


def wrap_arc_lengths(geometry: Geometry, arc_lengths: Floats, bounds: tuple[float, float]) -> Floats:
    """Return `arc_lengths` wrapped into `bounds` on a closed curve, and unchanged otherwise."""
    if not is_closed_curve(geometry):
        return arc_lengths
    lower, upper = bounds
    return (arc_lengths - lower) % (upper - lower) + lower


def is_closed_curve(geometry: Geometry) -> bool:
    if geometry.dimension > 1:
        return False
    summary = geometry.summary()
    return summary.parts == 1 and not summary.boundary
