"""A cloud's initial scene: a short-wavelength free wave, with an accurate and visible line."""

import math
from dataclasses import replace
from itertools import compress

import numpy as np

from halfwave.geodesics.parameters import RELAUNCH_WAVENUMBER, resolve_wave_settings
from halfwave.geometry import Geometry
from halfwave.launches import CANDIDATE_COUNT, measure_coherence, rank_launches
from halfwave.numerics.cache import memoize
from halfwave.operators.kernel_resolution import choose_epsilon
from halfwave.operators.selection import compute_max_wavenumber, estimate_size, find_min_h
from halfwave.rendering.picture import Picture
from halfwave.scene import FileData, Launch, Measure, Scene, ShapeData, convert_to_location, migrate_location
from halfwave.scenes.prepared_cloud import PreparedCloud
from halfwave.settings import Cures, Method, Settings
from halfwave.shapes import SHAPES, Billiard
from halfwave.solver import GeodesicSolver
from halfwave.surfaces.surface import is_near_boundary

# In units of ℓ. The packet is ℓ/5 wide, and in flat space √2 times as wide after a distance ℓ.
INITIAL_RELATIVE_H = 0.04
MAX_INITIAL_ENTRY_COUNT = 6e6  # of the operator, for the wave to be computed faster than it is played
MAX_INITIAL_COST_RATIO = 1.3  # to the library's h, where the faces or the curvature alone need more
BILLIARD_DURATION = 4.0  # long enough for a bounce or two
# The default launch maximises the time to the boundary, so it starts with half its packet truncated.
BILLIARD_LAUNCH = Launch(start=(-0.2, -0.3), direction=(1, 0.3))
ACCEPTABLE_SCORE = 0.72  # the visibility score of a path a third of the way round a sphere
MIN_SCORE_GAIN = 0.1  # over an acceptable launch, to justify tracing another
MAX_EXTRA_CANDIDATE_COUNT = 4  # launches evaluated after an acceptable one
PATH_DEVIATION_TOLERANCE = 0.012  # from the classical particle, in picture radii: three pixels
DEFECT_PENALTY_FACTOR = 0.4  # a warning or a gap in the first image is worse than an oblique view
MIN_BOUNDARY_DISTANCE = 0.3  # in ℓ: a boundary nearer to the start truncates the packet
MIN_RELATIVE_COHERENCE = 0.6  # as a fraction of the longest coherence time of any launch
MAX_TRACE_COUNT = 32  # each trace delays the first image by about one launch's latency
MAX_INCOMPLETE_TRACE_COUNT = 4  # if even the classical particle stops early, more traces gain little


def build_initial_scene(data: ShapeData | FileData | None = None, method: Method = "refined") -> Scene:
    """Return a free wave, with its mean as the line only where that follows the geodesic."""
    data = data or ShapeData()
    is_billiard = isinstance(data, ShapeData) and isinstance(SHAPES.get(data.shape), Billiard)
    is_sphere = isinstance(data, ShapeData) and data == ShapeData(count=data.count, seed=data.seed)
    return Scene(
        data=data,
        settings=Settings(method, cures=Cures(relaunch=False)),
        line="mean" if is_billiard or is_sphere else "renewed",
        duration=BILLIARD_DURATION if is_billiard else None,
    )


def resolve_scene(scene: Scene, prepared: PreparedCloud) -> Scene:
    """Return `scene` with the cloud's defaults filled in. A resolved scene is returned unchanged."""
    launch, measure = resolve_launch(scene, prepared), scene.measure
    resolved = {
        "launch": launch,
        "settings": resolve_settings(prepared.geometry, scene.effective_settings),
        "duration": scene.duration or prepared.geometry.duration,
        "pinned": scene.pinned and resolve_scene(scene.pinned, prepared),
        "measure": measure
        and Measure.from_endpoints(*measure.resolve_endpoints(prepared.cloud, lambda: launch.location)),
    }
    return scene.model_copy(update=resolved)


def resolve_launch(scene: Scene, prepared: PreparedCloud) -> Launch:
    """Return the scene's launch with an explicit direction, or else the cloud's initial launch."""
    if launch := scene.launch:
        return Launch.from_location(
            migrate_location(prepared.cloud, launch.location), launch.heading(prepared.geometry)
        )
    return prepared.small_cache("launch", lambda: choose_initial_launch(prepared.get_picture()))


