"""The session and its results, without a page."""

import asyncio
import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest
from panel.models.esm import DataEvent

import halfwave as hw
import halfwave_viewer
from halfwave.distances.pulse import send_pulse
from halfwave.limits import Limit
from halfwave.rendering.display_geometry import DisplayGeometry
from halfwave.rendering.paint import Paint
from halfwave.scene import FileData, Measure, Scene, ShapeData
from halfwave_viewer.session.dataset import DataSource, Upload, open_dataset
from halfwave_viewer.session.session import Session
from halfwave_viewer.viewport import messages

SPHERE_SCENE = Scene(data=ShapeData(count=2000), settings=hw.Settings("paper"), duration=1.0)
FREE_WAVE_SCENE = SPHERE_SCENE.edit(settings={"method": "refined", "h": 0.15, "cures": {"relaunch": False}})
CIRCLE_DATA = ShapeData(shape="circle", count=500)


@pytest.fixture
def wait_until_idle(callback_queue):
    return lambda *sessions: callback_queue.run_until(lambda: not any(item.progress for item in sessions))


@pytest.fixture
def start_session(callback_queue, wait_until_idle):
    def create_session(scene=SPHERE_SCENE, source=None, link=None):
        session = Session(scene, callback_queue.put, source)
        session.start_computation(link)
        wait_until_idle(session)
        return session

    return create_session


def record_results(session):
    """Return a list to which each subsequent result of `session` is appended."""
    first, recorded = session.result, []
    session.add_observer(lambda: session.result in (first, *recorded) or recorded.append(session.result))
    return recorded


def build_sphere_csv(header="x,y,z", radius=1.0):
    points = radius * hw.shapes.SHAPES["sphere"].sample(1500, seed=3).points
    return "\n".join([header, *(",".join(map(str, point)) for point in points)]).encode()


def test_only_the_latest_edit_is_shown_and_the_pose_is_unchanged(start_session, wait_until_idle):
    results = record_results(session := start_session())
    for h in (0.2, 0.25, 0.3, 0.35):
        session.edit_scene(settings={"h": h})
    wait_until_idle(session)
    assert [(item.scene.settings.h, item.view_update) for item in results] == [
        (0.35, {})
    ] * 2  # the wave, then its lines


def test_a_click_plays_the_true_wave_before_its_line_is_traced(start_session, wait_until_idle):
    results = record_results(session := start_session())
    geometry = session.result.dataset.geometry
    session.launch_packet(5, geometry.tangent(geometry.start(5))[0])
    wait_until_idle(session)
    preview, final = results
    assert (preview.is_preview, preview.view_update, final.is_preview, final.view_update) == (
        True,
        {"time": 0, "playing": True},
        False,
        {},
    )
    assert preview.frames is final.frames
    assert (len(preview.film.trails), len(final.film.trails)) == (0, 2)
    assert final.scene.launch.start_row == 5


def test_scene_pose_is_sent_to_the_browser_and_not_stored(start_session, wait_until_idle):
    results = record_results(session := start_session())
    session.load_scene(
        SPHERE_SCENE.edit(view={"time": 0.7, "playing": False, "camera": {"position": [9, 0, 0]}})
    )
    wait_until_idle(session)
    assert (results[0].view_update["time"], results[0].view_update["camera"]["position"]) == (0.7, (9, 0, 0))
    assert session.scene == SPHERE_SCENE
    session.open_data(CIRCLE_DATA)
    wait_until_idle(session)
    assert abs(results[1].view_update["camera"]["position"][2]) > 5


def test_frames_are_quantised_to_one_part_in_127(start_session):
    result = start_session().result
    path, frames = result.run.path, result.frames
    wave = result.run.solver.launch_wave(path.start, path.direction, 1)
    expected = wave.get_row_values(path.times, result.picture.display_geometry.wave_sample_rows)
    expected /= np.abs(expected).max(axis=1, keepdims=True)
    covered = set()
    for first in frames.list_chunk_starts(0.5):
        chunk = frames.get_chunk(first) / 127
        assert np.abs(chunk @ [1, 1j] - expected[first : first + len(chunk)]).max() < 1 / 127
        covered |= set(range(first, first + len(chunk)))
    assert covered == set(range(len(path.times)))
    first_chunk_start = frames.list_chunk_starts(0.5)[0]
    assert (
        path.times[first_chunk_start]
        <= 0.5
        < path.times[first_chunk_start + len(frames.get_chunk(first_chunk_start)) - 1]
    )


