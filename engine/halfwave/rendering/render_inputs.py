"""A film as the arrays that `pyvista_renderer` draws."""

from functools import partial
from typing import Any

import numpy as np
from matplotlib.colors import ListedColormap, to_rgba
from numpy.typing import NDArray

from halfwave.arrays import Complexes, Floats
from halfwave.files.isolation import Arrays
from halfwave.rendering.colours import build_colormap, load_theme
from halfwave.rendering.display_geometry import DisplayMesh
from halfwave.rendering.error_bands import BAND_OPACITY, compute_band_radii
from halfwave.rendering.film import Film, Trail, iterate_wave_frames, scale_to_peak
from halfwave.rendering.interpolation import build_interpolation_matrix
from halfwave.rendering.picture import Picture
from halfwave.rendering.swarms import TAIL_LENGTH_RATIO
from halfwave.rendering.triangulation import triangulate_locally
from halfwave.scene import View

MAX_DOT_COUNT = 40_000  # more would each be only a few pixels wide
MAX_EDGE_RATIO = 2  # of an edge between bare points to the radius of the page's disc
OPAQUE_THRESHOLDS = {"bare": 0.06, "painted": 0.4, "phase": 0.6}
"""The wave's strength at which it hides the colour under it. Its colormaps begin at the bare cloud's colour,
so it must fade in more slowly over paint, and so must the phase's, which is bright everywhere."""
LINE_STEP_LENGTH = 0.006  # of the picture's radius: about two pixels
MAX_LINE_STEP_COUNT = 5_000  # a path that has left the cloud may be of any length


def build_render_inputs(film: Film, picture: Picture, view: View, times: Floats) -> Arrays:
    """Return the cloud, the lines and the swarm at `times`, in the picture's coordinates."""
    theme = load_theme(view.theme)
    arrays: Arrays = {f"{role}_colour": colour for role, colour in theme["colours"].items()}
    arrays |= _build_cloud_arrays(picture) | {
        "times": times,
        "contour_colour": "black",
        "band_opacity": BAND_OPACITY,
    }
    arrays |= _compute_base_colours(film, picture, theme, len(arrays["vertices"]))
    arrays["marks"] = np.reshape([*map(picture.transform_points, film.marks)], (-1, 3))
    if film.wave:
        arrays["wave_colours"] = _compute_wave_colours(film, picture, view, times)
    trails = [trail for trail in film.trails if np.isfinite(trail.points).all(axis=1).any()]
    arrays["line_roles"] = np.array([trail.role for trail in trails], str)
    for index, trail in enumerate(trails):
        arrays[f"line_{index}"] = _resample_trail(trail, film.times, picture)
    if film.swarm is not None:
        order = np.argsort(film.times)
        tail_times = times[:, None] - [0, TAIL_LENGTH_RATIO * picture.radius]
        indices = np.interp(tail_times, film.times[order], np.arange(len(order)))
        swarm = picture.transform_points(film.swarm[order])
        before, after = swarm[np.floor(indices).astype(int)], swarm[np.ceil(indices).astype(int)]
        arrays["swarm"] = before + (indices % 1)[..., None, None] * (after - before)
    return arrays


def _build_cloud_arrays(picture: Picture) -> Arrays:
    drawn = picture.display_geometry
    if isinstance(drawn, DisplayMesh):
        return {"vertices": picture.positions, "normals": picture.normals, "faces": drawn.mesh.faces}
    vertices = picture.positions[: drawn.wave_sample_count]
    if picture.render_mode != "surface":
        return {"vertices": vertices, "is_curve": picture.render_mode == "curve"}
    max_lengths = MAX_EDGE_RATIO * picture.disc_radii
    dots = slice(len(drawn.surface_points), len(drawn.surface_points) + MAX_DOT_COUNT)
    return {
        "vertices": vertices,
        "normals": picture.normals,
        "faces": triangulate_locally(vertices, picture.normals, drawn.neighbours[:, 1:], max_lengths),
        "dots": picture.positions[dots],
    }


def _compute_base_colours(film: Film, picture: Picture, theme: dict[str, Any], vertex_count: int) -> Arrays:
    """Return each vertex's RGBA colour without the wave, and the levels of any contours."""
    default_colour = theme["colours"]["body" if picture.render_mode in ("mesh", "surface") else "dots"]
    if not film.paint:
        return {"base_colours": np.tile(np.uint8(255 * np.array(to_rgba(default_colour))), (vertex_count, 1))}
    levels, palette, _, contour_interval = picture.display_geometry.get_shading(film.paint)
    colormap = ListedColormap(theme[palette]) if palette == "categories" else build_colormap(theme[palette])
    arrays = {"base_colours": colormap.with_extremes(bad=default_colour)(levels, bytes=True)}
    if contour_interval:
        arrays |= {"levels": levels, "contour_levels": np.arange(contour_interval, 1, contour_interval)}
    return arrays


def _compute_wave_colours(film: Film, picture: Picture, view: View, times: Floats) -> NDArray[np.uint8]:
    """Return (T, V, 4) bytes: the wave's colour and opacity at each vertex."""
    assert film.wave
    drawn, colormap = picture.display_geometry, build_colormap(load_theme(view.theme)[view.colouring])
    background = "phase" if view.colouring == "phase" else "painted" if film.paint else "bare"
    matrix = None
    if isinstance(drawn, DisplayMesh):
        matrix = build_interpolation_matrix(drawn.source_indices, drawn.weights, drawn.wave_sample_count)
    frames = []
    for wave in iterate_wave_frames(partial(drawn.evaluate_wave, film.wave), times, drawn.wave_sample_count):
        # A density is interpolated without its phase, which may alias between wave samples.
        values = scale_to_peak(np.nan_to_num(np.abs(wave) if view.colouring == "density" else wave))
        levels, strengths = _compute_levels(values if matrix is None else matrix @ values, view.colouring)
        frames.append(colormap(levels, np.minimum(strengths / OPAQUE_THRESHOLDS[background], 1), bytes=True))
    return np.array(frames)


def _compute_levels(values: Complexes, colouring: str) -> tuple[Floats, Floats]:
    """Return the position along the colormap and the strength, both from 0 to 1, of values of modulus ≤ 1."""
    if colouring == "real":
        return 0.5 + 0.5 * values.real, np.abs(values.real)
    if colouring == "phase":
        return 0.5 + np.angle(values) / (2 * np.pi), np.abs(values)
    densities = np.abs(values) ** 2
    return densities, densities


def _resample_trail(trail: Trail, times: Floats, picture: Picture) -> Floats:
    """Return rows of x, y, z, time, reliability and the error band's radius, at even steps of arc length."""
    band_radii = compute_band_radii(trail, picture.radius)
    points = picture.transform_points(trail.points)
    table = np.column_stack([points, times, trail.reliable, band_radii])[np.argsort(times)]
    table = table[np.isfinite(table).all(axis=1)]
    lengths = np.r_[0, np.cumsum(np.linalg.norm(np.diff(table[:, :3], axis=0), axis=1))]
    step_count = min(int(np.ceil(lengths[-1] / LINE_STEP_LENGTH)), MAX_LINE_STEP_COUNT)
    steps = np.linspace(0, lengths[-1], step_count + 1)
    return np.column_stack([np.interp(steps, lengths, column) for column in table.T])
