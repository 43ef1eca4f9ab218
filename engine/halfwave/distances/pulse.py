"""An isotropic pulse, and its arrival time at each node."""

import math
from dataclasses import dataclass, replace

import numpy as np

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.distances.vertex_distances import VertexDistances
from halfwave.geometry import Geometry
from halfwave.geometry.graph_construction import get_surface_graph
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.cache import memoize
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.operators.laplacian import Laplacian
from halfwave.operators.selection import uses_finite_elements
from halfwave.progress import checkpoint
from halfwave.settings import Settings
from halfwave.surfaces.graph import GraphLocations
from halfwave.surfaces.nodes import get_node_bandwidth
from halfwave.waves.packets import Packet
from halfwave.waves.wave import Wave

PULSE_WIDTH = 1.1  # in √ε
PULSE_WAVENUMBER = 1.7  # its mean on a surface, in 1/width
FRAME_INTERVAL = 0.8  # time between evaluations of the wave, in pulse widths
FRAME_BATCH_SIZE = 32
PULSE_TOLERANCE = 3e-3
TARGET_NODE_COUNT = 20_000
MAX_CURVATURE_SPACING = 0.05  # radii of curvature between nodes
MIN_TIMED_DISTANCE = 3.5  # pulse widths; nearer, the pulse has not formed and marching is nearly exact
MAX_RELATIVE_CORRECTION = 0.03  # the maximum relative error of fast marching
MAX_TIMING_DIFFERENCE = 0.15  # pulse widths between the phase's time and the envelope's, for one front
MAX_SHARPNESS_ERROR = 0.12  # relative, between a single front's sharpness and the formula's
MIN_PEAK_RATIO = 25.0  # a later peak this many times denser marks an earlier one as noise


@dataclass(frozen=True)
class Pulse(Packet):
    """(n − r²/σ²)·exp(−r²/2σ²) under the half-wave. Its mean is zero, so its tail decays quickly.

    A distance d away, it arrives as ∫ k^((n+3)/2) exp(−k²σ²/2 + ik(d − t)) dk · exp(−iπ(n − 1)/4).
    The envelope peaks at t = d, and the phase there is known, which gives a far more precise time.
    """

    dimension: int = 2

    def __call__(self, points: Floats) -> Complexes:
        squared = np.square(points - self.centre).sum(axis=1) / self.width**2
        state: Complexes = (self.dimension - squared) * np.exp(-squared / 2) + 0j
        return state


def send_pulse(geometry: Geometry, source: Floats, duration: float, epsilon: float | None = None) -> Wave:
    """Return the wave of a pulse from `source`, a point in the user's coordinates."""
    kernel_epsilon = epsilon or choose_pulse_epsilon(geometry)
    width = PULSE_WIDTH * math.sqrt(kernel_epsilon)
    settings = Settings(
        epsilon=epsilon, h=width / PULSE_WAVENUMBER, width=width, length=1, tolerance=PULSE_TOLERANCE
    )
    if not uses_finite_elements(geometry, settings):
        settings = replace(settings, epsilon=kernel_epsilon)
    pulse = Pulse(geometry.project(source), np.zeros(len(source)), width, dimension=geometry.dimension)
    return Wave(geometry, settings, (pulse,), duration, PULSE_WAVENUMBER / width)


def _measure_arrival_times(wave: Wave) -> Floats:
    """Return the first arrival time at each node; NaN where fronts overlap, as at the cut locus."""
    width, node_count = wave.settings.packet_width, len(wave.laplacian)
    times = np.arange(0, wave.duration, FRAME_INTERVAL * width)
    peak_densities, peak_frames = np.zeros(node_count), np.zeros(node_count, np.int64)
    values = np.full((3, node_count), np.nan, np.complex128)
    for first in range(0, len(times) - 2, FRAME_BATCH_SIZE):
        checkpoint("Timing the pulse", first / len(times))
        waves = wave.evolution.get_node_values(times[first : first + FRAME_BATCH_SIZE + 2])
        _track_first_peaks(waves, first, peak_densities, peak_frames, values)
    with np.errstate(invalid="ignore", divide="ignore"):
        peak_times = times[peak_frames]
        return peak_times + _compute_delays(values, peak_times, width, wave.geometry.dimension)


