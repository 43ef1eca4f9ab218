"""Export of a film and its wave as a series of VTK files for ParaView."""

from __future__ import annotations

import html
import io
import pathlib
import zipfile
from collections.abc import Callable
from dataclasses import replace
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import numpy as np

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.cloud import PointCloud
from halfwave.export.films import convert_column, convert_to_film, get_trails_by_name, subsample_times
from halfwave.progress import checkpoint
from halfwave.rendering.film import Film, Trail, iterate_wave_frames
from halfwave.rendering.projection import Projection
from halfwave.rendering.resolution import MIN_STEP_COUNT

if TYPE_CHECKING:
    from halfwave.geodesics.path import Path

PROGRESS_STAGE = "Writing frames"
MAX_WAVE_VALUE_COUNT = 1e7  # each is stored with its point's coordinates: about 400 MB in total
RESERVED_ARRAY_NAMES = ("row", "real", "imaginary", "density")


def vtk_series(cloud: PointCloud, path: Film | Path) -> bytes:
    """Return a zip whose wave.pvd lists, for each time, the point values and each line up to that time."""
    film = convert_to_film(path)
    rows = np.flatnonzero(np.isfinite(cloud.points).all(axis=1))
    project_to_3d = _build_3d_projection(cloud)
    checkpoint(PROGRESS_STAGE, 0)
    points = project_to_3d(cloud.points)[rows]
    checkpoint(PROGRESS_STAGE, 0)
    samples = _build_sample_dataset(cloud, film, rows, points)
    lines = {
        name: replace(trail, points=project_to_3d(trail.points))
        for name, trail in get_trails_by_name(film).items()
    }
    # Labels, faces and lines are repeated in every frame, so they reduce the maximum frame count.
    face_size = len(samples.faces) / len(RESERVED_ARRAY_NAMES)
    frame_size = len(rows) * max(1, samples.n_arrays / len(RESERVED_ARRAY_NAMES)) + face_size
    frame_size += len(lines) * len(film.times) / 2
    surface, surface_points = _build_fine_surface(cloud, film)
    if surface:
        fine_frame_size = frame_size + surface.n_points + len(surface.faces) / len(RESERVED_ARRAY_NAMES)
        is_within_limit = fine_frame_size * min(len(film.times), MIN_STEP_COUNT) <= MAX_WAVE_VALUE_COUNT
        surface, frame_size = (surface, fine_frame_size) if is_within_limit else (None, frame_size)
    is_animated = film.wave or lines or film.swarm is not None
    times = (
        subsample_times(np.unique(film.times), MAX_WAVE_VALUE_COUNT / frame_size)
        if is_animated
        else np.zeros(1)
    )
    wave = film.wave
    waves = (
        iterate_wave_frames(lambda batch_times: wave(batch_times, rows), times, len(rows)) if wave else None
    )
    if surface and wave and (at_points := wave.at_points):
        fine_waves = iterate_wave_frames(
            lambda batch_times: at_points(batch_times, surface_points), times, surface.n_points
        )

    content, entries = io.BytesIO(), []
    with TemporaryDirectory() as directory, zipfile.ZipFile(content, "w") as archive:
        for frame, time in enumerate(times.tolist()):
            checkpoint(PROGRESS_STAGE, frame / len(times))
            if waves:
                _set_wave_arrays(samples, next(waves))
            datasets = {"wave": samples} | {
                name: _build_line_dataset(time, film.times, line) for name, line in lines.items()
            }
            if surface:
                _set_wave_arrays(surface, next(fine_waves))
                datasets["fine wave"] = surface
            if film.swarm is not None:
                particles = film.swarm[np.abs(film.times - time).argmin()]
                datasets["swarm"] = _build_particle_dataset(project_to_3d(particles))
            for part_index, (kind, dataset) in enumerate(datasets.items()):
                name = f"{kind.replace(' ', '_')}_{frame:04}.vtp"
                archive.writestr(name, _encode_vtp(dataset, pathlib.Path(directory, "frame.vtp")))
                entries.append(
                    f'<DataSet timestep="{time!r}" part="{part_index}" name="{kind}" file="{name}"/>'
                )
        header = '<?xml version="1.0"?>\n<VTKFile type="Collection" version="0.1">\n<Collection>'
        archive.writestr("wave.pvd", "\n".join([header, *entries, "</Collection>\n</VTKFile>\n"]))
    return content.getvalue()


