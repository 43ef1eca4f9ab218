"""Selection of the Laplacian for a wave, and checks of its size against the limits."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from halfwave import limits
from halfwave.geometry import Geometry
from halfwave.numerics.cache import memoize
from halfwave.operators.element_space import estimate_node_count
from halfwave.operators.finite_element import FiniteElementLaplacian
from halfwave.operators.graph import GraphLaplacian
from halfwave.operators.kernel_resolution import MAX_SCALED_WAVENUMBER, choose_epsilon, estimate_kernel_size
from halfwave.operators.laplacian import Laplacian
from halfwave.operators.log_kernel import build_log_kernel_laplacian
from halfwave.propagators import PROPAGATORS
from halfwave.settings import BoundaryCondition, KernelName, Settings

BAND_HALF_WIDTH = 2.0  # in 1/width: 2.8 standard deviations of a packet's wavenumber
STEPS_PER_RADIAN = 3.0  # an upper bound on the Lanczos steps for each radian of the shortest wave's phase
FACTOR_ENTRIES_PER_NODE = 150  # of a Cholesky factor near the limit on nodes
H_SEARCH_FACTOR = 1.05


def compute_max_wavenumber(settings: Settings) -> float:
    """Return the wavenumber up to which the nodes must resolve a packet. `settings` has h and ℓ set."""
    assert settings.h
    return round_wavenumber(settings.speed / settings.h + BAND_HALF_WIDTH / settings.packet_width)


def round_wavenumber(wavenumber: float) -> float:
    """Round to six digits, so that wavenumbers that differ by rounding share a cached operator."""
    return float(f"{wavenumber:.6g}")


def uses_finite_elements(geometry: Geometry, settings: Settings) -> bool:
    """Return whether the surface has faces, `settings.epsilon` is None and the kernel's `cures` are on."""
    cures = settings.cures
    is_automatic = settings.epsilon is None and cures.nodes and cures.weights and cures.dispersion
    return is_automatic and settings.method != "paper" and geometry.wave_mesh is not None


def build_laplacian(geometry: Geometry, settings: Settings, wavenumber: float) -> Laplacian:
    """Return the operator for waves up to `wavenumber`. For the paper's method, `settings` has ε set."""
    if settings.method == "paper":
        assert settings.epsilon
        return _build_paper_laplacian(geometry, settings.epsilon, settings.lam, settings.kernel)
    if uses_finite_elements(geometry, settings):
        return _build_finite_element_laplacian(geometry, wavenumber, settings.boundary_condition)
    return build_log_kernel_laplacian(geometry, settings, wavenumber)


def compute_resolved_wavenumber(geometry: Geometry, settings: Settings, wavenumber: float) -> float:
    """Return `wavenumber`, or the higher one that a kernel refined for curvature resolves."""
    if uses_finite_elements(geometry, settings):
        return wavenumber
    return max(wavenumber, MAX_SCALED_WAVENUMBER / math.sqrt(choose_epsilon(geometry, settings, wavenumber)))


def estimate_size(geometry: Geometry, settings: Settings, wavenumber: float) -> tuple[float, float]:
    """Return the node count and the stored entry count of a refined operator, without building it."""
    if geometry.wave_mesh and uses_finite_elements(geometry, settings):
        node_count = estimate_node_count(geometry.wave_mesh, wavenumber)
        return node_count, FACTOR_ENTRIES_PER_NODE * node_count
    return estimate_kernel_size(geometry, settings, wavenumber)


def find_min_h(
    geometry: Geometry, settings: Settings, is_allowed: Callable[[Settings], bool]
) -> float | None:
    """Return the minimum h ≥ `settings.h`, to two digits, that satisfies `is_allowed`, or None."""
    assert settings.h
    h = settings.h
    while not is_allowed(replace(settings, h=h)):
        if h > settings.speed * geometry.radius:
            return None
        h = float(f"{H_SEARCH_FACTOR * h + 10 ** math.floor(math.log10(h) - 1) / 2:.2g}")
    return h


def is_within_limits(geometry: Geometry, settings: Settings, wavenumber: float, duration: float) -> bool:
    return all(
        amount <= limit.maximum for limit, amount in _estimate_costs(geometry, settings, wavenumber, duration)
    )


def check_wave_size(geometry: Geometry, settings: Settings, wavenumber: float, duration: float) -> None:
    """Raise a `LimitError` with the minimum feasible h if a refined wave's estimate exceeds a limit."""
    if settings.method == "paper" or is_within_limits(geometry, settings, wavenumber, duration):
        return

    def is_allowed(trial: Settings) -> bool:
        ratio = compute_max_wavenumber(trial) / compute_max_wavenumber(settings)
        return is_within_limits(geometry, trial, ratio * wavenumber, duration)

    if wavenumber > compute_max_wavenumber(settings):
        hint = f"the state has wavenumbers up to {wavenumber:.3g}, so give a longer or wider packet"
    elif min_h := find_min_h(geometry, settings, is_allowed):
        hint = f"h is {settings.h:.3g}, and the least h that fits is {min_h:g}"
    elif settings.epsilon:
        hint = f"no h fits with epsilon={settings.epsilon:.3g}, so raise ε or leave it automatic"
    else:
        hint = "no h fits, so use fewer points or faces, or a greater width"
    for limit, amount in _estimate_costs(geometry, settings, wavenumber, duration):
        limit.check(amount, hint + (", or shorten the time" if limit is limits.WORK else ""))


def _estimate_costs(
    geometry: Geometry, settings: Settings, wavenumber: float, duration: float
) -> list[tuple[limits.Limit, float]]:
    assert settings.h
    node_count, entry_count = estimate_size(geometry, settings, wavenumber)
    speed = float(PROPAGATORS[settings.propagator].compute_group_speed(settings.h * wavenumber))
    work = entry_count * STEPS_PER_RADIAN * wavenumber * speed * duration
    return [(limits.WAVE_NODES, node_count), (limits.KERNEL_ENTRIES, entry_count), (limits.WORK, work)]


@memoize
def _build_finite_element_laplacian(
    geometry: Geometry, wavenumber: float, boundary_condition: BoundaryCondition
) -> Laplacian:
    mesh = geometry.wave_mesh
    assert mesh
    laplacian = FiniteElementLaplacian(mesh, wavenumber, boundary_condition)
    if mesh is geometry.surface:  # Rows that repeat a vertex share its sample.
        samples, nodes = geometry.cleaned.sample_indices, np.full(len(geometry.samples), -1)
        np.maximum.at(
            nodes, samples[geometry.is_row_usable], laplacian.space.vertex_nodes[geometry.is_row_usable]
        )
        if (nodes[samples[geometry.is_row_usable]] >= 0).all():
            laplacian.row_node_indices = np.where(geometry.is_row_usable, nodes[samples], -1)
    return laplacian


@memoize
def _build_paper_laplacian(geometry: Geometry, epsilon: float, lam: float, kernel: KernelName) -> Laplacian:
    laplacian = GraphLaplacian(geometry.samples.points, epsilon, lam, kernel, dimension=geometry.dimension)
    laplacian.row_node_indices = geometry.cleaned.sample_indices
    return laplacian
