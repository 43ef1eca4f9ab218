"""Selection of the log kernel's ε and node spacing for a wavenumber, and estimates of its size."""

import math

from halfwave.geometry import Geometry
from halfwave.settings import Settings
from halfwave.surfaces.fitted.manifold_estimation import compute_unit_ball_volume
from halfwave.surfaces.nodes import get_node_bandwidth

KERNEL_CUTOFF = 10.0  # the maximum d²/ε of a stored entry
MAX_SCALED_WAVENUMBER = 1.9  # the maximum wavenumber times √ε
MAX_FEATURE_BANDWIDTH_RATIO = 0.17  # √ε / feature size; curvature then changes eigenvalues by under 0.5%
MAX_FEATURE_NODE_COUNT = 20_000  # limits the refinement for curvature alone
MIN_NODE_COUNT = 200
MAX_OVERSAMPLING_RATIO = 4.0  # to the node count that an explicit ε needs; finer modes are damped anyway
SPACING_LEVELS_PER_DOUBLING = 4  # of the node count; quantised so that similar values of h share nodes
MIN_SAMPLE_BANDWIDTH_RATIO = 2.1  # √ε / spacing, the minimum for propagating a wave on random samples
PACKING_DENSITY = 1.15  # nodes per spacingⁿ of volume; thinning gives from 1.0 to 1.3
TILE_MARGIN_RATIO = 1.5  # node spacings by which a tile's shared columns extend the kernel's radius


def choose_epsilon(geometry: Geometry, settings: Settings, wavenumber: float) -> float:
    """Return `settings.epsilon` if set, otherwise one that resolves `wavenumber` and the surface."""
    if settings.epsilon:
        return settings.epsilon
    if not _uses_nodes(geometry, settings):
        return max(MAX_SCALED_WAVENUMBER / wavenumber, MIN_SAMPLE_BANDWIDTH_RATIO * geometry.spacing) ** 2
    node_bandwidth = get_node_bandwidth(geometry.dimension)
    feature_bandwidth = max(
        MAX_FEATURE_BANDWIDTH_RATIO * geometry.feature_size,
        node_bandwidth * max(_compute_spacing(geometry, MAX_FEATURE_NODE_COUNT), geometry.node_spacing),
    )
    bandwidth = min(
        MAX_SCALED_WAVENUMBER / wavenumber, feature_bandwidth, node_bandwidth * _get_max_spacing(geometry)
    )
    return bandwidth**2


def choose_spacing(geometry: Geometry, settings: Settings, wavenumber: float) -> float | None:
    """Return the spacing of the nodes, or None if the samples are the nodes."""
    if not _uses_nodes(geometry, settings):
        return None
    dimension, node_bandwidth = geometry.dimension, get_node_bandwidth(geometry.dimension)
    kernel_spacing = math.sqrt(choose_epsilon(geometry, settings, wavenumber)) / node_bandwidth
    state_spacing = max(
        MAX_SCALED_WAVENUMBER / wavenumber / node_bandwidth,
        kernel_spacing / MAX_OVERSAMPLING_RATIO ** (1 / dimension),
    )
    spacing = min(kernel_spacing, state_spacing, _get_max_spacing(geometry))
    levels = SPACING_LEVELS_PER_DOUBLING * dimension
    level = math.floor(levels * math.log2(spacing / geometry.node_spacing) + 1e-6)
    return float(geometry.node_spacing * 2 ** (level / levels))


def estimate_kernel_size(geometry: Geometry, settings: Settings, wavenumber: float) -> tuple[float, float]:
    """Return the node count and the stored entry count of the operator, without building it."""
    dimension, spacing = geometry.dimension, choose_spacing(geometry, settings, wavenumber)
    spacing = spacing / PACKING_DENSITY ** (1 / dimension) if spacing else geometry.spacing
    node_count = geometry.volume / spacing**dimension
    radius = math.sqrt(KERNEL_CUTOFF * choose_epsilon(geometry, settings, wavenumber)) / spacing
    radius += TILE_MARGIN_RATIO * (2 / dimension) ** 1.5
    return node_count, node_count * min(node_count, compute_unit_ball_volume(dimension) * radius**dimension)


def _uses_nodes(geometry: Geometry, settings: Settings) -> bool:
    return settings.cures.nodes and geometry.surface_like


def _compute_spacing(geometry: Geometry, node_count: float) -> float:
    return float((geometry.volume / node_count) ** (1 / geometry.dimension))


def _get_max_spacing(geometry: Geometry) -> float:
    """Return the maximum spacing. Above half the gap between two sheets, thinning would mix their nodes."""
    return min(_compute_spacing(geometry, MIN_NODE_COUNT), max(geometry.feature_size, geometry.node_spacing))
