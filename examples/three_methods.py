"""Trace one geodesic on a torus by each method, and compare with the exact geodesic."""

import numpy as np

import halfwave as hw

torus = hw.shapes.Torus()
geometry = hw.Geometry(torus.sample(12_000).points)  # only the points: no solver sees the formula
start, direction, times = [2.8, 0, 0], [0, 1, 1], np.linspace(0.1, 2, 20)
true_points = torus.geodesic(start, direction, times)

for method in ("paper", "refined", "classical"):
    path = hw.GeodesicSolver(geometry, method).trace(start, direction, times)
    error = np.sqrt(np.square(path.points - true_points).sum(axis=1).mean())
    print(f"{method:>9}: error {error:.4f}. {path.reason or 'Reliable throughout.'}")
