"""Draws a film's arrays with PyVista. It runs in a child process, since VTK can abort."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyvista
from matplotlib import get_data_path
from PIL import Image

from halfwave.arrays import Bools, Floats
from halfwave.files.isolation import Arrays
from halfwave.rendering.encoding import encode_images

VIEW_ANGLE = 26  # degrees from top to bottom, as on the page
LIGHT_DIRECTION = np.array([-0.45, 0.6, 0.66])  # to the right, up and towards the camera
AMBIENT, DIFFUSE = 0.55, 0.45
# In fractions of the picture's height.
DOT_SIZE, CURVE_DOT_SIZE, VOLUME_DOT_SIZE = 0.0014, 0.006, 0.003
MARK_SIZE, PARTICLE_SIZE, THIN_LINE_WIDTH, FONT_SIZE = 0.018, 0.005, 0.0027, 0.028
TIME_POSITION = (0.85, 0.943)
WAVE_DOT_RATIO = 3  # of the wave's dots to the cloud's, where there is no surface
MARK_HOLE_RATIO = 0.7
TIP_SIZE_RATIO = 1.3  # of the dot at a line's tip to the line's radius, each in its own unit
LINE_RADII = {"pinned": 0.014, "path": 0.007, "reference": 0.0025, "particle": 0.0045}
"""In the picture's radii, in drawing order. Each leaves those under it visible, even if they coincide."""
DASH_STEP_COUNT, DOT_STEP_COUNT, TUBE_SIDE_COUNT = 6, 2, 8
# Scaling about the camera changes an object's depth, but not its screen position.
ON_SURFACE_SCALE = 0.997
ABOVE_SURFACE_SCALE = 0.987  # a wave's mean lies under a curved surface
FOREGROUND_SCALE = 0.3
HIDDEN_OPACITY, CONTOUR_OPACITY, DOT_OPACITY, TAIL_OPACITY = 0.35, 0.7, 0.35, 0.55


def render_film(arrays: Arrays) -> Arrays:
    """Return the `content` of the file that shows the arrays of `render_inputs`."""
    content = encode_images(FilmRenderer(arrays).render_frames(), arrays["format"].item())
    return {"content": np.frombuffer(content, np.uint8)}


