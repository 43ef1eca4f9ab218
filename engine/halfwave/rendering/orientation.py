"""Estimation of a mesh's up axis and of the camera elevations that suit it."""

from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats
from halfwave.numerics.neighbours import NeighbourIndex

Y_UP, Z_UP = np.array([0.0, 1, 0]), np.array([0.0, 0, 1])
TERRAIN_AREA_RATIO = 0.5  # of net projected area to total area: 0 for a closed mesh, 1 for a planar one
MAX_TERRAIN_HEIGHT_RATIO = 0.6  # to the smaller horizontal extent
SYMMETRY_RATIO = 0.4  # of an axis's asymmetry to the others', below which it is the mirror axis
MIN_ASYMMETRY = 0.01  # of the radius; smaller values are due to the vertex spacing
FRONTAL_COSINE = 0.85  # above which a planar face hides most of the adjacent faces
ELEVATION_WEIGHT = 0.3  # small, so that the elevation only breaks ties between equally visible views
SUBSAMPLE_COUNT = 1000
OBJECT_ELEVATION_RANGE = (0.15, 0.62)
"""The sines of the camera elevations for an upright object: 9° to 38°."""
TERRAIN_ELEVATION_RANGE = (0.55, 0.92)
"""The sines of the camera elevations for terrain: 33° to 67°."""


class MeshOrientation(NamedTuple):
    up: Floats
    elevation_range: tuple[float, float]

    def filter_directions(self, directions: Floats) -> Floats:
        min_elevation, max_elevation = self.elevation_range
        elevations = directions @ self.up
        return np.asarray(directions[(elevations >= min_elevation) & (elevations <= max_elevation)])

    def compute_view_penalties(self, directions: Floats, normals: Floats) -> Floats:
        """Return a penalty for each of `directions`: 0 for a three-quarter view, more for a frontal one."""
        frontal_fractions = (abs(directions @ normals.T) > FRONTAL_COSINE).mean(axis=1)
        elevation_offsets = abs(directions @ self.up - np.mean(self.elevation_range))
        return np.asarray(frontal_fractions - frontal_fractions.min() + ELEVATION_WEIGHT * elevation_offsets)


def estimate_orientation(positions: Floats, areas: Floats) -> MeshOrientation:
    """Return the orientation from centred `positions` in random order and the faces' area vectors `areas`.

    The up axis is y, unless the mesh is terrain with z up, or is mirror-symmetric along y.
    """
    net_area_ratios = np.abs(areas.sum(axis=0)) / np.linalg.norm(areas, axis=1).sum()
    extents = np.ptp(positions, axis=0)
    for axis, up in ((2, Z_UP), (1, Y_UP)):
        if (
            net_area_ratios[axis] > TERRAIN_AREA_RATIO
            and extents[axis] < MAX_TERRAIN_HEIGHT_RATIO * np.delete(extents, axis).min()
        ):
            return MeshOrientation(up, TERRAIN_ELEVATION_RANGE)
    tree = NeighbourIndex(positions)
    x, y, z = (
        tree.find_nearest(positions[:SUBSAMPLE_COUNT] * mirror, 1)[0].mean() for mirror in 1 - 2 * np.eye(3)
    )
    up_axis = Z_UP if y < SYMMETRY_RATIO * min(x, z) and min(x, z) > MIN_ASYMMETRY else Y_UP
    return MeshOrientation(up_axis, OBJECT_ELEVATION_RANGE)
