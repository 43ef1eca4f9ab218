"""Clusters, noise between sheets, masks and units: each result is accurate or is marked unreliable."""

import pickle

import numpy as np
import pandas as pd
import pytest
import trimesh
from sklearn.datasets import load_digits, make_blobs, make_swiss_roll

import halfwave as hw
from halfwave.shapes import SHAPES

SPHERE_POINTS = SHAPES["sphere"].sample(2000).points


@pytest.mark.parametrize(("column_count", "cluster_count"), [(10, 3), (20, 2), (100, 12)])
def test_clusters_are_classified_as_non_manifold(column_count, cluster_count):
    points = make_blobs(900, column_count, centers=cluster_count, random_state=0)[0]
    solver = hw.GeodesicSolver(points)
    field = solver.distance_field([0])
    assert (field.method, solver.geometry.frame.noise, field.reliable.any()) == ("graph", 0, False)
    assert (field.values >= 0.999 * np.linalg.norm(points - points[0], axis=1)).all()
    assert (solver.eigenpairs(cluster_count + 2)[0] < 1e-9).sum() == cluster_count


def test_dropped_noise_is_reported_and_counts_in_the_error():
    rng = np.random.default_rng(0)
    points = np.c_[SPHERE_POINTS, np.zeros((2000, 37))] + rng.normal(0, 0.02, (2000, 40))
    solver = hw.GeodesicSolver(points)
    path = solver.trace(points[0], solver.geometry.tangent(points[0])[0], [0.0])
    assert path.error[0] == pytest.approx(np.linalg.norm(path.points[0] - points[0]), rel=0.4)
    assert path.reliable[0]
    assert "dropped the others as noise" in " ".join(solver.geometry.summary().sentences())


@pytest.mark.parametrize("column_count", [3, 10, 64])
def test_single_cluster_has_one_zero_eigenvalue(column_count):
    points = (
        load_digits().data
        if column_count == 64
        else np.random.default_rng(0).normal(size=(1500, column_count))
    )
    eigenvalues = hw.GeodesicSolver(points).eigenpairs(4)[0]
    assert eigenvalues[0] < 1e-6 * eigenvalues[3] < 1e-5 * eigenvalues[1]


def test_sweep_without_a_reference_is_rejected_before_any_cell():
    geometry = hw.Geometry(np.random.default_rng(0).normal(size=(300, 10)))
    with pytest.raises(hw.SettingError, match="nothing to score against"):
        hw.sweeps.run(geometry, hw.sweeps.Sweep.around(geometry, hw.Settings("paper")))


@pytest.mark.parametrize(("row_count", "noise"), [(1500, 0.6), (3000, 1.2), (10_000, 0.8), (10_001, 0.8)])
def test_a_noisy_swiss_roll_is_measured_along_its_sheet(row_count, noise):
    points, angles = (
        part[:row_count] for part in make_swiss_roll(row_count + 1, noise=noise, random_state=0)
    )
    assert hw.GeodesicSolver(points).distances(angles.argmin())[angles.argmax()] == pytest.approx(
        89.5, rel=0.05
    )


def test_path_is_unreliable_after_grazing_a_hole():
    points = np.random.default_rng(0).uniform(-1, 1, (12_000, 2))
    solver = hw.GeodesicSolver(points[np.hypot(*points.T) > 0.4], "classical")
    grazing, clear = (solver.trace([-0.8, y], [1, 0], [0.3, 1.6]) for y in (0.398, 0.55))
    assert (grazing.reliable.tolist(), clear.reliable.tolist()) == ([True, False], [True, True])


def test_masked_entries_are_missing():
    points = np.random.default_rng(0).uniform(-1, 1, (6000, 2))
    mask = np.c_[np.hypot(*points.T) < 0.4, np.zeros(6000, bool)]
    field = hw.GeodesicSolver(np.ma.array(points, mask=mask)).distance_field([-0.5, 0.0])
    assert field.at([[0.5, 0]])[0] == pytest.approx(0.6 + 0.8 * np.arcsin(0.8), rel=0.02)
    assert np.isnan(field.values[mask[:, 0]]).all()


def test_unpickled_geometries_keep_their_column_names():
    geometries = [hw.Geometry(pd.DataFrame(SPHERE_POINTS, columns=list(names))) for names in ("abc", "uvw")]
    assert ["".join(pickle.loads(pickle.dumps(geometry)).cloud.columns) for geometry in geometries] == [
        "abc",
        "uvw",
    ]


def test_solver_inherits_dimension_and_noise_from_its_geometry():
    geometry = hw.GeodesicSolver(hw.Geometry(SPHERE_POINTS, dimension=1), noise=0.0).geometry
    assert (geometry.dimension, geometry.noise) == (1, 0)
    assert hw.GeodesicSolver(hw.Geometry(SPHERE_POINTS, noise=0.01), dimension=2).geometry.noise == 0.01


def test_cures_are_converted_from_a_dictionary_and_none_is_rejected():
    assert hw.Settings(cures={"relaunch": False}).cures == hw.Cures(relaunch=False)
    with pytest.raises(hw.SettingError, match=r"cures=None is invalid: give a Cures"):
        hw.GeodesicSolver(SPHERE_POINTS, cures=None)


@pytest.mark.parametrize("scale", [1e-30, 1e30])
@pytest.mark.parametrize("is_mesh", [False, True])
def test_results_scale_with_extreme_length_units(scale, is_mesh):
    ball = trimesh.creation.icosphere(3)
    solver = hw.GeodesicSolver((scale * ball.vertices, ball.faces) if is_mesh else scale * SPHERE_POINTS)
    assert solver.eigenpairs(2)[0][1] * scale**2 == pytest.approx(2, rel=0.01)
    assert solver.launch_wave([scale, 0, 0], [0, 1, 0], scale).estimate_error([scale]) < 0.02
    with pytest.raises(hw.DataError, match="scale it to between"):
        hw.Geometry(scale**2 * SPHERE_POINTS)


@pytest.mark.parametrize("name", ["sphere", "circle", "disc", "mesh"])
def test_eigenfunctions_are_orthonormal_under_the_quadrature_weights(name):
    if name == "mesh":
        cloud = trimesh.creation.uv_sphere(count=[24, 24])
    else:
        points = SHAPES[name].sample(3000, unevenness=6).points
        cloud = np.r_[points, points[:500], np.full_like(points[:1], np.nan)]
    solver = hw.GeodesicSolver(cloud)
    weights, functions = solver.geometry.quadrature_weights, np.nan_to_num(solver.eigenpairs(5)[1])
    assert weights.sum() == pytest.approx(1)
    np.testing.assert_allclose(functions.T @ (weights[:, None] * functions), np.eye(5), atol=0.01)


def test_quadrature_weights_integrate_over_a_solid():
    points = np.random.default_rng(0).random((4000, 3))
    points[:, 0] = np.sqrt(1 + 3 * points[:, 0]) - 1  # twice as dense at one side
    np.testing.assert_allclose(hw.Geometry(points).quadrature_weights @ points**2, 1 / 3, atol=0.006)


@pytest.mark.parametrize("row_count", [120, 249, 250])
def test_few_noisy_points_are_measured_along_their_surface(row_count):
    points = SHAPES["sphere"].sample(250, noise=0.03).points[:row_count]
    errors = hw.GeodesicSolver(points).distances(0) - SHAPES["sphere"].distance(points[0], points)
    assert np.sqrt(np.mean(errors**2)) < 0.06
