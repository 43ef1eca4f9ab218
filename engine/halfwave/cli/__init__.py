"""The `halfwave` command. Each command imports the engine itself, so that --help is quick."""

import sys
from collections.abc import Sequence
from typing import Annotated, Any, NoReturn

import typer

from halfwave.cli import clouds, distances, embedding, experiments, paths, spectrum
from halfwave.cli.options import flatten_option_groups
from halfwave.cli.reporting import print_message, report_progress
from halfwave.errors import ColumnsError, HalfwaveError

# UsageError has no import path that is common to all Typer versions.
USAGE_ERROR_TYPE: Any = typer.BadParameter.__base__

program = typer.Typer(add_completion=False)
for _name, _command in (
    ("app", clouds.serve_app),
    ("info", clouds.print_info),
    ("trace", paths.trace_geodesic),
    ("render", paths.render_scene),
    ("spectrum", spectrum.compute_spectrum),
    ("sweep", experiments.run_sweep),
    ("converge", experiments.run_convergence_study),
    ("distances", distances.compute_distances),
    ("embed", embedding.embed_cloud),
):
    program.command(_name)(flatten_option_groups(_command))


@program.callback(invoke_without_command=True)
def _handle_global_options(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Launch a quantum wave packet on a point cloud and watch it trace a geodesic.

    Try [bold]halfwave app[/bold], or [bold]halfwave trace torus[/bold].
    """
    if version:
        from importlib import metadata

        typer.echo(f"halfwave {metadata.version('halfwave')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())
    elif context.invoked_subcommand != "app":
        context.with_resource(report_progress())


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command line. The exit code is 1 for invalid input, 2 for a usage error, 130 for Ctrl+C."""
    for stream in (sys.stdout, sys.stderr):
        # Windows encodes files and pipes in a legacy code page without ε. Some terminals lack ε too.
        encoding = None if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="backslashreplace")  # type: ignore[union-attr]
    try:
        exit_code = program(arguments, prog_name="halfwave", standalone_mode=False)
    except ColumnsError as error:
        print_message(f"{str(error).rstrip('.')} with --columns.")
        exit_code = 1
    except HalfwaveError as error:
        print_message(str(error))
        exit_code = 1
    except MemoryError:
        print_message("This machine ran out of memory: use fewer points or a smaller ε.")
        exit_code = 1
    except OSError as error:
        print_message(f"The system refused ({error}): check the permissions and the free space.")
        exit_code = 1
    except USAGE_ERROR_TYPE as error:
        print_message(f"{' '.join(error.format_message().split()).rstrip('.')} (see --help).")
        exit_code = 2
    sys.exit(exit_code or 0)
