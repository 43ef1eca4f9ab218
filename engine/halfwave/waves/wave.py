"""The free wave U^tψ of a surface."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.errors import SettingError
from halfwave.geometry import Geometry
from halfwave.geometry.derived import fit_subsample
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.cache import memoize
from halfwave.operators.laplacian import Interpolation, Laplacian
from halfwave.operators.selection import (
    BAND_HALF_WIDTH,
    build_laplacian,
    check_wave_size,
    compute_max_wavenumber,
    compute_resolved_wavenumber,
    is_within_limits,
    round_wavenumber,
)
from halfwave.progress import iterate_batches
from halfwave.propagators import build_propagator
from halfwave.settings import Cures, Settings
from halfwave.waves.evolution import PROPAGATION_STAGE, Evolution, build_exact_evolution
from halfwave.waves.field import WaveField
from halfwave.waves.initial_states import DiscreteState, Term
from halfwave.waves.packets import MIN_AMPLITUDE, Packet

Value = TypeVar("Value")

NODE_VALUES_PER_BATCH = 1e7
REFERENCE_WAVENUMBER_RATIO = 1.4  # the reference wave's resolved wavenumber over this wave's
ROUGH_STATE_WAVENUMBER_RATIOS = (1.0, 1.5, 2.25)  # tried in order
MAX_UNRESOLVED_FRACTION = 0.016  # of the state's norm; the wave's error is about twice as large
ERROR_TIME_COUNT, ERROR_POINT_COUNT = 17, 20_000  # at which the two waves are compared


class Discretization(NamedTuple):
    wavenumber: float
    state: DiscreteState
    evolution: Evolution


@dataclass(eq=False)
class Wave(WaveField):
    """U^tψ for |t| ≤ `duration`, computed as far as it is asked for. Threads may share it.

    >>> from halfwave import GeodesicSolver, shapes
    >>> solver = GeodesicSolver(shapes.named("circle").sample(2000), h=0.1)
    >>> wave = solver.compute_wave(lambda points: (points[:, 0] + 1j * points[:, 1]) ** 10, duration=1)
    >>> bool(abs(wave.get_values([1], [[1, 0]]).item() - np.exp(-10j)) < 0.02)
    True
    """

    geometry: Geometry = field(repr=False)
    settings: Settings
    """With h and ℓ set, and for the paper's method ε."""
    terms: tuple[Term, ...] = field(repr=False)
    duration: float
    wavenumber: float
    """The maximum wavenumber that the nodes must resolve."""
    refinements: tuple[float, ...] = field(default=ROUGH_STATE_WAVENUMBER_RATIOS, repr=False)
    """A non-smooth state, as at a mesh's creases, may need finer nodes than its wavelength does."""
    _cache: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        self.time_range = -self.duration, self.duration
        check_wave_size(self.geometry, self.settings, self.wavenumber, self.duration)

    @classmethod
    def from_terms(
        cls, geometry: Geometry, settings: Settings, terms: tuple[Term, ...], duration: float
    ) -> Wave:
        """Resolve the wavelength that `settings` gives, and that of any shorter packet."""
        packet_wavenumbers = (
            float(np.linalg.norm(term.momentum)) + BAND_HALF_WIDTH / term.width
            for term in terms
            if isinstance(term, Packet)
        )
        wavenumber = max([compute_max_wavenumber(settings), *packet_wavenumbers])
        return cls(geometry, settings, terms, duration, round_wavenumber(wavenumber))

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_cache": {}}  # it is large, and can be computed again

    @property
    def laplacian(self) -> Laplacian:
        return self.evolution.laplacian

    @property
    def initial_state(self) -> DiscreteState:
        return self._get_cached("discretization", self._build_discretization).state

    @property
    def evolution(self) -> Evolution:
        return self._get_cached("discretization", self._build_discretization).evolution

    def evaluate(self, times: Floats, points: Floats) -> Complexes:
        interpolation = _build_interpolation(self.geometry, self.laplacian, points)
        self._cache.setdefault("first interpolation", interpolation)  # keeps it alive after cache eviction

        def get_initial_values() -> Complexes:
            cached_interpolation, values = self._cache.get("initial values", (None, None))
            if cached_interpolation is not interpolation:
                values = self.initial_state.interpolate(interpolation)
                self._cache["initial values"] = interpolation, values
            return np.asarray(values)

        evaluate = partial(
            self.evolution.interpolate, interpolation=interpolation, get_initial_values=get_initial_values
        )
        return self._evaluate_in_batches(times, len(points), evaluate)

    def evaluate_rows(self, times: Floats, rows: Ints) -> Complexes:
        if (node_of_row := self.laplacian.row_node_indices) is None:
            return super().evaluate_rows(times, rows)
        nodes = node_of_row[rows]
        return self._evaluate_in_batches(
            times,
            len(rows),
            lambda batch: self.evolution.get_node_values(batch).take(nodes, axis=1) * (nodes >= 0),
        )

    @limit_blas_threads()
    def estimate_error(self, times: ArrayLike) -> Floats:
        """Estimate the (T,) relative L² distances from the surface's own wave, up to a constant factor.

        It is the distance from a second wave on finer nodes, with an automatic operator. For bare points,
        that wave's surface is fitted to a subset of them, so that the error of the fit is counted too.
        """
        times = self.check_times(times)
        errors = np.empty(len(times))
        for sign, has_sign in ((1, times >= 0), (-1, times < 0)):
            if has_sign.any():
                grid = np.linspace(0, self.duration, ERROR_TIME_COUNT)
                grid_errors = self._get_cached(
                    ("errors", sign), partial(self._compute_reference_errors, sign * grid)
                )
                errors[has_sign] = np.interp(sign * times[has_sign], grid, grid_errors)
        return errors

    def build_reference(self, geometry: Geometry) -> Wave:
        """Return the same state's wave under the automatic operator of `geometry`, on finer nodes."""
        settings = replace(self.settings, method="refined", epsilon=None, kernel="gaussian", shift=0.0)
        settings = replace(settings, lam=1.0, cures=Cures(relaunch=False))
        wavenumber = self._get_cached("discretization", self._build_discretization).wavenumber
        wavenumber = compute_resolved_wavenumber(geometry, settings, wavenumber)
        refinement = REFERENCE_WAVENUMBER_RATIO
        if not is_within_limits(geometry, settings, refinement * wavenumber, self.duration):
            refinement = 1 / refinement  # A coarser reference overstates the error.
        return Wave(geometry, settings, self.terms, self.duration, refinement * wavenumber, (1.0,))

    def _compute_reference_errors(self, times: Floats) -> Floats:
        """Return the (T,) relative L² distances from the reference, on a subsample of its nodes."""
        reference = self.build_reference(fit_subsample(self.geometry))
        nodes = reference.laplacian.points
        indices = np.random.default_rng(0).permutation(len(nodes))[:ERROR_POINT_COUNT]
        points = reference.geometry.frame.inverse_transform_points(nodes[np.sort(indices)])
        return compute_l2_errors(self.get_values(times, points), reference.get_values(times, points))

    def _build_discretization(self) -> Discretization:
        first_wavenumber, *higher_wavenumbers = (
            refinement * self.wavenumber for refinement in self.refinements
        )
        discretization = self._discretize_wavenumber(first_wavenumber)
        for wavenumber in higher_wavenumbers if discretization.evolution.laplacian.epsilon is None else ():
            evolution = discretization.evolution
            unresolved_fraction = evolution.measure_unresolved_part(evolution.get_initial_projection(0))
            if unresolved_fraction <= MAX_UNRESOLVED_FRACTION:
                break
            if is_within_limits(self.geometry, self.settings, wavenumber, self.duration):
                discretization = self._discretize_wavenumber(wavenumber)
        return discretization

    def _discretize_wavenumber(self, wavenumber: float) -> Discretization:
        settings, laplacian = self.settings, build_laplacian(self.geometry, self.settings, wavenumber)
        state = DiscreteState(self.geometry, laplacian, self.terms)
        has_only_packets = all(isinstance(term, Packet) for term in self.terms)
        if has_only_packets and np.abs(state.node_values).max() < MIN_AMPLITUDE:
            raise SettingError("The packet covers no point: start on the cloud, or raise h or the width.")
        build = build_exact_evolution if settings.method == "paper" else Evolution
        propagator = build_propagator(settings.propagator, settings.h, settings.shift)
        evolution = build(laplacian, state.node_values, propagator, self.duration, settings.tolerance)
        return Discretization(wavenumber, state, evolution)

    def _evaluate_in_batches(
        self, times: Floats, point_count: int, evaluate: Callable[[Floats], Complexes]
    ) -> Complexes:
        """Call `evaluate` on batches of sorted `times`, so that no Lanczos basis is built twice."""
        order = np.argsort(np.where(times < 0, self.duration - times, times))
        values = np.empty((len(times), point_count), self.laplacian.dtype)
        batch_size = NODE_VALUES_PER_BATCH / len(self.laplacian)
        for batch in iterate_batches(len(times), batch_size, PROPAGATION_STAGE):
            values[order[batch]] = evaluate(times[order[batch]])
        return values

    def _get_cached(self, key: object, build: Callable[[], Value]) -> Value:
        """Return the value at `key`. No lock is held during `build`, since it may pause at a checkpoint."""
        value: Value = self._cache[key] if key in self._cache else self._cache.setdefault(key, build())
        return value


@memoize
def _build_interpolation(geometry: Geometry, laplacian: Laplacian, points: Floats) -> Interpolation:
    return laplacian.build_interpolation(points)


def compute_l2_errors(actual: Complexes, expected: Complexes) -> Floats:
    """Return the distances between the rows of two (T, M) arrays, normalised, at the best relative phase."""
    actual, expected = actual.astype(np.complex128), expected.astype(np.complex128)
    norms = np.linalg.norm(actual, axis=1) * np.linalg.norm(expected, axis=1)
    overlaps = np.abs(np.vecdot(actual, expected)) / np.maximum(norms, np.finfo(float).tiny)
    return np.asarray(np.sqrt(np.maximum(2 - 2 * overlaps, 0)))
