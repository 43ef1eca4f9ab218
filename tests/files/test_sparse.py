import numpy as np
import pytest
from scipy import sparse

import halfwave as hw

POINTS = np.pad(hw.shapes.Circle().sample(400).points, ((0, 0), (0, 3)))


@pytest.mark.parametrize(
    "sparse_type", [sparse.csr_matrix, sparse.coo_array, sparse.dok_array, sparse.lil_matrix]
)
def test_sparse_points_equal_dense_points(sparse_type):
    np.testing.assert_array_equal(hw.load(sparse_type(POINTS)).points, POINTS)


def test_solver_and_embedding_accept_sparse_points():
    sparse_points = sparse.csr_array(POINTS)
    assert hw.GeodesicSolver(sparse_points).distances(0) == pytest.approx(
        hw.GeodesicSolver(POINTS).distances(0)
    )
    embedding = hw.GeodesicEmbedding(n_landmarks=8)
    assert embedding.fit_transform(sparse_points) == pytest.approx(embedding.fit_transform(POINTS))


@pytest.mark.parametrize("shape", [(100, 10**6), (10**6, 5000)])
@pytest.mark.parametrize("entry_point", [hw.load, hw.GeodesicSolver, hw.GeodesicEmbedding().fit])
def test_oversized_sparse_matrix_raises_limit_error(entry_point, shape):
    with pytest.raises(hw.LimitError, match="sparse matrix"):
        entry_point(sparse.coo_array(shape))
