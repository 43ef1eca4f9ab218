"""Every feature, through Python and the command line, on a shape that nothing was tuned on."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import numpy as np

import halfwave as hw
from benchmarks.clouds import make_orthonormal_axes
from benchmarks.measuring import SEED, format_value, measure_seconds, print_table, run_in_subprocess
from halfwave import export, sweeps
from halfwave.arrays import Floats
from halfwave.progress import watch
from halfwave.scene import FileData, Scene
from halfwave.shapes import SHAPES

CLOUD_SIZES = [
    (row_count, ambient_dimension)
    for ambient_dimension in (3, 100)
    for row_count in (2000, 20_000, 200_000, 1_000_000)
]
TIMEOUT_SECONDS = 15


def sample_ellipsoid(row_count: int, ambient_dimension: int) -> Floats:
    return SHAPES["ellipsoid"].sample(row_count, SEED).points @ make_orthonormal_axes(ambient_dimension)


def time_with_timeout(job: Callable[[], object]) -> str:
    def check_deadline(stage: str, fraction: float | None) -> None:
        if monotonic() > deadline:
            raise TimeoutError

    deadline = monotonic() + TIMEOUT_SECONDS
    try:
        with watch(check_deadline):
            return format_value(measure_seconds(job))
    except TimeoutError:
        return f"over {TIMEOUT_SECONDS}"
    except hw.LimitError:
        return "refused"


def time_python_features(file: Path) -> dict[str, str]:
    for method in ("paper", "refined", "classical"):  # JIT warm-up
        warmup_solver = hw.GeodesicSolver(SHAPES["sphere"].sample(500), method)
        warmup_solver.trace([1, 0, 0], [0, 1, 0], [1])
    results, timings = {}, {}
    timings["load"] = time_with_timeout(lambda: results.update(cloud=hw.load(file)))
    timings["automatic parameters"] = time_with_timeout(
        lambda: results.update(geometry=hw.Geometry(results["cloud"]))
    )
    cloud, geometry = results["cloud"], results["geometry"]
    row, direction = geometry.random_launches(1)[0]
    launch = geometry.start(row), direction, np.linspace(0, geometry.duration, 21)
    solver, paper = hw.GeodesicSolver(geometry), hw.GeodesicSolver(geometry, "paper")
    jobs: dict[str, Callable[[], object]] = {
        "refined path, first": lambda: results.update(path=solver.trace(*launch)),
        "refined path, further": lambda: solver.trace(*launch),
        "classical path": lambda: hw.trace(geometry, *launch, method="classical"),
        "paper operator": lambda: paper.laplacian,
        "paper path": lambda: paper.trace(*launch),
        "4×4 refined sweep": lambda: list(
            sweeps.run(geometry, sweeps.Sweep.around(geometry, hw.Settings(), 4))
        ),
        "distance field": lambda: solver.distances(row),
        "shortest path": lambda: solver.shortest_path(row, row // 2),
        "10 eigenpairs": lambda: solver.eigenpairs(10),
        "embedding": lambda: hw.GeodesicEmbedding().fit_transform(cloud.points),
        "export CSV": lambda: export.path_csv(results["path"], cloud),
        "export NPZ": lambda: export.run_npz(cloud, results["path"]),
        "export VTK": lambda: export.vtk_series(cloud, results["path"]),
        "export scene": lambda: export.save_scene(Scene(data=FileData(name=cloud.name)), cloud),
        "export PNG": lambda: export.picture(geometry, results["path"]),
        "export MP4": lambda: export.picture(geometry, results["path"], format="mp4"),
    }
    return timings | {name: time_with_timeout(job) for name, job in jobs.items()}


def time_commands(file: Path) -> dict[str, str]:
    def time_command(command: str, *options: str) -> str:
        arguments = [sys.executable, "-m", "halfwave", command, os.fspath(file), *options]
        try:
            return format_value(
                measure_seconds(
                    lambda: subprocess.run(
                        arguments, check=True, capture_output=True, timeout=TIMEOUT_SECONDS
                    )
                )
            )
        except subprocess.TimeoutExpired:
            return f"over {TIMEOUT_SECONDS}"
        except subprocess.CalledProcessError as error:
            return "refused" if b"past the limit" in error.stderr else "failed"

    commands = {
        "info": (),
        "trace": (),
        "spectrum": ("--count", "10"),
        "sweep": ("--resolution", "4"),
        "distances": ("--source-row", "0"),
        "embed": (),
        "render": ("--out", os.fspath(file.with_suffix(".png"))),
    }
    return {f"`halfwave {command}`": time_command(command, *options) for command, options in commands.items()}


def measure_cloud(row_count: int, ambient_dimension: int) -> dict[str, str]:
    with TemporaryDirectory() as directory:
        file = Path(directory, "cloud.csv" if ambient_dimension == 3 else "cloud.npy")
        points = sample_ellipsoid(row_count, ambient_dimension)
        np.savetxt(file, points, "%.9g", ",") if ambient_dimension == 3 else np.save(file, points)
        timings, memory = run_in_subprocess(time_python_features, file)
        return timings | {"peak GB, all of the above": format_value(memory)} | time_commands(file)


def print_report(data_directory: Path | None) -> None:
    columns = [measure_cloud(*cloud) for cloud in CLOUD_SIZES]
    header = (
        "seconds",
        *(f"{row_count:,} × {ambient_dimension}" for row_count, ambient_dimension in CLOUD_SIZES),
    )
    print_table(
        "Every feature", header, ((name, *(column[name] for column in columns)) for name in columns[0])
    )
