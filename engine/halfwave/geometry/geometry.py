"""A cleaned point cloud and its estimated surface, shared by any number of solvers."""

import hashlib
import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Bools, Floats, Ints
from halfwave.cloud import PointCloud
from halfwave.errors import SettingError
from halfwave.files import as_cloud
from halfwave.files.faces import MIN_FACE_SAMPLE_COUNT, densify_points
from halfwave.geometry.cleaning import CleanedSamples, clean_points, select_usable_faces
from halfwave.geometry.scales import Scales, estimate_feature_size
from halfwave.geometry.summary import Summary
from halfwave.inputs import parse_direction, parse_vector
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.cache import BoundedCache, memoize
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.vectors import normalize_vectors, project_to_tangent
from halfwave.surfaces.boundary import BoundaryPatches
from halfwave.surfaces.coordinate_frame import Frame
from halfwave.surfaces.fitted.manifold_estimation import estimate_manifold, estimate_mesh_manifold, is_noisy
from halfwave.surfaces.fitted.surface import FittedSurface
from halfwave.surfaces.mesh.repair import MeshTopology, Repairs, repair_mesh
from halfwave.surfaces.mesh.surface import Mesh
from halfwave.surfaces.quadrature import compute_cell_volumes, compute_vertex_areas
from halfwave.surfaces.surface import Surface, TangentFrames
from halfwave.validation import validate_integer

MIN_CACHE_BYTES = 3.2e8
PATH_TOLERANCE_SPACINGS = 2.0  # the maximum error of a reliable path, in sample spacings
MAX_NOISE_RATIO = 3.0  # the maximum distance of a point from the principal subspace, over `Frame.noise`
MIN_RELATIVE_TOLERANCE = 0.02  # of the radius, at any density: about five pixels in the viewer
CACHE_BYTES_PER_SAMPLE = 3000  # enough for an operator and a derived geometry
SCATTERING_NOISE_THRESHOLD = 0.03  # in node spacings: greater noise scatters a wave
NEIGHBOURS_PER_DIMENSION = 12  # defines the local neighbourhood radius
MAX_DISTANCE_RATIO = 1.5  # a start's distance from the surface, over that radius


