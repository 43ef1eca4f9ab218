"""The swarm against Egorov's theorem, and against closed forms."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import halfwave as hw
from halfwave.shapes import SHAPES

FREE_PACKET_CURES = hw.Cures(relaunch=False)
EQUATOR_LAUNCH = [1, 0, 0], [0, 1, 0]
H_VALUES = np.array([0.14, 0.07])


@pytest.fixture(scope="module")
def sphere_geometry():
    return hw.Geometry(SHAPES["sphere"].sample(10_000))


def fit_convergence_orders(sphere_geometry, duration=2, **settings):
    """Return the orders in h of the maximum wave-to-swarm differences in mean and in spread."""
    solvers = (
        hw.GeodesicSolver(sphere_geometry, epsilon=0.001, h=h, cures=FREE_PACKET_CURES, **settings)
        for h in H_VALUES
    )
    results = [hw.studies.swarm(solver, *EQUATOR_LAUNCH, duration, steps=4, count=4000) for solver in solvers]
    differences = [
        (result.gaps.max(), abs(result.wave.spreads - result.particles.spreads).max()) for result in results
    ]
    return np.polyfit(np.log(H_VALUES), np.log(differences), 1)[0]


@pytest.mark.parametrize("propagator", ["halfwave", "schrodinger"])
def test_differences_converge_at_egorovs_orders(sphere_geometry, propagator):
    """The theorem gives h² and h^1.5."""
    assert (
        fit_convergence_orders(sphere_geometry, 1, propagator=propagator, tolerance=5e-5) > [1.85, 1.35]
    ).all()


@pytest.mark.parametrize("scales", [(0, 0, 0, 0), (1.2, 1.2, 1, 1), (1, 1, 0.8, 0.8), (2**0.5,) * 4])
def test_swarm_with_another_covariance_loses_an_order(sphere_geometry, monkeypatch, scales):
    """`scales` gives one particle, wider positions, narrower momenta, or Husimi's function for Wigner's."""
    module = import_module("halfwave.geodesics.swarm")
    draw_normals = module._sample_normal_pairs
    monkeypatch.setattr(module, "_sample_normal_pairs", lambda *arguments: draw_normals(*arguments) * scales)
    assert (fit_convergence_orders(sphere_geometry) < [1.5, 1.0]).all()


def test_manual_snippet_gives_the_expected_spread():
    page = (Path(__file__).parents[2] / "docs/method.md").read_text(encoding="utf-8")
    exec(page.partition("## The swarm")[2].partition("```python")[2].partition("```")[0], namespace := {})
    assert namespace["found"].wave.spreads == pytest.approx(np.sqrt(0.1), rel=0.03)


def test_euclidean_schrodinger_swarm_spreads_as_a_free_gaussian():
    cloud, h, width = SHAPES["disc"].sample(1500), 0.03, 0.15
    solver = hw.GeodesicSolver(cloud, "paper", h=h, width=width, propagator="schrodinger", speed=0.5)
    result = hw.studies.swarm(solver, [0, 0], [0.6, 0.8], 0.5, steps=2)
    np.testing.assert_allclose(result.particles.spreads, np.hypot(width, h * result.times / width), rtol=1e-9)
    np.testing.assert_allclose(result.particles.means, np.outer(result.times, [0.3, 0.4]), atol=1e-9)


@pytest.mark.parametrize(
    ("name", "row_count", "launch", "tolerance"),
    [("sphere", 3000, EQUATOR_LAUNCH, 1e-3), ("cube", 8, ([0.1, 0.2, 1], [1, 0.3, 0]), 1e-9)],
)
def test_numerical_swarm_matches_the_closed_form(name, row_count, launch, tolerance):
    analytic_cloud = SHAPES[name].sample(row_count)
    expected, actual = (
        hw.studies.swarm(hw.GeodesicSolver(cloud, "paper", h=0.1), *launch, 2, steps=4).points
        for cloud in (analytic_cloud, replace(analytic_cloud, manifold=None))
    )
    np.testing.assert_allclose(actual, expected, atol=tolerance)


def test_particles_are_nan_after_crossing_a_boundary():
    analytic_cloud = SHAPES["hemisphere"].sample(2000)
    for cloud in (analytic_cloud, replace(analytic_cloud, manifold=None)):
        result = hw.studies.swarm(
            hw.GeodesicSolver(cloud, "paper", h=0.1), [0, 0, 1], [1, 0, 0], 6.4, steps=8
        )
        assert np.isfinite(result.points[:2]).all()
        assert np.isnan(result.points[4:]).all()
        assert np.isfinite(result.gaps).tolist() == [True] * 2 + [False] * 7


def test_swarm_is_seeded_and_rejects_invalid_options(sphere_geometry):
    def compute_points(**options):
        return hw.studies.swarm(
            hw.GeodesicSolver(sphere_geometry, cures=FREE_PACKET_CURES),
            *EQUATOR_LAUNCH,
            1,
            **{"steps": 1} | options,
        ).points

    np.testing.assert_array_equal(compute_points(), compute_points())
    assert compute_points(seed=1).shape == (2, 300, 3)
    assert not np.allclose(compute_points(seed=1), compute_points())
    for invalid_options in ({"count": 3}, {"count": 50.5}, {"seed": -1}, {"steps": 0}):
        with pytest.raises(hw.SettingError, match=next(iter(invalid_options))):
            compute_points(**invalid_options)
    with pytest.raises(hw.LimitError, match="fewer particles"):
        compute_points(count=10**9)
