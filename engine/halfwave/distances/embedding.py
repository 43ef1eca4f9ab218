"""An embedding that keeps geodesic distances: landmark multidimensional scaling."""

import warnings
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from halfwave import limits
from halfwave.arrays import Bools, Floats
from halfwave.cloud import PointCloud, is_sparse
from halfwave.distances.solver import FastMarchingSolver
from halfwave.distances.vertex_distances import VertexDistances
from halfwave.files import as_cloud
from halfwave.files.objects import is_mesh_pair
from halfwave.geometry import Geometry
from halfwave.geometry.cleaning import MIN_POINT_COUNT, OUTLIER_NEIGHBOUR_COUNT, find_far_outliers
from halfwave.geometry.geometry import MAX_NOISE_RATIO
from halfwave.geometry.graph_construction import build_neighbour_graph
from halfwave.numerics.blas import limit_blas_threads
from halfwave.numerics.neighbours import NeighbourIndex
from halfwave.numerics.parallel import CHECKPOINT_INTERVAL_COST, run_parallel
from halfwave.numerics.tiles import Tiles
from halfwave.numerics.unique_rows import find_distinct_rows
from halfwave.numerics.vectors import subsample_rows
from halfwave.surfaces.coordinate_frame import Frame
from halfwave.surfaces.graph import GraphLocations, SurfaceGraph
from halfwave.validation import validate_integer

MIN_LANDMARK_COUNT = 16
MAX_LANDMARK_COUNTS = {"waves": MIN_LANDMARK_COUNT, "surface": 64, "graph": 256}
"""For the automatic choice. A pulse is slow, and only a graph's inexact distances benefit from many."""
MAX_MARCHED_EDGE_COUNT = 6e6  # from all landmarks together, which takes about a quarter of a second
STRESS_THRESHOLD = 0.05  # above it, stress majorization refines the result of classical scaling
MAJORIZATION_STEP_COUNT = 30
RELATIVE_DISTANCE_OFFSET = 1e-9  # of the layout's size; it avoids division by zero at a landmark
CANDIDATES_PER_LANDMARK = 20
EIGENSOLVER_COST_FACTOR = 4  # multiplications for the eigenvectors of n landmarks, over n³
DISTANCES_PER_BATCH = 4e5  # few enough to stay in the CPU cache during majorization
MAX_GAP_RATIO = 4.0  # of a sample's distance to its sixth neighbour: a point further off is NaN
TOO_FEW_POINTS_WARNING = (
    "There are too few points to show a surface, so the distances follow a neighbour graph."
)
NO_SURFACE_WARNING = "The points lie near no smooth surface, so the distances follow a neighbour graph."


