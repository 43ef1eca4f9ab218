"""Incrementally computed error maps. Each cell is computed once for all sessions on the same cloud."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from halfwave.errors import SettingError
from halfwave.sweeps import ErrorMap, Score, Sweep, adaptive_score, evaluate_cell
from halfwave.sweeps.grid import Comparison
from halfwave_viewer.session.dataset import Dataset
from halfwave_viewer.session.packet_run import PacketRun
from halfwave_viewer.session.session import Session
from halfwave_viewer.tabs.base import Action, Option, TabContext, create_option_action
from halfwave_viewer.widgets.fields import AUTOMATIC_DIGIT_COUNT

REDRAW_INTERVAL_SECONDS = 0.6  # Each redraw briefly blocks the page's thread.
BOUND_LABELS = {"epsilon_from": "ε from", "epsilon_to": "ε to", "h_from": "h from", "h_to": "h to"}
MAX_BOUND_RATIO = 1000  # between an entered bound and its default, in either direction
SIZE_CHOICES = {f"{size} × {size}": size for size in (4, 8, 12, 16, 24, 32)}
DEFAULT_SIZE = 12
START_COUNT_CHOICES = {str(count): count for count in (1, 2, 4, 8, 16)}
COMPARISON_ACTION_TEXTS: dict[Comparison, tuple[str, str]] = {
    "positions": ("Position error", "Map how far the path is from the reference geodesic"),
    "distances": ("Paper's error", "Map how far the distance from the start is from the time"),
    "wave": ("Wave's error", "Map how far the wave is from the surface's own, in the L² norm"),
}


@dataclass(frozen=True)
class SweepOptions:
    """The options of a tab's sweep."""

    tab: str
    start_count: int
    compare: Comparison = "positions"
    offers_wave_error: bool = False
    """Whether the wave error is offered for a free wave. It is then the refined method's default."""

    @property
    def options(self) -> tuple[Option, ...]:
        tip = "An end of the range. Leave it empty for the automatic one"
        return (
            Option(
                f"{self.tab}.resolution",
                "Cells",
                "How many values of ε and of h to try",
                SIZE_CHOICES,
                DEFAULT_SIZE,
            ),
            Option(
                f"{self.tab}.starts",
                "Starts",
                "How many random launches each cell averages",
                START_COUNT_CHOICES,
                self.start_count,
            ),
            *(Option(f"{self.tab}.{name}", label, tip) for name, label in BOUND_LABELS.items()),
        )

    def build_sweep(self, context: TabContext) -> Sweep:
        size, start_count, *user_bounds = (option.get_value(context.options) for option in self.options)
        compare = self.get_comparison(context)
        # A wave's error is a mean over its whole support already.
        start_count = 1 if compare == "wave" else start_count
        grid = Sweep.around(
            context.display_result.dataset.geometry, context.run.scene.settings, size, start_count
        )
        default_bounds = [bound for span in context.run.parameter_ranges for bound in span]
        bounds = [bound or default for bound, default in zip(user_bounds, default_bounds, strict=True)]
        for label, bound, default in zip(BOUND_LABELS.values(), bounds, default_bounds, strict=True):
            if isinstance(bound, str) or not default / MAX_BOUND_RATIO <= bound <= default * MAX_BOUND_RATIO:
                raise SettingError(
                    f"“{label}” is out of range: under Sweep, give a number near {default:.3g}."
                )
        if bounds[0] >= bounds[1] or bounds[2] >= bounds[3]:
            raise SettingError("A range is empty: under Sweep, make each “from” less than its “to”.")
        epsilons, hs = (tuple(np.geomspace(low, high, size)) for low, high in (bounds[:2], bounds[2:]))
        return replace(grid, epsilons=epsilons, hs=hs, compare=compare)

    def build_named_sweeps(self, context: TabContext) -> dict[str, Sweep]:
        """Return the single sweep by its export file name, for `Tab.build_sweeps`."""
        return {"error-map": self.build_sweep(context)}

    def get_comparison(self, context: TabContext) -> Comparison:
        selected, available = context.options.get(f"{self.tab}.compare"), self._list_comparisons(context)
        is_refined_wave = "wave" in available and context.run.scene.settings.method == "refined"
        return next(
            (name for name in available if name == selected), "wave" if is_refined_wave else self.compare
        )

    def list_comparison_actions(self, context: TabContext) -> tuple[Action, ...]:
        """Return actions that select the other comparisons. Both path errors share their cached cells."""
        others = (name for name in self._list_comparisons(context) if name != self.get_comparison(context))
        return tuple(
            create_option_action(*COMPARISON_ACTION_TEXTS[name], f"{self.tab}.compare", name)
            for name in others
        )

    def _list_comparisons(self, context: TabContext) -> list[Comparison]:
        has_wave = self.offers_wave_error and not context.run.scene.settings.uses_relaunch
        return [name for name in COMPARISON_ACTION_TEXTS if has_wave or name != "wave"]

    def is_stopped(self, context: TabContext) -> bool:
        return bool(context.options.get(f"{self.tab}.stopped"))

    def list_stop_actions(self, context: TabContext, maps: Sequence[ErrorMap]) -> tuple[Action, ...]:
        is_stopped, tip = self.is_stopped(context), "Stop the sweep, or go on from where it stopped"
        action = create_option_action(
            "Go on" if is_stopped else "Stop", tip, f"{self.tab}.stopped", not is_stopped
        )
        return (action,) if any(error_map.progress for error_map in maps) else ()


