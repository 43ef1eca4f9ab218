"""Exact polyhedral geodesics, from potpourri3d. They evaluate estimates and are never an input to one."""

from __future__ import annotations

import numpy as np

from halfwave.arrays import Floats
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.surfaces.mesh.surface import Mesh
from halfwave.surfaces.mesh.topology import compute_angle_defects, split_pinched_vertices
from halfwave.surfaces.mesh.triangles import MAX_CROSSING_COUNT
from halfwave.surfaces.surface import TangentFrames

MAX_FACE_COUNT = 120_000  # potpourri3d preprocesses this many in 0.5 s, while holding the GIL
BYTES_PER_FACE = 400  # allocated by potpourri3d
LENGTH_MARGIN_RATIO = 1.01  # times the maximum length, so that rounding does not truncate the polyline
MIN_CORNER_WEIGHT = 1e-10  # keeps a start on a boundary edge inside its face
MIN_ANGLE_DEFECT = 1e-6  # in radians: a vertex with a smaller defect is flat
MAX_HIT_DISTANCE = 1e-8  # of the mesh's size: a polyline this close to a vertex intersects it


def has_exact_geodesics(mesh: Mesh) -> bool:
    """Return whether potpourri3d supports `mesh`: orientable, at most 3D, and within `MAX_FACE_COUNT`."""
    return bool(mesh.signs.all()) and mesh.vertices.shape[1] <= 3 and len(mesh.faces) <= MAX_FACE_COUNT


class ExactGeodesics:
    def __init__(self, mesh: Mesh) -> None:
        from potpourri3d import GeodesicTracer

        # potpourri3d requires consistent winding, and a separate vertex for each fan of faces.
        faces = split_pinched_vertices(mesh.faces, mesh.twins)
        self._column_count, self._vertices = mesh.vertices.shape[1], np.zeros((faces.max() + 1, 3))
        self._vertices[faces, : self._column_count] = mesh.vertices[mesh.faces]
        self._faces = np.where(mesh.signs[:, None] > 0, faces, faces[:, ::-1])
        self._scale = float(np.ptp(self._vertices))  # the library's tolerances are absolute
        self._tracer = GeodesicTracer(self._vertices / self._scale, self._faces)
        defects = compute_angle_defects(mesh.corners, faces, mesh.twins, len(self._vertices))
        self._cone_vertices = NeighbourIndex(self._vertices[np.abs(defects) > MIN_ANGLE_DEFECT])
        self.nbytes = BYTES_PER_FACE * len(faces)

    def trace_geodesic(self, tangent_frame: TangentFrames, lengths: Floats) -> Floats:
        """Return the points at arc lengths `lengths` along the first axis of `tangent_frame`.

        They are NaN past a boundary, and past a curved vertex, where the continuation is not unique.
        """
        start, direction = np.pad(
            [tangent_frame.points[0], tangent_frame.axes[0, 0]], ((0, 0), (0, 3 - self._column_count))
        )
        first, *others = self._vertices[self._faces[face := int(tangent_frame.element_indices[0])]]
        coordinates = np.linalg.lstsq((others - first).T, start - first)[0]
        weights = np.maximum(np.r_[1 - coordinates.sum(), coordinates], MIN_CORNER_WEIGHT)
        step = LENGTH_MARGIN_RATIO * lengths.max() / self._scale * direction
        barycentric = weights / weights.sum()
        scaled_polyline = self._tracer.trace_geodesic_from_face(face, barycentric, step, MAX_CROSSING_COUNT)
        polyline = self._scale * scaled_polyline
        vertex_distances = self._cone_vertices.find_nearest(polyline, 1)[0]
        is_hit = (vertex_distances < MAX_HIT_DISTANCE * self._scale).any(axis=1)
        polyline = polyline[: 1 + np.r_[is_hit, True].argmax(), : self._column_count]
        knot_times = np.r_[0, np.linalg.norm(np.diff(polyline, axis=0), axis=1).cumsum()]
        knot_times[-1] += MAX_HIT_DISTANCE * self._scale  # includes the endpoint
        return np.column_stack([np.interp(lengths, knot_times, axis, right=np.nan) for axis in polyline.T])
