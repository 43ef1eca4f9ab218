"""Check each lesson's claims against the films and plots of its scenes."""

import re
from functools import cached_property
from pathlib import Path

import numpy as np
import pytest

from halfwave_viewer.controls.sidebar import list_control_labels
from halfwave_viewer.lessons.reading import list_lesson_files, read_lesson
from halfwave_viewer.session.results import SceneRequest, compute_display_results
from halfwave_viewer.tabs import get_active_tab
from halfwave_viewer.tabs.base import TabContext

LESSONS = dict(enumerate(map(read_lesson, list_lesson_files(None)), 1))


class StepResult:
    """The film and plots of a scene."""

    def __init__(self, scene):
        self.scene = scene
        *_, self.display_result = compute_display_results(SceneRequest.from_scene(scene))
        self.film, self.path = self.display_result.film, self.display_result.run.path
        self.trails = {trail.role: trail for trail in self.film.trails}

    def recompute_with(self, **changes):
        return StepResult(self.scene.edit(**changes))

    @cached_property
    def plot_group(self):
        *_, last = get_active_tab(self.scene).iterate_plot_groups(
            TabContext(self.display_result, self.scene.view.options)
        )
        return last

    def get_line(self, plot, label):
        (match,) = (line for line in self.plot_group.plots[plot].lines if line.label.startswith(label))
        return np.asarray(match.x), np.asarray(match.y)

    def compute_rms_error(self, role="path"):
        offsets = self.trails[role].points - self.trails["reference"].points
        return np.sqrt(np.square(offsets).sum(axis=1).mean())

    @property
    def speed(self):
        displacements = np.diff(self.trails["path"].points[::10], axis=0)
        return np.linalg.norm(displacements, axis=1).sum() / self.film.times[::10][-1]

    @property
    def camera_position(self):
        return np.array(self.display_result.view_update["camera"]["position"])

    def compute_view_cosine(self, time):
        """Return the cosine between the unit sphere's normal at the packet and the view direction."""
        position = self.display_result.picture.transform_points(
            self.trails["path"].points[self.film.times.searchsorted(time)]
        )
        return position @ (self.camera_position - position) / np.linalg.norm(self.camera_position - position)


def compute_steps(number):
    return [StepResult(step.scene) for step in LESSONS[number].steps.values()]


def has_text(number, text):
    return text in " ".join(LESSONS[number].html.split())


def has_control(number, step, control):
    return control in list(LESSONS[number].steps.values())[step].controls


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_has_its_number_formulas_a_test_and_the_controls_that_it_names(number):
    lesson = LESSONS[number]
    assert lesson.name.startswith(f"{number}-")
    assert "<math" in lesson.html
    assert "<strong>Try:" in lesson.html
    assert any(
        f"def test_{number}_" in file.read_text(encoding="utf-8")
        for file in Path(__file__).parent.glob("*lesson*.py")
    )
    mentioned_controls = set(re.findall("<em>(.*?)</em>", lesson.html)) & set(list_control_labels())
    assert mentioned_controls <= {label for step in lesson.steps.values() for label in step.controls}


def test_1_the_mean_follows_a_great_circle_and_the_packet_is_root_h_wide():
    *_, default, shorter = results = compute_steps(1)
    for step in results:
        assert step.compute_rms_error() < 0.01
        assert not step.film.warning
        assert step.get_line("spread", "packet")[1] == pytest.approx(np.sqrt(step.path.parameters.h), rel=0.1)
    assert shorter.path.parameters.h < 0.6 * default.path.parameters.h


def test_2_group_speed_falls_with_epsilon_and_recovers_with_h():
    results = compute_steps(2)
    for label, step in zip(LESSONS[2].steps, results, strict=True):
        times, denominator = re.fullmatch(r"ε = (\d*)h²/?(\d*)", label).groups()
        parameters = step.path.parameters
        assert parameters.epsilon == pytest.approx(int(times or 1) * parameters.h**2 / int(denominator or 1))
    plotted = [step.get_line("group-speed", "packet")[1].item() for step in results]
    assert has_text(2, f"it is {plotted[1]:.2f} at")
    assert has_text(2, f"and {plotted[3]:.2f} at")
    assert [step.speed for step in results] == pytest.approx(plotted, abs=0.06)
    assert not results[0].film.warning
    assert all("fell behind" in step.film.warning for step in results[1:])
    assert has_control(2, -1, "Wavelength h")
    assert (
        results[-1]
        .recompute_with(settings={"h": results[-1].display_result.run.parameter_ranges[1][1]})
        .speed
        > 0.8
    )


def test_3_mean_is_more_accurate_than_peak_and_converges_only_if_n_grows():
    peak, both, growing, fixed = compute_steps(3)
    assert both.compute_rms_error() < both.compute_rms_error("pinned") / 2
    assert np.array_equal(both.trails["pinned"].points, peak.trails["path"].points)
    assert ("Mean" in both.trails["path"].label, "peak" in both.trails["pinned"].label) == (True, True)
    assert peak.film.warning
    assert not both.film.warning
    slopes = [
        np.polyfit(*np.log(step.get_line("convergence-in-h", "mean: slope")), 1)[0]
        for step in (growing, fixed)
    ]
    assert slopes[0] == pytest.approx(1, abs=0.15)
    assert slopes[1] < -0.3
    assert growing.plot_group.plots["convergence-in-h"].shade is None
    few, more = (
        step.plot_group.plots["convergence-in-h"].shade
        for step in (fixed, fixed.recompute_with(data={"count": 2000}))
    )
    assert more.max_x < few.max_x


