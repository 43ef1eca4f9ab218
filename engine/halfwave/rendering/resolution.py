"""How finely a wave is sampled for drawing, in space and in time, and the bounds on that."""

import math

import numpy as np

from halfwave.arrays import Floats

SPATIAL_PHASE_STEPS = {1: 0.25, 2: 1.0}
"""Radians between adjacent wave samples, by dimension. A curve uses the nearest one, uninterpolated."""
TEMPORAL_PHASE_STEP = 0.8  # radians between frames
MAX_STEP_RATIO = 1.6  # times those steps, up to which fringes are still drawn without aliasing
MAX_ADDED_WAVE_SAMPLE_COUNT = 160_000
MAX_FILM_VALUE_COUNT = 30_000_000  # 60 MB in the browser
MIN_STEP_COUNT, MAX_STEP_COUNT = 80, 600  # between a film's frames; the least is 16 a second when played
STEP_COUNT_MULTIPLE = 20  # so that round times are frames
UNRESOLVED_NOTICE = "The wave is too short for its fringes to be drawn: only its density is shown."


def choose_frame_times(wave_sample_count: int, duration: float, frequency: float) -> Floats:
    """Return uniform times up to `duration` that resolve `frequency`, within the limits on a film's size."""
    max_count = max(min(MAX_STEP_COUNT, MAX_FILM_VALUE_COUNT // wave_sample_count), MIN_STEP_COUNT)
    step_count = np.clip(duration * frequency / TEMPORAL_PHASE_STEP, MIN_STEP_COUNT, max_count)
    return np.linspace(0, duration, STEP_COUNT_MULTIPLE * math.ceil(step_count / STEP_COUNT_MULTIPLE) + 1)


def resolves_frequency(times: Floats, frequency: float) -> bool:
    """Whether frames at `times` follow a phase that turns by `frequency` radians in unit time."""
    return bool(np.abs(np.diff(times)).max(initial=0) * frequency <= MAX_STEP_RATIO * TEMPORAL_PHASE_STEP)


def add_aliasing_notice(warning: str) -> str:
    """Return the warning of a film whose fringes would alias, and which is drawn as its density."""
    return f"{UNRESOLVED_NOTICE} {warning}".rstrip()
