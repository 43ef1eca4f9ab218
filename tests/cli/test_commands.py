import io
import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import squareform

import halfwave as hw
import halfwave_viewer
from halfwave.cli import main
from halfwave.cli.options import FILE_HELP
from halfwave.cli.reporting import COMPILATION_MESSAGE, report_progress
from halfwave.progress import checkpoint
from halfwave.scene import ShapeData
from halfwave.scenes.defaults import build_initial_scene
from halfwave_viewer.session.results import SceneRequest, compute_display_results

SPHERE_POINTS = hw.shapes.Sphere().sample(2_000).points
SWEEP_COMMAND = "sweep circle --points 400 --method paper --resolution 3 --starts 1"


@pytest.fixture
def run_command(tmp_path, monkeypatch, capsys):
    """Return a function that runs a command beside sphere.csv, and returns its stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("typer.get_app_dir", lambda name: tmp_path / name)
    pd.DataFrame(SPHERE_POINTS, columns=list("xyz")).assign(label="a").to_csv("sphere.csv", index=False)

    def run_command(command, status=0):
        with pytest.raises(SystemExit) as exit_info:
            main(command.split())
        stdout, stderr = capsys.readouterr()
        assert exit_info.value.code == status, stderr
        return stdout, stderr.replace(COMPILATION_MESSAGE + "\n", "")

    return run_command


def parse_strict_json(text):
    return json.loads(text, parse_constant=pytest.fail)


def parse_csv(text):
    return pd.read_csv(io.StringIO(text))


def test_trace_matches_the_python_api_and_reports_its_parameters(run_command):
    stdout, stderr = run_command("trace sphere.csv --start-row 3 --direction -1,0.5,0 --time 1 --steps 4")
    expected = hw.trace(SPHERE_POINTS, SPHERE_POINTS[3], [-1, 0.5, 0], np.linspace(0, 1, 5))
    np.testing.assert_array_equal(parse_csv(stdout)[["x", "y", "z"]], expected.points)
    assert "kept as labels: label" in stderr
    assert f"ε = {expected.parameters.epsilon:.4g}" in stderr


def test_trace_accepts_a_target_row_and_a_negative_time(run_command):
    result = parse_strict_json(
        run_command("trace sphere.csv --start-row 3 --toward-row 9 --time -1 --method classical --json")[0]
    )
    expected = hw.shapes.Sphere().geodesic(SPHERE_POINTS[3], SPHERE_POINTS[9], result["times"])
    np.testing.assert_allclose(result["points"], expected, atol=0.01)
    assert result["energy"] is None


def test_unreliable_points_are_reported(run_command):
    stdout, stderr = run_command("trace hemisphere --points 3000 --time 4")
    assert parse_csv(stdout)["reliable"].iloc[-1] == 0
    assert "points are unreliable" in stderr
    assert "boundary" in stderr


def test_saved_scene_reproduces_the_path_and_opens_in_the_app(run_command, monkeypatch):
    options = "sphere.csv --start-row 8 --direction 0,1,1 --time 0.7 --method paper --h 0.3"
    run_command(f"trace {options} --out run.halfwave")
    np.testing.assert_allclose(
        parse_csv(run_command("trace run.halfwave")[0]), parse_csv(run_command(f"trace {options}")[0])
    )
    serve_arguments = []
    monkeypatch.setitem(vars(halfwave_viewer), "serve", lambda *arguments: serve_arguments.extend(arguments))
    run_command("app run.halfwave --no-browser --port 5123")
    np.testing.assert_array_equal(serve_arguments[0].points, SPHERE_POINTS)
    assert (serve_arguments[1].settings.h, *serve_arguments[2:5]) == (0.3, 5123, "127.0.0.1", False)


def test_existing_output_file_is_rejected_before_computing(run_command, tmp_path):
    original_content = (tmp_path / "sphere.csv").read_bytes()
    assert "exists already" in run_command("trace absent.csv --out sphere.csv", status=1)[1]
    assert (tmp_path / "sphere.csv").read_bytes() == original_content
    run_command("trace sphere.csv --steps 2 --out sphere.csv --overwrite")
    assert len(pd.read_csv("sphere.csv")) == 3


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("trace absent.csv", "no file"),
        ("trace klein-bottle", "no file or shape"),
        ("trace sphere.csv --columns x,q", "no column 'q'"),
        ("trace sphere.csv --start-row 2000", "row=2000 is invalid"),
        ("trace sphere.csv --direction 0,0,0", "zero"),
        ("trace sphere.csv --direction 1,0", "give 3"),
        ("trace sphere.csv --direction east", "give numbers"),
        ("trace sphere.csv --epsilon 0", "more than 0"),
        ("trace sphere.csv --time nan", "finite"),
        ("trace sphere.csv --steps 1000000000", "limit"),
        ("trace sphere.csv --points 10", "leave them out"),
        ("trace sphere --out path.txt", "end its name in .csv"),
        ("trace sphere --out absent/path.csv", "no directory"),
        ("render sphere.csv --time 1 --at 2", "between 0 and 1"),
        ("spectrum sphere.csv --count 5000", "count=5000"),
        ("sweep sphere.csv --h-range 2,1", "smaller first"),
        ("sweep sphere.csv --journal sphere.csv", "end its name in .journal"),
        ("distances sphere.csv --source-row 1.5", "whole numbers"),
        ("distances sphere.csv --source-row -1", "row"),
        ("distances sphere.csv --source-row 5-2000", "from 0 to 1999"),
        ("distances sphere.csv --source-row 0-9:0", "step"),
        ("distances sphere.csv --source-row 0-9 --target-row 20", "only one"),
        ("distances sphere.csv --source 0,0,1 --source 0,1", "differ in length"),
        ("distances sphere.csv --matrix", "choose them"),
        ("distances sphere.csv --matrix --nearest", "give one"),
        ("embed sphere.csv --dimension 4", "dimension"),
    ],
)
def test_invalid_input_prints_a_one_line_error(run_command, command, message):
    stdout, stderr = run_command(command, status=1)
    assert (stdout, len(stderr.splitlines())) == ("", 1)
    assert message in stderr


def test_invalid_option_prints_a_one_line_error(run_command):
    assert len(run_command("trace sphere --method best", status=2)[1].splitlines()) == 1


def test_info_counts_defective_rows(run_command):
    np.save("odd.npy", np.vstack([SPHERE_POINTS, SPHERE_POINTS[:4], [[np.nan] * 3, [1e4, 0, 0]]]))
    summary = parse_strict_json(run_command("info odd.npy --json")[0])["summary"]
    assert [summary[key] for key in ("rows", "duplicates", "missing", "outliers")] == [2_006, 4, 1, 1]
    assert "2,006 rows" in run_command("info odd.npy")[0]


def test_default_spectrum_is_laplace_beltrami_with_eigenfunctions_by_row(run_command):
    result = json.loads(run_command("spectrum sphere.csv --count 9 --eigenfunctions --json")[0])
    np.testing.assert_allclose(result["eigenvalues"], [0] + [2] * 3 + [6] * 5, rtol=0.01, atol=1e-6)
    points, eigenfunction = hw.load("sphere.csv").points, np.array(result["eigenfunctions"])[:, 1]
    assert np.std(eigenfunction - points @ np.linalg.lstsq(points, eigenfunction)[0]) < 0.02


@pytest.mark.parametrize("method", ["paper", "refined"])
def test_spectrum_of_the_circle_is_the_squares(run_command, method):
    stdout, _ = run_command(
        f"spectrum lattice-circle --points 500 --method {method} --epsilon 0.001 --count 7"
    )
    np.testing.assert_allclose(parse_csv(stdout)["eigenvalue"], [0, 1, 1, 4, 4, 9, 9], rtol=0.01, atol=1e-6)


def test_an_interrupted_sweep_resumes(run_command, monkeypatch, tmp_path):
    expected = parse_csv(run_command(SWEEP_COMMAND)[0])
    assert len(expected) == 9
    assert expected["error"].min() < 0.5

    def raise_interrupt(_stage, fraction):
        if fraction > 0.5:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("halfwave.cli.experiments.checkpoint", raise_interrupt)
        run_command(f"{SWEEP_COMMAND} --out map.csv", status=130)
    assert not (tmp_path / "map.csv").exists()
    assert "Resuming" in run_command(f"{SWEEP_COMMAND} --out map.csv")[1]
    pd.testing.assert_frame_equal(pd.read_csv("map.csv"), expected)
    assert not list((tmp_path / "halfwave").iterdir())


def test_sweep_runs_without_a_writable_journal_directory(run_command, tmp_path):
    (tmp_path / "halfwave").touch()
    stdout, stderr = run_command(SWEEP_COMMAND)
    assert len(parse_csv(stdout)) == 9
    assert "give --journal" in stderr


def test_sweep_gives_a_plot_and_json(run_command, tmp_path):
    result = parse_strict_json(run_command(f"{SWEEP_COMMAND} --h-range 0.1,0.4 --json --out map.png")[0])
    np.testing.assert_allclose(result["hs"], [0.1, 0.2, 0.4])
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")


def test_sweep_prints_the_options_of_its_best_cell(run_command):
    stdout, stderr = run_command(f"{SWEEP_COMMAND} --estimator peak --json")
    options = stderr.partition("To use it: ")[2].splitlines()[0]
    parameters = parse_strict_json(run_command(f"trace circle --points 400 {options} --json")[0])[
        "parameters"
    ]
    assert "--estimator peak" in options
    assert {name: parameters[name] for name in ("epsilon", "h")} == pytest.approx(
        parse_strict_json(stdout)["best"], rel=1e-5
    )


def test_distances_are_arc_lengths_and_infinite_across_components(run_command):
    np.save("two.npy", np.vstack([SPHERE_POINTS, SPHERE_POINTS + 5]))
    distances = parse_csv(run_command("distances two.npy --source-row 3,4")[0])["distance from 4"]
    np.testing.assert_allclose(
        distances[:2_000], hw.shapes.Sphere().distance(SPHERE_POINTS[4], SPHERE_POINTS), atol=0.1
    )
    assert np.isinf(distances[2_000:]).all()
    result = parse_strict_json(run_command("distances sphere.csv --source-row 3 --target-row 9 --json")[0])
    assert result["length"] == pytest.approx(np.arccos(SPHERE_POINTS[3] @ SPHERE_POINTS[9]), abs=0.03)


def test_distances_report_reliability_and_method(run_command):
    np.save("two.npy", np.vstack([SPHERE_POINTS, SPHERE_POINTS + 5, [np.nan] * 3]))
    stdout, stderr = run_command("distances two.npy")
    result = parse_csv(stdout)
    assert list(result) == ["row", "distance from 0", "reliable", "reason", "method", "timed", "epsilon"]
    assert result["reliable"].tolist() == [1] * 2000 + [0] * 2001
    assert ("another part" in result["reason"][2000], "missing" in result["reason"][4000]) == (True, True)
    assert (set(result["method"]), set(result["timed"]), result["epsilon"].count()) == ({"surface"}, {0}, 0)
    assert "Not to be trusted in 2,000 of 4,001 rows" in stderr


def test_epsilon_and_dimension_apply_to_distances_and_embed(run_command):
    distance_result = parse_strict_json(run_command("distances sphere.csv --epsilon 0.01 --json")[0])
    assert (distance_result["method"], distance_result["epsilon"], distance_result["timed"][0] > 0.3) == (
        "waves",
        0.01,
        True,
    )
    assert np.shape(distance_result["reliable"]) == np.shape(distance_result["reasons"]) == (1, 2000)
    embedding_result = parse_strict_json(run_command("embed circle --points 400 --epsilon 0.002 --json")[0])
    assert (
        embedding_result["method"],
        embedding_result["epsilon"],
        0 < embedding_result["stress"] < 0.5,
    ) == ("waves", 0.002, True)
    curve_result = parse_strict_json(run_command("distances sphere.csv --dimension 1 --json")[0])
    assert curve_result["distances"][0] == pytest.approx(
        hw.GeodesicSolver(SPHERE_POINTS, dimension=1).distances(0)
    )
    assert "dimension 1," in run_command("embed sphere --points 400 --dimension 1")[1]


def test_nearest_reports_the_source(run_command):
    stdout, stderr = run_command("distances sphere.csv --source-row 7,20-22 --nearest --epsilon 0.01")
    rows = np.array([7, 20, 21, 22])
    arcs = np.arccos(np.clip(SPHERE_POINTS[rows] @ SPHERE_POINTS.T, -1, 1))
    assert np.abs(parse_csv(stdout)["distance"] - arcs.min(axis=0)).mean() < 0.005
    assert (parse_csv(stdout)["nearest"] == rows[arcs.argmin(axis=0)]).mean() > 0.97
    assert "--epsilon was not used" in stderr
    poles = parse_csv(run_command("distances sphere.csv --source 0,0,1 --source 0,0,-1 --nearest")[0])
    assert ((poles["nearest"] == "(0 0 1)") == (SPHERE_POINTS[:, 2] > 0)).mean() > 0.97


def test_distance_matrix_matches_the_python_api_and_is_symmetric(run_command):
    np.save("gap.npy", points := np.vstack([[np.nan] * 3, SPHERE_POINTS]))
    rows = list(range(200, 2001, 200))
    matrix = parse_csv(run_command("distances gap.npy --source-row all:200 --matrix")[0]).set_index("row")
    assert matrix.index.tolist() == [*map(int, matrix)] == rows
    run_command("distances gap.npy --source-row 0-2000:200 --matrix --out matrix.npy")
    for actual in (matrix, np.load("matrix.npy")):
        assert squareform(actual) == pytest.approx(
            squareform(hw.GeodesicSolver(points).distance_matrix(rows))
        )


def test_embed_uses_mesh_connectivity(run_command, tmp_path):
    corners = "".join(f"v {x} {y} {z}\n" for x, z in ((0, 0), (2, 0), (0, 0.02)) for y in (0, 1))
    (tmp_path / "folded.obj").write_text(f"{corners}f 1 3 4 2\nf 3 5 6 4\n")
    embedded = np.array(parse_strict_json(run_command("embed folded.obj --json")[0])["embedding"])
    assert np.linalg.norm(embedded[0] - embedded[4]) == pytest.approx(4, abs=0.1)


def test_embed_unrolls_the_swiss_roll(run_command):
    roll = hw.shapes.SwissRoll().sample(2_000)
    np.save("roll.npy", np.vstack([[np.nan] * 3, roll.points]))
    run_command("embed roll.npy --out flat.npy")
    missing_row, *embedded = np.load("flat.npy")[:, 0]
    assert np.isnan(missing_row)
    assert abs(np.corrcoef(embedded, roll.labels["along the roll"])[0, 1]) > 0.999


@pytest.mark.usefixtures("renderer")
def test_render_writes_a_picture(run_command, tmp_path):
    run_command("render circle --points 500 --method classical --theme light")
    assert (tmp_path / "halfwave.png").read_bytes().startswith(b"\x89PNG")


def test_render_draws_the_initial_wave_of_the_app(run_command, monkeypatch):
    films = []
    monkeypatch.setattr(hw.export, "picture", lambda geometry, film, *_: films.append(film) or b"")
    result = parse_strict_json(run_command("render circle --points 500 --json")[0])
    *_, scene_result = compute_display_results(
        SceneRequest.from_scene(build_initial_scene(ShapeData(shape="circle", count=500)))
    )
    waves = [film.wave([2.0], np.arange(500)) for film in (films[0], scene_result.film)]
    np.testing.assert_allclose(*waves, atol=1e-4)
    assert result["wave_parameters"]["h"] == scene_result.scene.settings.h != result["parameters"]["h"]
    for options in ("--line mean", "--renewed-packet"):
        run_command(f"render circle --points 500 --overwrite {options}")
    assert [(film.title, film.trails[0].label) for film in films] == [
        ("Free wave", "Path of renewed packets"),
        ("Free wave", "Mean of the wave"),
        ("Renewed packet", "Mean of the wave"),
    ]


def test_boundary_condition_applies_to_spectrum_and_finite_element_wave(run_command, renderer):
    options = "disc --points 400 --boundary-condition dirichlet --json"
    assert parse_strict_json(run_command(f"spectrum {options} --count 2")[0])["eigenvalues"][
        0
    ] == pytest.approx(5.783, rel=0.02)
    stdout, stderr = run_command(f"render {options} --h 0.2 --time 0.5")
    assert (parse_strict_json(stdout)["parameters"]["epsilon"], "finite elements, h = 0.2" in stderr) == (
        None,
        True,
    )


def test_help_lists_every_shape():
    assert all(name in FILE_HELP for name in hw.shapes.SHAPES)


def test_compilation_is_reported_once_without_a_terminal(capsys):
    with report_progress():
        for stage in ("Reading", "Compiling", "Compiling"):
            checkpoint(stage)
    assert capsys.readouterr().err == COMPILATION_MESSAGE + "\n"


def test_tracing_a_plain_table_imports_no_heavy_library(run_command):
    np.savetxt("plain.csv", SPHERE_POINTS, delimiter=",")
    command = [sys.executable, "-X", "importtime", "-m", "halfwave", "trace", "plain.csv"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "numpy" in imported
    assert not imported & {"panel", "bokeh", "pandas", "pyvista", "matplotlib", "sklearn"}


def test_start_source_and_target_accept_coordinates(run_command):
    traced = parse_strict_json(
        run_command("trace sphere.csv --start 0,0,1 --direction 1,0,0 --time 1 --json")[0]
    )
    assert traced["points"][-1] == pytest.approx([np.sin(1), 0, np.cos(1)], abs=0.03)
    field = parse_strict_json(run_command("distances sphere.csv --source 0,0,1 --json")[0])["distances"][0]
    assert np.abs(field - np.arccos(SPHERE_POINTS[:, 2])).mean() < 0.02
    shortest = parse_strict_json(run_command("distances sphere.csv --source 0,0,1 --target 0,1,0 --json")[0])
    assert shortest["length"] == pytest.approx(np.pi / 2, abs=0.02)
    assert "give one of them" in run_command("trace sphere.csv --start 0,0,1 --start-row 3", status=1)[1]
    assert "away from" in run_command("distances sphere.csv --source 0,0,9", status=1)[1]
