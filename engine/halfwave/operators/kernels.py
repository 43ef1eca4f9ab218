"""Kernel profiles k(s), where s = ‖x − y‖²/ε."""

import math
from dataclasses import dataclass

import numpy as np

from halfwave.arrays import Floats

_GAUSS_LEGENDRE_RULE = np.polynomial.legendre.leggauss(48)
GAUSSIAN_RADIUS = 8.0  # beyond it, the Gaussian is below rounding error
TAIL_SAFETY_FACTOR = 1.2  # covers the higher-order terms of the tail


@dataclass(frozen=True)
class Kernel:
    """The profile (1 − s)₊^`power`, or e^(−s) if `power` is None."""

    power: int | None = None

    @property
    def is_compact(self) -> bool:
        return self.power is not None

    def evaluate_profile(self, s: Floats) -> Floats:
        """Overwrite `s` with k(s), and return it."""
        if self.power is None:
            return np.exp(np.negative(s, out=s), out=s)
        return np.power(np.maximum(np.subtract(1, s, out=s), 0, out=s), self.power, out=s)

    def compute_moment_ratio(self, dimension: int) -> float:
        """Return 2c₀/c₂, where c₀ is the kernel's mass and c₂ its second moment along one axis.

        >>> round(Kernel().compute_moment_ratio(3), 9), round(Kernel(power=1).compute_moment_ratio(2), 9)
        (4.0, 12.0)
        """
        abscissas, weights = _GAUSS_LEGENDRE_RULE
        radii = (abscissas + 1) / 2 * (1.0 if self.is_compact else GAUSSIAN_RADIUS)
        shells = weights * radii ** (dimension - 1) * self.evaluate_profile(radii**2)
        return float(2 * dimension * shells.sum() / (shells @ radii**2))

    def estimate_tail(self, cutoff: float, dimension: int) -> float:
        """Return a bound on the fraction of the second moment beyond s = `cutoff`."""
        if self.is_compact:
            return 0.0
        return float(
            TAIL_SAFETY_FACTOR * cutoff ** (dimension / 2) * math.exp(-cutoff) / math.gamma(dimension / 2 + 1)
        )


KERNELS = {"gaussian": Kernel(), "epanechnikov": Kernel(power=1), "triweight": Kernel(power=3)}
