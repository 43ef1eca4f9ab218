"""The result of a trace."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Bools, Complexes, Floats, Ints
from halfwave.errors import SettingError
from halfwave.geodesics.parameters import Parameters
from halfwave.waves.field import WaveField


@dataclass(frozen=True, eq=False)
class Path:
    """An estimated geodesic, in the data's own coordinates, with one row for each time."""

    times: Floats
    points: Floats
    error: Floats
    """An estimate of the distance from the true geodesic, in the data's units. Infinite once it has ended."""
    reliable: Bools
    """False from where the path can no longer be trusted to be a geodesic."""
    reason: str | None
    """The cause, as a sentence, if any point is unreliable."""
    spread: Floats
    """The root mean square distance of the density from its mean; 0 for the classical particle."""
    energy: float
    """The energy test of the first packet; NaN for the classical particle."""
    parameters: Parameters
    start: Floats
    direction: Floats
    """The unit tangent that was launched."""
    wave_field: WaveField | None = field(repr=False)
    """The wave from which the path was estimated; a `Wave` for a free packet."""

    def wave(self, times: ArrayLike | None = None, rows: ArrayLike | None = None) -> Complexes:
        """Return the path's (T, M) wave at `rows`, for any `times` in the traced range."""
        return self._get_wave_field().get_row_values(self.times if times is None else times, rows)

    def wave_at(self, times: ArrayLike | None, points: ArrayLike) -> Complexes:
        """Return the path's (T, M) wave at (M, D) surface `points`, which need not be vertices."""
        return self._get_wave_field().get_values(self.times if times is None else times, points)

    def _get_wave_field(self) -> WaveField:
        if self.wave_field is None:
            raise SettingError("This path has no wave: trace one by the refined or the paper's method.")
        return self.wave_field


class TwoSidedWave(WaveField):
    """A wave at negative times too. The operator is real, so that is the wave along −ξ, conjugated."""

    def __init__(self, waves: dict[int, WaveField]) -> None:
        """`waves` has the one along −ξ at key −1, and may have the one along ξ at key 1."""
        self.waves, self.geometry = waves, waves[-1].geometry
        self.time_range = -waves[-1].time_range[1], waves[1].time_range[1] if 1 in waves else 0.0

    def evaluate(self, times: Floats, points: Floats) -> Complexes:
        values = np.empty((len(times), len(points)), np.complex64)
        for sign, indices in split_times_by_sign(times, zero_sign=max(self.waves)):
            forward_values = self.waves[sign].evaluate(np.abs(times[indices]), points)
            values[indices] = forward_values if sign > 0 else forward_values.conj()
        return values


def split_times_by_sign(times: Floats, zero_sign: int) -> list[tuple[int, Ints]]:
    """Return each sign that occurs in `times` with its indices. Time 0 has the sign `zero_sign`."""
    signs = np.where(times == 0, zero_sign, np.sign(times))
    return [(sign, np.flatnonzero(signs == sign)) for sign in (1, -1) if sign in signs]
