"""The film of a resolved scene of distances: their contours, the shortest path and the ring."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from halfwave.arrays import Floats
from halfwave.distances.distance_field import DistanceField
from halfwave.distances.pulse import send_pulse
from halfwave.distances.shortest_path import ShortestPath
from halfwave.errors import HalfwaveError, SettingError
from halfwave.rendering.film import Film, SurfaceWave, Trail
from halfwave.rendering.paint import Paint
from halfwave.rendering.resolution import choose_frame_times
from halfwave.scene import Location, Scene, format_location
from halfwave.scenes.prepared_cloud import PreparedCloud
from halfwave.scenes.result import SceneResult
from halfwave.solver import GeodesicSolver

TARGET_CONTOUR_COUNT = 14  # approximate: the contour interval is rounded to one digit
MIN_WAVEFRONT_FRACTION = 0.2  # of the density: at least 0.8 if the ring propagates, about 0 if not


def compute_distance_stages(scene: Scene, prepared: PreparedCloud) -> Iterator[SceneResult]:
    """Yield the contours before a new ring, which takes far longer, and then the complete result."""
    assert scene.measure
    (source, target), geometry = scene.measure.endpoints, prepared.geometry
    assert source is not None
    solver, ring_key, path = GeodesicSolver(geometry), ("ring", source), None
    # The film's paint references the field, which keeps it in a weak cache.
    field = prepared.large_cache(("field", source), lambda: solver.distance_field(source))
    film = _build_contour_film(prepared, solver, field, source)
    if target is not None:
        end = geometry.place(target)
        shortest = solver.shortest_path(film.marks[0], end)
        film = _add_path(replace(film, marks=(*film.marks, end)), shortest, source, target)
        path = shortest.path
    if field.method != "graph":  # The graph method has no wave.
        if prepared.large_cache.get_cached(ring_key) is None:
            yield SceneResult(scene, geometry, solver, film, path, is_preview=True)
        try:
            wave = prepared.large_cache(ring_key, lambda: _propagate_ring(prepared, field, film))
            film = replace(film, wave=wave, title="Ring")
        except HalfwaveError:  # The distances are valid without the ring.
            film = replace(film, caption=f"{film.caption} No ring can be sent on this cloud.")
    yield SceneResult(scene, geometry, solver, film, path)


def _propagate_ring(prepared: PreparedCloud, field: DistanceField, film: Film) -> SurfaceWave:
    display_geometry, max_distance = prepared.get_display_geometry(), float(film.times[-1])
    wave = SurfaceWave.from_fields(send_pulse(prepared.geometry, film.marks[0], max_distance))
    time = max_distance / 4
    density = np.abs(display_geometry.evaluate_wave(wave, np.array([time]))[0]) ** 2
    is_near_front = np.abs(_evaluate_at_wave_samples(prepared, field) - time) < time / 2
    if not density[is_near_front].sum() > MIN_WAVEFRONT_FRACTION * density.sum():
        raise SettingError("The ring does not propagate between the samples.")
    return wave


def _add_path(film: Film, shortest: ShortestPath, source: Location, target: Location) -> Film:
    path = shortest.path
    points = np.column_stack([np.interp(film.times, path.times, axis) for axis in path.points.T])
    reliable = np.interp(film.times, path.times, path.reliable) == 1
    error = np.interp(film.times, path.times, path.error)
    endpoint_text = f"{format_location(source)} to {format_location(target)}".capitalize()
    sentences = (f"{endpoint_text}: length {shortest.length:.4g}.", shortest.note, film.caption)
    return replace(
        film,
        trails=(Trail("path", "Shortest path", points, reliable, error),),
        caption=" ".join(filter(None, sentences)),
        warning=path.reason or film.warning,
    )


def _build_contour_film(
    prepared: PreparedCloud, solver: GeodesicSolver, field: DistanceField, source: Location
) -> Film:
    name = format_location(source)
    max_distance = prepared.small_cache(("farthest", source), lambda: _find_max_distance(prepared, field))
    if not max_distance > 0:
        raise SettingError(f"{name.capitalize()} is joined to no other point: choose another.")
    contour_interval = float(f"{max_distance / TARGET_CONTOUR_COUNT:.0e}")
    paint = Paint(field.values, f"Distance from {name}", contour=contour_interval, at=field.at)
    method_description, *warnings = field.sentences()
    if field.method == "graph":  # Such a cloud is drawn as dots, which show colours but no contours.
        caption, warnings = "", [method_description, *warnings]
    else:
        caption = f"Contours are {contour_interval:g} apart. {method_description}"
    wave_sample_count = prepared.get_display_geometry().wave_sample_count
    return Film(
        choose_frame_times(wave_sample_count, max_distance, 1 / solver.parameters.h),
        marks=(field.sources[0],),
        paint=prepared.large_cache(("contours", source), lambda: paint),
        caption=caption,
        warning=" ".join(warnings),
    )


def _find_max_distance(prepared: PreparedCloud, field: DistanceField) -> float:
    """Return the largest finite distance in `field`. On a mesh it may lie inside a face."""
    distances = (
        field.values if prepared.geometry.faces is None else _evaluate_at_wave_samples(prepared, field)
    )
    return float(distances[np.isfinite(distances)].max(initial=0))


def _evaluate_at_wave_samples(prepared: PreparedCloud, field: DistanceField) -> Floats:
    display_geometry = prepared.get_display_geometry()
    if prepared.geometry.faces is None:
        return field.values[display_geometry.wave_sample_rows]
    return field.at(display_geometry.get_points(slice(display_geometry.wave_sample_count)))
