"""The film of a resolved scene's wave packet, with its lines and overlays."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from halfwave.arrays import Floats
from halfwave.cloud import PointCloud
from halfwave.errors import SettingError
from halfwave.geodesics.fans import fan_directions
from halfwave.geodesics.path import Path
from halfwave.geodesics.swarm import simulate_swarm
from halfwave.geometry import Geometry
from halfwave.references import Reference, reference_path
from halfwave.rendering.film import Film, SurfaceWave, Trail, compute_fringe_scales
from halfwave.rendering.paint import Paint
from halfwave.rendering.resolution import choose_frame_times
from halfwave.scene import Scene
from halfwave.scenes.prepared_cloud import PreparedCloud
from halfwave.scenes.result import SceneResult
from halfwave.solver import GeodesicSolver

LAUNCH_TOLERANCE = 1e-6  # the viewer rounds directions to this precision
FREE_WAVE_TITLE = "Free wave"


def compute_packet_stages(
    scene: Scene, prepared: PreparedCloud, times: Floats | None
) -> Iterator[SceneResult]:
    """Yield a new free wave alone, which plays while its lines are traced, and then the complete result."""
    assert scene.duration
    geometry, settings, view = prepared.geometry, scene.settings, scene.view
    solver = GeodesicSolver.from_settings(geometry, settings)
    wave_key = "wave", settings, scene.launch, scene.duration, scene.fan
    is_new = prepared.large_cache.get_cached(wave_key) is None
    wave = (
        prepared.large_cache(wave_key, lambda: _launch_free_wave(scene, solver))
        if settings.reflects_at_boundary
        else None
    )
    if times is None:
        wavenumber, frequency = compute_fringe_scales(settings, solver.parameters.h)
        # This reference keeps the display geometry in a weak cache for the caller.
        display_geometry = prepared.get_display_geometry(wavenumber)
        times = choose_frame_times(display_geometry.wave_sample_count, scene.duration, frequency)
    if wave and is_new:
        start, paint = get_launch_vectors(scene, geometry)[0], _get_label_paint(geometry.cloud, view.label)
        preview = Film(times, wave, FREE_WAVE_TITLE, marks=(start,), paint=paint)
        yield SceneResult(scene, geometry, solver, preview, is_preview=True)
    path, reference = _get_cached_line(scene, prepared, times), compute_reference(scene, prepared, times)
    display_key = scene.line, view.particle, view.swarm, view.label, scene.pinned and scene.pinned.to_link()
    film = prepared.large_cache(
        ("film", path, wave_key, display_key),
        lambda: _build_film(scene, prepared, solver, path, reference, wave),
    )
    yield SceneResult(scene, geometry, solver, film, path, reference)


def get_launch_vectors(scene: Scene, geometry: Geometry) -> tuple[Floats, Floats]:
    """Return the start and the direction."""
    assert scene.launch
    return geometry.place(scene.launch.location), scene.launch.heading(geometry)


def trace_line(scene: Scene, geometry: Geometry, times: Floats) -> Path:
    solver = GeodesicSolver.from_settings(geometry, scene.line_settings)
    return solver.trace(*get_launch_vectors(scene, geometry), times)


def compute_reference(scene: Scene, prepared: PreparedCloud, times: Floats) -> Reference:
    """Return the scene's geodesic, which reflects at a billiard's boundary if the wave does."""
    geometry = prepared.geometry
    lengths = scene.settings.pace * times
    bounces = scene.settings.reflects_at_boundary
    return prepared.small_cache(
        ("reference", scene.launch, lengths[-1], len(times), bounces),
        lambda: reference_path(geometry, *get_launch_vectors(scene, geometry), lengths, bounces),
    )


def _get_cached_line(scene: Scene, prepared: PreparedCloud, times: Floats) -> Path:
    """Return the cached line of `scene`. A renewed line is reused if only the free wave changes."""

    def trace_without_free_wave() -> Path:
        path = trace_line(scene, prepared.geometry, times)
        # The film has a free wave of its own, and this one's Lanczos basis is large.
        return path if scene.line_settings.uses_relaunch else replace(path, wave_field=None)

    key = "line", scene.line_settings, scene.launch, times[-1], len(times)
    return prepared.large_cache(key, trace_without_free_wave)


def _launch_free_wave(scene: Scene, solver: GeodesicSolver) -> SurfaceWave:
    """Return the wave of all the scene's packets, not yet propagated."""
    assert scene.duration
    start, direction = get_launch_vectors(scene, solver.geometry)
    fan_vectors = fan_directions(solver.geometry, start, direction, scene.fan.count, scene.fan.degrees)
    waves = [
        solver.launch_wave(start, fan_vector, scene.duration) for fan_vector in (direction, *fan_vectors)
    ]
    wave = replace(waves[0], terms=tuple(term for packet in waves for term in packet.terms))
    return SurfaceWave.from_fields(wave).with_fringes(solver.settings, solver.parameters.h)


