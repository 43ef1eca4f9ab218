"""The engine and the command line against their baselines, after JIT warm-up."""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import potpourri3d as pp3

import halfwave as hw
from benchmarks import baselines
from benchmarks.measuring import (
    SEED,
    TIMES,
    format_value,
    measure_median_seconds,
    measure_seconds,
    print_table,
    run_in_subprocess,
)
from halfwave import sweeps
from halfwave.arrays import Floats
from halfwave.shapes import SHAPES
from halfwave.studies.propagators import propagator_maps

TableRow = tuple[object, ...]


def sample_launch(shape: str, row_count: int) -> tuple[Floats, Floats, Floats]:
    points = SHAPES[shape].sample(row_count, SEED).points
    return points, points[0], SHAPES[shape].compute_tangent_basis(points[0]).sum(axis=0) / np.sqrt(2)


def format_comparison(
    job: str, halfwave_seconds: float, baseline_name: str, baseline_seconds: float
) -> TableRow:
    return (
        job,
        halfwave_seconds,
        baseline_name,
        baseline_seconds,
        f"{format_value(baseline_seconds / halfwave_seconds)}×",
    )


def iterate_paper_rows(row_count: int, epsilon: float, h: float, include_dense: bool) -> Iterator[TableRow]:
    points, start, direction = sample_launch("sphere", row_count)
    state, job = (
        baselines.evaluate_packet(points, start, direction, h),
        f"first paper path, sphere, {row_count:,}",
    )
    expected = hw.propagate(hw.GraphLaplacian(points, epsilon), state, TIMES, tolerance=1e-6)

    def measure_error(step_count: int) -> float:
        waves = baselines.propagate_with_scipy(points, epsilon, state, TIMES, step_count)
        return (np.linalg.norm(waves - expected, axis=1) / np.linalg.norm(expected, axis=1)).max()

    def trace_with_eigh() -> Floats:
        operator = baselines.DenseOperator(points, epsilon)
        return baselines.snap_means_to_points(
            points, operator.evolve(state, TIMES, np.sqrt(operator.eigenvalues))
        )

    # The baseline is given the minimum step count for an error of 1e-3; halfwave finds it adaptively.
    step_count = next(
        n for n in (np.arange(1, 6, 0.25) * 2 / np.sqrt(epsilon)).astype(int) if measure_error(n) < 1e-3
    )
    halfwave_seconds, scipy_seconds = measure_median_seconds(
        lambda: hw.trace(points, start, direction, TIMES, method="paper", epsilon=epsilon, h=h),
        lambda: baselines.snap_means_to_points(
            points, baselines.propagate_with_scipy(points, epsilon, state, TIMES, step_count)
        ),
        round_count=9 if include_dense else 3,
    )
    yield format_comparison(job, halfwave_seconds, "SciPy", scipy_seconds)
    if include_dense:
        yield format_comparison(job, halfwave_seconds, "dense `eigh`", measure_seconds(trace_with_eigh))


def time_refined_path(row_count: int) -> float:
    hw.trace(*sample_launch("torus", 2000), TIMES)
    arguments = sample_launch("torus", row_count)
    return measure_median_seconds(lambda: hw.trace(*arguments, TIMES), round_count=3)[0]


def iterate_refined_rows() -> Iterator[TableRow]:
    points = SHAPES["torus"].sample(100_000, SEED).points
    halfwave_seconds = time_refined_path(100_000)
    yield "first refined path, torus, 100,000", halfwave_seconds, "", "", ""
    solver, baseline_solver = hw.GeodesicSolver(points), pp3.PointCloudHeatSolver(points.copy())
    launches = iter(solver.geometry.random_starts(11))
    repeat_seconds = measure_median_seconds(lambda: solver.trace(*next(launches), TIMES), round_count=11)[0]
    yield "a further refined path", repeat_seconds, "", "", ""
    field_seconds, heat_seconds = measure_median_seconds(
        lambda: hw.GeodesicSolver(points).distances(0),
        lambda: pp3.PointCloudHeatSolver(points.copy()).compute_distance(0),
        round_count=3,
    )
    yield format_comparison(
        "first distance field, torus, 100,000", field_seconds, "potpourri3d", heat_seconds
    )
    field_seconds, heat_seconds = measure_median_seconds(
        lambda: solver.distances(1), lambda: baseline_solver.compute_distance(1), round_count=11
    )
    yield format_comparison("a further field", field_seconds, "potpourri3d", heat_seconds)
    million_row_seconds, memory = run_in_subprocess(time_refined_path, 1_000_000)
    yield (
        f"first refined path, 1,000,000 ({format_value(memory)} GB)",
        million_row_seconds,
        "",
        "",
        f"{format_value(million_row_seconds / halfwave_seconds)}× the time at 100,000",
    )


