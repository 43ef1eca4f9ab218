"""Conversions between a kernel's bandwidth and the sampling density of a point cloud."""

from halfwave.geometry import Geometry
from halfwave.operators.kernels import KERNELS
from halfwave.settings import Settings
from halfwave.surfaces.fitted.manifold_estimation import compute_unit_ball_volume


def compute_squared_radius(geometry: Geometry, neighbour_count: float) -> float:
    """Return the squared radius of a ball that contains `neighbour_count` samples."""
    dimension = geometry.dimension
    return float(
        geometry.spacing**2 * (neighbour_count / compute_unit_ball_volume(dimension)) ** (2 / dimension)
    )


def compute_gaussian_epsilon(epsilon: float, geometry: Geometry, settings: Settings) -> float:
    """Return the ε of the Gaussian with the same second moment as `settings.kernel` at `epsilon`."""
    return epsilon * 4 / KERNELS[settings.kernel].compute_moment_ratio(geometry.dimension)
