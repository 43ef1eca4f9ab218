"""Convergence of the paper's peak and mean estimators in h and in N, compared with the proved rates."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.rendering.plots import Line, LinePlot, ShadedRegion
from halfwave.settings import Estimator
from halfwave.studies.refinements import Refinement, Trial, TrialErrors
from halfwave.sweeps.journal import Journal, Result

PROVED_RATES: dict[Estimator, tuple[str, float]] = {"peak": ("√h", 0.5), "mean": ("h", 1.0)}
MIN_FIT_VALUE_COUNT = 3  # a line through two values is no evidence of a power law


@dataclass(frozen=True, eq=False)
class Convergence:
    variable: Literal["h", "N"]
    values: Floats
    counts: Ints
    undersampled: Bools
    """Whether each value has fewer samples than `samples_needed`."""
    hs: np.ma.MaskedArray
    errors: dict[Estimator, np.ma.MaskedArray]
    """(seeds, values) for each estimator, masked where a trial has no result."""

    @classmethod
    def collect(cls, plan: Refinement, scores: Iterable[TrialErrors]) -> "Convergence":
        """Return the study of `plan` from `scores`, the errors of all its trials or of a prefix of them."""
        rows = np.array(list(scores) or [TrialErrors()])
        rows = np.pad(rows, ((0, -len(rows) % len(plan.values)), (0, 0)), constant_values=np.nan)
        table = rows.T.reshape(rows.shape[1], -1, len(plan.values))
        hs, *errors = (np.ma.MaskedArray(field_table, ~(field_table > 0)) for field_table in table)
        values, counts, undersampled = map(np.array, (plan.values, plan.counts, plan.undersampled))
        errors_by_estimator = dict(zip(PROVED_RATES, errors, strict=True))
        return cls(plan.variable, values, counts, undersampled, hs, errors_by_estimator)

    @property
    def fitted(self) -> Bools:
        """The mask of values that slopes are fitted to: the well-sampled ones, or all if too few."""
        return np.asarray(~self.undersampled | ((~self.undersampled).sum() < MIN_FIT_VALUE_COUNT))

    @property
    def mean_h(self) -> Floats:
        return _compute_geometric_mean(self.hs)

    def compute_mean_errors(self, estimator: Estimator) -> Floats:
        """Return the geometric mean over the seeds of the errors of `estimator`."""
        return _compute_geometric_mean(self.errors[estimator])

    def slope(self, estimator: Estimator) -> float:
        """Return the log-log least-squares slope of `estimator`'s error over the `fitted` values, or NaN."""
        mean_errors = self.compute_mean_errors(estimator)
        mask = np.isfinite(mean_errors) & self.fitted
        if mask.sum() < 2:
            return np.nan
        return float(np.polyfit(np.log(self.values[mask]), np.log(mean_errors[mask]), 1)[0])

    def plot(self) -> LinePlot:
        measured_lines, proved_lines = [], []
        for (estimator, (name, exponent)), colour in zip(
            PROVED_RATES.items(), ("warning", "path"), strict=True
        ):
            errors = self.errors[estimator]
            mean_errors = self.compute_mean_errors(estimator)
            slope = self.slope(estimator)
            is_finite = np.isfinite(mean_errors)
            label = estimator if np.isnan(slope) else f"{estimator}: slope {slope:.2f}".replace("-", "−")
            band = errors.min(axis=0).compressed(), errors.max(axis=0).compressed()
            measured_lines.append(
                Line(label, self.values[is_finite], mean_errors[is_finite], band=band, colour=colour)
            )
            # The paper bounds the rate and not the constant, so fit the guide's constant to the data.
            rate = self.mean_h**exponent
            log_ratios = np.log(mean_errors / rate)[is_finite & self.fitted]
            guide = np.exp(log_ratios.sum() / max(len(log_ratios), 1)) * rate[is_finite]
            proved_lines.append(
                Line(f"{estimator}: proved {name}", self.values[is_finite], guide, "dashed", colour=colour)
            )
        lines = *measured_lines, *proved_lines
        return LinePlot(
            self._title, self.variable, "RMS error", lines, log_x=True, log_y=True, shade=self._shade
        )

    @property
    def _title(self) -> str:
        if self.variable == "N":
            return "Error against N"
        sizes = " to ".join(f"{count:,}" for count in sorted({self.counts.min(), self.counts.max()}))
        return f"Error against h, N = {sizes}"

    @property
    def _shade(self) -> ShadedRegion | None:
        """The undersampled range of h, from the smallest to half a step above the largest such value."""
        if not self.undersampled.any():
            return None
        half_step = np.sqrt(self.values[:2].max() / self.values[:2].min())
        return ShadedRegion("too few samples", self.values[self.undersampled].max() * half_step)


def converge(
    plan: Refinement, executor: Executor | None = None, journal: str | Path | None = None
) -> Iterator[Convergence]:
    """Yield the study after each trial of `plan`. The last is complete, and independent of `executor`.

    Trials in the `journal` file are not recomputed.
    """

    def compute_results(trials: list[Trial]) -> Iterator[tuple[Trial, Result]]:
        scores = (executor.map if executor else map)(Trial.compute_errors, trials)
        return zip(trials, map(TrialErrors._asdict, scores), strict=True)

    scores = dict.fromkeys(plan.trials, TrialErrors())
    for trial, result in Journal(journal).resume_jobs(plan.trials, compute_results):
        scores[trial] = TrialErrors(**result)
        yield Convergence.collect(plan, scores.values())


def _compute_geometric_mean(table: np.ma.MaskedArray) -> Floats:
    return np.exp(np.ma.filled(np.ma.log(table).mean(axis=0), np.nan))
