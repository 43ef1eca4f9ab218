"""The `sweep` and `converge` commands, which evaluate many settings and resume after interruption."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

import typer

import halfwave as hw
from halfwave.cli.options import (
    DataOptions,
    Dimension,
    File,
    OperatorOptions,
    OutputOptions,
    WaveOptions,
    create_option,
    format_options,
)
from halfwave.cli.reporting import SWEEP_STAGE, check_output, print_message, write_results
from halfwave.cli.tables import build_plot_serializers
from halfwave.progress import checkpoint


@dataclass(frozen=True)
class ExecutionOptions:
    scheduler: Annotated[str | None, create_option("Run on Dask: 'local', or a scheduler's address.")] = None
    journal: Annotated[
        Path | None,
        create_option("Keep finished work in this .journal file, also after the end.", dir_okay=False),
    ] = None

    def __post_init__(self) -> None:
        if self.journal and self.journal.suffix != ".journal":  # Appending would corrupt any other file.
            raise hw.SettingError(f"--journal is {self.journal.name!r}: end its name in .journal.")

    @contextmanager
    def open_journal(self, job: str) -> Iterator[Path | None]:
        """Yield the --journal path, or else a path keyed by `job` that is deleted on success.

        Yield None if the default directory is not writable.
        """
        directory, digest = Path(typer.get_app_dir("halfwave")), hashlib.sha256(job.encode()).hexdigest()[:16]
        if not self.journal:
            with suppress(OSError):
                directory.mkdir(parents=True, exist_ok=True)
            if not (directory.is_dir() and os.access(directory, os.W_OK)):
                print_message(
                    "No directory is writable for the journal: give --journal to be able to resume."
                )
                yield None
                return
        path = self.journal or directory / f"sweep-{digest}.journal"
        hw.export.check_writable(path, overwrite=True)
        if path.exists():
            print_message(f"Resuming from {path}.")
        yield path
        if not self.journal:
            path.unlink(missing_ok=True)


def run_sweep(
    file: File,
    *,
    resolution: Annotated[int, create_option("Cells along each axis.", min=2)] = 12,
    epsilon_range: Annotated[str | None, create_option("The least and greatest ε, as 0.001,0.1.")] = None,
    h_range: Annotated[str | None, create_option("The least and greatest h.")] = None,
    starts: Annotated[int, create_option("Random launches averaged in each cell.", min=1)] = 2,
    compare: Annotated[
        Literal["positions", "distances", "wave"],
        create_option(
            "What the error is in: the path's positions, its distances from the start, or the free wave."
        ),
    ] = "positions",
    running: ExecutionOptions,
    data: DataOptions,
    operator: OperatorOptions,
    packet: WaveOptions,
    output: OutputOptions,
) -> None:
    """Map the error over ε and h. If interrupted, the same command resumes.

    --out takes .csv, .png or .svg.

    Example: halfwave sweep torus --method paper --scheduler local --out errors.csv
    """
    from halfwave.cli.sources import open_source

    sweeps = hw.sweeps
    check_output(output, ".csv", ".png", ".svg")
    source = open_source(file, data).with_settings(operator, packet)
    if source.scene.settings.method == "classical":
        raise hw.SettingError("The classical particle has no ε or h to sweep: use --method paper or refined.")
    geometry, settings = source.solver.geometry, source.scene.settings
    if compare == "wave":  # This comparison uses the ε and h ranges of a free packet.
        settings = replace(settings, cures=replace(settings.cures, relaunch=False))
    plan = sweeps.Sweep.around(geometry, settings, resolution, starts)
    plan = replace(
        plan,
        epsilons=_parse_axis("--epsilon-range", epsilon_range, plan.epsilons),
        hs=_parse_axis("--h-range", h_range, plan.hs),
        compare=compare,
    )
    with running.open_journal(f"{geometry.fingerprint}{plan}") as journal:
        cell_results = []
        with sweeps.executor_for(running.scheduler) as executor:
            for pair in sweeps.run(geometry, plan, executor, journal):
                cell_results.append(pair)
                checkpoint(SWEEP_STAGE, len(cell_results) / resolution**2)
        _write_error_map(output, source.notes, geometry, sweeps.ErrorMap.collect(plan, cell_results))


def run_convergence_study(
    file: File,
    *,
    against: Annotated[Literal["h", "N"], create_option("What varies. With N, ε and h are automatic.")] = "h",
    alpha: Annotated[float, create_option("ε follows h as h^(2+α).")] = 1.0,
    fixed_count: Annotated[
        bool, create_option("Keep the cloud's own N as h falls.", "--fixed-count")
    ] = False,
    most_points: Annotated[
        int | None, create_option("The greatest N, which time and memory cap.", min=1)
    ] = None,
    seeds: Annotated[int, create_option("How many samples to repeat the study on.", min=1)] = 4,
    running: ExecutionOptions,
    data: DataOptions,
    dimension: Dimension = None,
    output: OutputOptions,
) -> None:
    """Measure how fast the error of the paper's method falls. If interrupted, the same command resumes.

    --out takes .csv, .png or .svg.

    Example: halfwave converge circle --out rates.png
    """
    from halfwave.cli.sources import open_source
    from halfwave.studies.refinements import DEFAULT_MAX_POINT_COUNT, Refinement, build_sampler

    check_output(output, ".csv", ".png", ".svg")
    if against == "N" and (fixed_count or alpha != 1):
        raise hw.SettingError("--alpha and --fixed-count are for a study against h: leave them out.")
    source = open_source(file, data).with_settings(dimension=dimension)
    geometry = source.solver.geometry
    settings = source.scene.settings
    sampler = build_sampler(source.scene.data)
    max_point_count = most_points or DEFAULT_MAX_POINT_COUNT
    if against == "h":
        plan = Refinement.in_h(
            geometry, settings, alpha, seeds, sampler, fixed_count=fixed_count, most_points=max_point_count
        )
    else:
        plan = Refinement.in_count(geometry, settings, seeds, sampler, most_points=max_point_count)
    with running.open_journal(" ".join(trial.key for trial in plan.trials)) as journal:
        with hw.sweeps.executor_for(running.scheduler) as executor:
            for completed_count, convergence in enumerate(hw.studies.converge(plan, executor, journal), 1):  # noqa: B007
                checkpoint(SWEEP_STAGE, completed_count / len(plan.trials))
        _write_convergence(output, source.notes, convergence)


def _write_error_map(
    output: OutputOptions, messages: list[str], geometry: "hw.Geometry", errors: "hw.sweeps.ErrorMap"
) -> None:
    from halfwave.references import has_exact_reference

    export, plan = hw.export, errors.sweep
    best = None
    if errors.reasons:
        example = next(iter(errors.reasons.values()))
        messages.append(
            f"{len(errors.reasons)} of {errors.error.size} cells could not be computed, as in: {example}"
        )
    if (errors.error >= 0).any():
        best = dict(zip(("epsilon", "h"), errors.best("error"), strict=True))
        reference = "true geodesics" if has_exact_reference(geometry) else "the classical estimate"
        reference = "the surface's own" if plan.compare == "wave" else reference
        messages.append(
            f"The error in {plan.compare} against {reference} is least at "
            f"ε = {best['epsilon']:.4g}, h = {best['h']:.4g}."
        )
        messages.append(f"To use it: {format_options(errors.get_best_settings(), geometry.length)}")
        if adaptive := hw.sweeps.adaptive_score(geometry, plan):
            messages.append(
                f"It is {errors.error[errors.error >= 0].min():.2g} there, and "
                f"{adaptive.get_error(plan.compare):.2g} with the automatic ε and h, which change on the way."
            )
    result = {
        "epsilons": plan.epsilons,
        "hs": plan.hs,
        "compare": plan.compare,
        "error": errors.error,
        "energy": errors.energy,
        "reasons": [
            {"row": row, "column": column, "reason": reason}
            for (row, column), reason in errors.reasons.items()
        ],
        "best": best,
    }
    serializers = build_plot_serializers(lambda: export.error_map_csv(errors), export.error_heatmap(errors))
    write_results(output, messages, result, serializers)


def _write_convergence(output: OutputOptions, messages: list[str], study: "hw.studies.Convergence") -> None:
    slopes = {name: study.slope(name) for name in study.errors}
    messages.append(
        f"The slope against {study.variable} is {slopes['peak']:.2f} for the peak and {slopes['mean']:.2f} "
        f"for the mean, over {study.fitted.sum()} values."
    )
    if study.undersampled.any():
        messages.append(
            f"The samples are too few at h = {study.values[study.undersampled].max():.3g} and below."
        )
    table = {"h": study.mean_h, "N": study.counts, "undersampled": study.undersampled}
    table |= {name: study.compute_mean_errors(name) for name in study.errors}
    serializers = build_plot_serializers(
        lambda: hw.export.format_table_csv(list(table), table.values()), study.plot()
    )
    write_results(output, messages, {**table, "slopes": slopes}, serializers)


def _parse_axis(option_name: str, range_text: str | None, defaults: tuple[float, ...]) -> tuple[float, ...]:
    """Return as many log-spaced values in `range_text` as `defaults` has, or else `defaults`."""
    import numpy as np

    from halfwave.cli.sources import parse_numbers

    if range_text is None:
        return defaults
    values = parse_numbers(option_name, range_text)
    if len(values) != 2 or not 0 < values[0] < values[1] < np.inf:
        raise hw.SettingError(
            f"{option_name} is {range_text!r}: give two positive numbers, the smaller first."
        )
    return tuple(np.geomspace(values[0], values[1], len(defaults)).tolist())
