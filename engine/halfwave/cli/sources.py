"""Conversion of FILE and the options to a scene, a cloud and a solver."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

import halfwave as hw
from halfwave import limits
from halfwave.arrays import Floats
from halfwave.cli.options import DataOptions, DistanceOptions, LaunchOptions
from halfwave.errors import DataError, SettingError
from halfwave.export.scenes import SCENE_SUFFIX, open_scene
from halfwave.files import as_cloud, load
from halfwave.launches import rank_launches
from halfwave.scene import MAX_NAME_LENGTH, FileData, Launch, Location, Scene, ShapeData, convert_to_location
from halfwave.scenes.defaults import build_initial_scene, resolve_launch, resolve_scene
from halfwave.scenes.prepared_cloud import PreparedCloud, sample_shape
from halfwave.shapes import SHAPES


@dataclass(frozen=True)
class CommandInput:
    """The input that FILE specifies. Its cloud and solver are created lazily."""

    scene: Scene
    user_cloud: hw.PointCloud | None
    """The user's own data; None for a built-in shape."""
    has_viewer_defaults: bool = False
    """True for a saved scene. If False, the automatic h and launch are the library's."""
    prepared: PreparedCloud | None = None
    """Set by `resolve`."""

    def with_viewer_defaults(self) -> CommandInput:
        """Return the input with the viewer's initial scene for FILE."""
        if self.has_viewer_defaults:
            return self
        return CommandInput(build_initial_scene(self.scene.data), self.user_cloud, has_viewer_defaults=True)

    def with_settings(self, *groups: object, **settings: object) -> CommandInput:
        """Return a copy with the values of the option `groups` and `settings` that are not None."""
        for group in groups:
            settings |= vars(group)
        changes = {name: value for name, value in settings.items() if value is not None}
        new_settings = replace(self.scene.settings, **changes)  # type: ignore[arg-type]
        return replace(self, scene=self.scene.model_copy(update={"settings": new_settings}))

    @cached_property
    def cloud(self) -> hw.PointCloud:
        if isinstance(data := self.scene.data, ShapeData):
            return sample_shape(data)
        assert self.user_cloud is not None
        return self.user_cloud

    @cached_property
    def solver(self) -> hw.GeodesicSolver:
        points = self.prepared.geometry if self.prepared else self.cloud
        return hw.GeodesicSolver.from_settings(points, self.scene.effective_settings)

    @property
    def notes(self) -> list[str]:
        """Messages about the columns chosen and the rows skipped in the data."""
        geometry = self.solver.geometry
        notes = list(geometry.cloud.notes)
        if skipped_count := int((~geometry.is_row_usable).sum()):
            cause = "far outliers" if geometry.faces is None else "vertices of no face"
            notes.append(f"Rows skipped for a missing coordinate or as {cause}: {skipped_count:,}.")
        return notes

    def get_distance_notes(self, uses_pulse: bool) -> list[str]:
        """Return `notes`, plus a message if --epsilon was given but `uses_pulse` is False."""
        is_epsilon_unused = self.scene.settings.epsilon is not None and not uses_pulse
        return (
            self.notes + ["No pulse is sent for this result, so --epsilon was not used."] * is_epsilon_unused
        )

    @property
    def distance_endpoints(self) -> tuple[Location, Location | None]:
        """The source and optional target of a distance scene; (0, None) for any other scene."""
        if self.scene.measure is None:
            return 0, None
        prepared = PreparedCloud(self.solver.geometry)
        return self.scene.measure.resolve_endpoints(
            prepared.cloud, lambda: resolve_launch(self.scene, prepared).location
        )

    def resolve(self, launch_options: LaunchOptions) -> CommandInput:
        """Return the input with a launch and a duration: from the options, the scene or the defaults.

        The duration is the absolute value of --time.
        """
        if launch_options.time is not None and not (launch_options.time and np.isfinite(launch_options.time)):
            raise SettingError(f"--time is {launch_options.time:g}: give a finite time other than 0.")
        dimension = self.scene.settings.dimension
        geometry = hw.Geometry(self.cloud, dimension) if self.has_viewer_defaults else self.solver.geometry
        prepared = PreparedCloud(geometry)
        duration = abs(launch_options.time or self.scene.duration or geometry.duration)
        scene = self.scene.edit(launch=self._choose_launch(launch_options, prepared), duration=duration)
        scene = resolve_scene(scene, prepared) if self.has_viewer_defaults else scene
        return replace(self, scene=scene, prepared=prepared)

    def _choose_launch(self, launch_options: LaunchOptions, prepared: PreparedCloud) -> Launch:
        if launch_options.direction is not None and launch_options.toward_row is not None:
            raise SettingError("Both --direction and --toward-row aim the packet: give one of them.")
        geometry, saved_launch = prepared.geometry, self.scene.launch
        location = parse_location("--start", launch_options.start_row, launch_options.start)
        if location is not None and not (saved_launch and location == saved_launch.location):
            direction = geometry.tangent(geometry.place(location))[0]
        elif self.has_viewer_defaults:
            launch = resolve_launch(self.scene, prepared)
            location, direction = launch.location, launch.heading(geometry)
        else:
            best = next(rank_launches(geometry))
            location, direction = convert_to_location(geometry, best.start), best.direction
        start = geometry.place(location)
        if launch_options.direction is not None:
            direction = parse_numbers("--direction", launch_options.direction)
        elif launch_options.toward_row is not None:
            direction = geometry.start(launch_options.toward_row) - start
        # This rejects an invalid direction with a clearer message than `Launch` does.
        geometry.project_direction(start, direction)
        return Launch.from_location(location, direction)


