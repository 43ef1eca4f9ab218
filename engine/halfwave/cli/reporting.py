"""Command output: results go to stdout or a file; progress and messages go to stderr."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

import typer

from halfwave.cli.options import OutputOptions
from halfwave.errors import SettingError
from halfwave.progress import checkpoint, watch

if TYPE_CHECKING:
    from halfwave.geodesics.parameters import Parameters

SWEEP_STAGE = "Sweeping"
FINISHED_STAGE = "Finished"
"""The progress stage that removes the progress bar before results are printed."""
PATH_JSON_FIELDS = ("times", "points", "reliable", "error", "reason")
"""The attributes of a path that are always in the JSON output."""
COMPILATION_MESSAGE = "Compiling the numerical kernels, which only a first run needs…"
UNCACHED_COMPILATION_MESSAGE = (
    "Compiling the numerical kernels. To keep them, set NUMBA_CACHE_DIR to a writable directory…"
)


def replace_control_characters(text: str) -> str:
    """Replace non-printable characters with spaces, so names from a file cannot control the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def print_message(message: str) -> None:
    print(replace_control_characters(message), file=sys.stderr, flush=True)


@contextmanager
def report_progress() -> Iterator[None]:
    """Show a progress bar if stderr is a terminal; otherwise print only the compilation notice."""
    if not sys.stderr.isatty():
        with watch(_add_compilation_notice(lambda *_: None)):
            yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TimeElapsedColumn

    columns = SpinnerColumn(), "{task.description}", BarColumn(), TimeElapsedColumn()
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=None, visible=False)

        def update_progress(stage: str, fraction: float | None) -> None:
            if stage == FINISHED_STAGE:
                bar.stop()
            elif bar.tasks[0].description == SWEEP_STAGE != stage:
                return  # The stages within one cell would only make the bar flicker.
            bar.tasks[0].total = None if fraction is None else 1
            bar.update(task, description=stage, completed=fraction or 0, visible=True)

        with watch(_add_compilation_notice(update_progress)):
            yield


def _add_compilation_notice(
    update_progress: Callable[[str, float | None], None],
) -> Callable[[str, float | None], None]:
    is_notice_printed = False

    def handle_progress(stage: str, fraction: float | None) -> None:
        nonlocal is_notice_printed
        if stage == "Compiling" and not is_notice_printed:
            from halfwave.numerics.jit import is_cache_writable

            is_notice_printed = True
            print_message(COMPILATION_MESSAGE if is_cache_writable() else UNCACHED_COMPILATION_MESSAGE)
        update_progress(stage, fraction)

    return handle_progress


def format_parameters(parameters: Parameters) -> str:
    surface = f"dimension {parameters.dimension}, noise {parameters.noise:.2g}"
    if parameters.method == "classical":
        return f"Method classical: {surface}."
    operator = "finite elements" if parameters.epsilon is None else f"ε = {parameters.epsilon:.4g}"
    alpha = "undefined" if parameters.alpha is None else f"{parameters.alpha:.2f}"
    return (
        f"Method {parameters.method}: {operator}, h = {parameters.h:.4g}, width {parameters.width:.4g}, "
        f"ℓ = {parameters.length:.4g}, α {alpha}; {surface}."
    )


def print_json(result: Mapping[str, Any]) -> None:
    """Print `result` as JSON. NaN and infinity, which JSON lacks, become null."""
    from pydantic_core import to_jsonable_python

    jsonable = to_jsonable_python(result, inf_nan_mode="null", fallback=lambda array: array.tolist())
    typer.echo(json.dumps(jsonable, separators=(",", ":")))


def check_output(output: OutputOptions, *suffixes: str) -> None:
    """Raise SettingError, before any computation, if --out is unwritable or lacks one of `suffixes`."""
    from halfwave.export import check_writable

    if output.out is not None:
        if output.out.suffix.lower() not in suffixes:
            raise SettingError(f"--out is {output.out.name!r}: end its name in {' or '.join(suffixes)}.")
        check_writable(output.out, output.overwrite)


Serializers: TypeAlias = Mapping[str, Callable[[], str | bytes]]
"""Maps each file suffix to a function that returns the file's content."""


def write_results(
    output: OutputOptions, messages: Sequence[str], result: Mapping[str, Any], serializers: Serializers
) -> None:
    """Write --out in the format of its suffix and print JSON, as requested; by default print the CSV.

    `messages` are printed after the write, so that a failure prints only its error.
    """
    from halfwave.export import write

    if output.out is not None:
        write(output.out, serializers[output.out.suffix.lower()](), output.overwrite)
    checkpoint(FINISHED_STAGE)
    for message in messages:
        print_message(message)
    if output.out is not None:
        print_message(f"Wrote {output.out}.")
    if output.as_json:
        print_json({**result, "remarks": messages})
    elif output.out is None:
        print(serializers[".csv"](), end="", flush=True)
