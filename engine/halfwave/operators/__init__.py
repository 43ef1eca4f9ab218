"""Discrete Laplacians behind one interface: the paper's graph, the log-kernel and finite elements."""