def iterate_heatmap_rows() -> Iterator[TableRow]:
    cloud, maps, baseline_errors = SHAPES["circle"].sample(4000, SEED), {}, {}
    geometry, points = hw.Geometry(cloud), cloud.points
    sweep = replace(sweeps.Sweep.around(geometry, hw.Settings("paper"), 16, starts=1), fresh_starts=True)

    def sweep_with_eigh() -> None:
        for column, epsilon in enumerate(sweep.epsilons):
            operator = baselines.DenseOperator(points, epsilon)
            for cell in (cell for cell in sweep.build_cells() if cell.column == column):
                row, direction = geometry.random_launches(1, cell.seed)[0]
                state, expected = (
                    baselines.evaluate_packet(points, points[row], direction, cell.h),
                    cloud.manifold.geodesic(points[row], direction, TIMES),
                )
                eigenvalues = operator.eigenvalues
                for name, frequencies in {
                    "halfwave": np.sqrt(eigenvalues),
                    "schrodinger": cell.h * eigenvalues / 2,
                }.items():
                    estimates = baselines.snap_means_to_points(
                        points, operator.evolve(state, TIMES, frequencies)
                    )
                    baseline_errors[name, cell.row, column] = np.sqrt(
                        ((estimates - expected) ** 2).sum(axis=1).mean()
                    )

    halfwave_seconds = measure_median_seconds(
        lambda: maps.update(propagator_maps(hw.Geometry(cloud), sweep)), round_count=3
    )[0]
    dense_seconds = measure_seconds(sweep_with_eigh)
    differences = np.array(
        [
            abs(maps[name].error[*cell_index] / error - 1)
            for (name, *cell_index), error in baseline_errors.items()
            if error < 0.3
        ]
    )
    agreement = (
        f"{np.sum(differences <= 0.01)} of {len(differences)} cells under 0.3 agree to 1%, "
        f"the worst to {differences.max():.1%}"
    )
    yield format_comparison(
        f"both 16×16 heatmaps, circle, 4,000 ({agreement})",
        halfwave_seconds,
        "one `eigh` for each ε",
        dense_seconds,
    )


def iterate_command_rows() -> Iterator[TableRow]:
    with TemporaryDirectory() as directory:
        points, _, direction = sample_launch("torus", 10_000)
        np.savetxt(file := Path(directory, "torus.csv"), points, delimiter=",")
        arguments = (
            "trace",
            file,
            "--start-row",
            "0",
            f"--direction={','.join(map(str, direction))}",
            "--time",
            "2",
        )
        median_seconds = measure_median_seconds(
            lambda: subprocess.run(
                [sys.executable, "-m", "halfwave", *arguments], check=True, capture_output=True
            )
        )
    yield "`halfwave trace`, 10,000, whole process", median_seconds[0], "", "", ""


def iterate_rows() -> Iterator[TableRow]:
    yield from iterate_paper_rows(8000, 0.01, 0.33, include_dense=True)
    yield from iterate_paper_rows(100_000, 0.001, 0.15, include_dense=False)
    yield from iterate_refined_rows()
    yield from iterate_heatmap_rows()
    yield from iterate_command_rows()


def print_report(data_directory: Path | None) -> None:
    print_table("Speed", ("job", "seconds", "rival", "its seconds", "speed-up"), iterate_rows())
