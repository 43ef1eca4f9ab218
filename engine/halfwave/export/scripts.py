"""A scene as a Python script. The user's text enters it only through repr."""

from dataclasses import fields
from typing import Any

from halfwave.scene import Bearing, FileData, Measure, Scene, ShapeData
from halfwave.settings import Cures, Settings

PRINT_PATH_STATEMENTS = ("print(path.points)", 'print(path.reason or "The whole path is reliable.")')


def python_script(scene: Scene, steps: int = 100) -> str:
    """Return a script that computes the distances of `scene`, or its wave and lines in `steps` steps."""
    header = ["import numpy as np", "", "import halfwave as hw", "", f"cloud = {_format_cloud(scene.data)}"]
    body = (
        _generate_distance_code(scene, scene.measure) if scene.measure else _generate_trace_code(scene, steps)
    )
    return "\n".join([*header, *body, ""])


def _generate_trace_code(scene: Scene, steps: int) -> list[str]:
    duration = "solver.geometry.duration" if scene.duration is None else repr(scene.duration)
    lines = [
        f"solver = {_format_solver('cloud', scene.line_settings)}",
        f"start, direction = {_format_launch(scene)}",
        f"times = np.linspace(0, {duration}, {steps + 1})",
        "path = solver.trace(solver.geometry.place(start), direction, times)",
        "",
        *PRINT_PATH_STATEMENTS,
    ]
    if (fan := scene.fan).count > 1:
        lines += [
            "",
            f"aims = hw.fan_directions(solver.geometry, path.start, direction, {fan.count}, {fan.degrees!r})",
            "fan = [solver.trace(path.start, aim, times) for aim in aims]",
            'print("The others of the fan:", *(other.points for other in fan), sep="\\n")',
        ]
    if (settings := scene.effective_settings).reflects_at_boundary:
        lines += [
            "",
            "wave_solver = "
            f"{_format_solver('solver.geometry', settings) if scene.has_renewed_line else 'solver'}",
            "wave = wave_solver.launch_wave(path.start, direction, times[-1])",
        ]
        if fan.count > 1:
            lines.append("fan_waves = [wave_solver.launch_wave(path.start, aim, times[-1]) for aim in aims]")
        lines.append('print("The last wave on the rows:", wave.get_values(times[-1:]), sep="\\n")')
    if scene.view.particle:
        lines += [
            "",
            'classical = hw.GeodesicSolver(solver.geometry, method="classical")',
            "particle = classical.trace(path.start, path.direction, solver.settings.pace * times)",
            'print("The classical particle:", particle.points, sep="\\n")',
        ]
    if scene.view.swarm:
        lines += [
            "",
            f"swarm = hw.studies.swarm(wave_solver, path.start, direction, times[-1], {steps})",
            'print("From the mean of the wave to that of the swarm:", swarm.gaps, sep="\\n")',
        ]
    if scene.pinned:
        lines += [
            "",
            f"pinned_solver = {_format_solver('solver.geometry', scene.pinned.line_settings)}",
            f"pinned_start, pinned_direction = {_format_launch(scene.pinned)}",
            "pinned = pinned_solver.trace(solver.geometry.place(pinned_start), pinned_direction, times)",
            'print("The pinned run:", pinned.points, sep="\\n")',
        ]
    return lines


def _generate_distance_code(scene: Scene, measure: Measure) -> list[str]:
    location, target = measure.endpoints
    if location is None and scene.launch:
        location = scene.launch.location
    source = f"({_format_launch(scene)})[0]" if location is None else repr(location)
    dimension = f", dimension={scene.settings.dimension}" if scene.settings.dimension else ""
    lines = [
        f"solver = hw.GeodesicSolver(cloud{dimension})",
        f"distances = solver.distances({source})",
        "print(distances)",
        'print("The farthest is", distances[np.isfinite(distances)].max())',
    ]
    if target is not None:
        lines += [
            "",
            f"shortest = solver.shortest_path({source}, {target!r})",
            "path = shortest.path",
            'print("The shortest path has length", shortest.length)',
            *PRINT_PATH_STATEMENTS,
        ]
    return lines


def _format_solver(points: str, settings: Settings) -> str:
    return f"hw.GeodesicSolver({', '.join([points, *_format_changed_fields(settings)])})"


def _format_launch(scene: Scene) -> str:
    if scene.launch is None:
        return "hw.default_launch(solver.geometry)"
    if isinstance(scene.launch, Bearing):
        return f"{scene.launch.start_row}, hw.scene.{scene.launch!r}.heading(solver.geometry)"
    return f"{scene.launch.location!r}, {[float(component) for component in scene.launch.direction]}"


def _format_cloud(data: ShapeData | FileData) -> str:
    if isinstance(data, FileData):
        columns = f", columns={list(data.columns)!r}" if data.columns else ""
        return f"hw.load({data.name!r}{columns})"
    options = "".join(
        f", {name}={value!r}"
        for name, value in data.model_dump(include={"noise", "unevenness"}, exclude_defaults=True).items()
    )
    return f"hw.shapes.SHAPES[{data.shape!r}].sample({data.count}, seed={data.seed}{options})"


def _format_changed_fields(settings: Any) -> list[str]:
    """Return keyword arguments for the fields of the dataclass `settings` that are not at default."""
    arguments = []
    for field in fields(settings):
        value = getattr(settings, field.name)
        if value == field.default:
            continue
        if isinstance(value, Cures):
            arguments.append(f"{field.name}=hw.Cures({', '.join(_format_changed_fields(value))})")
        else:
            arguments.append(f"{field.name}={float(value) if isinstance(value, float) else value!r}")
    return arguments
