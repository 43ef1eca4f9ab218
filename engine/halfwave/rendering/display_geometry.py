"""The displayed points, and the wave samples: the subset at which the wave is evaluated."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.geometry import Geometry
from halfwave.numerics.neighbours import SPLIT_AXIS_COUNT, NeighbourIndex
from halfwave.numerics.unique_rows import find_distinct_rows
from halfwave.numerics.vectors import subsample_rows
from halfwave.progress import checkpoint
from halfwave.rendering.film import SurfaceWave
from halfwave.rendering.interpolation import compute_interpolation_weights
from halfwave.rendering.mesh import SubdividedMesh, compute_area_vectors
from halfwave.rendering.paint import Paint, Shading
from halfwave.rendering.projection import Projection
from halfwave.rendering.resolution import MAX_ADDED_WAVE_SAMPLE_COUNT, MAX_STEP_RATIO, SPATIAL_PHASE_STEPS
from halfwave.scene import Location
from halfwave.surfaces.coordinate_frame import compute_principal_axes
from halfwave.surfaces.fitted.manifold_estimation import compute_unit_ball_volume

MAX_DISPLAY_POINT_COUNT = 2_000_000
MAX_WAVE_SAMPLE_COUNT = 80_000
NEIGHBOUR_COUNT = 16
SUBSAMPLE_COUNT = 500  # enough to estimate a cloud's principal axes
INTERPOLATION_SOURCE_COUNT = 3  # wave samples per vertex; a shader attribute holds 3 beside their weights
CELL_GROWTH_RATIO = 1.05  # safety factor on the cell size, so that subsampling needs only two passes
LOCATION_DIGIT_COUNT = 6  # relative to a mesh's radius: short to read, and far finer than a click
SPACING_QUANTILE = 0.9  # of the wave samples' local spacings, which represents the sparse regions
EDGE_SPACING_RATIO = 1.3  # of a face's longest edge to the wave sample spacing of equal resolution
MIN_NODE_DISTANCE = 0.6  # spacings from every row, above which a surface node becomes a wave sample
MAX_WAVE_COORDINATE_COUNT = 2e7


@dataclass(frozen=True, eq=False)
class DisplayGeometry(ABC):
    """Displayed points in random order. Only the first are wave samples, which bounds a frame's size."""

    geometry: Geometry
    rows: Ints
    """The user's row at each point, or the nearest one to a point that is not a row."""
    wave_sample_count: int
    spacing: float
    """The distance between wave samples in the sparse regions."""
    _shadings: WeakKeyDictionary[Paint, Shading] = field(default_factory=WeakKeyDictionary, init=False)

    @staticmethod
    def from_geometry(
        geometry: Geometry, max_wave_sample_count: int = MAX_WAVE_SAMPLE_COUNT
    ) -> DisplayPoints | DisplayMesh:
        return DisplayMesh.from_mesh(geometry, max_wave_sample_count) or DisplayPoints.from_rows(
            geometry, max_wave_sample_count
        )

    @property
    def wave_sample_rows(self) -> Ints:
        return self.rows[: self.wave_sample_count]

    def choose_spacing(self, wavenumber: float) -> float | None:
        """Return the spacing to `refine` to for fringes of `wavenumber`; None if that would gain nothing."""
        geometry = self.geometry
        if wavenumber * self.spacing == 0 or self._phase_step == np.inf or not geometry.surface_like:
            return None
        max_count = min(
            MAX_ADDED_WAVE_SAMPLE_COUNT, MAX_WAVE_COORDINATE_COUNT / geometry.cloud.points.shape[1]
        )
        min_spacing = (geometry.volume / max_count) ** (1 / geometry.dimension)
        spacing = float(max(self._phase_step / wavenumber, min_spacing))
        return spacing if spacing < self.spacing else None

    def resolves_wavenumber(self, wavenumber: float) -> bool:
        """Whether fringes of `wavenumber` are drawn without aliasing."""
        return wavenumber == 0 or wavenumber * self.spacing <= MAX_STEP_RATIO * self._phase_step

    @abstractmethod
    def refine(self, spacing: float) -> DisplayPoints | DisplayMesh:
        """Return the same cloud with wave samples about `spacing` apart or closer."""

    @abstractmethod
    def get_points(self, selection: Ints | slice = slice(None)) -> Floats: ...

    @abstractmethod
    def evaluate_wave(self, wave: SurfaceWave, times: Floats) -> Complexes:
        """Return the (T, `wave_sample_count`) values of `wave` at `times`."""

    def interpolate_location(self, point_indices: Sequence[int], weights: Sequence[float]) -> Location:
        """Return the scene location of the weighted mean of `point_indices`, such as a face's corners."""
        return int(self.rows[point_indices[0]])

    def get_shading(self, paint: Paint) -> Shading:
        """Return the cached shading of `paint`: per wave sample for points, per vertex for a mesh."""
        if (shading := self._shadings.get(paint)) is None:
            shading = self._shadings[paint] = self._compute_shading(paint)
        return shading

    @abstractmethod
    def _compute_shading(self, paint: Paint) -> Shading: ...

    @property
    def _phase_step(self) -> float:
        """The phase step between wave samples; infinite for dots that are not interpolated."""
        return SPATIAL_PHASE_STEPS.get(self.geometry.dimension, np.inf)

    @cached_property
    def _wave_sample_points(self) -> Floats:
        return self.get_points(slice(self.wave_sample_count))


