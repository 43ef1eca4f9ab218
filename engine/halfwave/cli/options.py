"""The groups of options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import partial, wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from halfwave.propagators import PropagatorName
from halfwave.settings import (
    BoundaryCondition,
    Coordinates,
    Estimator,
    KernelName,
    Method,
    Settings,
)


def create_option(help: str, *names: str, panel: str | None = None, **kwargs: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, **kwargs)


FILE_HELP = (
    "A file of points, a saved scene, or a built-in shape: circle, lattice-circle, sphere, torus, "
    "flat-torus, 3-sphere, ellipsoid, peanut, genus-2, cube, disc, stadium, hemisphere, swiss-roll or "
    "rotating-images."
)
File = Annotated[str, typer.Argument(help=FILE_HELP, metavar="FILE")]


_create_data_option = partial(create_option, panel="Data")
_create_launch_option = partial(create_option, panel="Launch")
_create_method_option = partial(create_option, panel="Method (chosen from the data unless given)")
_create_output_option = partial(create_option, panel="Output")


@dataclass(frozen=True)
class DataOptions:
    columns: Annotated[
        str | None,
        _create_data_option(
            "The coordinates, as x,y,z or 1-3 (from 0) or all; or an array or a sheet, by its name."
        ),
    ] = None
    points: Annotated[int | None, _create_data_option("How many samples of a built-in shape.")] = None
    seed: Annotated[int | None, _create_data_option("The seed of those samples.")] = None
    add_noise: Annotated[float | None, _create_data_option("Gaussian noise to add to them, per axis.")] = None
    unevenness: Annotated[
        float | None,
        _create_data_option("Their greatest density over their least."),
    ] = None


@dataclass(frozen=True)
class LaunchOptions:
    start_row: Annotated[int | None, _create_launch_option("The row to start from, counted from 0.")] = None
    start: Annotated[
        str | None, _create_launch_option("Or start from this point of the surface, as 0.5,0.2,1.")
    ] = None
    direction: Annotated[
        str | None, _create_launch_option("A vector such as 1,0,0, which is laid on the surface.")
    ] = None
    toward_row: Annotated[int | None, _create_launch_option("Aim at this nearby row instead.")] = None
    time: Annotated[
        float | None, _create_launch_option("How far to go, in the data's units; negative goes back.")
    ] = None


Dimension = Annotated[int | None, _create_method_option("The intrinsic dimension.")]


@dataclass(frozen=True)
class DistanceOptions:
    epsilon: Annotated[
        float | None,
        _create_method_option("Time the distances by a pulse with this ε."),
    ] = None
    dimension: Dimension = None


@dataclass(frozen=True)
class OperatorOptions:
    """Fields of `Settings`, under the same names, as in `WaveOptions`."""

    method: Annotated[
        Method | None, _create_method_option("The refined wave, the paper's wave, or a particle.")
    ] = None
    lam: Annotated[
        float | None, _create_method_option("The density normalisation λ of the paper's method.")
    ] = None
    kernel: Annotated[KernelName | None, _create_method_option("The kernel of the paper's method.")] = None
    dimension: Dimension = None
    noise: Annotated[
        float | None, _create_method_option("The samples' scatter about the surface, per axis.")
    ] = None
    boundary_condition: Annotated[
        BoundaryCondition | None,
        _create_method_option("At a boundary: zero slope (neumann, the default), or zero value."),
    ] = None


@dataclass(frozen=True)
class WaveOptions:
    length: Annotated[float | None, _create_method_option("The unit of length ℓ in width² = h·ℓ.")] = None
    propagator: Annotated[
        PropagatorName | None,
        _create_method_option("halfwave, schrodinger or schrodinger-caption.", metavar="NAME"),
    ] = None
    estimator: Annotated[
        Estimator | None, _create_method_option("How a position is read from the density.")
    ] = None
    coordinates: Annotated[
        Coordinates | None, _create_method_option("Where the packet's envelope is drawn.")
    ] = None
    shift: Annotated[float | None, _create_method_option("The Tikhonov shift under the square root.")] = None
    tolerance: Annotated[
        float | None,
        _create_method_option("The relative error allowed in the wave."),
    ] = None


Epsilon = Annotated[float | None, _create_method_option("The kernel's squared bandwidth ε.")]


@dataclass(frozen=True)
class SizeOptions:
    epsilon: Epsilon = None
    h: Annotated[float | None, _create_method_option("The packet's wavelength over 2π.", "--h")] = None
    width: Annotated[float | None, _create_method_option("The packet's width.")] = None


AsJson = Annotated[bool, _create_output_option("Print the result as one JSON object.", "--json")]


@dataclass(frozen=True)
class OutputOptions:
    out: Annotated[
        Path | None,
        _create_output_option("The file to write; its suffix picks the format."),
    ] = None
    overwrite: Annotated[
        bool,
        _create_output_option("Replace that file if it exists.", "--overwrite"),
    ] = False
    as_json: AsJson = False


def format_options(settings: Settings, default_length: float) -> str:
    """Return the command-line options that reproduce `settings`, omitting default values."""
    defaults = Settings(length=default_length)
    names = [field.name for group in (OperatorOptions, SizeOptions, WaveOptions) for field in fields(group)]
    values = {
        name: getattr(settings, name) for name in names if getattr(settings, name) != getattr(defaults, name)
    }
    return " ".join(
        f"--{name.replace('_', '-')} {value if isinstance(value, str) else format(value, '.6g')}"
        for name, value in values.items()
    )


def flatten_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Wrap `command` for Typer, expanding each dataclass parameter into one parameter per field."""
    parameters = inspect.signature(command).parameters
    groups = {
        name: inspect.signature(parameter.annotation).parameters
        for name, parameter in parameters.items()
        if is_dataclass(parameter.annotation) and isinstance(parameter.annotation, type)
    }

    @wraps(command)
    def call_with_groups(**values: Any) -> None:
        for name, members in groups.items():
            values[name] = parameters[name].annotation(**{field: values.pop(field) for field in members})
        command(**values)

    flat_parameters = [
        field.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for name, parameter in parameters.items()
        for field in groups.get(name, {name: parameter}).values()
    ]
    call_with_groups.__signature__ = inspect.Signature(flat_parameters)  # type: ignore[attr-defined]
    call_with_groups.__annotations__ = {field.name: field.annotation for field in flat_parameters}
    return call_with_groups
