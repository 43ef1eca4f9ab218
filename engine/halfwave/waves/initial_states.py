"""A wave's initial state as a sum of terms, each a function of points in the user's coordinates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Complexes, Floats
from halfwave.errors import SettingError
from halfwave.geometry import Geometry
from halfwave.inputs import parse_vector
from halfwave.operators.laplacian import MAX_DISTANCE_RATIO, Interpolation, Laplacian
from halfwave.progress import iterate_batches
from halfwave.surfaces.mesh.surface import Mesh
from halfwave.validation import Positive, validate
from halfwave.waves.packets import Packet

Term: TypeAlias = Callable[[Floats], Complexes]
State: TypeAlias = Packet | Sequence[Packet] | ArrayLike | Term

PACKET_RADIUS_IN_WIDTHS = 5.0  # the envelope is 4e-6 there
NEIGHBOURS_PER_DIMENSION = 14  # in one local interpolant
RBF_RADIUS_IN_SPACINGS = 5.0  # of the radial basis function
MIN_RBF_SMOOTHING = 1e-9
INTERPOLATION_BATCH_SIZE = 2000


@dataclass(frozen=True, eq=False)
class RowInterpolant:
    """Row values, interpolated to second order on a mesh, or by radial basis functions on bare points."""

    geometry: Geometry
    values: Complexes

    def __call__(self, points: Floats) -> Complexes:
        from scipy.interpolate import RBFInterpolator

        geometry, points = self.geometry, self.geometry.frame.transform_points(points)
        if mesh := geometry.mesh:
            return _interpolate_on_mesh(mesh, self.values, points)
        samples, sample_values = geometry.samples, self.values[geometry.cleaned.row_indices]
        distances, nearest = samples.find_nearest(points, 1)
        values = sample_values[nearest[:, 0]]
        off_sample_indices = np.flatnonzero(distances > 1e-9 * geometry.spacing)
        interpolator = RBFInterpolator(
            samples.points,
            sample_values,
            NEIGHBOURS_PER_DIMENSION * geometry.dimension,
            smoothing=MIN_RBF_SMOOTHING + (geometry.noise / geometry.spacing / RBF_RADIUS_IN_SPACINGS) ** 2,
            kernel="inverse_multiquadric",
            epsilon=1 / (RBF_RADIUS_IN_SPACINGS * geometry.spacing),
        )
        for batch in iterate_batches(
            len(off_sample_indices), INTERPOLATION_BATCH_SIZE, "Interpolating the state"
        ):
            values[off_sample_indices[batch]] = interpolator(points[off_sample_indices[batch]])
        return values


def _interpolate_on_mesh(mesh: Mesh, values: Complexes, points: Floats) -> Complexes:
    """Average each corner's value plus half its gradient term, which is exact for a quadratic."""
    edges = mesh.vertices[mesh.faces[:, 1:]] - mesh.vertices[mesh.faces[:, :1]]
    differences = values[mesh.faces[:, 1:]] - values[mesh.faces[:, :1]]
    face_gradients = np.einsum("fde,fe->fd", np.linalg.pinv(edges), differences)
    gradients = np.zeros(mesh.vertices.shape, np.complex128)
    np.add.at(gradients, mesh.faces, (mesh.areas[:, None] * face_gradients)[:, None])
    areas = np.bincount(mesh.faces.ravel(), mesh.areas.repeat(3), len(gradients))
    gradients /= np.maximum(areas, np.finfo(float).tiny)[:, None]

    faces, weights = mesh.compute_barycentric_coordinates(points)
    corners = mesh.faces[faces]
    offsets = np.einsum("mc,mcd->md", weights, mesh.vertices[corners])[:, None] - mesh.vertices[corners]
    return np.asarray(np.vecdot(weights, values[corners] + np.vecdot(offsets, gradients[corners]) / 2))


def parse_state(geometry: Geometry, state: State) -> tuple[Term, ...]:
    """Return the terms of the `state` that `compute_wave` was given."""
    terms = state if isinstance(state, list | tuple) else [state]
    if terms and all(map(callable, terms)):
        return tuple(_check_packet(geometry, term) if isinstance(term, Packet) else term for term in terms)  # type: ignore[misc]
    try:
        values = np.array(state, dtype=np.complex128)
    except (TypeError, ValueError):
        values = np.empty(0, np.complex128)
    if values.shape != geometry.is_row_usable.shape or not np.isfinite(values[geometry.is_row_usable]).all():
        raise SettingError(
            "state must be a Packet, a list of them, a function of points, "
            f"or {len(geometry.cloud):,} finite values, one for each row."
        )
    return (RowInterpolant(geometry, np.nan_to_num(values)),)


class DiscreteState:
    """A state on an operator's nodes, and at the points that it interpolates to.

    A packet's formula is in ambient coordinates. Where the surface's own distance from its centre is much
    more than the chord, as across a slit or a thin part, its envelope follows that distance instead.
    """

    def __init__(self, geometry: Geometry, laplacian: Laplacian, terms: tuple[Term, ...]) -> None:
        self._frame = frame = geometry.frame
        self._functions = [term for term in terms if not isinstance(term, Packet)]
        self._packets = [term.transform(frame) for term in terms if isinstance(term, Packet)]
        self._masks = np.array([_compute_mask(laplacian, packet) for packet in self._packets])
        self.node_values = self._sum_packets(laplacian.points, self._masks)

    def interpolate(self, interpolation: Interpolation) -> Complexes:
        masks = self._masks
        if (masks < 1).any():  # relative to a constant, which a Dirichlet interpolation does not preserve
            averages = interpolation.apply(np.vstack([masks, np.ones(masks.shape[1])]))
            return self._sum_packets(interpolation.points, averages[:-1] / np.maximum(averages[-1], 1e-30))
        return self._sum_packets(interpolation.points, np.ones(len(masks)))

    def _sum_packets(self, points: Floats, masks: Floats) -> Complexes:
        values = np.zeros(len(points), np.complex128)
        for packet, mask in zip(self._packets, masks, strict=True):
            values += packet(points) * mask
        for function in self._functions:
            term = np.asarray(function(self._frame.inverse_transform_points(points)))
            if term.shape != values.shape or term.dtype.kind not in "biufc" or not np.isfinite(term).all():
                raise SettingError(
                    f"The state function returned shape {term.shape} for {len(points):,} points: "
                    "return one finite number for each point."
                )
            values += term
        return values


def _check_packet(geometry: Geometry, packet: Packet) -> Packet:
    validate("width", packet.width, Positive)
    column_count = geometry.cloud.points.shape[1]
    centre = parse_vector("packet's centre", packet.centre, column_count)
    return replace(
        packet, centre=centre, momentum=parse_vector("packet's momentum", packet.momentum, column_count)
    )


def _compute_mask(laplacian: Laplacian, packet: Packet) -> Floats:
    """Return the (N,) factors that take the envelope from the chord to the distance along the surface."""
    max_distance = MAX_DISTANCE_RATIO * PACKET_RADIUS_IN_WIDTHS * packet.width
    if (distances := laplacian.estimate_distances(packet.centre, max_distance)) is None:
        return np.ones(len(laplacian))
    chords = np.linalg.norm(laplacian.points - packet.centre, axis=1)
    radii = chords + np.maximum(distances - MAX_DISTANCE_RATIO * chords, 0)
    return np.asarray(np.exp((chords**2 - radii**2) / (2 * packet.width**2)))
