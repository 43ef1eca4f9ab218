"""The `trace` and `render` commands."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import numpy as np

import halfwave as hw
from halfwave import limits
from halfwave.cli.options import (
    DataOptions,
    File,
    LaunchOptions,
    OperatorOptions,
    OutputOptions,
    SizeOptions,
    WaveOptions,
    create_option,
)
from halfwave.cli.reporting import (
    PATH_JSON_FIELDS,
    Serializers,
    check_output,
    format_parameters,
    write_results,
)

if TYPE_CHECKING:
    from halfwave.cli.sources import CommandInput

BACKWARD_STEP_COUNT = 120  # rendered for a negative --time, which a scene cannot hold


def trace_geodesic(
    file: File,
    *,
    launch_options: LaunchOptions,
    steps: Annotated[int, create_option("How many equal steps after t = 0.", panel="Launch", min=1)] = 20,
    data: DataOptions,
    operator: OperatorOptions,
    scales: SizeOptions,
    packet: WaveOptions,
    output: OutputOptions,
) -> None:
    """Trace a geodesic, and print its points as CSV.

    --out takes .csv, .npz (everything), .zip (the wave for ParaView) or .halfwave (a scene for the app).

    Example: halfwave trace scan.ply --start-row 0 --direction 1,0,0 --time 2 --out path.csv
    """
    from halfwave.cli.sources import open_source
    from halfwave.scenes.packet_film import trace_line

    export = hw.export
    check_output(output, ".csv", ".npz", ".zip", export.SCENE_SUFFIX)
    limits.TIMES.check(steps, "ask for fewer --steps")
    source = open_source(file, data).with_settings(operator, scales, packet).resolve(launch_options)
    launch, geometry, cloud = source.scene.launch, source.solver.geometry, source.solver.geometry.cloud
    end_time = launch_options.time or source.scene.duration
    assert launch
    assert end_time
    path = trace_line(source.scene, geometry, end_time * np.arange(steps + 1) / steps + 0.0)
    messages, result = _describe_line(source, path)

    def encode_scene() -> bytes:
        forward_launch = hw.scene.Launch.from_location(launch.location, np.sign(end_time) * path.direction)
        saved = source.scene.edit(launch=forward_launch, settings={"length": path.parameters.length})
        settings = source.solver.settings
        if settings.is_adaptive and settings.cures == hw.Cures():  # the same line, over the free wave
            saved = saved.edit(line="renewed", settings={"cures": {"relaunch": False}})
        elif settings.reflects_at_boundary and not source.scene.has_renewed_line:
            # The viewer's automatic h differs.
            saved = saved.edit(settings={"h": path.parameters.h})
        return export.save_scene(saved, source.user_cloud)

    serializers: Serializers = {
        ".csv": lambda: export.path_csv(path, cloud),
        ".npz": lambda: export.run_npz(cloud, path),
        ".zip": lambda: export.vtk_series(cloud, path),
        export.SCENE_SUFFIX: encode_scene,
    }
    write_results(output, messages, result, serializers)


def render_scene(
    file: File,
    *,
    launch_options: LaunchOptions,
    theme: Annotated[Literal["dark", "light"] | None, create_option("The colours.", panel="Picture")] = None,
    colouring: Annotated[
        Literal["density", "real", "phase"] | None,
        create_option("What to show of the wave.", panel="Picture"),
    ] = None,
    swarm: Annotated[
        bool, create_option("Draw classical particles over the free wave.", "--swarm", panel="Picture")
    ] = False,
    line: Annotated[
        Literal["mean", "renewed"] | None,
        create_option(
            "The line over the free wave: its mean, or the path of renewed packets.", panel="Picture"
        ),
    ] = None,
    renewed_packet: Annotated[
        bool,
        create_option(
            "Draw the renewed packet instead of the free wave.", "--renewed-packet", panel="Picture"
        ),
    ] = False,
    at: Annotated[
        float | None, create_option("The time shown in a PNG; by default the end.", panel="Picture")
    ] = None,
    data: DataOptions,
    operator: OperatorOptions,
    scales: SizeOptions,
    packet: WaveOptions,
    output: OutputOptions,
) -> None:
    """Render the wave that the app shows, as a picture or a movie.

    --out takes .png, .gif or .mp4, and is halfwave.png unless given. A saved scene keeps its camera,
    fan, pinned run and label colours, or its distances.

    Example: halfwave render torus --time 6 --out torus.mp4
    """
    from halfwave.cli.sources import open_source
    from halfwave.scenes.computation import compute_stages

    out = output.out or Path("halfwave.png")
    output = replace(output, out=out)
    check_output(output, ".png", ".gif", ".mp4")
    source = open_source(file, data).with_viewer_defaults().with_settings(operator, scales, packet)
    scene = source.scene.edit(
        line=line or source.scene.line, view={"swarm": swarm or source.scene.view.swarm}
    )
    if renewed_packet:
        scene = scene.edit(settings={"cures": {"relaunch": True}})
    if launch_options != LaunchOptions() or line or swarm or renewed_packet:  # These options imply a packet.
        scene = scene.edit(measure=None)
    source = replace(source, scene=scene).resolve(launch_options)
    assert source.prepared
    times = (
        np.linspace(0, launch_options.time, BACKWARD_STEP_COUNT + 1)
        if launch_options.time and launch_options.time < 0
        else None
    )
    *_, computed = compute_stages(source.scene, source.prepared, times)
    geometry, film, view = computed.geometry, computed.film, scene.view
    if film.path is None:
        messages = [*source.notes, *filter(None, (film.caption, film.warning))]
        result: dict[str, Any] = {"sources": film.marks[:1], "distances": film.paint and [film.paint.values]}
    else:
        messages, result = _describe_line(source, film.path)
        if scene.has_renewed_line:
            messages.append(
                f"The line is that path. The wave is free. {format_parameters(computed.solver.parameters)}"
            )
        result["wave_parameters"] = computed.solver.parameters
    frame_time = (view.time or film.times[-1]) if at is None else at
    if at is not None and not film.times.min() <= at <= film.times.max():
        raise hw.SettingError(f"--at is {at:g}: give a time between 0 and {film.times[-1]:g}.")
    view = view.model_copy(
        update={"time": frame_time, "theme": theme or view.theme, "colouring": colouring or view.colouring}
    )
    file_format: Any = out.suffix.lower()[1:]
    write_results(
        output,
        messages,
        result,
        {f".{file_format}": lambda: hw.export.picture(geometry, film, None, file_format, view)},
    )


def _describe_line(source: "CommandInput", path: "hw.Path") -> tuple[list[str], dict[str, Any]]:
    """Return the messages and the JSON result for `path`."""
    from halfwave.files.table import format_list
    from halfwave.rendering.projection import get_coordinate_names
    from halfwave.scene import format_location

    assert source.scene.launch
    location, cloud = source.scene.launch.location, source.solver.geometry.cloud
    messages = source.notes
    messages.append(format_parameters(path.parameters))
    direction_text = format_list(f"{component:.4g}" for component in path.direction)
    messages.append(
        f"From {format_location(location, 10)} along ({direction_text}) to t = {path.times[-1]:g}."
    )
    if len(errors := path.error[path.reliable]) > 1:
        messages.append(f"The estimated error of its reliable points is {errors.max():.2g} at most.")
    if path.reason:
        messages.append(f"{(~path.reliable).sum()} of {len(path.times)} points are unreliable. {path.reason}")
    field_names = ("parameters", "start", "direction", *PATH_JSON_FIELDS, "spread", "energy")
    row = None if isinstance(location, tuple) else location
    result = {"columns": get_coordinate_names(cloud), "start_row": row}
    return messages, result | {name: getattr(path, name) for name in field_names}
