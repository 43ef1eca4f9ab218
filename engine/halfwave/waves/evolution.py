"""U^tψ on an operator's nodes and between them, with the error of the time integration controlled."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from halfwave import limits
from halfwave.arrays import Complexes, Floats, Ints
from halfwave.errors import LimitError, SettingError
from halfwave.inputs import parse_finite_points, parse_state_values, parse_times
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.lanczos import INITIAL_STEP_COUNT, KrylovProjection, LanczosBasis
from halfwave.operators.graph import GraphLaplacian
from halfwave.operators.laplacian import Interpolation, Laplacian
from halfwave.propagators import Propagator, PropagatorName, build_propagator
from halfwave.validation import Positive, validate

PROPAGATION_STAGE = "Propagating"
WORK_LIMIT_HINT = "shorten the time or raise ε"
ERROR_CHECK_TIME_FRACTIONS = np.r_[2.0 ** np.arange(-12, -3), np.arange(1, 9) / 8]
OCCUPIED_RITZ_VALUE_RANGE = (0.1, 1.0)  # eigenvalues of T that carry a packet with non-zero group speed
MIN_SINGLE_PRECISION_TOLERANCE = 1e-4
MAX_TRUNCATION_ERROR = 1e-2  # the wave's error from the kernel's default cut-off
MAX_ERROR_RATIO = 1e6  # its square lowers the kernel's cut-off to double precision
UNRESOLVED_ERROR_RATIO = 8.0  # an error estimate this many times the unresolved part is about as large
MIN_TOLERANCE_FRACTION = 0.02  # rounding error alone may reach this fraction
MAX_EXTRA_STEP_COUNT, MAX_STEPS_PER_DEGREE = 5000, 30  # beyond both, Lanczos has stalled


class Restart(NamedTuple):
    """The initial value of one Lanczos basis."""

    time: float
    state: Complexes
    nystrom_term: Complexes | None
    """The g(T)ψ of `Laplacian.split_functions` at `time`; None where it is not needed or zero."""


@dataclass(frozen=True, eq=False)
class KrylovInterval:
    """One basis, and its projections so far, each with the time from the restart for which it is valid."""

    restart: Restart
    basis: LanczosBasis
    projections: dict[int, tuple[KrylovProjection, float]] = field(default_factory=dict)


class Evolution:
    """U^tψ for |t| ≤ `duration`, within `tolerance` (relative L²), computed as far as it is asked for.

    Each time uses the first projection that is valid for it, so a value does not depend on earlier queries.
    When a basis is full, the next one starts from the last valid time. Only the basis in use is kept.
    """

    def __init__(
        self,
        laplacian: Laplacian,
        state: Complexes,
        propagator: Propagator,
        duration: float,
        tolerance: float,
    ) -> None:
        if tolerance < MIN_SINGLE_PRECISION_TOLERANCE and laplacian.dtype == np.complex64:
            laplacian = laplacian.increase_precision(MAX_TRUNCATION_ERROR / tolerance)
        self.laplacian, self.propagator = laplacian, propagator
        self.duration, self.tolerance = duration, tolerance
        # A polynomial needs at least one degree for each radian of phase across half the spectrum.
        self._min_degree = (
            duration * float(np.ptp(self.compute_frequencies(np.array(OCCUPIED_RITZ_VALUE_RANGE)))) / 2
        )
        limits.WORK.check(self._min_degree * laplacian.step_cost, WORK_LIMIT_HINT)
        self._restarts = {0: Restart(0.0, state, None)}
        """By index; those of negative times have negative indices."""
        self._interval: KrylovInterval | None = None

    def get_node_values(self, times: Floats) -> Complexes:
        """Return the (T, N) values on the nodes."""
        values = self._allocate_values(times, len(self.laplacian))
        for restart, projection, indices in self._iterate_projections(times):
            values[indices] = projection.apply_functions(
                partial(self._compute_phases, times[indices] - restart.time)
            )
        return values

    def interpolate(
        self, times: Floats, interpolation: Interpolation, get_initial_values: Callable[[], Complexes]
    ) -> Complexes:
        """Return the (T, M) values at other points. Nyström's formula also needs ψ there."""
        terms = self._allocate_values(times, len(self.laplacian))
        for restart, projection, indices in self._iterate_projections(times):
            terms[indices] = self._compute_nystrom_terms(restart, projection, times[indices] - restart.time)
        values = interpolation.apply(terms)
        factors = self.laplacian.split_functions(partial(self._compute_phases, times))[0]
        if factors is not None:
            values += factors.astype(values.dtype) * get_initial_values().astype(values.dtype)
        return values

    def get_initial_projection(self, time: float) -> KrylovProjection:
        """Return the first projection of ψ that is valid until `time`, or else the largest."""
        for projection, max_time in self._iterate_refinements(self._get_interval(0)):  # noqa: B007
            if max_time >= time:
                break
        return projection

    def measure_unresolved_part(self, projection: KrylovProjection) -> float:
        """Return the relative L² norm of the modes that are too short for the nodes."""
        is_unresolved = projection.ritz_values < self.laplacian.min_resolved_ritz_value
        return float(np.sqrt(projection.spectral_weights[is_unresolved].sum()))

    def compute_frequencies(self, ritz_values: Floats) -> Floats:
        return self.propagator.compute_frequencies(
            self.laplacian.compute_eigenvalues(ritz_values), self.laplacian.rate
        )

    def _compute_phases(self, times: Floats, ritz_values: Floats) -> Complexes:
        return self.propagator.compute_phases(
            times, self.laplacian.compute_eigenvalues(ritz_values), self.laplacian.rate
        )

    def _compute_nystrom_terms(
        self, restart: Restart, projection: KrylovProjection, elapsed: Floats
    ) -> Complexes:
        factors, functions = self.laplacian.split_functions(partial(self._compute_phases, elapsed))
        terms = projection.apply_functions(functions)
        if factors is not None and restart.nystrom_term is not None:
            terms += factors.astype(terms.dtype) * restart.nystrom_term
        return terms

    def _allocate_values(self, times: Floats, size: int) -> Complexes:
        limits.WAVE_VALUES.check(len(times) * size, "ask for fewer times at once")
        return np.empty((len(times), size), self.laplacian.dtype)

    def _iterate_projections(self, times: Floats) -> Iterator[tuple[Restart, KrylovProjection, Ints]]:
        """Yield each projection that is needed, with the indices of the `times` for which it is valid."""
        for sign, has_sign in ((1, times >= 0), (-1, times < 0)):
            pending: Ints = np.flatnonzero(has_sign)
            index = 0
            while len(pending):
                next_restart = self._restarts.get(index + sign)
                if next_restart is None or np.abs(times[pending]).min() <= abs(next_restart.time):
                    pending = yield from self._iterate_interval_projections(index, sign, times, pending)
                index += sign

    def _iterate_interval_projections(
        self, index: int, sign: int, times: Floats, pending: Ints
    ) -> Generator[tuple[Restart, KrylovProjection, Ints], None, Ints]:
        """Yield the projections of interval `index`; return the pending indices, adding a restart if any."""
        interval = self._get_interval(index)
        restart = interval.restart
        for projection, max_time in self._iterate_refinements(interval):
            is_covered = np.abs(times[pending]) <= abs(restart.time) + max_time
            if is_covered.any():
                yield restart, projection, pending[is_covered]
            if not len(pending := pending[~is_covered]):
                return pending
        self._check_convergence_rate(restart, projection, max_time)
        elapsed = np.array([sign * max_time])
        state = projection.apply_functions(partial(self._compute_phases, elapsed))[0]
        term = self._compute_nystrom_terms(restart, projection, elapsed)[0]
        self._restarts.setdefault(index + sign, Restart(restart.time + elapsed[0], state, term))
        return pending

    def _get_interval(self, index: int) -> KrylovInterval:
        restart, interval = self._restarts[index], self._interval
        if interval is None or interval.restart is not restart:
            interval = self._interval = KrylovInterval(restart, LanczosBasis(self.laplacian, restart.state))
        return interval

    def _iterate_refinements(self, interval: KrylovInterval) -> Iterator[tuple[KrylovProjection, float]]:
        """Yield projections of increasing size, each with the elapsed time for which it is valid."""
        elapsed = (self.duration - abs(interval.restart.time)) * ERROR_CHECK_TIME_FRACTIONS
        # Each interval may use the fraction of the tolerance that it covers, down to what rounding allows.
        max_errors = self.tolerance * np.maximum(elapsed / (self.duration or 1), MIN_TOLERANCE_FRACTION)

        basis, projections = interval.basis, interval.projections
        for level in count():
            if level not in projections:
                coarse = (
                    projections[level - 1][0]
                    if level
                    else basis.compute_projection(INITIAL_STEP_COUNT, PROPAGATION_STAGE)
                )
                fine = basis.refine_projection(coarse, PROPAGATION_STAGE)
                errors = fine.estimate_errors(partial(self._compute_phases, elapsed), coarse)
                # Integrating more accurately than the nodes resolve the state would gain nothing.
                is_valid = errors <= max_errors + UNRESOLVED_ERROR_RATIO * self.measure_unresolved_part(fine)
                projections[level] = fine, np.inf if is_valid.all() else np.r_[0, elapsed][is_valid.argmin()]
            yield projections[level]
            if projections[level][0].is_final:
                return

    def _check_convergence_rate(
        self, restart: Restart, projection: KrylovProjection, max_time: float
    ) -> None:
        fraction = max_time / (self.duration - abs(restart.time))
        # Polynomials converge slowly if eigenvalues cluster at 0, the square root's branch point.
        max_step_count = MAX_EXTRA_STEP_COUNT + MAX_STEPS_PER_DEGREE * self._min_degree
        if projection.step_count > fraction * max_step_count:
            raise LimitError(
                "The wave cannot be followed within the tolerance, as the graph all but falls apart: "
                "raise ε or the tolerance."
            )
        limits.WORK.check(projection.step_count / fraction * self.laplacian.step_cost, WORK_LIMIT_HINT)


