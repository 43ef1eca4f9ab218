"""A cloud's 3-D render coordinates, inside the unit ball, with discs that cover a sampled surface."""

from __future__ import annotations

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats, Ints
from halfwave.geometry import Geometry
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.vectors import normalize_vectors
from halfwave.rendering.display_geometry import NEIGHBOUR_COUNT, DisplayMesh, DisplayPoints
from halfwave.rendering.mesh import compute_area_vectors
from halfwave.rendering.orientation import estimate_orientation
from halfwave.rendering.projection import Projection
from halfwave.scene import Camera

RenderMode: TypeAlias = Literal["curve", "surface", "volume", "mesh"]

RENDER_MODES: dict[int, RenderMode] = {1: "curve", 2: "surface"}
MIN_SURFACE_POINT_COUNT = 300
CAMERA_DISTANCE = 5.5
MAX_OCCLUDER_COUNT = 4000  # points tested for occlusion; enough to separate a Swiss roll's sheets
FACE_ON_COSINE = 0.8  # above which a round packet appears round
EDGE_ON_COSINE = 0.15  # below which a packet counts as invisible
OCCLUSION_FACTOR = 0.93  # multiplies a view's visibility for each invisible path point
MAX_TILT_PENALTY = 0.25  # cosine offset from the target tilt; above it a torus occludes its hole
PATH_SAMPLE_COUNT, CLOUD_SAMPLE_COUNT, VIEW_COUNT = 20, 2500, 300  # for comparing candidate views
PLANAR_VARIANCE_THRESHOLD = 1e-6  # below which a cloud is viewed along its normal
SIMILAR_VARIANCE_RATIO = 0.8  # above which two variances count as equal
FLATTENING_THRESHOLD = 0.9  # above which the thinnest axis is vertical, even in an elongated cloud
CYLINDER_VARIANCE_THRESHOLDS = 0.02, 0.2  # of the normals: maximum along the axis, minimum across it
TARGET_TILT_COSINE = 0.7  # to a cloud's axis, at which both its face and its thickness are visible
LONG_AXIS_PENALTY = 0.7  # for a view along an elongated cloud
ELEVATION_WEIGHT, TILT_WEIGHT = 0.2, 3  # in a view's score; path extent and view cosine have weight 1
VISIBILITY_WEIGHT, FULL_VISIBILITY_SCORE = 10, 100  # these dominate the other terms of the score
OCCLUDER_RADIUS_RATIO = 0.7  # of a disc's radius, since discs overlap
MAX_DISC_RADII = 2.5, 0.3  # in median neighbourhood radii and cloud radii, to bound an outlier's disc
DISC_RADIUS_RATIO = 0.88  # of the neighbourhood radius, which closes the gaps between random samples