def test_4_schrodinger_disperses_the_packet_and_doubles_its_speed_without_the_half():
    halfwave, schrodinger, caption = compute_steps(4)
    for plot, height_ratio in (("halfwave-profile", 1), ("schrodinger-profile", 0.2)):
        heights = schrodinger.get_line(plot, "at time t")[1].max(axis=1)
        assert heights[-1] / heights[0] == pytest.approx(height_ratio, abs=0.03)
    assert [halfwave.speed, schrodinger.speed, caption.speed] == pytest.approx([1, 1, 2], rel=0.03)
    assert (halfwave.film.warning, schrodinger.film.warning) == ("", "")
    assert "ran ahead" in caption.film.warning
    _, covariance = compute_husimi_moments(schrodinger.recompute_with(view={"tab": "husimi"}))
    assert covariance[0, 1] > 0.5 * np.sqrt(covariance[0, 0] * covariance[1, 1])


def test_5_packet_focuses_visibly_on_the_sphere_and_spreads_inside_the_torus():
    sphere, hole, outside = compute_steps(5)
    times, spread = sphere.get_line("spread", "packet")
    assert times[spread.argmin()] == pytest.approx(np.pi / 2, abs=0.05)
    assert spread.min() < 0.75 * spread[0]  # Only its width shrinks, so this is never below 1/√2.
    assert sphere.compute_view_cosine(0) > 0.3
    assert sphere.compute_view_cosine(np.pi / 2) > 0.7
    inner, outer, flat = (
        step.get_line("spread", label)[1][-1]
        for step, label in ((hole, "packet"), (outside, "packet"), (outside, "in flat space"))
    )
    assert outer < flat < inner
    assert ("Ehrenfest time" in hole.plot_group.note, "still localised" in outside.plot_group.note) == (
        True,
        True,
    )
    renewed = hole.recompute_with(settings={"cures": {"relaunch": True}})
    assert renewed.compute_rms_error() < hole.compute_rms_error() / 2
    assert not renewed.film.warning


def test_6_weights_remove_scattering_and_the_refined_method_removes_lag():
    paper, weighted, refined = results = compute_steps(6)
    assert len({(step.path.parameters.epsilon, step.path.parameters.h) for step in results}) == 1
    unweighted_growth, *weighted_growths = (step.path.spread[-1] / step.path.spread[0] for step in results)
    assert unweighted_growth > 1.5
    assert weighted_growths == pytest.approx([1, 1], abs=0.1)
    assert paper.compute_rms_error() > 2 * weighted.compute_rms_error() > 100 * refined.compute_rms_error()
    assert ["fell behind" in step.film.warning for step in results] == [True, True, False]
    assert weighted.recompute_with(
        settings={"cures": {"weights": False}}
    ).compute_rms_error() == pytest.approx(paper.compute_rms_error(), rel=0.1)
    assert has_control(6, 0, "Points")


def test_7_only_lambda_1_gives_the_spheres_third_eigenvalue_and_an_even_eigenfunction():
    third_eigenvalues, amplitude_ratios = [], []
    for step in compute_steps(7):
        eigenvalues, film = step.get_line("spectrum", "graph")[1], step.plot_group.overlay(step.film)
        assert eigenvalues[1:3] == pytest.approx(2, rel=0.07)
        assert (film.paint.title, film.warning) == (f"Eigenfunction 3, at {eigenvalues[3]:.3g}", "")
        right_axis = np.cross(
            step.display_result.view_update["camera"]["up"],
            step.camera_position / np.linalg.norm(step.camera_position),
        )
        horizontal_coordinates = (
            step.display_result.picture.transform_points(step.display_result.dataset.cloud.points)
            @ right_axis
        )
        right, left = horizontal_coordinates > 0.9, horizontal_coordinates < -0.9
        assert 5 < right.sum() / left.sum() < 10
        third_eigenvalues.append(eigenvalues[3])
        amplitude_ratios.append(-film.paint.values[right].mean() / film.paint.values[left].mean())
    assert third_eigenvalues[0] > 3 > third_eigenvalues[1] > 2.3
    assert amplitude_ratios[0] < 0.3 < amplitude_ratios[1] < 0.6
    assert (third_eigenvalues[2], amplitude_ratios[2]) == pytest.approx((2, 1), rel=0.1)


def compute_husimi_moments(step):
    """Return the mean and covariance of the Husimi plot's last frame."""
    plot = step.plot_group.plots["husimi"]
    grid, weights = np.reshape(np.meshgrid(plot.x, plot.y), (2, -1)), plot.values[-1].ravel()
    return np.average(grid, axis=1, weights=weights), np.cov(grid, aweights=weights)


def test_8_husimi_density_follows_the_flow_and_only_schrodinger_shears_it():
    halfwave, schrodinger, _ = results = compute_steps(8)
    h, end = halfwave.path.parameters.h, halfwave.film.times[-1]
    for step, speed, shear in zip(results, (1, 1, 0.5), (0, 1, 1), strict=True):
        mean, covariance = compute_husimi_moments(step)
        assert mean == pytest.approx([speed * end, speed], abs=1.5 * h)
        assert covariance[0, 1] == pytest.approx(shear * h * end / 2, abs=0.02)
    assert (halfwave.film.warning, "fell behind" in schrodinger.film.warning) == ("", True)
    assert has_control(8, 0, "Wavelength h")
    for step in (halfwave, halfwave.recompute_with(settings={"h": 2 * h})):
        assert np.diag(compute_husimi_moments(step)[1]) == pytest.approx(step.path.parameters.h, rel=0.15)
