import io
import json
import runpy
import stat
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import imageio.v3 as imageio
import numpy as np
import pandas as pd
import pytest
import pyvista

import halfwave as hw
from halfwave import export
from halfwave.progress import watch
from halfwave.rendering import encoding
from halfwave.scene import Camera, FileData, Launch, Scene, ShapeData, View

TIMES = np.linspace(0, 1, 5)


@pytest.fixture(scope="module")
def solver():
    points = hw.shapes.Sphere().sample(2_000).points.copy()
    points[5] = np.nan
    return hw.GeodesicSolver(
        hw.PointCloud(points, "$scan$", ("=1+1", "b,c", "z"), {"kind": np.arange(2_000)})
    )


@pytest.fixture(scope="module")
def cloud(solver):
    return solver.geometry.cloud


@pytest.fixture(scope="module")
def path(solver):
    return solver.trace([1, 0, 0], [0, 1, 0], TIMES)


def test_path_csv_is_exact_and_escapes_formulas(path, cloud):
    table = pd.read_csv(io.StringIO(export.path_csv(path, cloud)))
    assert list(table) == ["t", "'=1+1", "b,c", "z", "reliable", "error"]
    np.testing.assert_array_equal(table, np.column_stack([TIMES, path.points, path.reliable, path.error]))


def test_npz_contains_the_run_and_loads_as_a_cloud(path, cloud):
    content = export.run_npz(cloud, path)
    arrays = np.load(io.BytesIO(content), allow_pickle=False)
    assert "allow_pickle" not in arrays  # which NumPy 2.0 would take for an array's name
    np.testing.assert_array_equal(arrays["path"], path.points)
    np.testing.assert_array_equal(arrays["wave"], path.wave())
    assert json.loads(str(arrays["parameters"]))["epsilon"] == path.parameters.epsilon
    np.testing.assert_array_equal(hw.files.load_bytes("run.npz", content).points, cloud.points)


def test_paraview_series_has_the_wave_on_the_geodesic(path, cloud, tmp_path):
    zipfile.ZipFile(io.BytesIO(export.vtk_series(cloud, path))).extractall(tmp_path)
    reader = pyvista.get_reader(tmp_path / "wave.pvd")
    assert reader.time_values == TIMES.tolist()
    reader.set_active_time_value(1.0)
    wave, line, *_ = reader.read()
    np.testing.assert_array_equal(wave.points, cloud.points[wave["row"]])
    np.testing.assert_allclose(
        np.average(wave.points, axis=0, weights=wave["density"]), [np.cos(1), np.sin(1), 0], atol=0.1
    )
    np.testing.assert_array_equal(line.points, path.points)


def test_the_classical_particle_exports_without_a_wave(solver, cloud):
    path = hw.GeodesicSolver(solver.geometry, "classical").trace([1, 0, 0], [0, 1, 0], [0.5, 0])
    assert "wave" not in np.load(io.BytesIO(export.run_npz(cloud, path)))
    assert len(zipfile.ZipFile(io.BytesIO(export.vtk_series(cloud, path))).namelist()) == 5


@pytest.mark.usefixtures("renderer")
def test_a_picture_shows_the_packet_where_the_camera_sees_it(solver, path):
    view = View(time=1, camera=Camera(position=(5.3, 0, 0)))
    image = imageio.imread(export.picture(solver.geometry, path, None, "png", view)).astype(int)[200:-200]
    rows, columns = np.nonzero(image[..., 0] > image[..., 2] + 60)
    focal_length = 600 / np.tan(np.radians(13))
    assert columns.mean() == pytest.approx(800 + focal_length * np.sin(1) / (5.3 - np.cos(1)), abs=40)
    assert rows.mean() == pytest.approx(400, abs=40)


@pytest.mark.parametrize("kind", ["gif", "mp4"])
@pytest.mark.usefixtures("renderer")
def test_movie_frames_differ(solver, path, kind, monkeypatch):
    monkeypatch.setitem(encoding.MIN_FRAME_COUNTS, kind, 3)
    frames = imageio.imread(
        export.picture(solver.geometry, path, format=kind), extension=f".{kind}", index=...
    )
    assert len(frames) == 3
    assert (np.abs(frames[0].astype(int) - frames[2]) > 60).mean() > 0.001


def test_plot_labels_are_not_parsed_as_markup():
    line = export.Line("$\\bad$", [1, 2], [3, 4], band=([2, 3], [4, 5]))
    svg = export.plot_image(export.LinePlot("<b>$\\bad$", "x", "y", (line,), log_y=True), "svg")
    assert ElementTree.fromstring(svg).tag.endswith("svg")


def test_a_heatmap_has_its_first_row_at_the_bottom():
    heatmap = export.Heatmap("", "", "", "", [1, 10], [1, 10], [[0, 0], [1, np.nan]], log_axes=True)
    image = imageio.imread(export.plot_image(heatmap)).astype(int)
    assert image[650, 350, :3].sum() > image[250, 350, :3].sum() + 200


