"""Geometric estimates of a point cloud, which are independent of any wave."""

from halfwave.geometry.geometry import Geometry

__all__ = ["Geometry"]
