"""Reduce the input rows to distinct, finite samples in the fewest coordinates that represent them."""

from dataclasses import dataclass

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.cloud import PointCloud
from halfwave.errors import DataError
from halfwave.files.faces import has_area
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.tiles import Tiles
from halfwave.numerics.unique_rows import (
    PROGRESS_STAGE,
    find_distinct_rows,
    iterate_row_batches,
)
from halfwave.progress import checkpoint
from halfwave.surfaces.coordinate_frame import Frame

MIN_POINT_COUNT = 50
MAX_COORDINATE = 1e100  # its square must be finite
MAX_EXTENT = 1e32  # its inverse is the minimum: lengths are stored in single precision
OUTLIER_NEIGHBOUR_COUNT = 6  # k, in the k-nearest-neighbour distance that detects duplicates and outliers
DUPLICATE_DISTANCE_RATIO = 0.03  # of that distance: closer points differ only by rounding
GLOBAL_OUTLIER_QUANTILE = 0.9  # of that distance over the cloud
GLOBAL_OUTLIER_RATIO = 100.0  # times that quantile, which also detects groups of outliers
OUTLIER_CANDIDATE_RATIO = 4.0  # times the median: only these points are compared with their neighbours
LOCAL_OUTLIER_RATIO = 7.0  # times the neighbours' median; a scan's sparse boundary is below it


@dataclass(frozen=True)
class CleanedSamples:
    """Distinct samples, in an order that is independent of the order of the input rows."""

    neighbours: NeighbourIndex
    frame: Frame
    row_indices: Ints
    """The index of the first input row at each sample."""
    sample_indices: Ints
    """The index of each input row's sample, or −1."""


def clean_points(input_points: Floats, denoise: bool = True, is_mesh: bool = False) -> CleanedSamples:
    """Return the samples of the (N, D) `input_points`.

    With `is_mesh`, faces determine which points belong, so outliers and near-duplicates are kept.
    """
    checkpoint(PROGRESS_STAGE)
    finite_rows = np.flatnonzero(np.isfinite(input_points).all(axis=1))
    first_indices, inverse = find_distinct_rows(
        input_points if len(finite_rows) == len(input_points) else input_points[finite_rows]
    )
    rows = finite_rows[first_indices]
    if len(rows) == 1 < len(finite_rows):
        raise DataError("All the points are the same: check that the right columns were read.")
    validate_point_count(len(rows))
    distinct = np.empty((len(rows), input_points.shape[1]))
    for batch in iterate_row_batches(distinct):
        distinct[batch] = input_points[rows[batch]]
        if np.abs(distinct[batch]).max() > MAX_COORDINATE:
            raise DataError("A coordinate is beyond 1e100: replace such placeholders by empty cells or NaN.")
    frame = Frame.from_points(distinct, denoise)
    points = np.concatenate(
        [frame.transform_points(distinct[batch]) for batch in iterate_row_batches(distinct)]
    )
    checkpoint(PROGRESS_STAGE)
    order = Tiles(points).order
    checkpoint(PROGRESS_STAGE)
    neighbours = NeighbourIndex(points[order])
    representatives = np.arange(len(order))
    if not is_mesh:
        distances, nearest = neighbours.find_nearest(neighbours.points, 1 + OUTLIER_NEIGHBOUR_COUNT)
        representatives = np.where(
            find_far_outliers(distances, nearest), -1, _find_cluster_representatives(distances, nearest)
        )
    is_kept = representatives == np.arange(len(order))
    new_indices, sample_indices = np.empty_like(order), np.full(len(input_points), -1)
    new_indices[order] = np.where(
        (representatives >= 0) & is_kept[representatives], is_kept.cumsum()[representatives] - 1, -1
    )
    if not is_kept.all():
        order = order[is_kept]
        neighbours = NeighbourIndex(points[order])
    if not 1 / MAX_EXTENT < (extent := np.ptp(neighbours.points)) < MAX_EXTENT:
        raise DataError(f"The cloud is {extent:.2g} across: scale it to between 1e-32 and 1e32.")
    sample_indices[finite_rows] = new_indices[inverse]
    return CleanedSamples(neighbours, frame, rows[order], sample_indices)


def validate_point_count(count: int) -> None:
    if count < MIN_POINT_COUNT:
        raise DataError(
            f"There are too few distinct, complete points ({count}): "
            f"a wave needs at least {MIN_POINT_COUNT}, and a few thousand to be accurate."
        )


def _find_cluster_representatives(distances: Floats, neighbour_indices: Ints) -> Ints:
    """Return each point's representative: the first of its near-duplicates, if most points have any."""
    is_duplicate = distances < DUPLICATE_DISTANCE_RATIO * distances[:, -1:]
    if is_duplicate[:, 1].mean() < 0.5:
        return np.arange(len(neighbour_indices))
    representatives: Ints = np.where(is_duplicate, neighbour_indices, len(neighbour_indices)).min(axis=1)
    while not np.array_equal(representatives[representatives], representatives):
        representatives = representatives[representatives]
    return representatives


def find_far_outliers(distances: Floats, rows: Ints) -> Bools:
    """Return which points are far more isolated than their neighbours, or than most of the cloud."""
    radii = distances[:, -1]
    is_outlier = radii > GLOBAL_OUTLIER_RATIO * np.quantile(radii, GLOBAL_OUTLIER_QUANTILE)
    candidates = np.flatnonzero(radii > OUTLIER_CANDIDATE_RATIO * np.median(radii))
    median_radii = np.median(radii[rows[candidates, 1:]], axis=1)
    is_outlier[candidates] |= radii[candidates] > LOCAL_OUTLIER_RATIO * median_radii
    return is_outlier


def select_usable_faces(cloud: PointCloud) -> Ints | None:
    """Return the faces with finite corners; None if they have no area or use too few of the points."""
    if cloud.faces is None or cloud.points.shape[1] < 2:
        return None
    faces = cloud.faces[np.isfinite(cloud.points.sum(axis=1)[cloud.faces]).all(axis=1)].astype(np.int64)
    used_vertex_count = np.count_nonzero(np.bincount(faces.ravel()))
    return faces if used_vertex_count >= min(len(cloud) / 2, MIN_POINT_COUNT) and has_area(cloud) else None