def resolve_settings(geometry: Geometry, settings: Settings) -> Settings:
    """Return `settings` with the cloud's ℓ, and with a refined free wave's automatic h set for viewing."""
    settings = replace(settings, length=settings.length or geometry.length)
    if settings.h or settings.method != "refined" or settings.uses_relaunch:
        return settings
    return replace(settings, h=_choose_h(geometry, settings))


@memoize
def _choose_h(geometry: Geometry, settings: Settings) -> float:
    """Return the smallest h ≥ `INITIAL_RELATIVE_H`·ℓ within the operator size limit, to two digits."""
    assert settings.length

    def count_entries(trial: Settings) -> float:
        return estimate_size(geometry, trial, compute_max_wavenumber(trial))[1]

    automatic = replace(settings, epsilon=None)
    max_h_settings = resolve_wave_settings(geometry, automatic)
    max_count = max(MAX_INITIAL_ENTRY_COUNT, MAX_INITIAL_COST_RATIO * count_entries(max_h_settings))
    min_h_settings = replace(automatic, h=float(f"{INITIAL_RELATIVE_H * settings.length:.2g}"))
    h = (
        find_min_h(geometry, min_h_settings, lambda trial: count_entries(trial) <= max_count)
        or max_h_settings.h
        or 0
    )
    # An ε that the user or the samples set may be too wide for that h.
    fixed_epsilon = choose_epsilon(geometry, settings, wavenumber=math.inf)
    return float(f"{max(h, math.sqrt(fixed_epsilon) / RELAUNCH_WAVENUMBER):.2g}")


def choose_initial_launch(picture: Picture) -> Launch:
    """Return a launch whose packet stays coherent and whose renewed path is reliable and visible."""
    geometry = picture.display_geometry.geometry
    if isinstance(geometry.cloud.manifold, Billiard):
        return BILLIARD_LAUNCH
    solver = GeodesicSolver(geometry)
    best_launch, best_score, trace_count, extra_count = None, -1.0, 0, 0
    launches = geometry.random_starts(CANDIDATE_COUNT)
    coherences = measure_coherence(geometry, launches, math.sqrt(INITIAL_RELATIVE_H) * geometry.length)
    is_coherent = coherences >= MIN_RELATIVE_COHERENCE * coherences.max()
    for candidate in rank_launches(geometry, list(compress(launches, is_coherent))):
        direction = candidate.direction
        points = candidate.points
        reliable_fraction = candidate.reliable_fraction
        required_score = best_score + (MIN_SCORE_GAIN if extra_count else 0)
        max_trace_count = MAX_TRACE_COUNT if reliable_fraction == 1 else MAX_INCOMPLETE_TRACE_COUNT
        if required_score >= reliable_fraction or trace_count >= max_trace_count:
            break
        max_score = reliable_fraction * picture.find_best_view(points)[1]
        start = geometry.create_launch_frame(candidate.start, direction)
        margin = MIN_BOUNDARY_DISTANCE * geometry.length
        if is_near_boundary(geometry.surface, start, margin)[0]:
            max_score *= DEFECT_PENALTY_FACTOR
        if max_score > required_score:
            location = convert_to_location(geometry, candidate.start)
            times = np.linspace(0, geometry.duration, len(points))
            path = solver.trace(geometry.place(location), direction, times)
            trace_count += 1
            deviation = np.linalg.norm(path.points - points, axis=1).max()
            is_accurate = deviation < PATH_DEVIATION_TOLERANCE * picture.radius
            score = max_score * (
                1.0 if is_accurate and path.reliable.all() else DEFECT_PENALTY_FACTOR * path.reliable.mean()
            )
            if score > best_score:
                best_launch, best_score = (location, direction), score
        extra_count += best_score >= ACCEPTABLE_SCORE
        if extra_count > MAX_EXTRA_CANDIDATE_COUNT or best_score + MIN_SCORE_GAIN >= 1:
            break
    assert best_launch is not None
    return Launch.from_location(*best_launch)
