"""The Husimi function, or squared FBI transform: a wave's overlap with each coherent state."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Complexes, Floats
from halfwave.errors import SettingError
from halfwave.geodesics.path import Path
from halfwave.numerics.vectors import compute_dot_products, normalize_vectors, project_to_tangent
from halfwave.progress import checkpoint
from halfwave.references import reference_path
from halfwave.rendering.plots import Heatmap, Line
from halfwave.solver import GeodesicSolver
from halfwave.studies.launches import evaluate_wave_on_samples
from halfwave.studies.transects import (
    PACKET_RADIUS_IN_WIDTHS,
    build_transect,
    compute_arc_length_range,
    wrap_arc_lengths,
)

AXIS_PIXEL_COUNT = 81  # odd, so that one pixel is at momentum 0
PIXELS_PER_WIDTH = 3  # along a curve, up to 3 × AXIS_PIXEL_COUNT in total
VELOCITY_STEP = 0.02  # in ℓ; the half-step of the central difference for the particle's velocity
MAX_QUADRATURE_SAMPLE_COUNT = 2000  # in one overlap integral
TRANSFORM_STAGE = "Transforming to phase space"


@dataclass(frozen=True, eq=False)
class Husimi:
    """The Husimi function over position and momentum on a curve, else over two momentum components."""

    times: Floats
    x: Floats
    y: Floats
    labels: tuple[str, str]
    values: Floats
    """(T, len(y), len(x)), each frame scaled to its peak."""
    classical: Floats
    """The particle's (x, y) at each time."""

    def plot(self, frame: int = -1) -> Heatmap:
        return self.plot_animation().select_time(self.times[frame])

    def plot_animation(self) -> Heatmap:
        particle = Line("particle", self.classical[:, :1], self.classical[:, 1:], "ring")
        return Heatmap(
            "Husimi function",
            *self.labels,
            "of the peak",
            self.x,
            self.y,
            self.values,
            lines=(particle,),
            limits=(0, 1),
            palette="density",
            times=self.times,
        )


def husimi(solver: GeodesicSolver, start: ArrayLike, direction: ArrayLike, times: ArrayLike) -> Husimi:
    """Return the Husimi function of the solver's wave, for coherent states with the same h and width."""
    path, parameters = solver.trace(start, direction, times), solver.parameters
    max_momentum = solver.settings.speed + PACKET_RADIUS_IN_WIDTHS * parameters.h / parameters.width
    transform = _transform_on_curve if solver.geometry.dimension == 1 else _transform_in_momentum_plane
    return transform(solver, path, np.linspace(-max_momentum, max_momentum, AXIS_PIXEL_COUNT))


def _transform_on_curve(solver: GeodesicSolver, path: Path, momenta: Floats) -> Husimi:
    geometry, parameters = solver.geometry, path.parameters
    arc_lengths, margin = solver.settings.pace * path.times, PACKET_RADIUS_IN_WIDTHS * parameters.width
    lower, upper = bounds = compute_arc_length_range(geometry, arc_lengths, parameters.width)
    section = build_transect(
        geometry, path.start, path.direction, (lower - margin, upper + margin), MAX_QUADRATURE_SAMPLE_COUNT
    )
    position_count = int(
        np.clip(PIXELS_PER_WIDTH * (upper - lower) / parameters.width, AXIS_PIXEL_COUNT, 3 * AXIS_PIXEL_COUNT)
    )
    positions = np.linspace(
        max(lower, section.positions[0]), min(upper, section.positions[-1]), position_count
    )
    windows = np.exp(-0.5 * (np.subtract.outer(section.positions, positions) / parameters.width) ** 2)
    windows = (windows * section.weights[:, None]).astype(np.float32)
    phases = _evaluate_plane_waves(momenta, section.positions, parameters.h)
    frames: list[Floats] = []
    for wave in evaluate_wave_on_samples(solver, path, path.times, section.sample_indices):
        checkpoint(TRANSFORM_STAGE, len(frames) / len(path.times))
        frames.append(_compute_normalised_intensity((phases * wave) @ windows))
    classical = np.column_stack(
        np.broadcast_arrays(wrap_arc_lengths(geometry, arc_lengths, bounds), solver.settings.speed)
    )
    return Husimi(path.times, positions, momenta, ("position x", "momentum ξ"), np.array(frames), classical)