@dataclass(frozen=True, eq=False)
class DisplayPoints(DisplayGeometry):
    """Points without faces. The wave samples are the first rows, or else prepended surface points."""

    wave_sample_indices: Ints
    """For each point, the index of the nearest wave sample."""
    neighbours: Ints
    """For each wave sample, the indices of the nearest ones in all of the cloud's dimensions."""
    surface_points: Floats
    """The wave samples that are not rows, which are not drawn as dots."""
    nearest_point_indices: Ints
    """For each of `surface_points`, the index of the nearest point that is a row."""

    @classmethod
    def from_rows(cls, geometry: Geometry, max_wave_sample_count: int) -> DisplayPoints:
        usable_rows = np.flatnonzero(geometry.is_row_usable)
        rows = np.random.default_rng(0).permutation(usable_rows)[:MAX_DISPLAY_POINT_COUNT]
        sample_indices = geometry.cleaned.sample_indices[rows]
        coordinates = _reduce_dimension(geometry.samples.points)
        tree = NeighbourIndex(coordinates[sample_indices[:max_wave_sample_count]])
        distances, neighbours = tree.find_nearest(tree.points, NEIGHBOUR_COUNT)
        nearest_indices = np.arange(len(rows))
        if len(rows) > len(tree):  # The search is faster in the samples' own, spatial order.
            nearest_by_sample = tree.find_nearest(coordinates, 1)[1]
            nearest_indices[len(tree) :] = nearest_by_sample[sample_indices[len(tree) :], 0]
        volume_fraction = compute_unit_ball_volume(geometry.dimension) / distances.shape[1]
        radius = np.quantile(distances[:, -1], SPACING_QUANTILE)
        spacing = radius * volume_fraction ** (1 / geometry.dimension)
        empty_arrays = geometry.cloud.points[:0], rows[:0]
        return cls(
            geometry,
            rows,
            len(tree),
            float(spacing),
            nearest_indices,
            neighbours.astype(np.int32),
            *empty_arrays,
        )

    def refine(self, spacing: float) -> DisplayPoints:
        """Project the wave samples onto the fitted surface, and fill gaps with nodes `spacing` apart."""
        geometry, sample_indices = self.geometry, self.geometry.cleaned.sample_indices[self.rows]
        wave_samples = geometry.samples.points[sample_indices[: self.wave_sample_count]]
        projected = geometry.surface.project_points(wave_samples).points
        frames = geometry.surface.sample_separated(spacing)
        nodes = frames.points[geometry.boundary.measure_distances(frames.points, frames.axes)[0] > 0]
        checkpoint("Preparing the picture")
        is_in_gap = NeighbourIndex(projected).find_nearest(nodes, 1)[0][:, 0] > MIN_NODE_DISTANCE * spacing
        points = np.random.default_rng(0).permutation(np.vstack([projected, nodes[is_in_gap]]))
        coordinates = _reduce_dimension(np.vstack([points, geometry.samples.points[sample_indices]]))
        wave_tree, row_tree = map(NeighbourIndex, np.split(coordinates, [len(points)]))
        nearest_indices = row_tree.find_nearest(wave_tree.points, 1)[1][:, 0]
        row_sample_indices = wave_tree.find_nearest(row_tree.points, 1)[1][:, 0]
        return replace(
            self,
            rows=np.r_[self.rows[nearest_indices], self.rows],
            wave_sample_count=len(points),
            spacing=spacing,
            wave_sample_indices=np.r_[np.arange(len(points)), row_sample_indices],
            neighbours=wave_tree.find_nearest(wave_tree.points, NEIGHBOUR_COUNT)[1].astype(np.int32),
            surface_points=geometry.frame.inverse_transform_points(points),
            nearest_point_indices=len(points) + nearest_indices,
        )

    def get_points(self, selection: Ints | slice = slice(None)) -> Floats:
        indices = np.arange(len(self.rows))[selection]
        points, is_added = self.geometry.cloud.points[self.rows[indices]], indices < len(self.surface_points)
        points[is_added] = self.surface_points[indices[is_added]]
        return points

    def evaluate_wave(self, wave: SurfaceWave, times: Floats) -> Complexes:
        if len(self.surface_points) and wave.at_points:
            return wave.at_points(times, self.surface_points)
        return wave(times, self.wave_sample_rows)

    def _compute_shading(self, paint: Paint) -> Shading:
        """Scale the levels over all rows, so that they do not depend on the choice of wave samples."""
        values = paint.values[self.rows]
        if len(self.surface_points) and paint.at:
            values[: self.wave_sample_count] = paint.at(self.surface_points)
        shading = paint.compute_shading(values)
        return shading._replace(levels=shading.levels[: self.wave_sample_count])