def iterate_error_maps(
    dataset: Dataset, sweeps: Sequence[Sweep], stopped: bool = False
) -> Iterator[list[ErrorMap] | None]:
    """Yield the maps of the cached cells, then updated maps periodically, and None before each cell.

    The cells of `sweeps` are interleaved, so that they share each operator.
    """
    cells = [sweep.build_cells() for sweep in sweeps]
    scores = {
        cell: score
        for sweep_cells in cells
        for cell in sweep_cells
        if (score := dataset.small_cache.get_cached(cell))
    }
    missing = [cell for cell_group in zip(*cells, strict=True) for cell in cell_group if cell not in scores]

    def collect_maps() -> list[ErrorMap]:
        scored_cells = (
            [(cell, scores[cell]) for cell in sweep_cells if cell in scores] for sweep_cells in cells
        )
        return list(map(ErrorMap.collect, sweeps, scored_cells))

    yield collect_maps()
    last_redraw_time = time.monotonic()
    for cell in () if stopped else missing:
        yield None
        scores[cell] = dataset.small_cache(cell, partial(evaluate_cell, dataset.geometry, cell))
        if cell is missing[-1] or time.monotonic() - last_redraw_time > REDRAW_INTERVAL_SECONDS:
            yield collect_maps()
            last_redraw_time = time.monotonic()


def compute_error_map(dataset: Dataset, sweep: Sweep) -> ErrorMap:
    return [maps for maps in iterate_error_maps(dataset, [sweep]) if maps][-1][0]


def compute_adaptive_score(run: PacketRun, sweep: Sweep) -> Score | None:
    """Return the score of adaptive settings on the starts of `sweep`, or None if they are fixed."""
    if not run.scene.settings.is_adaptive:
        return None
    key = "adaptive", sweep.settings, sweep.starts
    return run.dataset.small_cache(key, lambda: (adaptive_score(run.dataset.geometry, sweep),))[0]


def get_marked_cell(run: PacketRun, sweep: Sweep) -> tuple[float, float] | None:
    """Return the (ε, h) of `run`, or None if a cell with those values would not reproduce it."""
    epsilon, h = run.solver.parameters.epsilon, run.solver.parameters.h
    return None if epsilon is None or compute_adaptive_score(run, sweep) else (epsilon, h)


def find_nearest_cell(sweep: Sweep, x: float, y: float) -> tuple[float, float]:
    epsilon_index, h_index = np.abs(np.log(np.divide([sweep.epsilons, sweep.hs], [[x], [y]]))).argmin(axis=1)
    return sweep.epsilons[epsilon_index], sweep.hs[h_index]


def build_cell_settings(epsilon: float, h: float) -> dict[str, float]:
    """Return `epsilon` and `h` as settings, rounded to the digits that their fields display."""
    return {
        name: float(f"{value:.{AUTOMATIC_DIGIT_COUNT}g}") for name, value in (("epsilon", epsilon), ("h", h))
    }


def apply_tapped_cell(sweep: Sweep, session: Session, plot_name: str, x: float, y: float) -> None:
    """Apply the settings of the cell nearest to (`x`, `y`), if `plot_name` is a map of `sweep`."""
    if plot_name.endswith("-map"):
        session.edit_scene(settings=build_cell_settings(*find_nearest_cell(sweep, x, y)))
