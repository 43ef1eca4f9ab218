"""The tab panel beside the 3-D view. Only the active tab is rendered and computed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from halfwave import export
from halfwave.progress import checkpoint
from halfwave.scene import View
from halfwave_viewer.session.results import ViewState, get_method_settings
from halfwave_viewer.session.session import Session, format_error
from halfwave_viewer.tabs import TABS, get_active_tab
from halfwave_viewer.tabs.base import Option, PlotGroup, Tab, TabContext
from halfwave_viewer.widgets.elements import (
    CollapsibleSection,
    Text,
    apply_style,
    create_button,
    create_column,
    create_row,
)
from halfwave_viewer.widgets.fields import FieldFactory

if TYPE_CHECKING:
    from halfwave_viewer.tabs.plot_view import PlotView


class TabPanel:
    def __init__(
        self,
        session: Session,
        download: Callable[[str, Callable[[], bytes]], None],
        request_view_state: Callable[[Callable[[ViewState], object]], None],
    ) -> None:
        self.session, self._download, self._request_view_state = session, download, request_view_state
        self.plot_group = PlotGroup()
        self.is_stale = True
        """Whether the plot group belongs to an earlier scene than the requested one."""
        self.job_slot = session.create_job_slot(
            on_error=lambda error: self._show_plot_group(PlotGroup(note=format_error(error)), {})
        )
        self._content_key: object = None
        self._context: TabContext | None = None
        self._retained_context: object = None
        self._paper_settings: object = None
        self._settings_to_restore: dict[str, str] = {}
        self._views: dict[str, PlotView] = {}
        self._controls: dict[object, Any] = {}
        self._tab_buttons = {
            tab: create_button(tab.title, tab.tip, partial(self.open, tab), "tab", "compact") for tab in TABS
        }
        rows = self._create_tab_row(is_paper_figure=False), self._create_tab_row(is_paper_figure=True)
        self._plots = apply_style(create_row(gap=0.6, sizing_mode="stretch_both"), "plots")
        self._note = Text("", "note", "caption")
        self._toolbar = apply_style(create_row(gap=0.4), "wraps", "bar")
        save_buttons = self._create_save_button("png"), self._create_save_button("svg")
        self._save_buttons = apply_style(create_row(*save_buttons, gap=0, sizing_mode=None), "compact")
        self.layout = create_column(
            create_column(*rows, gap=0.1),
            self._plots,
            self._note,
            self._toolbar,
            gap=0.5,
            sizing_mode="stretch_both",
        )

    def open(self, tab: Tab) -> None:
        """Activate `tab`.

        A paper figure selects the paper's method. Leaving it restores the settings, unless they were edited.
        """
        scene, settings = self.session.scene, {}
        if (
            tab.is_paper_figure
            and not get_active_tab(scene).is_paper_figure
            and scene.settings.method == "refined"
        ):
            settings = get_method_settings("paper")
            self._settings_to_restore = {name: getattr(scene.settings, name) for name in settings}
            self._paper_settings = scene.edit(settings=settings).settings
        elif not tab.is_paper_figure:
            settings = self._settings_to_restore if scene.settings == self._paper_settings else {}
            self._paper_settings = None
        self.session.edit_scene(settings=settings, view={"tab": tab.name})

    def update(self) -> None:
        session, scene, tab = self.session, self.session.scene, get_active_tab(self.session.scene)
        if (content_key := (tab, session.request.cloud_key, scene.measure is None)) != self._content_key:
            if session.overlay:  # The 3-D view was already notified, and must be notified again.
                session.post(session.notify_observers)
            self._content_key, self._context, self._views, session.overlay = content_key, None, {}, None
            self.plot_group = PlotGroup(note="Computing…")
        options = {key: value for key, value in scene.view.options.items() if key.startswith(f"{tab.name}.")}
        display_result, context = session.settled_result, self._context
        if display_result is None:
            self.is_stale, self._context = True, None
            self.job_slot.cancel()
        elif not (context and context.display_result is display_result and context.options == options):
            self.is_stale, self._context = True, TabContext(display_result, options)
            steps = self._iterate_plot_views(tab, self._context, scene.view, set(self._views))
            self.job_slot.stream_job(steps, lambda step: self._show_plot_group(*step), self._retain_context)
        try:
            self._render_tab(tab)
        except Exception as error:  # Replace the outdated plots with the error message.
            self.plot_group = PlotGroup(note=format_error(error))
            self._render_tab(tab)

    def _iterate_plot_views(
        self, tab: Tab, context: TabContext, view: View, plot_names: set[str]
    ) -> Iterator[tuple[PlotGroup, dict[str, "PlotView"]] | None]:
        """Yield each plot group with views of its plots that are not in `plot_names`.

        Building a view is too slow for an event handler, so it is done here, without the session's lock.
        """
        view_class = import_plot_view_class()
        for plot_group in tab.iterate_plot_groups(context):
            if plot_group is None:
                yield None
                continue
            new_views = {
                name: view_class(partial(self._handle_tap, name))
                for name in plot_group.plots
                if name not in plot_names
            }
            for name, plot_view in new_views.items():
                checkpoint("")
                plot_view.show(plot_group.plots[name], view)
            plot_names = set(plot_group.plots)
            yield plot_group, new_views

    def _show_plot_group(self, plot_group: PlotGroup, new_views: dict[str, "PlotView"]) -> None:
        self._views |= new_views
        self.plot_group, self.is_stale, self.session.overlay = plot_group, False, plot_group.overlay
        self.session.notify_observers()

    def _retain_context(self) -> None:
        self._retained_context = self._context  # keeps its results cached for the next context

    def _render_tab(self, tab: Tab) -> None:
        scene, plot_group = self.session.scene, self.plot_group
        for other, tab_button in self._tab_buttons.items():
            is_disabled = bool(scene.measure) and not other.supports_distances
            tab_button.param.update(color="primary" if other is tab else "default", disabled=is_disabled)
        for name, plot in plot_group.plots.items():
            if name not in self._views:  # dropped after a failure
                self._views[name] = import_plot_view_class()(partial(self._handle_tap, name))
            self._views[name].show(plot, scene.view)
        self._views = {name: self._views[name] for name in plot_group.plots}
        self._plots.css_classes = ["plots", f"of-{len(self._views)}"]
        _set_children(self._plots, [view.layout for view in self._views.values()])
        self._note.set_text(plot_group.note)
        _set_children(self._toolbar, [*self._iterate_tab_controls(tab), self._save_buttons])

    def _iterate_tab_controls(self, tab: Tab) -> Iterator[Any]:
        def get_or_create(key: object, create: Callable[[], Any]) -> Any:
            return self._controls.get(key) or self._controls.setdefault(key, create())

        for option in tab.options:
            yield get_or_create(option.key, partial(self._create_option_field, option))
        for action in (*tab.actions, *self.plot_group.actions):
            run_action = partial(self._run_action, action.label)
            create = partial(create_button, action.label, action.tip, run_action, "compact")
            yield get_or_create(action.label, create)
        if tab.sweep_options:
            yield get_or_create(tab, partial(self._create_sweep_menu, tab))

    def _create_tab_row(self, is_paper_figure: bool) -> Any:
        buttons = (self._tab_buttons[tab] for tab in TABS if tab.is_paper_figure == is_paper_figure)
        return apply_style(create_row(*buttons, gap=0.15), "wraps")

    def _create_option_field(self, option: Option) -> Any:
        fields = FieldFactory(self.session)

        def read_option() -> Any:
            return option.get_value(self.session.scene.view.options)

        def write_option(value: Any) -> None:
            self.session.edit_scene(view={"options": {option.key: value}})

        if option.choices:
            return fields.create_choice(
                "select", option.label, option.tip, option.choices, read_option, write_option
            )
        return fields.create_number_input(option.label, option.tip, read_option, write_option)

    def _create_sweep_menu(self, tab: Tab) -> Any:
        def build_rows() -> list[Any]:
            return [
                create_row(*map(self._create_option_field, tab.sweep_options[index : index + 2]))
                for index in range(0, len(tab.sweep_options), 2)
            ]

        fold = CollapsibleSection(
            "Sweep…", "Change the sweep's range, resolution and starts", build_rows, menu=True
        )
        apply_style(fold.layout[1], "upwards")
        return fold.layout

    def _run_action(self, label: str) -> None:
        for action in (*get_active_tab(self.session.scene).actions, *self.plot_group.actions):
            if action.label == label:
                with self.session.report_errors():
                    action.callback(self.session)

    def _handle_tap(self, name: str, x: float, y: float) -> None:
        if self.plot_group.on_tap:
            with self.session.report_errors():
                self.plot_group.on_tap(self.session, name, x, y)

    def _create_save_button(self, image_format: Literal["png", "svg"]) -> Any:
        tip = f"Download these plots as {image_format.upper()}"
        return create_button(
            image_format.upper(), tip, partial(self._download_plots, image_format), "quiet", "compact"
        )

    def _download_plots(self, image_format: Literal["png", "svg"]) -> None:
        plots, theme = self.plot_group.plots, self.session.scene.view.theme

        def download_plots(view_state: ViewState) -> None:
            for name, plot in plots.items():
                self._download(
                    f"{name}.{image_format}",
                    partial(export.plot_image, plot.select_time(view_state["time"]), image_format, theme),
                )

        if plots and not self.is_stale:
            self._request_view_state(download_plots)
        else:
            self.session.set_notice("There is no plot of this scene to download yet: wait for it to appear.")


def import_plot_view_class() -> "type[PlotView]":
    """Import and return PlotView. HoloViews is slow to import, so this runs in the background after load."""
    from halfwave_viewer.tabs.plot_view import PlotView

    return PlotView


def _set_children(layout: Any, objects: list[Any]) -> None:
    if list(layout.objects) != objects:
        layout.objects = objects
