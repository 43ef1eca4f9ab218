"""A propagator is a scalar function of the Laplacian: U^t = exp(−it·ω(Δ))."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from halfwave.arrays import Complexes, Floats
from halfwave.errors import SettingError
from halfwave.validation import NonNegative, Positive, validate

PropagatorName: TypeAlias = Literal["halfwave", "schrodinger", "schrodinger-caption"]


@dataclass(frozen=True)
class Propagator:
    """The Hamiltonian h·ω = `coefficient`·|ξ|^`order`, where |ξ| = h√Δ."""

    title: str
    order: int
    coefficient: float
    front_speed_ratio: float
    """The speed of a narrow packet's front, over that of its classical particle."""
    h: float = 1.0
    shift: float = 0.0
    """Tikhonov's shift: √(I − A) becomes √(I − A + shift)."""

    def compute_frequencies(self, eigenvalues: Floats, rate: float) -> Floats:
        """Return ω at eigenvalues of Δ = rate·(I − A)."""
        powers = (eigenvalues + rate * self.shift) ** (self.order / 2)
        return np.asarray(self.coefficient * self.h ** (self.order - 1) * powers)

    def compute_phases(self, times: Floats, eigenvalues: Floats, rate: float) -> Complexes:
        """Return the (T, m) values of exp(−itω)."""
        return np.asarray(np.exp(-1j * np.outer(times, self.compute_frequencies(eigenvalues, rate))))

    def compute_group_speed(self, momentum: float | Floats) -> Floats:
        """Return dω/dk at |ξ| = `momentum`."""
        return np.asarray(self.order * self.coefficient * np.power(momentum, self.order - 1))


PROPAGATORS: dict[PropagatorName, Propagator] = {
    "halfwave": Propagator("Half-wave", order=1, coefficient=1, front_speed_ratio=1.0),
    "schrodinger": Propagator("Schrödinger", order=2, coefficient=1 / 2, front_speed_ratio=1.6),
    # The paper's captions leave out the ½, which doubles the speed.
    "schrodinger-caption": Propagator(
        "Schrödinger without the ½", order=2, coefficient=1, front_speed_ratio=3.2
    ),
}


def build_propagator(name: PropagatorName, h: float | None, shift: float = 0.0) -> Propagator:
    """Return the propagator for a packet of this `h`. Only the half-wave takes the `shift`."""
    propagator = PROPAGATORS[validate("propagator", name, PropagatorName)]
    h, shift = validate("h", h, Positive | None), validate("shift", shift, NonNegative)
    if propagator.order == 1:
        return replace(propagator, shift=shift)
    if h is None:
        raise SettingError(f"propagator={name!r} depends on h, which is None: pass the packet's h.")
    return replace(propagator, h=h)
