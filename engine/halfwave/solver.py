"""The public solver, which preprocesses a cloud once for many geodesic and distance queries."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from halfwave import limits
from halfwave.arrays import Complexes, Floats
from halfwave.distances.distance_field import (
    DistanceField,
    compute_nearest_source_field,
    iterate_source_fields,
    parse_sources,
)
from halfwave.distances.pulse import send_pulse
from halfwave.distances.shortest_path import ShortestPath, compute_shortest_path
from halfwave.distances.solver import FastMarchingSolver
from halfwave.geodesics.classical import ClassicalTracer
from halfwave.geodesics.error_estimation import PathErrorEstimator
from halfwave.geodesics.free_packet import FreeTracer
from halfwave.geodesics.parameters import choose_parameters, resolve_wave_settings
from halfwave.geodesics.path import Path, TwoSidedWave, split_times_by_sign
from halfwave.geodesics.segmented_packet import RefinedTracer
from halfwave.geodesics.segments import SegmentPropagator
from halfwave.geodesics.tracer import Tracer
from halfwave.geometry import Geometry
from halfwave.geometry.derived import select_geometry
from halfwave.inputs import parse_times
from halfwave.numerics.blas import limit_blas_threads
from halfwave.operators.laplacian import Laplacian
from halfwave.operators.spectrum import build_spectral_laplacian, evaluate_on_rows
from halfwave.settings import Method, Settings
from halfwave.validation import NonNegative, validate, validate_integer
from halfwave.waves.field import WaveField
from halfwave.waves.initial_states import State, parse_state
from halfwave.waves.wave import Wave


class GeodesicSolver:
    """Geodesics and distances on a point cloud. Keyword arguments are the fields of `Settings`.

    >>> from halfwave.shapes import SHAPES
    >>> solver = GeodesicSolver(SHAPES["sphere"].sample(4000))
    >>> path = solver.trace([1, 0, 0], [0, 1, 0], [np.pi / 2])
    >>> bool(np.linalg.norm(path.points[0] - [0, 1, 0]) < 0.01), bool(path.reliable[0])
    (True, True)
    """

    def __init__(
        self,
        points: ArrayLike | Geometry,
        method: Method = "refined",
        epsilon: float | None = None,
        h: float | None = None,
        **settings: Any,
    ) -> None:
        self.settings = Settings(method, epsilon, h, **settings)
        if not isinstance(points, Geometry):
            points = Geometry(
                points, self.settings.dimension, self.settings.noise, for_paper=method == "paper"
            )
        self.geometry = select_geometry(points, self.settings)
        self.parameters = choose_parameters(self.geometry, self.settings)

    @classmethod
    def from_settings(cls, points: ArrayLike | Geometry, settings: Settings) -> "GeodesicSolver":
        return cls(points, **vars(settings))

    @property
    def laplacian(self) -> Laplacian:
        """The operator whose spectrum `eigenpairs` gives. Its points are in the geometry's frame."""
        return self.build_laplacian(1)

    @property
    def wave_settings(self) -> Settings:
        """The settings of the free wave, with the automatic h and ℓ resolved."""
        return resolve_wave_settings(self.geometry, self.settings)

    @limit_blas_threads()
    def build_laplacian(self, eigenvalue_count: int) -> Laplacian:
        """Return the operator of the spectrum, on nodes that resolve at least `eigenvalue_count` modes."""
        count = validate_integer("eigenvalue_count", eigenvalue_count, 1, int(limits.POINTS.maximum))
        settings = self.wave_settings if self.settings.method == "paper" else self.settings
        return build_spectral_laplacian(self.geometry, settings, count)

    @limit_blas_threads()
    def compute_wave(self, state: State, duration: float) -> Wave:
        """Return the free wave U^tψ for |t| ≤ `duration`, on nodes that resolve the solver's h.

        `state` is a `Packet`, a list of them (their sum), values on the rows, or a function from (M, D)
        points to M complex values.
        """
        validate("duration", duration, NonNegative)
        terms = parse_state(self.geometry, state)
        wave = Wave.from_terms(self.geometry, self.wave_settings, terms, float(duration))
        _ = wave.initial_state  # validate the state eagerly
        return wave

    def launch_wave(self, start: ArrayLike, direction: ArrayLike, duration: float) -> Wave:
        """Return the free wave of the packet that `trace` launches, without estimating a path."""
        validate("duration", duration, NonNegative)
        geometry, tangent_frame = self.geometry, self.geometry.create_launch_frame(start, direction)
        centre = geometry.frame.transform_points(np.asarray(start, dtype=np.float64))
        return FreeTracer(geometry, self.wave_settings).launch_wave(centre, tangent_frame, float(duration))

    @limit_blas_threads()
    def trace(self, start: ArrayLike, direction: ArrayLike, times: ArrayLike) -> Path:
        """Return the geodesic from `start` along the tangent closest to `direction`, at signed `times`."""
        times, geometry = parse_times(times), self.geometry
        direction, start = geometry.project_direction(start, direction), np.array(start, dtype=np.float64)
        points = np.empty((len(times), geometry.samples.points.shape[1]))
        spread, error = np.empty((2, len(times)))
        reliable, reasons = np.empty(len(times), np.bool_), []
        waves: dict[int, WaveField] = {}
        for sign, selection in split_times_by_sign(times, zero_sign=1 if times.max() > 0 else -1):
            tangent_frame = geometry.create_launch_frame(start, sign * direction)
            elapsed = np.abs(times[selection])
            track = self._tracer.trace(geometry.frame.transform_points(start), tangent_frame, elapsed)
            error_estimator = PathErrorEstimator(
                geometry, self.settings.pace, sign, self.settings.reflects_at_boundary
            )
            error[selection], reliable[selection], reason = error_estimator.estimate_errors(track, elapsed)
            points[selection], spread[selection] = track.points, track.spreads
            reasons += [reason] if reason else []
            waves |= {sign: track.wave} if track.wave else {}

        return Path(
            times,
            self._convert_to_data_coordinates(points),
            error,
            reliable,
            " ".join(reasons) or None,
            spread,
            track.energy,
            self.parameters,
            start,
            direction,
            TwoSidedWave(waves) if -1 in waves else waves.get(1),
        )

    @limit_blas_threads()
    def eigenpairs(self, count: int) -> tuple[Floats, Floats]:
        """Return the Laplacian's `count` smallest eigenvalues, and (N, count) eigenfunctions on the rows.

        Each has mean square 1 over the cloud's volume, and is NaN on unusable rows.
        """
        laplacian = self.build_laplacian(validate_integer("count", count, 1))
        eigenvalues, functions = laplacian.eigenpairs(count)
        return eigenvalues, evaluate_on_rows(self.geometry, laplacian, eigenvalues, functions)

    @property
    def has_cotangents(self) -> bool:
        """Whether the spectrum comes from triangles, and not from a kernel."""
        return self.laplacian.epsilon is None

    def distances(self, source_row: ArrayLike) -> Floats:
        """Return geodesic distances to every row: (N,) from one source, or (S, N) from each of several.

        In all distance methods, integers are row indices and floats are coordinates. Distances are infinite
        to other connected components and to far outliers, and NaN to incomplete rows.
        """
        sources, is_single_source = parse_sources(self.geometry, source_row)
        limits.WAVE_VALUES.check(len(sources) * len(self.geometry.cloud), "ask for fewer sources at once")
        distances = np.array(
            [field.values for field in iterate_source_fields(self.geometry, self._distance_solver, sources)]
        )
        return distances[0] if is_single_source else distances

    def distance_field(self, sources: ArrayLike) -> DistanceField:
        """Return the distance to the nearest of `sources`, computed in one solve, with diagnostics."""
        return compute_nearest_source_field(
            self.geometry, self._distance_solver, parse_sources(self.geometry, sources)[0]
        )

    def distance_fields(self, sources: ArrayLike) -> Iterator[DistanceField]:
        """Return an iterator over the distance field of each of `sources`."""
        return iterate_source_fields(
            self.geometry, self._distance_solver, parse_sources(self.geometry, sources)[0]
        )

    def distance_matrix(self, rows: ArrayLike) -> Floats:
        """Return the symmetric (S, S) distances between `rows` (indices or points), with a zero diagonal."""
        return self._distance_solver.compute_distance_matrix(parse_sources(self.geometry, rows)[0])

    @limit_blas_threads()
    def ring(self, source_row: ArrayLike, times: ArrayLike, rows: ArrayLike | None = None) -> Complexes:
        """Return the (T, M) values at `times` and `rows` of an isotropic pulse from a row or a point."""
        times, source = parse_times(times), self.geometry.place(source_row, "source")
        pulse = send_pulse(self.geometry, source, float(np.abs(times).max()), self._pulse_epsilon)
        return pulse.get_row_values(times, rows)

    @limit_blas_threads()
    def shortest_path(self, source_row: ArrayLike, target_row: ArrayLike, steps: int = 100) -> ShortestPath:
        """Return the shortest path between two rows or points, with its length and initial direction."""
        return compute_shortest_path(
            self.geometry,
            self.geometry.place(source_row, "source"),
            self.geometry.place(target_row, "target"),
            steps,
        )

    @property
    def _distance_solver(self) -> FastMarchingSolver:
        return FastMarchingSolver.from_geometry(self.geometry, self._pulse_epsilon)

    @property
    def _pulse_epsilon(self) -> float | None:
        """The pulse's ε. The pulse uses the refined operator, so another method's ε does not apply."""
        return self.settings.epsilon if self.settings.method == "refined" else None

    def _convert_to_data_coordinates(self, points: Floats) -> Floats:
        """Return (T, D) `points` in data coordinates. Samples get their exact input values."""
        geometry = self.geometry
        distances, sample_indices = geometry.samples.find_nearest(points, 1)
        rows = geometry.cleaned.row_indices[sample_indices[:, 0]]
        data_points = geometry.frame.inverse_transform_points(points)
        is_input_row = (distances[:, 0] == 0) & (rows < len(geometry.cloud))
        data_points[is_input_row] = geometry.cloud.points[rows[is_input_row]]
        return data_points

    @property
    def _tracer(self) -> Tracer:
        geometry, settings = self.geometry, self.settings
        if settings.method == "classical":
            return ClassicalTracer(geometry, settings.pace)
        if settings.uses_relaunch:
            return RefinedTracer(SegmentPropagator(geometry, settings, self.parameters))
        return FreeTracer(geometry, self.wave_settings)


def trace(
    points: ArrayLike, start: ArrayLike, direction: ArrayLike, times: ArrayLike, **settings: Any
) -> Path:
    """Return `GeodesicSolver(points, **settings).trace(start, direction, times)`."""
    return GeodesicSolver(points, **settings).trace(start, direction, times)
