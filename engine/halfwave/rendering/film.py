"""The description of what is displayed on a cloud, shared by the page and every export."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import numpy as np

from halfwave.arrays import Bools, Complexes, Floats, Ints
from halfwave.progress import iterate_batches
from halfwave.propagators import build_propagator

if TYPE_CHECKING:
    from halfwave.geodesics.parameters import Parameters
    from halfwave.geodesics.path import Path
    from halfwave.references import Reference
    from halfwave.rendering.paint import Paint
    from halfwave.settings import Settings
    from halfwave.waves.field import WaveField

MIN_MAGNITUDE = 1e-15  # so that a wave that is 0 everywhere stays 0
# The ratio of the peak to the geometric mean of |ψ| under the density: e^(n/4) for an n-D Gaussian.
MAX_PEAK_RATIO = 2.2
BATCH_VALUE_COUNT = 1e6  # wave values per batch, which bounds memory and the time between checkpoints

Role: TypeAlias = Literal["path", "reference", "particle", "pinned"]
"""A line's colour in themes.json."""


@dataclass(frozen=True)
class SurfaceWave:
    """The wave of a film."""

    on_rows: Callable[[Floats, Ints], Complexes]
    """Maps times and the user's row indices to (T, M) values, like `Path.wave`."""
    at_points: Callable[[Floats, Floats], Complexes] | None = None
    """The same at (M, D) points. Without it, the rows' values are interpolated across a mesh's faces."""
    wavenumber: float = 0.0
    """The wavenumber of the fringes, which are resolved even if they are finer than the row spacing."""
    frequency: float = 0.0
    """The angular frequency, which sets the frame count of a movie."""
    field: WaveField | None = None
    """The computed wave that it shows, or the first of a sum."""

    @classmethod
    def from_fields(cls, *fields: WaveField) -> SurfaceWave:
        """Return the sum of `fields`."""
        on_rows = [field.get_row_values for field in fields]
        at_points = [field.get_values for field in fields]
        return cls(partial(_sum_values, on_rows), partial(_sum_values, at_points), field=fields[0])

    def with_fringes(self, settings: Settings, h: float) -> SurfaceWave:
        """Return the same wave, with the wavenumber and the frequency of a packet of this `h`."""
        wavenumber, frequency = compute_fringe_scales(settings, h)
        return replace(self, wavenumber=wavenumber, frequency=frequency)

    def __call__(self, times: Floats, rows: Ints) -> Complexes:
        return self.on_rows(times, rows)


@dataclass(frozen=True, eq=False)
class Trail:
    """A line that is drawn as time passes."""

    role: Role
    label: str
    points: Floats
    """(T, D), one for each of the film's times. NaN where there is none."""
    reliable: Bools
    error: Floats | None = None
    """(T,), like `Path.error`. That of a trail with the role "path" is drawn as a band."""

    @classmethod
    def from_path(cls, role: Role, label: str, path: Path | Reference) -> Trail:
        return cls(role, label, path.points, path.reliable, getattr(path, "error", None))


@dataclass(frozen=True, eq=False)
class Film:
    times: Floats
    wave: SurfaceWave | None = None
    """A plain function is wrapped as the `on_rows` of a `SurfaceWave`."""
    title: str = ""
    """The title of the wave's colour bar."""
    trails: tuple[Trail, ...] = ()
    """A fan's trails are first, starting with the central one, and all have the role "path"."""
    marks: tuple[Floats, ...] = ()
    """The points marked by rings, the start first."""
    paint: Paint | None = None
    caption: str = ""
    warning: str = ""
    path: Path | None = None
    """The path of the first trail, for its parameters and diagnostics."""
    swarm: Floats | None = None
    """(T, P, D) classical particles, which are NaN once they have left the cloud."""
    parameters: Parameters | None = None
    """The wave's parameters. They differ from `path`'s if renewed packets traced it over a free wave."""

    def __post_init__(self) -> None:
        if not isinstance(self.wave, SurfaceWave | None):
            object.__setattr__(self, "wave", SurfaceWave(self.wave))

    @property
    def wavenumber(self) -> float:
        return self.wave.wavenumber if self.wave else 0.0

    @property
    def frequency(self) -> float:
        return self.wave.frequency if self.wave else 0.0

    @classmethod
    def of(cls, path: Path, reference: Reference | None = None, fan: Sequence[Path] = ()) -> Film:
        """Return the film of `path`, `reference` and the other paths of a `fan`, whose waves are summed."""
        paths = (path, *fan)
        trails = [Trail.from_path("path", "Estimated path", member) for member in paths]
        if reference is not None:
            trails.append(Trail.from_path("reference", reference.label.capitalize(), reference))
        wave, fields = None, [member.wave_field for member in paths if member.wave_field]
        if fields:
            wavenumber = 1 / path.parameters.h
            wave = replace(SurfaceWave.from_fields(*fields), wavenumber=wavenumber, frequency=wavenumber)
        return cls(
            path.times,
            wave,
            trails=tuple(trails),
            marks=(path.start,),
            warning=next((member.reason for member in paths if member.reason), ""),
            path=path,
            parameters=path.parameters,
        )


def compute_fringe_scales(settings: Settings, h: float) -> tuple[float, float]:
    """Return the central wavenumber and angular frequency of a packet; zeros if the method has no wave."""
    if settings.method == "classical":
        return 0.0, 0.0
    wavenumber = settings.speed / h
    frequency = build_propagator(settings.propagator, h).compute_frequencies(np.square([wavenumber]), rate=0)
    return wavenumber, float(frequency[0])


def scale_to_peak(waves: Complexes) -> Complexes:
    """Return (…, M) values with a peak magnitude of 1. Isolated spikes, as at a scan's edge, are clipped."""
    magnitudes = np.abs(waves).astype(np.float32, copy=False)
    max_magnitudes = np.maximum(magnitudes.max(axis=-1, keepdims=True), MIN_MAGNITUDE)
    magnitudes = np.maximum(magnitudes / max_magnitudes, MIN_MAGNITUDE)
    mean_logs = np.average(np.log(magnitudes), axis=-1, weights=magnitudes**2, keepdims=True)
    peaks = np.minimum(MAX_PEAK_RATIO * np.exp(mean_logs), 1)
    return np.asarray(waves / (max_magnitudes * np.maximum(peaks, magnitudes)), np.complex64)


def iterate_wave_frames(
    wave: Callable[[Floats], Complexes], times: Floats, point_count: int
) -> Iterator[Complexes]:
    """Yield the `point_count` values of `wave` at each of `times`, in batches that share computation."""
    for batch in iterate_batches(len(times), BATCH_VALUE_COUNT / point_count, "Sampling the wave"):
        yield from wave(times[batch])


def _sum_values(waves: Sequence[Callable[..., Complexes]], times: Floats, locations: Any) -> Complexes:
    return reduce(np.add, (wave(times, locations) for wave in waves))