def build_exact_evolution(
    laplacian: Laplacian, state: Complexes, propagator: Propagator, duration: float, tolerance: float
) -> Evolution:
    """Return an evolution within `tolerance` of the untruncated kernel's, raising precision if necessary."""
    evolution = Evolution(laplacian, state, propagator, duration, tolerance)
    if not isinstance(graph := evolution.laplacian, GraphLaplacian):
        return evolution

    def compute_error_ratio(time: float) -> float:
        projection = evolution.get_initial_projection(time)
        ritz_values = np.minimum(projection.ritz_values, 1)
        perturbed = ritz_values - graph.estimate_perturbations(ritz_values)
        drifts = evolution.compute_frequencies(perturbed) - evolution.compute_frequencies(ritz_values)
        return float(2 * duration * np.sqrt(projection.spectral_weights @ drifts**2) / tolerance)

    # Fail early if the graph needs double precision but would then exceed the size limit.
    if 2 * graph.matrix.entry_count > limits.KERNEL_ENTRIES.maximum and compute_error_ratio(0) > 1:
        limits.KERNEL_ENTRIES.check(2 * graph.matrix.entry_count, "use fewer points or raise the tolerance")
    if (ratio := compute_error_ratio(duration)) > 1:
        evolution = Evolution(graph, state, propagator, duration, tolerance)  # frees the basis first
        precise = graph.increase_precision(min(2 * ratio, MAX_ERROR_RATIO) ** 2)
        evolution = Evolution(precise, state, propagator, duration, tolerance)
    return evolution


