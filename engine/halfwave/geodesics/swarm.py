"""Classical particles that carry a free packet's probability, sampled from its Wigner function."""

import numpy as np
from numpy.typing import ArrayLike

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.geodesics.parameters import Parameters
from halfwave.geometry import Geometry
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.vectors import normalize_vectors
from halfwave.progress import checkpoint
from halfwave.propagators import PROPAGATORS
from halfwave.settings import Settings
from halfwave.shapes import Shape
from halfwave.surfaces.surface import TangentFrames
from halfwave.validation import validate_integer

DEFAULT_PARTICLE_COUNT = 300
MAX_DEFAULT_COORDINATE_COUNT = 2e7  # over all particles and times; it limits the count in high dimensions


@limit_blas_threads()
def simulate_swarm(
    geometry: Geometry,
    settings: Settings,
    parameters: Parameters,
    launch: tuple[ArrayLike, ArrayLike],
    times: Floats,
    count: int | None = None,
    seed: int = 0,
) -> Floats:
    """Return (T, P, D) positions at `times` ordered away from 0; NaN once a particle leaves the cloud."""
    min_count, coordinates_per_particle = 4 * geometry.dimension, len(times) * geometry.cloud.points.shape[1]
    if count is None:
        max_count = MAX_DEFAULT_COORDINATE_COUNT // coordinates_per_particle
        count = int(np.clip(max_count, min_count, DEFAULT_PARTICLE_COUNT))
    validate_integer("count", count, min_count)
    validate_integer("seed", seed, 0)
    limits.COORDINATES.check(count * coordinates_per_particle, "ask for fewer particles or times")

    # The Wigner function of exp(−r²/2w² + i⟨k, x⟩) is a Gaussian: w/√2 wide in x, and 1/w√2 wide about k.
    position_offsets, momentum_offsets = np.hsplit(
        _sample_normal_pairs(count, 2 * geometry.dimension, seed) / np.sqrt(2), 2
    )
    start_frame = geometry.create_launch_frame(*launch)
    particles = geometry.surface.apply_exp_map(start_frame, parameters.width * position_offsets)
    directions = particles.axes @ start_frame.axes[0, 0]  # the packet's phase is linear in space
    momenta = settings.speed * directions + parameters.h / parameters.width * momentum_offsets
    speeds = PROPAGATORS[settings.propagator].compute_group_speed(np.linalg.norm(momenta, axis=1))
    return _move_particles(geometry, particles, speeds[:, None] * normalize_vectors(momenta), times)


def _sample_normal_pairs(count: int, dimension: int, seed: int) -> Floats:
    """Return whitened antithetic normal samples. Independent ones would add more error than the wave has."""
    half = np.random.default_rng(seed).normal(size=(count // 2, dimension))
    half = np.sqrt(count / 2) * np.linalg.qr(half).Q
    return np.vstack([half, -half, np.zeros((count % 2, dimension))])


def _move_particles(
    geometry: Geometry, particles: TangentFrames, velocities: Floats, times: Floats
) -> Floats:
    """Return (T, P, D) positions along the shape's true geodesics, or else by the exponential map.

    On a mesh the exponential map is exact too.
    """
    frame, is_outside = geometry.frame, particles.is_outside
    if isinstance(shape := geometry.cloud.manifold, Shape):
        ambient_velocities = frame.inverse_transform_vectors(
            np.einsum("pa,pad->pd", velocities, particles.axes)
        )
        points = shape.geodesics(frame.inverse_transform_points(particles.points), ambient_velocities, times)
        points[:, is_outside] = np.nan
        return points
    points = np.empty((len(times), len(is_outside), geometry.cloud.points.shape[1]))
    for index, step in enumerate(np.diff(times, prepend=0)):
        checkpoint("Moving the swarm", index / len(times))
        particles = geometry.surface.apply_exp_map(particles, step * velocities)
        is_outside = is_outside | particles.is_outside
        points[index] = np.where(
            is_outside[:, None], np.nan, frame.inverse_transform_points(particles.points)
        )
    return points
