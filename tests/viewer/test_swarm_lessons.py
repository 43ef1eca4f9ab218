"""Check the claims of the swarm and billiard lessons against the films of their scenes."""

import numpy as np
import pytest

from halfwave_viewer.lessons.reading import BUILT_IN_DIRECTORY, read_lesson
from halfwave_viewer.session.results import SceneRequest, compute_display_results
from halfwave_viewer.tabs import get_active_tab
from halfwave_viewer.tabs.base import TabContext

SWARM_STEPS, BILLIARD_STEPS = (
    read_lesson(BUILT_IN_DIRECTORY / name).steps for name in ("9-the-swarm.md", "10-billiards.md")
)


def compute_step(step, **changes):
    return [*compute_display_results(SceneRequest.from_scene(step.scene.edit(**changes)))][-1]


def get_plot_series(result):
    """Return times, wave spread, swarm spread, their difference, and the distance between the means."""
    (sheet,) = get_active_tab(result.scene).iterate_plot_groups(TabContext(result, result.scene.view.options))
    lines = sheet.plots["spread"].lines
    return lines[0].x, *(line.y for line in lines), sheet.plots["means"].lines[2].y


def sample_frame(result, time):
    """Return the particles, a subsample of the points, and the normalised wave density on it at `time`."""
    film, rows = result.film, np.arange(10_000)
    frame = abs(film.times - time).argmin()
    density = abs(film.wave(film.times[[frame]], rows)[0]) ** 2
    particles = film.swarm[frame]
    return (
        particles[np.isfinite(particles[:, 0])],
        result.dataset.cloud.points[rows],
        density / density.sum(),
    )


def test_9_swarm_and_wave_focus_on_the_visible_side_of_the_sphere():
    result = compute_step(SWARM_STEPS["Sphere"])
    times, wave, swarm, spread_differences, mean_distances = get_plot_series(result)
    for spreads in (wave, swarm):
        assert times[times > 1][spreads[times > 1].argmin()] == pytest.approx(np.pi, abs=0.05)
        assert spreads.max() > 2 * np.interp(np.pi, times, spreads)
    assert spread_differences.max() < 0.02
    assert mean_distances.max() < 2 * result.run.path.parameters.h**2
    camera_position = result.view_update["camera"][
        "position"
    ]  # it sees the points x of a unit sphere with x·eye > 1
    assert (sample_frame(result, 0)[0] @ camera_position < 1).all()
    assert (sample_frame(result, np.pi)[0] @ camera_position > 1).all()


def test_9_swarm_and_wave_spread_faster_inside_the_torus_than_in_a_plane():
    result = compute_step(SWARM_STEPS["Torus"])
    times, wave, swarm, spread_differences, mean_distances = get_plot_series(result)
    parameters = result.run.path.parameters
    flat_spread = np.hypot(parameters.width, parameters.h * times[-1] / parameters.width / np.sqrt(2))
    assert min(wave[-1], swarm[-1]) > 1.3 * flat_spread
    assert max(spread_differences.max(), mean_distances.max()) < 0.05


def test_9_past_the_corner_only_the_wave_has_a_dark_fringe():
    result = compute_step(SWARM_STEPS["Cube"])
    particles, points, density = sample_frame(result, 1.8)
    # Streams that cross at a right angle are first dark π·h/√2 from the edge between their faces.
    dark_fringe_offset = np.pi * result.run.path.parameters.h / np.sqrt(2)

    def compute_fringe_ratio(positions, weights):
        offsets = abs(positions[:, 0] - positions[:, 1]) / dark_fringe_offset
        middle, between, beside = (weights[abs(offsets - fringe) < 0.3].sum() for fringe in range(3))
        return between / (middle + beside / 2)  # there is one middle fringe, and two of each of the others

    assert compute_fringe_ratio(points, density) < 0.4
    assert compute_fringe_ratio(particles, np.ones(len(particles))) > 0.7


def compute_central_densities(result, radius):
    """Return the final swarm and wave mass within `radius` of the centre, relative to uniform."""
    particles, points, density = sample_frame(result, result.film.times[-1])
    is_central_particle, is_central_point = (
        np.linalg.norm(positions, axis=1) < radius for positions in (particles, points)
    )
    return np.array([is_central_particle.mean(), density[is_central_point].sum()]) / is_central_point.mean()


def test_10_disc_confines_to_an_annulus_that_narrows_for_a_tangential_launch():
    result = compute_step(BILLIARD_STEPS["Disc"])
    assert np.linalg.norm(result.run.reference.points, axis=1).min() > 0.5
    assert (compute_central_densities(result, 0.3) < 0.25).all()
    tangential_result = compute_step(
        BILLIARD_STEPS["Disc"], launch={"start": (0, -0.88), "direction": (1, 0.1)}
    )
    assert (
        compute_central_densities(tangential_result, 0.6) < 0.6 * compute_central_densities(result, 0.6)
    ).all()


def test_10_the_stadium_is_filled_by_the_swarm_and_by_speckle():
    result = compute_step(BILLIARD_STEPS["Stadium"])
    particles, _, density = sample_frame(result, result.film.times[-1])
    assert (
        np.histogram2d(*particles.T, bins=(4, 2), range=[(-2, 2), (-1, 1)])[0].min()
        > 0.3 * len(particles) / 8
    )
    assert compute_central_densities(result, 0.6) == pytest.approx([1, 1], abs=0.5)
    # A random wave's density is exponentially distributed, so it varies by as much as its mean.
    assert density.std() / density.mean() == pytest.approx(1, abs=0.25)
