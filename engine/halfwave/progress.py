"""Checkpoints in long computations, for progress bars, pausing and cancelling."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

Watcher: TypeAlias = Callable[[str, float | None], None]

_current_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watch(watcher: Watcher) -> Iterator[None]:
    """Call `watcher(stage, fraction)` at this thread's checkpoints. It may block, or raise to cancel.

    No lock is held at a checkpoint, so a paused computation never blocks another.
    """
    token = _current_watcher.set(watcher)
    try:
        yield
    finally:
        _current_watcher.reset(token)


def checkpoint(stage: str, fraction: float | None = None) -> None:
    """Report `stage` and the completed `fraction` to the current watcher, which may block or raise."""
    if watcher := _current_watcher.get():
        watcher(stage, fraction)


def iterate_batches(count: int, batch_size: float, stage: str) -> Iterator[slice]:
    """Yield slices of range(`count`) of about `batch_size` items, with a checkpoint before each."""
    for start in range(0, count, step := max(1, int(batch_size))):
        checkpoint(stage, start / count)
        yield slice(start, min(start + step, count))
