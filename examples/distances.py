"""Geodesic distances and a shortest path on a sphere, compared with the great circles."""

import numpy as np

import halfwave as hw

points = hw.shapes.Sphere().sample(4000).points
solver = hw.GeodesicSolver(points)
true_distances = np.arccos(np.clip(points @ points[0], -1, 1))

distances = solver.distances(0)
print(f"RMS error of the distances from row 0: {np.sqrt(np.mean((distances - true_distances) ** 2)):.4f}")

shortest = solver.shortest_path(0, 1)
print(
    f"The shortest path to row 1 is {shortest.length:.4f} long; the great circle is {true_distances[1]:.4f}"
)