def _encode_vtp(dataset: Any, temporary_path: pathlib.Path) -> bytes:
    """Return `dataset` as raw LZ4 VTP: as small as PyVista's base64 zlib, and many times faster."""
    from vtkmodules.vtkIOXML import vtkXMLPolyDataWriter

    writer = vtkXMLPolyDataWriter()
    writer.SetInputData(dataset)
    writer.SetFileName(str(temporary_path))
    writer.EncodeAppendedDataOff()
    writer.SetCompressorTypeToLZ4()
    writer.SetIdTypeToInt32()
    if not writer.Write():
        raise OSError(f"VTK could not write to {temporary_path.parent}")
    return temporary_path.read_bytes()


def _build_sample_dataset(cloud: PointCloud, film: Film, rows: Ints, points: Floats) -> Any:
    import pyvista

    samples: Any = pyvista.PolyData(points, _build_cell_array(cloud, rows))
    samples["row"] = rows.astype(np.int32)
    columns = dict(cloud.labels) | ({film.paint.title: film.paint.values} if film.paint else {})
    for title, column in columns.items():
        # VTK writes names into its XML without escaping.
        name = html.escape(title if title and title not in RESERVED_ARRAY_NAMES else f"label {title}")
        values = convert_column(column)[rows]
        # PyVista rejects non-ASCII strings, but accepts bytes.
        samples[name] = np.char.encode(values) if values.dtype.kind == "U" else values
        if film.paint and title == film.paint.title and values.dtype.kind != "U":
            samples.set_active_scalars(name)
    return samples


def _build_fine_surface(cloud: PointCloud, film: Film) -> tuple[Any, Floats]:
    """Return a dataset finer than the rows that resolves the wave, or None, and its points' coordinates."""
    import pyvista

    from halfwave.rendering.display_geometry import DisplayGeometry, DisplayMesh

    if not (film.wave and film.wave.field and film.wavenumber):
        return None, cloud.points[:0]
    drawn = DisplayGeometry.from_geometry(film.wave.field.geometry)
    spacing = drawn.choose_spacing(film.wavenumber)
    if not replace(drawn, spacing=spacing or drawn.spacing).resolves_wavenumber(film.wavenumber):
        return None, cloud.points[:0]
    drawn = drawn.refine(spacing) if spacing else drawn
    if isinstance(drawn, DisplayMesh):
        is_finer, points = len(drawn.mesh.faces) > len(drawn.mesh.corner_faces), drawn.get_points()
        cells = np.insert(drawn.mesh.faces, 0, 3, axis=1).ravel()
    else:
        is_finer, points, cells = bool(spacing), drawn.surface_points, None
    return pyvista.PolyData(_build_3d_projection(cloud)(points), cells) if is_finer else None, points


def _build_cell_array(cloud: PointCloud, rows: Ints) -> Any:
    """Return the faces whose vertices are all in `rows` as a VTK cell array, or None."""
    if cloud.faces is None:
        return None
    faces = np.searchsorted(rows, cloud.faces[np.isin(cloud.faces, rows).all(axis=1)])
    return np.insert(faces, 0, 3, axis=1).ravel() if len(faces) else None


def _set_wave_arrays(dataset: Any, wave: Complexes) -> None:
    dataset["real"], dataset["imaginary"] = wave.real.copy(), wave.imag.copy()
    dataset["density"] = np.abs(wave) ** 2
    dataset.set_active_scalars("density")


def _build_line_dataset(time: float, times: Floats, trail: Trail) -> Any:
    """Return a polyline of the finite points of `trail` up to `time`, in time order."""
    import pyvista

    order = np.argsort(times)
    indices = order[(times[order] <= time) & np.isfinite(trail.points[order]).all(axis=1)]
    count = len(indices)
    line = pyvista.PolyData(trail.points[indices], lines=[count, *range(count)] if count > 1 else None)
    if count:
        line["t"], line["reliable"] = times[indices], trail.reliable[indices].astype(np.uint8)
        if trail.error is not None:
            line["error"] = trail.error[indices]
    return line


def _build_particle_dataset(points: Floats) -> Any:
    """Return a dataset of the finite `points`, each with its 1-based particle number."""
    import pyvista

    indices = np.flatnonzero(np.isfinite(points[:, 0]))
    particles = pyvista.PolyData(points[indices])
    if len(indices):
        particles["particle"] = indices + 1
    return particles


def _build_3d_projection(cloud: PointCloud) -> Callable[[Floats], Floats]:
    """Return a map to 3D: zero padding for up to three coordinates, else principal components."""
    if (column_count := cloud.points.shape[1]) > 3:
        return Projection.from_cloud(cloud).project_points
    return lambda points: np.pad(points, ((0, 0), (0, 3 - column_count)))
