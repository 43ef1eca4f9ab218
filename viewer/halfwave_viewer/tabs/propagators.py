"""The paper's comparison: an error map for Schrödinger's equation and one for the half-wave."""

from collections.abc import Iterator

import numpy as np

from halfwave import studies
from halfwave.propagators import PropagatorName
from halfwave.rendering.plots import Plot
from halfwave.scene import convert_to_location
from halfwave.sweeps import Sweep
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs.base import Option, PlotGroup, Tab, TabContext, create_paper_scene_action
from halfwave_viewer.tabs.error_maps import (
    SweepOptions,
    build_cell_settings,
    find_nearest_cell,
    get_marked_cell,
    iterate_error_maps,
)

SWEEP_OPTIONS = SweepOptions("propagators", start_count=1, compare="distances")
SCHRODINGER_FORM_OPTION = Option(
    "propagators.form",
    "Schrödinger",
    "exp(−ithΔ/2) moves at unit speed. The paper's captions leave out the ½, which doubles it",
    {"With the ½, at speed 1": "schrodinger", "Without it, as in the captions": "schrodinger-caption"},
    "schrodinger",
)
CURVE_TIME_COUNT = 21
COMPARISON_CAPTIONS = {
    "positions": "RMS error in position",
    "distances": "The paper's RMS error, of distance against time",
}
CAPTION_SUFFIX = "with new starts for each cell. Tap one to load it. The lines are ε = h^(2+α)."


def _build_sweeps(context: TabContext) -> dict[str, Sweep]:
    grid = SWEEP_OPTIONS.build_sweep(context)
    names: tuple[PropagatorName, ...] = SCHRODINGER_FORM_OPTION.get_value(context.options), "halfwave"
    return {f"{name}-errors": studies.build_propagator_sweep(grid, name) for name in names}


def _iterate_plot_groups(context: TabContext) -> Iterator[PlotGroup | None]:
    run, sweeps = context.run, _build_sweeps(context)
    geometry, sweep_list = run.dataset.geometry, list(sweeps.values())
    marked_cell = get_marked_cell(run, sweep_list[-1])
    note = f"{COMPARISON_CAPTIONS[sweep_list[0].compare]}, {CAPTION_SUFFIX}"
    times = tuple(np.linspace(0, run.path.times[-1], CURVE_TIME_COUNT))
    guides = studies.regime_lines(geometry, sweep_list[0])
    curves: dict[str, Plot] = {
        f"{name}-distance": context.run_study(studies.distance_curve, times, name).plot()
        for name in (sweep.settings.propagator for sweep in sweep_list)
    }

    def handle_tap(session: Session, name: str, x: float, y: float) -> None:
        if sweep := sweeps.get(name):
            cell_parameters = find_nearest_cell(sweep, x, y)
            seed = next(
                cell.seed for cell in sweep.build_cells() if (cell.epsilon, cell.h) == cell_parameters
            )
            settings = build_cell_settings(*cell_parameters) | {"propagator": sweep.settings.propagator}
            start, direction = geometry.random_starts(1, seed)[0]
            session.launch_packet(convert_to_location(geometry, start), direction, settings=settings)

    for maps in iterate_error_maps(run.dataset, sweep_list, SWEEP_OPTIONS.is_stopped(context)):
        if maps is None:
            yield None
            continue
        heatmaps = studies.propagator_heatmaps(maps, guides, marked_cell)
        plots = dict(zip(sweeps, heatmaps, strict=True)) | curves
        actions = (
            *SWEEP_OPTIONS.list_comparison_actions(context),
            *SWEEP_OPTIONS.list_stop_actions(context, maps),
        )
        yield PlotGroup(plots, note, handle_tap, actions)


PROPAGATORS = Tab(
    "propagators",
    "Propagators",
    "From the paper: the errors of Schrödinger's equation and of the half-wave, side by side",
    _iterate_plot_groups,
    sweep_options=(*SWEEP_OPTIONS.options, SCHRODINGER_FORM_OPTION),
    actions=(
        create_paper_scene_action(
            "Paper's circle",
            "Go to 4,000 random points on a circle",
            "circle",
            {"propagators.resolution": 16},
        ),
    ),
    build_sweeps=_build_sweeps,
    is_wide=True,
    is_paper_figure=True,
)
