"""Every export contains all of a film's data. The films are analytic, on the unit sphere."""

import io
import runpy
import zipfile
from dataclasses import replace

import imageio.v3 as imageio
import numpy as np
import pandas as pd
import pytest
import pyvista
from PIL.ImageColor import getrgb

import halfwave as hw
from halfwave import export
from halfwave.cli import main
from halfwave.export import Film, Paint, Trail
from halfwave.rendering import encoding
from halfwave.rendering.annotations import get_legend_labels
from halfwave.rendering.colours import load_theme
from halfwave.scene import Camera, Fan, FileData, Launch, Measure, Scene, ShapeData, View

TIMES = np.linspace(0, 0.8, 9)
POINTS = hw.shapes.Sphere().sample(3_000).points
HEMISPHERE_LABELS = np.where(POINTS[:, 2] > 0, "=north", "südlich").astype(object)
CLOUD = hw.PointCloud(POINTS, labels={'<"side">': HEMISPHERE_LABELS, "density": POINTS[:, 1]})
POLAR_ANGLES = np.arccos(POINTS[:, 0])
THEME = load_theme("dark")
VIEW = View(time=0.8, camera=Camera(position=(5, 0, 0)))
WIDTH, HEIGHT = 800, 600


def sample_great_circle(azimuth, times=TIMES):
    return np.column_stack([np.cos(times), np.sin(times) * np.cos(azimuth), np.sin(times) * np.sin(azimuth)])


def build_trail(role, azimuth):
    return Trail(role, role.title(), sample_great_circle(azimuth), np.ones(len(TIMES), dtype=bool))


def evaluate_ring(times, rows):
    return np.exp(-(((POLAR_ANGLES[rows] - times[:, None]) / 0.15) ** 2)).astype(complex)


TRAIL_AZIMUTHS = {"path": 0, "fan 1": 1, "fan 2": -1, "reference": 2, "particle": 3, "pinned": 4}
FAN_FILM = Film(
    TIMES,
    trails=tuple(
        build_trail("path" if "fan" in name else name, azimuth) for name, azimuth in TRAIL_AZIMUTHS.items()
    ),
)
MARKS = tuple(sample_great_circle(0)[[0, -1]])
DISTANCE_FILM = Film(
    TIMES,
    evaluate_ring,
    "Ring",
    (build_trail("path", 0),),
    MARKS,
    Paint(POLAR_ANGLES, "Distance", contour=0.25),
)
EIGENFUNCTION_FILM = Film(TIMES, paint=Paint(POINTS[:, 2], "Eigenfunction", signed=True))


def parse_csv(text):
    return pd.read_csv(io.StringIO(text))


def test_csv_has_every_line_but_the_reference():
    lines = parse_csv(export.path_csv(FAN_FILM, CLOUD))
    assert list(lines) == ["t", "x", "y", "z", "reliable", "line"]
    assert list(lines["line"].unique()) == ["path", "fan 1", "fan 2", "particle", "pinned"]
    for name, line in lines.groupby("line"):
        np.testing.assert_array_equal(
            line.iloc[:, :4], np.column_stack([TIMES, sample_great_circle(TRAIL_AZIMUTHS[name])])
        )
    single_path_film = replace(FAN_FILM, trails=(build_trail("path", 0), build_trail("reference", 1)))
    assert parse_csv(export.path_csv(single_path_film, CLOUD)).shape == (len(TIMES), 5)
    with pytest.raises(hw.SettingError, match="no path"):
        export.path_csv(EIGENFUNCTION_FILM, CLOUD)


def test_values_csv_is_exact_and_escapes_formulas():
    assert export.values_csv(Paint(np.array([-1 / 3, np.inf]), "d")) == f"row,d\n0,{-1 / 3}\n1,inf\n"
    assert export.values_csv(Paint(np.array(["=1", "a"], dtype=object), "@b")) == "row,'@b\n0,'=1\n1,a\n"


