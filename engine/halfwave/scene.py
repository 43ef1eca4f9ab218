"""The settings of one run and its view. Links, saved files, lessons and pinned runs are all a Scene.

Scenes are untrusted input, so every field is bounded.
"""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeAlias

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from halfwave import limits
from halfwave.arrays import Floats
from halfwave.errors import SettingError
from halfwave.settings import Cures, Settings
from halfwave.validation import convert_scene_error

if TYPE_CHECKING:
    from halfwave.cloud import PointCloud
    from halfwave.geometry import Geometry

MAX_SHAPE_POINT_COUNT = 1_000_000  # so that a link cannot keep a server busy for long
MAX_LINK_COORDINATE_COUNT = 8  # of a direction; the length of a URL is limited
CANDIDATE_CHORD_COUNT = 64  # enough neighbours to span a tangent space of six dimensions well
MAX_NAME_LENGTH = 300  # characters, which is more than a file system allows
MAX_CAMERA_COORDINATE = 1e3  # cloud radii; at this distance the cloud is one pixel wide
MAX_OPTION_COUNT = 64  # several times the number that all the tabs store

Name: TypeAlias = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
RowIndex: TypeAlias = Annotated[int, Field(ge=0, lt=int(limits.POINTS.maximum))]
CameraCoordinate: TypeAlias = Annotated[float, Field(ge=-MAX_CAMERA_COORDINATE, le=MAX_CAMERA_COORDINATE)]
Vector: TypeAlias = tuple[CameraCoordinate, CameraCoordinate, CameraCoordinate]
Option: TypeAlias = bool | int | float | Name | None
Coordinates: TypeAlias = Annotated[
    tuple[float, ...], Field(min_length=1, max_length=int(limits.COLUMNS.maximum))
]
LineMode: TypeAlias = Literal["mean", "renewed"]
Location: TypeAlias = int | tuple[float, ...]
"""A row index, or a point in the user's coordinates, such as one on a mesh's face."""


class FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class ShapeData(FrozenModel):
    kind: Literal["shape"] = "shape"
    shape: Name = "sphere"
    count: int = Field(default=10_000, ge=1, le=MAX_SHAPE_POINT_COUNT)
    seed: int = Field(default=0, ge=0, lt=2**32)
    noise: float = Field(default=0.0, ge=0, le=1)
    unevenness: float = Field(default=1.0, ge=1, le=100)


class FileData(FrozenModel):
    """A reference to the user's data. The points are passed separately: `name` is never opened as a path."""

    kind: Literal["file"] = "file"
    name: Name
    columns: tuple[Name, ...] | None = Field(default=None, max_length=int(limits.COLUMNS.maximum))


class Launch(FrozenModel):
    """A start and a direction. Exactly one of `start_row` and `start` is set."""

    start_row: RowIndex | None = None
    start: Coordinates | None = None
    direction: Coordinates

    @model_validator(mode="after")
    def _validate_start(self) -> Self:
        if self.start_row is None and self.start is None:
            raise SettingError("The start is empty: give a start row, or a start point.")
        _check_mutually_exclusive("start", self.start_row, self.start)
        return self

    @classmethod
    def from_location(cls, location: Location, direction: Floats) -> Self:
        return cls(**_build_location_fields("start", location), direction=tuple(direction))

    @property
    def location(self) -> Location:
        return self.start or self.start_row or 0

    def heading(self, geometry: Geometry) -> Floats:
        return np.array(self.direction)

    def compress_direction(self, geometry: Geometry) -> Launch | Bearing:
        """Return an equivalent `Bearing` if `direction` is too long for a link, or else `self`."""
        from scipy.linalg import qr

        if (
            len(self.direction) <= MAX_LINK_COORDINATE_COUNT
            or self.start_row is None
            or geometry.faces is not None
        ):
            return self
        start = geometry.start(self.start_row)
        tangent, query_points = geometry.tangent(start), geometry.frame.transform_points(start)[None]
        neighbour_count = min(CANDIDATE_CHORD_COUNT, len(geometry.samples))
        neighbour_indices = geometry.samples.find_nearest(query_points, neighbour_count)[1][0]
        rows = geometry.cleaned.row_indices[neighbour_indices]
        chords = tangent @ (geometry.cloud.points[rows] - start).T
        pivot_indices = qr(chords, pivoting=True, mode="r")[1][: len(tangent)]
        weights = np.linalg.lstsq(chords[:, pivot_indices], tangent @ self.direction)[0]
        return Bearing(
            start_row=self.start_row, chords=dict(zip(rows[pivot_indices].tolist(), weights, strict=True))
        )


