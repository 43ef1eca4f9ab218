"""The results for one packet that the controls and the side tabs read."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

import halfwave as hw
from halfwave.arrays import Floats
from halfwave.rendering.film import Film
from halfwave.scene import Scene
from halfwave.scenes.defaults import resolve_settings
from halfwave.waves.wave import Wave
from halfwave_viewer.session.dataset import Dataset

RANGE_MARGIN_RATIO = 0.7  # The ranges of ε and h start at or below this multiple of the automatic values.


@dataclass(frozen=True, eq=False)
class PacketRun:
    scene: Scene
    """The resolved scene. Scenes that differ only in view, fan or pinned run share one `PacketRun`."""
    dataset: Dataset
    solver: hw.GeodesicSolver
    """The wave's solver, with the sliders' ε and h."""
    path: hw.Path
    """The displayed path. It has separate parameters if `scene.has_renewed_line`."""
    reference: hw.Reference

    @cached_property
    def parameter_ranges(self) -> tuple[tuple[float, float], tuple[float, float]]:
        """The (min, max) of ε and of h for this cloud and method, including the automatic values."""
        geometry, settings = self.dataset.geometry, replace(self.scene.settings, epsilon=None, h=None)
        (min_epsilon, max_epsilon), (min_h, max_h) = hw.sweeps.compute_sweep_ranges(geometry, settings)
        automatic = hw.GeodesicSolver.from_settings(geometry, resolve_settings(geometry, settings)).parameters
        min_epsilon = min(min_epsilon, RANGE_MARGIN_RATIO * (automatic.epsilon or np.inf))
        return (min_epsilon, max_epsilon), (min(min_h, RANGE_MARGIN_RATIO * automatic.h), max_h)


def estimate_wave_errors(dataset: Dataset, film: Film) -> Floats | None:
    """Return the relative L² error of a free wave at the film's times; None if it cannot be estimated."""
    wave = film.wave.field if film.wave and film.parameters else None
    if not isinstance(wave, Wave):
        return None
    try:
        return dataset.large_cache(("wave errors", wave), lambda: wave.estimate_error(film.times))
    except hw.HalfwaveError:  # The finer comparison wave may exceed a resource limit.
        return None
