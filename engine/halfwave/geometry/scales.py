"""A cloud's characteristic lengths, which make every result equivariant under scaling."""

from typing import NamedTuple

import numpy as np

from halfwave.arrays import Floats
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.vectors import subsample_rows
from halfwave.surfaces.fitted.manifold_estimation import ManifoldEstimate, compute_unit_ball_volume
from halfwave.surfaces.nodes import get_node_bandwidth
from halfwave.surfaces.surface import Surface

MIN_RELATIVE_SPACING = 0.03  # of nodes, in radii of curvature: curvature then barely deflects a packet
MAX_KERNEL_ENTRY_COUNT = 4e7  # over all nodes
MAX_COORDINATE_COUNT = 2e7  # over all nodes
TARGET_NODE_COUNT = 6000  # for a small cloud, within NODES_PER_SAMPLE_RANGE
CURVATURE_QUANTILE = 0.8  # that the nodes must resolve; higher curvatures are creases and tips
NODES_PER_SAMPLE_RANGE = (2, 8)  # more nodes would only oversample the fit
FEATURE_QUERY_COUNT, FEATURE_SAMPLE_COUNT = 128, 4000
FEATURE_QUANTILE = 0.1  # of the local feature sizes; the smaller ones are creases and tips


class Scales(NamedTuple):
    spacing: float
    """(volume/N)^(1/n)."""
    radius: float
    """The median distance from the centre, or the side of a cube of equal volume if that is less."""
    curvature: float
    """The `CURVATURE_QUANTILE` quantile of the curvature, and at least 1/`radius`."""
    node_spacing: float
    """The global node spacing: fine enough for `curvature`, if the sample count and memory allow."""

    @classmethod
    def from_estimate(cls, samples: Floats, estimate: ManifoldEstimate) -> "Scales":
        dimension, volume, sample_count = estimate.dimension, estimate.volume, len(estimate.mls.samples)
        subset = subsample_rows(samples)
        radius = min(
            float(np.median(np.linalg.norm(subset - subset.mean(axis=0), axis=1))), volume ** (1 / dimension)
        )
        curvature = max(float(np.quantile(estimate.curvatures, CURVATURE_QUANTILE)), 1 / radius)
        entries_per_node = (
            compute_unit_ball_volume(dimension) * (4 * get_node_bandwidth(dimension)) ** dimension
        )
        max_node_count = min(
            MAX_KERNEL_ENTRY_COUNT / entries_per_node, MAX_COORDINATE_COUNT / samples.shape[1]
        )
        node_count = min(
            np.clip(TARGET_NODE_COUNT, *np.multiply(sample_count, NODES_PER_SAMPLE_RANGE)), max_node_count
        )
        node_spacing = max(MIN_RELATIVE_SPACING / curvature, (volume / node_count) ** (1 / dimension))
        return cls(
            float((volume / len(samples)) ** (1 / dimension)), float(radius), curvature, float(node_spacing)
        )


def estimate_feature_size(surface: Surface, samples: Floats) -> float:
    """Return a low quantile of the radius of the largest tangent ball that contains no sample."""
    indices = np.random.default_rng(0).integers(len(samples), size=FEATURE_QUERY_COUNT)
    queries, others = surface.project_points(samples[indices]), subsample_rows(samples, FEATURE_SAMPLE_COUNT)
    curvatures = _compute_ball_curvatures(queries.points, queries.axes, others.copy(), surface.thickness)
    return 1 / max(float(np.quantile(curvatures, 1 - FEATURE_QUANTILE)), 1e-100)


@jit_compile
def _compute_ball_curvatures(points: Floats, tangents: Floats, others: Floats, noise: float) -> Floats:
    """Return the maximum 2·height/chord² from each point, with `noise` subtracted from each height."""
    curvatures = np.zeros(len(points))
    for index in range(len(points)):
        for other in range(len(others)):
            squared = tangential = 0.0
            for axis in range(points.shape[1]):
                squared += (others[other, axis] - points[index, axis]) ** 2
            if squared * curvatures[index] ** 2 < 4:
                for a in range(tangents.shape[1]):
                    coordinate = 0.0
                    for axis in range(points.shape[1]):
                        coordinate += (others[other, axis] - points[index, axis]) * tangents[index, a, axis]
                    tangential += coordinate**2
                height = np.sqrt(max(squared - tangential, 0.0)) - noise
                curvatures[index] = max(curvatures[index], 2 * height / (squared + noise**2 + 1e-300))
    return curvatures
