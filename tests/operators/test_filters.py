"""`apply_function` on the lattice circle, whose operator the FFT diagonalises."""

import numpy as np
import pytest

import halfwave as hw

ROW_COUNT, EPSILON = 1000, 1e-3
POINTS = hw.shapes.named("lattice-circle").sample(ROW_COUNT).points
KERNEL_ROW = np.exp(-np.square(POINTS - POINTS[0]).sum(axis=1) / EPSILON)
EIGENVALUES = 4 / EPSILON * np.maximum(1 - np.fft.fft(KERNEL_ROW / KERNEL_ROW.sum()).real, 0)
FILTER_FUNCTIONS = {
    "heat": lambda values: np.exp(-values),
    "band": lambda values: np.exp(-(((values - 400) / 30) ** 2)),
    "step": lambda values: (values > 30) & (values < 110),
    "half-wave": lambda values: np.exp(-1j * np.sqrt(values)),
}


@pytest.mark.parametrize(
    ("name", "tolerance"), [*((name, 1e-3) for name in FILTER_FUNCTIONS), ("heat", 1e-7), ("band", 1e-7)]
)
def test_a_filter_meets_its_tolerance(name, tolerance):
    state = np.eye(ROW_COUNT)[0]
    actual = hw.apply_function(hw.GraphLaplacian(POINTS, EPSILON), FILTER_FUNCTIONS[name], state, tolerance)
    assert np.linalg.norm(actual - np.fft.ifft(FILTER_FUNCTIONS[name](EIGENVALUES))) < tolerance


def test_filter_that_cannot_meet_its_tolerance_is_rejected():
    laplacian = hw.GraphLaplacian(hw.shapes.named("sphere").sample(1500).points, 0.02)
    with pytest.raises(hw.LimitError, match="too sharp"):
        hw.apply_function(laplacian, lambda values: values < 190, np.eye(1500)[0], 1e-6)
    with pytest.raises(hw.SettingError, match="not finite at the eigenvalue 0"):
        hw.apply_function(laplacian, lambda values: np.where(values > 0, 1, np.inf), np.eye(1500)[0])
