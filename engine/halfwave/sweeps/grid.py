"""The grid of (ε, h) values that a sweep evaluates."""

import hashlib
import math
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.geodesics.parameters import choose_parameters
from halfwave.geometry import Geometry
from halfwave.geometry.derived import select_geometry
from halfwave.inputs import parse_times
from halfwave.numerics.cache import memoize
from halfwave.operators.bandwidths import compute_squared_radius
from halfwave.operators.graph import DEFAULT_KERNEL_CUTOFF
from halfwave.operators.kernel_resolution import KERNEL_CUTOFF, choose_epsilon
from halfwave.operators.kernels import KERNELS
from halfwave.operators.selection import compute_max_wavenumber
from halfwave.settings import Settings
from halfwave.validation import Positive, validate, validate_integer

Range: TypeAlias = tuple[float, float]
Comparison: TypeAlias = Literal["positions", "distances", "wave"]
SCORE_FIELD_BY_COMPARISON: dict[Comparison, str] = {
    "positions": "error",
    "distances": "distance_error",
    "wave": "wave_error",
}
"""The `Score` field that holds the error of each comparison."""
SCORING_TIME_COUNT = 20
TARGET_KERNEL_ENTRY_COUNT = 3e7
# The ranges extend far enough from the automatic ε and h to show each failure, up to the cloud's size.
MIN_EPSILON_DIVISOR, MIN_H_DIVISOR, MAX_SCALE_FACTOR = 5.0, 3.0, 6.0  # of the automatic ε, h, and √ε or h
FREE_MIN_EPSILON_DIVISOR = 1.5  # a free wave's nodes scale with ε: a smaller ε is slower, but never fails
MAX_NODE_EPSILON = 1 / 6  # in ℓ²; a kernel on nodes then spans the cloud
MAX_RELAUNCH_H, MAX_FREE_H = 1 / 3, 0.9  # in ℓ; the packet is then as wide as the cloud
PAPER_H_RANGE = (0.04, 0.95)  # in ℓ; at 1, α is undefined
PAPER_MIN_EPSILON_RATIO_RANGE = (1e-3, 1 / 4)  # of the automatic ε
MAX_SQUARED_RADIUS = 3.0  # in ℓ²; a kernel of this radius covers the cloud
LOWER_MARGIN_FACTOR, UPPER_MARGIN_FACTOR = 0.7, 1.5  # keep a marked value about one cell inside the map
GAP_NEIGHBOUR_COUNT = 10
CURVE_GAP_NEIGHBOUR_COUNT = 40  # random samples of a curve need more to span the largest gap
MAX_EDGE_LENGTH_RATIO = 10.0  # to the median neighbourhood radius; longer edges join separate components


@dataclass(frozen=True)
class Cell:
    column: int
    row: int
    settings: Settings
    """The sweep's settings with this cell's ε and h."""
    epsilon: float
    h: float
    times: tuple[float, ...]
    start_count: int
    seed: int
    scores_wave: bool = False
    """Whether to score the free wave against the reference wave, instead of scoring the path."""

    @property
    def key(self) -> str:
        """A hash of the job's inputs, independent of `column` and `row`."""
        job = self.settings, self.times, self.start_count, self.seed, self.scores_wave
        return hashlib.sha256(repr(job).encode()).hexdigest()


@dataclass(frozen=True)
class Sweep:
    settings: Settings
    epsilons: tuple[float, ...]
    hs: tuple[float, ...]
    times: tuple[float, ...]
    starts: int = 2
    seed: int = 0
    fresh_starts: bool = False
    """Draw new launches for each cell, as the paper does, instead of comparing all cells on the same ones."""
    compare: Comparison = field(default="positions", repr=False)
    """The quantity whose error is mapped; the paper uses "distances". A path cell scores both path errors."""

    def __post_init__(self) -> None:
        limits.SWEEP_CELLS.check(len(self.epsilons) * len(self.hs), "lower the resolution")
        validate("compare", self.compare, Comparison)
        validate_integer("starts", self.starts, 1, 1000)
        validate_integer("seed", self.seed, 0, 2**63)
        object.__setattr__(self, "times", tuple(parse_times(self.times).tolist()))
        for name in ("epsilons", "hs"):
            for value in getattr(self, name):
                validate(name, value, Positive)
            object.__setattr__(self, name, tuple(map(float, getattr(self, name))))

    @classmethod
    def around(
        cls, geometry: Geometry, settings: Settings, resolution: int = 12, starts: int = 2, seed: int = 0
    ) -> "Sweep":
        """Return a sweep whose grid and times scale with `geometry`, ignoring the ε and h of `settings`."""
        max_resolution = math.isqrt(int(limits.SWEEP_CELLS.maximum))
        resolution = validate_integer("resolution", resolution, 2, max_resolution)
        settings = _reset_epsilon_and_h(geometry, settings)
        epsilons, hs = (
            tuple(np.geomspace(*bounds, resolution)) for bounds in compute_sweep_ranges(geometry, settings)
        )
        return cls(settings, epsilons, hs, tuple(compute_scoring_times(geometry)), starts, seed)

    def build_cells(self) -> list[Cell]:
        """Return the cells coarse to fine, for an early preview, and by column, to share each operator."""
        indices = [(column, row) for column in range(len(self.epsilons)) for row in range(len(self.hs))]
        indices.sort(key=lambda index: (-math.gcd(4, index[0] + 2, index[1] + 2), -index[0], -index[1]))
        return [self._build_cell(column, row) for column, row in indices]

    def _build_cell(self, column: int, row: int) -> Cell:
        epsilon, h = self.epsilons[column], self.hs[row]
        seed = self.seed + (10_007 * (1 + column * len(self.hs) + row) if self.fresh_starts else 0)
        return Cell(
            column,
            row,
            replace(self.settings, epsilon=epsilon, h=h),
            epsilon,
            h,
            self.times,
            self.starts,
            seed,
            self.compare == "wave",
        )


