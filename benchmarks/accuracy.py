"""Paths against true geodesics, with automatic parameters."""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

import halfwave as hw
from benchmarks.clouds import AccuracyCase, iterate_cases, sample_case
from benchmarks.measuring import SEED, print_table

START_COUNT = 20
MIN_BOUNDARY_DISTANCE = 4  # in sample spacings: any closer, the packet overlaps the boundary


def score_paths(case: AccuracyCase, geometry: hw.Geometry, **settings: Any) -> tuple[float, str, str]:
    """Return the mean RMS error, the fraction of points marked reliable, and their inaccurate fraction."""
    solver, errors, is_reliable, is_inaccurate = hw.GeodesicSolver(geometry, **settings), [], [], []
    for row, direction in geometry.random_launches(START_COUNT, SEED):
        path, expected = (
            solver.trace(case.points[row], direction, case.times),
            case.compute_geodesic(row, direction, case.times),
        )
        distances = np.linalg.norm(path.points - expected, axis=1)
        if np.isfinite(distances).any():
            errors.append(np.sqrt(np.nanmean(distances**2)))
        is_interior = (
            np.minimum.accumulate(case.compute_boundary_distance(expected))
            > MIN_BOUNDARY_DISTANCE * case.spacing
            if case.compute_boundary_distance
            else slice(None)
        )
        is_reliable.extend(path.reliable[is_interior])
        is_inaccurate.extend(~(distances[path.reliable] <= 2 * case.spacing))
    return float(np.mean(errors)), f"{np.mean(is_reliable):.1%}", f"{np.mean(is_inaccurate or [0]):.1%}"


def iterate_method_rows(data_directory: Path | None) -> Iterator[tuple[object, ...]]:
    for case in iterate_cases(data_directory):
        geometry = hw.Geometry(case.points)
        paper, refined, classical = (
            score_paths(case, geometry, method=name) for name in ("paper", "refined", "classical")
        )
        yield case.name, paper[0], refined[0], classical[0], *refined[1:]


def iterate_cure_rows() -> Iterator[tuple[object, ...]]:
    cases = [
        sample_case("", "sphere", 8000),
        sample_case("", "torus", 12_000),
        sample_case("", "torus", 12_000, noise=0.02),
    ]
    case_geometries = [(case, hw.Geometry(case.points)) for case in cases]
    for name in ("", *(cure.name for cure in fields(hw.Cures))):
        cures = hw.Cures(**({name: False} if name else {}))
        yield (
            f"`{name}`" if name else "none",
            *(score_paths(*pair, cures=cures)[0] for pair in case_geometries),
        )


def print_report(data_directory: Path | None) -> None:
    header = "cloud", "paper", "refined", "no wave", "marked reliable", "of those, wrong"
    print_table("Path error", header, iterate_method_rows(data_directory))
    print_table(
        "Each cure off",
        ("cure off", "sphere, 8,000", "torus, 12,000", "the same, noise 0.02"),
        iterate_cure_rows(),
    )
