"""Error maps over (ε, h). A cell is a pure, seeded, keyed job, so it can be cached or run remotely."""

from halfwave.sweeps.grid import Cell, Sweep, compute_disconnection_epsilon, compute_sweep_ranges
from halfwave.sweeps.running import ErrorMap, executor_for, run
from halfwave.sweeps.scoring import Score, adaptive_score, evaluate_cell

__all__ = [
    "Cell",
    "ErrorMap",
    "Score",
    "Sweep",
    "adaptive_score",
    "compute_disconnection_epsilon",
    "compute_sweep_ranges",
    "evaluate_cell",
    "executor_for",
    "run",
]
