import pickle

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import kstest

import halfwave as hw
from halfwave.errors import LimitError, SettingError
from halfwave.shapes import SHAPES, Ellipsoid, ImplicitSurface, Sphere, Torus, named

parametrize_shapes = pytest.mark.parametrize("shape", SHAPES.values(), ids=list(SHAPES))


def sample_initial_condition(shape, seed=0):
    start = max(shape.sample(7, seed=seed).points, key=lambda point: point[-1])
    direction = np.random.default_rng(seed).normal(size=shape.dimension) @ shape.compute_tangent_basis(start)
    return start, direction / np.linalg.norm(direction)


@parametrize_shapes
def test_samples_are_seeded_lie_on_the_shape_and_pickle(shape):
    cloud = shape.sample(50, seed=3, unevenness=5)
    assert cloud.points.shape == (50, len(shape.columns))
    np.testing.assert_allclose(
        [shape.project_points(point) for point in cloud.points], cloud.points, atol=1e-6
    )
    resampled = pickle.loads(pickle.dumps(cloud)).manifold.sample(50, seed=3, unevenness=5)
    np.testing.assert_array_equal(resampled.points, cloud.points)


@parametrize_shapes
def test_geodesics_have_unit_speed_and_accelerate_only_along_normals(shape):
    start, direction = sample_initial_condition(shape)
    step = 1e-2
    before, current, after, origin = shape.geodesic(start, 3 * direction, [0.1 - step, 0.1, 0.1 + step, 0])
    np.testing.assert_allclose(origin, start, atol=1e-6)
    assert np.linalg.norm(after - before) / (2 * step) == pytest.approx(1, abs=1e-3)
    assert (after - before) @ direction > 0
    np.testing.assert_allclose(
        shape.compute_tangent_basis(current) @ (after - 2 * current + before) / step**2, 0, atol=2e-3
    )


@parametrize_shapes
def test_negative_times_reverse_the_direction(shape):
    start, direction = sample_initial_condition(shape, seed=1)
    times = np.array([0.7, -1.1, 0.2, -0.3])
    reverse = shape.geodesic(start, -direction, -times)
    np.testing.assert_allclose(shape.geodesic(start, direction, times), reverse, atol=1e-9)


@parametrize_shapes
def test_distance_equals_time_along_short_geodesic(shape):
    start, direction = sample_initial_condition(shape)
    times = np.array([0, 0.05, 0.1])
    distances = shape.distance(start, shape.geodesic(start, direction, times))
    if isinstance(shape, ImplicitSurface):
        assert distances is None
    else:
        np.testing.assert_allclose(distances, times, atol=1e-6)


def test_integrated_geodesics_match_great_circles_from_a_noisy_start():
    start, direction = sample_initial_condition(Sphere())
    times = np.linspace(-7, 7, 29)
    integrated = Ellipsoid((1, 1, 1)).geodesic(1.03 * start, direction + 0.2 * start, times)
    np.testing.assert_allclose(integrated, Sphere().geodesic(start, direction, times), atol=1e-7)


@pytest.mark.parametrize("name", ["torus", "peanut"])
def test_clairaut_invariant_holds_on_surfaces_of_revolution(name):
    shape, axis = SHAPES[name], 2 if name == "torus" else 0
    start, direction = sample_initial_condition(shape)
    times, step = np.linspace(0, 6, 13), 1e-4
    before, after = (shape.geodesic(start, direction, times + time_offset) for time_offset in (-step, step))
    momentum = np.cross(before, after)[:, axis] / (2 * step)
    np.testing.assert_allclose(momentum, np.cross(start, direction)[axis], atol=1e-6)


def test_implicit_sampler_is_uniform_in_area():
    # Archimedes: each coordinate of a uniform point of the sphere is uniform.
    points = Ellipsoid((1, 1, 1)).sample(100_000).points
    for axis in ([1, 0, 0], np.ones(3) / np.sqrt(3)):
        assert kstest(points @ axis, "uniform", (-1, 2)).pvalue > 0.01


def test_torus_sampler_is_uniform_in_area():
    angles = Torus().sample(50_000).labels["tube angle"]
    assert kstest(angles, lambda angle: (angle + np.pi + 0.4 * np.sin(angle)) / (2 * np.pi)).pvalue > 0.01


def test_implicit_area_matches_a_spheroid():
    exact = quad(lambda t: 2 * np.pi * np.sin(t) * np.hypot(2 * np.sin(t), np.cos(t)), 0, np.pi)[0]
    assert Ellipsoid((2, 1, 1)).volume == pytest.approx(exact, rel=1e-3)


