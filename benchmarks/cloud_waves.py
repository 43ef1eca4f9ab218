"""The free wave and the spectrum of point clouds, against closed forms."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

import halfwave as hw
from benchmarks.closed_forms import (
    compute_box_spectrum,
    compute_box_wave,
    compute_disc_spectrum,
    compute_sphere_spectrum,
    compute_sphere_wave,
    compute_torus_wave,
    measure_wave_errors,
)
from benchmarks.measuring import SEED, print_table, run_in_subprocess
from halfwave.shapes import SHAPES

EIGENVALUE_COUNT, ROW_COUNT = 16, 5000
SPHERE_LAUNCH, TORUS_LAUNCH, BOX_LAUNCH = (
    ([0, 0.6, 0.8], [1, 0, 0]),
    ([2.8, 0, 0], [0, 0.6, 0.8]),
    ([1, 0.75], [0.8, 0.6]),
)
RECTANGLE_SIDES = (2, 1.5)


def sample_shape(name: str, count: int, seed: int = SEED, **options: float) -> np.ndarray:
    return SHAPES[name].sample(count, seed=seed, **options).points


def sample_box(sides: tuple[float, ...], count: int, seed: int = SEED) -> np.ndarray:
    return np.random.default_rng(seed).random((count, len(sides))) * sides


def sample_helix(seed: int) -> np.ndarray:
    """Return `ROW_COUNT` random points on a helix of length 5."""
    (u,) = sample_box((5,), ROW_COUNT, seed).T
    return np.column_stack([np.cos(3 * u), np.sin(3 * u), 4 * u]) / 5


def measure_wave(
    points: np.ndarray, launch: tuple, h: float, duration: float, compute_expected: Callable, settings: dict
) -> list[object]:
    """Return the error at `duration`, its estimate, the node count and the CPU time without the estimate."""
    centre, direction = np.array(launch, dtype=float)
    solver, packet = hw.GeodesicSolver(points, h=h, **settings), hw.Packet(centre, direction / h, h**0.5)
    hw.GeodesicSolver(points).compute_wave(np.ones(len(points)), 0.1).get_values([0.1])  # JIT warm-up
    start_time = time.process_time()
    wave = solver.compute_wave(packet, duration)
    values, elapsed = wave.get_values([duration]), time.process_time() - start_time
    (error,) = measure_wave_errors(values, compute_expected(points, centre, direction, h, [duration]))
    return [float(error), float(wave.estimate_error([duration])[0]), f"{len(wave.laplacian):,}", elapsed]


def iterate_wave_rows() -> Iterator[list[object]]:
    sphere = partial(sample_shape, "sphere", 10_000)
    grid = np.stack(np.meshgrid(np.linspace(0, 2, 101), np.linspace(0, 1.5, 76)), axis=-1).reshape(-1, 2)
    cases = [
        (name, points, SPHERE_LAUNCH, h, duration, compute_sphere_wave, settings)
        for name, points, h, duration, settings in [
            ("sphere, 10,000", sphere(), 0.03, 2, {}),
            ("the same", sphere(), 0.03, 6.3, {}),
            ("the same", sphere(), 0.01, 2, {}),
            ("the same, ε = 0.03", sphere(), 0.05, 2, {"epsilon": 0.03}),
            ("density 10 : 1", sphere(unevenness=10), 0.05, 2, {}),
            ("noise 0.01", sphere(noise=0.01), 0.05, 2, {}),
            ("noise 0.03", sphere(noise=0.03), 0.05, 2, {}),
            ("sphere, 500", sample_shape("sphere", 500), 0.05, 2, {}),
        ]
    ]
    cases += [
        ("torus, 12,000", sample_shape("torus", 12_000), TORUS_LAUNCH, 0.02, 2, compute_torus_wave, {}),
        ("torus, 3,000", sample_shape("torus", 3000), TORUS_LAUNCH, 0.08, 2, compute_torus_wave, {}),
        ("circle, 2,000", sample_shape("circle", 2000), np.eye(2), 0.005, 6, compute_sphere_wave, {}),
        (
            "3-sphere, 10,000",
            sample_shape("3-sphere", 10_000),
            np.eye(4)[:2],
            0.15,
            2,
            compute_sphere_wave,
            {},
        ),
    ]
    for name, points in ("grid", grid), ("random", sample_box(RECTANGLE_SIDES, 8000)):
        for condition in "neumann", "dirichlet":
            settings = {"boundary_condition": condition}
            compute_expected = partial(compute_box_wave, sides=RECTANGLE_SIDES, **settings)
            cases.append(
                (
                    f"rectangle, {name}, {condition.title()}",
                    points,
                    BOX_LAUNCH,
                    0.03,
                    2,
                    compute_expected,
                    settings,
                )
            )
    for name, points, launch, h, duration, compute_expected, settings in cases:
        row, peak_memory = run_in_subprocess(
            measure_wave, points, launch, h, duration, compute_expected, settings
        )
        yield [name, h, duration, *row, peak_memory]


def iterate_spectrum_rows() -> Iterator[list[object]]:
    count, sample = EIGENVALUE_COUNT, lambda name: partial(sample_shape, name, ROW_COUNT)
    closed = [("circle", 1, 3), ("sphere", 2, 3), ("3-sphere", 3, 1)]
    cases = [
        (name, sample(name), seeds, "neumann", compute_sphere_spectrum(n, count)) for name, n, seeds in closed
    ]
    for name, sample_points, seed_count, compute_expected in [
        ("open helix", sample_helix, 10, partial(compute_box_spectrum, [5])),
        ("disc", sample("disc"), 10, compute_disc_spectrum),
        ("square", partial(sample_box, (1, 1), ROW_COUNT), 10, partial(compute_box_spectrum, [1, 1])),
        (
            "Swiss roll",
            sample("swiss-roll"),
            10,
            partial(compute_box_spectrum, SHAPES["swiss-roll"].side_lengths),
        ),
        (
            "solid cube",
            partial(sample_box, (1, 1, 1), ROW_COUNT),
            3,
            partial(compute_box_spectrum, [1, 1, 1]),
        ),
    ]:
        for condition in "neumann", "dirichlet":
            cases.append(
                (
                    f"{name}, {condition.title()}",
                    sample_points,
                    seed_count,
                    condition,
                    compute_expected(count, condition),
                )
            )
    for name, sample_points, seed_count, condition, expected in cases:
        errors, start_time = [], time.process_time()
        for seed in range(SEED, SEED + seed_count):
            actual = hw.GeodesicSolver(sample_points(seed), boundary_condition=condition).eigenpairs(count)[0]
            errors.append(100 * np.abs(actual[expected > 0] / expected[expected > 0] - 1).max())
        yield [
            name,
            seed_count,
            float(np.median(errors)),
            float(max(errors)),
            (time.process_time() - start_time) / seed_count,
        ]


def print_report(_: Path | None) -> None:
    header = ["bare points", "h", "t", "error", "estimate", "nodes", "CPU seconds", "peak GB"]
    print_table("The free wave", header, iterate_wave_rows())
    header = ["5,000 random points", "seeds", "median %", "worst %", "CPU seconds"]
    print_table("The greatest error among the first 16 eigenvalues", header, iterate_spectrum_rows())
