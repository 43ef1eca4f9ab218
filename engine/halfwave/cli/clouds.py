"""The `app` and `info` commands."""

from pathlib import Path
from typing import Annotated

import typer

from halfwave.cli.options import FILE_HELP, AsJson, DataOptions, File, OperatorOptions, create_option
from halfwave.cli.reporting import (
    FINISHED_STAGE,
    format_parameters,
    print_json,
    print_message,
    replace_control_characters,
)
from halfwave.progress import checkpoint


def serve_app(
    file: Annotated[str | None, typer.Argument(help=FILE_HELP, metavar="[FILE]")] = None,
    *,
    port: Annotated[int, create_option("The port to listen on.", min=0, max=65535)] = 5006,
    no_browser: Annotated[bool, create_option("Do not open a browser.", "--no-browser")] = False,
    host: Annotated[str, create_option("The address to listen on; 0.0.0.0 serves a class.")] = "127.0.0.1",
    lessons: Annotated[
        Path | None, create_option("A directory of your own lessons.", exists=True, file_okay=False)
    ] = None,
    prepare: Annotated[
        bool, create_option("Compute every lesson first, so each opens at once.", "--prepare")
    ] = False,
    data: DataOptions,
) -> None:
    """Open the dashboard."""
    from halfwave.cli.sources import open_source
    from halfwave_viewer import serve

    cloud = scene = None
    if file is not None or data != DataOptions():
        source = open_source(file or "sphere", data).with_viewer_defaults()
        cloud, scene = source.user_cloud, source.scene
    for note in cloud.notes if cloud else ():
        print_message(note)
    serve(cloud, scene, port, host, not no_browser, lessons, prepare)


def print_info(file: File, data: DataOptions, operator: OperatorOptions, as_json: AsJson = False) -> None:
    """Summarise a cloud, and show the parameters that would be chosen for it."""
    from halfwave.cli.sources import open_source
    from halfwave.files.table import format_list
    from halfwave.rendering.projection import get_coordinate_names

    source = open_source(file, data).with_settings(operator)
    solver = source.solver
    cloud, summary = solver.geometry.cloud, solver.geometry.summary()
    checkpoint(FINISHED_STAGE)
    if as_json:
        print_json(
            {
                "name": cloud.name,
                "columns": get_coordinate_names(cloud),
                "labels": list(cloud.labels),
                "notes": cloud.notes,
                "summary": summary,
                "parameters": solver.parameters,
                "duration": solver.geometry.duration,
            }
        )
        return
    heading = f"{cloud.name} ({format_list(get_coordinate_names(cloud))})"
    duration = f"A trace runs to t = {solver.geometry.duration:g} by default."
    for line in (heading, *cloud.notes, *summary.sentences(), format_parameters(solver.parameters), duration):
        print(replace_control_characters(line))
