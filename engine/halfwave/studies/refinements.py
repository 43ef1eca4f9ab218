"""The plan of a convergence study: its trials, and the sample count that each h needs."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from halfwave import limits, shapes
from halfwave.cloud import PointCloud
from halfwave.errors import HalfwaveError, SettingError
from halfwave.geodesics.parameters import choose_parameters
from halfwave.geometry import Geometry
from halfwave.numerics.blas import limit_blas_threads
from halfwave.operators.bandwidths import compute_gaussian_epsilon
from halfwave.scene import FileData, ShapeData
from halfwave.settings import Settings
from halfwave.solver import GeodesicSolver
from halfwave.studies.launches import evaluate_wave_on_samples, get_sample_points
from halfwave.sweeps.grid import compute_scoring_times
from halfwave.sweeps.scoring import compute_mean_rms, get_targets
from halfwave.validation import NonNegative, validate, validate_integer

Sampler: TypeAlias = Callable[[int, int], PointCloud]
"""Maps a point count and a seed to a cloud, like `Shape.sample`."""

REFINEMENT_LEVEL_COUNT = 6  # values of h or N; enough for a slope if half are undersampled
STARTS_PER_TRIAL = 2
H_RANGE = (0.4, 0.14)  # in ℓ; from the largest h for a unit circle to the smallest for the default N
DEFAULT_MAX_POINT_COUNT = 20_000  # a trial on a surface then takes seconds
MIN_POINT_COUNT = 200  # below this, gaps between samples dominate the error
MAX_POINT_COUNT_RATIO = 16  # largest N over smallest N, in a study against N
MAX_SEED_COUNT = 1000
MAX_NOISE_RATIO = 0.3  # of Δψ; on the circle it adds at most 1/6 to the mean's error, while 0.5 adds 1/2


class TrialErrors(NamedTuple):
    """The h of one trial and the RMS error of each estimator; NaN if the trial failed."""

    h: float = math.nan
    peak: float = math.nan
    mean: float = math.nan


def samples_needed(geometry: Geometry, settings: Settings) -> int:
    """Return the N at which the relative sampling noise in Δψ is `MAX_NOISE_RATIO`, for `settings`.

    Δψ is an average over random neighbours, each off by about √ε/h, that is then divided by ε. For N points
    on a volume V in n dimensions, its variance over its square is 4h²V / (Nε(2πε)^(n/2)). Another kernel
    counts as the Gaussian with its second moment.
    """
    parameters, dimension = choose_parameters(geometry, settings), geometry.dimension
    assert parameters.epsilon
    epsilon = compute_gaussian_epsilon(parameters.epsilon, geometry, settings)
    h = parameters.h / settings.speed
    single_sample_variance = (
        4 * h**2 * geometry.volume / (epsilon * (2 * math.pi * epsilon) ** (dimension / 2))
    )
    return math.ceil(float(single_sample_variance) / MAX_NOISE_RATIO**2)


def build_sampler(data: ShapeData | FileData) -> Sampler | None:
    """Return a sampler of the shape in `data`, with its noise, unevenness and base seed; None for a file."""
    return partial(_sample_shape, data) if isinstance(data, ShapeData) else None


@dataclass(frozen=True, eq=False)
class Trial:
    """One random sample of the cloud and the settings to score on it. Picklable, for remote executors."""

    sampler: Sampler
    count: int
    seed: int
    dimension: int
    settings: Settings

    @cached_property
    def key(self) -> str:
        """A hash of the job's inputs, in which the sampler is identified by its output."""
        cloud = self.sampler(self.count, self.seed)
        job = repr((self.seed, self.dimension, self.settings, cloud.length, type(cloud.manifold)))
        return hashlib.sha256(job.encode() + cloud.points.tobytes()).hexdigest()

    @limit_blas_threads()
    def compute_errors(self) -> TrialErrors:
        """Return the errors of the peak and mean estimators, both computed from the same wave."""
        peak_errors, mean_errors = [], []
        try:
            # The reference uses the cloud without its noise dimensions, which the paper's solver keeps.
            geometry = Geometry(self.sampler(self.count, self.seed), self.dimension)
            solver = GeodesicSolver.from_settings(geometry, self.settings)
            times, sample_indices = compute_scoring_times(geometry), np.arange(len(solver.geometry.samples))
            for target in get_targets(geometry, STARTS_PER_TRIAL, self.seed, self.settings, times):
                path = solver.trace(target.start, target.direction, times)
                waves = evaluate_wave_on_samples(solver, path, times, sample_indices)
                peak_indices = np.abs(waves).argmax(axis=1)
                peak_errors.append(target.compute_errors(get_sample_points(solver.geometry, peak_indices)))
                mean_errors.append(target.compute_errors(path.points))
        except HalfwaveError:
            return TrialErrors()
        return TrialErrors(solver.parameters.h, compute_mean_rms(peak_errors), compute_mean_rms(mean_errors))


