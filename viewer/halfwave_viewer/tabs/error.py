"""The Error tab, the default: the error over (ε, h), and the packet's recovered distance or path error."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from halfwave.arrays import Floats
from halfwave.errors import HalfwaveError
from halfwave.references import compute_distances_from
from halfwave.rendering.plots import Heatmap, Line, LinePlot, Style, error_heatmap
from halfwave.sweeps import ErrorMap, Sweep
from halfwave_viewer.session.packet_run import PacketRun
from halfwave_viewer.session.results import DisplayResult
from halfwave_viewer.tabs.base import PlotGroup, Tab, TabContext, create_option_action
from halfwave_viewer.tabs.error_maps import (
    SweepOptions,
    apply_tapped_cell,
    compute_adaptive_score,
    get_marked_cell,
    iterate_error_maps,
)

SWEEP_OPTIONS = SweepOptions("error", start_count=2, offers_wave_error=True)
MAX_PLOTTED_POINT_COUNT = 2000  # More points would only overlap.
PATH_ERROR_KEY = "error.of_path"
PLOT_ERROR_ACTION = create_option_action(
    "Plot its error", "Plot this path's estimated and measured error below", PATH_ERROR_KEY, True
)
PLOT_DISTANCE_ACTION = create_option_action(
    "Plot its distance", "Plot the distance from the start below", PATH_ERROR_KEY, None
)


def build_marked_heatmap(run: PacketRun, error_map: ErrorMap, energy: bool = False) -> Heatmap:
    """Return the heatmap of `error_map` with a marker at the (ε, h) of `run`.

    The result is cached, so an unchanged map is the same object and is not redrawn.
    """
    marked_cell, progress = get_marked_cell(run, error_map.sweep), error_map.progress

    def build_heatmap() -> Heatmap:
        plot = error_heatmap(error_map, "energy" if energy else "error", marked_cell)
        if energy or run.reference.exact or error_map.sweep.compare == "wave":
            return plot
        label = plot.value_label.replace("error", "gap")
        return replace(plot, title=f"{label} to the classical estimate{progress}")

    return run.dataset.large_cache(("map", error_map.sweep, progress, energy, marked_cell), build_heatmap)


def format_tap_hint(run: PacketRun, sweep: Sweep) -> str:
    if adaptive := compute_adaptive_score(run, sweep):
        error = adaptive.get_error(sweep.compare)
        return f"Automatic ε and h change on the way, and score {error:.2g}; a tap fixes them at a cell's."
    if run.solver.parameters.epsilon is None:
        return "The map is of kernels, and this wave needs none: tap a cell to use its ε and h."
    return "Tap a cell to use its ε and h."


def _iterate_plot_groups(context: TabContext) -> Iterator[PlotGroup | None]:
    if context.display_result.run is None:
        yield _build_distance_plot_group(context.display_result)
        return
    run, sweep = context.run, SWEEP_OPTIONS.build_sweep(context)
    shows_path_error = context.options.get(PATH_ERROR_KEY) is True

    def build_plot_group(heatmap: Heatmap, line_plot: LinePlot) -> PlotGroup:
        name, switch_action = (
            ("path-error", PLOT_DISTANCE_ACTION)
            if shows_path_error
            else ("recovered-distance", PLOT_ERROR_ACTION)
        )
        return PlotGroup(
            {"error-map": heatmap, name: line_plot},
            f"{_summarize_path_error(run)} {format_tap_hint(run, sweep)}",
            partial(apply_tapped_cell, sweep),
            (*SWEEP_OPTIONS.list_comparison_actions(context), switch_action),
        )

    line_plot = _build_error_plot(run) if shows_path_error else None
    for maps in iterate_error_maps(run.dataset, [sweep]):
        if maps is None:
            yield None
            continue
        has_only_energy = np.isnan(maps[0].error).all() and np.isfinite(maps[0].energy).any()
        heatmap = build_marked_heatmap(run, maps[0], energy=bool(has_only_energy))
        if line_plot is None and not _has_exact_distance(run):  # The distances can then take seconds.
            yield build_plot_group(
                heatmap, _build_distance_plot(context.display_result, "Recovered distance: computing…", {})
            )
        line_plot = line_plot or context.get_or_compute(
            ("recovered", context.display_result.film), lambda: _compute_recovered_distance_plot(context)
        )
        yield build_plot_group(heatmap, line_plot)


def _has_exact_distance(run: PacketRun) -> bool:
    manifold = run.dataset.cloud.manifold
    return manifold is not None and manifold.distance(run.path.start, run.path.points[:1]) is not None


def _compute_reference_errors(run: PacketRun) -> Floats:
    return np.asarray(np.linalg.norm(run.path.points - run.reference.points, axis=1))


def _build_error_plot(run: PacketRun) -> LinePlot:
    """Plot the path's error estimate, where finite, and its distance from the reference."""
    times, error = run.path.times, run.path.error
    has_estimate, is_reliable = np.isfinite(error), run.reference.reliable
    band = np.zeros(has_estimate.sum()), error[has_estimate]
    measured_label = "measured" if run.reference.exact else "from the classical"
    reference_errors = _compute_reference_errors(run)[is_reliable]
    lines = (
        Line("estimated", times[has_estimate], error[has_estimate], band=band, colour="path"),
        Line(measured_label, times[is_reliable], reference_errors, colour="reference"),
    )
    return LinePlot("Error of this path", "time t", "distance", lines, has_time_axis=True)


