"""The formats of still images and movies, and their encoder."""

from __future__ import annotations

import io
import math
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import numpy as np

from halfwave.rendering.resolution import TEMPORAL_PHASE_STEP

if TYPE_CHECKING:
    from PIL.Image import Image

PictureFormat: TypeAlias = Literal["png", "gif", "mp4"]

MIN_FRAME_COUNTS = {"gif": 50, "mp4": 96}
MAX_FRAME_COUNT = 300  # of a movie that is lengthened to follow the phase
# A GIF has 256 colours in all, so they are chosen from every frame. Dithering would speckle the background.
PALETTE_FILTER = "split[frames][all];[all]palettegen[palette];[frames][palette]paletteuse=dither=none"
WRITER_OPTIONS: dict[str, dict[str, Any]] = {
    "gif": {
        "fps": 100 / 7,  # a GIF counts in hundredths of a second
        "codec": "gif",
        "pixelformat": "pal8",
        "output_params": ["-f", "gif", "-vf", PALETTE_FILTER],
    },
    "mp4": {"fps": 24, "quality": 8, "output_params": ["-preset", "veryfast"]},
}


def choose_frame_count(format: PictureFormat, phase_range: float) -> int:
    """Return the number of frames that follow a phase through `phase_range` radians, within the bounds."""
    if format == "png":
        return 1
    frame_count = math.ceil(phase_range / TEMPORAL_PHASE_STEP) + 1
    return min(max(frame_count, MIN_FRAME_COUNTS[format]), MAX_FRAME_COUNT)


def encode_images(images: Iterable[Image], format: PictureFormat) -> bytes:
    """Return the file's content. The RGB `images` have one size, which is even for an MP4."""
    if format == "png":
        next(iter(images)).save(content := io.BytesIO(), "png")
        return content.getvalue()
    import imageio.v2 as imageio

    with TemporaryDirectory() as directory:
        movie_path = Path(directory, "movie.mp4")  # This suffix makes imageio choose ffmpeg, even for a GIF.
        with imageio.get_writer(
            movie_path, macro_block_size=1, ffmpeg_log_level="error", **WRITER_OPTIONS[format]
        ) as writer:
            for image in images:
                writer.append_data(np.asarray(image))
        return movie_path.read_bytes()
