"""The projection of a cloud of any dimension to 3-D."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.cloud import PointCloud
from halfwave.errors import DataError, SettingError
from halfwave.files.table import generate_column_names
from halfwave.surfaces.coordinate_frame import compute_leading_axes

SUBSAMPLE_COUNT = 5_000
INLIER_QUANTILE, OUTLIER_RADIUS_RATIO = 0.9, 3  # an outlier is beyond this multiple of that quantile radius
MIN_SINGULAR_VALUE_RATIO = 0.05  # a tangent with a shorter projection would dominate the solution


@dataclass(frozen=True, eq=False)
class Projection:
    """An orthogonal projection, which keeps the data's units."""

    centre: Floats
    axes: Floats
    """(3, D). Rows are orthonormal, or zero where the data has fewer than three dimensions."""
    names: tuple[str, ...]
    """The label of each non-zero axis."""

    @classmethod
    def from_cloud(cls, cloud: PointCloud, columns: Sequence[str | int] | None = None) -> Projection:
        """Project onto up to three `columns` (names or indices); by default all, or the principal axes."""
        finite_rows = np.flatnonzero(np.isfinite(cloud.points).all(axis=1))
        if not len(finite_rows):
            raise DataError("Every row has a missing value: choose columns that are filled in.")
        subsample_count = min(len(finite_rows), SUBSAMPLE_COUNT)
        rows = np.random.default_rng(0).choice(finite_rows, subsample_count, replace=False)
        subsample = cloud.points[rows]
        # Outliers must not affect the centre or the axes.
        radii = np.linalg.norm(subsample - np.median(subsample, axis=0), axis=1)
        subsample = subsample[radii <= OUTLIER_RADIUS_RATIO * np.quantile(radii, INLIER_QUANTILE)]
        centre = subsample.mean(axis=0)

        names = get_coordinate_names(cloud)
        axes = np.zeros((3, len(names)))
        if columns is None and len(names) > 3:
            principal_axes = _compute_view_axes(subsample, centre)
            axes[: len(principal_axes)] = principal_axes
            return cls(centre, axes, ("PC 1", "PC 2", "PC 3"))
        indices = (
            list(range(len(names)))
            if columns is None
            else [_resolve_column_index(key, names) for key in columns]
        )
        if not 1 <= len(set(indices)) == len(indices) <= 3:
            raise SettingError("The view has three axes: choose up to three different columns.")
        axes[range(len(indices)), indices] = 1
        return cls(centre, axes, tuple(names[index] for index in indices))

    def project_points(self, points: ArrayLike) -> Floats:
        """Return the centred (…, 3) coordinates of (…, D) `points`."""
        with np.errstate(invalid="ignore"):
            return np.asarray(np.asarray(points, dtype=float) @ self.axes.T - self.axes @ self.centre)

    def unproject_direction(
        self, view_direction: ArrayLike, tangent: Floats, camera_axis: Sequence[float] = (0, 0, 0)
    ) -> Floats:
        """Return the unit vector in the span of (n, D) `tangent` that projects closest to `view_direction`.

        Components along a unit `camera_axis` are ignored.
        """
        screen_projector = np.eye(3) - np.outer(camera_axis, camera_axis)
        target = screen_projector @ np.asarray(view_direction, dtype=float)
        projected_axes = screen_projector @ self.axes @ tangent.T
        direction = np.linalg.lstsq(projected_axes, target, rcond=MIN_SINGULAR_VALUE_RATIO)[0] @ tangent
        if not np.linalg.norm(self.axes @ direction) > 1e-9 * np.linalg.norm(target):
            raise SettingError("The direction is zero or normal to the cloud: aim along the surface.")
        return np.asarray(direction / np.linalg.norm(direction))


def get_coordinate_names(cloud: PointCloud) -> tuple[str, ...]:
    """Return the column names of `cloud`, or else x, y, z, or x0, x1, … in more dimensions."""
    return cloud.columns or generate_column_names(cloud.points.shape[1])


def _resolve_column_index(column: str | int, names: tuple[str, ...]) -> int:
    if column in names:
        return names.index(column)
    if str(column).isdecimal() and int(column) < len(names):
        return int(column)
    raise SettingError(f"There is no coordinate {column!r}: give a name, or a number below {len(names)}.")


def _compute_view_axes(points: Floats, centre: Floats) -> Floats:
    """Return three principal axes, each with its largest component positive."""
    axes = compute_leading_axes(points, centre)[1][:3]
    signs = np.sign(axes[range(len(axes)), np.abs(axes).argmax(axis=1)])
    return np.asarray(axes * signs[:, None])
