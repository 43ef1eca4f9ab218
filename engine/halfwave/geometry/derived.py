"""Geometries derived from another geometry of the same cloud, whose cache they share."""

import numpy as np

from halfwave.geometry.cleaning import MIN_POINT_COUNT
from halfwave.geometry.geometry import Geometry, GeometryOptions
from halfwave.numerics.cache import memoize
from halfwave.settings import Settings
from halfwave.surfaces.fitted.boundary_estimation import are_evenly_spaced

SUBSAMPLE_FRACTION = 0.7  # of the rows: the fit then changes by about its own error, noisy or not


def select_geometry(geometry: Geometry, settings: Settings) -> Geometry:
    """Return `geometry`, or the same cloud prepared for the dimension, noise and method of `settings`.

    The paper's kernel uses the unmodified points, so method="paper" keeps the axes that contain only noise.
    """
    current, for_paper = geometry.options, settings.method == "paper"
    requested = current._replace(
        dimension=settings.dimension or current.dimension,
        noise=current.noise if settings.noise is None else settings.noise,
    )
    has_dropped_noise = geometry.frame.noise > 0
    may_contain_noise = current.denoise and current.for_paper and geometry.frame.axes is not None
    if requested == current and not (has_dropped_noise if for_paper else may_contain_noise):
        return geometry
    return _rebuild_geometry(geometry, requested._replace(for_paper=for_paper))


def fit_subsample(geometry: Geometry) -> Geometry:
    """Return the geometry of a random subset of the rows, whose difference shows the error of the fit."""
    row_count = int(SUBSAMPLE_FRACTION * len(geometry.samples))
    return (
        geometry if geometry.wave_mesh or row_count < 2 * MIN_POINT_COUNT else _fit_rows(geometry, row_count)
    )


@memoize
def _rebuild_geometry(geometry: Geometry, options: GeometryOptions) -> Geometry:
    return _replace_fields(Geometry(geometry.cloud, *options), cache=geometry.cache, is_derived=True)


@memoize
def _fit_rows(geometry: Geometry, row_count: int) -> Geometry:
    rows = np.random.default_rng(0).permutation(geometry.cleaned.row_indices)[:row_count]
    options = geometry.options._replace(dimension=geometry.dimension, for_paper=False)
    subsample, boundary = Geometry(geometry.cloud.points[rows], *options), None
    if are_evenly_spaced(geometry.samples, geometry.dimension):  # These determine the boundary exactly.
        boundary = geometry.boundary.transform(geometry.frame, subsample.frame)
    return _replace_fields(subsample, cache=geometry.cache, is_derived=True, known_boundary=boundary)


def _replace_fields(geometry: Geometry, **fields: object) -> Geometry:
    """Return a copy with `fields` replaced; `dataclasses.replace` would rerun `__init__`."""
    derived = object.__new__(Geometry)
    vars(derived).update(vars(geometry), **fields)
    return derived
