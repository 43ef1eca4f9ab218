"""Estimation of the boundary of a point cloud's surface.

The samples' hull is the region that no empty paraboloid covers. Evenly spaced samples end on it. For random
samples, the expected volume between it and the true boundary is the volume per sample times the number of
samples on the hull (Efron's identity), so the boundary is offset outwards by that volume.
"""

import math

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.jit import compute_dot_product, jit_compile
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors, subsample_rows
from halfwave.progress import iterate_batches
from halfwave.surfaces.boundary import CORNER_COSINE, MAX_SHEET_SLOPE, BoundaryPatches
from halfwave.surfaces.fitted.boundary_smoothing import smooth_boundary
from halfwave.surfaces.fitted.local_quadrics import DISCONNECTED_OFFSET, LocalQuadrics
from halfwave.surfaces.fitted.manifold_estimation import compute_unit_ball_volume

# Lengths are in the quadrics' neighbour radii, which are 2.8 sample spacings on a surface.
MIN_CENTROID_OFFSET = 0.15  # of a quadric's neighbours; it is 0.42 at a straight boundary
MAX_DEPTH = 0.3  # below the hull, of a sample that produces a patch
HULL_RADIUS = 4.0  # at the paraboloid's apex: a larger one has less variance, but fills concavities
MIN_GAP_WIDTH = 1.2  # samples further ahead lie across a gap, and are ignored
HEIGHT_TOLERANCE = 0.2
PATCH_RADIUS, OUTER_RANGE = 0.5, 2.0
CORNER_RANGE, MIN_CORNER_ANGLE = 1.0, 0.35  # distance to two boundaries, and their angle to a patch
SMOOTHING_RADIUS = 1.0  # of the Gaussian that spreads a hull sample's volume over the boundary

NEIGHBOURS_PER_DIMENSION = 48
SEARCH_STEP_COUNT = 60  # for each degree of freedom of a normal
SEARCH_ANGLES = (0.6, 0.002)  # of the first and last search steps
MIN_EVENNESS = 0.8  # see `are_evenly_spaced`; random samples have 0.27
SUBSAMPLE_COUNT = 500
BATCH_COORDINATE_COUNT = 4e6


def are_evenly_spaced(points: NeighbourIndex, dimension: int) -> bool:
    """Return whether the ball to a point's nearest neighbour is seldom much below the volume per point."""
    count = 3 * dimension
    distances = points.find_nearest(subsample_rows(points.points, SUBSAMPLE_COUNT), 1 + count)[0]
    ratio = np.quantile(distances[:, 1] / distances[:, -1], 1 / 4)
    return bool((count - 1) * ratio**dimension >= MIN_EVENNESS)


def find_boundary_candidates(quadrics: LocalQuadrics) -> tuple[Ints, Floats]:
    """Return the indices of quadrics with one-sided neighbours, and their outward unit tangent vectors."""
    directions = np.zeros((len(quadrics.neighbours), quadrics.offsets.shape[2]))
    run_parallel_rows(
        _compute_outward_directions,
        (),
        (quadrics.offsets, quadrics.neighbour_radii, directions),
        10.0 * quadrics.offsets.size,
    )
    indices = np.flatnonzero(directions.any(axis=1))
    return indices, directions[indices]


def estimate_boundary(quadrics: LocalQuadrics, indices: Ints, directions: Floats) -> BoundaryPatches:
    """Return the boundary near the quadrics at `indices`, whose outward vectors are `directions`."""
    fit, dimension = quadrics.fit, directions.shape[1]
    batch_size = BATCH_COORDINATE_COUNT / (NEIGHBOURS_PER_DIMENSION * dimension * fit.points.shape[1])
    batch_results = [
        _fit_hull(quadrics, indices[batch], directions[batch])
        for batch in iterate_batches(len(indices), batch_size, "Finding the boundary")
    ]
    depths, directions, volumes = map(np.concatenate, zip(*batch_results, strict=True))
    is_near = depths < MAX_DEPTH * quadrics.neighbour_radii[indices]
    if not is_near.any():
        return BoundaryPatches.create_empty(fit.points.shape[1])
    neighbour_radii = quadrics.neighbour_radii[indices[is_near]]
    indices, depths = indices[is_near], depths[is_near]
    outward_normals = np.einsum("pa,pad->pd", directions[is_near], fit.tangents[indices])
    centres = fit.points[indices] + np.maximum(depths, 0)[:, None] * outward_normals
    if (is_on_hull := depths <= 0).any() and not are_evenly_spaced(quadrics.centres, dimension):
        distances, nearest = NeighbourIndex(centres[is_on_hull]).find_nearest(centres, 4**dimension)
        radii = SMOOTHING_RADIUS * neighbour_radii[:, None]
        densities = np.exp(-((distances / radii) ** 2)) / (math.sqrt(math.pi) * radii) ** (dimension - 1)
        offsets = compute_dot_products(densities, volumes[is_near][is_on_hull][nearest])
        centres += offsets[:, None] * outward_normals
        if dimension > 1:
            centres, outward_normals = smooth_boundary(
                fit.points[indices], fit.tangents[indices], centres, outward_normals, offsets
            )
    patch_indices = np.flatnonzero(~_is_corner_chamfer(centres, outward_normals, neighbour_radii, dimension))
    radii = PATCH_RADIUS * neighbour_radii[patch_indices]
    outer_ranges = OUTER_RANGE * neighbour_radii[patch_indices]
    return BoundaryPatches(
        NeighbourIndex(centres[patch_indices]), -outward_normals[patch_indices], radii, outer_ranges
    )


