"""Clustering on a Swiss roll: geodesic distances separate the layers, and Euclidean distances do not."""

import numpy as np
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import AgglomerativeClustering
from sklearn.metrics import adjusted_rand_score

import halfwave as hw

roll = hw.shapes.SwissRoll().sample(3000)

# Three groups of rows, as bands across the sheet. The other rows only define the surface.
arc_lengths = roll.labels["along the roll"]
band_indices = np.digitize(arc_lengths, np.quantile(arc_lengths, [0.2, 0.4, 0.6, 0.8]))
rows = np.flatnonzero(band_indices % 2 == 0)[::10]

matrices = {
    "geodesic": hw.GeodesicSolver(roll).distance_matrix(rows),
    "chord": squareform(pdist(roll.points[rows])),
}
scores = {}
for name, matrix in matrices.items():
    clusters = AgglomerativeClustering(3, metric="precomputed", linkage="average").fit_predict(matrix)
    scores[name] = adjusted_rand_score(band_indices[rows], clusters)
    print(
        f"By {name} distances, the clusters match the bands with an adjusted Rand index of {scores[name]:.2f}"
    )
