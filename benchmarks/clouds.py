"""The point clouds of the accuracy benchmark. Solvers get only the points, not the formula."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import halfwave as hw
from benchmarks.measuring import SEED, TIMES
from halfwave.arrays import Floats
from halfwave.shapes import SHAPES


@dataclass(frozen=True)
class AccuracyCase:
    name: str
    points: Floats
    compute_geodesic: Callable[[int, Floats, Floats], Floats]
    """Maps a row index, a direction and times to the true geodesic."""
    spacing: float
    times: Floats
    compute_boundary_distance: Callable[[Floats], Floats] | None = None
    """None for a closed surface."""


def sample_case(
    name: str, shape: str, row_count: int, times: Floats = TIMES, **options: float
) -> AccuracyCase:
    return _build_case(name, shape, SHAPES[shape].sample(row_count, SEED, **options).points, times)


def iterate_cases(data_directory: Path | None) -> Iterator[AccuracyCase]:
    yield sample_case("circle, 4,000", "circle", 4000)
    yield sample_case("sphere, 8,000", "sphere", 8000)
    yield sample_case("the same, gap after one lap", "sphere", 8000, np.array([2 * np.pi]))
    yield (torus := sample_case("torus, 12,000", "torus", 12_000))
    yield sample_case("the same, density 5 to 1", "torus", 12_000, unevenness=5)
    yield sample_case("the same, noise 0.02", "torus", 12_000, noise=0.02)
    axes = make_orthonormal_axes(100)
    yield AccuracyCase(
        "the same, in 100 dimensions",
        torus.points @ axes,
        lambda row, direction, times: torus.compute_geodesic(row, axes @ direction, times) @ axes,
        torus.spacing,
        TIMES,
    )
    if data_directory:
        yield _build_case(
            "the authors' torus, 12,000", "torus", hw.load(data_directory / "torus_12K.csv").points, TIMES
        )
    yield sample_case("torus, 200,000", "torus", 200_000)
    yield sample_case("3-sphere, 30,000", "3-sphere", 30_000)
    yield sample_case("genus 2, 20,000", "genus-2", 20_000)
    yield sample_case("hemisphere, 8,000", "hemisphere", 8000)
    yield sample_case("Swiss roll, 8,000, t ≤ 20", "swiss-roll", 8000, 10 * TIMES)


def make_orthonormal_axes(ambient_dimension: int) -> Floats:
    """Return (3, `ambient_dimension`) orthonormal rows."""
    return np.linalg.qr(np.random.default_rng(SEED).normal(size=(ambient_dimension, 3)))[0].T


def _build_case(name: str, shape_name: str, points: Floats, times: Floats) -> AccuracyCase:
    shape = SHAPES[shape_name]
    return AccuracyCase(
        name,
        points,
        lambda row, direction, times: shape.geodesic(points[row], direction, times),
        (shape.volume / len(points)) ** (1 / shape.dimension),
        times,
        compute_boundary_distance=getattr(shape, "compute_boundary_distance", None),
    )
