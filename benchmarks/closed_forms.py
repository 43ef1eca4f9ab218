"""Exact waves and spectra, for the benchmarks and the tests. Nothing here uses the engine.

Every wave starts as exp(−‖x − centre‖²/2h + i⟨x − centre, direction⟩/h), and is returned as (T, M) values.
"""

from functools import reduce

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import comb, jn_zeros, jnp_zeros

BANDWIDTH = 6.0  # in 1/√h: wavenumbers up to this far above 1/h are kept


def measure_wave_errors(actual: np.ndarray, expected: np.ndarray) -> np.ndarray:
    """Return the relative L² distance between each pair of rows, after the best complex rescaling."""
    actual, expected = (
        wave / np.linalg.norm(wave, axis=1, keepdims=True) for wave in (actual + 0j, expected)
    )
    overlaps = np.vecdot(actual, expected)[:, None]
    return np.linalg.norm(actual * np.exp(1j * np.angle(overlaps)) - expected, axis=1)


def compute_sphere_wave(
    points: np.ndarray, centre: ArrayLike, direction: ArrayLike, h: float, times: ArrayLike
) -> np.ndarray:
    """Return the wave on the unit sphere of any dimension.

    The packet is exp(z/h) with z = ⟨x, centre + i·direction⟩. Each power zˡ is a spherical harmonic of
    degree l, so the Taylor series is the eigenfunction expansion.
    """
    z = points / np.linalg.norm(points, axis=1, keepdims=True) @ (np.array(centre) + 1j * np.array(direction))
    term, wave = np.full(len(z), np.exp(-1 / h), complex), 0
    for degree in range(int(1 / h + BANDWIDTH / np.sqrt(h)) + 5):
        frequency = np.sqrt(degree * (degree + points.shape[1] - 2))
        wave = wave + np.exp(-1j * frequency * np.array(times))[:, None] * term
        term = term * z / (h * (degree + 1))
    return wave


def compute_box_wave(
    points: np.ndarray,
    centre: ArrayLike,
    direction: ArrayLike,
    h: float,
    times: ArrayLike,
    sides: ArrayLike,
    boundary_condition: str = "neumann",
) -> np.ndarray:
    """Return the wave in a box with a corner at 0. The initial packet must not overlap the boundary."""
    wavenumbers, coefficients, modes = [], [], []
    phase = 0 if boundary_condition == "neumann" else np.pi / 2
    for x, start, component, side in zip(points.T, centre, direction, sides, strict=True):
        k = np.arange(0, 1 / h + BANDWIDTH / np.sqrt(h), np.pi / side)
        transforms = (
            np.exp(-h * (component / h + s * k) ** 2 / 2 + 1j * s * (k * start - phase)) for s in (1, -1)
        )
        wavenumbers.append(k)
        coefficients.append(sum(transforms) * np.where(k > 0, 1, 0.5))
        modes.append(np.cos(np.outer(x, k) - phase))
    frequencies = np.sqrt(reduce(np.add.outer, [k**2 for k in wavenumbers]))
    axes = "abc"[: len(modes)]
    contraction = f"{axes},{','.join('m' + axis for axis in axes)}->m"
    initial = reduce(np.multiply.outer, coefficients)
    return np.array(
        [
            np.einsum(contraction, initial * np.exp(-1j * t * frequencies), *modes, optimize="greedy")
            for t in times
        ]
    )


def compute_torus_wave(
    points: np.ndarray,
    centre: ArrayLike,
    direction: ArrayLike,
    h: float,
    times: ArrayLike,
    radii: tuple[float, float] = (2.0, 0.8),
) -> np.ndarray:
    """Return the wave on a torus about the z axis, by toroidal Fourier modes and poloidal collocation."""
    (major, minor), band = radii, 1 / h + BANDWIDTH / np.sqrt(h)
    counts = [2 * int(band * radius) + 21 for radius in (major + minor, minor)]
    (u, toroidal), (v, poloidal) = ((2 * np.pi * np.arange(n) / n, np.fft.fftfreq(n, 1 / n)) for n in counts)
    rho = major + minor * np.cos(v)
    ring = np.outer(np.exp(1j * u), rho)
    offsets = np.stack([ring.real, ring.imag, minor * np.sin(v) + 0 * ring.real], axis=-1) - centre
    profiles = np.fft.fft(
        np.exp(-np.vecdot(offsets, offsets) / (2 * h) + 1j * offsets @ direction / h), axis=0
    )

    transform = np.fft.fft(np.eye(len(v)), axis=0)
    derivative = np.fft.ifft(1j * poloidal[:, None] * transform, axis=0).real / np.sqrt(rho) / minor
    x, y, z = points.T
    to_points = transform.T @ np.exp(1j * np.outer(poloidal, np.arctan2(z, np.hypot(x, y) - major)))
    wave = np.zeros((len(times), len(points)), complex)
    for order, profile in zip(toroidal, profiles, strict=True):
        if np.abs(profile).max() > 1e-7 * np.abs(profiles).max():
            values, vectors = np.linalg.eigh(derivative.T * rho @ derivative + np.diag(order**2 / rho**2))
            evolved = np.exp(-1j * np.outer(times, np.sqrt(np.abs(values)))) * (
                profile * np.sqrt(rho) @ vectors
            )
            wave += evolved @ vectors.T / np.sqrt(rho) @ to_points * np.exp(1j * order * np.arctan2(y, x))
    return wave


def compute_box_spectrum(sides: ArrayLike, count: int, boundary_condition: str = "neumann") -> np.ndarray:
    orders = np.arange(count) + (boundary_condition == "dirichlet")
    return np.sort(reduce(np.add.outer, [(np.pi * orders / side) ** 2 for side in sides]), axis=None)[:count]


def compute_disc_spectrum(count: int, boundary_condition: str = "neumann") -> np.ndarray:
    is_neumann = boundary_condition == "neumann"
    roots = [(jnp_zeros if is_neumann else jn_zeros)(abs(order), count) for order in range(-count, count)]
    return np.sort(np.concatenate([[0.0] * is_neumann, *roots]))[:count] ** 2


def compute_sphere_spectrum(dimension: int, count: int) -> np.ndarray:
    degrees = np.arange(count)
    multiplicities = comb(degrees + dimension, dimension) - comb(degrees + dimension - 2, dimension)
    return np.repeat(degrees * (degrees + dimension - 1.0), multiplicities.round().astype(int))[:count]
