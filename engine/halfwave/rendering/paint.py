"""Values that colour a cloud, and their mapping to colormap levels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from halfwave.arrays import Floats, Ints

MAX_CATEGORY_COUNT = 10  # as many as a theme has colours for
MAX_CATEGORY_LENGTH = 40  # characters of a category name that fit in a legend


class Shading(NamedTuple):
    levels: Floats
    """From 0 to 1 along the palette; NaN where there is no value."""
    palette: Literal["sequential", "real", "categories"]
    """A colour map in themes.json."""
    ticks: list[str]
    """The values at its ends, or the names of the categories."""
    contour: float = 0.0
    """The contour interval, in levels."""


@dataclass(frozen=True, eq=False)
class Paint:
    values: NDArray[Any]
    """One for each of the user's rows. Text, or a few integers, is shown as categories."""
    title: str
    signed: bool = False
    """Whether to centre the colormap on zero, as for an eigenfunction."""
    contour: float = 0.0
    """The contour interval, for distances; 0 draws no contours."""
    at: Callable[[Floats], Floats] | None = None
    """Returns the values at (M, D) points. If None, row values are interpolated across a mesh's faces."""

    def compute_row_shading(self, rows: Ints) -> Shading:
        return self.compute_shading(self.values[rows])

    def compute_shading(self, values: NDArray[Any]) -> Shading:
        if _is_categorical(values) and not (self.signed or self.contour):
            return _compute_category_shading(values)
        values = np.where(np.isfinite(values), values, np.nan)
        low, high = self._compute_limits(values[~np.isnan(values)])
        ticks = [f"{end:.3g}".replace("-", "−") for end in (low, high)]
        levels = np.clip((values - low) / (high - low), 0, 1)
        return Shading(levels, "real" if self.signed else "sequential", ticks, self.contour / (high - low))

    def _compute_limits(self, finite_values: Floats) -> tuple[float, float]:
        low, high = (
            (float(finite_values.min()), float(finite_values.max())) if len(finite_values) else (0.0, 1.0)
        )
        if self.signed:
            high = max(-low, high)
            low = -high
        elif self.contour:
            low = 0.0
        return (low, high) if high > low else (low - 1, low + 1)


def _is_categorical(values: NDArray[Any]) -> bool:
    if values.dtype.kind not in "iuf":
        return True
    return bool((values == np.round(values)).all()) and len(np.unique(values)) <= MAX_CATEGORY_COUNT


def _compute_category_shading(values: NDArray[Any]) -> Shading:
    """Assign a colour to each of the most frequent `values`, and the last colour to all others."""
    names, category_indices, counts = np.unique(values, return_inverse=True, return_counts=True)
    if len(names) > MAX_CATEGORY_COUNT:
        order = np.argsort(-counts, kind="stable")
        category_indices = np.minimum(np.argsort(order)[category_indices], MAX_CATEGORY_COUNT - 1)
        ticks = [*map(str, names[order[: MAX_CATEGORY_COUNT - 1]]), "others"]
    else:
        ticks = [f"{name:g}" if values.dtype.kind in "iuf" else str(name) for name in names]
    return Shading(
        (category_indices + 0.5) / MAX_CATEGORY_COUNT,
        "categories",
        [tick[:MAX_CATEGORY_LENGTH] for tick in ticks],
    )