def test_npz_contains_the_film_and_loads_as_a_cloud(tmp_path):
    (file := tmp_path / "run.npz").write_bytes(
        export.run_npz(CLOUD, replace(DISTANCE_FILM, trails=FAN_FILM.trails))
    )
    with np.load(file) as arrays:
        assert arrays["trail_names"].tolist() == list(TRAIL_AZIMUTHS)
        np.testing.assert_array_equal(arrays["trails"], [*map(sample_great_circle, TRAIL_AZIMUTHS.values())])
        np.testing.assert_array_equal(arrays["trail_reliable"], np.ones((6, 9)))
        np.testing.assert_array_equal(arrays["marks"], MARKS)
        np.testing.assert_array_equal(arrays["values"], POLAR_ANGLES)
        np.testing.assert_array_equal(arrays["wave"], evaluate_ring(TIMES, slice(None)))
        assert arrays["values_title"] == "Distance"
    np.testing.assert_array_equal(hw.load(file).points, POINTS)
    assert not {"path", "wave", "trails", "marks"} & set(
        np.load(io.BytesIO(export.run_npz(CLOUD, EIGENFUNCTION_FILM)))
    )


def read_last_vtk_frame(film, output_directory):
    zipfile.ZipFile(io.BytesIO(export.vtk_series(CLOUD, film))).extractall(output_directory)
    reader = pyvista.get_reader(output_directory / "wave.pvd")
    reader.set_active_time_value(reader.time_values[-1])
    names = [dataset.path.rpartition("_")[0].replace("_", " ") for dataset in reader.active_datasets]
    return dict(zip(names, reader.read(), strict=True))


def test_paraview_has_every_line_the_paint_and_the_labels(tmp_path):
    parts = read_last_vtk_frame(replace(DISTANCE_FILM, trails=FAN_FILM.trails), tmp_path)
    for name, azimuth in TRAIL_AZIMUTHS.items():
        np.testing.assert_array_equal(parts[name].points, sample_great_circle(azimuth))
    samples = parts["wave"]
    np.testing.assert_array_equal(samples["Distance"], POLAR_ANGLES)
    np.testing.assert_array_equal(samples["label density"], POINTS[:, 1])
    np.testing.assert_allclose(
        samples["density"], np.exp(-2 * ((POLAR_ANGLES - 0.8) / 0.15) ** 2), atol=1e-12
    )
    label_array = samples.GetPointData().GetAbstractArray('<"side">')
    assert [label_array.GetValue(row) for row in range(len(HEMISPHERE_LABELS))] == HEMISPHERE_LABELS.tolist()
    np.testing.assert_array_equal(
        read_last_vtk_frame(EIGENFUNCTION_FILM, tmp_path)["wave"]["Eigenfunction"], POINTS[:, 2]
    )


def test_vtk_line_ends_at_its_last_finite_point(tmp_path):
    truncated = replace(
        build_trail("path", 0), points=np.where(TIMES[:, None] < 0.35, sample_great_circle(0), np.nan)
    )
    line = read_last_vtk_frame(Film(TIMES, trails=(truncated,)), tmp_path)["path"]
    np.testing.assert_array_equal(line.points, sample_great_circle(0)[:4])


@pytest.fixture(scope="module")
def geometry():
    return hw.GeodesicSolver(CLOUD).geometry


@pytest.fixture
def render_last_frame(geometry, renderer, monkeypatch):
    monkeypatch.setattr(export.pictures, "IMAGE_SIZES", dict.fromkeys(["png", "gif"], (WIDTH, HEIGHT)))
    monkeypatch.setitem(encoding.MIN_FRAME_COUNTS, "gif", 2)

    def render_film(film, kind="png"):
        content = export.picture(geometry, film, None, kind, VIEW)
        return imageio.imread(content, extension=f".{kind}", index=..., mode="RGB")[-1].astype(int)

    return render_film


def sample_pixels(image, points, row_offset=0):
    """Return the pixels of `image` at the pinhole projections of `points` through VIEW's camera."""
    scale = HEIGHT / 2 / np.tan(np.radians(13)) / (5 - points[:, 0])
    rows, columns = HEIGHT / 2 - scale * points[:, 2] + row_offset, WIDTH / 2 + scale * points[:, 1]
    return image[rows.astype(int), columns.astype(int)]


