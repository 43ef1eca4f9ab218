import numpy as np
import pandas as pd
import pytest
import trimesh
from scipy.spatial import procrustes
from scipy.spatial.distance import squareform
from sklearn.datasets import load_digits, make_swiss_roll
from sklearn.manifold import Isomap
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.utils.estimator_checks import check_estimator

import halfwave as hw
from halfwave.distances.distance_field import compute_nearest_source_field
from halfwave.distances.fast_marching import run_fast_marching
from halfwave.distances.solver import FastMarchingSolver
from halfwave.shapes import SHAPES


@pytest.mark.parametrize(
    ("shape", "row_count", "max_error"),
    [
        ("sphere", 8000, 0.003),
        ("flat-torus", 6000, 0.004),
        ("hemisphere", 5000, 0.003),
        ("circle", 4000, 0.002),
    ],
)
def test_distances_match_closed_forms(get_geometry, shape, row_count, max_error):
    geometry = get_geometry(shape, row_count)
    points, solver = geometry.cloud.points, hw.GeodesicSolver(geometry)
    expected = np.array([SHAPES[shape].distance(points[row], points) for row in (3, 4)])
    errors = solver.distances([3, 4]) - expected
    assert np.sqrt((errors**2).mean()) < max_error
    assert abs(errors).max() < max(geometry.spacing, max_error)  # including the cut locus
    assert abs(errors[expected < 0.15]).max() < 2 * max_error


@pytest.fixture(scope="module")
def perforated_square_solver():
    """Return a solver for a square with a hole of radius 0.4. Rows 0 and 1 are on opposite sides of it."""
    square = np.random.default_rng(0).uniform(-1, 1, (9000, 2))
    return hw.GeodesicSolver(np.vstack([[-0.8, 0], [0.8, 0], square[np.hypot(*square.T) > 0.4]]))


def test_shortest_path_avoids_a_hole(perforated_square_solver):
    expected_length = 2 * np.sqrt(0.8**2 - 0.4**2) + 0.4 * np.pi / 3
    assert perforated_square_solver.distances(0)[1] == pytest.approx(expected_length, rel=0.015)
    shortest = perforated_square_solver.shortest_path(0, 1)
    assert shortest.length == pytest.approx(expected_length, rel=0.015)
    assert np.hypot(*shortest.path.points.T).min() > 0.4 - 2 * perforated_square_solver.geometry.spacing
    assert shortest.path.reliable.all()


def test_shortest_paths_across_sampled_creases_match_the_mesh():
    pyramid = trimesh.creation.cone(0.5, 1, sections=8)
    points = trimesh.sample.sample_surface(pyramid, 6000, seed=0)[0]
    cloud_solver, mesh_solver = hw.GeodesicSolver(points), hw.GeodesicSolver(pyramid)
    for row in range(12):
        expected = mesh_solver.distance_field(points[row]).at(points[[row + 50]])[0]
        assert cloud_solver.shortest_path(row, row + 50).length == pytest.approx(expected, rel=0.01)


def test_shortest_geodesic_is_the_great_circle(get_geometry):
    geometry = get_geometry("sphere", 8000)
    a, b = geometry.cloud.points[:2]
    shortest = hw.GeodesicSolver(geometry).shortest_path(0, 1)
    assert shortest.length == pytest.approx(np.arccos(a @ b), abs=0.002)
    np.testing.assert_allclose(shortest.direction, (b - a * (a @ b)) / np.sqrt(1 - (a @ b) ** 2), atol=0.01)
    np.testing.assert_allclose(shortest.path.points[[0, -1]], [a, b], atol=0.003)
    with pytest.raises(hw.HalfwaveError, match="same point"):
        hw.GeodesicSolver(geometry).shortest_path(0, 0)


def test_ring_wave_is_at_distance_t(get_geometry):
    geometry = get_geometry("sphere", 8000)
    points = geometry.cloud.points
    rings = hw.GeodesicSolver(geometry).ring(0, [0.5, 2.0])
    np.testing.assert_allclose(
        hw.expectation(rings, SHAPES["sphere"].distance(points[0], points)), [0.5, 2], atol=0.02
    )