@dataclass(frozen=True)
class Refinement:
    """The plan of a study. Without a `sampler` of new clouds, each seed takes a random subset of rows."""

    variable: Literal["h", "N"]
    values: tuple[float, ...]
    trials: tuple[Trial, ...]
    """Ordered by seed, then by value."""
    counts: tuple[int, ...]
    """The N of each value."""
    undersampled: tuple[bool, ...]
    """Whether each count is below `samples_needed`. Always False for automatic ε and h, which follow N."""

    @classmethod
    def in_h(
        cls,
        geometry: Geometry,
        settings: Settings | None = None,
        alpha: float = 1.0,
        seeds: int = 4,
        sampler: Sampler | None = None,
        *,
        fixed_count: bool = False,
        most_points: int = DEFAULT_MAX_POINT_COUNT,
    ) -> "Refinement":
        """Return a plan along ε = h^(2+α) in units of ℓ, with N = `samples_needed` unless `fixed_count`.

        N is at most `most_points`. With `fixed_count` or without `sampler`, it is also at most the cloud's N.
        """
        validate("alpha", alpha, NonNegative)
        settings = _build_paper_settings(geometry, settings)
        max_count = _validate_max_point_count(most_points)
        if fixed_count or not sampler:
            max_count = min(max_count, len(geometry.samples))
        sampler = sampler or partial(_sample_subset, _build_cleaned_cloud(geometry))
        length = settings.length or 1.0
        hs = (length * np.geomspace(*H_RANGE, REFINEMENT_LEVEL_COUNT)).tolist()
        level_settings = [replace(settings, epsilon=length**2 * (h / length) ** (2 + alpha), h=h) for h in hs]
        required_counts = np.array([samples_needed(geometry, level) for level in level_settings], float)
        min_count = max_count if fixed_count else MIN_POINT_COUNT
        counts = np.clip(required_counts, min_count, max_count).astype(int).tolist()
        trials = (
            Trial(sampler, count, seed, geometry.dimension, level)
            for seed in _build_seed_range(seeds)
            for count, level in zip(counts, level_settings, strict=True)
        )
        return cls("h", tuple(hs), tuple(trials), tuple(counts), tuple((counts < required_counts).tolist()))

    @classmethod
    def in_count(
        cls,
        geometry: Geometry,
        settings: Settings | None = None,
        seeds: int = 4,
        sampler: Sampler | None = None,
        *,
        most_points: int = DEFAULT_MAX_POINT_COUNT,
    ) -> "Refinement":
        """Return a plan over N, up to the cloud's sample count, with the automatic ε and h at each N."""
        settings = _build_paper_settings(geometry, settings)
        sampler = sampler or partial(_sample_subset, _build_cleaned_cloud(geometry))
        max_count = min(len(geometry.samples), _validate_max_point_count(most_points))
        if max_count < 2 * MIN_POINT_COUNT:
            raise SettingError(
                f"A cloud of {max_count} samples cannot be subsampled: use {2 * MIN_POINT_COUNT} or more."
            )
        min_count = max(max_count / MAX_POINT_COUNT_RATIO, MIN_POINT_COUNT)
        counts = np.geomspace(min_count, max_count, REFINEMENT_LEVEL_COUNT).round().astype(int).tolist()
        trials = (
            Trial(sampler, count, seed, geometry.dimension, settings)
            for seed in _build_seed_range(seeds)
            for count in counts
        )
        return cls("N", tuple(counts), tuple(trials), tuple(counts), (False,) * REFINEMENT_LEVEL_COUNT)


def _build_paper_settings(geometry: Geometry, settings: Settings | None) -> Settings:
    settings = settings or Settings()
    length = settings.length or geometry.length
    return replace(
        settings,
        method="paper",
        boundary_condition="neumann",
        epsilon=None,
        h=None,
        width=None,
        length=length,
        estimator="mean",
    )


def _validate_max_point_count(point_count: int) -> int:
    return validate_integer("most_points", point_count, 2 * MIN_POINT_COUNT, int(limits.POINTS.maximum))


def _build_seed_range(count: int) -> range:
    return range(validate_integer("seeds", count, 1, MAX_SEED_COUNT))


def _sample_shape(data: ShapeData, count: int, seed: int) -> PointCloud:
    return shapes.named(data.shape).sample(count, data.seed + seed, data.noise, data.unevenness)


def _build_cleaned_cloud(geometry: Geometry) -> PointCloud:
    return PointCloud(get_sample_points(geometry), length=geometry.length, manifold=geometry.cloud.manifold)


def _sample_subset(cloud: PointCloud, count: int, seed: int) -> PointCloud:
    rows = np.random.default_rng(seed).choice(len(cloud), count, replace=False)
    return replace(cloud, points=cloud.points[rows])
