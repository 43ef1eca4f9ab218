"""The sidebar. A lesson can duplicate its controls on the lesson card."""

from collections.abc import Iterator
from functools import cache

from halfwave.scene import Scene
from halfwave_viewer.controls.cloud import CloudControls
from halfwave_viewer.controls.view import ViewControls
from halfwave_viewer.controls.wave import WaveControls
from halfwave_viewer.session.session import Session
from halfwave_viewer.widgets.elements import create_column
from halfwave_viewer.widgets.fields import Field


class SideBar:
    def __init__(self, session: Session) -> None:
        cloud, wave, view = CloudControls(session), WaveControls(session), ViewControls(session)
        self.switches, self.actions = wave.switches, view.actions
        """Both are displayed in the page header."""
        self._visible_layouts = cloud.layout, wave.layout, view.colouring
        self._sections = cloud.section, *wave.sections, view.section
        self.layout = create_column(
            *self._visible_layouts, create_column(*(fold.layout for fold in self._sections), gap=0), gap=1.2
        )

    def iterate_fields(self) -> Iterator[Field]:
        """Yield every field, building each collapsible section only when the iteration reaches it."""
        for layout in self._visible_layouts:
            yield from layout.select(Field)
        for fold in self._sections:
            yield from fold.get_content().select(Field)

    def duplicate_field(self, label: str) -> Field:
        return next(field for field in self.iterate_fields() if field.state["label"] == label).duplicate()


@cache
def list_control_labels() -> tuple[str, ...]:
    idle_session = Session(Scene(), lambda _: None)
    return tuple(field.state["label"] for field in SideBar(idle_session).iterate_fields())
