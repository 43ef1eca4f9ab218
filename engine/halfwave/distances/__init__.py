"""Geodesic distances, shortest paths and embeddings, by fast marching and a pulse's arrival times."""
