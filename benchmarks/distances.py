"""Distances against the heat method and Dijkstra; the embedding against Isomap."""

import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import potpourri3d as pp3
import trimesh
from pygeodesic.geodesic import PyGeodesicAlgorithmExact
from scipy.spatial import procrustes
from sklearn.datasets import load_digits, make_swiss_roll
from sklearn.manifold import Isomap
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier

import halfwave as hw
from benchmarks.baselines import compute_graph_distances
from benchmarks.measuring import SEED, format_value, measure_seconds, print_table
from benchmarks.meshes import SAMPLE_COUNT, load_real_meshes
from halfwave.arrays import Floats, Ints
from halfwave.shapes import SHAPES

SOURCE_ROWS = [0, 1, 2, 3, 4]
NEIGHBOUR_COUNTS = (6, 8, 12, 20, 30, 45, 60, 90, 130)
TARGET_COUNT, PAIR_COUNT = 400, 40


def compute_rms_error(actual: Floats, expected: Floats) -> float:
    return float(np.sqrt(np.mean((actual[:, : expected.shape[1]] - expected) ** 2)))


def measure_cloud_errors(points: Floats, expected: Floats) -> list[object]:
    """Return the RMS errors from `SOURCE_ROWS` of halfwave, and of each baseline at its best setting."""
    heat_error = np.nan
    if points.shape[1] == 3:
        solvers = (pp3.PointCloudHeatSolver(points.copy(), t_coef=time_factor) for time_factor in (0.3, 1, 3))
        heat_error = min(
            compute_rms_error(np.array([solver.compute_distance(row) for row in SOURCE_ROWS]), expected)
            for solver in solvers
        )
    graph_error, neighbour_count = min(
        (
            compute_rms_error(compute_graph_distances(points, SOURCE_ROWS, neighbour_count), expected),
            neighbour_count,
        )
        for neighbour_count in NEIGHBOUR_COUNTS
    )
    return [
        compute_rms_error(hw.GeodesicSolver(points).distances(SOURCE_ROWS), expected),
        heat_error,
        f"{format_value(graph_error)} ({neighbour_count})",
    ]


def iterate_shape_rows() -> Iterator[tuple[object, ...]]:
    for name, shape, count, noise in [
        ("sphere, 8,000", "sphere", 8000, 0.0),
        ("the same, noise 0.02", "sphere", 8000, 0.02),
        ("flat torus in R⁴, 12,000", "flat-torus", 12_000, 0.0),
        ("hemisphere, 8,000", "hemisphere", 8000, 0.0),
        ("circle, 4,000", "circle", 4000, 0.0),
    ]:
        points = SHAPES[shape].sample(count, SEED, noise).points
        yield (
            name,
            *measure_cloud_errors(
                points, np.array([SHAPES[shape].distance(points[row], points) for row in SOURCE_ROWS])
            ),
        )


def load_shuffled_meshes(data_directory: Path) -> Iterator[tuple[str, Floats, Ints, Floats]]:
    """Yield each real mesh with shuffled vertices, and its exact distances from `SOURCE_ROWS`."""
    for name, mesh in load_real_meshes(data_directory):
        order = np.random.default_rng(SEED).permutation(len(mesh.vertices))
        vertices, faces = np.array(mesh.vertices[order]), np.argsort(order)[mesh.faces]
        if len(vertices) > TARGET_COUNT:
            exact = PyGeodesicAlgorithmExact(vertices, faces)
            yield (
                name,
                vertices,
                faces,
                np.array([exact.geodesicDistances(np.array([row]))[0] for row in SOURCE_ROWS]),
            )


def measure_mesh_errors(name: str, vertices: Floats, faces: Ints, expected: Floats) -> tuple[object, ...]:
    actual = hw.GeodesicSolver((vertices, faces)).distances(SOURCE_ROWS)
    solvers = (
        pp3.MeshHeatMethodDistanceSolver(vertices, faces, t_coef=time_factor)
        for time_factor in (0.1, 0.3, 1, 3)
    )
    heat_error = min(
        compute_rms_error(np.array([solver.compute_distance(row) for row in SOURCE_ROWS]), expected)
        for solver in solvers
    )
    return (
        name,
        compute_rms_error(actual, expected),
        heat_error,
        f"{np.abs(actual - expected).max() / expected.max():.1%}",
    )


