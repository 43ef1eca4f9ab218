"""Limit BLAS to one thread while the engine runs.

After even a small product, idle BLAS threads spin for tens of milliseconds on the cores that the engine's
loops need next. The limit is process-wide, so it is reference-counted and removed when the last caller exits.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import scipy.linalg  # noqa: F401  Loads SciPy's own BLAS, so that threadpoolctl detects it.
from threadpoolctl import ThreadpoolController

_controller = ThreadpoolController()
_lock, _limit_stack = threading.Lock(), ExitStack()
_caller_count = 0


@contextmanager
def limit_blas_threads() -> Iterator[None]:
    global _caller_count
    with _lock:
        if not _caller_count:
            _limit_stack.enter_context(_controller.limit(limits=1, user_api="blas"))
        _caller_count += 1
    try:
        yield
    finally:
        with _lock:
            _caller_count -= 1
            if not _caller_count:
                _limit_stack.close()
