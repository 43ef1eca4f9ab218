"""Random points of a fitted surface, uniform in volume whatever the density of its samples."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.surfaces.fitted.exp_map import OUTSIDE_DISTANCE
from halfwave.surfaces.fitted.local_quadrics import LocalQuadrics


def sample_quadrics(quadrics: LocalQuadrics, density: float) -> tuple[Ints, Floats]:
    """Return the quadric indices and coordinates of `density` points per unit volume."""
    random, radii = np.random.default_rng(0), OUTSIDE_DISTANCE * quadrics.neighbour_radii
    expected_counts = density * (2 * radii) ** quadrics.offsets.shape[2]
    counts = (expected_counts + random.random(len(radii))).astype(np.int64)
    # An additive recurrence with irrational steps covers a cube more evenly than independent draws do.
    steps = np.sqrt([2.0, 3, 5, 7, 11, 13])[: quadrics.offsets.shape[2]] % 1
    indices, local = _sample_cells(
        quadrics.offsets, radii, counts, random.random((len(radii), len(steps))), steps
    )
    points = np.empty((len(indices), quadrics.fit.points.shape[1]))
    run_parallel_rows(
        _evaluate_quadrics, quadrics.fit[:3], (indices, local, points), 10.0 * local.size * points.shape[1]
    )
    return indices, points


@jit_compile
def _evaluate_quadrics(
    centres: Floats, tangents: Floats, second_forms: Floats, indices: Ints, local: Floats, points: Floats
) -> None:
    for row, quadric in enumerate(indices):
        for axis in range(points.shape[1]):
            points[row, axis] = centres[quadric, axis]
            for a in range(local.shape[1]):
                points[row, axis] += local[row, a] * tangents[quadric, a, axis]
                for b in range(local.shape[1]):
                    points[row, axis] += local[row, a] * local[row, b] * second_forms[quadric, a, b, axis] / 2


@jit_compile
def _sample_cells(
    offsets: Floats, radii: Floats, counts: Ints, phases: Floats, steps: Floats
) -> tuple[Ints, Floats]:
    """Draw `counts` points in a cube around each quadric; return those inside its Voronoi cell."""
    dimension, size = len(steps), 0
    indices, points = np.empty(1024, np.int64), np.empty((1024, dimension))
    for quadric, radius in enumerate(radii):
        for draw in range(counts[quadric]):
            if size == len(indices):
                indices, points = np.concatenate((indices, indices)), np.concatenate((points, points))
            squared = 0.0
            for axis in range(dimension):
                phase = phases[quadric, axis] + draw * (steps[axis] if axis else 1 / counts[quadric])
                points[size, axis] = radius * (2 * (phase - np.floor(phase)) - 1)
                squared += points[size, axis] ** 2
            is_inside, edge = squared < radius**2, 0
            while is_inside and edge < offsets.shape[1]:
                other_squared = 0.0
                for axis in range(dimension):
                    other_squared += (points[size, axis] - offsets[quadric, edge, axis]) ** 2
                is_inside, edge = other_squared >= squared, edge + 1
            indices[size] = quadric
            size += is_inside
    return indices[:size], points[:size]
