"""Continuous piecewise polynomials on a mesh's faces, whose degrees and sizes follow a wavenumber."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from halfwave.arrays import Floats, Ints
from halfwave.numerics.dissection import dissect_elements
from halfwave.operators.lagrange import LagrangeElement, get_element
from halfwave.progress import checkpoint
from halfwave.surfaces.mesh.intrinsic_triangulation import IntrinsicTriangulation
from halfwave.surfaces.mesh.surface import Mesh
from halfwave.surfaces.mesh.topology import split_pinched_vertices, sum_corner_angles

PROGRESS_STAGE = "Building the elements"
MAX_DEGREE = 5  # an edge that needs a higher degree is bisected
FACE_COUNT_PER_SQUARE = 5.0  # after subdivision, in a square whose side is the maximum edge length
MAX_PHASE_ERROR = 1.0  # in radians over the distance √area, before the mass correction
DEGREE_PER_EXPONENT_RATIO = 20  # degree added at a vertex per unit of 1 − α, for its exponent α
MAX_PHASE_PER_DEGREE = 1.2  # along an edge; it bounds the error of interpolation


class ElementGroup(NamedTuple):
    """The faces that have the same degrees on their edges."""

    element: LagrangeElement
    faces: Ints
    nodes: Ints
    """(len(faces), n) indices, in the order of `element.nodes`."""


class ElementSpace:
    """A finite element space on `mesh`. Its nodes are in the elimination order of `tree`."""

    def __init__(self, mesh: Mesh, wavenumber: float) -> None:
        self.mesh, max_lengths = mesh, compute_max_lengths(mesh, wavenumber)
        corner_vertices = split_pinched_vertices(mesh.faces, mesh.twins)
        self.triangulation = IntrinsicTriangulation(
            corner_vertices, mesh.twins, mesh.corners, max_lengths[-1]
        )
        faces, vertex_count = self.triangulation.faces, self.triangulation.vertex_count
        self.edge_lengths = self.triangulation.edge_lengths
        min_degrees = _choose_vertex_degrees(mesh, corner_vertices, vertex_count)[faces]
        min_degrees = np.maximum(min_degrees, np.roll(min_degrees, -1, axis=1))
        degrees = np.maximum(1 + np.searchsorted(max_lengths[:-1], self.edge_lengths), min_degrees)

        checkpoint(PROGRESS_STAGE)
        twins, halfedges = self.triangulation.twins, np.arange(faces.size).reshape(-1, 3)
        edges, neighbours = np.maximum(twins, halfedges), (twins // 3).astype(np.int32)
        degrees = degrees.ravel()[edges]  # An edge's two lengths may differ by rounding.
        groups = list(_number_nodes(faces, edges, degrees, vertex_count))
        element_indices = np.concatenate([group.faces.repeat(group.nodes.shape[1]) for group in groups])
        nodes = np.concatenate([group.nodes.ravel() for group in groups])
        indices, self.tree = dissect_elements(neighbours, element_indices, nodes)
        self.groups = [group._replace(nodes=indices[group.nodes]) for group in groups]
        self.vertex_nodes = np.full(len(mesh.vertices), -1)
        """The node at each vertex of `mesh`; −1 if no face has it."""
        self.vertex_nodes[mesh.faces] = indices[corner_vertices]

        node_faces, barycentric = np.empty(len(indices), np.int64), np.empty((len(indices), 3))
        self.is_boundary = np.zeros(len(indices), np.bool_)
        self._face_groups, self._face_positions = np.empty((2, len(faces)), np.int32)
        for index, (element, group_faces, group_nodes) in enumerate(self.groups):
            node_faces[group_nodes], barycentric[group_nodes] = group_faces[:, None], element.nodes
            is_on_edge = np.abs(np.roll(element.nodes, 1, axis=1)) < 1e-12  # the opposite corner's weight
            self.is_boundary[group_nodes[(neighbours[group_faces] < 0) @ is_on_edge.T]] = True
            self._face_groups[group_faces] = index
            self._face_positions[group_faces] = np.arange(len(group_faces))
        mesh_faces, weights = self.triangulation.map_to_mesh(node_faces, barycentric)
        self.points: Floats = np.einsum("nc,ncd->nd", weights, mesh.vertices[mesh.faces[mesh_faces]])

    @property
    def nbytes(self) -> int:
        return 3 * self.points.nbytes + self.triangulation.nbytes

    def build_interpolation_matrix(self, points: Floats) -> csr_array:
        """Return the (M, N) values of the basis at the points of the mesh that are nearest to `points`."""
        faces, barycentric = self.triangulation.map_from_mesh(
            *self.mesh.compute_barycentric_coordinates(points)
        )
        group_indices = self._face_groups[faces]
        sizes = np.array([len(group.element.nodes) for group in self.groups])
        starts = np.r_[0, sizes[group_indices].cumsum()]
        values, columns = np.empty(starts[-1], np.float32), np.empty(starts[-1], np.int32)
        for index in np.unique(group_indices):
            checkpoint(PROGRESS_STAGE)
            group, rows = self.groups[index], np.flatnonzero(group_indices == index)
            entries = starts[rows, None] + np.arange(sizes[index])
            values[entries] = group.element.evaluate_basis(barycentric[rows])
            columns[entries] = group.nodes[self._face_positions[faces[rows]]]
        return csr_array((values, columns, starts.astype(np.int32)), (len(points), len(self.points)))


def compute_max_lengths(mesh: Mesh, wavenumber: float) -> Floats:
    """Return the longest edge that each degree from 1 to `MAX_DEGREE` may have.

    Across an edge of x radians, degree p has the relative phase error (p!/(2p)!)²·x^2p/(4p + 2).
    """
    relative_error = MAX_PHASE_ERROR / (wavenumber * math.sqrt(mesh.areas.sum()))
    phases = [
        min(
            (relative_error * (4 * p + 2) * math.perm(2 * p, p) ** 2) ** (1 / (2 * p)),
            MAX_PHASE_PER_DEGREE * p,
        )
        for p in range(1, MAX_DEGREE + 1)
    ]
    return np.asarray(np.divide(phases, wavenumber))


def estimate_node_count(mesh: Mesh, wavenumber: float) -> float:
    max_lengths = compute_max_lengths(mesh, wavenumber)
    degrees = 1 + np.searchsorted(max_lengths[:-1], mesh.longest_edges)
    is_long = mesh.longest_edges > max_lengths[-1]
    added_face_count = FACE_COUNT_PER_SQUARE * mesh.areas[is_long].sum() / max_lengths[-1] ** 2
    return float(degrees @ degrees + added_face_count * MAX_DEGREE**2) / 2


def _choose_vertex_degrees(mesh: Mesh, corner_vertices: Ints, vertex_count: int) -> Ints:
    """Return the minimum degree at each vertex. At the total angle θ, a mode grows as r^α with α = 2π/θ.

    On a boundary α = π/θ. However short the edges, linear elements converge poorly if α is well below 1.
    """
    angles = sum_corner_angles(mesh.corners, corner_vertices, vertex_count)
    flat_angles = np.full(vertex_count, 2 * np.pi)
    flat_angles[corner_vertices[mesh.twins < 0]] = np.pi
    flat_angles[np.roll(corner_vertices, -1, axis=1)[mesh.twins < 0]] = np.pi
    exponents = flat_angles / np.maximum(angles, flat_angles)
    return np.asarray(np.minimum(1 + DEGREE_PER_EXPONENT_RATIO * (1 - exponents), MAX_DEGREE), np.int64)


def _number_nodes(faces: Ints, edges: Ints, degrees: Ints, vertex_count: int) -> Iterator[ElementGroup]:
    """Number the vertices, then the nodes inside each edge, then those inside each face."""
    edge_sizes = np.zeros(edges.max() + 1, np.int64)
    edge_sizes[edges] = degrees - 1
    edge_starts = vertex_count + edge_sizes.cumsum() - edge_sizes
    node_count = vertex_count + int(edge_sizes.sum())
    is_reversed = faces > np.roll(faces, -1, axis=1)
    degree_keys = (degrees @ (MAX_DEGREE + 1) ** np.arange(3)).astype(np.int16)
    order = np.argsort(degree_keys, kind="stable")
    for members in np.split(order, np.flatnonzero(np.diff(degree_keys[order])) + 1):
        element, node_blocks = get_element(tuple(degrees[members[0]].tolist())), [faces[members]]
        for edge, degree in enumerate(element.edge_degrees):
            offsets = np.arange(degree - 1)
            oriented = np.where(is_reversed[members, edge, None], offsets[::-1], offsets)
            node_blocks.append(edge_starts[edges[members, edge], None] + oriented)
        interior = np.arange(len(members) * (len(element.nodes) - sum(element.edge_degrees)))
        yield ElementGroup(
            element, members, np.hstack([*node_blocks, node_count + interior.reshape(len(members), -1)])
        )
        node_count += len(interior)
