"""Stills and movies of a film, rendered by PyVista."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from halfwave.arrays import Floats
from halfwave.errors import HalfwaveError
from halfwave.export.films import convert_to_film
from halfwave.files.isolation import run_isolated
from halfwave.rendering.encoding import PictureFormat, choose_frame_count
from halfwave.rendering.film import Film, Trail
from halfwave.rendering.resolution import add_aliasing_notice, resolves_frequency
from halfwave.scene import View
from halfwave.validation import validate

if TYPE_CHECKING:
    from halfwave.geodesics.path import Path
    from halfwave.geometry import Geometry
    from halfwave.references import Reference

RENDER_ENTRY_POINT = "halfwave.rendering.pyvista_renderer:render_film"
IMAGE_SIZES = {"png": (1600, 1200), "gif": (720, 540), "mp4": (960, 720)}
SUPERSAMPLING_FACTOR = 2


def picture(
    geometry: Geometry,
    path: Film | Path,
    reference: Reference | None = None,
    format: PictureFormat = "png",
    view: View | None = None,
) -> bytes:
    """Return a PNG at `view.time` (without `view`, at the end), or a movie of the whole run.

    `view` also sets the camera, the theme, the colouring and the axes.
    """
    # Writing a table should not load the engine.
    from halfwave.rendering.annotations import draw_annotations
    from halfwave.rendering.display_geometry import DisplayGeometry
    from halfwave.rendering.picture import Picture
    from halfwave.rendering.render_inputs import build_render_inputs
    from halfwave.rendering.swarms import hide_unreliable_segments

    validate("format", format, PictureFormat)
    film = convert_to_film(path)
    if reference is not None:
        reference_trail = Trail.from_path("reference", reference.label.capitalize(), reference)
        film = replace(film, trails=(*film.trails, reference_trail))
    start_time, end_time = film.times.min(), film.times.max()
    if format == "png":
        times = np.array([np.clip(view.time, start_time, end_time) if view else end_time])
    view = view or View()
    # The density does not oscillate with the phase.
    frequency = 0.0 if view.colouring == "density" else film.frequency
    if format != "png":
        frame_count = choose_frame_count(format, float(end_time - start_time) * frequency)
        times = np.linspace(start_time, end_time, frame_count)

    display_geometry = DisplayGeometry.from_geometry(geometry)
    if spacing := display_geometry.choose_spacing(film.wavenumber):
        display_geometry = display_geometry.refine(spacing)
    if not (display_geometry.resolves_wavenumber(film.wavenumber) and resolves_frequency(times, frequency)):
        film = replace(film, warning=add_aliasing_notice(film.warning))
        view = view.model_copy(update={"colouring": "density"})
    drawing = Picture(geometry, display_geometry, view.axes)
    camera = view.camera or drawing.choose_camera(
        _get_focus_points(film, times, geometry.cloud.points[display_geometry.rows[0]])
    )
    film = hide_unreliable_segments(film)
    arrays = build_render_inputs(film, drawing, view, times) | {
        "camera": np.array([camera.position, camera.target, camera.up], dtype=float),
        "annotations": draw_annotations(film, drawing, view, IMAGE_SIZES[format]),
        "supersampling": SUPERSAMPLING_FACTOR,
        "format": format,
    }
    try:
        return bytes(run_isolated(RENDER_ENTRY_POINT, arrays, "Rendering")["content"])
    except ChildProcessError as error:
        raise HalfwaveError(
            f"The picture could not be rendered ({error}): on Linux without a display, install EGL "
            "(libegl1, libegl-mesa0 and libgl1-mesa-dri)."
        ) from error


def _get_focus_points(film: Film, frame_times: Floats, fallback_point: Floats) -> Floats:
    """Return the points to aim the camera at: the first trail, weighted to its tip in a still image."""
    if not film.trails:
        return np.array(film.marks or [fallback_point])
    indices = np.argsort(film.times)
    if len(frame_times) == 1:
        current_index = np.abs(film.times - frame_times[0]).argmin()
        indices = np.concatenate([indices, np.full(2 * len(indices), current_index)])
    return film.trails[0].points[indices]