@limit_blas_threads()
def propagate(
    laplacian: Laplacian,
    state: ArrayLike | Callable[[Floats], Complexes],
    times: ArrayLike,
    propagator: PropagatorName = "halfwave",
    *,
    h: float | None = None,
    shift: float = 0.0,
    tolerance: float = 1e-3,
    at: ArrayLike | None = None,
) -> Complexes:
    """Return the (T, N) U^tψ: exp(−it√Δ)ψ, or exp(−ithΔ/2)ψ for "schrodinger". Times may be negative.

    The error against dense diagonalisation with the whole kernel stays within `tolerance` (relative L²).
    For the wave `at` (M, D) points that are not samples, give ψ as a function of points, such as a `Packet`.
    """
    validate("tolerance", tolerance, Positive)
    times = parse_times(times)
    limits.WAVE_VALUES.check(len(times) * len(laplacian), "ask for fewer times at once")
    values = parse_state_values(state(laplacian.points) if callable(state) else state, len(laplacian))
    duration = np.abs(times).max()
    evolution = build_exact_evolution(
        laplacian, values, build_propagator(propagator, h, shift), duration, tolerance
    )
    if at is None:
        return evolution.get_node_values(times).astype(np.complex128, copy=False)
    targets = parse_finite_points(at)
    if not callable(state) or targets.shape[1] != laplacian.points.shape[1]:
        raise SettingError(
            f"at has shape {targets.shape} and state is a {type(state).__name__}: "
            f"pass points with {laplacian.points.shape[1]} coordinates, and state as a function of points."
        )
    limits.WAVE_VALUES.check(len(times) * len(targets), "ask for fewer times at once")
    interpolation = evolution.laplacian.build_interpolation(targets)
    return evolution.interpolate(times, interpolation, partial(state, targets)).astype(np.complex128)