def test_every_point_maps_to_its_nearest_wave_sample():
    dataset = open_dataset(SPHERE_SCENE.data)
    drawn, points = (
        DisplayGeometry.from_geometry(dataset.geometry, max_wave_sample_count=100),
        dataset.cloud.points,
    )
    distances = np.linalg.norm(points[drawn.rows, None] - points[drawn.wave_sample_rows], axis=2)
    assert np.array_equal(drawn.wave_sample_indices, distances.argmin(axis=1))


@pytest.mark.parametrize(
    ("change", "expected_message"),
    [
        ({"settings": {"epsilon": -1}}, "give more than 0"),
        ({"settings": {"h": 1e300}}, "h is 1e+300, out of all proportion"),
        ({"launch": {"start_row": 99_999, "direction": [1, 0, 0]}}, "row"),
        ({"launch": {"start_row": 1.5, "direction": [1, 0, 0]}}, "cannot be 1.5: give a whole number."),
        ({"launch": {"start_row": 0, "direction": [0, 0, 0]}}, "direction is zero"),
        ({"launch": {"start_row": 0, "direction": []}}, "The direction is empty"),
        ({"fan": {"degrees": None}}, "The fan angle is empty"),
        ({"fan": {"degrees": 400.0}}, "The fan angle cannot be 400: give 360 or less."),
        ({"duration": 1e200}, "a vast number of"),
        ({"data": {"shape": "teapot"}}, "teapot"),
        ({"view": {"label": "missing"}}, "label"),
    ],
)
def test_invalid_edit_reports_an_error_and_keeps_the_last_result(
    start_session, wait_until_idle, change, expected_message
):
    session = start_session()
    before = session.scene, session.film
    session.edit_scene(**change)
    wait_until_idle(session)
    assert expected_message in session.status_message
    assert (session.scene, session.film) == before


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (0, 2, 1)])
def test_only_the_invalid_edit_is_reverted(start_session, wait_until_idle, order):
    session = start_session()
    changes = {"settings": {"epsilon": 0.031}}, {"settings": {"h": 1e300}}, {"duration": 0.5}
    for index in order:
        session.edit_scene(**changes[index])
    wait_until_idle(session)
    assert session.scene == SPHERE_SCENE.edit(settings={"epsilon": 0.031}, duration=0.5)
    assert (session.result.run.path.parameters.epsilon, session.film.times[-1]) == (0.031, 0.5)
    assert "h is 1e+300" in session.status_message


def test_a_new_cloud_keeps_the_method_and_the_mode_but_none_of_the_old_rows(start_session, wait_until_idle):
    session = start_session()
    session.set_measure_endpoint(1999)
    session.open_data(CIRCLE_DATA)
    assert session.current_result is None
    wait_until_idle(session)
    assert (session.status_message, session.scene.settings.method) == ("", "paper")
    assert session.result.scene.measure == Measure(source_row=session.result.scene.launch.start_row)


def test_invalid_link_falls_back_to_the_default_scene(start_session):
    for link, expected_message in (
        ("nonsense", "damaged"),
        (Scene(data=ShapeData(shape="teapot")).to_link(), "teapot"),
    ):
        session = start_session(link=link)
        assert (expected_message in session.status_message, session.scene, session.result.scene.data) == (
            True,
            SPHERE_SCENE,
            SPHERE_SCENE.data,
        )


def test_a_link_to_a_missing_file_keeps_its_scene(start_session):
    linked = SPHERE_SCENE.edit(data=FileData(name="gone.csv"), settings={"h": 0.3})
    session = start_session(link=linked.to_link())
    assert (session.scene, session.result) == (linked, None)
    assert "'gone.csv' is not here any more" in session.status_message


@pytest.mark.parametrize("shape", ["rotating-images", "sphere"])
def test_a_link_is_short_in_any_dimension_and_gives_the_same_paths(start_session, wait_until_idle, shape):
    points = hw.shapes.named(shape).sample(1500).points
    rotated = points @ np.linalg.qr(np.random.default_rng(0).normal(size=(600, points.shape[1]))).Q.T
    cloud = hw.PointCloud(rotated, columns=tuple(f"pixel {number}" for number in range(600)))
    scene, source = Scene(data=FileData(name="wide", columns=cloud.columns)), DataSource("wide", cloud)
    session = start_session(scene.edit(pinned=scene), source)
    session.launch_packet(*session.result.dataset.geometry.random_launches(1, seed=5)[0])
    wait_until_idle(session)
    link = session.result.build_link_scene(session.scene.view).to_link()
    assert len(link) < 600
    for trail, reloaded_trail in zip(
        session.film.trails, start_session(Scene.from_link(link), source).film.trails, strict=True
    ):
        assert np.allclose(trail.points, reloaded_trail.points, atol=1e-5 * np.ptp(rotated))


