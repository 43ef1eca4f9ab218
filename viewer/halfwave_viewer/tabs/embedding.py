"""The Embedding tab: a 2-D geodesic embedding of the cloud, with the colours and paths of the 3-D view."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

import halfwave as hw
from halfwave.arrays import Floats
from halfwave.rendering.film import Film
from halfwave.rendering.paint import Paint
from halfwave.rendering.plots import Line, LinePlot
from halfwave_viewer.session.dataset import Dataset
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs.base import PlotGroup, Tab, TabContext

METHOD_DESCRIPTIONS = {
    "surface": "along the surface",
    "waves": "timed by a pulse",
    "graph": "along a neighbour graph",
}
MAX_PLOTTED_POINT_COUNT = 5000
MIN_TANGENT_NORM = 0.1  # of the previous direction projected at a new start, for it to be reused

# The caption repeats these warnings, and `warnings.catch_warnings` is not thread-safe.
warnings.filterwarnings("ignore", category=UserWarning, module=__name__)


@dataclass(frozen=True, eq=False)
class PlanarEmbedding:
    embedding: "hw.GeodesicEmbedding"
    coordinates: Floats
    """(M, 2) embedded coordinates of the wave samples."""
    paint: Paint

    @classmethod
    def from_dataset(cls, dataset: Dataset) -> "PlanarEmbedding":
        geometry, drawn = dataset.geometry, dataset.display_geometry
        embedding = hw.GeodesicEmbedding(2).fit(geometry)
        coordinates = embedding.transform(drawn.get_points(slice(drawn.wave_sample_count)))

        def evaluate_first_coordinate(points: Floats) -> Floats:
            return embedding.transform(points)[:, 0]

        first_coordinates, rows = np.full(len(dataset.cloud), np.nan), np.unique(drawn.wave_sample_rows)
        if geometry.faces is None:
            first_coordinates[drawn.wave_sample_rows] = coordinates[:, 0]
        else:
            first_coordinates[rows] = evaluate_first_coordinate(dataset.cloud.points[rows])
        paint = Paint(first_coordinates, "First coordinate of the embedding", at=evaluate_first_coordinate)
        return cls(embedding, coordinates, paint)

    @property
    def summary(self) -> str:
        fitted = self.embedding
        is_disconnected = np.isinf(fitted.fields_[0].distances).any()
        gap_note = " The gaps between the cloud's parts are arbitrary." if is_disconnected else ""
        method_description, stress = METHOD_DESCRIPTIONS[fitted.method_], fitted.stress_
        return f"From distances {method_description}, which it misses by {stress:.1%} (its stress).{gap_note}"

    def apply_default_paint(self, film: Film) -> Film:
        return film if film.paint else replace(film, paint=self.paint)


def _iterate_plot_groups(context: TabContext) -> Iterator[PlotGroup]:
    dataset = context.display_result.dataset
    film = context.display_result.film
    run = context.display_result.run
    planar = context.get_or_compute("embedding", partial(PlanarEmbedding.from_dataset, dataset))
    shading = dataset.display_geometry.get_shading(film.paint or planar.paint)
    x, y = planar.coordinates[:MAX_PLOTTED_POINT_COUNT].T
    lines = [
        Line("", x, y, "dots", shading=shading._replace(levels=shading.levels[:MAX_PLOTTED_POINT_COUNT]))
    ]
    paths = [trail for trail in film.trails if trail.role in ("path", "pinned") and trail.reliable.any()]
    for trail in reversed(paths):
        x, y = planar.embedding.transform(trail.points[trail.reliable]).T
        lines.append(
            Line("", x, y, "wide", colour="pinned")
            if trail.role == "pinned"
            else Line("", x, y, colour="text")
        )
    if paths:
        point_indices = np.minimum(np.arange(len(film.times)), len(x) - 1)[:, None]
        lines.append(Line("", x[point_indices], y[point_indices], "ring"))

    def handle_tap(session: Session, _: str, x: float, y: float) -> None:
        nearest_index = int(np.linalg.norm(planar.coordinates - (x, y), axis=1).argmin())
        location = dataset.display_geometry.interpolate_location([nearest_index], [1])
        if session.scene.measure:
            session.set_measure_endpoint(location)
        elif run:
            tangent = dataset.geometry.tangent(dataset.geometry.place(location))
            tangent_components = tangent @ run.path.direction
            is_reusable = np.linalg.norm(tangent_components) > MIN_TANGENT_NORM
            session.launch_packet(location, tangent_components @ tangent if is_reusable else tangent[0])

    labels = "Embedding by geodesic distances", "first coordinate", "second coordinate"
    plot = LinePlot(*labels, tuple(lines), equal_axes=True, times=film.times if paths else None)
    note = (
        f"{planar.summary} The colours and the path are those of the 3-D view. Tap a point to start from it."
    )
    yield PlotGroup({"embedding": plot}, note, handle_tap, overlay=planar.apply_default_paint)


EMBEDDING = Tab(
    "embedding",
    "Embedding",
    "The cloud laid flat so that distances along it are kept",
    _iterate_plot_groups,
    supports_distances=True,
)
