"""Export of a film and its wave as a NumPy archive."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import numpy as np

from halfwave.cloud import PointCloud
from halfwave.export.archives import encode_npz
from halfwave.export.films import (
    convert_column,
    convert_to_film,
    get_trail_errors,
    get_trails_by_name,
    subsample_times,
)
from halfwave.rendering.film import Film, iterate_wave_frames
from halfwave.rendering.projection import get_coordinate_names

if TYPE_CHECKING:
    from halfwave.geodesics.path import Path

MAX_WAVE_VALUE_COUNT = 5e7  # 400 MB


def run_npz(cloud: PointCloud, path: Film | Path) -> bytes:
    """Return an NPZ, without pickles, of `cloud` and the film's arrays, with the wave at `wave_times`."""
    film = convert_to_film(path)
    labels = map(convert_column, cloud.labels.values())
    arrays: dict[str, Any] = {
        "points": cloud.points,
        "columns": get_coordinate_names(cloud),
        **{f"label {index}": values for index, values in enumerate(labels)},
        "label_names": np.array(list(cloud.labels), dtype=str),
        "times": film.times,
    }
    if cloud.faces is not None:
        arrays["faces"] = cloud.faces
    if traced_path := film.path:
        arrays |= {
            "path": traced_path.points,
            "reliable": traced_path.reliable,
            "error": traced_path.error,
            "reason": traced_path.reason or "",
            "spread": traced_path.spread,
            "energy": traced_path.energy,
            "start": traced_path.start,
            "direction": traced_path.direction,
            "parameters": json.dumps(asdict(traced_path.parameters), default=float),
        }
    if film.wave and film.parameters:
        arrays["wave_parameters"] = json.dumps(asdict(film.parameters), default=float)
    if film.trails:
        arrays |= {
            "trails": [trail.points for trail in film.trails],
            "trail_reliable": [trail.reliable for trail in film.trails],
            "trail_errors": [get_trail_errors(trail) for trail in film.trails],
            "trail_names": list(get_trails_by_name(film)),
            "trail_labels": [trail.label for trail in film.trails],
        }
    if film.swarm is not None:
        arrays["swarm"] = film.swarm
    if film.marks:
        arrays["marks"] = film.marks
    if film.paint:
        arrays |= {"values": convert_column(film.paint.values), "values_title": film.paint.title}
    if film.wave:
        times = arrays["wave_times"] = subsample_times(film.times, MAX_WAVE_VALUE_COUNT / len(cloud))
        wave, rows = film.wave, np.arange(len(cloud))
        arrays["wave"] = np.array(
            [*iterate_wave_frames(lambda batch_times: wave(batch_times, rows), times, len(rows))]
        )
    return encode_npz(arrays)
