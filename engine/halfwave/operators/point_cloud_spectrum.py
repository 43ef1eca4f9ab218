"""Selection of the operator for the lowest eigenvalues of a point cloud without faces."""

import numpy as np

from halfwave.geometry import Geometry
from halfwave.geometry.graph_construction import get_sample_graph, get_surface_graph
from halfwave.numerics.cache import memoize
from halfwave.numerics.vectors import subsample_rows
from halfwave.operators.cotangent import CotangentLaplacian
from halfwave.operators.kernel_resolution import estimate_kernel_size
from halfwave.operators.laplacian import Laplacian
from halfwave.operators.log_kernel import build_log_kernel_laplacian
from halfwave.settings import BoundaryCondition, Settings
from halfwave.surfaces.boundary import BoundaryPatches

KERNEL_REFINEMENT_FACTOR = 2.6  # of the wavenumber; curvature and corners cause eigenvalue errors of order ε
MAX_REFINED_ENTRY_COUNT = 1.2e7  # of the kernel, up to which it is refined
DENSITY_NEIGHBOUR_COUNT = 24
TAIL_QUANTILE, MAX_TAIL_RATIO = 0.95, 4.0  # of the volume per sample over its median; a cube has about 2.5


def build_point_cloud_laplacian(geometry: Geometry, settings: Settings, wavenumber: float) -> Laplacian:
    """Return an operator whose eigenvalues are accurate up to `wavenumber`²."""
    if not geometry.surface_like or _has_sparse_tails(geometry):
        return _build_graph_laplacian(geometry)
    if geometry.dimension == 2 and get_surface_graph(geometry).surface:
        return _build_cotangent_laplacian(geometry, settings.boundary_condition)
    refined = KERNEL_REFINEMENT_FACTOR * wavenumber
    excess = max(1, estimate_kernel_size(geometry, settings, refined)[1] / MAX_REFINED_ENTRY_COUNT)
    return build_log_kernel_laplacian(
        geometry, settings, max(wavenumber, refined / excess ** (1 / geometry.dimension))
    )


def _has_sparse_tails(geometry: Geometry) -> bool:
    """Return whether a solid's density decays outwards, as a Gaussian's does, so that it has no boundary."""
    points = geometry.samples.points
    if geometry.dimension < max(3, points.shape[1]):
        return False
    sample_points = subsample_rows(points)
    volumes = (
        geometry.samples.find_nearest(sample_points, 1 + DENSITY_NEIGHBOUR_COUNT)[0][:, -1]
        ** geometry.dimension
    )
    return bool(np.quantile(volumes, TAIL_QUANTILE) > MAX_TAIL_RATIO * np.median(volumes))


@memoize
def _build_cotangent_laplacian(geometry: Geometry, boundary_condition: BoundaryCondition) -> Laplacian:
    return CotangentLaplacian(get_surface_graph(geometry), geometry.boundary, boundary_condition)


@memoize
def _build_graph_laplacian(geometry: Geometry) -> Laplacian:
    boundary = BoundaryPatches.create_empty(geometry.samples.points.shape[1])
    laplacian = CotangentLaplacian(get_sample_graph(geometry), boundary, "neumann")
    laplacian.row_node_indices = geometry.cleaned.sample_indices
    return laplacian
