"""The interface common to triangle meshes and to surfaces fitted to point clouds."""

from __future__ import annotations

from typing import NamedTuple, Protocol

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.errors import SettingError
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.vectors import compute_aligning_rotation, compute_dot_products
from halfwave.progress import checkpoint
from halfwave.surfaces.boundary import BoundaryPatches

MAX_CORRECTION_COUNT = 2  # of a step in `solve_log_map`, since the surface curves away from the chord
MAX_ENDPOINT_ERROR = 0.02  # in node spacings, between a step's endpoint and its target
LOG_MAP_TOLERANCE = MAX_ENDPOINT_ERROR / 10  # in node spacings: a smaller endpoint error is not corrected
MIN_TANGENT_NORM = 0.05  # of a unit direction's projection; a smaller one is treated as an input error


class TangentFrames(NamedTuple):
    """M points on the surface, each with a basis of its tangent space."""

    element_indices: Ints
    """(M,) index of the triangle or local quadric that contains each point."""
    points: Floats
    axes: Floats
    """(M, n, D), orthonormal."""
    normals: Floats
    """(M, D), zero unless the codimension is 1. `apply_exp_map` transports them, preserving orientation."""
    outside_distances: Floats
    """(M,) possible distance past the boundary, along the surface's linear extension; 0 in the interior."""
    is_outside: Bools
    """(M,) whether each point is certainly past the boundary."""

    @classmethod
    def from_interior_points(
        cls, element_indices: Ints, points: Floats, axes: Floats, normals: Floats
    ) -> TangentFrames:
        count = len(element_indices)
        return cls(element_indices, points, axes, normals, np.zeros(count), np.zeros(count, np.bool_))

    @classmethod
    def concatenate_frames(cls, batches: list[TangentFrames]) -> TangentFrames:
        return cls(*map(np.concatenate, zip(*batches, strict=True)))

    def select_rows(self, rows: Ints | list[int]) -> TangentFrames:
        return TangentFrames._make(array.take(rows, axis=0) for array in self)

    def repeat_rows(self, count: int) -> TangentFrames:
        """Return `count` frames, repeating each frame equally often."""
        return TangentFrames._make(array.repeat(count // len(array), axis=0) for array in self)

    def rotate_axes(self, rotation: Floats) -> TangentFrames:
        return self._replace(axes=rotation @ self.axes)

    def align_first_axis(self, direction: Floats) -> TangentFrames:
        """Rotate a single frame so that its first axis is the projection of the unit vector `direction`."""
        tangent = self.axes[0] @ direction
        if (norm := np.linalg.norm(tangent)) < MIN_TANGENT_NORM:
            raise SettingError(
                f"The direction is normal to the surface at the start: its tangential part is {norm:.2g} "
                f"of its length, and the minimum is {MIN_TANGENT_NORM}. Give a direction along the surface."
            )
        return self.rotate_axes(compute_aligning_rotation(tangent))


class Uncertainty(NamedTuple):
    """Estimated differences between the true and the reconstructed surface that deflect a geodesic."""

    direction_variances: Floats
    """The variance of a geodesic's direction per unit length."""
    lateral_errors: Floats
    """The lateral position error of the surface's features."""
    normal_errors: Floats
    """The position error along the normal."""
    is_sharp: Bools
    """Whether the surface is too thin or sharp for the end of the fit to count as a boundary."""


class SurfaceEdges(NamedTuple):
    """Graph vertices that cover the surface, and short geodesic edges between them."""

    tangent_frames: TangentFrames
    pairs: Ints
    """(L, 2) vertex indices."""
    offsets: Floats
    """(L, 2, n) position of the other endpoint in each endpoint's tangent frame."""
    chord_pairs: Ints
    """(C, 2) additional pairs of vertices whose chord lies on the surface."""


class Surface(Protocol):
    """All points and vectors are in the coordinates of `Geometry.frame`."""

    @property
    def is_exact(self) -> bool:
        """Whether the faces, their orientation and their connectivity are given rather than estimated."""

    @property
    def resolution(self) -> float:
        """The typical node spacing that resolves the surface."""

    @property
    def thickness(self) -> float:
        """The maximum distance of a sample from the surface."""

    @property
    def nbytes(self) -> int: ...

    def project_points(self, points: Floats) -> TangentFrames:
        """Return the tangent frames at the surface points closest to the (M, D) `points`."""

    def create_launch_frame(self, point: Floats, direction: Floats) -> TangentFrames:
        """Return the frame closest to `point`, aligned with the unit vector `direction`.

        On a crease, it lies on the side that contains `direction`.
        """

    def apply_exp_map(self, starts: TangentFrames, steps: Floats) -> TangentFrames:
        """Return the endpoints of geodesics with (M, n) `steps` in the axes of 1 or M `starts`."""

    def compute_local_resolution(self, tangent_frame: TangentFrames) -> float:
        """Return the node spacing that resolves the surface along the first axis of a single frame."""

    def is_outside(self, tangent_frames: TangentFrames) -> Bools:
        """Return which frames are past the boundary, by any distance."""

    def may_be_outside(self, tangent_frames: TangentFrames) -> Bools:
        """Return which are so near a boundary that the true surface may already have ended."""

    def estimate_uncertainty(self, tangent_frames: TangentFrames) -> Uncertainty: ...

    def is_unresolved(self, tangent_frames: TangentFrames) -> Bools:
        """Return where the surface is so thin or sharp that the fit may have merged its sheets."""

    def sample_separated(self, spacing: float) -> TangentFrames:
        """Return well separated random points all over the surface, with `spacing`ⁿ of volume each."""

    def get_sheet_labels(self, tangent_frames: TangentFrames) -> Floats:
        """Return the oriented normals and component labels that distinguish close sheets, if known."""

    def find_boundary(self) -> BoundaryPatches: ...

    def count_components(self) -> int: ...

    def has_boundary(self) -> bool: ...

    def build_graph(self, samples: NeighbourIndex) -> SurfaceEdges: ...

    def attach_points(
        self, points: Floats, vertices: NeighbourIndex, tangent_frames: TangentFrames
    ) -> tuple[Ints, Floats, Floats]:
        """Return for each point a vertex on its sheet, local coordinates, and the closest surface point."""


def find_unique_edges(tails: Ints, heads: Ints) -> Ints:
    """Return the index of the first occurrence of each undirected edge (`tails`, `heads`)."""
    keys = np.minimum(tails, heads).astype(np.int64) << 32 | np.maximum(tails, heads)
    checkpoint("Building the surface graph")
    order = np.argsort(keys)  # several times faster than the stable sort in `np.unique`
    first_indices: Ints = np.minimum.reduceat(order, np.flatnonzero(np.diff(keys[order], prepend=-1)))
    return first_indices


def solve_log_map(
    surface: Surface,
    starts: TangentFrames,
    points: Floats,
    tolerance: float,
    initial_steps: Floats | None = None,
) -> tuple[Floats, TangentFrames]:
    """Return the (M, n) steps from `starts` to nearby `points`, and their endpoints.

    The iteration does not converge for a point on another sheet.
    """
    steps = (
        np.einsum("mad,md->ma", starts.axes, points - starts.points)
        if initial_steps is None
        else initial_steps
    )
    endpoints = surface.apply_exp_map(starts, steps)
    for _ in range(MAX_CORRECTION_COUNT):
        residuals = np.einsum("mad,md->ma", endpoints.axes, points - endpoints.points)
        if len(rows := np.flatnonzero(np.einsum("ma,ma->m", residuals, residuals) > tolerance**2)):
            steps[rows] += residuals[rows]
            corrected_endpoints = surface.apply_exp_map(starts.select_rows(rows), steps[rows])
            for array, corrected in zip(endpoints, corrected_endpoints, strict=True):
                array[rows] = corrected
    return steps, endpoints


def is_near_boundary(surface: Surface, tangent_frames: TangentFrames, radii: Floats | float) -> Bools:
    """Return whether a step of length `radii` along any axis of each frame leaves the surface."""
    count, dimension = tangent_frames.axes.shape[:2]
    directions = np.vstack([np.eye(dimension), -np.eye(dimension)])
    steps = np.broadcast_to(radii, count)[:, None, None] * directions
    return np.asarray(
        surface.apply_exp_map(tangent_frames, steps.reshape(-1, dimension))
        .is_outside.reshape(count, -1)
        .any(axis=1)
    )


def has_reached_targets(surface: Surface, endpoints: TangentFrames, targets: Floats) -> Bools:
    """Return whether the geodesics' `endpoints` are at `targets`, without having left the surface."""
    residuals = targets - endpoints.points
    is_tangentially_close = (
        np.linalg.norm(compute_dot_products(endpoints.axes, residuals[:, None]), axis=1)
        < MAX_ENDPOINT_ERROR * surface.resolution
    )
    return np.asarray(
        is_tangentially_close
        & ~endpoints.is_outside
        & (np.linalg.norm(residuals, axis=1) < MAX_ENDPOINT_ERROR * surface.resolution + surface.thickness)
    )