def compute_scoring_times(geometry: Geometry) -> Floats:
    """Return the times at which a path is scored: on the unit circle, the paper's 0.1 to 2."""
    return np.linspace(0, geometry.duration, SCORING_TIME_COUNT + 1)[1:]


def compute_sweep_ranges(geometry: Geometry, settings: Settings) -> tuple[Range, Range]:
    """Return ranges of ε and h that contain the automatic values and the failure regimes on both sides."""
    settings, geometry = _reset_epsilon_and_h(geometry, settings), select_geometry(geometry, settings)
    parameters = choose_parameters(geometry, settings)
    h, length = parameters.h, parameters.length
    epsilon = parameters.epsilon or choose_epsilon(
        geometry, settings, compute_max_wavenumber(replace(settings, h=h))
    )
    if settings.method != "paper":
        relaunch_max_h = np.clip(MAX_RELAUNCH_H * length, 2 * h, MAX_SCALE_FACTOR * h)
        max_h = float(relaunch_max_h if settings.cures.relaunch else max(MAX_FREE_H * length, 2 * h))
        max_epsilon = float(np.clip(MAX_NODE_EPSILON * length**2, 2 * epsilon, MAX_SCALE_FACTOR**2 * epsilon))
        min_epsilon = epsilon / (MIN_EPSILON_DIVISOR if settings.cures.relaunch else FREE_MIN_EPSILON_DIVISOR)
        return (min_epsilon, max_epsilon), (h / MIN_H_DIVISOR, max_h)
    squared_radius = compute_squared_radius(geometry, TARGET_KERNEL_ENTRY_COUNT / len(geometry.samples))
    max_epsilon = max(
        UPPER_MARGIN_FACTOR * epsilon,
        min(squared_radius, MAX_SQUARED_RADIUS * length**2) / _get_kernel_cutoff(settings),
    )
    disconnected_epsilon = LOWER_MARGIN_FACTOR * compute_disconnection_epsilon(geometry, settings)
    min_epsilon = float(np.clip(disconnected_epsilon, *np.multiply(epsilon, PAPER_MIN_EPSILON_RATIO_RANGE)))
    min_h = min(h / MIN_H_DIVISOR, PAPER_H_RANGE[0] * length)
    max_h = max(PAPER_H_RANGE[1] * length, UPPER_MARGIN_FACTOR * h)
    return (min_epsilon, max_epsilon), (min_h, max_h)


def compute_disconnection_epsilon(geometry: Geometry, settings: Settings) -> float:
    """Return the ε below which the kernel no longer spans the largest gap within a connected component."""
    return _measure_largest_gap(select_geometry(geometry, settings)) ** 2 / _get_kernel_cutoff(settings)


@memoize
def _measure_largest_gap(geometry: Geometry) -> float:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import minimum_spanning_tree

    points = geometry.samples
    neighbour_count = CURVE_GAP_NEIGHBOUR_COUNT if geometry.dimension == 1 else GAP_NEIGHBOUR_COUNT
    lengths, neighbours = points.find_nearest(points.points, 1 + neighbour_count)
    is_edge = lengths <= MAX_EDGE_LENGTH_RATIO * np.median(lengths[:, -1])
    pairs = np.array([is_edge.nonzero()[0], neighbours[is_edge]], np.int32)  # SciPy 1.16 requires int32
    graph = csr_array((lengths[is_edge], pairs), (len(points),) * 2)
    return float(minimum_spanning_tree(graph).max())


def _get_kernel_cutoff(settings: Settings) -> float:
    if KERNELS[settings.kernel].is_compact:
        return 1.0
    return DEFAULT_KERNEL_CUTOFF if settings.method == "paper" else KERNEL_CUTOFF


def _reset_epsilon_and_h(geometry: Geometry, settings: Settings) -> Settings:
    return replace(settings, epsilon=None, h=None, length=settings.length or geometry.length)
