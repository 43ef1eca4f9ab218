"""Controls for the rendering of the cloud and the wave."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from halfwave.rendering.projection import get_coordinate_names
from halfwave_viewer.session.results import RESET_CAMERA
from halfwave_viewer.session.session import Session
from halfwave_viewer.widgets.elements import CollapsibleSection, create_button, create_row
from halfwave_viewer.widgets.fields import FieldFactory

COLOURING_CHOICES = {"Density": "density", "Real part": "real", "Phase": "phase"}


class ViewControls(FieldFactory):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        tip = "Show the wave's density, its real part, or its phase as a hue"
        self.colouring = self.bind_choice("Colouring", tip, COLOURING_CHOICES, "view.colouring", "segments")
        self.section = CollapsibleSection(
            "View", "Colour by a label, choose the axes, or reset the camera", self._build_view_section
        )
        self.actions = [
            self._create_toggle_button(
                "Switch between the dark and the light theme",
                "view.theme",
                {"Light": "light", "Dark": "dark"},
            ),
            self._create_toggle_button(
                "Large type and more room, for a projector",
                "view.presentation",
                {"Present": True, "Stop presenting": False},
            ),
        ]

    def _create_toggle_button(self, tip: str, path: str, choices: dict[str, Any]) -> Any:
        """Return a button that sets `path` to whichever of the two `choices` is not current."""
        switch = create_button(
            "", tip, lambda: self.create_setter(path)(choices[switch.label]), "quiet", "compact"
        )
        self.session.add_observer(
            lambda: switch.param.update(
                label=next(key for key in choices if choices[key] != self.get_value(path))
            )
        )
        return switch

    def _build_view_section(self) -> Iterator[Any]:
        session = self.session
        yield self.create_choice(
            "select",
            "Colour by",
            "Colour the cloud by a column that is not a coordinate",
            self._list_label_choices,
            lambda: self.get_value("view.label"),
            self.create_setter("view.label"),
        )
        axes = create_row(*map(self._create_axis_field, range(3)), gap=0.3)
        session.add_observer(lambda: axes.param.update(visible=len(self._get_coordinate_names()) > 3))
        yield axes
        tip = "Reset the camera so that it faces the path"
        yield create_button("Look at the path", tip, partial(session.edit_scene, RESET_CAMERA))

    def _list_label_choices(self) -> dict[str, str | None]:
        result = self.session.current_result
        names = result.dataset.cloud.labels if result else ()
        return {"(nothing)": None} | {name: name for name in names}

    def _get_coordinate_names(self) -> tuple[str, ...]:
        result = self.session.current_result
        return get_coordinate_names(result.dataset.cloud) if result else ()

    def _create_axis_field(self, axis_index: int) -> Any:
        def set_axis(coordinate: int | None) -> None:
            """Display `coordinate` on this axis, swapping two axes if it is already displayed."""
            axes: list[int | None] = list(self.session.scene.view.axes or range(3))
            if coordinate in axes:
                axes[axes.index(coordinate)] = axes[axis_index]
            axes[axis_index] = coordinate
            self.session.edit_scene(RESET_CAMERA, view={"axes": None if coordinate is None else axes})

        return self.create_choice(
            "select",
            f"Axis {axis_index + 1}",
            "The coordinate shown along this axis. The wave is computed in all of them",
            lambda: (
                {f"PC {axis_index + 1} ": None}
                | {name: index for index, name in enumerate(self._get_coordinate_names())}
            ),
            lambda: (axes := self.session.scene.view.axes) and axes[axis_index],
            set_axis,
        )