def _compute_delays(values: Complexes, times: Floats, width: float, dimension: int) -> Floats:
    """Return the arrival's delay after the peak frame, from (3, N) `values` at and next to that frame."""
    step, power = FRAME_INTERVAL * width, (dimension + 3) / 2
    wavenumber = math.sqrt(2) * math.gamma(power / 2 + 1) / math.gamma((power + 1) / 2) / width
    variance = (power + 1) / width**2 - wavenumber**2

    before, middle, after = np.log(np.abs(values))
    sharpness = (2 * middle - before - after) / step**2
    envelope_delays = (after - before) / (2 * step * sharpness)
    # The second term is the next order of the Hankel function's expansion.
    phase = -np.pi * (dimension - 1) / 4 + (dimension - 1) * (dimension - 3) / (8 * wavenumber * times)
    phase_delays = np.angle(values[1] * np.exp(-1j * phase)) / wavenumber
    is_timing_consistent = np.abs(phase_delays - envelope_delays) < MAX_TIMING_DIFFERENCE * width
    is_single_front = is_timing_consistent & (np.abs(sharpness / variance - 1) < MAX_SHARPNESS_ERROR)
    return np.where(is_single_front, phase_delays, np.nan)


def is_pulse_useful(geometry: Geometry) -> bool:
    """Return whether a pulse helps: it averages noise unless a boundary reflects it; 3-D marching lags."""
    return geometry.dimension == 3 or (
        geometry.dimension == 2 and geometry.is_noisy and not geometry.has_boundary
    )


def choose_pulse_epsilon(geometry: Geometry) -> float:
    """Return the pulse's ε. It crosses the whole cloud, so a smooth, dense cloud gets coarser nodes."""
    target_spacing = min(
        MAX_CURVATURE_SPACING / geometry.curvature,
        (geometry.volume / TARGET_NODE_COUNT) ** (1 / geometry.dimension),
    )
    level = max(0, round(math.log2(target_spacing / geometry.node_spacing)))
    return float(get_node_bandwidth(geometry.dimension) * geometry.node_spacing * 2**level) ** 2


@limit_blas_threads()
def correct_by_pulse(field: VertexDistances, geometry: Geometry, epsilon: float) -> VertexDistances:
    """Return `field` corrected by the pulse's arrival times, wherever a single front arrives.

    Where fronts overlap, at the cut locus or beside a boundary, the nearest correction is carried over.
    """
    width, graph = PULSE_WIDTH * math.sqrt(epsilon), field.graph
    duration = float(field.distances[np.isfinite(field.distances)].max(initial=0)) + 2 * width
    wave = send_pulse(
        geometry, geometry.frame.inverse_transform_points(field.sources.points[0]), duration, epsilon
    )
    nodes = wave.laplacian.points
    marched_distances = field.interpolate_distances(_attach_nodes(geometry, wave.laplacian))[0]
    differences = _measure_arrival_times(wave) - marched_distances
    # A front that is far from the marched one has tunnelled across a gap, or is a reflection.
    is_single_front = (
        (np.abs(differences) < MAX_RELATIVE_CORRECTION * marched_distances + width / 4)
        & np.isfinite(marched_distances)
        & (marched_distances > MIN_TIMED_DISTANCE * width)
    )
    known_indices = np.flatnonzero(is_single_front | (marched_distances <= MIN_TIMED_DISTANCE * width))
    if not is_single_front.any():
        return field
    nearest = known_indices[NeighbourIndex(nodes[known_indices]).find_nearest(graph.vertices.points, 3)[1]]
    corrections = np.where(is_single_front, differences, 0)[nearest].mean(axis=1)
    return replace(
        field, distances=field.distances + corrections, timed_fraction=float(is_single_front.mean())
    )


@memoize
def _attach_nodes(geometry: Geometry, laplacian: Laplacian) -> GraphLocations:
    return get_surface_graph(geometry).attach_points(laplacian.points)


@jit_compile
def _track_first_peaks(
    waves: Complexes, first: int, peak_densities: Floats, peak_frames: Ints, values: Complexes
) -> None:
    """Keep each node's first peak in time, unless one so much higher follows that the first was noise."""
    for frame in range(1, len(waves) - 1):
        for node in range(waves.shape[1]):
            before, middle, after = waves[frame - 1, node], waves[frame, node], waves[frame + 1, node]
            density = middle.real**2 + middle.imag**2
            if density > MIN_PEAK_RATIO * peak_densities[node] and abs(before) <= abs(middle) > abs(after):
                peak_densities[node], peak_frames[node] = density, first + frame
                values[0, node], values[1, node], values[2, node] = before, middle, after
