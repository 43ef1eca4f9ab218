"""The error that detail lost between the samples causes in a geodesic.

A fit with residual r over a radius R omits slopes of about θ = r/R. Parallel transport over such slopes
rotates a direction randomly: by θ times the surface's own rotation over R, and by θ² even on a flat one.
The coefficients were fitted on ten sampled meshes, so that few points classified as reliable are wrong.
"""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.surfaces.fitted.local_quadrics import LocalQuadrics
from halfwave.surfaces.surface import Uncertainty

AVERAGED_NEIGHBOUR_COUNT = 12
# For θ²·(κR)², θ² and θ⁴.
CURVATURE_COEFFICIENT = 2.0  # of θ²·(κR)²
QUADRATIC_COEFFICIENT = 0.15  # of θ²
QUARTIC_COEFFICIENT = 3000.0  # of θ⁴
CORNER_COEFFICIENT = 0.3  # of the normals' smallest second moment, which is nonzero only at a corner
LATERAL_SHIFT_RATIO = 0.15  # of R: the position error of a rough surface's features
HEIGHT_ERROR_FACTOR = 3.0  # times θR
FULL_ROUGHNESS_SLOPE = 0.033  # the θ at which the roughness saturates


def estimate_quadric_uncertainty(quadrics: LocalQuadrics, slopes: Floats, rows: Ints) -> Uncertainty:
    fit, neighbourhoods = quadrics.fit, np.c_[rows, quadrics.neighbours[rows, :AVERAGED_NEIGHBOUR_COUNT]]
    squared_slopes = slopes[neighbourhoods] ** 2
    theta_squared = squared_slopes.mean(axis=1)
    squared_angles = np.square(fit.curvatures[neighbourhoods] * fit.radii[neighbourhoods]).mean(axis=1)
    quartic_term = QUARTIC_COEFFICIENT * np.square(squared_slopes).mean(axis=1)
    quadratic_term = theta_squared * (CURVATURE_COEFFICIENT * squared_angles + QUADRATIC_COEFFICIENT)
    variances = quadratic_term + quartic_term

    is_creased = np.count_nonzero(quadrics.fold_signs[rows], axis=1) > 0
    if fit.tangents.shape[1:] == (2, 3):
        normals = quadrics.normals[neighbourhoods]
        variances += (
            is_creased
            * CORNER_COEFFICIENT
            * np.abs(np.linalg.eigvalsh(normals.mT @ normals)[:, 0])
            / neighbourhoods.shape[1]
        )
    roughness = np.minimum(np.sqrt(theta_squared) / FULL_ROUGHNESS_SLOPE, 1)
    radii = fit.radii[rows]
    return Uncertainty(
        variances / radii,
        LATERAL_SHIFT_RATIO * radii * roughness,
        HEIGHT_ERROR_FACTOR * radii * np.sqrt(theta_squared),
        is_creased,
    )