class Picture:
    def __init__(
        self, geometry: Geometry, drawn: DisplayPoints | DisplayMesh, axes: tuple[int, ...] | None = None
    ) -> None:
        self.display_geometry = drawn
        self.projection = Projection.from_cloud(geometry.cloud, axes)
        view_points = self.projection.project_points(geometry.cloud.points)
        points = view_points[drawn.mesh.corner_rows if isinstance(drawn, DisplayMesh) else drawn.rows]
        self.centre = (points.min(axis=0) + points.max(axis=0)) / 2
        self.radius = float(np.linalg.norm(points - self.centre, axis=1).max()) or 1.0
        if isinstance(drawn, DisplayPoints):
            points[: len(drawn.surface_points)] = self.projection.project_points(drawn.surface_points)
        points = (points - self.centre) / self.radius
        self.render_mode: RenderMode
        self._orientation = None
        if isinstance(drawn, DisplayMesh):
            self.render_mode = "mesh"
            self.positions = (drawn.mesh.interpolation_matrix @ points).astype(np.float32)
            self.normals = drawn.mesh.compute_normals(points).astype(np.float32)
            areas = compute_area_vectors(points, drawn.mesh.corner_faces)
            self._orientation = estimate_orientation(self.positions[: drawn.wave_sample_count], areas)
            neighbourhood_area = (
                NEIGHBOUR_COUNT * np.linalg.norm(areas, axis=1).sum() / drawn.wave_sample_count
            )
            self.disc_radii = np.full(1, DISC_RADIUS_RATIO * np.sqrt(neighbourhood_area / np.pi))
        else:
            is_sparse = len(drawn.rows) < MIN_SURFACE_POINT_COUNT
            self.render_mode = "volume" if is_sparse else RENDER_MODES.get(geometry.dimension, "volume")
            self.positions = points.astype(np.float32)
            self.normals, self.disc_radii = _fit_discs(self.positions, drawn.neighbours)

    def transform_points(self, points: ArrayLike) -> Floats:
        """Return the user's (…, D) `points` in the picture's coordinates."""
        return np.asarray(
            (self.projection.project_points(points) - self.centre) / self.radius, dtype=np.float32
        )

    def choose_camera(self, path: Floats) -> Camera:
        """Return the camera that best shows `path`, running left to right, and the cloud."""
        return self.find_best_view(path)[0]

    @limit_blas_threads()
    def find_best_view(self, path: Floats) -> tuple[Camera, float]:
        """Return the best camera and its visibility: 1 if it shows the cloud's shape and all of `path`."""
        stride = max(1, len(path) // PATH_SAMPLE_COUNT)
        path_points = self.transform_points(path[np.isfinite(path).all(axis=1)][::stride])
        cloud = self.positions[:CLOUD_SAMPLE_COUNT]
        directions = normalize_vectors(np.random.default_rng(0).normal(size=(VIEW_COUNT, 3)))
        variances, principal_axes = np.linalg.eigh(np.cov(cloud.T))
        if variances[0] < PLANAR_VARIANCE_THRESHOLD:
            directions = principal_axes[:, :1].T
        axis, flattening = principal_axes[:, 0], 1 - variances[0] / max(variances[1], 1e-12)
        is_oblate = (
            variances[0] < SIMILAR_VARIANCE_RATIO * variances[1]
            and variances[1] > SIMILAR_VARIANCE_RATIO * variances[2]
        )
        has_up_axis = (is_oblate or flattening > FLATTENING_THRESHOLD) and len(directions) > 1
        normal_variances, normal_axes = np.linalg.eigh(self.normals.T @ self.normals / len(self.normals))
        if (
            self.render_mode == "surface"
            and normal_variances[0] < CYLINDER_VARIANCE_THRESHOLDS[0]
            and normal_variances[1] > CYLINDER_VARIANCE_THRESHOLDS[1]
        ):
            axis, flattening, has_up_axis = normal_axes[:, 0], 1.0, True
        if orientation := self._orientation if len(directions) > 1 else None:
            directions = orientation.filter_directions(directions)
            axis = orientation.up
            flattening = 0.0
            has_up_axis = True
        steps = np.diff(path_points, axis=0)
        path_extents = np.linalg.norm(np.cross(steps, directions[:, None]), axis=(1, 2))
        path_extents /= np.linalg.norm(steps) + 1e-9
        # Penalise views along the axis, where a torus appears as a ring, and along an elongated cloud.
        axial_penalties = (
            LONG_AXIS_PENALTY * (1 - variances[1] / variances[2]) * (directions @ principal_axes[:, 2]) ** 2
        )
        tilt_penalties = flattening * abs(abs(directions @ axis) - TARGET_TILT_COSINE)
        penalties = (tilt_penalties + axial_penalties) * (len(directions) > 1)
        if orientation:
            penalties += orientation.compute_view_penalties(directions, self.normals[: len(cloud)])
        cosines = self._compute_view_cosines(path_points, CAMERA_DISTANCE * directions)
        visibility = _compute_visibility(cosines) * np.minimum(1 + MAX_TILT_PENALTY - penalties, 1)
        scores = (
            path_extents
            + cosines.mean(axis=1)
            + ELEVATION_WEIGHT * directions[:, 2]
            - TILT_WEIGHT * penalties
        )
        best_index = np.argmax(
            np.where(visibility == 1, FULL_VISIBILITY_SCORE, VISIBILITY_WEIGHT * visibility) + scores
        )
        direction = directions[best_index]
        is_isotropic = variances[0] > SIMILAR_VARIANCE_RATIO * variances[2]
        horizontal = path_points[-1] - path_points[0] if is_isotropic else principal_axes[:, 2]
        up = (
            axis * np.copysign(1, direction @ axis) if has_up_axis else np.cross(direction, horizontal) + 1e-6
        )
        if self._orientation and not has_up_axis:  # A planar mesh has y up if y is in its plane.
            up = np.eye(3)[1 if abs(direction[1]) < EDGE_ON_COSINE else 2]
        elif not (has_up_axis or is_isotropic) and up[1] + up[2] < 0:  # files have y or z upwards
            up = -up
        position = _round_vector(CAMERA_DISTANCE * direction)
        camera = Camera(position=position, up=_round_vector(normalize_vectors(up)))
        return camera, float(visibility[best_index])

    def _compute_view_cosines(self, path_points: Floats, camera_positions: Floats) -> Floats:
        """Return the (C, P) cosines of view rays to the normals at `path_points`; 0 where occluded."""
        cosines = np.ones((len(camera_positions), len(path_points)))
        if self.render_mode not in ("surface", "mesh"):
            return cosines
        samples = self.positions[: self.display_geometry.wave_sample_count]
        # The radius at which the occluders cover the surface as the discs do.
        radius = (
            np.median(self.disc_radii)
            * np.sqrt(max(len(samples) / MAX_OCCLUDER_COUNT, 1))
            * OCCLUDER_RADIUS_RATIO
        )
        for index, point in enumerate(path_points):
            offsets, rays = samples - point, normalize_vectors(camera_positions - point).astype(np.float32)
            squared_distances = np.einsum("ij,ij->i", offsets, offsets)
            normal = self.normals[np.argmin(squared_distances)]
            # Samples near the point's tangent plane do not occlude it.
            occluders = np.flatnonzero(abs(offsets[:MAX_OCCLUDER_COUNT] @ normal) > radius)
            is_occluded = (
                rays @ offsets[occluders].T > np.sqrt(squared_distances[occluders] - radius**2)
            ).any(axis=1)
            cosines[:, index] = abs(rays @ normal) * ~is_occluded
        return cosines


def _fit_discs(positions: Floats, neighbours: Ints) -> tuple[Floats, Floats]:
    """Return the normal and the radius of a disc at each wave sample, from its `neighbours`."""
    offsets = positions[neighbours] - positions[: len(neighbours), None]
    centred = offsets - offsets.mean(axis=1, keepdims=True)
    extents = np.linalg.norm(offsets, axis=2).max(axis=1)
    extents = np.maximum(extents, extents[neighbours].mean(axis=1))
    max_radius = min(MAX_DISC_RADII[0] * np.median(extents), MAX_DISC_RADII[1])
    radii = np.minimum(DISC_RADIUS_RATIO * extents, max_radius)
    return np.linalg.eigh(centred.mT @ centred).eigenvectors[..., 0], radii


def _compute_visibility(cosines: Floats) -> Floats:
    """Return a score from 0 to 1 for each row of `cosines`. The start weighs as much as the remainder."""
    start, lower_tercile = (
        np.minimum([cosines[:, 0], np.quantile(cosines, 1 / 3, axis=1)], FACE_ON_COSINE) / FACE_ON_COSINE
    )
    invisible_counts = (cosines < EDGE_ON_COSINE).sum(axis=1)
    return np.asarray(np.sqrt(start * lower_tercile) * OCCLUSION_FACTOR**invisible_counts)


def _round_vector(vector: Floats) -> tuple[float, float, float]:
    x, y, z = (round(float(value), 3) for value in vector)
    return x, y, z
