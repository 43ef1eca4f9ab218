"""One segment of the refined method: propagate the wave on a lattice, then transfer it to the next."""

import math
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from halfwave.arrays import Complexes, Floats
from halfwave.errors import LimitError, SettingError
from halfwave.geodesics.lattice import MIN_KERNEL_SUM, Lattice, Patch, get_lattice, get_lattice_parameters
from halfwave.geodesics.parameters import Parameters
from halfwave.geometry import Geometry
from halfwave.numerics.lanczos import KrylovProjection, LanczosBasis, find_converged_projection
from halfwave.operators.kernel_matrix import KernelMatrix
from halfwave.operators.markov import MarkovOperator, compute_negative_logarithm, compute_regularized_inverse
from halfwave.propagators import Propagator, build_propagator
from halfwave.settings import Settings
from halfwave.surfaces.surface import TangentFrames
from halfwave.waves.estimators import PositionEstimate, estimate_positions
from halfwave.waves.evolution import MIN_SINGLE_PRECISION_TOLERANCE, PROPAGATION_STAGE

MIN_SEGMENT_LENGTH = 3.0  # in √ε; a segment is also at least two packet widths long
WINDOW_WIDTH_RATIO = 1.6  # in packet widths; it cancels the spreading of one segment
BAND_PASS_WIDTH = 1.1  # in 1/width; it cancels the spread of wavenumbers that the window adds
BALANCING_STEP_COUNT = 3  # unlike samples, a lattice is nearly uniform already
MIN_PACKET_WIDTH = 0.1  # node spacings; a narrower packet is one node, with no direction
SNAPPED_BALANCING_STEP_COUNT = 30  # for nodes that are snapped to the samples