def test_swiss_roll_embedding_is_more_accurate_than_isomap():
    roll = SHAPES["swiss-roll"]
    points, test_points = roll.sample(2000, seed=8).points, roll.sample(300, seed=9).points
    embedding = hw.GeodesicEmbedding(n_landmarks=8).fit(points)
    isomap_error = procrustes(roll.unrolled(points), Isomap(n_neighbors=12).fit_transform(points))[2]
    assert embedding.method_ == "surface"
    assert procrustes(roll.unrolled(points), embedding.transform(points))[2] < isomap_error
    assert procrustes(roll.unrolled(test_points), embedding.transform(test_points))[2] < isomap_error


def test_too_few_points_warn_and_use_graph_distances():
    line = np.arange(10.0)[:, None] * [0.6, 0.8, 0]
    with pytest.warns(UserWarning, match="too few points"):
        embedded = hw.GeodesicEmbedding(1).fit_transform(line)
    np.testing.assert_allclose(abs(np.diff(embedded[:, 0])), 1)


@pytest.mark.filterwarnings("ignore")
def test_embedding_passes_scikit_learn_estimator_checks():
    assert "failed" not in {result["status"] for result in check_estimator(hw.GeodesicEmbedding())}


@pytest.mark.parametrize(("seed", "noise"), [(3, 0.0), (1, 0.05)])
def test_layers_of_a_sparse_swiss_roll_are_not_merged(seed, noise):
    points, angles = make_swiss_roll(1000, noise=noise, random_state=seed)
    unrolled = np.c_[(angles * np.hypot(1, angles) + np.arcsinh(angles)) / 2, points[:, 1]]
    assert procrustes(unrolled, hw.GeodesicEmbedding(n_landmarks=6).fit_transform(points))[2] < 1e-3


def test_pulse_is_used_only_if_more_accurate_or_requested(get_geometry):
    clean, solid = get_geometry("sphere", 8000), get_geometry("3-sphere", 8000)
    default_field, requested_field = (
        hw.GeodesicSolver(clean, epsilon=value).distance_field(0) for value in (None, 0.004)
    )
    assert (default_field.method, default_field.timed, default_field.epsilon) == ("surface", 0, None)
    assert (requested_field.method, requested_field.epsilon) == ("waves", 0.004)
    assert requested_field.timed > 0.8

    for geometry, shape in (solid, "3-sphere"), (get_geometry("sphere", 8000, noise=0.005), "sphere"):
        points = geometry.cloud.points
        expected = SHAPES[shape].distance(points[0], points)
        pulse_field = hw.GeodesicSolver(geometry).distance_field(0)
        marching_field = compute_nearest_source_field(
            geometry, FastMarchingSolver.from_geometry(geometry, automatic_pulse=False), points[:1]
        )
        assert pulse_field.method == "waves"
        assert np.linalg.norm(pulse_field.values - expected) < 0.8 * np.linalg.norm(
            marching_field.values - expected
        )


def embed_hairpin(u, v, gap):
    angle = np.clip((u - 1) / (gap / 2), 0, np.pi)
    x = np.minimum(u, 1) + gap / 2 * np.sin(angle) - np.maximum(u - 1 - np.pi * gap / 2, 0)
    return np.c_[x, v, -gap / 2 * np.cos(angle)]


def test_distances_follow_a_hairpin_fold():
    planar_points = np.random.default_rng(0).uniform(0, [2, 1], (10_000, 2))
    field = hw.GeodesicSolver(embed_hairpin(*planar_points.T, 4 * np.sqrt(2 / 10_000))).distance_field(0)
    assert abs(field.values - np.linalg.norm(planar_points - planar_points[0], axis=1)).max() < 0.03
    assert field.reliable.mean() > 0.95


def test_distances_and_paths_follow_the_surface_of_a_thin_solid():
    solver = hw.GeodesicSolver(trimesh.creation.box([1, 1, 0.004]))
    above, below, length = [0.2, 0.0, 0.002], [0.3, 0.1, -0.002], np.hypot(0.504, 0.1)
    assert solver.distance_field(above).at([below])[0] == pytest.approx(length, rel=0.005)
    shortest = solver.shortest_path(above, below)
    assert shortest.length == pytest.approx(length, rel=1e-4)
    np.testing.assert_allclose(shortest.direction, np.array([0.504, 0.1, 0]) / length, atol=0.002)
    assert shortest.path.reliable.all()


