"""One image at every rotation angle: a closed curve in image space."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.shapes.flat import NEWTON_STEP_COUNT, PeriodicShape
from halfwave.shapes.shape import COMPLEX_STEP

IMAGE_SIZE = 24  # pixels per side
DOT_SIGMA = 1.4  # the standard deviation of a dot, in pixels
# The centres, in pixels, of the Gaussian dots that draw a letter L. They are wide enough for the pixels, and
# far enough from the border, that the image changes at a constant rate as it rotates.
DOT_CENTRES = np.array(
    [(-1.5, 5.0), (-1.5, 2.75), (-1.5, 0.5), (-1.5, -1.75), (-1.5, -4.0), (0.75, -4.0), (3.0, -4.0)]
)
ANGLE_SAMPLE_COUNT = 128  # resolves every harmonic of the blurred image


@dataclass(frozen=True)
class RotatingImages(PeriodicShape):
    """A blurred letter L on 24 × 24 pixels, each pixel a coordinate."""

    title = "Rotating images"
    dimension = 1
    columns = tuple(f"pixel {index}" for index in range(IMAGE_SIZE**2))
    default_count = 2_000
    length = None

    @cached_property
    def _length_per_radian(self) -> float:
        return float(np.linalg.norm(_render_images(np.array([1j * COMPLEX_STEP])).imag / COMPLEX_STEP))

    @property
    def side_lengths(self) -> Floats:
        return np.array([2 * np.pi * self._length_per_radian])

    def embed_coordinates(self, coordinates: Floats) -> Floats:
        return _render_images(coordinates[:, 0] / self._length_per_radian)

    def unrolled(self, points: ArrayLike) -> Floats:
        # All images have equal norm, so the nearest maximizes the inner product, a Fourier series in angle.
        sample_angles = np.linspace(0, 2 * np.pi, ANGLE_SAMPLE_COUNT, endpoint=False)
        inner_products = np.atleast_2d(points) @ _render_images(sample_angles).T
        coefficients = np.fft.rfft(inner_products)
        orders = np.arange(coefficients.shape[1])
        angles = sample_angles[inner_products.argmax(axis=1)]
        for _ in range(NEWTON_STEP_COUNT):
            terms = coefficients * np.exp(1j * np.outer(angles, orders))
            angles = angles - (terms.imag @ orders) / (terms.real @ orders**2)
        return np.asarray(angles[:, None] % (2 * np.pi) * self._length_per_radian)

    def _compute_labels(self, points: Floats) -> dict[str, Floats]:
        return {"angle": self.unrolled(points)[:, 0] / self._length_per_radian}


def _render_images(angles: Floats) -> Floats:
    cos, sin = np.cos(angles)[:, None], np.sin(angles)[:, None]
    x, y = DOT_CENTRES.T
    pixels = np.arange(IMAGE_SIZE) - (IMAGE_SIZE - 1) / 2
    x_profiles, y_profiles = (
        np.exp(-((centres[..., None] - pixels) ** 2) / (2 * DOT_SIGMA**2))
        for centres in (cos * x - sin * y, -sin * x - cos * y)
    )
    return np.asarray(y_profiles.transpose(0, 2, 1) @ x_profiles).reshape(len(angles), IMAGE_SIZE**2)
