"""Local triangulation of point clouds, and the lines and text of a rendered picture."""

import io

import numpy as np
import pytest
from PIL import Image
from scipy.spatial import Delaunay, KDTree

import halfwave as hw
from halfwave.export import Film, Paint, Trail, pictures
from halfwave.rendering.triangulation import triangulate_locally
from halfwave.scene import Camera, View

TOP_VIEW = View(time=0.8, camera=Camera(position=(0, 0, 5), up=(0, 1, 0)))
PIXELS_PER_UNIT = 300 / np.tan(np.radians(13)) / 5  # in the plane z = 0


def triangulate_plane(points):
    neighbours = KDTree(points).query(points, 16)[1][:, 1:]
    normals = np.tile([0.0, 0, 1], (len(points), 1))
    return triangulate_locally(np.pad(points, [(0, 0), (0, 1)]), normals, neighbours, np.ones(len(points)))


def test_random_points_get_their_delaunay_triangles():
    points = np.random.default_rng(0).random((2000, 2))
    expected = np.sort(Delaunay(points).simplices, axis=1)
    expected = expected[(abs(points[expected] - 0.5) < 0.45).all(axis=(1, 2))]
    assert {*map(tuple, expected)} <= {*map(tuple, triangulate_plane(points))}


def test_every_square_of_a_grid_is_covered():
    points = np.indices((10, 10)).reshape(2, -1).T / 10
    corners = points[triangulate_plane(points)]
    np.testing.assert_allclose(np.ptp(corners, axis=1), 0.1)
    assert np.unique(corners.min(axis=1), axis=0, return_counts=True)[1].clip(max=2).sum() == 2 * 81


@pytest.fixture
def render_pixels(renderer, monkeypatch):
    monkeypatch.setitem(pictures.IMAGE_SIZES, "png", (800, 600))

    def render_film(cloud, film):
        content = hw.export.picture(hw.Geometry(cloud), film, view=TOP_VIEW)
        return np.asarray(Image.open(io.BytesIO(content)), dtype=int)

    return render_film


def test_a_line_grows_with_time_and_is_dashed_where_unreliable_and_faint_where_hidden(render_pixels):
    times = np.linspace(0, 1, 41)
    front, back = (
        np.column_stack(np.broadcast_arrays(0.8 * times - 0.4, y, z)) for y, z in ((0, 1), (0.3, 0))
    )
    trails = Trail("path", "", front, times < 0.4), Trail("path", "", back, times >= 0)
    blue = render_pixels(hw.shapes.Sphere().sample(3000), Film(times, trails=trails))[..., 2]

    x, is_opaque = (np.arange(800) - 399.5) / (PIXELS_PER_UNIT * 5 / 4), blue[300] > 230
    assert x[is_opaque][-1] == pytest.approx(0.24, abs=0.02)
    assert is_opaque[abs(x + 0.22) < 0.1].all()
    assert is_opaque[abs(x - 0.07) < 0.144].mean() == pytest.approx(0.5, abs=0.1)
    row = round(300 - 0.3 * PIXELS_PER_UNIT)
    assert 20 < np.median(blue[row, 320:440] - blue[row + 10, 320:440]) < 90


def test_a_curve_shows_its_wave_and_the_users_text_is_not_latex(render_pixels):
    points, text = hw.shapes.Circle().sample(500).points, "$\\bad{$ | <b>"

    def evaluate_wave(times, rows):
        return np.exp(-np.square(points[rows] - [0, 1]).sum(axis=1) / 0.02)[None] + 0j

    film = Film(np.zeros(1), evaluate_wave, text, paint=Paint(np.full(500, text), text), caption=text)
    image = render_pixels(hw.PointCloud(points, name=text), film)[:500]
    is_warm = image[..., 0] > image[..., 2] + 60
    assert np.argwhere(is_warm).mean(axis=0) == pytest.approx([300 - PIXELS_PER_UNIT, 400], abs=6)


def test_a_swarm_and_a_line_may_be_absent(render_pixels):
    times, points = np.linspace(0, 1, 3), np.array([[0, 0, 1.0], [np.nan] * 3, [np.nan] * 3])
    film = Film(times, trails=(Trail("path", "", points, np.ones(3, bool)),), swarm=points[:, None])
    assert render_pixels(hw.shapes.Sphere().sample(500), film)[290:310, 390:410, 2].max() > 230