@dataclass(frozen=True, eq=False)
class DisplayMesh(DisplayGeometry):
    """The vertices of a mesh that is subdivided for display."""

    mesh: SubdividedMesh
    source_indices: Ints
    """(M, 3) indices of the wave samples from which each vertex is interpolated."""
    weights: Floats

    @classmethod
    def from_mesh(
        cls, geometry: Geometry, max_wave_sample_count: int, spacing: float = np.inf
    ) -> DisplayMesh | None:
        """Return None if there are no faces that can be drawn."""
        points, faces = geometry.cloud.points, geometry.faces
        if faces is None or len(faces) > 2 * MAX_DISPLAY_POINT_COUNT:
            return None
        view_points = Projection.from_cloud(geometry.cloud).project_points(points)
        max_edge_length = EDGE_SPACING_RATIO * spacing
        if (mesh := SubdividedMesh.from_faces(points, view_points, faces, max_edge_length)) is None:
            return None
        vertex_count, corners = mesh.interpolation_matrix.shape[0], view_points[mesh.corner_rows]
        sample_indices, features = np.arange(vertex_count), np.empty((vertex_count, 0))
        spacing = mesh.edge_length / EDGE_SPACING_RATIO
        if vertex_count > max_wave_sample_count:
            area = np.linalg.norm(compute_area_vectors(corners, mesh.corner_faces), axis=1).sum()
            grid_coordinates = mesh.interpolation_matrix @ corners / np.sqrt(area / max_wave_sample_count)
            sample_indices, features = _subsample_vertices(
                grid_coordinates, mesh.compute_normals(corners), max_wave_sample_count
            )
            spacing = max(spacing, float(np.sqrt(area / len(sample_indices))))
        sample_indices = np.random.default_rng(0).permutation(sample_indices)
        other_indices = np.delete(np.arange(vertex_count), sample_indices)
        source_indices = np.repeat(
            np.arange(vertex_count, dtype=np.int32)[:, None], INTERPOLATION_SOURCE_COUNT, axis=1
        )
        weights = np.tile(np.eye(1, INTERPOLATION_SOURCE_COUNT, dtype=np.float32), (vertex_count, 1))
        if len(other_indices):
            interpolation = compute_interpolation_weights(
                features[sample_indices], features[other_indices], INTERPOLATION_SOURCE_COUNT
            )
            source_indices[len(sample_indices) :], weights[len(sample_indices) :] = interpolation
        mesh = mesh.reorder_vertices(np.r_[sample_indices, other_indices])
        rows = mesh.corner_rows[mesh.find_dominant_corners()]
        return cls(geometry, rows, len(sample_indices), spacing, mesh, source_indices, weights)

    def refine(self, spacing: float) -> DisplayMesh:
        max_count = MAX_WAVE_SAMPLE_COUNT + MAX_ADDED_WAVE_SAMPLE_COUNT
        return self.from_mesh(self.geometry, max_count, spacing) or self

    def get_points(self, selection: Ints | slice = slice(None)) -> Floats:
        blend = self.mesh.interpolation_matrix[selection]
        return np.asarray(blend @ self.geometry.cloud.points[self.mesh.corner_rows])

    def interpolate_location(self, point_indices: Sequence[int], weights: Sequence[float]) -> Location:
        point = np.average(self.get_points(np.array(point_indices)), axis=0, weights=weights)
        decimals = LOCATION_DIGIT_COUNT - math.floor(math.log10(self.geometry.radius))
        return tuple(round(coordinate, decimals) + 0.0 for coordinate in point.tolist())

    def evaluate_wave(self, wave: SurfaceWave, times: Floats) -> Complexes:
        if wave.at_points:
            return wave.at_points(times, self._wave_sample_points)
        matrix = self.mesh.interpolation_matrix[: self.wave_sample_count]
        corners = np.unique(matrix.indices)
        return np.asarray(wave(times, self.mesh.corner_rows[corners]) @ matrix[:, corners].T)

    def _compute_shading(self, paint: Paint) -> Shading:
        if paint.at and paint.contour:  # Interpolation would make the contours jagged.
            return paint.compute_shading(paint.at(self.get_points()))
        if paint.at:
            shading = paint.compute_shading(paint.at(self._wave_sample_points))
            return shading._replace(levels=np.vecdot(shading.levels[self.source_indices], self.weights))
        shading = paint.compute_row_shading(self.mesh.corner_rows)
        if shading.palette == "categories":
            levels = np.unique(shading.levels)
            votes = self.mesh.interpolation_matrix @ (shading.levels[:, None] == levels)
            return shading._replace(levels=levels[votes.argmax(axis=1)])
        return shading._replace(levels=self.mesh.interpolation_matrix @ shading.levels)


def _subsample_vertices(grid_coordinates: Floats, normals: Floats, max_count: int) -> tuple[Ints, Floats]:
    """Return at most `max_count` vertex indices, one per grid cell, and all vertices' (V, 6) features.

    The features include `normals`, so that each side of a thin plate has its own wave samples.
    """
    while True:
        features = np.hstack([grid_coordinates, normals])
        indices = find_distinct_rows(features.round())[0]
        if len(indices) <= max_count:
            return indices, features
        checkpoint("Preparing the picture")
        grid_coordinates = grid_coordinates / (CELL_GROWTH_RATIO * np.sqrt(len(indices) / max_count))
        normals = normals / CELL_GROWTH_RATIO


def _reduce_dimension(samples: Floats) -> Floats:
    """Project `samples` onto enough principal axes to separate sheets, and few enough for a k-d tree."""
    if samples.shape[1] <= SPLIT_AXIS_COUNT:
        return samples
    # The coordinate frame's leading axes are unsuitable, since outliers may dominate them.
    subsample = subsample_rows(samples, SUBSAMPLE_COUNT)
    return samples @ compute_principal_axes(subsample, subsample.mean(axis=0))[1][:SPLIT_AXIS_COUNT].T