def _summarize_path_error(run: PacketRun) -> str:
    errors = _compute_reference_errors(run)[run.reference.reliable][1:]
    if not len(errors):
        return f"This path has no reliable {run.reference.label} to be compared with."
    rms_error = np.sqrt(np.mean(errors**2))
    error_text = f"{rms_error:.2g} from the {run.reference.label} (RMS), and {errors.max():.2g} at most"
    range_text = "" if run.reference.reliable.all() else f", as far as t = {run.path.times[len(errors)]:.3g}"
    estimate = run.path.error[run.reference.reliable]
    estimate_text = f"; it estimates {estimate[np.isfinite(estimate)].max(initial=0):.2g}"
    return f"This path is {error_text}{range_text}{estimate_text}."


def _compute_recovered_distance_plot(context: TabContext) -> LinePlot:
    run = context.run
    geometry, start, reference = run.dataset.geometry, run.path.start, run.reference
    distances_by_role: dict[str, Floats] = {}
    try:
        distances_by_role["path"], is_exact = compute_distances_from(geometry, start, run.path.points)
        if reference.exact:  # Its distance decreases after a reflection or past the cut locus.
            reliable_points = reference.points[reference.reliable]
            distances_by_role["reference"] = compute_distances_from(geometry, start, reliable_points)[0]
        for trail in context.display_result.film.trails:
            if trail.role == "pinned":
                pinned_distances, _ = compute_distances_from(geometry, trail.points[0], trail.points)
                distances_by_role["pinned"] = pinned_distances
    except HalfwaveError as error:
        return _build_distance_plot(context.display_result, str(error), {})
    return _build_distance_plot(
        context.display_result, "Recovered distance" + ("" if is_exact else " (estimated)"), distances_by_role
    )


def _build_distance_plot(
    display_result: DisplayResult, title: str, distances_by_role: dict[str, Floats]
) -> LinePlot:
    times, reliable_count = display_result.film.times, int(display_result.film.trails[0].reliable.sum())
    distances_by_role = {"reference": display_result.scene.settings.pace * times} | distances_by_role

    def build_line(label: str, role: str, time_slice: slice, style: Style) -> Line:
        distances = distances_by_role[role][time_slice] if role in distances_by_role else times[:0]
        return Line(
            label if len(distances) > 1 else "",
            times[time_slice][: len(distances)],
            distances,
            style,
            colour=role,
        )

    lines = (
        build_line("pinned", "pinned", slice(None), "wide"),
        build_line("estimate", "path", slice(reliable_count), "solid"),
        build_line("unreliable", "path", slice(max(reliable_count - 1, 0), None), "dashed"),
        build_line("ideal", "reference", slice(None), "dashed"),
    )
    return LinePlot(title, "time t", "from the start", lines, has_time_axis=True)


def _build_distance_plot_group(display_result: DisplayResult) -> PlotGroup:
    cloud = display_result.dataset.cloud
    film = display_result.film
    drawn = display_result.dataset.display_geometry
    assert film.paint is not None
    points = drawn.get_points(slice(MAX_PLOTTED_POINT_COUNT))
    distances = film.paint.values[drawn.rows[:MAX_PLOTTED_POINT_COUNT]]
    if display_result.picture.render_mode == "mesh" and film.paint.at:
        distances = film.paint.at(points)
    distances, points = distances[np.isfinite(distances)], points[np.isfinite(distances)]
    chords = np.linalg.norm(points - film.marks[0], axis=1)
    limits = [0, chords.max(initial=0)]
    lines = Line("", chords, distances, "dots"), Line("equal", limits, limits, "dashed", colour="muted")
    plots = {"distances": LinePlot(film.paint.title, "in a straight line", "along the cloud", lines)}
    exact_distances = cloud.manifold.distance(film.marks[0], points) if cloud.manifold else None
    if exact_distances is None:
        return PlotGroup(
            plots, "No formula gives this cloud's true distances. None should be below the dashes."
        )
    error_lines = (Line("", exact_distances, distances - exact_distances, "dots"),)
    plots["distance-errors"] = LinePlot("Error of the distances", "true distance", "error", error_lines)
    rms_error = np.sqrt(np.mean((distances - exact_distances) ** 2))
    return PlotGroup(plots, f"These distances are {rms_error:.2g} from the true ones (RMS).")


ERROR = Tab(
    "error",
    "Error",
    "How the error depends on ε and h, and how far the packet has come",
    _iterate_plot_groups,
    build_sweeps=SWEEP_OPTIONS.build_named_sweeps,
    supports_distances=True,
)