@pytest.mark.parametrize("method", ["refined", "paper", "classical"])
def test_shortest_path_bends_at_a_reentrant_corner(method):
    corners = np.array([[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2], [0, 1.0]])
    faces = np.array([[0, 1, 4], [1, 2, 3], [1, 3, 4], [0, 4, 7], [4, 5, 6], [4, 6, 7]])
    shortest = hw.GeodesicSolver((corners, faces), method).shortest_path([1.9, 0.6], [0.6, 1.9])
    assert shortest.length == pytest.approx(2 * np.hypot(0.9, 0.4), rel=0.003)
    assert np.linalg.norm(shortest.path.points - [1, 1], axis=1).min() < 0.03
    assert shortest.path.reliable.all()


def test_multi_source_field_and_distance_matrix_match_closed_forms(get_geometry):
    geometry, rows = get_geometry("sphere", 8000), [0, 1, 2, 3, 4]
    points, solver = geometry.cloud.points, hw.GeodesicSolver(geometry)
    expected = np.array([SHAPES["sphere"].distance(points[row], points) for row in rows])
    field = solver.distance_field(rows)
    np.testing.assert_allclose(field.values, expected.min(axis=0), atol=0.03)
    assert (np.take_along_axis(expected, field.nearest[None], axis=0) - expected.min(axis=0)).max() < 0.04
    assert field.values[rows].max() == 0
    np.testing.assert_allclose(
        squareform(solver.distance_matrix(rows)), squareform(expected[:, rows], checks=False), atol=0.01
    )
    np.testing.assert_allclose(solver.distances(points[:2]), solver.distances([0, 1]))


def sample_noisy_fork(rng):
    branch, parameters, axes = rng.integers(0, 3, 1000), rng.uniform(0, 10, (1000, 1)), np.eye(50)
    return parameters * axes[2 * branch] + 2 * np.sin(parameters * np.pi / 10) * axes[2 * branch + 1], 0.4


def sample_rotating_object_images(rng):
    angles = np.arange(72)[:, None] * np.pi / 36
    return np.exp(1j * angles * np.arange(1, 20)).view(float) / np.arange(1, 20).repeat(2) ** 0.8, 0


CLOUD_SAMPLERS = [
    sample_noisy_fork,
    sample_rotating_object_images,
    lambda rng: (rng.normal(size=(500, 12)), 0),
    lambda rng: (rng.normal(size=(1500, 2)), 0),
    lambda rng: (SHAPES["circle"].sample(1000, rng.integers(99)).points, 0),
    lambda rng: (SHAPES["genus-2"].sample(1500, rng.integers(99)).points, 0.01),
    lambda rng: (
        trimesh.sample.sample_surface(trimesh.creation.cone(0.2, 1), 2000, seed=rng.integers(99))[0],
        0,
    ),
]


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("sample_cloud", CLOUD_SAMPLERS)
def test_distances_on_a_connected_cloud_are_finite_and_at_least_euclidean(sample_cloud, seed):
    points, noise = sample_cloud(rng := np.random.default_rng(seed))
    points = points + rng.normal(0, noise, points.shape)
    solver = hw.GeodesicSolver(points)
    usable, row = solver.geometry.is_row_usable, solver.geometry.random_launches(1)[0][0]
    distances, chords = solver.distances(row)[usable], np.linalg.norm(points[usable] - points[row], axis=1)
    assert np.isfinite(distances).all()
    assert (
        distances >= 0.98 * chords - 4 * noise * np.sqrt(points.shape[1]) - 0.1 * solver.geometry.spacing
    ).all()


def test_unreliable_rows_have_a_reason():
    sphere = SHAPES["sphere"].sample(2000).points
    field = hw.GeodesicSolver(np.vstack([sphere, sphere + 4, [[np.nan, 0, 0], [500, 0, 0]]])).distance_field(
        0
    )
    np.testing.assert_array_equal(field.reliable, np.arange(4002) < 2000)
    assert [reason.split()[-1] for reason in field.reasons[[2000, 4000, 4001]]] == [
        "part",
        "coordinate",
        "outlier",
    ]
    assert (field.nearest[2000:] == -1).all()
    assert "2,000 of 4,002 rows" in " ".join(field.sentences())