def measure_colour_fraction(colour, pixels):
    return (np.abs(pixels - getrgb(THEME["colours"][colour])).max(axis=-1) < 45).mean()


def test_a_picture_has_every_line_the_rings_and_the_labels(render_last_frame):
    trails = (*FAN_FILM.trails, build_trail("pinned", 0))
    image = render_last_frame(
        replace(
            FAN_FILM, trails=trails, marks=MARKS, paint=Paint(HEMISPHERE_LABELS, "side"), warning="Take care."
        )
    )
    sample_times = np.linspace(0.15, 0.7, 100)
    for name, azimuth in TRAIL_AZIMUTHS.items():
        fraction = measure_colour_fraction(
            "path" if "fan" in name else name,
            sample_pixels(image, sample_great_circle(azimuth, sample_times)),
        )
        assert 0.2 < fraction < 0.6 if name == "particle" else fraction > 0.5, name
    assert (
        measure_colour_fraction(
            "pinned", sample_pixels(image, sample_great_circle(0, sample_times), row_offset=3)
        )
        > 0.5
    )
    assert (
        max(
            measure_colour_fraction("text", sample_pixels(image, MARKS[1][None], row_offset))
            for row_offset in (-6, -5, -4)
        )
        == 1
    )
    for azimuth, category in ((1.5, 0), (-1.5, 1)):
        shade = np.median(sample_pixels(image, sample_great_circle(azimuth, sample_times)), axis=0)
        colour = np.array(getrgb(THEME["categories"][category]))
        np.testing.assert_allclose(shade / shade.max(), colour / colour.max(), atol=0.03)
        assert (image[-150:, -100:] == colour).all(axis=2).sum() > 50
    assert measure_colour_fraction("warning", image[:80]) > 0


def test_contours_are_at_their_distances_and_the_ring_is_uniform(render_last_frame):
    image = render_last_frame(
        replace(
            DISTANCE_FILM, trails=(), marks=(), wave=lambda times, rows: evaluate_ring(times + 0.08, rows)
        )
    )

    def sample_circle_pixels(angle):
        return sample_pixels(
            image,
            np.concatenate([sample_great_circle(azimuth, [angle]) for azimuth in np.linspace(0, 6.28, 200)]),
        )

    for angle in (0.25, 0.5):
        darkest = np.min(
            [sample_circle_pixels(angle + offset).sum(axis=1) for offset in (-0.005, 0, 0.005)], axis=0
        )
        assert np.median(darkest / sample_circle_pixels(angle - 0.03).sum(axis=1)) < 0.6
    assert np.percentile(sample_circle_pixels(0.88)[:, 0] - sample_circle_pixels(0.88)[:, 2], 5) > 60


def test_gif_colours_match_png(render_last_frame):
    film = Film(TIMES, lambda times, rows: evaluate_ring(times, rows) * (times[:, None] > 0))
    errors = np.abs(render_last_frame(film, "gif") - render_last_frame(film))[150:-150, 200:-200].max(axis=2)
    assert np.percentile(errors, 90) < 8


def test_the_legend_has_one_entry_for_each_role():
    points, is_reliable = np.zeros((2, 3)), np.array([True, False])
    trails = (
        Trail("path", "Mean", points, np.ones(2, bool)),
        Trail("path", "Mean", points, is_reliable),
        Trail("reference", "True", np.where(is_reliable[:, None], points, np.nan), is_reliable),
    )
    assert get_legend_labels(Film(TIMES[:2], trails=trails)) == {
        "path": "Mean (dashed: unreliable)",
        "reference": "True",
    }


