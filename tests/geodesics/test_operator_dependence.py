"""The path depends on the operator. These tests fail if a straight step replaces wave propagation."""

import numpy as np
import pytest

import halfwave as hw
from halfwave.geodesics import segmented_packet as refined
from halfwave.geodesics.lattice import Lattice

SQUARE_MESH = np.array([[-2.0, -2, 0], [2, -2, 0], [2, 2, 0], [-2, 2, 0]]), np.array([[0, 1, 2], [0, 2, 3]])
TIMES = np.linspace(0, 1, 11)


def test_substituted_operator_bends_the_path_along_its_geodesics(monkeypatch):
    """On a flat square, the kernel is given the distances of a sphere in stereographic projection."""
    original_kernel, geometry = Lattice.build_kernel, hw.Geometry(SQUARE_MESH)

    def map_to_sphere(patch):
        planar_points = patch.nodes.points[:, :2] + geometry.frame.origin[:2]
        squared_norms = np.vecdot(planar_points, planar_points)[:, None]
        points = np.c_[2 * planar_points, squared_norms - 1] / (squared_norms + 1)
        return patch._replace(nodes=patch.nodes._replace(points=points, normals=points))

    def build_spherical_kernel(self, rows, columns, shift, double):
        return original_kernel(self, map_to_sphere(rows), map_to_sphere(columns), shift, double)

    monkeypatch.setattr(Lattice, "build_kernel", build_spherical_kernel)
    path = hw.trace(geometry, [1, 0, 0], [0, 1, 0], TIMES, epsilon=0.002)
    np.testing.assert_allclose(
        path.points, np.c_[np.cos(TIMES), np.sin(TIMES), 0 * TIMES], atol=0.05
    )  # the equator
    assert "strayed" in path.reason
    assert path.error[-1] == pytest.approx(np.hypot(1 - np.cos(1), 1 - np.sin(1)), rel=0.5)


def test_lattice_rotation_does_not_deflect_the_packet(monkeypatch):
    rotation = np.array([[np.cos(0.02), np.sin(0.02)], [-np.sin(0.02), np.cos(0.02)]])
    monkeypatch.setattr(refined, "_compute_lattice_rotation", lambda mean: rotation)
    path = hw.trace(SQUARE_MESH, [0, 0, 0], [0, 1, 0], TIMES, epsilon=0.002)  # 0.18 rad over 9 segments
    np.testing.assert_allclose(path.points, np.outer(TIMES, [0, 1, 0]), atol=0.005)


@pytest.mark.parametrize("h", [0.03, 0.045])
def test_dispersive_packet_moves_at_the_group_speed(h):
    """Under I − A the group velocity is √u·e^(−u)/√(1 − e^(−u)), with u = ε/4h²."""
    cures, u = hw.Cures(dispersion=False, arc_length=False), 0.002 / (4 * h**2)
    path = hw.trace(SQUARE_MESH, [0, -1, 0], [0, 1, 0], [1.5], epsilon=0.002, h=h, width=8 * h, cures=cures)
    assert (path.points[0, 1] + 1) / 1.5 == pytest.approx(
        np.sqrt(u) * np.exp(-u) / np.sqrt(1 - np.exp(-u)), rel=0.03
    )