@pytest.mark.parametrize(("row_count", "noise"), [(1500, 0.2), (1500, 0.6), (3000, 0.5)])
def test_noisy_swiss_roll_embedding_is_more_accurate_than_isomap(row_count, noise):
    points, angles = make_swiss_roll(row_count, noise=noise, random_state=21)
    heights = make_swiss_roll(row_count, random_state=21)[0][:, 1]
    unrolled, embedding = (
        np.c_[(angles * np.hypot(1, angles) + np.arcsinh(angles)) / 2, heights],
        hw.GeodesicEmbedding(),
    )
    assert procrustes(unrolled, embedding.fit_transform(points))[2] < 0.002  # Isomap has 0.002 to 0.02
    assert embedding.stress_ < 0.02


def test_digits_embedding_warns_of_non_manifold_data_and_preserves_classes():
    images, labels = load_digits(return_X_y=True)
    with pytest.warns(UserWarning, match="near no smooth surface"):
        embedded = (embedding := hw.GeodesicEmbedding()).fit_transform(images)
    assert embedding.method_ == "graph"
    assert cross_val_score(KNeighborsClassifier(5), embedded, labels).mean() > 0.83  # Isomap has 0.79


def test_circle_embeds_as_a_circle_with_the_theoretical_stress():
    embedding = hw.GeodesicEmbedding()
    embedded = embedding.fit_transform(SHAPES["circle"].sample(2000).points)
    centre = np.linalg.lstsq(np.c_[2 * embedded, np.ones(2000)], np.vecdot(embedded, embedded))[0][:2]
    radii = np.linalg.norm(embedded - centre, axis=1)
    assert np.ptp(radii) < 0.01 * radii.mean()  # a ten-sided polygon has 0.05
    # The optimal radius r minimises the mean of (2r·sin(θ/2) − θ)² over 0 ≤ θ ≤ π.
    assert embedding.stress_ == pytest.approx(np.sqrt(1 - 96 / np.pi**4), rel=0.1)


def test_shorter_of_two_parallel_edges_sets_the_priority():
    """Vertex 1 is at distance 1 or 5, and must be finalised before its successor, vertex 2."""
    starts, targets = np.uint32([0, 3, 6, 8]), np.uint32([1, 1, 2, 0, 0, 2, 0, 1])
    lengths, offsets = np.array([1.0, 5, 3, 1, 5, 1, 3, 1]), np.full((8, 1), np.nan, np.float32)
    distances, nearest = np.array([0, np.inf, np.inf]), np.array([0, -1, -1])
    edge_statuses, vertex_statuses = np.zeros(8, np.int8), np.zeros(3, np.int8)
    run_fast_marching(
        starts, targets, lengths, offsets, edge_statuses, distances, nearest, np.full(3, -1), vertex_statuses
    )
    assert distances.tolist() == [0, 1, 2]


@pytest.mark.parametrize("row_count", [150, 1500])
def test_outliers_and_incomplete_rows_are_embedded_as_nan(row_count):
    points = np.random.default_rng(0).random((row_count, 2))
    defective_points, embedding = np.r_[points, [[50, 0.5], [np.nan, 0]]], hw.GeodesicEmbedding()
    with pytest.warns(UserWarning, match="1 of .* rows lie far off|too few") as caught:
        fitted, transformed = (
            embedding.fit_transform(defective_points),
            embedding.transform([[0.5, 0.5], [3, 0.5]]),
        )
    assert np.isnan(np.r_[fitted, transformed]).any(axis=1).tolist() == [False] * row_count + [
        True,
        True,
        False,
        True,
    ]
    assert sum("far off" in str(warning.message) for warning in caught) == 2


def test_refit_clears_the_feature_names():
    points = np.random.default_rng(0).random((400, 2))
    embedding = hw.GeodesicEmbedding().fit(pd.DataFrame(points, columns=["a", "b"]))
    assert not hasattr(embedding.fit(hw.Geometry(points)), "feature_names_in_")
