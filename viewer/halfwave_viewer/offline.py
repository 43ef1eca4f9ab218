"""Exports an interactive HTML file that needs no server: the bundle and a recording of its messages."""

import base64
import gzip
import html
import json
from string import Template
from typing import Any

import numpy as np

from halfwave.rendering.film import Film
from halfwave.scene import View
from halfwave_viewer.session.packet_run import estimate_wave_errors
from halfwave_viewer.session.results import VIEW_STATE_FIELDS, DisplayResult
from halfwave_viewer.theme import BUNDLE_PATH, THEMES, read_asset
from halfwave_viewer.viewport import messages


def build_offline_page(result: DisplayResult, film: Film, view: View) -> str:
    frames = result.dataset.get_frames(film, result.picture)
    recording = [
        messages.encode_appearance(view, "none"),
        messages.encode_cloud(result.picture),
        messages.encode_film(result, film, frames, view.model_dump(include=set(VIEW_STATE_FIELDS))),
        *([messages.encode_chunk(frames, start) for start in frames.list_chunk_starts()] if frames else ()),
    ]
    if frames and (errors := estimate_wave_errors(result.dataset, film)) is not None:
        recording.append(messages.encode_errors(frames, errors))
    recording_json = json.dumps(recording, default=_encode_array)
    return Template(read_asset("offline.html")).substitute(
        title=html.escape(result.dataset.cloud.name),
        background=THEMES[view.theme]["colours"]["page"],
        bundle=_encode_base64(BUNDLE_PATH.read_bytes()),
        recording=_encode_base64(gzip.compress(recording_json.encode(), compresslevel=5)),
    )


def _encode_array(values: Any) -> dict[str, str]:
    return {"dtype": values.dtype.name, "base64": _encode_base64(np.ascontiguousarray(values).tobytes())}


def _encode_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
