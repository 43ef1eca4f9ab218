from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

import halfwave as hw
from halfwave import sweeps
from halfwave.shapes import SHAPES
from halfwave.sweeps import running

TIMES = tuple(np.arange(1, 21) / 10)
PAPER_SETTINGS = hw.Settings("paper")


@pytest.fixture(scope="module")
def circle_geometry():
    return hw.Geometry(SHAPES["circle"].sample(1200))


def compute_error_map(geometry, sweep, **options):
    return sweeps.ErrorMap.collect(sweep, sweeps.run(geometry, sweep, **options))


@pytest.mark.parametrize("propagator", ["halfwave", "schrodinger"])
@pytest.mark.parametrize("epsilon", [8e-4, 1e-2, 0.2])
def test_scores_match_dense_diagonalisation(build_dense_operator, circle_geometry, propagator, epsilon):
    points, operator = (
        circle_geometry.cloud.points,
        build_dense_operator(circle_geometry.cloud.points, epsilon),
    )
    for cell in sweeps.Sweep(
        replace(PAPER_SETTINGS, propagator=propagator), (epsilon,), (0.15, 0.5), TIMES, 1
    ).build_cells():
        row, direction = circle_geometry.random_launches(1, cell.seed)[0]
        frequencies = None if propagator == "halfwave" else cell.h * operator.eigenvalues / 2
        waves = operator.evolve(hw.coherent_state(points, points[row], direction, cell.h), TIMES, frequencies)
        estimates = points[(hw.expectation(waves, points) @ points.T).argmax(axis=1)]
        squared_errors = ((estimates - SHAPES["circle"].geodesic(points[row], direction, TIMES)) ** 2).sum(
            axis=1
        )
        score, arcs = (
            sweeps.evaluate_cell(circle_geometry, cell),
            np.arccos(np.minimum(estimates @ points[row], 1)),
        )
        assert score.error == pytest.approx(np.sqrt(squared_errors.mean()), rel=0.01)
        assert score.distance_error == pytest.approx(np.sqrt(np.mean((arcs - TIMES) ** 2)), rel=0.01)


def test_distance_error_is_valid_past_the_antipode(circle_geometry):
    sweep = sweeps.Sweep(hw.Settings(), (0.004,), (0.04,), (2, 4, 5), 1, compare="distances")
    assert compute_error_map(circle_geometry, sweep).error < 0.01


def test_infeasible_cell_is_marked_and_the_sweep_continues(circle_geometry):
    result = compute_error_map(circle_geometry, sweeps.Sweep(hw.Settings(), (1e-18, 0.01), (0.3,), TIMES, 1))
    assert "raise ε" in result.reasons[0, 0]
    assert result.best() == (0.01, 0.3)


@pytest.mark.parametrize("compare", ["positions", "distances"])
def test_cloud_without_a_formula_is_scored_against_the_classical_path(circle_geometry, compare):
    sweep = sweeps.Sweep(PAPER_SETTINGS, (0.01,), (0.1, 0.3), TIMES, compare=compare)
    np.testing.assert_allclose(
        compute_error_map(hw.Geometry(circle_geometry.cloud.points), sweep).error,
        compute_error_map(circle_geometry, sweep).error,
        rtol=0.01,
    )


def test_sweep_grid_is_independent_of_the_current_epsilon_and_h(circle_geometry):
    assert sweeps.Sweep.around(circle_geometry, PAPER_SETTINGS) == sweeps.Sweep.around(
        circle_geometry, replace(PAPER_SETTINGS, epsilon=1, h=2)
    )


def test_graph_disconnects_at_disconnection_epsilon(circle_geometry):
    def count_components(epsilon):
        return connected_components(hw.GraphLaplacian(circle_geometry.cloud.points, epsilon).matrix.to_csr())[
            0
        ]

    epsilon = sweeps.compute_disconnection_epsilon(circle_geometry, PAPER_SETTINGS)
    assert count_components(1.01 * epsilon) == 1 < count_components(0.99 * epsilon)


def test_an_interrupted_sweep_resumes(circle_geometry, tmp_path, monkeypatch):
    sweep, journal = (
        sweeps.Sweep(PAPER_SETTINGS, (0.01, 0.02), (0.2, 0.3, 0.4), TIMES, 1),
        tmp_path / "journal",
    )
    expected = compute_error_map(circle_geometry, sweep)
    list(islice(sweeps.run(circle_geometry, sweep, journal=journal), 4))
    journal.write_bytes(journal.read_bytes()[:-9])
    computed = []
    monkeypatch.setattr(
        running, "evaluate_cell", lambda *job: computed.append(job) or sweeps.evaluate_cell(*job)
    )
    np.testing.assert_array_equal(
        compute_error_map(circle_geometry, sweep, journal=journal).error, expected.error
    )
    assert len(computed) == 3
    compute_error_map(hw.Geometry(SHAPES["circle"].sample(1200, seed=1)), sweep, journal=journal)
    assert len(computed) == 9  # another cloud reuses no result


def test_one_journal_stores_both_error_metrics(circle_geometry, tmp_path, monkeypatch):
    sweep, journal = sweeps.Sweep(PAPER_SETTINGS, (0.01,), (0.2, 0.3), TIMES, 1), tmp_path / "journal"
    distance_sweep = replace(sweep, compare="distances")
    expected = compute_error_map(circle_geometry, distance_sweep).error
    compute_error_map(circle_geometry, sweep, journal=journal)
    monkeypatch.setattr(running, "evaluate_cell", pytest.fail)
    np.testing.assert_array_equal(
        compute_error_map(circle_geometry, distance_sweep, journal=journal).error, expected
    )
    assert repr(distance_sweep) == repr(sweep)  # the command derives its journal's name from the repr


def test_a_dask_cluster_gives_the_serial_result(circle_geometry):
    sweep = sweeps.Sweep(hw.Settings(), (0.004, 0.02), (0.06, 0.2), TIMES, 1, fresh_starts=True)
    with sweeps.executor_for("local") as executor:
        remote = compute_error_map(circle_geometry, sweep, executor=executor)
    np.testing.assert_allclose(remote.error, compute_error_map(circle_geometry, sweep).error, atol=1e-12)


def test_segmented_packet_is_scored_only_up_to_the_boundary():
    geometry = hw.Geometry(SHAPES["disc"].sample(2000))
    (cell,) = hw.sweeps.Sweep(hw.Settings(), epsilons=(0.001,), hs=(0.02,), times=(0.2, 1, 2)).build_cells()
    assert hw.sweeps.evaluate_cell(geometry, cell).error < 0.01


def test_best_epsilon_and_h_reproduce_the_error_in_a_solver():
    geometry = hw.Geometry(100 * hw.shapes.named("circle").sample(1000).points)
    sweep = hw.sweeps.Sweep.around(geometry, hw.Settings("paper"), resolution=4, starts=1)
    result = hw.sweeps.ErrorMap.collect(sweep, hw.sweeps.run(geometry, sweep))
    solver = hw.GeodesicSolver(geometry, "paper", *result.best())
    assert (
        solver.parameters == hw.GeodesicSolver.from_settings(geometry, result.get_best_settings()).parameters
    )
    launch = (*geometry.random_starts(1)[0], sweep.times)
    errors = np.linalg.norm(
        solver.trace(*launch).points - hw.reference_path(geometry, *launch).points, axis=1
    )
    assert np.sqrt(np.mean(errors**2)) == pytest.approx(np.nanmin(result.error), rel=0.1)
