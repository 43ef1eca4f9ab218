"""Proved convergence rates, required sample counts, and resuming from a journal."""

import io
import runpy
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import halfwave as hw
from halfwave import studies
from halfwave.cli import experiments
from halfwave.cli.options import DataOptions, OutputOptions
from halfwave.shapes import SHAPES
from halfwave.studies.refinements import MAX_NOISE_RATIO, Trial, TrialErrors

CIRCLE = SHAPES["circle"]


@pytest.fixture(scope="module")
def circle_geometry():
    return hw.Geometry(CIRCLE.sample(1000))


def test_the_mean_has_the_proved_rate_on_the_circle_only_if_n_grows(circle_geometry):
    def run_study(**options):
        plan = studies.Refinement.in_h(
            circle_geometry, seeds=3, sampler=lambda n, seed: CIRCLE.sample(n, 7000 + seed), **options
        )
        return list(studies.converge(plan))[-1]

    growing, fixed = run_study(), run_study(fixed_count=True)
    assert growing.slope("mean") == pytest.approx(1, abs=0.15)
    assert growing.slope("peak") > 0.5
    assert (growing.compute_mean_errors("mean") < growing.compute_mean_errors("peak")).all()
    assert fixed.slope("mean") < 0.3
    assert (growing.undersampled.any(), fixed.undersampled.all()) == (False, True)


@pytest.mark.parametrize(("name", "h", "epsilon"), [("circle", 0.1, 0.002), ("sphere", 0.3, 0.02)])
def test_required_sample_count_gives_the_stated_laplacian_noise(name, h, epsilon):
    shape = SHAPES[name]
    sample_count = studies.samples_needed(hw.Geometry(shape.sample(2000)), hw.Settings("paper", epsilon, h))
    rng, (start, direction) = np.random.default_rng(0), np.eye(shape.dimension + 1)[:2]
    values = []
    for seed in rng.integers(10**6, size=200).tolist():
        offsets = shape.sample(sample_count, seed).points - start
        kernel = np.exp(-np.square(offsets).sum(axis=1) / epsilon)
        values.append(4 / epsilon * (1 - np.average(np.exp(1j * offsets @ direction / h), weights=kernel)))
    assert np.std(values) * h**2 == pytest.approx(MAX_NOISE_RATIO, rel=0.15)


def test_cloud_is_subsampled_for_each_h_independently_of_its_units():
    points = CIRCLE.sample(5000).points
    unscaled, scaled = (studies.Refinement.in_h(hw.Geometry(unit * points), alpha=1.5) for unit in (1, 1000))
    assert scaled.counts == pytest.approx(unscaled.counts, rel=0.03)
    assert unscaled.counts[0] < unscaled.counts[-1] == 5000
    assert unscaled.undersampled == tuple(count == 5000 for count in unscaled.counts)
    epsilons = [trial.settings.epsilon for trial in unscaled.trials[:6]]
    assert np.diff(np.log(epsilons)) == pytest.approx(3.5 * np.diff(np.log(unscaled.values)))
    with pytest.raises(hw.HalfwaveError, match="cannot be subsampled"):
        studies.Refinement.in_count(hw.Geometry(points[:300]))


def test_slopes_and_bands_of_power_laws_exclude_undersampled_values():
    hs, error_factors = np.array([0.8, 0.4, 0.2, 0.1]), np.array([1, 1, 1, 50])
    plan = studies.Refinement("h", tuple(hs), (), (100,) * 4, tuple(error_factors > 1))
    scores = [
        TrialErrors(*row)
        for factor in (1, 4)
        for row in np.c_[hs, factor * hs**0.5, factor * error_factors * hs**2]
    ]
    result = studies.Convergence.collect(plan, [*scores, TrialErrors()])
    assert (result.slope("peak"), result.slope("mean")) == pytest.approx((0.5, 2))
    plot = result.plot()
    measured, _, proved, _ = plot.lines
    assert np.array(measured.band) == pytest.approx(np.outer([1, 4], hs**0.5))
    assert proved.y == pytest.approx(2 * hs**0.5)
    assert 0.1 < plot.shade.max_x < 0.2
    assert b"too few samples" in hw.export.plot_image(plot, "svg")


def test_convergence_is_the_same_on_any_executor_and_falls_with_n():
    plan = studies.Refinement.in_count(hw.Geometry(SHAPES["sphere"].sample(3000)), seeds=2)
    *_, serial = studies.converge(plan)
    with ThreadPoolExecutor(2) as executor:
        *_, parallel = studies.converge(plan, executor)
    assert np.array_equal(serial.errors["mean"], parallel.errors["mean"])
    assert serial.slope("mean") < -0.2
    assert serial.compute_mean_errors("mean").mean() < serial.compute_mean_errors("peak").mean()


def test_an_interrupted_study_resumes(circle_geometry, tmp_path, monkeypatch):
    def run_study(geometry, journal=tmp_path / "journal"):
        return studies.converge(studies.Refinement.in_count(geometry, seeds=1), journal=journal)

    *_, expected = run_study(circle_geometry, None)
    list(islice(run_study(circle_geometry), 4))
    computed, score = [], Trial.compute_errors
    monkeypatch.setattr(Trial, "compute_errors", lambda trial: computed.append(trial) or score(trial))
    *_, resumed = run_study(circle_geometry)
    assert (resumed.errors["mean"].tolist(), len(computed)) == (expected.errors["mean"].tolist(), 2)
    list(run_study(hw.Geometry(CIRCLE.sample(1000, seed=1))))
    assert len(computed) == 8  # another cloud reuses no result


def test_converge_command_increases_n_and_resumes(tmp_path, monkeypatch, capsys):
    def run_command():
        groups = {
            "running": experiments.ExecutionOptions(),
            "data": DataOptions(points=500),
            "output": OutputOptions(),
        }
        experiments.run_convergence_study("circle", most_points=2500, seeds=1, **groups)

    def raise_interrupt(_stage, fraction):
        if fraction > 0.5:
            raise KeyboardInterrupt

    monkeypatch.setattr("typer.get_app_dir", lambda _: tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(experiments, "checkpoint", raise_interrupt)
        with pytest.raises(KeyboardInterrupt):
            run_command()
    run_command()
    stdout, stderr = capsys.readouterr()
    table = pd.read_csv(io.StringIO(stdout))
    assert "Resuming" in stderr
    assert table["undersampled"].tolist() == (table["N"] == 2500).tolist() == [False] * 2 + [True] * 4
    assert (table["mean"] < 0.2).all()
    assert not list(tmp_path.iterdir())


def test_continuum_sphere_has_the_proved_rate_and_matches_a_uniform_sample():
    compute_error = runpy.run_path(str(Path(__file__).parents[2] / "examples/paper_figures.py"))[
        "compute_continuum_sphere_error"
    ]
    assert np.log2(compute_error(0.12) / compute_error(0.06)) == pytest.approx(1, abs=0.15)

    heights, angles = np.linspace(-1, 1, 4001)[1::2], np.arange(2000) * np.pi * (3 - np.sqrt(5))
    radii, times = np.sqrt(1 - heights**2), np.linspace(0.1, 2, 20)
    points = np.c_[radii * np.cos(angles), radii * np.sin(angles), heights]
    state = hw.coherent_state(points, [1, 0, 0], [0, 1, 0], h=0.3)
    x, y, _ = hw.expectation(hw.propagate(hw.GraphLaplacian(points, 0.3**3), state, times), points).T
    assert compute_error(0.3) == pytest.approx(np.sqrt(np.mean((np.arctan2(y, x) - times) ** 2)), rel=0.03)
