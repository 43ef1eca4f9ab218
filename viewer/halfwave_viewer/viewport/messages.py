"""Encodes messages for the viewport, live or recorded. web/src/protocol.ts declares their types."""

from itertools import count
from typing import Any, Literal, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from halfwave.arrays import Floats
from halfwave.rendering.error_bands import compute_band_radii, format_band_label
from halfwave.rendering.film import Film, Trail
from halfwave.rendering.picture import Picture
from halfwave.rendering.resolution import add_aliasing_notice
from halfwave.rendering.swarms import SWARM_LABEL, TAIL_LENGTH_RATIO, hide_unreliable_segments
from halfwave.scene import View
from halfwave_viewer.session.frames import WaveFrames
from halfwave_viewer.session.results import DisplayResult, ViewState
from halfwave_viewer.viewport.geometry_encoding import encode_geometry, encode_paint

Message: TypeAlias = dict[str, Any]
Tool: TypeAlias = Literal["launch", "source", "target", "none"]
"""The action of the next click."""

DEFAULT_PLAYBACK_SECONDS = 5.0  # for a run of the cloud's default duration
PLAYBACK_RANGE_SECONDS = 3.0, 20.0  # (min, max) for a run of any duration

_object_ids: WeakKeyDictionary[object, int] = WeakKeyDictionary()
_id_counter = count(1)


def get_object_id(instance: WaveFrames | Picture) -> int:
    """Return a unique ID for `instance`. Unlike `id()`, it is never reused."""
    return _object_ids.setdefault(instance, next(_id_counter))


def encode_cloud(picture: Picture) -> Message:
    return {"kind": "cloud", "id": get_object_id(picture)} | encode_geometry(picture)


def encode_film(
    result: DisplayResult, film: Film, frames: WaveFrames | None, view_update: ViewState
) -> Message:
    picture, duration, film = result.picture, float(film.times[-1]), hide_unreliable_segments(film)
    has_phase = frames is None or frames.has_phase
    playback_seconds = DEFAULT_PLAYBACK_SECONDS * duration / result.dataset.geometry.duration
    return {
        "kind": "film",
        "hasPhase": has_phase,
        "wavenumber": film.wavenumber * picture.radius,
        "frames": frames and get_object_id(frames),
        "count": len(film.times),
        "duration": duration,
        "seconds": float(np.clip(playback_seconds, *PLAYBACK_RANGE_SECONDS)),
        "title": film.title,
        "warning": film.warning if has_phase else add_aliasing_notice(film.warning),
        "caption": film.caption,
        "marks": [picture.transform_points(mark).tolist() for mark in film.marks],
        "trails": [
            _encode_trail(trail, picture) for trail in film.trails if np.isfinite(trail.points[0]).all()
        ],
        "band": format_band_label(film.trails, picture.radius),
        "swarm": _encode_swarm(film, picture),
        "paint": film.paint and encode_paint(film.paint, picture),
        "preview": result.is_preview,
        "loops": result.scene.measure is None,
        "move": dict(view_update),
    }


def encode_chunk(frames: WaveFrames, start: int) -> Message:
    return {
        "kind": "frames",
        "id": get_object_id(frames),
        "first": start,
        "values": frames.get_chunk(start).ravel(),
    }


def encode_errors(frames: WaveFrames, errors: Floats) -> Message:
    return {"kind": "errors", "id": get_object_id(frames), "values": errors.astype(np.float32)}


def encode_appearance(view: View, tool: Tool) -> Message:
    return {"kind": "look", "tool": tool} | view.model_dump(include={"theme", "colouring", "presentation"})


def _encode_swarm(film: Film, picture: Picture) -> Message | None:
    if film.swarm is None:
        return None
    points = picture.transform_points(film.swarm).ravel()
    tail = TAIL_LENGTH_RATIO * picture.radius / float(film.times[1])
    return {"label": SWARM_LABEL, "count": film.swarm.shape[1], "points": points, "tail": tail}


def _encode_trail(trail: Trail, picture: Picture) -> Message:
    is_drawn = np.logical_and.accumulate(np.isfinite(trail.points).all(axis=1))
    points = picture.transform_points(trail.points[is_drawn])
    reliable_count = int(np.logical_and.accumulate(trail.reliable).sum())
    message = {"role": trail.role, "label": trail.label, "points": points.ravel(), "reliable": reliable_count}
    return message | {"band": compute_band_radii(trail, picture.radius)[: len(points)]}
