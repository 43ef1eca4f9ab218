"""Coherent states: Gaussian packets with a position and a direction."""

import math
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Complexes, Floats
from halfwave.errors import SettingError
from halfwave.geometry import Geometry
from halfwave.inputs import parse_direction, parse_finite_points, parse_vector
from halfwave.settings import Coordinates
from halfwave.surfaces.coordinate_frame import Frame
from halfwave.validation import Positive, validate, validate_integer

MIN_AMPLITUDE = 1e-6  # relative to the peak: a packet below this at every point is lost in single precision


@dataclass(frozen=True)
class Packet:
    """ψ(x) = exp(−‖x − x₀‖²/2 width² + i⟨x − x₀, momentum⟩), as a function of (M, D) points.

    The paper's state has width √h and momentum ξ/h. With (n, D) orthonormal `tangent` vectors the envelope
    is measured in those local coordinates, and cut off smoothly where the surface leaves their chart.
    """

    centre: Floats
    momentum: Floats
    width: float
    tangent: Floats | None = None

    def __call__(self, points: Floats) -> Complexes:
        offsets = points - self.centre
        squared_radii = np.einsum("ij,ij->i", offsets, offsets) / self.width**2
        cutoff: Floats | float = 1.0
        if self.tangent is not None:
            tangential_squares = np.square(offsets @ self.tangent.T).sum(axis=1) / self.width**2
            heights = np.sqrt(np.maximum(squared_radii - tangential_squares, 0))
            squared_radii = tangential_squares
            cutoff = np.cos(np.pi / 2 * np.clip(2 * heights - 1, 0, 1)) ** 2
        state: Complexes = cutoff * np.exp(-squared_radii / 2 + 1j * (offsets @ self.momentum))
        return state

    def transform(self, frame: Frame) -> Self:
        """Return the same packet in the coordinates of `frame`."""
        centre, momentum = frame.transform_points(self.centre), frame.transform_vectors(self.momentum)
        tangent = None if self.tangent is None else frame.transform_vectors(np.asarray(self.tangent))
        return replace(self, centre=centre, momentum=momentum, tangent=tangent)


def coherent_state(
    points: ArrayLike,
    start: ArrayLike,
    direction: ArrayLike | int | None,
    h: float,
    *,
    length: float = 1.0,
    coordinates: Coordinates = "ambient",
    project: bool = False,
) -> Complexes:
    """Return ψ(x) = exp(−‖x − x₀‖²/2hℓ + i⟨x − x₀, ξ⟩/h) at every point, with ℓ = `length`.

    The unit vector ξ follows `direction`: a vector, the row of a nearby sample to aim at, or None for the
    first axis of local PCA. `project` projects it onto the tangent space, as local coordinates always do.

    >>> abs(coherent_state([[0, 0], [1, 0]], [0, 0], [2, 0], h=0.5)).round(3)
    array([1.   , 0.368])
    """
    validate("h", h, Positive)
    validate("length", length, Positive)
    validate("coordinates", coordinates, Coordinates)
    samples = parse_finite_points(points)
    centre = parse_vector("start", start, samples.shape[1])
    if isinstance(direction, Integral):
        direction = samples[validate_integer("direction", direction, 0, len(samples) - 1)] - centre
    tangent = None
    if direction is None or project or coordinates == "local":
        geometry = Geometry(samples)
        tangent = geometry.tangent(centre)
        direction = tangent[0] if direction is None else geometry.project_direction(centre, direction)
    momentum = parse_direction(direction, len(centre)) / h
    state = Packet(centre, momentum, math.sqrt(h * length), tangent if coordinates == "local" else None)(
        samples
    )
    if np.abs(state).max() < MIN_AMPLITUDE:
        raise SettingError(
            f"The packet at start={centre} covers no point: start on the cloud, or raise h={h} or length."
        )
    return state
