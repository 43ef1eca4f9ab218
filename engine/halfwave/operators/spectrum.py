"""Selection of the Laplacian for the spectrum, and evaluation of its eigenfunctions on the input rows."""

import math

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.geometry import Geometry
from halfwave.geometry.graph_construction import get_row_locations
from halfwave.numerics.eigensolvers import EIGENVALUE_LIMIT_HINT
from halfwave.operators.cotangent import CotangentLaplacian
from halfwave.operators.laplacian import Laplacian
from halfwave.operators.point_cloud_spectrum import build_point_cloud_laplacian
from halfwave.operators.selection import build_laplacian, estimate_size, uses_finite_elements
from halfwave.settings import Settings
from halfwave.surfaces.fitted.manifold_estimation import compute_unit_ball_volume

MIN_EIGENVALUE_COUNT = 64  # resolved by every operator, so that small counts share a cache entry
ELEMENT_REFINEMENT_FACTOR = 2.0  # of the last mode's wavenumber; eigenvalues need more accuracy than waves


def build_spectral_laplacian(geometry: Geometry, settings: Settings, count: int) -> Laplacian:
    """Return an operator that resolves the first `count` modes. For the paper's method, ε is set."""
    mode_density = compute_unit_ball_volume(geometry.dimension) * geometry.volume  # by Weyl's law
    wavenumber = 2 * math.pi * (max(count, MIN_EIGENVALUE_COUNT) / mode_density) ** (1 / geometry.dimension)
    if uses_finite_elements(geometry, settings):
        wavenumber *= ELEMENT_REFINEMENT_FACTOR
        limits.WAVE_NODES.check(estimate_size(geometry, settings, wavenumber)[0], EIGENVALUE_LIMIT_HINT)
    elif settings.epsilon is None and settings.cures.nodes:
        return build_point_cloud_laplacian(geometry, settings, wavenumber)
    return build_laplacian(geometry, settings, wavenumber)


def evaluate_on_rows(
    geometry: Geometry, laplacian: Laplacian, eigenvalues: Floats, functions: Floats
) -> Floats:
    """Return the (nodes, count) eigenfunctions `functions` at the input rows; NaN at excluded rows."""
    limits.WAVE_VALUES.check(len(geometry.cloud) * len(eigenvalues), EIGENVALUE_LIMIT_HINT)
    indices = laplacian.row_node_indices
    if indices is None and isinstance(laplacian, CotangentLaplacian):
        locations, indices = get_row_locations(geometry)  # cached, and shared with distance queries
        functions = laplacian.build_location_interpolation(locations).apply(functions.T).T
    if indices is None:
        indices = geometry.cleaned.sample_indices
        functions = laplacian.interpolate_eigenfunctions(eigenvalues, functions, geometry.samples.points)
    values = functions[indices]
    values[indices < 0] = np.nan
    return values
