"""Timing, peak memory and Markdown tables."""

import resource
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import numpy as np

SEED = 2024  # no engine constant was tuned on clouds with this seed
TIMES = np.arange(1, 21) / 10


def measure_seconds(job: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    job()
    return time.perf_counter() - start_time


def measure_median_seconds(*jobs: Callable[[], object], round_count: int = 5) -> list[float]:
    """Return each job's median time. The jobs are interleaved, so that load affects them equally."""
    return np.median([[measure_seconds(job) for job in jobs] for _ in range(round_count)], axis=0).tolist()


def run_in_subprocess(job: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    """Return `job(*arguments)` from a new process, and that process's peak memory in GB."""
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return pool.submit(_run_with_peak_memory, job, *arguments).result()


def _run_with_peak_memory(job: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    return job(*arguments), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def format_value(value: object) -> str:
    if isinstance(value, float):
        return "" if np.isnan(value) else np.format_float_positional(value, 2, fractional=False, trim="-")
    return str(value)


def print_table(title: str, header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Print a Markdown table, flushing each row as soon as it is measured."""
    header = list(header)
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(format_value, row))} |", flush=True)