@dataclass(frozen=True)
class SegmentPropagator:
    """Propagates the packet over one segment. In units of the node spacing, all segments are identical."""

    geometry: Geometry
    settings: Settings
    parameters: Parameters

    @cached_property
    def bandwidth(self) -> float:
        return get_lattice_parameters(self.geometry.dimension).bandwidth

    @cached_property
    def spacing(self) -> float:
        """The node spacing at `parameters.epsilon`."""
        assert self.parameters.epsilon
        return math.sqrt(self.parameters.epsilon) / self.bandwidth

    @cached_property
    def width(self) -> float:
        return self.parameters.width / self.spacing

    @cached_property
    def wavenumber(self) -> float:
        return self.settings.speed * self.spacing / self.parameters.h

    @cached_property
    def duration(self) -> float:
        return max(MIN_SEGMENT_LENGTH * self.bandwidth, 2 * self.width) / self.settings.pace

    @property
    def lattice(self) -> Lattice:
        if self.width < MIN_PACKET_WIDTH:
            raise SettingError("The packet is so narrow that it covers no point: raise h or the width.")
        dimension, length = self.geometry.dimension, self.settings.pace * self.duration
        radius = get_lattice_parameters(dimension).margin * max(self.width, self.bandwidth)
        return get_lattice(dimension, round(self._propagator.front_speed_ratio * length, 3), round(radius, 3))

    def build_patch(self, centre: TangentFrames, spacing: float) -> Patch:
        chart = self.lattice.points
        nodes = self.geometry.surface.apply_exp_map(centre, spacing * chart)
        if not self.settings.cures.nodes:
            samples = self.geometry.samples.snap_points(nodes.points)
            offsets = np.where(nodes.is_outside[:, None], 0, samples - nodes.points)
            chart = chart + np.vecdot(nodes.axes, offsets[:, None]) / spacing
            nodes = nodes._replace(points=nodes.points + offsets)
        # A mesh is flat between its vertices, and an adaptive packet avoids them.
        return Patch(
            centre, spacing, nodes, chart, self.settings.is_adaptive and self.geometry.surface.is_exact
        )

    def build_initial_state(self, chart: Floats) -> Complexes:
        """Return the coherent state at the (M, n) local coordinates `chart`."""
        return np.asarray(
            np.exp(1j * self.wavenumber * chart[:, 0] - np.vecdot(chart, chart) / (2 * self.width**2))
        )

    def build_operator(self, patch: Patch) -> MarkovOperator:
        kernel = self._build_kernel(patch, patch, np.zeros(self.geometry.dimension))
        if self.settings.cures.weights:  # until a kernel at ε/2 sums as it does on a flat lattice
            half_epsilon_kernel = KernelMatrix(kernel.pattern, kernel.values**2)
            weights = np.ones(len(patch.chart))
            step_count = BALANCING_STEP_COUNT if self.settings.cures.nodes else SNAPPED_BALANCING_STEP_COUNT
            for _ in range(step_count):
                weights *= self.lattice.flat_row_sums / (half_epsilon_kernel @ weights)
        else:
            weights = (kernel @ np.ones(len(patch.chart))) ** -self.settings.lam
        return MarkovOperator(kernel, weights, 4 / self.bandwidth**2, self.settings.cures.dispersion)

    def compute_projection(
        self, operator: MarkovOperator, state: Complexes, step_count: int | None
    ) -> KrylovProjection:
        """Return a projection valid for a whole segment. The first segment's `step_count` suits the rest."""
        if step_count:
            return LanczosBasis(operator, state).compute_projection(step_count, PROPAGATION_STAGE)
        phases = partial(self.compute_phases, operator, np.array([self.duration]))
        projection = find_converged_projection(
            operator, state, phases, self.settings.tolerance, PROPAGATION_STAGE
        )
        if projection is None:
            raise LimitError("The wave cannot be followed within the tolerance: raise ε or the tolerance.")
        return projection

    def compute_phases(self, operator: MarkovOperator, times: Floats, ritz_values: Floats) -> Complexes:
        return self._propagator.compute_phases(
            times, operator.compute_eigenvalues(ritz_values), operator.rate
        )

    def propagate(
        self, patch: Patch, operator: MarkovOperator, projection: KrylovProjection
    ) -> tuple[PositionEstimate, Complexes]:
        """Return the positions at the segment's start and end, and A⁻¹ of the band-passed final state."""

        def evaluate_functions(ritz_values: Floats) -> Complexes:
            phases = self.compute_phases(operator, np.array([0, self.duration]), ritz_values)
            wavenumbers = np.sqrt(operator.rate * compute_negative_logarithm(ritz_values))
            band = np.exp(-(((wavenumbers - self.wavenumber) * self.width / BAND_PASS_WIDTH) ** 2) / 2)
            return np.vstack([phases, phases[1] * band * compute_regularized_inverse(ritz_values)])

        waves = projection.apply_functions(evaluate_functions)
        estimates = estimate_positions(
            waves[:2], patch.chart, operator.weights, self.settings.estimator, self.width, None
        )
        return estimates, waves[2]

    def transfer_state(
        self,
        old_patch: Patch,
        operator: MarkovOperator,
        source: Complexes,
        new_patch: Patch,
        mean: Floats,
        rotation: Floats,
    ) -> Complexes:
        """Return the Nyström extension of `source` to `new_patch`, windowed about the packet's mean.

        `new_patch` is centred at `mean`, with its axes rotated by `rotation`. The window and the band-pass
        filter are isotropic, so they narrow the packet without biasing its direction.
        """
        kernel = self._build_kernel(
            new_patch._replace(chart=mean + new_patch.chart @ rotation), old_patch, mean
        )
        state = (kernel @ (operator.weights * source)) / np.maximum(kernel @ operator.weights, MIN_KERNEL_SUM)
        state *= np.exp(
            -np.vecdot(new_patch.chart, new_patch.chart) / (2 * (WINDOW_WIDTH_RATIO * self.width) ** 2)
        )
        return np.asarray(state / max(np.abs(state).max(), 1e-30))

    def _build_kernel(self, rows: Patch, columns: Patch, shift: Floats) -> KernelMatrix:
        return self.lattice.build_kernel(
            rows, columns, shift, double=self.settings.tolerance < MIN_SINGLE_PRECISION_TOLERANCE
        )

    @cached_property
    def _propagator(self) -> Propagator:
        return build_propagator(
            self.settings.propagator, self.parameters.h / self.spacing, self.settings.shift
        )
