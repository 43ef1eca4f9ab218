"""A complex function of time and position on a surface, in the user's rows and coordinates."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from halfwave import limits
from halfwave.arrays import Complexes, Floats, Ints
from halfwave.errors import SettingError
from halfwave.geometry import Geometry
from halfwave.inputs import parse_finite_points, parse_times
from halfwave.numerics.blas import limit_blas_threads


class WaveField(ABC):
    """A value does not depend on which other times, rows or points are asked for."""

    geometry: Geometry
    time_range: tuple[float, float]

    @abstractmethod
    def evaluate(self, times: Floats, points: Floats) -> Complexes:
        """Return the (T, M) values at `points` in the geometry's frame, for times within `time_range`."""

    def evaluate_rows(self, times: Floats, rows: Ints) -> Complexes:
        """Return the (T, M) values on usable rows."""
        return self.evaluate(times, self.geometry.samples.points[self.geometry.cleaned.sample_indices[rows]])

    @limit_blas_threads()
    def get_values(self, times: ArrayLike, points: ArrayLike | None = None) -> Complexes:
        """Return the (T, N) values on the user's rows, or the (T, M) values at `points` of the surface."""
        if points is None:
            return self.get_row_values(times)
        points, column_count = parse_finite_points(points), self.geometry.cloud.points.shape[1]
        if points.shape[1] != column_count:
            raise SettingError(f"points has {points.shape[1]} coordinates: give the cloud's {column_count}.")
        return self.evaluate(
            self.check_times(times, len(points)), self.geometry.frame.transform_points(points)
        )

    @limit_blas_threads()
    def get_row_values(self, times: ArrayLike, rows: ArrayLike | None = None) -> Complexes:
        """Return the (T, M) values on `rows`, by default all; 0 on a row that is left out of the cloud."""
        row_count = len(self.geometry.cloud)
        try:
            indices = np.arange(row_count)[slice(None) if rows is None else np.atleast_1d(rows)]
        except IndexError as error:
            raise SettingError(
                f"rows={np.asarray(rows)} is out of range: pass integers below {row_count:,}."
            ) from error
        times, is_usable = self.check_times(times, len(indices)), self.geometry.is_row_usable[indices]
        if is_usable.all():
            return self.evaluate_rows(times, indices)
        values = np.zeros((len(times), len(indices)), np.complex64)
        if is_usable.any():
            values[:, is_usable] = self.evaluate_rows(times, indices[is_usable])
        return values

    def check_times(self, times: ArrayLike, point_count: int = 1) -> Floats:
        """Return `times` as an array; raise if one is outside `time_range` or the result is too large."""
        times, (min_time, max_time) = parse_times(times), self.time_range
        limits.WAVE_VALUES.check(len(times) * point_count, "ask for fewer times or rows at once")
        tolerance = 1e-6 * np.abs(times).max()
        if len(out_of_range := times[(times < min_time - tolerance) | (times > max_time + tolerance)]):
            raise SettingError(
                f"times contains {out_of_range[0]:g}, but the wave is known from t = {min_time:g} "
                f"to {max_time:g}: compute or trace it again for longer."
            )
        return np.clip(times, min_time, max_time)
