"""Waves on real meshes: their error against converged finite elements, and their speed beside NGSolve's."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import trimesh

import halfwave as hw
from benchmarks.finite_element_baseline import propagate_with_ngsolve
from benchmarks.measuring import SEED, measure_median_seconds, print_table
from benchmarks.meshes import load_mesh, load_real_meshes
from halfwave.arrays import Complexes
from halfwave.waves.wave import compute_l2_errors

MESH_NAMES_BY_H = {0.05: None, 0.02: ("screwdriver", "cube")}
"""None selects every mesh."""
REFERENCE_PHASE_PER_DEGREE = 0.75  # radians along a median edge for each polynomial degree above 2
BASELINE_EDGE_LENGTH = 0.1  # coarse meshes are subdivided to this median length for NGSolve
BASELINE_SHIFTS = 1.0, 4.0  # in 1/h²: NGSolve is timed with the better one


def load_meshes(data_directory: Path) -> Iterator[tuple[str, trimesh.Trimesh]]:
    """Yield each mesh's name and the mesh, scaled to area 4π."""
    for name, mesh in (*load_real_meshes(data_directory), load_mesh(data_directory / "real" / "boot.obj")):
        mesh.merge_vertices()
        yield name, mesh.apply_scale(math.sqrt(4 * math.pi / mesh.area))


def compute_wave(mesh: trimesh.Trimesh, packet: hw.Packet, h: float) -> hw.Wave:
    """Return the wave of `packet`, passed as a function so that it equals NGSolve's on thin parts too."""
    return hw.GeodesicSolver((mesh.vertices, mesh.faces), h=h).compute_wave(lambda x: packet(x), 1.0)


def measure_mesh(mesh: trimesh.Trimesh, h: float) -> tuple[object, ...]:
    start, direction = hw.Geometry((mesh.vertices, mesh.faces)).random_starts(1, SEED)[0]
    packet, fine_mesh = hw.Packet(start, direction / h, math.sqrt(h)), mesh
    while np.median(fine_mesh.edges_unique_length) > BASELINE_EDGE_LENGTH:
        fine_mesh = fine_mesh.subdivide()
    points = None if fine_mesh is mesh else fine_mesh.vertices
    root_areas = np.sqrt(np.bincount(fine_mesh.faces.ravel(), fine_mesh.area_faces.repeat(3)))
    propagate = partial(propagate_with_ngsolve, fine_mesh.vertices, fine_mesh.faces, packet)
    reference_degree = 2 + math.ceil(
        np.median(fine_mesh.edges_unique_length) / h / REFERENCE_PHASE_PER_DEGREE
    )
    ((expected, _),) = propagate(reference_degree, 8 / h**2, [round(8 / h)])

    def measure_error(values: Complexes) -> float:
        return float(compute_l2_errors((root_areas * values)[None], (root_areas * expected)[None])[0])

    wave = compute_wave(mesh, packet, h)
    error = measure_error(wave.get_values([1.0], points)[0])
    step_counts = np.unique(np.geomspace(1.3 / h, 5.5 / h, 12).astype(int)).tolist()
    accuracy = len(mesh.faces), len(wave.laplacian), error, float(wave.estimate_error([1.0])[0])

    def find_fastest_run(degree: int, max_error: float) -> tuple[float, float, float, int]:
        """Return the error, seconds, shift and step count of the first run within `max_error`, or best."""
        runs = []
        for shift in np.divide(BASELINE_SHIFTS, h**2):
            for count, (values, seconds) in zip(
                step_counts, propagate(degree, shift, step_counts), strict=True
            ):
                runs.append((max(measure_error(values), max_error), seconds, float(shift), count))
                if runs[-1][0] <= max_error:
                    break
        return min(runs)

    lower_degree_error = ""
    for degree in range(1, reference_degree + 1):
        baseline_error, _, shift, count = find_fastest_run(degree, error)
        if baseline_error <= error:
            break
        lower_degree_error = f"{baseline_error:.2g}"
    halfwave_seconds, baseline_seconds = measure_median_seconds(
        lambda: compute_wave(mesh, packet, h).get_values([1.0], points),
        lambda: list(propagate(degree, shift, [count])),
        round_count=2,
    )
    return (
        *accuracy,
        halfwave_seconds,
        baseline_seconds,
        f"{degree}, {count}",
        lower_degree_error,
        f"{baseline_seconds / halfwave_seconds:.1f}×",
    )


def print_report(data_directory: Path | None) -> None:
    if data_directory is None:
        return
    header = "mesh", "faces", "nodes", "error", "estimate", "seconds", "NGSolve", "degree, steps"
    for h, names in MESH_NAMES_BY_H.items():
        rows = (
            (name, *measure_mesh(mesh, h))
            for name, mesh in load_meshes(data_directory)
            if not names or name in names
        )
        print_table(f"Waves on meshes, h = {h}", (*header, "error a degree lower", "speed-up"), rows)
