"""The Tuning tab: maps of the error and the energy test, and the best cell by either criterion."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from halfwave.rendering.plots import Criterion
from halfwave.sweeps import ErrorMap
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs.base import Action, PlotGroup, Tab, TabContext
from halfwave_viewer.tabs.error import build_marked_heatmap, format_tap_hint
from halfwave_viewer.tabs.error_maps import (
    SweepOptions,
    apply_tapped_cell,
    build_cell_settings,
    compute_adaptive_score,
    find_nearest_cell,
    iterate_error_maps,
)

SWEEP_OPTIONS = SweepOptions("tuning", start_count=2)
CRITERION_TOOLTIPS: dict[Criterion, str] = {
    "error": "Use the (ε, h) with the least error on the map",
    "energy": "Use the (ε, h) with the least energy test, which needs no geodesic",
}
CAPTION = "The energy test |h²⟨ψ, Δψ⟩ − 1| needs no true geodesic, but only screens out bad settings."


def _iterate_plot_groups(context: TabContext) -> Iterator[PlotGroup | None]:
    sweep = SWEEP_OPTIONS.build_sweep(context)
    for maps in iterate_error_maps(context.run.dataset, [sweep], SWEEP_OPTIONS.is_stopped(context)):
        yield _build_plot_group(context, maps[0]) if maps else None


def _build_plot_group(context: TabContext, error_map: ErrorMap) -> PlotGroup:
    sweep, parameters, note = error_map.sweep, context.run.solver.parameters, CAPTION

    def apply_best_cell(criterion: Criterion, session: Session) -> None:
        session.edit_scene(settings=build_cell_settings(*error_map.best(criterion)))

    if compute_adaptive_score(context.run, sweep):
        note = f"{format_tap_hint(context.run, sweep)} {note}"
    elif parameters.epsilon:
        epsilon, h = find_nearest_cell(sweep, parameters.epsilon, parameters.h)
        cell = sweep.hs.index(h), sweep.epsilons.index(epsilon)
        error, energy = error_map.error[cell], error_map.energy[cell]
        run_settings = build_cell_settings(parameters.epsilon, parameters.h)
        if build_cell_settings(epsilon, h) == run_settings and np.isfinite(error):
            note = f"At the ring the error is {error:.2g} and the energy test {energy:.2g}. {note}"
    plots = {
        f"{name}-map": build_marked_heatmap(context.run, error_map, name == "energy")
        for name in CRITERION_TOOLTIPS
    }
    best_cell_actions = (
        Action(f"Best by {name}", tip, partial(apply_best_cell, name))
        for name, tip in CRITERION_TOOLTIPS.items()
    )
    actions = (
        *best_cell_actions,
        *SWEEP_OPTIONS.list_comparison_actions(context),
        *SWEEP_OPTIONS.list_stop_actions(context, [error_map]),
    )
    return PlotGroup(plots, note, partial(apply_tapped_cell, sweep), actions)


TUNING = Tab(
    "tuning",
    "Tuning",
    "The error beside the energy test, which needs no true geodesic, and the best (ε, h) by either",
    _iterate_plot_groups,
    sweep_options=SWEEP_OPTIONS.options,
    build_sweeps=SWEEP_OPTIONS.build_named_sweeps,
    is_wide=True,
)