class GeodesicEmbedding(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Landmark multidimensional scaling of geodesic distances, as a scikit-learn transformer.

    It also takes a mesh, a `PointCloud` or a `Geometry`. Memory is linear in the number of points.
    `method_` is "surface", "waves" (only if `epsilon` is given) or, with a warning that says why, "graph".
    A row with a missing value is NaN. So is one far off the fitted cloud, with a warning.
    `stress_` is the relative root mean square error of the distances from the landmarks.
    """

    def __init__(
        self,
        n_components: int = 2,
        *,
        n_landmarks: int | None = None,
        epsilon: float | None = None,
        dimension: int | None = None,
    ) -> None:
        self.n_components = n_components
        self.n_landmarks = n_landmarks
        self.epsilon = epsilon
        self.dimension = dimension

    @limit_blas_threads()
    def fit(self, X: Any, y: Any = None) -> Self:  # noqa: N803
        self._n_features_out = validate_integer("n_components", self.n_components, 1, 1000)
        solver, self.samples_ = self._prepare_cloud(X)
        self.method_, self.frame_, graph = solver.method, solver.frame, solver.graph
        sample_points = subsample_rows(self.samples_.points)
        self.spacing_ = float(
            np.median(self.samples_.find_nearest(sample_points, 1 + OUTLIER_NEIGHBOUR_COUNT)[0][:, -1])
        )
        # A power of two, because each round of landmarks halves the gaps along a curve.
        budget_count = 2 ** int(np.log2(1 + MAX_MARCHED_EDGE_COUNT / max(len(graph.targets), 1)))
        default_count = int(np.clip(budget_count, MIN_LANDMARK_COUNT, MAX_LANDMARK_COUNTS[self.method_]))
        count = (
            default_count
            if self.n_landmarks is None
            else validate_integer("n_landmarks", self.n_landmarks, 2, 10_000)
        )
        count = min(max(count, 3 * self.n_components), len(graph.vertices))
        limits.WAVE_VALUES.check(count * len(graph.vertices), "use fewer landmarks")
        limits.WORK.check(EIGENSOLVER_COST_FACTOR * count**3, "use fewer landmarks")
        self._check_embedding_limits(len(graph.vertices), count, MAJORIZATION_STEP_COUNT)
        landmarks = graph.attach_points(_select_landmarks(graph, count))
        self.fields_: list[VertexDistances] = list(solver.iterate_fields(landmarks))

        self.max_distance_ = max(
            field.distances[np.isfinite(field.distances)].max() for field in self.fields_
        )
        if np.isinf(self.fields_[0].distances).any():
            warnings.warn(
                "The cloud has disconnected parts; the gaps between them are arbitrary.", stacklevel=2
            )
        squared = self._compute_landmark_distances(landmarks) ** 2
        squared = (squared + squared.T) / 2
        self.mean_squares_ = squared.mean(axis=0)
        gram = (self.mean_squares_ + self.mean_squares_[:, None] - squared - squared.mean()) / 2
        variances, axes = (array[..., ::-1][..., : self.n_components] for array in np.linalg.eigh(gram))
        is_positive = variances > 1e-10 * variances[0]
        self.projection_ = np.zeros((len(squared), self.n_components))
        self.projection_[:, : is_positive.sum()] = axes[:, is_positive] / np.sqrt(variances[is_positive])

        landmark_distances = np.sqrt(squared)
        self.layout_ = self._embed_distances(landmark_distances, iteration_count=0)
        self.iteration_count_ = 0
        if _compute_stress(self.layout_, self.layout_, landmark_distances) > STRESS_THRESHOLD:
            self.iteration_count_ = MAJORIZATION_STEP_COUNT
            for _ in range(2 * MAJORIZATION_STEP_COUNT):
                self.layout_ = _apply_majorization_step(self.layout_, self.layout_, landmark_distances)
        sample_distances = self._compute_landmark_distances(
            graph.attach_points(subsample_rows(graph.vertices.points))
        )
        self.stress_ = _compute_stress(
            self._embed_distances(sample_distances, self.iteration_count_), self.layout_, sample_distances
        )
        return self

    @limit_blas_threads()
    def transform(self, X: Any) -> Floats:  # noqa: N803
        check_is_fitted(self)
        data = self._validate_points(X, reset=False)
        self._check_embedding_limits(len(data), len(self.fields_), self.iteration_count_)
        graph, embedded = self.fields_[0].graph, np.full((len(data), self.n_components), np.nan)
        points, complete = self.frame_.transform_points(data), np.flatnonzero(np.isfinite(data).all(axis=1))
        # Neighbouring points read the same edges, which then stay in the CPU cache.
        order = complete[Tiles(points[complete]).order] if len(complete) else complete

        def embed_rows(start: int, stop: int) -> None:
            locations = graph.attach_points(points[rows := order[start:stop]])
            is_near = ~self._find_far_points(data[rows], locations.points if graph.surface else None)
            landmark_distances = self._compute_landmark_distances(locations)
            coordinates = self._embed_distances(landmark_distances, self.iteration_count_)
            embedded[rows[is_near]] = coordinates[is_near]

        if len(order):
            batch_count = len(order) * len(self.fields_) / DISTANCES_PER_BATCH
            run_parallel(embed_rows, len(order), batch_count * CHECKPOINT_INTERVAL_COST, "Embedding")
        if far_count := int(np.isnan(embedded[complete, 0]).sum()):
            warnings.warn(
                f"{far_count:,} of {len(data):,} rows lie far off the fitted cloud, and are NaN.",
                stacklevel=3,
            )
        return embedded

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.allow_nan = True
        return tags

    def _check_embedding_limits(self, point_count: int, landmark_count: int, iteration_count: int) -> None:
        limits.COORDINATES.check(point_count * self.n_components, "use fewer components")
        work = point_count * landmark_count * self.n_components * (1 + 2 * iteration_count)
        limits.WORK.check(work, "use fewer components or landmarks")

    def _validate_points(self, data: Any, *, reset: bool) -> Floats:
        options = {"dtype": np.float64, "ensure_all_finite": "allow-nan", "ensure_min_samples": 1 + reset}
        return np.asarray(validate_data(self, _extract_points(data), reset=reset, **options))

    def _prepare_cloud(self, data: Any) -> tuple[FastMarchingSolver, NeighbourIndex]:
        """Return the distance solver for `data`, and the samples in its frame."""
        points = self._validate_points(data, reset=True)
        if isinstance(data, Geometry) and self.dimension in (None, data.dimension):
            geometry = data
        else:
            cloud = _extract_cloud(data) or PointCloud(points)
            complete = points[np.isfinite(points).all(axis=1)]
            distinct = complete[find_distinct_rows(complete)[0]]
            if cloud.faces is None and 0 < len(distinct) < MIN_POINT_COUNT:
                is_outlier = find_far_outliers(
                    *NeighbourIndex(distinct).find_nearest(distinct, 1 + OUTLIER_NEIGHBOUR_COUNT)
                )
                return _build_graph_solver(distinct[~is_outlier], TOO_FEW_POINTS_WARNING)
            geometry = Geometry(cloud, self.dimension)
        solver = FastMarchingSolver.from_geometry(geometry, self.epsilon, automatic_pulse=False)
        if not solver.graph.surface:
            warnings.warn(NO_SURFACE_WARNING, stacklevel=3)
        return solver, geometry.samples

    def _find_far_points(self, data: Floats, projections: Floats | None) -> Bools:
        """Return which points lie far from the samples, and from their `projections` on any surface."""
        frame, samples = self.frame_, self.samples_
        points = frame.transform_points(data)
        distances, indices = samples.find_nearest(points, 1)
        gaps, nearest = distances[:, 0], indices[:, 0]
        if projections is not None:
            gaps = np.minimum(gaps, np.linalg.norm(points - projections, axis=1))
        residuals = np.linalg.norm(data - frame.inverse_transform_points(points), axis=1)
        gaps += np.maximum(residuals - MAX_NOISE_RATIO * frame.noise, 0)
        is_far = gaps > MAX_GAP_RATIO * self.spacing_
        nearest_samples = samples.points[nearest[is_far]]
        neighbour_distances = samples.find_nearest(nearest_samples, 1 + OUTLIER_NEIGHBOUR_COUNT)[0]
        local_spacings = neighbour_distances[:, -1]
        is_far[is_far] = gaps[is_far] > MAX_GAP_RATIO * local_spacings
        return np.asarray(is_far)

    def _compute_landmark_distances(self, locations: GraphLocations) -> Floats:
        """Return (M, landmarks) distances; to another component, the chord plus `max_distance_`."""
        distances = np.empty((len(self.fields_), len(locations.vertex_indices)))
        for row, field in zip(distances, self.fields_, strict=True):
            row[:] = field.interpolate_distances(locations)[0]
            is_unreachable = np.isinf(row)
            chords = locations.points[is_unreachable] - field.sources.points
            row[is_unreachable] = self.max_distance_ + np.linalg.norm(chords, axis=1)
        return np.ascontiguousarray(distances.T)

    def _embed_distances(self, distances: Floats, iteration_count: int) -> Floats:
        embedded: Floats = (self.mean_squares_ - distances**2) @ self.projection_ / 2
        for _ in range(iteration_count):
            embedded = _apply_majorization_step(embedded, self.layout_, distances)
        return embedded


def _select_landmarks(graph: SurfaceGraph, count: int) -> Floats:
    """Return `count` vertices: by farthest-point sampling on a surface, else evenly in spatial order."""
    vertices = graph.vertices.points  # in spatial order
    if not graph.surface:
        return vertices.take((2 * np.arange(count) + 1) * len(vertices) // (2 * count), axis=0)
    vertices = vertices[:: max(1, len(vertices) // (CANDIDATES_PER_LANDMARK * count))]
    chosen_indices, min_distances = [0], np.full(len(vertices), np.inf)
    while len(chosen_indices) < count:
        np.minimum(min_distances, cdist(vertices[chosen_indices[-1:]], vertices)[0], out=min_distances)
        chosen_indices.append(int(min_distances.argmax()))
    return vertices[chosen_indices]


def _apply_majorization_step(positions: Floats, landmarks: Floats, distances: Floats) -> Floats:
    """Return `positions` after one step of stress majorization, with `landmarks` fixed."""
    embedded_distances = cdist(positions, landmarks)
    embedded_distances += RELATIVE_DISTANCE_OFFSET * np.abs(landmarks).max() + 1e-300
    ratios = np.divide(distances, embedded_distances, out=embedded_distances)
    return np.asarray(
        landmarks.mean(axis=0)
        + (ratios.sum(axis=1)[:, None] * positions - ratios @ landmarks) / len(landmarks)
    )


def _compute_stress(positions: Floats, landmarks: Floats, distances: Floats) -> float:
    return float(np.linalg.norm(cdist(positions, landmarks) - distances) / (np.linalg.norm(distances) or 1))


def _extract_cloud(data: Any) -> PointCloud | None:
    """Return the cloud of a geometry or mesh, which has more than coordinates; None for an array."""
    if isinstance(data, Geometry):
        return data.cloud
    return as_cloud(data) if hasattr(data, "faces") or is_mesh_pair(data) else None


def _extract_points(data: Any) -> ArrayLike:
    if is_sparse(data) or np.ma.is_masked(data):
        return PointCloud(data).points
    if len(shape := getattr(data, "shape", ())) == 2:  # before scikit-learn makes a copy of it
        limits.check_table_size(*shape)
    return data if (cloud := _extract_cloud(data)) is None else cloud.points


def _build_graph_solver(points: Floats, warning: str) -> tuple[FastMarchingSolver, NeighbourIndex]:
    warnings.warn(warning, stacklevel=4)
    samples = NeighbourIndex(points)
    return FastMarchingSolver(build_neighbour_graph(samples), Frame(np.zeros(points.shape[1]), None)), samples
