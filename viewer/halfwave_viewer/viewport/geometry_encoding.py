"""Encodes the display geometry and its colouring. web/src/protocol.ts declares their types."""

from typing import Any

import numpy as np

from halfwave.rendering.display_geometry import DisplayMesh
from halfwave.rendering.paint import Paint
from halfwave.rendering.picture import Picture

DISC_NEIGHBOUR_COUNT = 10  # With fewer, all the neighbours of some discs lie on one side.


def encode_geometry(picture: Picture) -> dict[str, Any]:
    display_geometry = picture.display_geometry
    data = {
        "form": picture.render_mode,
        "positions": picture.positions.ravel(),
        "carrierCount": display_geometry.wave_sample_count,
    }
    if isinstance(display_geometry, DisplayMesh):
        return data | {
            "faces": display_geometry.mesh.faces.astype(np.uint32).ravel(),
            "normals": picture.normals.ravel(),
            "carriers": display_geometry.source_indices.astype(np.uint32).ravel(),
            "weights": np.rint(127 * display_geometry.weights).astype(np.int8).ravel(),
        }
    return data | {
        "carriers": display_geometry.wave_sample_indices.astype(np.uint32),
        "nearestDots": display_geometry.nearest_point_indices.astype(np.uint32),
        "discs": np.column_stack([picture.normals, picture.disc_radii]).astype(np.float32).ravel(),
        "neighbours": display_geometry.neighbours[:, 1 : 1 + DISC_NEIGHBOUR_COUNT].astype(np.uint32).ravel(),
    }


def encode_paint(paint: Paint, picture: Picture) -> dict[str, Any]:
    levels, palette, ticks, contour = picture.display_geometry.get_shading(paint)
    field = np.nan_to_num(levels, nan=-1).astype(np.float32)
    return {"field": field, "palette": palette, "title": paint.title, "ticks": ticks, "contour": contour}
