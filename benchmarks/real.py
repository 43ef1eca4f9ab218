"""Speed on real shapes, scans and noisy high-dimensional clouds, each against a baseline."""

from collections.abc import Callable, Iterator
from itertools import count, pairwise
from pathlib import Path
from time import perf_counter

import numpy as np
import potpourri3d as pp3
import robust_laplacian
import trimesh
from scipy.sparse import diags_array
from scipy.sparse.linalg import eigsh
from sklearn.datasets import make_swiss_roll
from sklearn.manifold import Isomap

import halfwave as hw
from benchmarks.clouds import make_orthonormal_axes
from benchmarks.measuring import (
    SEED,
    TIMES,
    format_value,
    measure_median_seconds,
    measure_seconds,
    print_table,
    run_in_subprocess,
)
from benchmarks.meshes import load_real_meshes
from benchmarks.speed import TableRow, format_comparison
from halfwave import sweeps
from halfwave.arrays import Floats
from halfwave.progress import watch
from halfwave.shapes import SHAPES

EIGENPAIR_COUNT = 50
NOISE_STD = 0.01


def load_large_meshes(data_directory: Path) -> Iterator[tuple[str, trimesh.Trimesh]]:
    """Yield the bunny, and Spot with each face subdivided into four."""
    meshes = dict(load_real_meshes(data_directory))
    for name, mesh in ("bunny", meshes["stanford-bunny"]), ("Spot", meshes["spot_dense"].subdivide()):
        yield f"{name}, {len(mesh.vertices):,} vertices", mesh


def compute_lowest_eigenvalues(stiffness: object, mass: object) -> Floats:
    return np.sort(eigsh(stiffness, EIGENPAIR_COUNT, mass, sigma=-1e-3, tol=1e-4)[0])


def compare_spectra(name: str, mesh: trimesh.Trimesh) -> TableRow:
    vertices, faces, results = np.array(mesh.vertices), np.array(mesh.faces), {}
    expected = compute_lowest_eigenvalues(
        pp3.cotan_laplacian(vertices, faces), diags_array(pp3.vertex_areas(vertices, faces))
    )
    halfwave_seconds, baseline_seconds = measure_median_seconds(
        lambda: results.update(halfwave=hw.GeodesicSolver(vertices).eigenpairs(EIGENPAIR_COUNT)[0]),
        lambda: results.update(
            baseline=compute_lowest_eigenvalues(*robust_laplacian.point_cloud_laplacian(vertices))
        ),
        round_count=3,
    )
    errors = [f"{np.abs(results[key][1:] / expected[1:] - 1).mean():.1%}" for key in ("halfwave", "baseline")]
    baseline_name = f"robust_laplacian and `eigsh` ({errors[1]})"
    return format_comparison(
        f"{EIGENPAIR_COUNT} eigenpairs, {name} (off by {errors[0]})",
        halfwave_seconds,
        baseline_name,
        baseline_seconds,
    )


def iterate_distance_rows(name: str, mesh: trimesh.Trimesh) -> Iterator[TableRow]:
    vertices, rows = np.array(mesh.vertices), count(0, 997)
    halfwave_seconds, baseline_seconds = measure_median_seconds(
        lambda: hw.GeodesicSolver(vertices).distances(0),
        lambda: pp3.PointCloudHeatSolver(vertices).compute_distance(0),
        round_count=3,
    )
    yield format_comparison(
        f"first distance field, {name}", halfwave_seconds, "potpourri3d", baseline_seconds
    )
    solver, baseline_solver = hw.GeodesicSolver(vertices), pp3.PointCloudHeatSolver(vertices)
    halfwave_seconds, baseline_seconds = measure_median_seconds(
        lambda: solver.distances(next(rows)),
        lambda: baseline_solver.compute_distance(next(rows)),
        round_count=11,
    )
    yield format_comparison("a further field", halfwave_seconds, "potpourri3d", baseline_seconds)
    endpoint_pairs = iter(np.random.default_rng(SEED).choice(len(vertices), (11, 2), replace=False))
    yield (
        "a shortest path",
        measure_median_seconds(lambda: solver.shortest_path(*next(endpoint_pairs)), round_count=11)[0],
        "",
        "",
        "",
    )


