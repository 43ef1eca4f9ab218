"""Laplace–Beltrami spectra: closed forms where known, and Weyl's law otherwise."""

import math
from itertools import count as naturals
from itertools import islice

import numpy as np

from halfwave.arrays import Floats
from halfwave.geometry import Geometry
from halfwave.shapes import FlatTorus, Hemisphere
from halfwave.shapes.spheres import UnitSphere
from halfwave.surfaces.fitted.manifold_estimation import compute_unit_ball_volume


def compute_reference_eigenvalues(geometry: Geometry, count: int) -> tuple[Floats, bool]:
    """Return the manifold's `count` smallest eigenvalues, and whether they are exact or from Weyl's law."""
    shape, dimension = geometry.cloud.manifold, geometry.dimension
    if isinstance(shape, UnitSphere):
        n = shape.dimension

        def compute_multiplicity(degree: int) -> int:
            if isinstance(shape, Hemisphere):  # the Neumann boundary keeps the even harmonics
                return degree + 1
            return math.comb(degree + n, n) - math.comb(max(degree + n - 2, 0), n)

        eigenvalues = (
            degree * (degree + n - 1.0) for degree in naturals() for _ in range(compute_multiplicity(degree))
        )
        return np.fromiter(islice(eigenvalues, count), float), True
    if isinstance(shape, FlatTorus):
        max_index = math.isqrt(count) + 1
        squares = (2 * np.pi * np.arange(-max_index, max_index + 1)) ** 2 / shape.volume
        return np.sort(np.add.outer(squares, squares), axis=None)[:count], True
    scaled_indices = np.arange(count) / (compute_unit_ball_volume(dimension) * geometry.volume)
    return (2 * np.pi) ** 2 * scaled_indices ** (2 / dimension), False
