"""Every figure of "On a quantum-classical correspondence" (arXiv:2112.10748), at its own settings."""

import argparse
import io
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

import numpy as np
from PIL import Image
from scipy.special import ive, lpmv

import halfwave as hw
from halfwave import export, studies, sweeps
from halfwave.arrays import Floats
from halfwave.scene import ShapeData
from halfwave.settings import PropagatorName

Panels: TypeAlias = Sequence[Sequence[export.LinePlot | export.Heatmap]]

TIMES = np.linspace(0.1, 2, 20)
PROPAGATORS: tuple[PropagatorName, ...] = ("schrodinger-caption", "schrodinger", "halfwave")
START_ANGLE = 0.0235  # as in the paper
PANEL_PIXELS = (640, 460)
MAX_ASYMPTOTIC_H = 0.15  # the sphere has the proved rate below this h


@dataclass(frozen=True)
class ExperimentSize:
    """The sizes of the experiments. The defaults are those of the manual."""

    point_fraction: float = 1.0
    resolution: int = 16
    eigenvalue_count: int = 480
    seed_count: int = 8
    max_point_count: int = 110_000


SMALL_SIZE = ExperimentSize(
    point_fraction=0.2, resolution=3, eigenvalue_count=36, seed_count=1, max_point_count=2000
)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("figures"), help="the output directory")
    parser.add_argument(
        "--small", action="store_true", help="fewer points, cells and seeds, for a quick look"
    )
    parser.add_argument("--scheduler", help="a Dask scheduler's address, or 'local', for the sweeps")
    parser.add_argument("--journal", type=Path, help="a file of finished work, from which to resume")
    parser.add_argument("--overwrite", action="store_true", help="replace existing images")
    options = parser.parse_args(arguments)
    size = SMALL_SIZE if options.small else ExperimentSize()
    try:
        with sweeps.executor_for(options.scheduler) as executor:
            figures = {
                "propagators": partial(plot_propagators, size, executor, options.journal),
                "profiles": partial(plot_profiles, size),
                "spectrum": partial(plot_spectrum, size),
                "symbol": partial(plot_symbol, size),
                "phase-space": partial(plot_phase_space, size),
                "convergence": partial(plot_convergence, size, executor, options.journal),
            }
            options.out.mkdir(parents=True, exist_ok=True)
            for name, build_figure in figures.items():
                export.check_writable(file := options.out / f"{name}.png", options.overwrite)
                export.write(file, render_montage(build_figure()), options.overwrite)
                print(f"Wrote {file}")
    except hw.HalfwaveError as error:
        parser.exit(1, f"{error}\n")


def build_experiment(name: str, size: ExperimentSize) -> tuple[hw.GeodesicSolver, Floats, Floats]:
    """Return the solver of the paper's experiment `name`, and its anticlockwise launch at `START_ANGLE`."""
    scene = studies.PAPER_SCENES[name]
    assert isinstance(scene.data, ShapeData)
    cloud = hw.shapes.named(scene.data.shape).sample(round(size.point_fraction * scene.data.count))
    start, direction = np.zeros((2, cloud.points.shape[1]))
    start[:2] = np.cos(START_ANGLE), np.sin(START_ANGLE)
    direction[:2] = -start[1], start[0]
    return hw.GeodesicSolver.from_settings(cloud, scene.settings), start, direction


def plot_propagators(size: ExperimentSize, executor: Executor | None, journal: Path | None) -> Panels:
    solver, start, direction = build_experiment("circle", size)
    sweep = sweeps.Sweep.around(solver.geometry, solver.settings, size.resolution, starts=1)
    sweep = replace(sweep, compare="distances")
    maps = studies.propagator_maps(solver.geometry, sweep, PROPAGATORS, executor, journal)
    for name, error_map in maps.items():
        epsilon, h = error_map.best()
        first_decile = np.nanquantile(error_map.error, 0.1)
        print(
            f"{name}: least error {np.nanmin(error_map.error):.3f} at ε = {epsilon:.2g}, h = {h:.2g}",
            end="; ",
        )
        print(f"a tenth of the cells are under {first_decile:.3f}")
    return [
        studies.propagator_heatmaps(maps.values(), studies.regime_lines(solver.geometry, sweep)),
        [studies.distance_curve(solver, start, direction, TIMES, name).plot() for name in PROPAGATORS],
    ]


def plot_profiles(size: ExperimentSize) -> Panels:
    launches = (build_experiment(circle, size) for circle in ("circle", "lattice-circle"))
    return [[studies.profiles(*launch, TIMES, name).plot() for name in PROPAGATORS] for launch in launches]


