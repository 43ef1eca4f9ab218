"""The maximum packet width that avoids a mesh's curved vertices. It never affects the packet's direction."""

import numpy as np

from halfwave.arrays import Floats
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.surfaces.surface import TangentFrames

SPACING_RATIOS = 2.0 ** -np.arange(0, 16, 0.5)  # candidate node spacings, relative to the mesh's resolution
MAX_DEFLECTION_ANGLE = 0.001  # in radians: a smaller deflection of a packet is negligible
INFLUENCE_WIDTH = 1.6  # in node spacings: a vertex's deflection decays as a Gaussian of this width
LOOKAHEAD_DISTANCE = 4.0  # in node spacings: the length of the segment that must avoid the vertices
NEAREST_VERTEX_COUNT = 12


class ConeVertices:
    """The vertices with significant angle defects. A packet that overlaps one follows no geodesic."""

    def __init__(self, vertices: Floats, defects: Floats) -> None:
        indices = np.flatnonzero(np.abs(defects) > 2 * MAX_DEFLECTION_ANGLE)
        self._vertices = NeighbourIndex(vertices[indices])
        # A packet that passes at distance d is deflected by about δ/2·exp(−d²/INFLUENCE_WIDTH²).
        deflection_ratios = np.abs(defects[indices]) / 2 / MAX_DEFLECTION_ANGLE
        self._influence_radii = INFLUENCE_WIDTH * np.sqrt(np.log(deflection_ratios))

    def has_vertex_within(self, point: Floats, distance: float) -> bool:
        return bool((self._vertices.find_nearest(point[None], 1)[0] <= distance).any())

    def compute_max_spacing(self, start: TangentFrames, max_spacing: float) -> float:
        """Return the largest spacing at which a segment from `start` avoids the vertices, or the smallest."""
        if not len(self._vertices):
            return max_spacing
        spacings = max_spacing * SPACING_RATIOS
        distances, rows = (
            array[0] for array in self._vertices.find_nearest(start.points, NEAREST_VERTEX_COUNT)
        )
        axial = (self._vertices.points[rows] - start.points) @ start.axes[0, 0]
        squared_distances = (
            distances**2 - axial**2 + (axial - np.clip(axial, 0, LOOKAHEAD_DISTANCE * spacings[:, None])) ** 2
        )
        is_clear = (squared_distances > (spacings[:, None] * self._influence_radii[rows]) ** 2).all(axis=1)
        return float(spacings[np.r_[is_clear[:-1], True].argmax()])
