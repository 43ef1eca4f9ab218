"""A triangle mesh as a `Surface`: piecewise flat, with all curvature at the vertices."""

import math

import numpy as np

from halfwave.arrays import Bools, Floats, Ints
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import run_parallel_rows
from halfwave.numerics.tiles import Tiles
from halfwave.numerics.vectors import compute_dot_products, compute_unit_normals, normalize_vectors
from halfwave.surfaces.boundary import BoundaryPatches
from halfwave.surfaces.mesh.cone_vertices import ConeVertices
from halfwave.surfaces.mesh.graph import attach_points_to_mesh, build_mesh_graph
from halfwave.surfaces.mesh.repair import MeshTopology
from halfwave.surfaces.mesh.topology import compute_angle_defects, orient_faces
from halfwave.surfaces.mesh.triangles import project_onto_triangles, trace_across_triangles
from halfwave.surfaces.repulsion import MIN_SEPARATION, SEED_DENSITY
from halfwave.surfaces.surface import SurfaceEdges, TangentFrames, Uncertainty

# Random points that, with the centroids, index the faces for closest-point queries.
SEARCH_POINT_COUNT = 40_000
INITIAL_CANDIDATE_COUNT = 8  # faces per query
BOUNDARY_PATCH_LENGTH = 0.25  # in units of `resolution`
PERTURBATION_LENGTH = 1e-4  # in node spacings: enough to move off an edge or a vertex
MIN_NODE_COUNT = 8000  # over the whole mesh, if it has fewer faces
MAX_CANDIDATE_COUNT = 40  # faces, for a point that lies on none of the initial candidates
MIN_DISPLACEMENT_RATIO = 0.1  # of the perturbation: a start that moves less is on a corner