def plot_spectrum(size: ExperimentSize) -> Panels:
    solver, start, direction = build_experiment("sphere", size)
    result, packet = (
        studies.spectrum(solver, size.eigenvalue_count),
        studies.occupation(solver, start, direction),
    )
    for degree in (1, 2, 3, int(np.sqrt(size.eigenvalue_count)) // 2):
        mean = result.eigenvalues[degree**2 : (degree + 1) ** 2].mean()
        print(f"degree {degree}: mean eigenvalue {mean:.2f}, against {degree * (degree + 1)}")
    print(f"the last is {result.eigenvalues[-1]:.1f}, and 4/ε is {solver.laplacian.rate:.1f}")
    return [[result.plot(packet), studies.Cutoff().plot(packet, solver.parameters.h)]]


def plot_symbol(size: ExperimentSize) -> Panels:
    result = studies.symbol(*build_experiment("lattice-circle", size))
    return [[result.plot(), result.speed_plot()]]


def plot_phase_space(size: ExperimentSize) -> Panels:
    solver, start, direction = build_experiment("circle", size)
    husimi = studies.husimi(solver, start, direction, [0, 2])
    return [[husimi.plot(0), husimi.plot(1), studies.husimi(*build_experiment("sphere", size), [2]).plot()]]


def plot_convergence(size: ExperimentSize, executor: Executor | None, journal: Path | None) -> Panels:
    panels = []
    for name in ("circle", "sphere"):
        geometry, sampler = build_experiment(name, size)[0].geometry, hw.shapes.named(name).sample
        seed_count = (
            size.seed_count if name == "circle" else min(size.seed_count, 2)
        )  # its largest samples take minutes
        plan_in_h = partial(
            studies.Refinement.in_h, geometry, sampler=sampler, most_points=size.max_point_count
        )
        plans = {
            "h, with N growing": plan_in_h(seeds=seed_count),
            "h, with N fixed": plan_in_h(seeds=size.seed_count, fixed_count=True),
            "N": studies.Refinement.in_count(geometry, seeds=size.seed_count, sampler=sampler),
        }
        plots = []
        for variable, plan in plans.items():
            *_, result = studies.converge(plan, executor, journal)
            slopes = f"peak {result.slope('peak'):.2f}, mean {result.slope('mean'):.2f}"
            print(f"{name}, slope in {variable}, over {result.fitted.sum()} values: {slopes}")
            plots.append(result.plot())
        panels.append(plots)

    hs = np.geomspace(0.4, 0.05, 19)
    errors = np.array([compute_continuum_sphere_error(h) for h in hs])
    slope = np.polyfit(np.log(hs[hs < MAX_ASYMPTOTIC_H]), np.log(errors[hs < MAX_ASYMPTOTIC_H]), 1)[0]
    print(
        f"whole sphere: maximum error at h = {hs[errors.argmax()]:.2f}, "
        f"slope {slope:.2f} below h = {MAX_ASYMPTOTIC_H}"
    )
    continuum_line = export.Line("mean: N = ∞", hs, errors, "dots", colour="particle")
    panels[1][0] = replace(panels[1][0], lines=(*panels[1][0].lines, continuum_line))
    return panels


def compute_continuum_sphere_error(h: float) -> float:
    """Return the mean's RMS error at ε = h³ and N = ∞, by expansion in spherical harmonics."""
    epsilon, max_degree = h**3, int(1 / h + 7 / np.sqrt(h)) + 8
    degrees, orders = np.arange(max_degree + 1), np.r_[0 : max_degree + 1, -max_degree:0]
    eigenvalues = 4 / epsilon * (1 - ive(degrees + 0.5, 2 / epsilon) / ive(0.5, 2 / epsilon))

    heights, weights = np.polynomial.legendre.leggauss(max_degree + 4)
    plane = np.outer(
        np.sqrt(1 - heights**2), np.exp(2j * np.pi * np.arange(2 * max_degree + 8) / (2 * max_degree + 8))
    )
    state = np.exp((plane - 1) / h)  # with plane = x + iy: at (1, 0, 0), heading along the equator
    legendre = np.nan_to_num(lpmv(np.abs(orders)[:, None], degrees[:, None, None], heights))
    legendre /= np.sqrt(np.maximum(legendre**2 @ weights, 1e-300))[..., None]
    amplitudes = np.einsum("lmz,zm,z->lm", legendre, np.fft.fft(state)[:, orders], weights)

    phases = np.exp(-1j * np.outer(TIMES, np.sqrt(eigenvalues)))
    rings = np.zeros((len(TIMES), *plane.shape), complex)
    rings[..., orders] = np.einsum("lmz,lm,tl->tzm", legendre, amplitudes, phases)
    means = np.einsum("tzp,zp,z->t", np.abs(np.fft.ifft(rings)) ** 2, plane, weights)
    return float(np.sqrt(np.mean((np.angle(means) - TIMES) ** 2)))


def render_montage(panels: Panels) -> bytes:
    """Return the rows of plots in `panels` as one PNG."""
    width, height = PANEL_PIXELS
    montage, content = Image.new("RGB", (width * len(panels[0]), height * len(panels))), io.BytesIO()
    for row, plots in enumerate(panels):
        for column, plot in enumerate(plots):
            image = Image.open(io.BytesIO(export.plot_image(plot))).resize(PANEL_PIXELS)
            montage.paste(image, (column * width, row * height))
    montage.quantize(method=Image.Quantize.MAXCOVERAGE).save(content, "png", optimize=True)
    return content.getvalue()


if __name__ == "__main__":
    main()
