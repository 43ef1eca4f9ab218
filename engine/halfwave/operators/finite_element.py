"""The Laplacian of a mesh's faces, by finite elements. They are exact at creases, slits and boundaries."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array, diags_array

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.numerics import heap
from halfwave.numerics.cholesky import CholeskyFactorization
from halfwave.numerics.eigensolvers import EIGENVALUE_LIMIT_HINT, find_leading_eigenpairs
from halfwave.numerics.jit import jit_compile
from halfwave.operators.element_space import PROGRESS_STAGE, ElementSpace
from halfwave.operators.laplacian import MAX_DISTANCE_RATIO, Interpolation
from halfwave.operators.resolvent import Factorization, ResolventLaplacian, multiply_sparse
from halfwave.progress import checkpoint
from halfwave.settings import BoundaryCondition
from halfwave.surfaces.mesh.surface import Mesh
from halfwave.validation import validate_integer

MIN_AREA_RATIO = 1e-7  # to the squared longest edge; keeps a degenerate face's cotangents finite
MAX_SHAPE_FACTOR = 8.0
EIGENVECTOR_TOLERANCE = 1e-5


class FiniteElementLaplacian(ResolventLaplacian):
    def __init__(self, mesh: Mesh, wavenumber: float, boundary_condition: BoundaryCondition) -> None:
        self.space = space = ElementSpace(mesh, wavenumber)
        self.points = space.points
        stiffness, mass = _assemble_matrices(space)
        is_fixed = space.is_boundary & (boundary_condition == "dirichlet")
        if is_fixed.any():
            free, fixed = diags_array(1.0 * ~is_fixed), diags_array(1.0 * is_fixed)
            stiffness, mass = csr_array(free @ stiffness @ free + fixed), csr_array(free @ mass @ free)
        super().__init__(stiffness, mass, is_fixed, wavenumber, mesh.areas.sum())

    @property
    def nbytes(self) -> int:
        return int(self.space.nbytes + 32 * self.mass.nnz + 500 * len(self))

    def factorize(self, matrix: csr_array, real_type: type[np.floating[Any]]) -> Factorization:
        return CholeskyFactorization(matrix, self.space.tree, real_type)

    def build_interpolation(self, points: Floats) -> Interpolation:
        matrix = self.space.build_interpolation_matrix(points)

        def interpolate(values: NDArray[Any]) -> NDArray[Any]:
            return np.array([multiply_sparse(matrix, function) for function in values])

        return Interpolation(points, interpolate, 8 * matrix.nnz + points.nbytes)

    def estimate_distances(self, centre: Floats, max_distance: float) -> Floats:
        chords = np.linalg.norm(self.points - centre, axis=1)
        seeds = self.space.build_interpolation_matrix(centre[None]).indices
        radii = _compute_bottleneck_radii(self.mass.indptr, self.mass.indices, chords, seeds, max_distance)
        return np.asarray(MAX_DISTANCE_RATIO * chords + 2 * (radii - chords))

    def eigenpairs(self, count: int) -> tuple[Floats, Floats]:
        count = validate_integer("count", count, 1, int((~self.is_fixed).sum()) // 3)
        limits.WAVE_VALUES.check(3 * len(self) * count, EIGENVALUE_LIMIT_HINT)
        limits.WORK.check(40 * len(self) * count**2, EIGENVALUE_LIMIT_HINT)
        area = self.space.mesh.areas.sum()
        factorization = self.factorize(csr_array(area * self.stiffness + self.mass), np.float64)
        inverses, vectors = find_leading_eigenpairs(
            lambda vector: factorization.solve(vector + 0j).real, self.mass, count, EIGENVECTOR_TOLERANCE
        )
        return np.maximum(1 / inverses - 1, 0) / area, vectors * ~self.is_fixed[:, None]


def _assemble_matrices(space: ElementSpace) -> tuple[csr_array, csr_array]:
    """Return the stiffness and mass matrices."""
    squares = space.edge_lengths**2
    numerators = squares.sum(axis=1, keepdims=True) - 2 * squares
    areas = (
        np.sqrt(np.maximum(np.vecdot(squares, numerators), (4 * MIN_AREA_RATIO * squares.max(axis=1)) ** 2))
        / 4
    )
    cotangents = numerators / (4 * areas[:, None])
    circumcentres = cotangents * squares / (4 * areas[:, None])

    entry_count = sum(group.nodes.size * group.nodes.shape[1] for group in space.groups)
    values = np.empty(entry_count, np.complex128)
    rows, columns = np.empty((2, entry_count), np.int32)
    start = 0
    for element, faces, nodes in space.groups:
        checkpoint(PROGRESS_STAGE)
        size = nodes.shape[1]
        corrections = _compute_mass_corrections(element.edge_degrees, circumcentres[faces])
        entries = slice(start, start := start + nodes.size * size)
        values[entries].real = (cotangents[faces] / 2 @ element.edge_stiffness.reshape(3, -1)).ravel()
        masses = element.mass.ravel() + corrections @ element.edge_mass.reshape(3, -1)
        values[entries].imag = (areas[faces, None] * masses).ravel()
        rows[entries].reshape(-1, size, size)[:] = nodes[:, :, None]
        columns[entries].reshape(-1, size, size)[:] = nodes[:, None]
    # One conversion, with the mass as the imaginary part
    combined = coo_array((values, (rows, columns))).tocsr()
    stiffness, mass = (
        csr_array((part.copy(), combined.indices, combined.indptr))
        for part in (combined.data.real, combined.data.imag)
    )
    return stiffness, mass


def _compute_mass_corrections(edge_degrees: tuple[int, ...], circumcentres: Floats) -> Floats:
    """Return the (F, 3) extra mass on each edge's highest mode, which cancels most of the dispersion.

    Elements overestimate the speed of short waves. The factors derive from Bloch waves on triangular
    lattices, whose shape enters by the barycentric coordinates of the circumcentre.
    """
    degrees = np.array(edge_degrees)
    shape_factors = np.clip(1 + 0.85 / degrees * (1 - 3 * circumcentres), 0, MAX_SHAPE_FACTOR)
    return np.asarray(np.minimum(2 / degrees, 1) ** 0.6 / 2 * shape_factors)


@jit_compile
def _compute_bottleneck_radii(
    starts: Ints, columns: Ints, chords: Floats, seeds: Ints, max_radius: float
) -> Floats:
    """Return for each node the minimum, over paths from `seeds`, of the path's maximum of `chords`."""
    radii, queue, size = np.full(len(chords), np.inf), heap.create_heap(len(chords)), 0
    for seed in seeds:
        radii[seed] = chords[seed]
        size = heap.decrease_key(queue, size, seed, chords[seed])
    while size:
        node, size = heap.pop_min(queue, size), size - 1
        for other in columns[starts[node] : starts[node + 1]]:
            if np.isinf(radii[other]) and chords[other] < max_radius:
                radii[other] = max(radii[node], chords[other])
                size = heap.decrease_key(queue, size, other, radii[other])
    return radii