class Bearing(FrozenModel):
    """A launch along the tangent part of a weighted sum of chords, from the start to other rows."""

    start_row: RowIndex
    chords: dict[RowIndex, float] = Field(min_length=1, max_length=CANDIDATE_CHORD_COUNT)

    @property
    def location(self) -> Location:
        return self.start_row

    def heading(self, geometry: Geometry) -> Floats:
        start, *ends = (
            geometry.place(migrate_location(geometry.cloud, row)) for row in (self.location, *self.chords)
        )
        tangent = geometry.tangent(start)
        chord = np.array([*self.chords.values()]) @ (np.array(ends) - start)
        return np.asarray(tangent @ chord @ tangent)


class Fan(FrozenModel):
    """Packets launched together, spread evenly over `degrees` about the launch direction."""

    count: Literal[1, 3, 5, 7, 9] = 1
    degrees: float = Field(default=90.0, gt=0, le=360)


class Measure(FrozenModel):
    """Distances from a source, and the shortest path to a target. Each is a row index or a point."""

    source_row: RowIndex | None = None
    """If this and `source` are None, the source is the packet's start."""
    target_row: RowIndex | None = None
    source: Coordinates | None = None
    target: Coordinates | None = None

    @model_validator(mode="after")
    def _validate_endpoints(self) -> Self:
        _check_mutually_exclusive("source", self.source_row, self.source)
        _check_mutually_exclusive("target", self.target_row, self.target)
        return self

    @classmethod
    def from_endpoints(cls, source: Location, target: Location | None = None) -> Self:
        return cls(**_build_location_fields("source", source), **_build_location_fields("target", target))

    @property
    def endpoints(self) -> tuple[Location | None, Location | None]:
        return self.source or self.source_row, self.target or self.target_row

    def resolve_endpoints(
        self, cloud: PointCloud, get_start: Callable[[], Location]
    ) -> tuple[Location, Location | None]:
        """Return the source, which defaults to `get_start()`, and the target or None."""
        source, target = (None if end is None else migrate_location(cloud, end) for end in self.endpoints)
        return get_start() if source is None else source, target


class Camera(FrozenModel):
    """In the picture's coordinates: the cloud is centred, and scaled to fit the unit ball."""

    position: Vector
    target: Vector = (0.0, 0.0, 0.0)
    up: Vector = (0.0, 0.0, 1.0)


class View(FrozenModel):
    time: float = Field(default=0.0, ge=0)
    playing: bool = True
    camera: Camera | None = None
    """None selects a camera that faces the path."""
    colouring: Literal["density", "real", "phase"] = "density"
    particle: bool = False
    swarm: bool = False
    """Whether to draw classical particles, sampled from the packet, over its free wave."""
    label: Name | None = None
    """The label column that colours the cloud."""
    axes: tuple[int, int, int] | None = None
    """The three coordinates shown when there are more. None is the principal components."""
    theme: Literal["dark", "light"] = "dark"
    presentation: bool = False
    tab: Name = "error"
    options: dict[Name, Option] = Field(default_factory=dict, max_length=MAX_OPTION_COUNT)
    """The state of the side tabs, keyed by "tab.option". Each tab validates its own values."""


