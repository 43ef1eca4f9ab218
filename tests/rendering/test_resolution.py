"""Waves finer than the point spacing are either resolved or drawn without phase."""

import io
import zipfile
from dataclasses import replace
from functools import cache
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest
import pyvista
import trimesh
from PIL import Image
from scipy.spatial import KDTree

import halfwave as hw
from halfwave.export import Film, Paint, SurfaceWave
from halfwave.rendering.display_geometry import DisplayGeometry
from halfwave.rendering.film import scale_to_peak
from halfwave.rendering.resolution import choose_frame_times
from halfwave.scene import View

TIMES = np.linspace(0, 1, 3)
TOP_VIEW = View(colouring="real", camera={"position": (0, 0, 5.5), "up": (0, 1, 0)})


@cache
def get_geometry(name, row_count=400):
    return hw.Geometry(
        hw.load(trimesh.creation.box((2, 2, 2))) if name == "box" else hw.shapes.named(name).sample(row_count)
    )


def build_plane_wave_film(geometry, wavenumber):
    def evaluate_wave(times, points):
        return np.exp(1j * wavenumber * (points[:, 0] - times[:, None]))

    return Film(
        TIMES, SurfaceWave(None, evaluate_wave, wavenumber, wavenumber, SimpleNamespace(geometry=geometry))
    )


@pytest.mark.parametrize(("name", "wavenumber", "max_phase"), [("sphere", 20, 1.3), ("circle", 100, 0.4)])
def test_added_wave_samples_cover_the_surface_and_map_to_the_nearest_row(name, wavenumber, max_phase):
    coarse = DisplayGeometry.from_geometry(geometry := get_geometry(name))
    assert (coarse.choose_spacing(1), coarse.resolves_wavenumber(wavenumber)) == (None, False)
    drawn = coarse.refine(coarse.choose_spacing(wavenumber))
    wave_samples, rows = np.split(drawn.get_points(), [drawn.wave_sample_count])
    assert drawn.resolves_wavenumber(wavenumber)
    assert np.linalg.norm(wave_samples, axis=1) == pytest.approx(1, abs=0.04)
    assert (
        KDTree(wave_samples).query(hw.shapes.named(name).sample(2000, 1).points)[0].max() * wavenumber
        < max_phase
    )
    np.testing.assert_array_equal(rows, coarse.get_points())
    np.testing.assert_array_equal(
        drawn.wave_sample_rows, KDTree(geometry.cloud.points).query(wave_samples)[1]
    )
    paint = Paint(geometry.cloud.points[:, 0], "x", signed=True, at=lambda points: points[:, 0])
    assert 2 * drawn.get_shading(paint).levels - 1 == pytest.approx(wave_samples[:, 0], abs=0.01)


def test_mesh_edge_length_scales_with_the_wavelength():
    coarse = DisplayGeometry.from_geometry(get_geometry("box"))
    drawn = coarse.refine(coarse.choose_spacing(75))
    assert (coarse.resolves_wavenumber(75), drawn.resolves_wavenumber(75)) == (False, True)
    corners = drawn.get_points()[drawn.mesh.faces]
    assert np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).max() * 75 < 1.5


def test_frame_count_scales_with_frequency_within_bounds():
    assert np.diff(choose_frame_times(10_000, duration=2, frequency=100)).max() * 100 <= 0.8
    assert [len(choose_frame_times(count, 1e9, 1e9)) for count in (100, 150_000)] == [601, 201]


def test_a_frame_is_scaled_to_its_packets_peak_and_not_to_a_spike():
    packet = np.exp(-np.square(np.linspace(-3, 3, 3001)) + 1j)
    np.testing.assert_allclose(scale_to_peak(np.outer([7, 0], packet)), [packet, 0 * packet], atol=1e-6)
    scaled = np.abs(scale_to_peak(np.r_[8, packet]))
    assert (scaled[0], scaled[1:].max() > 0.4) == (pytest.approx(1), True)


def test_a_picture_has_every_fringe_between_the_rows(renderer):
    geometry = get_geometry("disc")
    image = Image.open(
        io.BytesIO(hw.export.picture(geometry, build_plane_wave_film(geometry, 30), view=TOP_VIEW))
    )
    pixels, scale = np.asarray(image, dtype=int)[400:800, 500:1100], 600 / np.tan(np.radians(13)) / 5.5
    # Re ψ is orange where it is positive, and blue where it is negative.
    spectra = np.abs(np.fft.rfft(pixels[..., 0] - pixels[..., 2], 6000))[:, 30:]
    wavenumbers = 2 * np.pi * scale * (30 + spectra.argmax(axis=1)) / 6000
    assert wavenumbers == pytest.approx(30, rel=0.05)


@pytest.mark.parametrize(
    ("colouring", "frequency", "wavenumber", "frame_count", "has_phase"),
    [
        ("density", 80, 1, 50, True),
        ("real", 80, 1, 101, True),
        ("real", 800, 1, 300, False),
        ("real", 1, 99, 50, False),
    ],
)
def test_movie_resolves_the_phase_or_warns(
    monkeypatch, colouring, frequency, wavenumber, frame_count, has_phase
):
    monkeypatch.setattr("halfwave.rendering.display_geometry.MAX_ADDED_WAVE_SAMPLE_COUNT", 100)
    monkeypatch.setattr("halfwave.export.pictures.run_isolated", lambda *_: {"content": b""})
    monkeypatch.setattr("halfwave.rendering.render_inputs.build_render_inputs", build_inputs := MagicMock())
    film = Film(TIMES, SurfaceWave(lambda times, rows: np.full((1, 1), -2j), None, wavenumber, frequency))
    hw.export.picture(get_geometry("sphere"), film, None, "gif", View(colouring=colouring))
    film, _, view, times = build_inputs.call_args.args
    assert len(times) == frame_count
    expected = (colouring, False) if has_phase else ("density", True)
    assert (view.colouring, "too short" in film.warning) == expected


@pytest.mark.parametrize("name", ["sphere", "box"])
def test_vtk_series_includes_the_refined_wave(name, tmp_path):
    geometry = get_geometry(name)
    film = build_plane_wave_film(geometry, 20)
    wave = replace(
        film.wave, on_rows=lambda times, rows: film.wave.at_points(times, geometry.cloud.points[rows])
    )
    zipfile.ZipFile(io.BytesIO(hw.export.vtk_series(geometry.cloud, Film(TIMES, wave)))).extractall(tmp_path)
    rows, fine = (pyvista.read(tmp_path / f"{part}_0002.vtp") for part in ("wave", "fine_wave"))
    assert rows.n_points == len(geometry.cloud) < fine.n_points / 10
    np.testing.assert_allclose(fine["real"], np.cos(20 * (fine.points[:, 0] - 1)), atol=1e-6)
