"""Execution of a sweep, locally or on an executor, with an optional journal."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, as_completed
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

import numpy as np
from cachetools import LRUCache, cached

from halfwave.arrays import Floats
from halfwave.errors import SettingError
from halfwave.geometry import Geometry
from halfwave.numerics.parallel import map_parallel
from halfwave.settings import Settings
from halfwave.sweeps.grid import Cell, Sweep
from halfwave.sweeps.journal import Journal, Result
from halfwave.sweeps.scoring import Score, evaluate_cell, require_reference


@dataclass(frozen=True, eq=False)
class ErrorMap:
    """Arrays are (len(hs), len(epsilons)), NaN where a cell is missing."""

    sweep: Sweep
    error: Floats
    """The error in the quantity `sweep.compare`."""
    energy: Floats
    reasons: dict[tuple[int, int], str]
    """Why each failed cell has no error, keyed by (row, column)."""

    @classmethod
    def collect(cls, sweep: Sweep, scores: Iterable[tuple[Cell, Score]]) -> "ErrorMap":
        error, energy = np.full((2, len(sweep.hs), len(sweep.epsilons)), np.nan)
        reasons = {}
        for cell, score in scores:
            index = cell.row, cell.column
            error[index], energy[index] = score.get_error(sweep.compare), score.energy
            if np.isnan(error[index]):
                reasons[index] = score.reason or "The distance from the start cannot be measured."
        return cls(sweep, error, energy, reasons)

    @property
    def progress(self) -> str:
        """A title suffix with the count of finished cells; empty once all have finished."""
        finished_count = np.isfinite(self.error).sum() + len(self.reasons)
        return f" ({finished_count} of {self.error.size} cells)" if finished_count < self.error.size else ""

    def best(self, criterion: Literal["error", "energy"] = "error") -> tuple[float, float]:
        """Return the (ε, h) that minimises `criterion`."""
        values = getattr(self, criterion)
        if np.isnan(values).all():
            raise SettingError(
                f"No cell has a value for criterion={criterion!r}: run the sweep, or widen its range."
            )
        row, column = np.unravel_index(np.nanargmin(values), values.shape)
        return self.sweep.epsilons[column], self.sweep.hs[row]

    def get_best_settings(self, criterion: Literal["error", "energy"] = "error") -> Settings:
        """Return all the settings of the best cell, for `GeodesicSolver.from_settings`."""
        epsilon, h = self.best(criterion)
        return replace(self.sweep.settings, epsilon=epsilon, h=h)


def run(
    geometry: Geometry, sweep: Sweep, executor: Executor | None = None, journal: str | Path | None = None
) -> Iterator[tuple[Cell, Score]]:
    """Yield each cell with its score as it finishes. Cells in the `journal` file are not recomputed."""
    require_reference(geometry, sweep)

    def compute_results(cells: list[Cell]) -> Iterator[tuple[Cell, Result]]:
        evaluate = partial(_evaluate_on_executor, executor) if executor else _evaluate_locally
        for cell, score in evaluate(geometry, cells):
            yield cell, asdict(score)

    job_journal = Journal(journal, geometry.fingerprint if journal else None)
    return (
        (cell, Score(**result))
        for cell, result in job_journal.resume_jobs(sweep.build_cells(), compute_results)
    )


@contextmanager
def executor_for(scheduler: str | None) -> Iterator[Executor | None]:
    """Yield a Dask executor for `scheduler`, an address or "local" (a new cluster); None runs serially."""
    if scheduler is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError as error:
        raise SettingError("A scheduler needs Dask: install halfwave with its [dask] extra.") from error
    local_options = {"threads_per_worker": 1, "dashboard_address": None, "host": "127.0.0.1"}
    try:
        client = Client(**local_options) if scheduler == "local" else Client(scheduler, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise SettingError(
            f"No Dask scheduler answers at {scheduler}: check the address, or use 'local'."
        ) from error
    with client:
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]


def _evaluate_locally(geometry: Geometry, cells: list[Cell]) -> Iterator[tuple[Cell, Score]]:
    """Yield each cell with its score, computed in this process.

    A free wave already uses all cores, so its cells run serially. Relaunched packets do not, so their
    cells run in parallel, ordered by h/ε, with which their cost grows.
    """
    score_cell, parallel_cells = partial(evaluate_cell, geometry), list[Cell]()
    if all(cell.settings.uses_relaunch and not cell.scores_wave for cell in cells):
        # Run the first cell alone, or every thread would compute the shared references and distances.
        cells, parallel_cells = cells[:1], sorted(cells[1:], key=lambda cell: cell.h / cell.epsilon)
    yield from ((cell, score_cell(cell)) for cell in cells)
    yield from map_parallel(score_cell, parallel_cells, "Tracing")


def _evaluate_on_executor(
    executor: Executor, geometry: Geometry, cells: list[Cell]
) -> Iterator[tuple[Cell, Score]]:
    columns = (list(column) for _, column in groupby(cells, lambda cell: cell.epsilon))
    futures = [executor.submit(_evaluate_column, _SharedGeometry(geometry), column) for column in columns]
    try:
        for future in as_completed(futures):
            yield from future.result()
    finally:
        for future in futures:
            future.cancel()


@dataclass(frozen=True)
class _SharedGeometry:
    """A geometry that each worker process builds only once. Pickling omits names and labels, as unused."""

    geometry: Geometry

    def __reduce__(self) -> tuple[Any, ...]:
        return _prepare_geometry, (self.geometry.fingerprint, self.geometry.cloud, *self.geometry.options)


@cached(LRUCache(2), key=lambda fingerprint, *_: fingerprint, lock=threading.Lock())
def _prepare_geometry(fingerprint: str, *arguments: Any) -> _SharedGeometry:
    return _SharedGeometry(Geometry(*arguments))


def _evaluate_column(shared: _SharedGeometry, cells: list[Cell]) -> list[tuple[Cell, Score]]:
    return [(cell, evaluate_cell(shared.geometry, cell)) for cell in cells]
