"""ε, h and the packet's width, chosen from the data where the user gave none."""

import math
from dataclasses import dataclass, replace

from halfwave.errors import SettingError
from halfwave.geodesics.lattice import get_lattice_parameters
from halfwave.geometry import Geometry
from halfwave.operators.bandwidths import compute_gaussian_epsilon, compute_squared_radius
from halfwave.operators.graph import DEFAULT_KERNEL_CUTOFF
from halfwave.operators.kernel_resolution import choose_epsilon
from halfwave.operators.selection import (
    compute_max_wavenumber,
    estimate_size,
    find_min_h,
    uses_finite_elements,
)
from halfwave.settings import Method, Settings

SNAPPED_BANDWIDTH = 3.0  # √ε in spacings, if a lattice's nodes or its mean are snapped to the samples
RELAUNCH_WAVENUMBER = 1.6  # of a relaunched packet, in 1/√ε
WIDTH_TO_H_RATIO = 2.15  # of a relaunched packet
DEFAULT_FREE_H = 0.13  # of a free refined packet, in ℓ
MAX_AUTOMATIC_ENTRY_COUNT = 4e7  # of its kernel; in many dimensions h is raised until it fits
PAPER_BANDWIDTH_FACTOR = 1.75  # fitted on the model shapes: √ε = this/n · ℓ · (spacing/ℓ)^(n/(n+1))
PAPER_H_FACTOR = 1.5  # times (εℓ)^⅓, which balances dispersion, about ε/h², against spreading, h/ℓ
MIN_BANDWIDTH_IN_SPACINGS = 1.4  # a narrower kernel leaves random samples disconnected
MIN_BANDWIDTH_TO_NOISE_RATIO = 2.0  # the kernel must average over the noise
# Time and memory bound the size of the paper's kernel.
MAX_2D_NEIGHBOUR_COUNT, MAX_NEIGHBOUR_COUNT, MAX_PAPER_ENTRY_COUNT = 350, 900, 1.5e8
MAX_SCALE_RATIO = 1e9  # between a length and the cloud's radius; beyond it the length is an input error


@dataclass(frozen=True)
class Parameters:
    """A solver's resolved parameters. The classical method ignores those of the wave."""

    method: Method
    epsilon: float | None
    """None if the operator has no kernel: that of finite elements."""
    h: float
    width: float
    length: float
    alpha: float | None
    """ε/ℓ² = (h/ℓ)^(2+α); undefined at h = ℓ, and without an ε."""
    dimension: int
    noise: float


def choose_parameters(geometry: Geometry, settings: Settings) -> Parameters:
    _check_scales(geometry, settings)
    epsilon: float | None
    if settings.method != "paper" and settings.cures.relaunch:
        length, (epsilon, h) = settings.length or geometry.length, _choose_renewed_scales(geometry, settings)
        width = settings.width or WIDTH_TO_H_RATIO * h
    else:
        wave_settings = resolve_wave_settings(geometry, settings)
        assert wave_settings.h
        assert wave_settings.length
        epsilon = wave_settings.epsilon
        h = wave_settings.h
        width = wave_settings.packet_width
        length = wave_settings.length
        if not (epsilon or uses_finite_elements(geometry, wave_settings)):
            epsilon = choose_epsilon(geometry, wave_settings, compute_max_wavenumber(wave_settings))
    alpha = None
    if epsilon and not math.isclose(h, length):
        alpha = math.log(epsilon / length**2) / math.log(h / length) - 2
    return Parameters(settings.method, epsilon, h, width, length, alpha, geometry.dimension, geometry.noise)


def resolve_wave_settings(geometry: Geometry, settings: Settings) -> Settings:
    """Return the settings of the free wave, with h and ℓ set, and for the paper's method ε too."""
    length = settings.length or geometry.length
    settings = replace(settings, length=length, cures=replace(settings.cures, relaunch=False))
    if settings.method == "paper":
        epsilon = settings.epsilon or _choose_paper_bandwidth(geometry, settings) ** 2
        gaussian_epsilon = compute_gaussian_epsilon(epsilon, geometry, settings)
        h = settings.h or PAPER_H_FACTOR * (gaussian_epsilon * length) ** (1 / 3)
        return replace(settings, epsilon=epsilon, h=h)
    if settings.h:
        return settings
    settings = replace(settings, h=DEFAULT_FREE_H * length)
    if uses_finite_elements(geometry, settings):
        return settings

    def is_within_entry_limit(trial: Settings) -> bool:
        return estimate_size(geometry, trial, compute_max_wavenumber(trial))[1] <= MAX_AUTOMATIC_ENTRY_COUNT

    settings = replace(settings, h=find_min_h(geometry, settings, is_within_entry_limit) or settings.h)
    # An ε that the user or the samples set may be too wide for that h.
    epsilon = choose_epsilon(geometry, settings, compute_max_wavenumber(settings))
    return replace(settings, h=max(settings.h or 0, math.sqrt(epsilon) / RELAUNCH_WAVENUMBER))


def _choose_renewed_scales(geometry: Geometry, settings: Settings) -> tuple[float, float]:
    """Return ε and h. A missing one is derived from the other, or both from the surface's resolution."""
    if settings.h:
        max_width = settings.width or math.inf
        bandwidth = RELAUNCH_WAVENUMBER * min(settings.h / settings.speed, max_width / WIDTH_TO_H_RATIO)
    else:
        bandwidth = get_lattice_parameters(geometry.dimension).bandwidth * geometry.surface.resolution
    is_snapped = not (settings.cures.nodes and settings.cures.projection)
    epsilon = settings.epsilon or max(bandwidth, is_snapped * SNAPPED_BANDWIDTH * geometry.spacing) ** 2
    return epsilon, settings.h or math.sqrt(epsilon) / RELAUNCH_WAVENUMBER


def _check_scales(geometry: Geometry, settings: Settings) -> None:
    for name, value, power in (
        ("ε", settings.epsilon, 2),
        ("h", settings.h, 1),
        ("The width", settings.width, 1),
    ):
        if value and not 1 / MAX_SCALE_RATIO < value ** (1 / power) / geometry.radius < MAX_SCALE_RATIO:
            raise SettingError(
                f"{name} is {value:g}, out of all proportion to a cloud of radius {geometry.radius:.2g}: "
                "give a value nearer the automatic one."
            )


def _choose_paper_bandwidth(geometry: Geometry, settings: Settings) -> float:
    """Return √ε. The neighbour count grows with N to reduce sampling noise, up to the memory limit."""
    n, spacing, length = geometry.dimension, geometry.spacing, geometry.length
    target_bandwidth = PAPER_BANDWIDTH_FACTOR / n * length * (spacing / length) ** (n / (n + 1))
    min_bandwidth = max(MIN_BANDWIDTH_IN_SPACINGS * spacing, MIN_BANDWIDTH_TO_NOISE_RATIO * geometry.noise)
    neighbour_count = min(
        MAX_2D_NEIGHBOUR_COUNT if n == 2 else MAX_NEIGHBOUR_COUNT,
        MAX_PAPER_ENTRY_COUNT / len(geometry.samples),
    )
    max_bandwidth = math.sqrt(compute_squared_radius(geometry, neighbour_count) / DEFAULT_KERNEL_CUTOFF)
    return float(
        min(max(target_bandwidth, min_bandwidth), max_bandwidth)
        / math.sqrt(compute_gaussian_epsilon(1.0, geometry, settings))
    )