def test_genus_two_surface_has_euler_characteristic_minus_two():
    shape = SHAPES["genus-2"]
    points = shape.sample(4_000).points
    shifted_bases = [
        np.array([shape.compute_tangent_basis(point) for point in points + 1e-6 * axis]) for axis in np.eye(3)
    ]
    tangents = np.array([shape.compute_tangent_basis(point) for point in points])
    normals, *shifted_normals = (np.cross(basis[:, 0], basis[:, 1]) for basis in (tangents, *shifted_bases))
    shifted_normals = [
        normal * np.sign((normal * normals).sum(axis=1, keepdims=True)) for normal in shifted_normals
    ]
    weingarten = tangents @ np.stack([(normal - normals) / 1e-6 for normal in shifted_normals], axis=2)
    curvature = np.linalg.det(weingarten @ tangents.transpose(0, 2, 1))
    assert curvature.mean() * shape.volume / (2 * np.pi) == pytest.approx(-2, abs=0.7)


def test_unevenness_is_the_ratio_of_densities():
    x = Sphere().sample(50_000, unevenness=5).points[:, 0]
    assert kstest((x + 1) / 2, lambda ramp: (ramp + 2 * ramp**2) / 3).pvalue > 0.01


def test_noise_is_per_axis():
    radii = np.linalg.norm(Sphere().sample(20_000, noise=0.02).points, axis=1)
    assert radii.std() == pytest.approx(0.02, rel=0.03)


def test_lattice_circle_is_the_roots_of_unity():
    points = SHAPES["lattice-circle"].sample(12).points
    np.testing.assert_allclose(points @ [1, 1j], np.exp(2j * np.pi * np.arange(12) / 12), atol=1e-14)


def test_swiss_roll_unrolls_to_a_uniform_rectangle():
    roll = SHAPES["swiss-roll"]
    length = quad(lambda theta: np.hypot(1, theta), 1.5 * np.pi, 4.5 * np.pi)[0]
    assert roll.volume == pytest.approx(21 * length)
    assert kstest(roll.unrolled(roll.sample(20_000).points)[:, 0], "uniform", (0, length)).pvalue > 0.01


@pytest.mark.parametrize(
    ("name", "start", "direction", "boundary_time"),
    [("hemisphere", [0, 0, 1], [1, 0, 0], np.pi / 2), ("swiss-roll", [-3 * np.pi, 1, 0], [0, -1, 0], 1)],
)
def test_geodesics_end_at_the_boundary_and_never_return(name, start, direction, boundary_time):
    shape = SHAPES[name]
    points = shape.geodesic(start, direction, [boundary_time - 0.01, boundary_time + 0.01, 2 * np.pi])
    assert np.isnan(points).any(axis=1).tolist() == [False, True, True]
    np.testing.assert_allclose(shape.compute_boundary_distance([start, points[0]]), [boundary_time, 0.01])


def test_quarter_of_image_curve_is_90_degree_rotation():
    shape = SHAPES["rotating-images"]
    start, direction = sample_initial_condition(shape)
    ends = shape.geodesic(start, direction, [shape.volume / 4, -shape.volume / 4])
    assert np.abs(ends - np.rot90(start.reshape(24, 24)).ravel()).max(axis=1).min() < 1e-6


def test_invalid_arguments_are_rejected():
    with pytest.raises(SettingError, match="choose 'circle"):
        named("klein-bottle")
    with pytest.raises(SettingError, match="normal"):
        Sphere().geodesic([0, 0, 1], [0, 0, 1], [1])
    with pytest.raises(LimitError):
        Sphere().sample(10**9)
    for invalid_arguments in ({"count": 0}, {"seed": -1}, {"noise": -1}, {"unevenness": 0.5}):
        with pytest.raises(SettingError, match=next(iter(invalid_arguments))):
            Sphere().sample(**{"count": 10, **invalid_arguments})


class PowerLawSurface(hw.shapes.ImplicitSurface):
    title, extent, power = "Power-law surface", (1.2, 1.2, 1.2), 3

    def level(self, x, y, z):
        return np.hypot(x, y) ** 2 + z * z + 0.5 * abs(z) ** self.power - 1


def test_non_analytic_surface_conserves_clairaut_invariant():
    times = np.arange(1, 6)[:, None] + [-1e-4, 1e-4]
    before, after = (
        PowerLawSurface().geodesic([1, 0, 0], [0, 1, 1], times.ravel()).reshape(5, 2, 3).transpose(1, 0, 2)
    )
    np.testing.assert_allclose(PowerLawSurface().level(*after.T), 0, atol=1e-6)
    np.testing.assert_allclose(np.cross(before, after)[:, 2] / 2e-4, np.sqrt(0.5), atol=1e-5)


def test_implicit_geodesic_stays_on_surface_after_crease(monkeypatch):
    monkeypatch.setattr(PowerLawSurface, "power", 1)
    points = PowerLawSurface().geodesic([0.8, 0, 0.4], [0, 1, -1], np.linspace(0.1, 4, 40))
    assert np.isfinite(points[0]).all()
    assert np.nanmax(np.abs(PowerLawSurface().level(*points.T))) < 1e-3
