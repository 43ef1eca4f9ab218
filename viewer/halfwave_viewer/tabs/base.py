"""The types that define a tab: a generator of plot groups for the displayed scene."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeAlias, TypeVar

import numpy as np

from halfwave import studies
from halfwave.rendering.film import Film
from halfwave.rendering.plots import Plot
from halfwave.sweeps import Sweep
from halfwave_viewer.session.packet_run import PacketRun
from halfwave_viewer.session.results import DisplayResult
from halfwave_viewer.session.session import Session

Value = TypeVar("Value")
Options: TypeAlias = Mapping[str, Any]
"""A view's options by "tab.option" key. They may come from an untrusted link, so they are validated."""

ANIMATION_FRAME_COUNT = 61  # 12 frames per second at the default playback speed


@dataclass(frozen=True)
class Option:
    """A tab setting stored in the scene: one of `choices`, or a number if `choices` is empty."""

    key: str
    label: str
    tip: str
    choices: Mapping[str, Any] = field(default_factory=dict)
    default: Any = None

    def get_value(self, options: Options) -> Any:
        value = options.get(self.key, self.default)
        if not self.choices:
            return value
        return next((choice for choice in self.choices.values() if choice == value), self.default)


@dataclass(frozen=True)
class Action:
    label: str
    tip: str
    callback: Callable[[Session], object]


@dataclass(frozen=True)
class PlotGroup:
    plots: Mapping[str, Plot] = field(default_factory=dict)
    """The plots by export file name."""
    note: str = ""
    on_tap: Callable[[Session, str, float, float], object] | None = None
    """Called with the session, the name of the tapped plot, and the x and y coordinates."""
    actions: tuple[Action, ...] = ()
    overlay: Callable[[Film], Film] | None = None
    """Transforms the film of the 3-D view while this group is displayed."""


@dataclass(frozen=True)
class TabContext:
    """The input of a tab. Its results stay cached for other sessions while it is referenced."""

    display_result: DisplayResult
    options: Options
    retained_results: list[object] = field(default_factory=list)

    @property
    def run(self) -> PacketRun:
        assert self.display_result.run is not None
        return self.display_result.run

    @property
    def animation_times(self) -> tuple[float, ...]:
        return tuple(np.linspace(0, self.display_result.film.times[-1], ANIMATION_FRAME_COUNT))

    def get_or_compute(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        self.retained_results.append(result := self.display_result.dataset.large_cache(key, compute))
        return result

    def run_study(self, study: Callable[..., Value], *arguments: Hashable) -> Value:
        """Return the cached result of `study` for the run's solver, start, direction and `arguments`."""
        run = self.run
        key = (study, run.scene.settings, run.scene.launch, *arguments)
        return self.get_or_compute(
            key, partial(study, run.solver, run.path.start, run.path.direction, *arguments)
        )


@dataclass(frozen=True, eq=False)
class Tab:
    name: str
    """As in `scene.view.tab`."""
    title: str
    tip: str
    iterate_plot_groups: Callable[[TabContext], Iterator[PlotGroup | None]]
    """Yields increasingly complete plot groups in the background. Yielding None lets other jobs run."""
    options: tuple[Option, ...] = ()
    sweep_options: tuple[Option, ...] = ()
    """The options in the "Sweep…" menu."""
    actions: tuple[Action, ...] = ()
    build_sweeps: Callable[[TabContext], dict[str, Sweep]] | None = None
    """Returns the sweeps of the tab's error maps, by export file name."""
    is_wide: bool = False
    is_paper_figure: bool = False
    """Whether it is a figure of the paper. These tabs have their own row and select the paper's method."""
    supports_distances: bool = False
    """Whether the tab is available in distance mode."""


def create_option_action(label: str, tip: str, key: str, value: object) -> Action:
    return Action(label, tip, lambda session: session.edit_scene(view={"options": {key: value}}))


def create_paper_scene_action(
    label: str, tip: str, experiment: str, options: Options | None = None
) -> Action:
    """Return an action that loads the paper's scene `experiment` with the tab `options`."""

    def load_scene(session: Session) -> None:
        view = {"tab": session.scene.view.tab, "options": options or {}}
        session.load_scene(studies.PAPER_SCENES[experiment].edit(view=view))

    return Action(label, tip, load_scene)
