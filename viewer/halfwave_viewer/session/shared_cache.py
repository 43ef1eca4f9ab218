"""A thread-safe result cache that tabs share."""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from contextlib import suppress
from typing import Any, TypeVar

from halfwave.scenes.prepared_cloud import ResultCache
from halfwave_viewer.session.scheduler import SCHEDULER

Value = TypeVar("Value")


class SharedCache(ResultCache):
    """The first job to request a key computes it while others wait. `entries` sets the eviction policy."""

    def __init__(self, entries: MutableMapping[Any, Any]) -> None:
        super().__init__(entries)
        self._computations: dict[Hashable, tuple[threading.Event, int]] = {}
        self._lock = threading.Lock()

    def get_cached(self, key: Hashable) -> Any:
        with self._lock:
            return self._entries.get(key)

    def __call__(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        own_computation = threading.Event(), threading.get_ident()
        while True:
            with self._lock:
                value: Value | None = self._entries.get(key)
                if value is not None:
                    return value
                if (running := self._computations.setdefault(key, own_computation)) is own_computation:
                    break
            SCHEDULER.wait_for_thread(*running)  # If that job is cancelled, this job computes the value.
        try:
            value = compute()
            with self._lock, suppress(ValueError):  # raised if the value exceeds the cache's capacity
                self._entries[key] = value
            return value
        finally:
            with self._lock:
                self._computations.pop(key)[0].set()
