"""Time the exports, and the longest interval between their progress reports."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

import halfwave as hw
from benchmarks.features import sample_ellipsoid
from benchmarks.measuring import SEED, measure_median_seconds, print_table
from halfwave import export
from halfwave.progress import watch
from halfwave.scene import FileData, Launch, Scene
from halfwave.scenes.computation import compute_stages
from halfwave.scenes.defaults import build_initial_scene
from halfwave.scenes.prepared_cloud import PreparedCloud
from halfwave.shapes import SHAPES

REAL_DATA_FILES = ("real/stanford-bunny.obj", "real/fandisk.obj", "real/kinect_room.pcd", "cyclooctane.npy")
Row = tuple[object, ...]


def time_job(job: Callable[[], object]) -> tuple[float, float]:
    """Return the duration of `job` and the longest interval between its checkpoints, in seconds."""
    report_times = [perf_counter()]
    with watch(lambda *_: report_times.append(perf_counter())):
        job()
    intervals = np.diff([*report_times, perf_counter()])
    return float(intervals.sum()), float(intervals.max())


def build_film(cloud: hw.PointCloud, step_count: int, swarm: bool = False) -> tuple[hw.Geometry, export.Film]:
    """Return the geometry and the film of the initial scene. The wave is not propagated yet."""
    geometry, scene = hw.Geometry(cloud), build_initial_scene(FileData(name=cloud.name))
    scene = scene.edit(view={"swarm": swarm}, launch=Launch.from_location(*hw.default_launch(geometry)))
    *_, result = compute_stages(
        scene, PreparedCloud(geometry), np.linspace(0, geometry.duration, step_count + 1)
    )
    return geometry, result.film


def get_child_cpu_seconds() -> float:
    return os.times().children_user + os.times().children_system


def measure_render_command() -> Iterator[Row]:
    round_count, initial_cpu_seconds = 3, get_child_cpu_seconds()
    with TemporaryDirectory() as output_directory:
        command = [
            sys.executable,
            "-m",
            "halfwave",
            "render",
            "torus",
            "--overwrite",
            "--out",
            f"{output_directory}/a.mp4",
        ]
        [seconds] = measure_median_seconds(
            lambda: subprocess.run(command, check=True, capture_output=True), round_count=round_count
        )
    yield "`halfwave render torus`, the whole process", "", "", seconds, ""
    yield "its CPU time", "", "", (get_child_cpu_seconds() - initial_cpu_seconds) / round_count, ""


def measure_picture_formats(name: str, cloud: hw.PointCloud, swarm: bool = False) -> Row:
    geometry, film = build_film(cloud, 120, swarm)
    jobs = (partial(export.picture, geometry, film, format=kind) for kind in ("png", "gif", "mp4"))
    seconds, intervals = zip(*map(time_job, jobs), strict=True)
    return name, *seconds, max(intervals)


def measure_pictures(data_directory: Path | None) -> Iterator[Row]:
    yield from measure_render_command()
    torus = SHAPES["torus"].sample(Scene().data.count, SEED)
    yield measure_picture_formats("torus", torus)
    yield measure_picture_formats("torus, with the swarm", torus, swarm=True)
    for file in REAL_DATA_FILES if data_directory else ():
        yield measure_picture_formats(Path(file).stem, hw.load(data_directory / file))


def measure_large_files() -> Iterator[Row]:
    for count in (200_000, 1_000_000):
        cloud = hw.PointCloud(sample_ellipsoid(count, 3))
        yield (
            f"VTK series, {count:,} × 3",
            *time_job(partial(export.vtk_series, cloud, build_film(cloud, 20)[1])),
        )
    cloud, scene = (
        replace(cloud, points=sample_ellipsoid(1_000_000, 100)),
        Scene(data=FileData(name=cloud.name)),
    )
    with TemporaryDirectory() as output_directory:
        file = Path(output_directory, "a.halfwave")
        yield (
            "saving a scene, 1,000,000 × 100",
            *time_job(lambda: export.write(file, export.save_scene(scene, cloud))),
        )
        yield "opening it", *time_job(lambda: export.open_scene(file.read_bytes()))


def print_report(data_directory: Path | None) -> None:
    interval_header = "longest wait for progress"
    print_table(
        "Pictures by PyVista, in seconds",
        ("cloud", "PNG", "GIF", "MP4", interval_header),
        measure_pictures(data_directory),
    )
    print_table("Large files", ("job", "seconds", interval_header), measure_large_files())
