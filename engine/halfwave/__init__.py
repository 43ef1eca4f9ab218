"""Launch a quantum wave packet on a point cloud and watch it trace a geodesic."""

import lazy_loader

# The names are listed in __init__.pyi, and each module is imported when one of its names is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
