"""A cache of bounded size, whose keys are a function and its arguments."""

import hashlib
import threading
import weakref
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

import numpy as np
from cachetools import LRUCache
from scipy.sparse import csr_array

ENTRY_OVERHEAD_BYTES = 1000  # size of an entry, excluding its arrays


class BoundedCache:
    """A thread-safe LRU cache. No lock is held during `build`, which may block at a checkpoint."""

    def __init__(self, nbytes: float) -> None:
        self.nbytes = int(nbytes)
        self._lru_values: LRUCache[Hashable, Any] = LRUCache(nbytes, _estimate_size)
        self._weak_values: weakref.WeakValueDictionary[Hashable, Any] = weakref.WeakValueDictionary()
        """Retains access to an evicted value while another reference to it exists."""
        self._lock = threading.Lock()

    def get_or_build(self, key: Hashable, build: Callable[[], Any]) -> Any:
        with self._lock:
            value = self._lru_values.get(key, self._weak_values.get(key))
        if value is None:
            value = build()
            with self._lock, suppress(TypeError):  # Tuples and numbers do not support weak references.
                if _estimate_size(value) <= self.nbytes:
                    self._lru_values[key] = value
                self._weak_values[key] = value
        return value


class CacheOwner(Protocol):
    @property
    def cache(self) -> BoundedCache: ...


Owner = TypeVar("Owner", bound=CacheOwner)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def memoize(
    function: Callable[Concatenate[Owner, Arguments], Result],
) -> Callable[Concatenate[Owner, Arguments], Result]:
    """Cache the results of the pure `function` in the `cache` of its first argument."""

    @wraps(function)
    def call_cached(owner: Owner, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        key = function, tuple(keywords), *map(_make_key, (owner, *arguments, *keywords.values()))
        result: Result = owner.cache.get_or_build(key, lambda: function(owner, *arguments, **keywords))
        return result

    return call_cached


def _make_key(argument: Any) -> Hashable:
    """Return a key for `argument`: a digest of an array, or a weak reference if it hashes by identity."""
    if isinstance(argument, np.ndarray):
        return argument.shape, hashlib.sha256(argument.tobytes()).digest()
    has_identity = argument is not None and hash(argument) == object.__hash__(argument)
    return weakref.ref(argument) if has_identity else argument


def _estimate_size(value: object) -> int:
    if isinstance(value, tuple):
        return sum(map(_estimate_size, value))
    array_bytes = 2 * value.data.nbytes if isinstance(value, csr_array) else getattr(value, "nbytes", 0)
    return ENTRY_OVERHEAD_BYTES + array_bytes