def sample_mesh(vertices: Floats, faces: Ints) -> Floats:
    mesh = trimesh.Trimesh(vertices, faces, process=False)
    return np.vstack(
        [vertices[:TARGET_COUNT], trimesh.sample.sample_surface(mesh, SAMPLE_COUNT, seed=SEED)[0]]
    )


def measure_shortest_paths(source: object, expected: Floats) -> list[str]:
    """Return the fraction of fully reliable paths, and the maximum relative length error."""
    solver, pairs = (
        hw.GeodesicSolver(source),
        [(pair % len(SOURCE_ROWS), 10 + pair) for pair in range(PAIR_COUNT)],
    )
    paths = [solver.shortest_path(*pair) for pair in pairs]
    max_error = max(
        abs(result.length / expected[pair] - 1) for result, pair in zip(paths, pairs, strict=True)
    )
    return [f"{np.mean([result.path.reliable.all() for result in paths]):.0%}", f"{max_error:.1%}"]


def measure_embedding(row_count: int, noise: float, neighbour_count: int | None) -> tuple[float, float]:
    points, angles = make_swiss_roll(row_count, noise=noise, random_state=SEED)
    heights, embedded = make_swiss_roll(row_count, random_state=SEED)[0][:, 1], []
    unrolled = np.c_[(angles * np.hypot(1, angles) + np.arcsinh(angles)) / 2, heights]
    transformer = hw.GeodesicEmbedding() if neighbour_count is None else Isomap(n_neighbors=neighbour_count)
    if neighbour_count is None:
        hw.GeodesicEmbedding().fit_transform(points[:1000])  # JIT warm-up
    elapsed = measure_seconds(lambda: embedded.append(transformer.fit_transform(points)))
    return float(procrustes(unrolled, embedded[0])[2]), elapsed


def iterate_embedding_rows() -> Iterator[tuple[object, ...]]:
    for row_count, noise in (1500, 0), (1500, 0.3), (1500, 0.6), (5000, 0), (5000, 0.6):
        default_result = measure_embedding(row_count, noise, 5)
        min_error, neighbour_count = min(
            (measure_embedding(row_count, noise, k)[0], k) for k in (6, 8, 12, 20, 30)
        )
        yield (
            f"{row_count:,}",
            str(noise),
            *measure_embedding(row_count, noise, None),
            *default_result,
            f"{format_value(min_error)} ({neighbour_count})",
        )


def iterate_digit_rows() -> Iterator[tuple[object, ...]]:
    images, labels = load_digits(return_X_y=True)
    for name, transformer in [("halfwave", hw.GeodesicEmbedding())] + [
        (f"Isomap, {neighbour_count} neighbours", Isomap(n_neighbors=neighbour_count))
        for neighbour_count in (4, 5, 10)
    ]:
        with warnings.catch_warnings(action="ignore"):
            embedded = transformer.fit_transform(images)
        yield name, float(cross_val_score(KNeighborsClassifier(5), embedded, labels).mean())


def print_report(data_directory: Path | None) -> None:
    method_names = "halfwave", "heat method", "Dijkstra (neighbours)"
    print_table("RMS distance error", ("cloud", *method_names), iterate_shape_rows())
    if meshes := list(load_shuffled_meshes(data_directory)) if data_directory else []:
        print_table(
            "From the mesh",
            ("mesh", "halfwave", "heat method", "our worst row"),
            (measure_mesh_errors(*mesh) for mesh in meshes),
        )
        print_table(
            "From its vertices",
            ("mesh", *method_names),
            ((name, *measure_cloud_errors(v, expected)) for name, v, _, expected in meshes),
        )
        rows = (
            (name, *measure_cloud_errors(sample_mesh(v, f), expected[:, :TARGET_COUNT]))
            for name, v, f, expected in meshes
        )
        print_table(f"From {SAMPLE_COUNT:,} samples", ("mesh", *method_names), rows)
        paths = (
            (
                name,
                *measure_shortest_paths((v, f), expected),
                *measure_shortest_paths(sample_mesh(v, f), expected),
            )
            for name, v, f, expected in meshes
        )
        print_table(
            "Shortest paths", ("mesh", "reliable", "worst length", "from samples", "worst length"), paths
        )
    header = "points", "noise", "halfwave", "seconds", "Isomap", "seconds", "its best (neighbours)"
    print_table("Swiss roll, Procrustes error", header, iterate_embedding_rows())
    print_table("Digits", ("method", "5-nearest-neighbour accuracy"), iterate_digit_rows())
