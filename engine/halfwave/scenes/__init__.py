"""Computation of scenes, shared by the viewer, the command line and the Python API."""
