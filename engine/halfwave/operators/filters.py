"""f(Δ)ψ for any function f, with a bound on the error."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from halfwave.arrays import Complexes, Floats
from halfwave.errors import LimitError, SettingError
from halfwave.inputs import parse_state_values
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.lanczos import KrylovProjection, LanczosBasis, SpectralFunctions
from halfwave.operators.laplacian import Laplacian
from halfwave.validation import Positive, validate

PROGRESS_STAGE = "Filtering"
GRID_SIZE = 2**15  # evaluation points of f on the spectral range, clustered at both ends
GRID_BLOCK_COUNT = 16
MAX_PRECISION_FACTOR = 1e12  # reduces a kernel's truncation error to double precision


@limit_blas_threads()
def apply_function(
    laplacian: Laplacian,
    function: Callable[[Floats], NDArray[Any]],
    state: ArrayLike,
    tolerance: float = 1e-3,
) -> Complexes:
    """Return f(Δ)ψ, within `tolerance` of ‖ψ‖ times the largest |f| over the range of the spectrum.

    Raise a `LimitError` if `function` varies too rapidly to converge.
    """
    validate("tolerance", tolerance, Positive)

    def evaluate_function(ritz_values: Floats) -> NDArray[Any]:
        values = np.broadcast_to(function(laplacian.compute_eigenvalues(ritz_values)), ritz_values.shape)
        if not np.isfinite(values).all():
            eigenvalue = laplacian.compute_eigenvalues(ritz_values)[np.isfinite(values).argmin()]
            raise SettingError(
                f"function is not finite at the eigenvalue {eigenvalue:.3g}: pass a bounded function."
            )
        return np.asarray(1.0 * values[None])

    state = parse_state_values(state, len(laplacian))
    max_error = tolerance * np.abs(evaluate_function(_build_grid(0))).max()
    projection = _find_projection(laplacian, evaluate_function, state, max_error)
    # The operator's own rounding and truncation perturb its eigenvalues.
    ritz_values = np.minimum(projection.ritz_values, 1)
    perturbed = ritz_values - laplacian.estimate_perturbations(ritz_values)
    drifts = np.abs(evaluate_function(perturbed) - evaluate_function(ritz_values))[0]
    is_near_rounding = tolerance < 100 * np.finfo(laplacian.dtype).eps
    if (drift := 2 * np.sqrt(projection.spectral_weights @ drifts**2)) > max_error or is_near_rounding:
        factor = np.clip((2 * drift / (max_error or 1)) ** 2, 1, MAX_PRECISION_FACTOR)
        projection = _find_projection(
            laplacian.increase_precision(factor), evaluate_function, state, max_error
        )
    image: Complexes = projection.apply_functions(evaluate_function)[0].astype(np.complex128)
    return image


def _find_projection(
    laplacian: Laplacian, function: SpectralFunctions, state: Complexes, max_error: float
) -> KrylovProjection:
    for projection, estimates in LanczosBasis(laplacian, state).iterate_projections(function, PROGRESS_STAGE):
        is_candidate = estimates[0] <= max_error or projection.is_final
        if is_candidate and _compute_error_bound(projection, function) <= max_error:
            return projection
    raise LimitError(
        f"function is too sharp to be applied within tolerance in {projection.step_count} Lanczos steps: "
        "smooth it, raise tolerance, or expand the state in eigenpairs."
    )


def _build_grid(start: float) -> Floats:
    return np.asarray(start + (1 - start) * np.sin(np.linspace(0, np.pi / 2, GRID_SIZE)) ** 2)


def _compute_error_bound(projection: KrylovProjection, function: SpectralFunctions) -> float:
    """Return a bound on the relative error that holds even if f has features between the Ritz values.

    The error is g(T) times the next Lanczos vector P(T)u, where g is f's divided difference on the Ritz
    values. Between two of those, u has at most the sum of their spectral weights (Chebyshev and Markov).
    """
    if projection.is_exact:
        return 0.0
    ritz_values, weights = projection.ritz_values, np.r_[0, projection.rotation[0] ** 2, 0]
    couplings = projection.residual * projection.rotation[0] * projection.rotation[-1]
    factors = np.array([couplings, couplings * function(ritz_values)[0]])
    differences, deviations = np.zeros((2, len(ritz_values) + 1))
    for block in np.split(_build_grid(min(0, 2 * ritz_values[0])), GRID_BLOCK_COUNT):
        gaps = block - ritz_values[:, None]
        inverses, weighted = factors @ (1 / np.where(np.abs(gaps) < 1e-12, np.inf, gaps))  # 1/P, and times f
        values = np.abs(weighted - function(block)[0] * inverses)
        intervals = np.searchsorted(ritz_values, block)
        np.maximum.at(differences, intervals, values)
        np.maximum.at(deviations, intervals, values / np.maximum(np.abs(inverses), 1e-100))
    by_interval = np.minimum(differences, deviations * np.sqrt(weights[:-1] + weights[1:]))
    return projection.basis.relative_norm * float(min(differences.max(), np.linalg.norm(by_interval)))
