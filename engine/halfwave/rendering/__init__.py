"""Descriptions and rendering of the cloud, the film on it, and plots."""