def _transform_in_momentum_plane(solver: GeodesicSolver, path: Path, momenta: Floats) -> Husimi:
    geometry, parameters = solver.geometry, path.parameters
    centres, windows = geometry.frame.transform_points(path.points), []
    for centre in centres:
        checkpoint(TRANSFORM_STAGE)
        offsets = geometry.samples.points - centre
        indices = np.flatnonzero(
            compute_dot_products(offsets, offsets) < (PACKET_RADIUS_IN_WIDTHS * parameters.width) ** 2
        )
        windows.append(indices[:: 1 + len(indices) // MAX_QUADRATURE_SAMPLE_COUNT])
    sample_indices = np.unique(np.concatenate(windows))
    if not len(sample_indices):
        raise SettingError(
            f"The packet with width={parameters.width:.3g} covers no point: raise h or the width."
        )
    waves = evaluate_wave_on_samples(solver, path, path.times, sample_indices)

    frames: list[Floats] = []
    for wave, centre, indices, axes in zip(
        waves, centres, windows, _compute_moving_frames(solver, path), strict=True
    ):
        checkpoint(TRANSFORM_STAGE, len(frames) / len(centres))
        offsets = geometry.samples.points[indices] - centre
        envelope = np.exp(-np.vecdot(offsets, offsets) / (2 * parameters.width**2))
        windowed = wave[np.searchsorted(sample_indices, indices)] * envelope
        longitudinal, transverse = (
            _evaluate_plane_waves(momenta, offsets @ axis, parameters.h) for axis in axes
        )
        overlaps = (transverse * windowed.astype(np.complex64)) @ longitudinal.T
        frames.append(_compute_normalised_intensity(overlaps))
    classical = np.tile([solver.settings.speed, 0.0], (len(frames), 1))
    labels = ("momentum along the geodesic", "momentum across")
    return Husimi(path.times, momenta, momenta, labels, np.array(frames), classical)


def _compute_moving_frames(solver: GeodesicSolver, path: Path) -> list[tuple[Floats, Floats]]:
    """Return two orthonormal tangents at each estimate, the first along the particle's velocity."""
    geometry, frame = solver.geometry, solver.geometry.frame
    arc_lengths, step = solver.settings.pace * path.times, VELOCITY_STEP * geometry.length
    reference = reference_path(
        geometry, path.start, path.direction, np.r_[arc_lengths - step, arc_lengths + step]
    )
    previous_points, next_points = np.split(frame.transform_points(reference.points), 2)
    tangents = geometry.surface.project_points(frame.transform_points(path.points)).axes
    longitudinal, transverse, axes = frame.transform_vectors(path.direction), None, []
    for tangent, velocity in zip(tangents, next_points - previous_points, strict=True):
        # After the particle leaves the cloud, transport its last direction.
        longitudinal = normalize_vectors(
            project_to_tangent(tangent, velocity if np.linalg.norm(velocity) > step else longitudinal)
        )
        complement = tangent - np.outer(tangent @ longitudinal, longitudinal)
        transverse = normalize_vectors(
            max(complement, key=np.linalg.norm)
            if transverse is None
            else project_to_tangent(complement, transverse)
        )
        axes.append((longitudinal, transverse))
    return axes


def _evaluate_plane_waves(momenta: Floats, positions: Floats, h: float) -> Complexes:
    angles = np.outer(momenta / h, positions).astype(np.float32)
    return np.asarray(np.cos(angles) - 1j * np.sin(angles))


def _compute_normalised_intensity(overlaps: Complexes) -> Floats:
    squared = np.abs(overlaps) ** 2
    return np.asarray(squared / (squared.max() or 1))
