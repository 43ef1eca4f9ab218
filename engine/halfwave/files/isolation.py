"""Run a function in a child process. VTK aborts on a corrupt file or a missing graphics driver."""

import os
import pkgutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import numpy as np

from halfwave.progress import checkpoint

Arrays: TypeAlias = dict[str, Any]

SIGKILL_RETURN_CODE = -9  # Linux's out-of-memory killer sends SIGKILL.
POLL_INTERVAL_SECONDS = 0.05  # between checkpoints, which bounds the latency of cancellation


def run_isolated(function_name: str, arguments: Arrays, stage: str = "Reading") -> Arrays:
    """Call the function "module:name" in a child process, which alone imports it, and return its result.

    Raises MemoryError or ChildProcessError if the child fails.
    """
    with TemporaryDirectory() as directory:
        exchange_path, log_path = Path(directory, "arrays.npz"), Path(directory, "log")
        np.savez(exchange_path, **arguments)
        entry_code = f"from {__name__} import _run_child_main; _run_child_main()"
        command = [sys.executable, "-P", "-c", entry_code, function_name, str(exchange_path)]
        # A child that is killed cannot remove its own temporary files, so they go in this directory.
        environment = os.environ | {"TMPDIR": directory}

        with (
            log_path.open("wb") as output,
            subprocess.Popen(command, stdout=output, stderr=output, env=environment) as child,
        ):
            try:
                while child.poll() is None:
                    checkpoint(stage)
                    with suppress(subprocess.TimeoutExpired):
                        child.wait(POLL_INTERVAL_SECONDS)
            finally:
                child.kill()
        if child.returncode:
            child_output = log_path.read_text(errors="replace").strip()
            if (
                child.returncode == SIGKILL_RETURN_CODE
                or "MemoryError" in child_output
                or "bad_alloc" in child_output
            ):
                raise MemoryError
            raise ChildProcessError(child_output.rpartition("\n")[2] or f"exit status {child.returncode}")
        return _load_arrays(exchange_path)


def _load_arrays(exchange_path: Path) -> Arrays:
    with np.load(exchange_path, allow_pickle=False) as arrays:
        return dict(arrays)


def _run_child_main() -> None:
    function_name, exchange_path = sys.argv[1:]
    np.savez(exchange_path, **pkgutil.resolve_name(function_name)(_load_arrays(Path(exchange_path))))