@pytest.mark.parametrize(("count", "degrees", "azimuths"), [(1, 90, []), (5, 80, [20, 40]), (3, 360, [120])])
def test_a_fan_spreads_evenly_in_the_tangent_plane(geometry, count, degrees, azimuths):
    directions = np.reshape(hw.fan_directions(geometry, [1, 0, 0], [2, 3, 0], count, degrees), (-1, 3))
    expected = np.radians(sorted([*azimuths, *np.negative(azimuths)]))
    np.testing.assert_allclose(np.sort(np.arctan2(directions[:, 2], directions[:, 1])), expected, atol=0.01)
    np.testing.assert_allclose(np.linalg.norm(directions[:, 1:], axis=1), 1, atol=0.01)


@pytest.mark.parametrize(("count", "degrees"), [(2, 90), (-1, 90), (3, 0), (3, np.nan)])
def test_fan_requires_an_odd_count_and_a_positive_angle(geometry, count, degrees):
    with pytest.raises(hw.SettingError, match="fan"):
        hw.fan_directions(geometry, [1, 0, 0], [0, 1, 0], count, degrees)


CIRCLE = hw.shapes.Circle().sample(500)
CIRCLE_ANGLES = np.angle(CIRCLE.points @ [1, 1j])


def build_launch_scene(data, row, **fields):
    launch = Launch(start_row=row, direction=(-np.sin(CIRCLE_ANGLES[row]), np.cos(CIRCLE_ANGLES[row])))
    return Scene(data=data, launch=launch, duration=1, **fields)


def build_fan_scene(data):
    pinned = build_launch_scene(data, 9, settings=hw.Settings(h=0.07))
    return build_launch_scene(data, 7, fan=Fan(count=3), pinned=pinned, view=View(particle=True))


def assert_end_angle(points, row, angle):
    assert abs(points[-1] @ [1, 1j] - np.exp(1j * (CIRCLE_ANGLES[row] + angle))) < 0.03


def run_script(scene, output_directory):
    (output_directory / "run.py").write_text(export.python_script(scene, steps=4))
    return runpy.run_path(output_directory / "run.py")


def test_the_script_repeats_the_fan_the_particle_and_the_pinned_run(tmp_path):
    namespace = run_script(build_fan_scene(ShapeData(shape="circle", count=500)), tmp_path)
    assert_end_angle(namespace["path"].points, 7, 1)
    assert_end_angle(namespace["fan"][0].points, 7, -1)
    assert_end_angle(namespace["particle"].points, 7, 1)
    assert_end_angle(namespace["pinned"].points, 9, 1)
    assert (namespace["particle"].parameters.method, namespace["pinned"].parameters.h) == ("classical", 0.07)


def test_the_script_measures_distances_in_place_of_the_packet(tmp_path):
    scene = Scene(data=ShapeData(shape="circle", count=500), measure=Measure(source_row=7, target_row=9))
    namespace = run_script(scene, tmp_path)
    np.testing.assert_allclose(
        namespace["distances"], np.abs(np.angle(np.exp(1j * (CIRCLE_ANGLES - CIRCLE_ANGLES[7])))), atol=0.05
    )
    assert_end_angle(namespace["path"].points, 9, 0)


def test_render_draws_all_of_a_saved_scene(tmp_path, monkeypatch):
    scene = build_fan_scene(FileData(name="circle")).edit(view={"label": "phase"})
    (saved := tmp_path / "a.halfwave").write_bytes(
        export.save_scene(scene, replace(CIRCLE, labels={"phase": CIRCLE_ANGLES}))
    )
    films = []
    monkeypatch.setattr(export, "picture", lambda geometry, film, *rest: films.append(film) or b"")
    monkeypatch.setattr("typer.get_app_dir", lambda name: tmp_path / name)
    with pytest.raises(SystemExit, match="0"):
        main(["render", str(saved), "--out", str(tmp_path / "a.png")])
    (film,) = films
    assert [line.role for line in film.trails] == ["path", "path", "reference", "pinned"]
    assert_end_angle(film.trails[1].points, 7, -1)
    assert_end_angle(film.trails[3].points, 9, 1)
    np.testing.assert_array_equal(film.paint.values, CIRCLE_ANGLES)
