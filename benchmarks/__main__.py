"""Print the tables of docs/measurements.md."""

from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

Section = StrEnum(
    "Section",
    [
        "accuracy",
        "meshes",
        "distances",
        "mesh_waves",
        "cloud_waves",
        "speed",
        "real",
        "exports",
        "browser",
        "features",
    ],
)


def main(
    sections: Annotated[list[Section] | None, typer.Argument(help="All of them if none is named.")] = None,
    data: Annotated[Path | None, typer.Option(help="The real files that docs/measurements.md names.")] = None,
) -> None:
    for section in sections or Section:
        import_module(f"benchmarks.{section}").print_report(data)


if __name__ == "__main__":
    typer.run(main)
