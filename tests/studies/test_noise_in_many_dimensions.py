"""The paper's solver keeps the noise axes that its input geometry has dropped."""

import numpy as np
import pytest
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import cdist

import halfwave as hw
from halfwave import studies
from halfwave.operators.graph import DEFAULT_KERNEL_CUTOFF

TIMES = np.linspace(0.2, 1, 5)
STUDIES = {
    "profiles": lambda *launch: studies.profiles(*launch, TIMES, "halfwave").densities,
    "husimi": lambda *launch: studies.husimi(*launch, TIMES).values,
    "spectrum": lambda solver, *_: abs(studies.spectrum(solver, 3).evaluate_eigenfunction(1)),
    "occupation": lambda *launch: studies.occupation(*launch).band,
    "cut-off": lambda *launch: studies.filter_packet(*launch, TIMES, studies.Cutoff()).points,
    "symbol": lambda *launch: studies.symbol(*launch).measured,
    "spreading": lambda *launch: studies.spreading(*launch, 1, 5).spreads,
    "swarm": lambda *launch: studies.swarm(*launch, 1, 5, count=20).wave.means,
    "distance": lambda *launch: studies.distance_curve(*launch, TIMES, "halfwave").recovered,
}


@pytest.fixture(scope="module")
def geometry():
    rng = np.random.default_rng(3)
    axes = np.linalg.qr(rng.normal(size=(30, 3)))[0].T
    geometry = hw.Geometry(hw.shapes.Sphere().sample(600).points @ axes + rng.normal(0, 0.02, (600, 30)))
    assert geometry.samples.points.shape[1] == 3
    return geometry


@pytest.fixture(scope="module")
def solvers(geometry):
    return [hw.GeodesicSolver(points, "paper") for points in (geometry, geometry.cloud.points)]


@pytest.mark.parametrize("name", STUDIES)
def test_a_study_is_the_same_from_the_geometry_as_from_the_points(name, geometry, solvers):
    [(row, direction)] = geometry.random_launches(1)
    actual, expected = (STUDIES[name](solver, geometry.start(row), direction) for solver in solvers)
    assert np.isfinite(expected).all()
    np.testing.assert_allclose(actual, expected, atol=1e-5)


def test_disconnection_epsilon_is_that_of_the_noisy_points(geometry):
    sweep = hw.sweeps.Sweep.around(geometry, hw.Settings("paper"))
    max_edge_length = minimum_spanning_tree(cdist(geometry.cloud.points, geometry.cloud.points)).max()
    assert studies.regime_lines(geometry, sweep)[-1].x == pytest.approx(
        max_edge_length**2 / DEFAULT_KERNEL_CUTOFF
    )


def test_convergence_study_estimates_positions_near_the_geodesic(geometry):
    *_, study = studies.converge(studies.Refinement.in_count(geometry, seeds=1))
    assert max(study.compute_mean_errors("mean")[-1], study.compute_mean_errors("peak")[-1]) < 0.5


def test_a_sweep_scores_against_the_denoised_reference_from_either_geometry(geometry, solvers):
    assert hw.GeodesicSolver(geometry, "paper").geometry is solvers[0].geometry
    sweep = hw.sweeps.Sweep(hw.Settings("paper"), (0.2,), (0.04,), tuple(TIMES))  # group speed near 0
    for input_geometry in (geometry, solvers[1].geometry):
        [(_, score)] = hw.sweeps.run(input_geometry, sweep)
        assert score.error == pytest.approx(np.sqrt(np.mean(TIMES**2)), rel=0.15)