def test_sessions_share_a_cached_run_and_are_independent(start_session, wait_until_idle):
    sessions = [start_session() for _ in range(6)]
    assert len({id(session.result.run) for session in sessions}) == 1
    geometry = sessions[0].result.dataset.geometry
    launches = geometry.random_launches(len(sessions), seed=1)
    for session, launch in zip(sessions, launches, strict=True):
        session.launch_packet(*launch)
    wait_until_idle(*sessions)
    solver = hw.GeodesicSolver(geometry.cloud, "paper")
    for session, (row, direction) in zip(sessions, launches, strict=True):
        path = session.result.run.path
        assert np.allclose(
            path.points, solver.trace(geometry.start(row), direction.round(6), path.times).points
        )


def test_closing_a_session_releases_its_upload(start_session):
    session = start_session(
        SPHERE_SCENE.edit(data=FileData(name="a.csv")), DataSource("a.csv", build_sphere_csv())
    )
    geometry = weakref.ref(session.result.dataset.geometry)
    session.close()
    gc.collect()
    assert geometry() is None


def test_uploads_of_all_sessions_share_one_memory_limit(start_session, wait_until_idle, monkeypatch):
    monkeypatch.setattr(hw.limits, "UPLOAD_MEMORY", Limit(hw.limits.UPLOAD_MEMORY.quantity, 5e7))
    first, second, content = start_session(), start_session(), build_sphere_csv()

    def upload_file(session):
        session.open_data(FileData(name="a.csv"), DataSource("a.csv", content, Upload(1, len(content))))
        wait_until_idle(session)
        return session.status_message

    assert upload_file(first) == ""
    assert "bytes of memory" in upload_file(second)
    with pytest.raises(hw.LimitError, match="memory"):
        Upload(2, 10**7)  # before any of it is sent
    first.close()
    assert upload_file(second) == ""


def test_invalid_upload_does_not_replace_a_file_of_the_same_name(start_session, wait_until_idle):
    good = DataSource("a.csv", build_sphere_csv())
    session = start_session(SPHERE_SCENE.edit(data=FileData(name="a.csv")), good)
    session.open_data(FileData(name="a.csv"), DataSource("a.csv", b"x,y,z\n1,2,3\n"))
    wait_until_idle(session)
    assert session.status_message
    assert session.request.source is session.files["a.csv"][1] is good


def test_non_numeric_cell_is_reported_without_a_column_prompt(start_session, wait_until_idle):
    session = start_session()
    session.open_data(FileData(name="a.csv"), DataSource("a.csv", build_sphere_csv() + b"\n1,oops,3\n1,2,3"))
    wait_until_idle(session)
    assert ("'oops'" in session.status_message, session.pending_column_choice) == (True, None)


def test_a_typed_h_keeps_the_cloud_s_unit_of_length(start_session, wait_until_idle):
    scene = Scene(data=FileData(name="big.csv"), settings=SPHERE_SCENE.settings)
    session = start_session(scene, DataSource("big.csv", build_sphere_csv(radius=500)))
    automatic = session.result.run.path.parameters
    session.edit_scene(settings={"h": automatic.h})
    wait_until_idle(session)
    assert session.result.run.path.parameters.width == pytest.approx(automatic.width)


def test_a_fan_a_pin_and_the_particle_each_add_their_lines(start_session, wait_until_idle):
    session = start_session()
    pinned = session.result.run.path
    session.edit_scene(
        pinned=SPHERE_SCENE, settings={"h": 0.3}, fan={"count": 3, "degrees": 120}, view={"particle": True}
    )
    wait_until_idle(session)
    trails = session.film.trails
    assert [trail.role for trail in trails] == ["path"] * 3 + ["reference", "particle", "pinned"]
    assert np.allclose(trails[-1].points, pinned.points)
    assert trails[-1].label == f"Pinned: h = {pinned.parameters.h:.3g}"
    directions = [trail.points[-1] - (trail.points[-1] @ pinned.start) * pinned.start for trail in trails[:3]]
    cosines = [direction @ pinned.direction / np.linalg.norm(direction) for direction in directions]
    assert cosines == pytest.approx([1, 0.5, 0.5], abs=0.15)