def _build_film(
    scene: Scene,
    prepared: PreparedCloud,
    solver: GeodesicSolver,
    path: Path,
    reference: Reference,
    free_wave: SurfaceWave | None,
) -> Film:
    geometry, settings, launch = solver.geometry, solver.settings, (path.start, path.direction)
    fan_vectors = fan_directions(geometry, *launch, scene.fan.count, scene.fan.degrees)
    line_solver = GeodesicSolver.from_settings(geometry, scene.line_settings)
    fan = [line_solver.trace(path.start, fan_vector, path.times) for fan_vector in fan_vectors]
    film = Film.of(path, reference, fan)
    wave = free_wave or (film.wave and film.wave.with_fringes(settings, solver.parameters.h))
    label = f"{'Peak' if settings.estimator == 'peak' else 'Mean'} of the wave"
    label = "Path of renewed packets" if scene.has_renewed_line else label
    trails = [
        replace(trail, label=label) if trail.role == "path" and wave else trail for trail in film.trails
    ]
    if scene.view.particle and reference.exact:  # Otherwise the reference is this particle.
        particle = GeodesicSolver(geometry, "classical").trace(*launch, settings.pace * path.times)
        trails.append(Trail.from_path("particle", "Classical particle", particle))
    if scene.pinned:
        trails.append(_trace_pinned(scene.pinned, prepared, scene, solver, path))
    swarm = (
        simulate_swarm(geometry, settings, solver.parameters, launch, path.times)
        if scene.view.swarm
        else None
    )
    return replace(
        film,
        wave=wave,
        title=FREE_WAVE_TITLE if free_wave else "Renewed packet",
        trails=tuple(trails),
        paint=_get_label_paint(geometry.cloud, scene.view.label),
        swarm=swarm,
        parameters=solver.parameters,
    )


def _get_label_paint(cloud: PointCloud, name: str | None) -> Paint | None:
    if name is None:
        return None
    if name not in cloud.labels:
        raise SettingError(f"There is no label {name!r}: choose one of this cloud's.")
    return Paint(cloud.labels[name], name)


def _trace_pinned(
    pinned_scene: Scene, prepared: PreparedCloud, scene: Scene, solver: GeodesicSolver, path: Path
) -> Trail:
    """Return the pinned run's line, labelled with the settings that differ from the current run."""
    geometry, pinned = prepared.geometry, _get_cached_line(pinned_scene, prepared, path.times)
    has_cures = pinned_scene.settings.method == solver.settings.method == "refined"
    current_phrases = _describe_run(scene, solver, has_cures)
    pinned_solver = GeodesicSolver.from_settings(geometry, pinned_scene.settings)
    pinned_phrases = _describe_run(pinned_scene, pinned_solver, has_cures)
    differences = [phrase for phrase in pinned_phrases if phrase not in current_phrases]
    if not np.allclose([pinned.start, pinned.direction], [path.start, path.direction], 0, LAUNCH_TOLERANCE):
        differences.append("another launch")
    return Trail.from_path("pinned", f"Pinned: {', '.join(differences) or 'the same run'}", pinned)


def _describe_run(scene: Scene, solver: GeodesicSolver, has_cures: bool) -> list[str]:
    settings, epsilon = solver.settings, solver.parameters.epsilon
    numeric_settings = {"h": solver.parameters.h, "width": settings.width}
    numeric_settings |= {"λ": settings.lam, "shift": settings.shift, "speed": settings.speed}
    choice_names = ("propagator", "estimator", "kernel", "coordinates")
    phrases = [
        f"{settings.method} method",
        "finite elements" if epsilon is None else f"ε = {epsilon:.3g}",
        *(
            f"usual {name}" if value is None else f"{name} = {value:.3g}"
            for name, value in numeric_settings.items()
        ),
        *(f"{getattr(settings, name)} {name}" for name in choice_names),
        f"{settings.boundary_condition.capitalize()} boundary",
    ]
    if not has_cures:
        return phrases
    cures = (
        f"{cure.replace('_', ' ')} {'on' if is_enabled else 'off'}"
        for cure, is_enabled in vars(settings.cures).items()
    )
    is_renewed = scene.has_renewed_line or settings.uses_relaunch
    return [*phrases, *cures, "renewed packets" if is_renewed else "the wave's mean"]