def trace_first_path(points: Floats) -> None:
    solver = hw.GeodesicSolver(points)
    row, direction = hw.default_launch(solver.geometry)
    solver.trace(points[row], direction, solver.geometry.duration * TIMES / TIMES[-1])


def sample_noisy_torus(row_count: int, column_count: int) -> Floats:
    noise = NOISE_STD * np.random.default_rng(SEED).normal(size=(row_count, column_count))
    return SHAPES["torus"].sample(row_count, SEED).points @ make_orthonormal_axes(column_count) + noise


def load_scan(file: Path) -> Floats:
    return hw.load(file).points


def compare_with_torus(row_count: int, make_points: Callable[..., Floats], *arguments: object) -> list[float]:
    """Return the seconds of the first path, those on a noiseless torus, and the longest progress interval."""
    trace_first_path(sample_noisy_torus(2000, 20))  # JIT warm-up
    points, torus, progress_times = (
        make_points(*arguments),
        SHAPES["torus"].sample(row_count, SEED).points,
        [],
    )
    median_seconds = measure_median_seconds(
        lambda: trace_first_path(points), lambda: trace_first_path(torus), round_count=3
    )
    with watch(lambda *_: progress_times.append(perf_counter())):
        progress_times.append(perf_counter())
        trace_first_path(points)
    return [
        *median_seconds,
        max(later - earlier for earlier, later in pairwise([*progress_times, perf_counter()])),
    ]


def iterate_first_path_rows(data_directory: Path | None) -> Iterator[TableRow]:
    cases = [
        (
            f"noisy torus, {row_count:,} × {column_count:,}",
            250_000,
            sample_noisy_torus,
            row_count,
            column_count,
        )
        for row_count, column_count in ((20_000, 200), (2000, 2000), (50_000, 300))
    ]
    if data_directory:
        cases += [
            ("depth scan, 307,200 rows", 307_200, load_scan, data_directory / "real/kinect_room.pcd"),
            ("laser scan, 112,586 rows", 112_586, load_scan, data_directory / "real/room_scan.pcd"),
        ]
    for name, row_count, *job in cases:
        (halfwave_seconds, torus_seconds, max_progress_interval), memory = run_in_subprocess(
            compare_with_torus, row_count, *job
        )
        yield (
            name,
            halfwave_seconds,
            f"{format_value(halfwave_seconds / torus_seconds)} times that of {row_count:,}",
            memory,
            max_progress_interval,
        )


def iterate_real_shape_rows(data_directory: Path | None) -> Iterator[TableRow]:
    points = make_swiss_roll(2000, random_state=SEED)[0]
    halfwave_seconds, baseline_seconds = measure_median_seconds(
        lambda: hw.GeodesicEmbedding().fit_transform(points), lambda: Isomap().fit_transform(points)
    )
    yield format_comparison("embedding, Swiss roll, 2,000", halfwave_seconds, "Isomap", baseline_seconds)
    for name, mesh in load_large_meshes(data_directory) if data_directory else ():
        yield compare_spectra(name, mesh)
        yield from iterate_distance_rows(name, mesh)
    if data_directory:
        geometry = hw.Geometry(hw.load(data_directory / "real/stanford-bunny.obj"))
        sweep = sweeps.Sweep.around(geometry, hw.Settings(), 12, starts=1)
        yield (
            "12 × 12 error map, bunny",
            measure_seconds(lambda: list(sweeps.run(geometry, sweep))),
            "",
            "",
            "",
        )


def print_report(data_directory: Path | None) -> None:
    print_table(
        "Real shapes",
        ("job", "seconds", "rival", "its seconds", "speed-up"),
        iterate_real_shape_rows(data_directory),
    )
    header = "cloud", "seconds", "beside a clean torus", "peak GB", "longest wait for progress"
    print_table("The first path, with the choice of launch", header, iterate_first_path_rows(data_directory))