def _is_corner_chamfer(
    centres: Floats, outward_normals: Floats, neighbour_radii: Floats, dimension: int
) -> Bools:
    """Return whether each patch lies obliquely across a convex corner that two other patches cover."""
    lengths, nearest = NeighbourIndex(centres).find_nearest(centres, 2 * 3**dimension)
    normal_differences = outward_normals[nearest] - outward_normals[:, None]
    is_near = lengths < CORNER_RANGE * neighbour_radii[:, None]
    squared_angles = compute_dot_products(normal_differences, normal_differences)
    is_oblique = is_near & (squared_angles > MIN_CORNER_ANGLE**2)
    is_oblique &= compute_dot_products(normal_differences, centres[nearest] - centres[:, None]) > 0
    is_corner = outward_normals[nearest] @ outward_normals[nearest].mT < CORNER_COSINE
    is_oblique_pair = is_oblique[:, None] & is_oblique[..., None]
    is_opposite_pair = normal_differences @ normal_differences.mT < 0
    return np.asarray((is_corner & is_oblique_pair & is_opposite_pair).any(axis=(1, 2)))


def _fit_hull(quadrics: LocalQuadrics, indices: Ints, directions: Floats) -> tuple[Floats, Floats, Floats]:
    """Return each quadric's depth below its neighbours' hull, the hull normal and the volume per sample."""
    points = quadrics.fit.points
    dimension = directions.shape[1]
    neighbour_radii = quadrics.neighbour_radii[indices]
    lengths, nearest = quadrics.centres.find_nearest(
        points[indices], 1 + NEIGHBOURS_PER_DIMENSION * dimension
    )
    lengths, nearest = lengths[:, 1:], nearest[:, 1:]
    local = (points[nearest] - points[indices, None]) @ quadrics.fit.tangents[indices].mT
    projections = compute_dot_products(local, directions[:, None])
    max_heights = MAX_SHEET_SLOPE * lengths + HEIGHT_TOLERANCE * neighbour_radii[:, None]
    is_used = lengths**2 - compute_dot_products(local, local) <= max_heights**2
    is_used &= projections < MIN_GAP_WIDTH * neighbour_radii[:, None]
    squared_distances = np.where(is_used, compute_dot_products(local, local), np.inf)

    step_count = SEARCH_STEP_COUNT * (dimension - 1)
    steps = normalize_vectors(np.random.default_rng(0).normal(size=(step_count, dimension)))
    steps *= np.geomspace(*SEARCH_ANGLES, step_count)[:, None]
    depths, directions = np.empty(len(indices)), directions.copy()
    rows = np.ascontiguousarray(local.mT), squared_distances, neighbour_radii, directions, depths
    run_parallel_rows(_minimize_depths, (steps,), rows, 4.0 * local.size * step_count)

    # Neighbourhoods are larger at the boundary, so measure the density at the innermost neighbours.
    inner = np.take_along_axis(nearest, projections.argsort(axis=1)[:, : 1 + nearest.shape[1] // 4], axis=1)
    radii = np.linalg.norm(points[quadrics.neighbours[inner, -1]] - points[inner], axis=2)
    return (
        depths,
        directions,
        compute_unit_ball_volume(dimension)
        * np.median(radii, axis=1) ** dimension
        / quadrics.neighbours.shape[1],
    )


@jit_compile
def _compute_outward_directions(offsets: Floats, neighbour_radii: Floats, directions: Floats) -> None:
    for quadric, direction in enumerate(directions):
        count = 0
        for edge in range(offsets.shape[1]):
            if offsets[quadric, edge, 0] != DISCONNECTED_OFFSET:
                count += 1
                for axis in range(len(direction)):
                    direction[axis] -= offsets[quadric, edge, axis]
        norm, max_projection = np.sqrt(compute_dot_product(direction, direction)), 0.0
        is_asymmetric = norm > MIN_CENTROID_OFFSET * neighbour_radii[quadric] * count
        for edge in range(offsets.shape[1] if is_asymmetric else 0):
            if offsets[quadric, edge, 0] != DISCONNECTED_OFFSET:
                # Within a cone, since the centroid gives the normal only roughly.
                offset = offsets[quadric, edge]
                max_projection = max(
                    max_projection,
                    2 * compute_dot_product(offset, direction) / norm
                    - np.sqrt(compute_dot_product(offset, offset)),
                )
        for axis in range(len(direction)):
            direction[axis] *= (
                1 / norm if is_asymmetric and max_projection < MAX_DEPTH * neighbour_radii[quadric] else 0
            )


@jit_compile
def _minimize_depths(
    steps: Floats,
    local: Floats,
    squared_distances: Floats,
    neighbour_radii: Floats,
    directions: Floats,
    depths: Floats,
) -> None:
    """Rotate each of `directions` by random search to minimise the depth of its empty paraboloid."""
    trial, projections = np.empty(directions.shape[1]), np.empty(squared_distances.shape[1])
    for index, direction in enumerate(directions):
        depths[index], half_curvature = np.inf, 1 / (2 * HULL_RADIUS * neighbour_radii[index])
        for step in range(-1, 2 * len(steps)):
            for axis in range(len(trial)):
                trial[axis] = direction[axis] + (steps[step // 2, axis] * (-1) ** step if step >= 0 else 0)
            trial /= np.sqrt(compute_dot_product(trial, trial))
            projections[:] = 0.0
            for axis in range(len(trial)):
                for j in range(len(projections)):
                    projections[j] += trial[axis] * local[index, axis, j]
            depth = -np.inf
            for j in range(len(projections)):
                depth = max(
                    depth,
                    projections[j] - half_curvature * (squared_distances[index, j] - projections[j] ** 2),
                )
            if depth < depths[index]:
                depths[index] = depth
                for axis in range(len(trial)):
                    direction[axis] = trial[axis]