class Mesh:
    is_exact, thickness = True, 0.0

    def __init__(self, vertices: Floats, topology: MeshTopology) -> None:
        self.vertices, self.faces, self.twins = vertices, topology.faces, topology.twins
        triangles = vertices[self.faces]
        self._origins = np.array(triangles[:, 0])
        offsets = triangles - self._origins[:, None]
        self._bases = np.ascontiguousarray(np.linalg.qr(offsets[:, 1:].mT).Q.mT)
        self._bases *= np.where(np.vecdot(offsets[:, 1:], self._bases) < 0, -1, 1)[..., None]
        self.corners = offsets @ self._bases.mT
        self._triangles = self._origins, self._bases, self.corners, self.twins
        self._normals = compute_unit_normals(self._bases)
        self.signs, self._component_labels = orient_faces(self.twins)
        self.oriented_normals = self.signs[:, None] * self._normals
        self.areas = self.corners[:, 1, 0] * self.corners[:, 2, 1] / 2
        edges = np.roll(self.corners, -1, axis=1) - self.corners
        self.longest_edges: Floats = np.sqrt(compute_dot_products(edges, edges).max(axis=1))

        self._cone_vertices = ConeVertices(
            vertices, compute_angle_defects(self.corners, self.faces, self.twins, len(vertices))
        )
        self.resolution = math.sqrt(self.areas.sum() / max(MIN_NODE_COUNT, len(self.faces)))

        random_frames = self.sample_uniformly(SEARCH_POINT_COUNT, np.random.default_rng(0))
        self._search_points = NeighbourIndex(np.vstack([triangles.mean(axis=1), random_frames.points]))
        self._search_point_faces = np.r_[np.arange(len(self.faces)), random_frames.element_indices]

    @property
    def nbytes(self) -> int:
        return self._search_points.nbytes + 3 * self._bases.nbytes + 110 * len(self.faces)

    def create_launch_frame(self, point: Floats, direction: Floats) -> TangentFrames:
        closest_point = self.project_points(point[None]).points
        epsilon = PERTURBATION_LENGTH * self.resolution
        tangent_frame = self.project_points(closest_point + epsilon * direction)
        if np.linalg.norm(tangent_frame.points - closest_point) < MIN_DISPLACEMENT_RATIO * epsilon:
            # `direction` points outwards from a corner, so perturb backwards.
            tangent_frame = self.project_points(closest_point - epsilon * direction)
        tangent_frame = tangent_frame.align_first_axis(direction)
        # Every packet would overlap the vertex.
        if self._cone_vertices.has_vertex_within(closest_point[0], epsilon):
            return self.apply_exp_map(tangent_frame, np.array([[2 * epsilon, 0]]))
        return tangent_frame._replace(points=closest_point)

    def project_points(self, points: Floats) -> TangentFrames:
        faces, closest_points = self._find_closest_points(points, INITIAL_CANDIDATE_COUNT)
        # A point on no candidate face may be on a close sheet whose search points are further away.
        retry_rows = np.flatnonzero(
            np.linalg.norm(closest_points - points, axis=1) > PERTURBATION_LENGTH * self.resolution
        )
        if len(retry_rows):
            faces[retry_rows], closest_points[retry_rows] = self._find_closest_points(
                points[retry_rows], MAX_CANDIDATE_COUNT
            )
        return self._create_frames(faces, closest_points)

    def compute_barycentric_coordinates(self, points: Floats) -> tuple[Ints, Floats]:
        """Return the (M,) faces and the (M, 3) corner weights of the nearest points of the mesh."""
        tangent_frames = self.project_points(points)
        faces = tangent_frames.element_indices
        offsets = tangent_frames.points - self._origins[faces]
        x, y = compute_dot_products(tangent_frames.axes, offsets[:, None]).T
        base, (apex_x, apex_y) = self.corners[faces, 1, 0], self.corners[faces, 2].T
        third = np.clip(y / np.maximum(apex_y, 1e-12 * base), 0, 1)
        second = np.clip((x - third * apex_x) / base, 0, 1 - third)
        return faces, np.column_stack([1 - second - third, second, third])

    def apply_exp_map(self, starts: TangentFrames, steps: Floats, reflects: bool = False) -> TangentFrames:
        """Apply the exponential map. With `reflects`, geodesics reflect at boundary edges."""
        ends, twins = starts.repeat_rows(len(steps)), self.twins
        if reflects:
            twins = np.where(twins < 0, 2 * np.arange(twins.size).reshape(-1, 3) + 1, twins)
        run_parallel_rows(
            trace_across_triangles,
            (*self._triangles[:3], twins, self._normals),
            (steps, *ends),
            200.0 * len(steps),
        )
        return ends

    def compute_local_resolution(self, tangent_frame: TangentFrames) -> float:
        return self._cone_vertices.compute_max_spacing(tangent_frame, self.resolution)

    def is_outside(self, tangent_frames: TangentFrames) -> Bools:
        return tangent_frames.is_outside

    def may_be_outside(self, tangent_frames: TangentFrames) -> Bools:
        return tangent_frames.is_outside

    def estimate_uncertainty(self, tangent_frames: TangentFrames) -> Uncertainty:
        zeros = np.zeros(len(tangent_frames.element_indices))
        return Uncertainty(zeros, zeros, zeros, zeros > 0)

    def sample_uniformly(self, count: int, rng: np.random.Generator) -> TangentFrames:
        """Return `count` random frames, uniform in area and stratified by face."""
        cumulative_areas = self.areas.cumsum()
        faces = np.searchsorted(
            cumulative_areas, (np.arange(count) + rng.random(count)) / count * cumulative_areas[-1]
        )
        weights = rng.dirichlet(np.ones(3), count)
        return self._create_frames(faces, np.einsum("sc,scd->sd", weights, self.vertices[self.faces[faces]]))

    def sample_separated(self, spacing: float) -> TangentFrames:
        seeds = self.sample_uniformly(
            1 + int(SEED_DENSITY * self.areas.sum() / spacing**2), np.random.default_rng(0)
        )
        # Offset close sheets, so that samples on one do not exclude samples on another.
        separation = MIN_SEPARATION * spacing
        offsets = separation * self.get_sheet_labels(seeds) * np.r_[np.full(seeds.points.shape[1], 0.5), 2]
        return seeds.select_rows(Tiles(np.c_[seeds.points, offsets]).select_separated_indices(separation))

    def get_sheet_labels(self, tangent_frames: TangentFrames) -> Floats:
        faces = tangent_frames.element_indices
        return np.column_stack([self.oriented_normals[faces], self._component_labels[faces]])

    def find_boundary(self) -> BoundaryPatches:
        """Return the boundary in short patches, so that the nearest centre identifies the nearest patch."""
        faces, edges = np.nonzero(self.twins.reshape(-1, 3) < 0)
        tails, heads, apexes = (self.vertices[self.faces[faces, (edges + shift) % 3]] for shift in range(3))
        tangents, lengths = normalize_vectors(heads - tails), np.linalg.norm(heads - tails, axis=1)
        normals = normalize_vectors(
            apexes - tails - compute_dot_products(apexes - tails, tangents)[:, None] * tangents
        )
        counts = 1 + (lengths / (BOUNDARY_PATCH_LENGTH * self.resolution)).astype(int)
        edge_indices = np.arange(len(faces)).repeat(counts)
        radii = (lengths / counts / 2)[edge_indices]
        indices_in_edge = np.arange(len(edge_indices)) - (counts.cumsum() - counts)[edge_indices]
        distances = (2 * indices_in_edge + 1) * radii
        centres = NeighbourIndex(tails[edge_indices] + distances[:, None] * tangents[edge_indices])
        return BoundaryPatches(centres, normals[edge_indices], radii, np.zeros(len(edge_indices)))

    def count_components(self) -> int:
        return len(np.unique(self._component_labels))

    def has_boundary(self) -> bool:
        return bool((self.twins < 0).any())

    def is_unresolved(self, tangent_frames: TangentFrames) -> Bools:
        return np.zeros(len(tangent_frames.element_indices), np.bool_)

    def build_graph(self, samples: NeighbourIndex) -> SurfaceEdges:
        return build_mesh_graph(self, samples)

    def attach_points(
        self, points: Floats, vertices: NeighbourIndex, tangent_frames: TangentFrames
    ) -> tuple[Ints, Floats, Floats]:
        return attach_points_to_mesh(self, points, vertices, tangent_frames)

    def _find_closest_points(self, points: Floats, count: int) -> tuple[Ints, Floats]:
        candidates = self._search_point_faces[self._search_points.find_nearest(points, count)[1]]
        faces, closest_points = np.empty(len(points), np.int64), np.array(points, np.float64, order="C")
        run_parallel_rows(
            project_onto_triangles,
            self._triangles,
            (candidates, faces, closest_points),
            200.0 * candidates.size,
        )
        return faces, closest_points

    def _create_frames(self, faces: Ints, points: Floats) -> TangentFrames:
        return TangentFrames.from_interior_points(faces, points, self._bases[faces], self._normals[faces])