def test_h_changes_the_free_wave_but_not_the_renewed_path(start_session, wait_until_idle):
    session = start_session(FREE_WAVE_SCENE.edit(line="renewed"))
    line, launch = (
        session.result.run.path,
        (session.result.run.path.start, session.result.run.path.direction),
    )
    solver = hw.GeodesicSolver(session.result.dataset.geometry)
    np.testing.assert_allclose(line.points, solver.trace(*launch, line.times).points, atol=1e-6)
    session.edit_scene(settings={"h": 0.2})
    wait_until_idle(session)
    film = session.film
    assert session.result.run.path is line
    assert (film.title, film.trails[0].label, film.parameters.h) == (
        "Free wave",
        "Path of renewed packets",
        0.2,
    )
    exec(hw.export.python_script(session.result.scene, 2), namespace := {})
    np.testing.assert_allclose(namespace["path"].points[-1], line.points[-1], atol=1e-6)
    np.testing.assert_allclose(namespace["wave"].get_values([1]), film.wave([1], np.arange(2000)), atol=1e-4)
    session.edit_scene(line="mean", pinned=FREE_WAVE_SCENE.edit(line="renewed", settings={"h": 0.2}))
    wait_until_idle(session)
    assert [trail.label for trail in session.film.trails[::2]] == [
        "Mean of the wave",
        "Pinned: renewed packets",
    ]
    assert session.film.wave is film.wave


@pytest.mark.parametrize("relaunch", [False, True])
def test_a_fan_shows_the_sum_of_its_packets(start_session, relaunch):
    result = start_session(
        FREE_WAVE_SCENE.edit(fan={"count": 3}, settings={"cures": {"relaunch": relaunch}})
    ).result
    solver, path, rows = result.run.solver, result.run.path, np.arange(2000)
    directions = path.direction, *hw.fan_directions(solver.geometry, path.start, path.direction, 3, 90)
    expected = sum(solver.trace(path.start, direction, [0, 1]).wave([0.3]) for direction in directions)
    np.testing.assert_allclose(result.film.wave([0.3], rows), expected, atol=0.01 * np.abs(expected).max())


def test_a_click_rebuilds_nothing_that_a_sweep_has_evicted(start_session, wait_until_idle, monkeypatch):
    session = start_session(FREE_WAVE_SCENE)
    geometry, laplacian = session.result.dataset.geometry, session.film.wave.field.laplacian
    geometry.cache.get_or_build("large result", lambda: SimpleNamespace(nbytes=geometry.cache.nbytes - 1000))
    monkeypatch.setattr(laplacian, "build_interpolation", None)
    session.launch_packet(*geometry.random_launches(1, seed=9)[0])
    wait_until_idle(session)
    assert (session.status_message, session.film.wave.field.laplacian) == ("", laplacian)


def test_aliased_frames_contain_only_the_magnitude(start_session, monkeypatch):
    monkeypatch.setattr("halfwave.rendering.resolution.MAX_STEP_COUNT", 80)
    result = start_session(SPHERE_SCENE.edit(data=CIRCLE_DATA, settings={"h": 0.1}, duration=20)).result
    message = messages.encode_film(result, result.film, result.frames, {})
    assert (message["hasPhase"], "too short" in message["warning"]) == (False, True)
    real, imaginary = result.frames.get_chunk(0).T
    assert (real.min() >= 0, real.max(), imaginary.any()) == (True, 127, False)


def test_the_boundary_condition_reaches_the_wave_the_script_and_the_legend(start_session):
    launch = {"start": (0, 0), "direction": (1, 0)}
    neumann = FREE_WAVE_SCENE.edit(data={"shape": "disc", "count": 500}, launch=launch)
    scene = neumann.edit(settings={"boundary_condition": "dirichlet"}, pinned=neumann)
    result = start_session(link=scene.to_link()).result
    at_boundary, inside = np.abs(result.film.wave.at_points([1], [[1, 0], [0.8, 0]]))[0]
    assert at_boundary < 0.02 * inside
    assert result.film.trails[-1].label == "Pinned: Neumann boundary"
    assert "boundary_condition='dirichlet'" in hw.export.python_script(result.scene)


def test_a_schrodinger_packet_is_compared_with_a_geodesic_at_its_own_speed(start_session):
    run = start_session(SPHERE_SCENE.edit(settings={"propagator": "schrodinger", "speed": 0.5})).result.run
    assert np.arccos(run.reference.points[-1] @ run.path.start) == pytest.approx(0.5)