def test_a_saved_scene_reopens_exactly(cloud):
    labels = {"kind": np.array(["é", "../b"] * 1_000), "file": np.arange(2_000, dtype=np.uint16)}
    cloud = replace(cloud, labels=labels, notes=("A note.",), faces=np.array([[0, 1, 2]]))
    scene = Scene(
        data=FileData(name=cloud.name),
        launch=Launch(start_row=3, direction=(0.1, 1 / 3, -1e-17)),
        settings=hw.Settings(epsilon=np.exp(-4), cures=hw.Cures(relaunch=False)),
    )
    loaded_scene, loaded_cloud = export.open_scene(export.save_scene(scene, cloud))
    assert loaded_scene == scene
    np.testing.assert_equal(vars(loaded_cloud), vars(cloud))
    assert export.open_scene(export.save_scene(Scene(), None)) == (Scene(), None)


def test_a_scene_of_columns_chosen_by_position_reopens_on_the_same_ones():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 4)), columns=[*"abcd"])
    saved = export.save_scene(Scene(data=FileData(name="t", columns=("1-3",))), hw.load(table, "1-3"))
    scene, cloud = export.open_scene(saved)
    np.testing.assert_array_equal(hw.load(cloud, scene.data.columns).points, table[[*"bcd"]])


@pytest.mark.parametrize(
    ("scene", "cause"),
    [('{"version": 2, "novelty": 1}', "newer halfwave"), ("{", "damaged"), (np.array([{}]), "damaged")],
)
def test_invalid_scene_file_is_rejected(scene, cause):
    content = io.BytesIO()
    np.savez(content, scene=scene)
    with pytest.raises(hw.DataError, match=cause):
        export.open_scene(content.getvalue())


def test_the_script_reproduces_the_run(tmp_path):
    settings = hw.Settings(h=0.15, length=1.2, cures=hw.Cures(relaunch=False))
    data = ShapeData(shape="circle", count=500, seed=4, unevenness=2)
    scene = Scene(data=data, launch=Launch(start_row=7, direction=(0.6, 0.8)), settings=settings, duration=1)
    (tmp_path / "run.py").write_text(export.python_script(scene, steps=4))
    cloud = hw.shapes.Circle().sample(500, seed=4, unevenness=2)
    expected = hw.GeodesicSolver.from_settings(cloud, settings).trace(cloud.points[7], [0.6, 0.8], TIMES)
    np.testing.assert_array_equal(runpy.run_path(tmp_path / "run.py")["path"].points, expected.points)


def test_script_escapes_names(tmp_path):
    name = "a'\"\n); raise SystemExit #.csv"
    (tmp_path / "run.py").write_text(export.python_script(Scene(data=FileData(name=name, columns=(name,)))))
    with pytest.raises(hw.DataError, match="no file"):
        runpy.run_path(tmp_path / "run.py")


def test_write_is_atomic_and_overwrites_only_on_request(tmp_path):
    target = tmp_path / "a.csv"
    export.write(target, "ε")
    target.chmod(0o600)
    with pytest.raises(hw.SettingError, match="exists already"):
        export.write(target, "second")
    with pytest.raises(TypeError):
        export.write(target, None, overwrite=True)
    assert target.read_bytes() == "ε".encode()
    export.write(target, b"third", overwrite=True)
    assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (b"third", 0o600)
    assert list(tmp_path.iterdir()) == [target]


@pytest.mark.parametrize("kind", ["csv", "npz", "vtk", "scene", "write"])
def test_an_export_can_be_cancelled_midway_and_leaves_no_file(kind, cloud, path, tmp_path, monkeypatch):
    monkeypatch.setattr(export.tables, "BATCH_CELL_COUNT", 100)
    monkeypatch.setattr(export.writing, "CHUNK_BYTES", 100)
    jobs = {
        "csv": lambda: export.format_table_csv("xyz", cloud.points.T),
        "npz": lambda: export.run_npz(cloud, export.Film(TIMES)),
        "vtk": lambda: export.vtk_series(cloud, path),
        "scene": lambda: export.save_scene(Scene(data=FileData(name="a")), cloud),
        "write": lambda: export.write(tmp_path / "a", bytes(1000)),
    }
    stages = []

    def cancel_job(stage, fraction):
        stages.append(stage)
        if len(stages) > 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), watch(cancel_job):
        jobs[kind]()
    assert not any(tmp_path.iterdir())


def test_scene_above_the_file_limit_is_not_saved(cloud, monkeypatch):
    monkeypatch.setattr(hw.limits, "FILE_BYTES", hw.limits.Limit("bytes of file", cloud.points.nbytes))
    with pytest.raises(hw.LimitError, match="fewer points or labels"):
        export.save_scene(Scene(data=FileData(name="a")), cloud)
