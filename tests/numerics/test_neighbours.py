import numpy as np
import pytest
from scipy.spatial.distance import cdist

from halfwave.numerics.neighbours import NeighbourIndex

RNG = np.random.default_rng(3)
CLOUDS = {
    "one point": RNG.normal(size=(1, 3)),
    "a line": RNG.normal(size=(700, 1)),
    "a ball": RNG.normal(size=(3001, 3)),
    "multiscale clusters": RNG.normal(size=(2000, 2)) * 10 ** RNG.uniform(-9, 3, (2000, 1)),
    "lattice with ties": np.indices((40, 40)).reshape(2, -1).T.astype(float),
    "duplicates": RNG.normal(size=(5, 3)).repeat(200, axis=0),
    "a plane in 40 dimensions": RNG.normal(size=(1500, 2)) @ RNG.normal(size=(2, 40)),
}


@pytest.mark.parametrize("name", CLOUDS)
@pytest.mark.parametrize("neighbour_count", [1, 7, 250])
def test_nearest_neighbours_match_brute_force(name, neighbour_count):
    points = CLOUDS[name]
    queries = np.vstack([points[:200], points[-50:] + 0.1, 1e6 + points[:3], points[:1]])
    distances, rows = NeighbourIndex(points).find_nearest(queries, neighbour_count)
    distance_matrix = cdist(queries, points)
    assert distances == pytest.approx(np.sort(distance_matrix)[:, :neighbour_count], rel=1e-12)
    assert np.take_along_axis(distance_matrix, rows, axis=1) == pytest.approx(distances, rel=1e-12)
    assert np.diff(np.sort(rows)).all()


def test_ties_do_not_depend_on_the_other_queries():
    points = CLOUDS["lattice with ties"]
    neighbours, order = NeighbourIndex(points), np.random.default_rng(0).permutation(len(points))
    assert (
        neighbours.find_nearest(points[order], 7)[1] == neighbours.find_nearest(points, 7)[1][order]
    ).all()


def test_non_finite_query_does_not_affect_other_queries():
    points = CLOUDS["a ball"]
    queries = points[:7].copy()
    queries[1::2, 0] = np.nan, np.inf, 1e300
    distances, rows = NeighbourIndex(points).find_nearest(queries, 5)
    assert rows[::2, 0].tolist() == [0, 2, 4, 6]
    assert not np.isfinite(distances[1::2]).any()
    assert NeighbourIndex(points[:0]).find_nearest(points, 3)[1].shape == (len(points), 0)


@pytest.mark.parametrize("decay", [1, 0.5])
def test_neighbours_are_exact_with_or_without_a_tree(decay):
    points = np.random.default_rng(0).normal(size=(1500, 40)) * decay ** np.arange(40)
    search, distance_matrix = NeighbourIndex(points), cdist(points[:200], points)
    distances, rows = search.find_nearest(points[:200], 5)
    np.testing.assert_array_equal(rows, np.argsort(distance_matrix)[:, :5])
    np.testing.assert_allclose(distances, np.sort(distance_matrix)[:, :5], rtol=1e-9)