class FilmRenderer:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays, self._camera_position = arrays, arrays["camera"][0]
        self._frame_callbacks: list[Callable[[int], object]] = []
        """Each updates some actors for a given frame index."""
        self._visible_actors: list[pyvista.Actor] = []
        """The overlays at full opacity, which are moved after all their faint copies."""
        self._annotations = Image.fromarray(arrays["annotations"])
        self._supersampling = int(arrays["supersampling"])
        self._width, self._height = (self._supersampling * length for length in self._annotations.size)
        self._plotter: Any = pyvista.Plotter(off_screen=True, window_size=[self._width, self._height])
        plotter: Any = self._plotter
        plotter.disable_anti_aliasing()
        plotter.renderer.SetUseOIT(False)  # Translucent actors are then drawn in the order of adding.
        plotter.set_background(self._get_colour("page"))
        plotter.camera_position = arrays["camera"].tolist()
        plotter.camera.view_angle = VIEW_ANGLE

        if "faces" in arrays:
            self._add_surface()
        else:
            self._add_point_cloud()
        for role in LINE_RADII:
            for index in np.flatnonzero(arrays["line_roles"] == role):
                self._add_line(arrays[f"line_{index}"], role)
        if "swarm" in arrays:
            self._add_swarm()
        for size, role in ((MARK_SIZE, "text"), (MARK_HOLE_RATIO * MARK_SIZE, "page")):
            self._add_overlay(pyvista.PolyData(arrays["marks"]), role, point_size=size * self._height)
        if "wave_colours" in arrays or len(arrays["line_roles"]):
            self._add_time_label()
        for actor in self._visible_actors:
            plotter.remove_actor(actor)
            plotter.add_actor(actor)

    def render_frames(self) -> Iterator[Image.Image]:
        for index in range(len(self._arrays["times"])):
            for update_frame in self._frame_callbacks:
                update_frame(index)
            self._plotter.reset_camera_clipping_range()
            self._plotter.render()
            image = Image.fromarray(self._plotter.screenshot()).reduce(self._supersampling)
            image.paste(self._annotations, mask=self._annotations)
            yield image

    def _add_surface(self) -> None:
        """Add the surface. The camera is fixed, so lighting is precomputed, which halves the render time."""
        arrays = self._arrays
        vertices, normals = arrays["vertices"], arrays["normals"]
        mesh = pyvista.PolyData.from_regular_faces(vertices, arrays["faces"])
        normals = normals * np.sign(np.vecdot(normals, self._camera_position - vertices))[:, None]
        view_rotation = pyvista.array_from_vtkmatrix(self._plotter.camera.GetViewTransformMatrix())[:3, :3]
        light = AMBIENT + DIFFUSE * (normals @ (LIGHT_DIRECTION @ view_rotation)).clip(0)
        base_colours = (arrays["base_colours"][:, :3] * light[:, None]).astype(np.float32)
        mesh["colours"] = base_colours.astype(np.uint8)
        self._plotter.add_mesh(mesh, scalars="colours", rgb=True, lighting=False)

        def update_frame(index: int) -> None:
            wave = arrays["wave_colours"][index].astype(np.float32)
            mesh["colours"][:] = base_colours + wave[:, 3:] / 255 * (wave[:, :3] - base_colours)

        if "wave_colours" in arrays:
            self._frame_callbacks.append(update_frame)
        if "dots" in arrays:
            style = {"point_size": DOT_SIZE * self._height, "render_points_as_spheres": False}
            self._add_actor(pyvista.PolyData(arrays["dots"]), "dots", ON_SURFACE_SCALE, DOT_OPACITY, **style)
        if len(arrays.get("contour_levels", ())):
            mesh.point_data.set_array(arrays["levels"], "levels")
            has_level = np.isfinite(arrays["levels"][arrays["faces"]]).all(axis=1)
            contours = mesh.extract_cells(has_level).contour(arrays["contour_levels"], "levels")
            width = THIN_LINE_WIDTH * self._height
            if contours.n_points:
                self._add_actor(contours, "contour", ON_SURFACE_SCALE, CONTOUR_OPACITY, line_width=width)

    def _add_point_cloud(self) -> None:
        arrays = self._arrays
        size = self._height * (CURVE_DOT_SIZE if arrays["is_curve"] else VOLUME_DOT_SIZE)
        cloud = pyvista.PolyData(arrays["vertices"])
        self._add_actor(cloud, None, scalars=arrays["base_colours"], rgb=True, point_size=size)
        if (wave_colours := arrays.get("wave_colours")) is not None:
            wave = pyvista.PolyData(arrays["vertices"])
            wave["colours"] = wave_colours[0]
            self._add_actor(wave, None, scalars="colours", rgb=True, point_size=WAVE_DOT_RATIO * size)
            self._frame_callbacks.append(
                lambda index: wave.point_data.update({"colours": wave_colours[index]})
            )

    def _add_line(self, table: Floats, role: str) -> None:
        points, (times, reliability, band_radii) = table[:, :3], table[:, 3:].T
        phases, radius = np.arange(len(points) - 1), LINE_RADII[role]
        is_drawn = (reliability[:-1] > 0.5) | (phases // DASH_STEP_COUNT % 2 == 0)
        if role == "particle":
            is_drawn &= phases % DASH_STEP_COUNT < DOT_STEP_COUNT
        self._add_tube(points, times, np.full(len(points), radius), is_drawn, role, 1)
        band_opacity = float(self._arrays["band_opacity"])
        self._add_tube(points, times, radius + band_radii, band_radii[1:] > 0, role, band_opacity)
        tips = np.column_stack([np.interp(self._arrays["times"], times, axis) for axis in points.T])
        self._add_particles(tips[:, None], role, TIP_SIZE_RATIO * radius)

    def _add_tube(
        self, points: Floats, times: Floats, radii: Floats, is_drawn: Bools, role: str, opacity: float
    ) -> None:
        """Add a tube that grows with `times`, with only the segments where `is_drawn` is true."""
        if not is_drawn.any():
            return
        line = pyvista.MultipleLines(points.tolist())
        line["radii"], line["indices"] = radii, np.arange(len(points))
        tube = line.tube(scalars="radii", absolute=True, n_sides=TUBE_SIDE_COUNT, capping=False).triangulate()
        faces = tube.regular_faces.copy()
        segments = tube["indices"][faces].min(axis=1)
        face_times = np.where(is_drawn[segments], times[segments + 1], np.inf)
        self._add_overlay(tube, role, opacity, culling="back")

        def update_frame(index: int) -> None:
            tube.regular_faces = faces[face_times <= self._arrays["times"][index]]

        self._frame_callbacks.append(update_frame)

    def _add_swarm(self) -> None:
        swarm, tails = self._arrays["swarm"], pyvista.PolyData(np.zeros((1, 3)))
        self._add_overlay(tails, "particle", TAIL_OPACITY, line_width=THIN_LINE_WIDTH * self._height)
        self._add_particles(swarm[:, 0], "particle", PARTICLE_SIZE)

        def update_frame(index: int) -> None:
            ends = swarm[index].swapaxes(0, 1)
            ends = ends[np.isfinite(ends).all(axis=(1, 2))].reshape(-1, 3)
            tails.copy_from(pyvista.line_segments_from_points(ends) if len(ends) else pyvista.PolyData())

        self._frame_callbacks.append(update_frame)

    def _add_particles(self, positions: Floats, role: str, size: float) -> None:
        """Add particles at (T, P, 3) `positions`, which are NaN where a particle is absent."""
        particles = pyvista.PolyData(np.zeros((1, 3)))
        self._add_overlay(particles, role, point_size=size * self._height)
        is_present = np.asarray(np.isfinite(positions).all(axis=2))
        self._frame_callbacks.append(
            lambda index: particles.copy_from(pyvista.PolyData(positions[index, is_present[index]]))
        )

    def _add_time_label(self) -> None:
        label = pyvista.Text(position=(TIME_POSITION[0] * self._width, TIME_POSITION[1] * self._height))
        label.prop.color, label.prop.font_size = self._get_colour("text"), round(FONT_SIZE * self._height)
        label.prop.set_font_file(str(Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")))
        self._plotter.add_actor(label)
        self._frame_callbacks.append(lambda index: label.SetInput(f"t = {self._arrays['times'][index]:.3g}"))

    def _add_overlay(self, mesh: pyvista.DataSet, role: str, opacity: float = 1, **style: Any) -> None:
        """Draw `mesh` over the cloud, and faintly where a surface hides it."""
        if not mesh.n_points:
            return
        if "faces" in self._arrays:
            self._add_actor(mesh, role, FOREGROUND_SCALE, HIDDEN_OPACITY * opacity, **style)
        self._visible_actors.append(self._add_actor(mesh, role, ABOVE_SURFACE_SCALE, opacity, **style))

    def _add_actor(
        self, mesh: Any, role: str | None, scale: float = 1, opacity: float = 1, **style: Any
    ) -> Any:
        style = {"render_points_as_spheres": True, "lighting": False} | style
        actor = self._plotter.add_mesh(mesh, color=role and self._get_colour(role), opacity=opacity, **style)
        actor.origin, actor.scale = self._camera_position, scale
        actor.ForceTranslucentOn()  # It then hides no actor that is added later.
        return actor

    def _get_colour(self, role: str) -> str:
        return str(self._arrays[f"{role}_colour"])
