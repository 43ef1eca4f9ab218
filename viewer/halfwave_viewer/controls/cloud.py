"""Controls that select the point cloud and display its summary."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import panel as pn

from halfwave.files import SUFFIXES
from halfwave.rendering.projection import get_coordinate_names
from halfwave.scene import MAX_NAME_LENGTH, FileData, Measure, ShapeData
from halfwave.shapes import SHAPES
from halfwave.surfaces.fitted.manifold_estimation import MAX_MANIFOLD_DIMENSION
from halfwave_viewer.controls.uploads import UploadedFile
from halfwave_viewer.session.dataset import DataSource
from halfwave_viewer.session.results import RESET_CAMERA
from halfwave_viewer.session.session import Session
from halfwave_viewer.widgets.elements import (
    CollapsibleSection,
    Text,
    add_tooltip,
    create_button,
    create_column,
    create_row,
)
from halfwave_viewer.widgets.fields import FieldFactory

POINT_COUNTS = (1000, 2000, 4000, 6000, 8000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000)
MAX_CHECKBOX_COUNT = 40  # More would fill the sidebar, so a text input is used instead.
SAMPLING_FIELD_TEXTS = {
    "noise": ("Noise", "Standard deviation of the noise added along each axis"),
    "unevenness": ("Uneven", "How many times denser the samples are at one end than at the other"),
    "seed": ("Seed", "Another seed draws other samples of the same shape"),
}


class CloudControls(FieldFactory):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._summary_slot = session.create_job_slot()
        self._summarized_key: object = None
        self._last_opened: object = None
        tip = "A built-in shape, or the file that you opened"
        shape = self.create_choice(
            "select", "Cloud", tip, self._list_cloud_choices, self._get_selected_cloud, self._open_cloud
        )
        self._count_field = self.create_choice(
            "select",
            "Points",
            "How many points to sample from the shape",
            lambda: {
                f"{count:,}": count
                for count in sorted({*POINT_COUNTS, self.get_value("data.count") or POINT_COUNTS[0]})
            },
            lambda: self.get_value("data.count"),
            partial(self._resample_shape, "count"),
        )
        self._count_field.styles |= {"max-width": "8em"}
        tip = f"Open your own points or a saved scene. Formats: {' '.join(SUFFIXES)}"
        open_button = add_tooltip(pn.widgets.Button(label="Open or drop a file…"), tip, "opens-file")
        self.layout = create_column(create_row(shape, self._count_field), open_button, gap=0.6)
        self.section = CollapsibleSection(
            "Data",
            "What the cloud contains, which columns are used, and how it is sampled",
            self._build_data_section,
        )
        session.add_observer(self._update_controls)

    def _list_cloud_choices(self) -> dict[str, str]:
        data = self.session.scene.data
        files = [*self.session.files, *([data.name] if isinstance(data, FileData) else [])]
        return {f"File: {name}": f"File: {name}" for name in files} | {
            shape.title: name for name, shape in SHAPES.items()
        }

    def _get_selected_cloud(self) -> str:
        data = self.session.scene.data
        return data.shape if isinstance(data, ShapeData) else f"File: {data.name}"

    def _open_cloud(self, name: str) -> None:
        if name in SHAPES:
            self.session.open_data(ShapeData(shape=name, count=SHAPES[name].default_count))
        else:
            self.session.open_data(*self.session.files[name.removeprefix("File: ")])

    def _resample_shape(self, name: str, value: float) -> None:
        """Set the sampling parameter `name` to `value`, and reset what refers to the old row indices."""
        measure = self.session.scene.measure and Measure()
        view_update = {**RESET_CAMERA, "time": 0}
        self.session.edit_scene(view_update, data={name: value}, launch=None, pinned=None, measure=measure)

    def _update_controls(self) -> None:
        """Expand the Data section once for each newly read or ambiguous file."""
        session = self.session
        self._count_field.visible = isinstance(session.scene.data, ShapeData)
        opened = session.pending_column_choice or (session.settled_result and session.request.source)
        if opened and opened is not self._last_opened:
            self._last_opened, self.section.toggle.value = opened, True

    def _build_data_section(self) -> Iterator[Any]:
        self._summary, self._column_selector = Text(), create_column()
        self._sampling_row = create_row(*map(self._create_sampling_field, SAMPLING_FIELD_TEXTS))
        self._member_field = self.create_choice(
            "select",
            "Sheet or array",
            "The part of the file that holds the points",
            lambda: {"Choose…": None} | {name: name for name in self._list_members()},
            self._get_selected_member,
            self._open_member,
        )
        self.session.add_observer(self._update_summary)
        dimension = self.create_choice(
            "select",
            "Dimension",
            "1 for curves, 2 for surfaces, and so on. Packets, distances and the embedding all use it",
            self._list_dimension_choices,
            lambda: self.get_value("settings.dimension"),
            # A pinned run was traced on the surface of the old dimension.
            lambda selected: self.session.edit_scene(settings={"dimension": selected}, pinned=None),
        )
        yield from (self._summary, self._sampling_row, self._member_field, self._column_selector, dimension)

    @property
    def _source(self) -> DataSource | None:
        choice = self.session.pending_column_choice
        return choice[0] if choice else self.session.request.source

    def _list_members(self) -> tuple[str, ...]:
        return self._source.members if isinstance(self._source, UploadedFile) else ()

    def _get_selected_member(self) -> str | None:
        columns = None if self.session.pending_column_choice else self.get_value("data.columns")
        return columns[0] if columns and columns[0] in self._list_members() else None

    def _open_member(self, name: str | None) -> None:
        if name and self._source:
            self._reopen_source(self._source, [name])

    def _list_dimension_choices(self) -> dict[str, int | None]:
        display_result = self.session.current_result
        max_dimension = (
            min(display_result.dataset.geometry.samples.points.shape[1], MAX_MANIFOLD_DIMENSION)
            if display_result
            else 1
        )
        dimensions = {*range(1, max_dimension + 1), self.get_value("settings.dimension") or 1}
        return {"Automatic": None} | {str(dimension): dimension for dimension in sorted(dimensions)}

    def _create_sampling_field(self, name: str) -> Any:
        read, write = partial(self.get_value, f"data.{name}"), partial(self._resample_shape, name)
        return self.create_number_input(
            *SAMPLING_FIELD_TEXTS[name], read, write, blank=getattr(ShapeData(), name)
        )

    def _update_summary(self) -> None:
        session, display_result = self.session, self.session.current_result
        self._sampling_row.visible = (
            isinstance(session.scene.data, ShapeData) and not session.pending_column_choice
        )
        self._member_field.visible = len(self._list_members()) > 1
        dataset = display_result.dataset if display_result else None
        if (dataset, session.pending_column_choice) == self._summarized_key:
            return
        self._summarized_key, self._column_selector.objects = (dataset, session.pending_column_choice), []
        self._summary_slot.cancel()
        if session.pending_column_choice:
            source, candidates = session.pending_column_choice
            if candidates and set(candidates) <= set(self._list_members()):
                self._summary.set_text(f"Which sheet or array of {source.name} holds the points?")
                widgets = []
            else:
                self._summary.set_text(f"Which columns of {source.name} are the coordinates?")
                widgets = self._create_column_selector(source, candidates, ())
            cancel_button = create_button("Cancel", "Leave this file unopened", self._cancel_opening)
            self._column_selector.objects = [*widgets, cancel_button]
            return
        self._summary.set_text("Surveying…")
        if dataset is None:
            return
        self._summary_slot.run_job(
            lambda: dict.fromkeys([*dataset.cloud.notes, *dataset.geometry.summary().sentences()]),
            lambda sentences: self._summary.set_text(*sentences),
        )
        if session.request.source:
            selected_names = get_coordinate_names(dataset.cloud)
            numeric_names = [
                name for name, values in dataset.cloud.labels.items() if values.dtype.kind in "iuf"
            ]
            self._column_selector.objects = self._create_column_selector(
                session.request.source, (*selected_names, *numeric_names), selected_names
            )

    def _cancel_opening(self) -> None:
        self.session.pending_column_choice = None
        self.session.set_notice()

    def _reopen_source(self, source: DataSource, columns: Iterable[str]) -> None:
        keys = tuple(key[:MAX_NAME_LENGTH] for key in columns)
        self.session.open_data(FileData(name=source.name, columns=keys), source)

    def _create_column_selector(
        self, source: DataSource, names: tuple[str, ...], selected_names: tuple[str, ...]
    ) -> list[Any]:
        selector: Any
        if len(names) <= MAX_CHECKBOX_COUNT:
            selector = pn.widgets.CheckBoxGroup(options=list(names), value=list(selected_names), inline=True)
            add_tooltip(selector, "Tick the columns that are coordinates; the others become labels")
        else:
            selector = pn.widgets.TextInput(label="Coordinates", placeholder="all")
            add_tooltip(
                selector, "Names such as x,y,z, positions from 0 such as 1-24, or all that hold numbers"
            )

        def apply_columns() -> None:
            is_text = isinstance(selector.value, str)
            columns = (
                [key.strip() for key in (selector.value or "all").split(",")] if is_text else selector.value
            )
            self._reopen_source(source, columns)

        return [
            selector,
            create_button("Use these columns", "Read the file again with these coordinates", apply_columns),
        ]
