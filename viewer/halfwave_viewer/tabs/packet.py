"""The tabs that each show one study of the packet: its spread, profile, symbol and Husimi function."""

from collections.abc import Iterator

import numpy as np

from halfwave import studies
from halfwave_viewer.tabs.base import Option, PlotGroup, Tab, TabContext, create_paper_scene_action

DURATION_FACTOR_OPTION = Option(
    "spread.span",
    "Follow for",
    "How long to follow the packet in these plots",
    {"The run's duration": 1, "4 times the duration": 4, "10 times the duration": 10},
    4,
)
PAPER_CIRCLE_ACTION = create_paper_scene_action(
    "Paper's circle", "Go to 4,000 random points on a circle", "circle"
)


def _iterate_spread_plots(context: TabContext) -> Iterator[PlotGroup]:
    duration = DURATION_FACTOR_OPTION.get_value(context.options) * float(context.run.path.times[-1])
    if context.display_result.scene.view.swarm:
        yield _build_swarm_plot_group(context.run_study(studies.swarm, duration))
        return
    result = context.run_study(studies.spreading, duration)
    if (time := result.ehrenfest_time) is None:
        note = f"The packet is still localised at t = {result.times[-1]:.3g}."
    elif time == 0:
        note = "The packet is as wide as the cloud's features from the start: lower h."
    else:
        note = f"From the Ehrenfest time, t = {time:.3g}, the packet no longer marks one place."
    yield PlotGroup({"spread": result.plot(), "error-against-time": result.plot_errors()}, note)


def _build_swarm_plot_group(result: studies.Swarm) -> PlotGroup:
    is_finite = np.isfinite(result.gaps)
    note = f"The two means are at most {result.gaps[is_finite].max(initial=0):.2g} apart."
    if not is_finite.all():
        exit_time = result.times[is_finite.argmin()]
        note += f" From t = {exit_time:.3g}, particles are leaving at a boundary that reflects the wave."
    return PlotGroup({"spread": result.plot(), "means": result.mean_plot()}, note)


def _iterate_profile_plots(context: TabContext) -> Iterator[PlotGroup]:
    selected_propagator = context.run.scene.settings.propagator
    names = ("halfwave", "schrodinger" if selected_propagator == "halfwave" else selected_propagator)
    profiles = [context.run_study(studies.profiles, context.animation_times, name) for name in names]
    max_density = max(float(profile.densities.max()) for profile in profiles)
    plots = {f"{profile.propagator}-profile": profile.plot_animation(max_density) for profile in profiles}
    yield PlotGroup(plots, "The free packet's density on the samples along the geodesic, scaled to area 1.")


def _iterate_symbol_plots(context: TabContext) -> Iterator[PlotGroup]:
    result = context.run_study(studies.symbol)
    yield PlotGroup(
        {"symbol": result.plot(), "group-speed": result.speed_plot()},
        f"The packet has energy {result.energy:.3g} and speed {result.speed:.2f}. "
        "The dots are measured with coherent states at its start.",
    )


def _iterate_husimi_plots(context: TabContext) -> Iterator[PlotGroup]:
    result = context.run_study(studies.husimi, context.animation_times)
    variables = (
        "position and momentum" if context.run.path.parameters.dimension == 1 else "momentum at its centre"
    )
    note = f"The wave's overlap with the packet of each {variables}, in the density's colours."
    yield PlotGroup({"husimi": result.plot_animation()}, note)


SPREAD = Tab(
    "spread",
    "Spread",
    "How a free packet spreads, and when it stops standing for a particle",
    _iterate_spread_plots,
    (DURATION_FACTOR_OPTION,),
)
PROFILE = Tab(
    "profile",
    "Profile",
    "From the paper: the packet's shape along its path, under both propagators",
    _iterate_profile_plots,
    actions=(
        PAPER_CIRCLE_ACTION,
        create_paper_scene_action("Lattice circle", "The same with evenly spaced points", "lattice-circle"),
    ),
    is_paper_figure=True,
)
SYMBOL = Tab(
    "symbol",
    "Symbol",
    "From the paper: the energy that the graph gives a wave of each momentum",
    _iterate_symbol_plots,
    is_paper_figure=True,
)
HUSIMI = Tab(
    "husimi",
    "Husimi",
    "From the paper: the packet in phase space, with the classical particle on it",
    _iterate_husimi_plots,
    actions=(PAPER_CIRCLE_ACTION,),
    is_paper_figure=True,
)
