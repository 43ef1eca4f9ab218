"""The spectrum with the packet's band, eigenfunctions painted on the cloud, and the cut-off χ(h²Δ)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from halfwave import studies
from halfwave.rendering.film import Film, Trail
from halfwave.rendering.paint import Paint
from halfwave.rendering.plots import Line, Plot
from halfwave.studies.spectra import compute_max_eigenvalue_count
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs.base import (
    Option,
    PlotGroup,
    Tab,
    TabContext,
    create_option_action,
    create_paper_scene_action,
)

INITIAL_EIGENVALUE_COUNT = 25
EIGENVALUE_COUNT_OPTION = Option(
    "spectrum.count",
    "Eigenvalues",
    "How many of the smallest to compute",
    {str(count): count for count in (INITIAL_EIGENVALUE_COUNT, 60, 120, 240, 480)},
    60,
)
CUTOFF_RADIUS_OPTION = Option(
    "spectrum.reach",
    "Cut-off χ",
    "Keep only these momenta of the packet in the 3-D view",
    {"Off": 0, "|ξ| ± 0.25": 0.25, "|ξ| ± 0.5": 0.5, "|ξ| ± 0.8": 0.8},
    0,
)
EIGENFUNCTION_INDEX_KEY = "spectrum.painted"
SHOW_WAVE_ACTION = create_option_action(
    "Show the wave", "Take the eigenfunction off the cloud", EIGENFUNCTION_INDEX_KEY, None
)


def _iterate_plot_groups(context: TabContext) -> Iterator[PlotGroup]:
    """Yield INITIAL_EIGENVALUE_COUNT eigenvalues first, since the full count is much slower."""
    run = context.run
    settings = context.run.scene.settings
    requested_count = EIGENVALUE_COUNT_OPTION.get_value(context.options)
    kernel_key = (
        run.solver.wave_settings.epsilon,
        settings.method,
        settings.lam,
        settings.kernel,
        settings.cures,
    )
    operator_key = *kernel_key, settings.boundary_condition, settings.dimension, settings.noise
    count = min(requested_count, max(compute_max_eigenvalue_count(run.solver), 2))
    is_single_pass = count <= INITIAL_EIGENVALUE_COUNT or run.dataset.large_cache.get_cached(
        (*operator_key, count)
    )
    for pass_count in [count] if is_single_pass else [INITIAL_EIGENVALUE_COUNT, count]:
        spectrum = context.get_or_compute(
            (*operator_key, pass_count), partial(studies.spectrum, run.solver, pass_count)
        )
        actual_count = len(spectrum.eigenvalues)
        limit_note = f" This cloud allows only {actual_count}." if actual_count < requested_count else ""
        plot_group = _build_plot_group(context, spectrum)
        yield replace(
            plot_group, note=plot_group.note + (" Finding more…" if pass_count < count else limit_note)
        )


def _build_plot_group(context: TabContext, spectrum: studies.Spectrum) -> PlotGroup:
    run = context.run
    packet = context.run_study(studies.occupation)
    last_index = len(spectrum.eigenvalues) - 1
    selected_indices = [
        index for index in range(last_index + 1) if index == context.options.get(EIGENFUNCTION_INDEX_KEY)
    ]
    plot, note = spectrum.plot(packet), "Tap an eigenvalue to paint its eigenfunction."
    marker = Line("", selected_indices, spectrum.eigenvalues[selected_indices], "ring")
    plots: dict[str, Plot] = {"spectrum": replace(plot, lines=(*plot.lines, marker))}
    film = base_film = context.display_result.film
    if radius := CUTOFF_RADIUS_OPTION.get_value(context.options):
        cutoff = studies.Cutoff(radius, run.scene.settings.speed)
        filtered = context.run_study(studies.filter_packet, tuple(base_film.times), cutoff)
        estimate = Trail(
            "path", "Estimate from the cut-off wave", filtered.points, np.ones(len(filtered.points), bool)
        )
        references = (trail for trail in base_film.trails if trail.role == "reference")
        wave = filtered.wave.with_fringes(run.scene.settings, run.solver.parameters.h)
        film = Film(
            base_film.times, wave, "Cut-off wave", (estimate, *references), base_film.marks, base_film.paint
        )
        plots["cut-off"] = cutoff.plot(packet, run.solver.parameters.h)
        note += f" The cut-off keeps {filtered.kept:.0%} of the packet."
    for index in selected_indices:  # It is shown alone, since a wave on top would hide it.
        title = f"Eigenfunction {index}, at {spectrum.eigenvalues[index]:.3g}"
        interpolate = partial(spectrum.interpolate_eigenfunction, index)
        paint = Paint(spectrum.evaluate_eigenfunction(index), title, signed=True, at=interpolate)
        film = Film(base_film.times, paint=paint)

    def handle_tap(session: Session, name: str, x: float, _: float) -> None:
        if name == "spectrum":
            index = int(np.clip(round(x), 0, last_index))
            session.edit_scene(
                view={"options": {EIGENFUNCTION_INDEX_KEY: None if index in selected_indices else index}}
            )

    overlay = (
        None
        if film is base_film
        else lambda displayed_film: film if displayed_film is base_film else displayed_film
    )
    return PlotGroup(plots, note, handle_tap, (SHOW_WAVE_ACTION,) if selected_indices else (), overlay)


SPECTRUM = Tab(
    "spectrum",
    "Spectrum",
    "From the paper: the operator's eigenvalues against the manifold's, and a cut-off on them",
    _iterate_plot_groups,
    (EIGENVALUE_COUNT_OPTION, CUTOFF_RADIUS_OPTION),
    actions=(
        create_paper_scene_action(
            "Paper's sphere",
            "Go to 6,000 points on a sphere, with ε = e^−3.4 and 480 eigenvalues",
            "sphere",
            {EIGENVALUE_COUNT_OPTION.key: 480},
        ),
    ),
    is_paper_figure=True,
)