def test_two_clicks_measure_the_shortest_path_and_the_ring_is_propagated_once(
    start_session, wait_until_idle, monkeypatch
):
    session = start_session()
    points = session.result.dataset.cloud.points
    target = int(np.abs(points @ points[0] - np.cos(1)).argmin())
    session.set_measure_endpoint(0)
    session.set_measure_endpoint(target)
    wait_until_idle(session)
    film, frames = session.film, session.result.frames
    assert np.abs(film.paint.values - np.arccos(np.clip(points @ points[0], -1, 1))).mean() < 0.03
    assert np.linalg.norm(film.trails[0].points[-1] - points[target]) < 0.05
    assert float(film.caption.split("length ")[1].split(". ")[0]) == pytest.approx(1, abs=0.03)
    monkeypatch.delattr("halfwave.distances.pulse.Pulse")
    first = frames.list_chunk_starts(1.5)[0]
    brightest = session.result.dataset.display_geometry.wave_sample_rows[
        np.abs(frames.get_chunk(first)[0] @ [1, 1j]).argmax()
    ]
    assert film.paint.values[brightest] == pytest.approx(film.times[first], abs=0.1)


def test_contours_precede_the_ring_and_remain_if_it_exceeds_the_work_limit(
    start_session, wait_until_idle, monkeypatch
):
    results = record_results(session := start_session())
    session.set_measure_endpoint(11)
    wait_until_idle(session)
    first, final = results
    assert (first.is_preview, first.film.wave, final.is_preview, final.film.title) == (
        True,
        None,
        False,
        "Ring",
    )
    assert first.film.paint is final.film.paint
    assert ("marched along the surface" in final.film.caption, final.film.warning) == (True, "")
    monkeypatch.setattr("halfwave.limits.WORK", Limit("multiplications", 1))
    session.edit_scene(measure=Measure(source_row=12))
    wait_until_idle(session)
    assert (session.status_message, session.film.wave, "No ring" in session.film.caption) == ("", None, True)


def test_stalled_ring_is_omitted(start_session, monkeypatch):
    def send_stalled_pulse(*arguments):
        pulse = send_pulse(*arguments)
        evaluate = pulse.evaluate
        pulse.evaluate = lambda times, points: evaluate(0 * times, points)
        return pulse

    monkeypatch.setattr("halfwave.scenes.distance_film.send_pulse", send_stalled_pulse)
    film = start_session(SPHERE_SCENE.edit(measure=Measure(source_row=13))).film
    assert (film.wave, "No ring" in film.caption) == (None, True)


def test_a_cloud_near_no_surface_has_contours_a_path_and_a_warning(start_session):
    source = DataSource("blob", hw.PointCloud(np.random.default_rng(0).normal(size=(300, 20))))
    session = start_session(Scene(data=FileData(name="blob"), measure=Measure.from_endpoints(0, 1)), source)
    film = session.film
    assert (session.status_message, film.wave, len(film.trails)) == ("", None, 1)
    assert np.isfinite(film.paint.values).all()
    assert "neighbour graph" in film.warning


def test_dimension_applies_to_packets_distances_and_the_script(start_session, wait_until_idle):
    session = start_session()
    session.edit_scene(settings={"dimension": 1})
    wait_until_idle(session)
    assert session.result.run.solver.geometry is session.result.dataset.geometry
    assert session.result.run.path.parameters.dimension == 1
    session.set_measure_endpoint(0)
    wait_until_idle(session)
    exec(hw.export.python_script(session.result.scene), namespace := {})
    assert namespace["solver"].geometry.dimension == 1
    assert session.film.paint.values == pytest.approx(namespace["distances"])
    session.edit_scene(settings={"dimension": 9})
    wait_until_idle(session)
    assert ("dimension" in session.status_message, session.scene.settings.dimension) == (True, 1)


def test_many_labels_share_the_last_colour():
    labels = np.array([f"kind {min(row % 40, 20)}" for row in range(2000)])
    levels, _, ticks, _ = Paint(labels, "kind").compute_row_shading(np.arange(2000))
    assert (ticks[0], ticks[-1], len(ticks)) == ("kind 20", "others", 10)
    assert np.array_equal(levels < 0.1, labels == "kind 20")


def test_the_3d_view_alone_sends_a_notebook_the_user_s_points():
    async def run_cell():
        canvas, sent = halfwave_viewer.view(hw.shapes.SHAPES["circle"].sample(300).points), asyncio.Queue()
        canvas._send_msg = sent.put_nowait
        canvas._process_event(DataEvent(None, {"kind": "ready"}))
        while (message := await asyncio.wait_for(sent.get(), 120))["kind"] != "cloud":
            pass
        return message

    with ThreadPoolExecutor() as kernel:
        cloud = kernel.submit(asyncio.run, run_cell()).result()
    assert (cloud["form"], len(cloud["carriers"]) - len(cloud["nearestDots"])) == ("curve", 300)
