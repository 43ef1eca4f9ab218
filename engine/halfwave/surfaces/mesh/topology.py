"""Mesh connectivity, orientation and angle defects."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.components import label_components
from halfwave.numerics.vectors import compute_dot_products
from halfwave.progress import checkpoint

PROGRESS_STAGE = "Joining the faces"


def pair_edges(faces: Ints, merged: Ints) -> Ints:
    """Return (F, 3) twins: 2·(3·face + edge) of each edge's twin, plus 1 if codirected; or −1.

    `merged` is `faces` with equal vertices under one index. Edges are first paired as indexed in `faces`,
    so that sheets that only touch stay apart. An edge that still has over two faces is a boundary of each.
    """
    twins = np.full(faces.size, -1)
    _pair_open_edges(faces, twins)
    _pair_open_edges(merged, twins)
    if (twins < 0).any():  # Where solids touch along an edge, pair it within each component.
        labels = orient_faces(twins.reshape(-1, 3))[1][:, None].astype(np.int64)
        _pair_open_edges(np.unique(labels << 32 | merged, return_inverse=True)[1], twins)
    return twins.reshape(-1, 3)


def compute_edge_keys(faces: Ints) -> Ints:
    """Return (F, 3) integers that are equal for equal edges. Edge e runs from corner e to corner e + 1."""
    tails, heads = faces.astype(np.int64), np.roll(faces, -1, axis=1)
    return np.asarray(np.minimum(tails, heads) << 32 | np.maximum(tails, heads))


def sum_corner_angles(corners: Floats, faces: Ints, count: int) -> Floats:
    """Return the total angle at each of `count` vertices, from the faces' (F, 3, 2) flat corners."""
    next_edges, previous_edges = np.roll(corners, -1, axis=1) - corners, np.roll(corners, 1, axis=1) - corners
    sines = np.abs(next_edges[..., 0] * previous_edges[..., 1] - next_edges[..., 1] * previous_edges[..., 0])
    angles = np.arctan2(sines, compute_dot_products(next_edges, previous_edges))
    return np.asarray(np.bincount(faces.ravel(), angles.ravel(), count), float)


def compute_angle_defects(corners: Floats, faces: Ints, twins: Ints, count: int) -> Floats:
    """Return 2π minus the angle sum at each of `count` vertices (discrete curvature); 0 on a boundary."""
    checkpoint(PROGRESS_STAGE)
    angles = sum_corner_angles(corners, faces, count)
    defects = np.where(angles > 0, 2 * np.pi - angles, 0)
    defects[faces[twins < 0]] = defects[np.roll(faces, -1, axis=1)[twins < 0]] = 0
    return defects


def split_pinched_vertices(faces: Ints, twins: Ints) -> Ints:
    """Return `faces` with one vertex for each fan of faces, numbered from 0. Fans that touch stay apart."""
    corners, twin = np.flatnonzero(twins >= 0), twins[twins >= 0]
    # An edge's first corner is its twin's second, unless the two faces are wound in opposite senses.
    same_corners = twin // 6 * 3 + (twin // 2 + 1 - twin % 2) % 3
    is_mirrored = twin % 2 == 1
    tails = np.r_[corners, _get_next_corners(corners[is_mirrored])]
    heads = np.r_[same_corners, _get_next_corners(same_corners[is_mirrored])]
    return label_components(faces.size, tails, heads).reshape(-1, 3).astype(np.int64)


def _get_next_corners(corners: Ints) -> Ints:
    return corners - corners % 3 + (corners + 1) % 3


def orient_faces(twins: Ints) -> tuple[Ints, Ints]:
    """Return each face's orientation sign (±1, or 0 if not orientable) and connected component label."""
    checkpoint(PROGRESS_STAGE)
    faces, twin = np.nonzero(twins >= 0)[0], twins[twins >= 0]
    pairs = np.r_[2 * faces, 2 * faces + 1], np.r_[twin // 6 * 2 + twin % 2, twin // 6 * 2 + 1 - twin % 2]
    checkpoint(PROGRESS_STAGE)
    sheets = label_components(2 * len(twins), *pairs)
    return np.sign(sheets[1::2] - sheets[::2]), np.minimum(sheets[1::2], sheets[::2])


def _pair_open_edges(faces: Ints, twins: Ints) -> None:
    """Fill in the twins of the unpaired edges that exactly two faces share."""
    checkpoint(PROGRESS_STAGE)
    unpaired = np.flatnonzero(twins < 0)
    if len(unpaired) < 2:
        return
    tails, keys = faces.ravel()[unpaired], compute_edge_keys(faces).ravel()[unpaired]
    order = np.argsort(keys)
    is_equal = np.r_[False, np.diff(keys[order]) == 0, False]
    pair_starts = np.flatnonzero(is_equal[1:-1] & ~is_equal[:-2] & ~is_equal[2:])
    left, right = order[pair_starts], order[pair_starts + 1]
    is_mirrored = tails[left] == tails[right]
    twins[unpaired[left]] = 2 * unpaired[right] + is_mirrored
    twins[unpaired[right]] = 2 * unpaired[left] + is_mirrored
