"""Paths on real meshes against their exact geodesics, from the faces and from samples alone."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import potpourri3d as pp3
import trimesh

import halfwave as hw
from benchmarks.measuring import SEED, print_table
from halfwave.arrays import Floats

TUNING_FILE_NAMES = (
    "cat.obj",
    "fandisk.obj",
    "homer.obj",
    "plane_holes.obj",
    "screwdriver.off",
    "stanford-bunny.obj",
)
HELD_OUT_MESH_NAMES = (
    "bear",
    "blade",
    "ChineseDragon-10kv",
    "diplodocus",
    "knot2",
    "lion-head",
    "man",
    "turbine",
)
"""CGAL's sample meshes, on which no constant was tuned."""
MESH_AREA, SAMPLE_COUNT, ERROR_THRESHOLD = 5.58, 40_000, 0.024
TIMES = np.arange(1, 21) / 20


class MeshCase(NamedTuple):
    name: str
    mesh: trimesh.Trimesh
    points: Floats
    """Samples of the faces. The first rows are the start points."""
    directions: Floats
    geodesics: Floats
    """NaN past a boundary."""


def load_mesh(path: Path) -> tuple[str, trimesh.Trimesh]:
    """Return the file's stem and its mesh, scaled to `MESH_AREA`."""
    cloud = hw.load(path)
    mesh = trimesh.Trimesh(cloud.points, cloud.faces, process=False)
    mesh.remove_unreferenced_vertices()
    return path.stem, mesh.apply_scale(np.sqrt(MESH_AREA / mesh.area))


def load_real_meshes(data_directory: Path) -> Iterator[tuple[str, trimesh.Trimesh]]:
    yield from map(
        load_mesh,
        (*(data_directory / "real" / name for name in TUNING_FILE_NAMES), data_directory / "spot_dense.obj"),
    )
    yield "cube", trimesh.creation.box(np.full(3, np.sqrt(MESH_AREA / 6)))


def build_case(name: str, mesh: trimesh.Trimesh, launch_count: int) -> MeshCase:
    points, faces = trimesh.sample.sample_surface(mesh, SAMPLE_COUNT, seed=SEED)
    directions = np.cross(
        mesh.face_normals[faces[:launch_count]], np.random.default_rng(SEED).normal(size=(launch_count, 3))
    )
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    barycentric = trimesh.triangles.points_to_barycentric(
        mesh.triangles[faces[:launch_count]], points[:launch_count]
    )
    tracer, geodesics = pp3.GeodesicTracer(mesh.vertices, mesh.faces), []
    for face, weights, direction in zip(faces, barycentric, directions, strict=False):
        polyline = tracer.trace_geodesic_from_face(face, weights, 1.01 * direction)
        knot_times = np.r_[0, np.linalg.norm(np.diff(polyline, axis=0), axis=1).cumsum()]
        geodesics.append(
            np.transpose([np.interp(TIMES, knot_times, axis, right=np.nan) for axis in polyline.T])
        )
    return MeshCase(name, mesh, np.array(points), directions, np.array(geodesics))


def score_paths(case: MeshCase, geometry: hw.Geometry, **settings: Any) -> list[float]:
    """Return four fractions of points, then the median error and the median error estimate.

    The fractions are: accurate, marked reliable, inaccurate among those, and within the estimate.
    """
    solver = hw.GeodesicSolver(geometry, **settings)
    paths = [
        solver.trace(start, direction, TIMES)
        for start, direction in zip(case.points, case.directions, strict=False)
    ]
    errors = np.linalg.norm([path.points for path in paths] - case.geodesics, axis=2)
    estimates, is_reliable = (
        np.array([path.error for path in paths]),
        np.array([path.reliable for path in paths]),
    )
    has_reference, is_accurate = np.isfinite(errors), errors < ERROR_THRESHOLD
    masks = (
        is_accurate[has_reference],
        is_reliable[has_reference],
        ~is_accurate[is_reliable],
        (errors <= estimates)[has_reference],
    )
    return [*map(np.mean, masks), np.median(errors[has_reference]), np.median(estimates[has_reference])]


def iterate_rows(cases: list[MeshCase], source: str) -> Iterator[tuple[object, ...]]:
    scores = []
    for case in cases:
        geometry = hw.Geometry(getattr(case, source))
        scores.append([*score_paths(case, geometry), score_paths(case, geometry, method="classical")[0]])
        yield case.name, *_format_cells(scores[-1])
    yield "mean", *_format_cells(np.mean(scores, axis=0))


def _format_cells(values: Any) -> list[object]:
    return [value if column in (4, 5) else f"{value:.1%}" for column, value in enumerate(values)]


def print_report(data_directory: Path | None) -> None:
    header = "right", "marked reliable", "of those, wrong", "within `error`", "median error", "median `error`"
    if data_directory is None:
        return
    groups = {
        "Meshes used in fitting": [
            *load_real_meshes(data_directory),
            load_mesh(data_directory / "real" / "boot.obj"),
        ],
        "Unseen meshes": [load_mesh(data_directory / "cgal" / f"{name}.off") for name in HELD_OUT_MESH_NAMES],
    }
    for group, meshes in groups.items():
        for title, source, launch_count in (
            ("the mesh", "mesh", 32),
            (f"{SAMPLE_COUNT:,} samples", "points", 256),
        ):
            cases = [build_case(*named_mesh, launch_count) for named_mesh in meshes]
            print_table(
                f"{group}: from {title}", ("mesh", *header, "right with no wave"), iterate_rows(cases, source)
            )
