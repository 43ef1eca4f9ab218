"""Quadrature weights: the volume of each sample's Voronoi cell on the surface."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import compute_dot_product, jit_compile
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors
from halfwave.progress import iterate_batches
from halfwave.surfaces.boundary import BoundaryPatches
from halfwave.surfaces.surface import Surface

PROGRESS_STAGE = "Measuring the cells"
NEIGHBOUR_COUNT = 48  # among random samples, a cell almost never touches a more distant one
DIRECTION_COUNT = 48
BATCH_SIZE = 20_000


def compute_cell_volumes(surface: Surface, boundary: BoundaryPatches, samples: Floats) -> Floats:
    """Return the volumes of the samples' Voronoi cells in their tangent spaces, up to a common factor.

    A cell's volume is the mean over all directions of the n-th power of the distance to its border.
    """
    frame_batches = [
        surface.project_points(samples[batch])
        for batch in iterate_batches(len(samples), BATCH_SIZE, PROGRESS_STAGE)
    ]
    centres, volumes = NeighbourIndex(np.vstack([frames.points for frames in frame_batches])), []
    directions = _generate_directions(frame_batches[0].axes.shape[1])
    for frames in frame_batches:
        distances, neighbours = centres.find_nearest(frames.points, 1 + NEIGHBOUR_COUNT)
        max_radii = distances[:, -1] / 2
        depths, normals = boundary.find_nearest(frames.points, frames.axes, float(max_radii.max()))
        boundary_normals = -compute_dot_products(frames.axes[:, None], normals[:, :, None])
        volumes.append(np.empty(len(max_radii)))
        rows = neighbours, frames.axes, max_radii, np.maximum(depths, 0), boundary_normals, volumes[-1]
        run_parallel_rows(
            _integrate_cells, (centres.points, directions), rows, 5.0 * neighbours.size * directions.size
        )
    return np.concatenate(volumes)


def compute_vertex_areas(faces: Ints, face_areas: Floats, vertex_count: int) -> Floats:
    """Return a third of the area around each vertex, which integrates linear functions exactly."""
    return np.asarray(np.bincount(faces.ravel(), face_areas.repeat(3) / 3, vertex_count), np.float64)


def _generate_directions(dimension: int) -> Floats:
    """Return unit vectors in opposite pairs; in the plane they are evenly spaced."""
    if dimension == 2:
        angles = np.pi * (np.arange(DIRECTION_COUNT // 2) + 0.5) / (DIRECTION_COUNT // 2)
        half = np.column_stack([np.cos(angles), np.sin(angles)])
    else:
        half = normalize_vectors(
            np.random.default_rng(0).normal(size=(DIRECTION_COUNT // 2 * dimension, dimension))
        )
    return np.vstack([half, -half])


@jit_compile
def _integrate_cells(
    points: Floats,
    directions: Floats,
    neighbours: Ints,
    tangents: Floats,
    max_radii: Floats,
    boundary_depths: Floats,
    boundary_normals: Floats,
    volumes: Floats,
) -> None:
    chord, local, radii = np.empty(points.shape[1]), np.empty(tangents.shape[1]), np.empty(len(directions))
    for row in range(len(volumes)):
        radii[:] = max_radii[row]
        for slot in range(boundary_depths.shape[1]):
            _clip_radii(radii, directions, boundary_normals[row, slot], boundary_depths[row, slot])
        for other in neighbours[row, 1:]:
            for axis in range(len(chord)):
                chord[axis] = points[other, axis] - points[neighbours[row, 0], axis]
            for a in range(len(local)):
                local[a] = compute_dot_product(chord, tangents[row, a])
            _clip_radii(radii, directions, local, compute_dot_product(chord, chord) / 2)
        volumes[row] = 0.0
        for radius in radii:
            volumes[row] += radius ** len(local)


@jit_compile
def _clip_radii(radii: Floats, directions: Floats, normal: Floats, offset: float) -> None:
    """Shorten each ray to where it meets the plane ⟨x, `normal`⟩ = `offset`."""
    for index in range(len(radii)):
        slope = 0.0
        for a in range(len(normal)):
            slope += directions[index, a] * normal[a]
        if slope * radii[index] > offset:
            radii[index] = offset / slope
