"""JIT compilation of the inner loops, and the cache of their machine code."""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from numbers import Number
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import is_jitted

from halfwave.arrays import Floats
from halfwave.progress import checkpoint

Loop = TypeVar("Loop", bound=Callable[..., Any])


@cache
def is_cache_writable() -> bool:
    """Return whether Numba finds a writable directory for its cache of compiled functions."""
    try:
        numba.njit(cache=True)(lambda: None)
    except RuntimeError:
        return False
    return True


def _hash_imports(namespace: dict[str, Any]) -> str:
    """Return a digest of a module's source, and of the JIT functions and constants in its `namespace`."""
    members = [*namespace.values()]
    for module in namespace.values():
        if isinstance(module, ModuleType) and module.__name__.startswith("halfwave."):
            members += vars(module).values()
    names = [member.__qualname__ for member in members if is_jitted(member)]
    numbers = [member for member in members if isinstance(member, Number)]
    source = Path(namespace["__file__"]).read_bytes()
    return hashlib.sha256(source + repr((names, numbers)).encode()).hexdigest()[:12]


def jit_compile(function: Loop) -> Loop:
    # These fastmath flags let sums vectorise, and preserve the semantics of infinities.
    # Numba names its cache files after the function, and checks only the function's own file for changes.
    function.__qualname__ += f"_{_hash_imports(function.__globals__)}"
    options = {"fastmath": {"reassoc", "contract", "nsz", "arcp"}, "error_model": "numpy"}
    return cast(Loop, numba.njit(cache=is_cache_writable(), nogil=True, **options)(function))


@jit_compile
def compute_dot_product(left: Floats, right: Floats) -> float:
    total = 0.0
    for index in range(len(left)):
        total += left[index] * right[index]
    return total


class _CompilationListener(event.Listener):  # type: ignore[misc]
    def on_start(self, _: object) -> None:
        # A server's progress callbacks may block, which must not happen under Numba's compiler lock.
        if threading.current_thread() is threading.main_thread():
            checkpoint("Compiling")

    def on_end(self, _: object) -> None:
        pass


event.register("numba:compile", _CompilationListener())
