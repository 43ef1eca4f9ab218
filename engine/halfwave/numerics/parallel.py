"""Thread-level parallelism for compiled loops, which release the GIL.

Numba's `parallel=True` is avoided: its fallback threading layer aborts the process when two threads enter
it, as two browser tabs do.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextvars import ContextVar
from functools import cache
from itertools import cycle
from typing import Any, TypeVar

import numba

from halfwave.progress import checkpoint, watch

Item = TypeVar("Item")
Result = TypeVar("Result")
# Costs are counted in multiplications by a kernel entry, about 0.2 ns each.
MIN_COST_PER_THREAD = 5e5
CHECKPOINT_INTERVAL_COST = 5e7
POLL_INTERVAL_SECONDS = 0.1
_core_count: ContextVar[int] = ContextVar("cores", default=numba.config.NUMBA_NUM_THREADS)
"""The cores available to this thread. It is 1 in pool threads, where nested submission would deadlock."""


def choose_thread_count(cost: float) -> int:
    return max(1, min(_core_count.get(), int(cost / MIN_COST_PER_THREAD)))


def run_parallel(
    process_range: Callable[[int, int], Result], count: int, cost: float, stage: str | None = None
) -> list[Result]:
    """Return the results of `process_range(first, last)` on consecutive chunks of range(`count`).

    `cost` determines the thread count. If `stage` is given, checkpoints report progress under that name.
    """
    thread_count = min(choose_thread_count(cost), max(count, 1))
    round_count = (
        max(1, min(count // thread_count, int(cost / thread_count / CHECKPOINT_INTERVAL_COST)))
        if stage
        else 1
    )
    bounds = [
        count * chunk // (thread_count * round_count) for chunk in range(thread_count * round_count + 1)
    ]
    results = []
    for chunk in range(0, thread_count * round_count, thread_count):
        if stage:
            checkpoint(stage, chunk / (thread_count * round_count))
        futures = [
            _get_thread_pool(os.getpid()).submit(process_range, bounds[other_chunk], bounds[other_chunk + 1])
            for other_chunk in range(chunk + 1, chunk + thread_count)
        ]
        token = _core_count.set(1 if futures else _core_count.get())
        try:
            results.append(process_range(bounds[chunk], bounds[chunk + 1]))
        finally:
            _core_count.reset(token)
        results.extend(future.result() for future in futures)
    return results


def map_parallel(
    function: Callable[[Item], Result], items: Iterable[Item], stage: str
) -> Iterator[tuple[Item, Result]]:
    """Yield (item, `function(item)`), with one core per item: for loops too short to parallelise internally.

    Sort `items` by cost. Workers pop from both ends, since two cheap calls would only contend for the GIL.
    """
    pending, cancel_event, thread_state = deque(items), threading.Event(), threading.local()
    pop_functions = cycle([pending.popleft, pending.pop])

    def initialize_worker() -> None:
        _core_count.set(1)
        thread_state.pop_item = next(pop_functions)

    def raise_if_cancelled(_stage: str, _fraction: float | None) -> None:
        if cancel_event.is_set():
            raise CancelledError

    @watch(raise_if_cancelled)
    def run_next_job() -> tuple[Item, Result]:
        return (item := thread_state.pop_item()), function(item)

    with ThreadPoolExecutor(_core_count.get(), initializer=initialize_worker) as pool:
        futures = [pool.submit(run_next_job) for _ in range(len(pending))]
        try:
            for future in futures:
                while wait([future], POLL_INTERVAL_SECONDS).not_done:
                    checkpoint(stage)
                yield future.result()
        finally:
            cancel_event.set()
            pool.shutdown(cancel_futures=True)


def run_parallel_rows(
    function: Callable[..., None], shared_arguments: Sequence[Any], row_arrays: Sequence[Any], cost: float
) -> None:
    """Call `function(*shared_arguments, *row_arrays)` in parallel, on slices of the `row_arrays`."""
    run_parallel(
        lambda first, last: function(*shared_arguments, *(array[first:last] for array in row_arrays)),
        len(row_arrays[0]),
        cost,
    )


@cache
def _get_thread_pool(process_id: int) -> ThreadPoolExecutor:
    """Return the pool for `process_id`. Each process needs its own, because a fork does not copy threads."""
    return ThreadPoolExecutor(numba.config.NUMBA_NUM_THREADS, "halfwave", _core_count.set, (1,))
