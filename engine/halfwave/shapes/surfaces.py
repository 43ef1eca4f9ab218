"""The built-in curved surfaces."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from halfwave.arrays import Floats
from halfwave.shapes.implicit import ImplicitSurface


@dataclass(frozen=True)
class Torus(ImplicitSurface):
    """A tube of radius `minor` around a circle of radius `major` in the plane z = 0."""

    major: float = 2.0
    minor: float = 0.8
    title = "Torus"
    default_count = 12_000

    def level(self, x: Any, y: Any, z: Any) -> Any:
        return ((x * x + y * y) ** 0.5 - self.major) ** 2 + z * z - self.minor**2

    @property
    def extent(self) -> tuple[float, float, float]:
        return (self.major + self.minor, self.major + self.minor, self.minor)

    @property
    def volume(self) -> float:
        return 4 * np.pi**2 * self.major * self.minor

    def _sample_uniform_points(self, rng: np.random.Generator, count: int) -> Floats:
        ring_angles, tube_angles = rng.uniform(0, 2 * np.pi, (2, count))
        radius = self.major + self.minor * np.cos(tube_angles)
        points = np.column_stack(
            [radius * np.cos(ring_angles), radius * np.sin(ring_angles), self.minor * np.sin(tube_angles)]
        )
        return np.asarray(points[rng.uniform(0, self.major + self.minor, count) < radius])

    def _compute_labels(self, points: Floats) -> dict[str, Floats]:
        x, y, z = points.T
        return {"ring angle": np.arctan2(y, x), "tube angle": np.arctan2(z, np.hypot(x, y) - self.major)}


@dataclass(frozen=True)
class Ellipsoid(ImplicitSurface):
    semi_axes: tuple[float, float, float] = (1.3, 1.0, 0.75)
    title = "Ellipsoid"

    def level(self, x: Any, y: Any, z: Any) -> Any:
        a, b, c = self.semi_axes
        return (x / a) ** 2 + (y / b) ** 2 + (z / c) ** 2 - 1

    @property
    def extent(self) -> tuple[float, float, float]:
        return self.semi_axes


@dataclass(frozen=True)
class Peanut(ImplicitSurface):
    """A Cassini oval revolved about its long axis: the distances to (±1, 0, 0) have the product 1.21."""

    title = "Peanut"
    default_count = 15_000

    def level(self, x: Any, y: Any, z: Any) -> Any:
        squared_radius = y * y + z * z
        return ((x - 1) ** 2 + squared_radius) * ((x + 1) ** 2 + squared_radius) - 1.21**2

    @property
    def extent(self) -> tuple[float, float, float]:
        return (2.21**0.5, 0.605, 0.605)


@dataclass(frozen=True)
class GenusTwo(ImplicitSurface):
    """The smooth union of two tori."""

    title = "Genus-2 surface"
    default_count = 20_000

    def level(self, x: Any, y: Any, z: Any) -> Any:
        left, right = ((((x - centre) ** 2 + y * y) ** 0.5 - 0.7) ** 2 + z * z for centre in (-0.75, 0.75))
        return left * right / (left + right) - 0.3**2

    @property
    def extent(self) -> tuple[float, float, float]:
        return (1.7543, 1.012, 0.422)
