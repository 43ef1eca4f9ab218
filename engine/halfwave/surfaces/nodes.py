"""Evenly spaced nodes on a surface, which discretise the kernel's wave.

Random samples form clusters and gaps, and both scatter a wave. Points are therefore sampled on the surface,
thinned, and relaxed by mutual repulsion inside the boundary.
"""

import numpy as np

from halfwave.arrays import Floats
from halfwave.numerics.vectors import compute_dot_products
from halfwave.progress import checkpoint
from halfwave.surfaces.boundary import BoundaryPatches
from halfwave.surfaces.repulsion import FORCE_RANGE, PROGRESS_STAGE, Repulsion, compute_boundary_forces
from halfwave.surfaces.surface import Surface, TangentFrames

STEP_COUNT = 18
NEIGHBOUR_UPDATE_STEPS = (0, 6)  # by the second, gaps have closed
PROJECTION_INTERVAL = 3  # steps; in between, the surface and its boundary are treated as flat
STIFFNESS, MAX_MOMENTUM = 0.8, 0.75  # Nesterov's schedule, limited so that the nodes do not oscillate
BOUNDARY_RANGE = 4.0  # in spacings: a node that starts further away is unaffected by the boundary


def get_node_bandwidth(dimension: int) -> float:
    """Return the least √ε, in node spacings, that does not scatter a wave. More dimensions average better."""
    return {1: 2.0, 2: 1.5, 3: 1.25}.get(dimension, 1.0)


def distribute_nodes(surface: Surface, boundary: BoundaryPatches, spacing: float) -> TangentFrames:
    """Return nodes with a volume of about `spacing`ⁿ each."""
    nodes, depths = _select_interior_nodes(surface.sample_separated(spacing), boundary)
    near_boundary, velocities = np.flatnonzero(depths < BOUNDARY_RANGE * spacing), np.zeros_like(nodes.points)
    for first in range(0, STEP_COUNT, PROJECTION_INTERVAL):
        checkpoint(PROGRESS_STAGE, first / STEP_COUNT)
        points, sheet_labels = nodes.points.copy(), surface.get_sheet_labels(nodes)
        depths, normals = boundary.find_nearest(
            points[near_boundary], nodes.axes[near_boundary], FORCE_RANGE * spacing
        )
        if first in NEIGHBOUR_UPDATE_STEPS:
            repulsion = Repulsion(points, spacing)
        for step in range(first, first + PROJECTION_INTERVAL):
            velocities *= min(step / (step + 3), MAX_MOMENTUM)
            velocities += STIFFNESS * repulsion.compute_forces(points, sheet_labels)
            velocities[near_boundary] += STIFFNESS * compute_boundary_forces(depths, normals, spacing)
            depths += compute_dot_products(normals, velocities[near_boundary, None])
            points += velocities
        nodes = _move_nodes(surface, nodes, points)
    return _select_interior_nodes(nodes, boundary)[0]


def _select_interior_nodes(nodes: TangentFrames, boundary: BoundaryPatches) -> tuple[TangentFrames, Floats]:
    """Return the `nodes` inside `boundary` (all of them if none is) and their distances from it."""
    depths = boundary.measure_distances(nodes.points, nodes.axes)[0]
    indices = np.flatnonzero((depths > 0) | (depths.max() <= 0))
    return nodes.select_rows(indices), depths[indices]


def _move_nodes(surface: Surface, nodes: TangentFrames, targets: Floats) -> TangentFrames:
    """Return `nodes` moved towards `targets`, except those that would leave `surface`."""
    moved = surface.apply_exp_map(nodes, compute_dot_products(nodes.axes, (targets - nodes.points)[:, None]))
    outside_indices = np.flatnonzero(moved.is_outside)
    for new, old in zip(moved, nodes, strict=True):
        new[outside_indices] = old[outside_indices]
    return moved