class Scene(FrozenModel):
    version: Literal[1] = 1
    data: ShapeData | FileData = ShapeData()
    launch: Launch | Bearing | None = None
    """None is the cloud's default launch."""
    settings: Settings = Settings()
    line: LineMode = "mean"
    """What is drawn over a refined free wave: its own mean, or the path of renewed packets."""
    duration: float | None = Field(default=None, gt=0)
    """None is the cloud's default duration."""
    fan: Fan = Fan()
    pinned: Scene | None = None
    """An earlier run on the same cloud, drawn for comparison."""
    measure: Measure | None = None
    """If set, it is displayed instead of the packet."""
    view: View = View()

    @field_validator("pinned")
    @classmethod
    def _validate_pinned(cls, pinned: Scene | None) -> Scene | None:
        if pinned is not None and pinned.pinned is not None:
            raise ValueError("a pinned run cannot hold another")
        return pinned

    @property
    def effective_settings(self) -> Settings:
        """The wave's settings. A swarm models a free wave, so it disables `relaunch` and `arc_length`."""
        settings = self.settings
        if not self.view.swarm:
            return settings
        return replace(settings, cures=replace(settings.cures, relaunch=False, arc_length=False))

    @property
    def has_renewed_line(self) -> bool:
        """Whether the line is traced by renewed packets instead of the displayed wave."""
        settings = self.effective_settings
        return self.line == "renewed" and settings.method == "refined" and not settings.uses_relaunch

    @property
    def line_settings(self) -> Settings:
        """The settings that trace the line. Renewed packets over a free wave use automatic parameters."""
        if not self.has_renewed_line:
            return self.effective_settings
        return replace(self.settings, epsilon=None, h=None, width=None, cures=Cures())

    def edit(self, **changes: Any) -> Self:
        """Return a validated copy. A dict changes only the fields it names: `edit(settings={"h": 0.2})`."""
        try:
            return self.model_validate(_merge_fields(self.model_dump(), changes))
        except ValidationError as error:
            raise convert_scene_error(error) from error

    def to_link(self) -> str:
        """Return the scene as URL-safe base64 text."""
        return base64.urlsafe_b64encode(self.model_dump_json(exclude_defaults=True).encode()).decode()

    @classmethod
    def from_link(cls, link: str) -> Self:
        try:
            return cls.model_validate_json(base64.urlsafe_b64decode(link + "=="))
        except ValueError as error:
            raise SettingError("This link is damaged or out of range: ask for a new copy of it.") from error


def _build_location_fields(name: str, location: Location | None) -> dict[str, Any]:
    """Return the fields `name` and `name`_row that store `location`, such as `start` and `start_row`."""
    point = location if isinstance(location, tuple) else None
    return {name: point, f"{name}_row": None if point else location}


def convert_to_location(geometry: Geometry, point: Floats) -> Location:
    """Return a surface `point` as a location: its coordinates on a mesh, or else the nearest row index."""
    if geometry.faces is None:
        return geometry.nearest_row(point)
    return tuple(point.tolist())


def format_location(location: Location, digits: int = 4) -> str:
    if isinstance(location, tuple):
        return f"({', '.join(f'{coordinate:.{digits}g}' for coordinate in location)})"
    return f"row {location}"


def migrate_location(cloud: PointCloud, location: Location) -> Location:
    """Return a saved `location`, converting to a point any row index that is not a vertex of a face.

    Scenes of version 0.1 numbered the samples of a coarse mesh after its vertices, and could also
    start on an unreferenced vertex.
    """
    from halfwave.files.faces import densify_points

    if isinstance(location, tuple) or cloud.faces is None or location in cloud.faces:
        return location
    points = densify_points(cloud)
    return tuple(points[location].tolist()) if location < len(points) else location


def _check_mutually_exclusive(name: str, row: int | None, point: tuple[float, ...] | None) -> None:
    if row is not None and point is not None:
        raise SettingError(f"The {name} is given as a row and as a point: give one of them.")


def _merge_fields(values: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Apply `changes` to `values` recursively. A row field replaces its point field, and the reverse."""
    replaced_names = {
        name.removesuffix("_row") if name.endswith("_row") else f"{name}_row" for name in changes
    }
    merged = {name: value for name, value in values.items() if name not in replaced_names}
    for name, change in changes.items():
        is_nested = isinstance(change, Mapping) and isinstance(values.get(name), Mapping)
        merged[name] = _merge_fields(values[name], change) if is_nested else change
    return merged
