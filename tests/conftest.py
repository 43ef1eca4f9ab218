import os
import sys
from ctypes.util import find_library
from functools import cache

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import halfwave as hw
from halfwave.shapes import SHAPES


class DenseOperator:
    """The paper's graph Laplacian, diagonalised with its untruncated kernel."""

    def __init__(self, points, epsilon, lam=1.0, profile=lambda s: np.exp(-s), constant=4.0):
        self.points, self.epsilon, self.profile, self.rate = points, epsilon, profile, constant / epsilon
        kernel = profile(cdist(points, points, "sqeuclidean") / epsilon)
        self.weights = kernel.sum(axis=1) ** -lam
        normalised = self.weights[:, None] * kernel * self.weights
        self.sqrt_degrees = np.sqrt(normalised.sum(axis=1))
        self.markov_eigenvalues, self.vectors = np.linalg.eigh(
            normalised / self.sqrt_degrees / self.sqrt_degrees[:, None]
        )
        self.eigenvalues = self.rate * np.maximum(1 - self.markov_eigenvalues, 0)

    def apply(self, values, state):
        """Return f(A)·`state`, where `values` holds f at the eigenvalues."""
        return (values * (self.vectors.T @ (self.sqrt_degrees * state))) @ self.vectors.T / self.sqrt_degrees

    def evolve(self, state, times, frequencies=None):
        frequencies = np.sqrt(self.eigenvalues) if frequencies is None else frequencies
        return self.apply(np.exp(-1j * np.outer(times, frequencies)), state)

    def interpolate(self, targets, values):
        rows = self.profile(cdist(targets, self.points, "sqeuclidean") / self.epsilon) * self.weights
        return values @ (rows / rows.sum(axis=1, keepdims=True)).T


@pytest.fixture
def build_dense_operator():
    return DenseOperator


@pytest.fixture(scope="session")
def get_geometry():
    """Return a cached factory of geometries. They hold only points, so no estimate can use the formula."""

    @cache
    def build_geometry(shape, row_count, **options):
        return hw.Geometry(SHAPES[shape].sample(row_count, seed=71, **options).points)

    return build_geometry


@pytest.fixture
def measure_path_errors():
    """Return a function that gives the (starts, times) distances from the true geodesics, and `reliable`."""

    def measure_errors(geometry, shape, times=None, start_count=6, **settings):
        times = np.arange(1, 21) / 10 if times is None else times
        solver = hw.GeodesicSolver(geometry, **settings)
        paths = [
            solver.trace(geometry.start(row), direction, times)
            for row, direction in geometry.random_launches(start_count, 5)
        ]
        expected = [SHAPES[shape].geodesic(path.start, path.direction, times) for path in paths]
        errors = np.linalg.norm([path.points for path in paths] - np.array(expected), axis=2)
        return errors, np.array([path.reliable for path in paths])

    return measure_errors


@pytest.fixture
def renderer():
    """For tests that draw with PyVista. In CI a missing renderer is a failure."""
    headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
    if headless and not find_library("EGL_mesa") and not os.environ.get("CI"):
        pytest.skip("there is no display or EGL: install libegl1, libegl-mesa0 and libgl1-mesa-dri")