def open_source(file: str, data: DataOptions) -> CommandInput:
    sampling = {
        "count": data.points,
        "seed": data.seed,
        "noise": data.add_noise,
        "unevenness": data.unevenness,
    }
    sampling = {name: value for name, value in sampling.items() if value is not None}
    scene, cloud = _load_scene_and_cloud(file, data.columns)
    if cloud is None and data.columns is not None:
        raise SettingError("A built-in shape has no columns to choose: leave out --columns.")
    if cloud is not None and sampling:
        raise SettingError(
            "--points, --seed, --add-noise and --unevenness sample a shape: leave them out for a file."
        )
    if sampling:  # A pinned run's row index is invalid after resampling.
        scene = scene.edit(data=sampling, pinned=None)
    return CommandInput(scene, cloud, Path(file).suffix.lower() == SCENE_SUFFIX)


def open_distance_source(file: str, data: DataOptions, distance_options: DistanceOptions) -> CommandInput:
    """Open `file` for distances, ignoring a saved scene's wave settings as the viewer does."""
    command_input = open_source(file, data)
    saved = command_input.scene.settings
    distance_settings = hw.Settings(
        dimension=saved.dimension, noise=None if command_input.scene.measure else saved.noise
    )
    scene = command_input.scene.edit(settings=distance_settings)
    return replace(command_input, scene=scene).with_settings(distance_options)


def _load_scene_and_cloud(file: str, columns: str | None) -> tuple[Scene, hw.PointCloud | None]:
    path = Path(file)
    if not path.suffix and not path.is_file():
        if file not in SHAPES:
            raise DataError(
                f"There is no file or shape {file!r}: give a file, or one of {', '.join(SHAPES)}."
            )
        return Scene(data=ShapeData(shape=file, count=SHAPES[file].default_count)), None
    if path.suffix.lower() == SCENE_SUFFIX and path.is_file() and os.access(path, os.R_OK):
        limits.FILE_BYTES.check(path.stat().st_size, "save fewer points")
        scene, cloud = open_scene(path.read_bytes())
        if cloud is None or columns is None:
            return scene, cloud
        cloud = as_cloud(cloud, columns)
        scene = scene.edit(data={"columns": cloud.columns}, launch=None, pinned=None, view={"label": None})
        return scene, cloud
    cloud = load(path, columns)
    data = FileData(name=cloud.name[:MAX_NAME_LENGTH], columns=cloud.columns if columns else None)
    return Scene(data=data), cloud


def parse_location(option_name: str, row: int | None, point: str | None) -> Location | None:
    if point is None:
        return row
    if row is not None:
        raise SettingError(f"Both {option_name} and {option_name}-row specify a location: give one of them.")
    return tuple(parse_numbers(option_name, point).tolist())


def parse_rows(option_name: str, text: str, source: CommandInput) -> list[int]:
    """Parse `text`, such as 0,17,20-29,100-999:10, in order. Ranges and "all" skip unusable rows."""
    is_usable, rows = source.solver.geometry.is_row_usable, []
    for token in text.strip("[]() ").replace(",", " ").split() or [""]:
        if range_match := re.fullmatch(r"(?:all|(\d{1,18})-(\d{1,18}))(?::(\d{1,18}))?", token):
            first = int(range_match[1] or 0)
            last = int(range_match[2] or len(is_usable) - 1)
            step = int(range_match[3] or 1)
            if not (first <= last < len(is_usable) and step):
                raise SettingError(
                    f"{option_name} has {token!r}: give a rising range of rows "
                    f"from 0 to {len(is_usable) - 1}, and any step from 1 up."
                )
            rows += [row for row in range(first, last + 1, step) if is_usable[row]]
        elif re.fullmatch(r"[-+]?\d{1,18}(\.0*)?", token):
            rows.append(int(token.partition(".")[0]))
        else:
            raise SettingError(f"{option_name} is {text!r}: give whole numbers, ranges such as 0-99, or all.")
    if not rows:
        raise SettingError(
            f"{option_name} is {text!r}, where every row has a gap or is an outlier: give others."
        )
    return rows


def parse_numbers(option_name: str, text: str) -> Floats:
    try:
        return np.array(text.strip("[]() ").replace(",", " ").split(), dtype=float)
    except ValueError:
        raise SettingError(f"{option_name} is {text!r}: give numbers with commas between them.") from None