class GeometryOptions(NamedTuple):
    """The arguments of `Geometry` other than `points`."""

    dimension: int | None
    noise: float | None
    denoise: bool
    for_paper: bool


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Geometry:
    """A cloud's surface and length scales.

    Methods take input coordinates and row indices, but `samples`, `surface` and nodes are in `frame`.
    """

    cloud: PointCloud
    options: GeometryOptions
    cleaned: CleanedSamples
    surface: Surface
    mesh: Mesh | None
    """The surface, if it is a mesh."""
    faces: Ints | None
    """(F, 3) row indices of the cloud's usable triangles; None without a mesh."""
    repairs: Repairs
    dimension: int
    noise: float
    volume: float
    surface_like: bool
    spacing: float
    radius: float
    curvature: float
    node_spacing: float
    tolerance: float
    """The maximum estimated error of a reliable path."""
    is_noisy: bool
    """Whether noise limits the fit, and is large enough to scatter a wave."""
    is_row_usable: Bools
    """(N,) which rows lie on the surface."""
    cache: BoundedCache
    """Holds the results of the functions of this geometry that are decorated with `memoize`."""
    is_derived: bool = False
    """Whether `cache` belongs to another geometry."""
    known_boundary: BoundaryPatches | None = None

    @limit_blas_threads()
    def __init__(
        self,
        points: ArrayLike,
        dimension: int | None = None,
        noise: float | None = None,
        denoise: bool = True,
        for_paper: bool = False,
    ) -> None:
        """`denoise` drops the principal axes that contain only noise, unless `for_paper` is set."""
        cloud = as_cloud(points)
        faces = select_usable_faces(cloud) if dimension in (None, 2) else None
        topology = None if faces is None else repair_mesh(cloud.points, faces)
        rows = _sample_mesh(cloud, topology) if topology else cloud.points
        cleaned = clean_points(rows, denoise and not (topology or for_paper), is_mesh=bool(topology))
        samples = cleaned.neighbours
        cleaned = replace(cleaned, sample_indices=cleaned.sample_indices[: len(cloud)])
        mesh = (
            Mesh(cleaned.frame.transform_points(np.nan_to_num(cloud.points)), topology) if topology else None
        )
        estimate = (
            estimate_mesh_manifold(samples, mesh.areas.sum())
            if mesh
            else estimate_manifold(samples, dimension, noise)
        )
        scales = Scales.from_estimate(samples.points, estimate)
        sample_count = MIN_FACE_SAMPLE_COUNT if mesh else estimate.effective_sample_count
        spacing = (estimate.volume / sample_count) ** (1 / estimate.dimension)
        tolerance = max(PATH_TOLERANCE_SPACINGS * spacing, MIN_RELATIVE_TOLERANCE * scales.radius)
        vars(self).update(
            scales._asdict(),
            cloud=cloud,
            options=GeometryOptions(dimension, noise, denoise, for_paper),
            cleaned=cleaned,
            surface=mesh or FittedSurface(samples.points, estimate.mls, estimate.volume, scales.curvature),
            mesh=mesh,
            faces=faces,
            repairs=topology.repairs if topology else Repairs(),
            dimension=estimate.dimension,
            noise=estimate.noise,
            volume=estimate.volume,
            surface_like=estimate.is_surface_like,
            tolerance=math.hypot(tolerance, cleaned.frame.noise),
            is_noisy=is_noisy(estimate.mls)
            and estimate.noise > SCATTERING_NOISE_THRESHOLD * scales.node_spacing,
            is_row_usable=cleaned.sample_indices >= 0,
            cache=BoundedCache(MIN_CACHE_BYTES + CACHE_BYTES_PER_SAMPLE * len(samples)),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Geometry, (self.cloud, *self.options)

    @property
    def samples(self) -> NeighbourIndex:
        return self.cleaned.neighbours

    @property
    def frame(self) -> Frame:
        return self.cleaned.frame

    @property
    def length(self) -> float:
        """ℓ in width² = h·ℓ."""
        return self.cloud.length or self.radius

    @property
    def duration(self) -> float:
        return float(f"{2 * self.length:.2g}")

    @property
    @memoize
    def fingerprint(self) -> str:
        """A machine-independent hash, equal for geometries that give equal results."""
        cloud = self.cloud
        options = repr((cloud.points.shape, cloud.length, type(cloud.manifold), self.options)).encode()
        face_bytes = b"".join(
            array.tobytes() for array in (self.faces, *(cloud.domain or ())) if array is not None
        )
        return hashlib.sha256(options + cloud.points.tobytes() + face_bytes).hexdigest()

    @property
    def nbytes(self) -> int:
        """An upper bound, which counts the cache as full."""
        array_bytes = self.surface.nbytes + self.cloud.points.nbytes + 4 * self.samples.points.nbytes
        return array_bytes + (0 if self.is_derived else self.cache.nbytes)

    @property
    @memoize
    def has_boundary(self) -> bool:
        return self.surface.has_boundary()

    @property
    @memoize
    def component_count(self) -> int:
        return self.surface.count_components()

    @property
    def wave_mesh(self) -> Mesh | None:
        """The mesh on which a free wave propagates: `mesh`, or that of the cloud's `domain`."""
        return self.mesh or (self._domain_mesh if self.dimension == 2 else None)

    @property
    @memoize
    def boundary(self) -> BoundaryPatches:
        """The boundary of the cloud's `domain`, or else of the surface; empty unless `is_surface_like`."""
        if self.known_boundary:
            return self.known_boundary
        if (mesh := self.wave_mesh) and mesh is not self.surface:
            boundary = mesh.find_boundary()  # The fitted surface extends beyond it.
            return boundary._replace(outer_ranges=np.full(len(boundary.radii), np.inf))
        return (
            self.surface.find_boundary()
            if self.surface_like
            else BoundaryPatches.create_empty(self.samples.points.shape[1])
        )

    @property
    @memoize
    def feature_size(self) -> float:
        """The radius of curvature, or half the gap between two sheets, that most of the surface exceeds."""
        return estimate_feature_size(self.surface, self.samples.points)

    @property
    @memoize
    @limit_blas_threads()
    def quadrature_weights(self) -> Floats:
        """(N,) each row's fraction of the volume, which sum to 1; 0 for an unusable row.

        Rows that repeat a point divide its weight. `volume * quadrature_weights @ values` is an integral.
        """
        indices = self.cleaned.sample_indices[self.is_row_usable]
        if mesh := self.mesh:
            areas = compute_vertex_areas(mesh.faces, mesh.areas, len(self.cloud))
            volumes: Floats = np.bincount(indices, areas[self.is_row_usable]).astype(np.float64)
        elif self.surface_like:
            volumes = compute_cell_volumes(self.surface, self.boundary, self.samples.points)
        else:
            volumes = np.ones(len(self.samples))
        weights = np.zeros(len(self.cloud))
        weights[self.is_row_usable] = volumes[indices] / np.bincount(indices)[indices] / volumes.sum()
        weights.flags.writeable = False
        return weights

    @property
    @memoize
    def _domain_mesh(self) -> Mesh | None:
        domain = self.cloud.domain
        return Mesh(self.frame.transform_points(domain[0]), repair_mesh(*domain)) if domain else None

    def summary(self) -> Summary:
        row_count, column_count = self.cloud.points.shape
        usable_count = int(self.is_row_usable.sum())
        complete_count = int(np.isfinite(self.cloud.points).all(axis=1).sum())
        is_mesh = self.faces is not None
        return Summary(
            rows=row_count,
            columns=column_count,
            missing=row_count - complete_count,
            duplicates=usable_count - int((self.cleaned.row_indices < row_count).sum()),
            outliers=0 if is_mesh else complete_count - usable_count,
            dimension=self.dimension,
            surface_like=self.surface_like,
            spacing=self.spacing,
            noise=self.noise,
            length=self.length,
            parts=self.component_count,
            boundary=self.has_boundary,
            offset=float(np.linalg.norm(self.frame.origin)),
            faces=0 if self.faces is None else len(self.faces),
            unused_vertex_count=complete_count - usable_count if is_mesh else 0,
            **self.repairs._asdict(),
            dropped_noise=self.frame.noise,
            kept_axis_count=self.samples.points.shape[1],
        )

    def start(self, row: int) -> Floats:
        """Return the (D,) coordinates of input row `row`, which must be usable."""
        point: Floats = self.cloud.points[validate_integer("row", row, 0, len(self.cloud) - 1)]
        if not self.is_row_usable[row]:
            reason = "is a far outlier" if self.faces is None else "is a vertex of no face"
            reason = reason if np.isfinite(point).all() else "has a missing coordinate"
            raise SettingError(f"Row {row} {reason}: choose another row.")
        return point

    def place(self, location: Any, parameter_name: str = "start") -> Floats:
        """Return the (D,) coordinates of `location`, a row index or a point near the surface."""
        if np.ndim(location) == 0:
            return self.start(location)
        point = parse_vector(parameter_name, location, self.cloud.points.shape[1])
        nearest_sample = self.samples.snap_points(self._transform_point(point))
        neighbour_count = NEIGHBOURS_PER_DIMENSION * self.dimension
        local_radius = float(self.samples.find_nearest(nearest_sample, neighbour_count)[0].max())
        margin = max(MAX_DISTANCE_RATIO * local_radius, MIN_RELATIVE_TOLERANCE * self.radius)
        distance = float(np.linalg.norm(point - self.project(point)))
        if distance > (max_distance := margin + self.surface.thickness + MAX_NOISE_RATIO * self.frame.noise):
            raise SettingError(
                f"The {parameter_name} is {distance:.3g} away from the surface, "
                f"and the maximum is {max_distance:.3g}: give a row index or a point on the cloud."
            )
        return point

    def nearest_row(self, point: ArrayLike) -> int:
        row = int(
            self.cleaned.row_indices[self.samples.find_nearest(self._transform_point(point), 1)[1].item()]
        )
        if row < len(self.cloud):
            return row
        rows = np.flatnonzero(self.is_row_usable)  # the nearest sample lies between a mesh's vertices
        return int(rows[np.linalg.norm(self.cloud.points[rows] - np.asarray(point), axis=1).argmin()])

    def project(self, point: ArrayLike) -> Floats:
        """Return the (D,) surface point closest to `point`."""
        return self.frame.inverse_transform_points(
            self.surface.project_points(self._transform_point(point)).points[0]
        )

    def tangent(self, point: ArrayLike) -> Floats:
        """Return an (n, D) orthonormal basis of the tangent space at `point`."""
        return self.frame.inverse_transform_vectors(
            self.surface.project_points(self._transform_point(point)).axes[0]
        )

    def create_launch_frame(self, start: ArrayLike, direction: ArrayLike) -> TangentFrames:
        """Return the tangent frame along `direction` at `start`, a point near the surface, in `frame`."""
        start = self.place(parse_vector("start", start, self.cloud.points.shape[1]))
        return self.surface.create_launch_frame(
            self._transform_point(start)[0],
            self.frame.transform_vectors(parse_direction(direction, len(start))),
        )

    def project_direction(self, start: ArrayLike, direction: ArrayLike) -> Floats:
        """Return the unit tangent at `start` that is closest to `direction`."""
        return self.frame.inverse_transform_vectors(self.create_launch_frame(start, direction).axes[0, 0])

    def random_launches(self, count: int, seed: int = 0) -> list[tuple[int, Floats]]:
        """Return `count` uniformly random pairs of a row index and a unit tangent."""
        rng = np.random.default_rng(seed)
        rows = self.cleaned.row_indices[self.cleaned.row_indices < len(self.cloud)]
        start_rows = (int(rng.choice(rows)) for _ in range(count))
        return [(row, self._sample_direction(self.start(row), rng)) for row in start_rows]

    def random_starts(self, count: int, seed: int = 0) -> list[tuple[Floats, Floats]]:
        """Return `count` random pairs of a point and a unit tangent; on a mesh, anywhere on its faces."""
        if not (mesh := self.mesh):
            return [(self.start(row), direction) for row, direction in self.random_launches(count, seed)]
        rng = np.random.default_rng(seed)
        start_points = (
            self.frame.inverse_transform_points(mesh.sample_uniformly(1, rng).points[0]) for _ in range(count)
        )
        return [(start, self._sample_direction(start, rng)) for start in start_points]

    def _sample_direction(self, start: Floats, rng: np.random.Generator) -> Floats:
        return normalize_vectors(project_to_tangent(self.tangent(start), rng.normal(size=len(start))))

    def _transform_point(self, point: ArrayLike) -> Floats:
        return self.frame.transform_points(parse_vector("point", point, self.cloud.points.shape[1]))[None]


def _sample_mesh(cloud: PointCloud, topology: MeshTopology) -> Floats:
    """Return the vertices after welding, with NaN for those of no face; then any samples of the faces."""
    points, indices = densify_points(cloud), topology.representatives
    return np.vstack([np.where(indices[:, None] < 0, np.nan, points[indices]), points[len(cloud) :]])
