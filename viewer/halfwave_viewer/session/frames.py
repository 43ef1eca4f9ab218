"""A film's wave frames, quantized and split into chunks for the browser."""

from functools import partial
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from halfwave.arrays import Floats
from halfwave.rendering.display_geometry import DisplayGeometry
from halfwave.rendering.film import Film, scale_to_peak
from halfwave.rendering.resolution import resolves_frequency
from halfwave_viewer.session.shared_cache import SharedCache

CHUNK_VALUE_COUNT = 100_000  # small enough that sending a chunk does not delay a click
MAX_BATCH_VALUE_COUNT = 2_000_000  # values computed in one call
BATCH_GROWTH_FACTOR = 3  # The first batch is a single chunk, to minimize click latency.
MIN_CHUNK_FRAME_COUNT, MAX_CHUNK_FRAME_COUNT = 3, 20
INT8_MAX = 127


class WaveFrames:
    """A wave at the M sample points and evenly spaced times from 0, computed lazily and cached."""

    def __init__(self, film: Film, display_geometry: DisplayGeometry) -> None:
        is_resolved = display_geometry.resolves_wavenumber(film.wavenumber)
        self.has_phase = is_resolved and resolves_frequency(film.times, film.frequency)
        """False if the phase would alias; the frames then contain only the magnitude."""
        assert film.wave
        self.times, self._wave, self._display_geometry = film.times, film.wave, display_geometry
        stride = CHUNK_VALUE_COUNT // display_geometry.wave_sample_count
        self._stride = int(np.clip(stride, MIN_CHUNK_FRAME_COUNT, MAX_CHUNK_FRAME_COUNT))
        self._chunks, self._batch_size = SharedCache({}), 1

    def list_chunk_starts(self, time: float = 0.0) -> list[int]:
        """Return each chunk's first frame index, beginning with the chunk that contains `time`."""
        starts = list(range(0, len(self.times) - 1, self._stride))
        current_index = max(int(np.searchsorted(self.times[starts], time, side="right")) - 1, 0)
        return starts[current_index:] + starts[:current_index]

    def is_chunk_cached(self, start: int) -> bool:
        return self._chunks.get_cached(start) is not None

    def get_chunk(self, start: int) -> NDArray[np.int8]:
        """Return the (frames, M, 2) chunk at frame index `start`, each frame scaled to its peak.

        Adjacent chunks share a frame, so interpolating at any time needs only one chunk.
        """
        return self._chunks(start, lambda: self._compute_chunk(start))

    def _compute_chunk(self, start: int) -> NDArray[np.int8]:
        """Compute the chunk at `start`, batched with later ones to share passes over the wave's basis."""
        stride, batch_size = self._stride, self._batch_size
        self._batch_size = min(
            BATCH_GROWTH_FACTOR * batch_size,
            max(MAX_BATCH_VALUE_COUNT // (stride * self._display_geometry.wave_sample_count), 1),
        )
        later_starts = range(start + stride, len(self.times) - 1, stride)[: batch_size - 1]
        other_starts = list(
            takewhile(lambda other_start: not self.is_chunk_cached(other_start), later_starts)
        )
        frames = self._compute_quantized_frames(self.times[start : max([start, *other_starts]) + stride + 1])
        for other_start in other_starts:
            self._chunks(other_start, partial(np.copy, frames[other_start - start :][: stride + 1]))
        return frames[: stride + 1].copy()

    def _compute_quantized_frames(self, times: Floats) -> NDArray[np.int8]:
        waves = self._display_geometry.evaluate_wave(self._wave, times)
        waves = np.nan_to_num(
            np.asarray(waves if self.has_phase else np.abs(waves), dtype=np.complex64, order="C")
        )
        components = (INT8_MAX * scale_to_peak(waves)).view(np.float32)
        return np.asarray(np.rint(components), np.int8).reshape(*waves.shape, 2)
