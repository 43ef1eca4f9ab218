"""The cotangent Laplacian of a surface, from a Delaunay triangulation in each vertex's tangent plane."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array, diags_array, eye_array
from scipy.sparse.linalg import splu

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.numerics.components import label_components
from halfwave.operators.laplacian import Interpolation
from halfwave.operators.multilevel import compute_lowest_eigenpairs
from halfwave.operators.resolvent import Factorization, ResolventLaplacian
from halfwave.operators.voronoi import PROGRESS_STAGE, compute_cotangent_weights
from halfwave.progress import checkpoint
from halfwave.settings import BoundaryCondition
from halfwave.surfaces.boundary import BoundaryPatches
from halfwave.surfaces.graph import GraphLocations, SurfaceGraph
from halfwave.validation import validate_integer

DEFAULT_EDGE_WEIGHT = 3**-0.5  # for an edge without triangles: the weight between two equilateral triangles
MAX_SCALED_WAVENUMBER = 0.5  # the maximum resolved wavenumber, times the spacing
MIN_AREA_FRACTION = 1e-3  # of the mean area, for a vertex with no triangle
MIN_BOUNDARY_DISTANCE_RATIO = 1e-3  # to the spacing; keeps values on a Dirichlet boundary near 0


class LuFactorization:
    def __init__(self, matrix: csr_array) -> None:
        self._factors = splu(matrix.tocsc(), "MMD_AT_PLUS_A", 0, options={"SymmetricMode": True})
        self.entry_count = int(self._factors.nnz)

    def solve(self, vector: Complexes) -> Complexes:
        solution = self._factors.solve(np.column_stack([vector.real, vector.imag]).astype(np.float64))
        return np.asarray(solution @ [1, 1j], vector.dtype)


class CotangentLaplacian(ResolventLaplacian):
    """Δ = M⁻¹L by finite volumes on the vertices' Voronoi cells, whose areas are M.

    An edge has the weight (cot α + cot β)/2 in L. Under the Dirichlet condition, a cell side of length l on
    a boundary at distance b from its vertex adds l/b to the diagonal. Without a surface, weights are uniform.
    """

    def __init__(
        self, graph: SurfaceGraph, boundary: BoundaryPatches, boundary_condition: BoundaryCondition
    ) -> None:
        self._graph, self.points, count = graph, graph.vertices.points, len(graph.vertices)
        targets, tails = graph.targets, np.arange(count).repeat(np.diff(graph.edge_starts))
        if graph.tangent_frames:
            weights, is_clipped = compute_cotangent_weights(graph, tails, boundary)
        else:
            weights, is_clipped = np.full(len(tails), DEFAULT_EDGE_WEIGHT), np.zeros(len(tails), np.bool_)
        checkpoint(PROGRESS_STAGE)
        edges = np.flatnonzero(weights > 0)
        components = label_components(count, tails[edges], targets[edges])
        # Without these edges, each isolated component would have a zero mode.
        bridges = np.flatnonzero(components[tails] != components[targets])
        weights[bridges] = DEFAULT_EDGE_WEIGHT

        def assemble_matrix(edge_indices: Ints, values: Floats, is_symmetric: bool) -> csr_array:
            """Return the matrix that sums `values` times the differences along `edge_indices`."""
            checkpoint(PROGRESS_STAGE)
            matrix = csr_array((values, (tails[edge_indices], targets[edge_indices])), (count, count))
            matrix = (matrix + matrix.T) / 2 if is_symmetric else matrix
            return csr_array(diags_array(matrix.sum(axis=1)) - matrix)

        moments = weights[edges] * graph.lengths[edges] ** 2
        fluxes = weights[edges] * np.nan_to_num(graph.offsets[edges].T)
        areas, absorption = np.bincount(tails[edges], moments, count) / 4, np.zeros(count)
        if not graph.tangent_frames:
            areas[:] = areas.mean()
        # A cell's outward normals sum to zero, which gives its side on the boundary.
        boundary_sides = np.array([np.bincount(tails[edges], flux, count) for flux in fluxes])
        boundary_sides[:, np.bincount(tails[is_clipped], minlength=count) == 0] = 0
        if graph.tangent_frames and len(vertices := np.flatnonzero(boundary_sides.any(axis=0))):
            lengths, spacing = np.linalg.norm(boundary_sides[:, vertices], axis=0), np.sqrt(areas.mean())
            vertex_axes = graph.tangent_frames.axes[vertices]
            distances = boundary.measure_distances(self.points[vertices], vertex_axes)[0]
            distances = np.maximum(distances, MIN_BOUNDARY_DISTANCE_RATIO * spacing)
            areas[vertices] += lengths * np.where(np.isfinite(distances), distances, 0) / 2
            absorption[vertices] = (boundary_condition == "dirichlet") * lengths / distances
        self.areas: Floats = np.maximum(areas, MIN_AREA_FRACTION * areas.mean())

        edge_indices = np.r_[edges, bridges]
        stiffness = csr_array(
            assemble_matrix(edge_indices, weights[edge_indices], True) + diags_array(absorption)
        )
        mass, is_fixed = diags_array(self.areas, format="csr"), np.zeros(count, np.bool_)
        wavenumber = MAX_SCALED_WAVENUMBER / float(np.sqrt(self.areas.mean()))
        super().__init__(stiffness, mass, is_fixed, wavenumber, float(self.areas.sum()))
        self._is_absorbing, self._moments = bool(absorption.any()), assemble_matrix(edges, moments, True)
        self._gradients = [
            assemble_matrix(edges, -flux / (2 * self.areas[tails[edges]]), False)
            + diags_array((absorption > 0) * side / self.areas)
            for flux, side in zip(fluxes, boundary_sides, strict=True)
        ]

    @property
    def constant_mode(self) -> Floats | None:
        return None if self._is_absorbing else super().constant_mode

    @property
    def nbytes(self) -> int:
        return int(4 * 12 * self.stiffness.nnz)

    def factorize(self, matrix: csr_array, real_type: type[np.floating[Any]]) -> Factorization:
        return LuFactorization(matrix)

    def eigenpairs(self, count: int) -> tuple[Floats, Floats]:
        """Return the `count` smallest eigenvalues, and (N, count) eigenfunctions of mean square 1 by area.

        Differences over edges of length d give λ(1 − λd²/16), averaged over directions; this bias is removed.
        """
        count = validate_integer("count", count, 1, len(self))
        area = self.areas.sum()
        values, functions = compute_lowest_eigenpairs(area * self.stiffness, self.areas / area, count)
        values *= (1 + np.einsum("sk,sk->k", functions, self._moments @ functions) / (16 * area)) / area
        order = np.argsort(values)
        return values[order], functions[:, order]

    def build_interpolation(self, points: Floats) -> Interpolation:
        return self.build_location_interpolation(self._graph.attach_points(points))

    def build_location_interpolation(self, locations: GraphLocations) -> Interpolation:
        """Return the interpolation at `locations` from the nearest vertex's value and gradient."""
        vertices, local_coordinates, projected = locations
        increments = (
            diags_array(axis) @ gradient[vertices]
            for axis, gradient in zip(local_coordinates.T, self._gradients, strict=True)
        )
        matrix = sum(increments, eye_array(len(self), format="csr")[vertices])
        return Interpolation(projected, lambda values: (matrix @ values.T).T, 12 * matrix.nnz)
