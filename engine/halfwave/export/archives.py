"""NPZ archives, with checkpoints as they are written and read."""

import io
from typing import Any

import numpy as np

from halfwave.progress import checkpoint

MAX_HEADER_BYTES = 4096  # zipfile writes headers even while it closes a cancelled archive


def encode_npz(arrays: dict[str, Any], compressed: bool = False) -> bytes:
    content = CheckpointBuffer("Packing the arrays")
    (np.savez_compressed if compressed else np.savez)(content, **arrays)
    return content.getvalue()


class CheckpointBuffer(io.BytesIO):
    """A buffer that calls `checkpoint` before each chunk of an archive that NumPy writes or reads."""

    def __init__(self, stage: str, content: bytes = b"") -> None:
        super().__init__(content)
        self._stage = stage

    def write(self, chunk: Any, /) -> int:
        if len(chunk) > MAX_HEADER_BYTES:
            checkpoint(self._stage)
        return super().write(chunk)

    def read(self, size: int | None = -1, /) -> bytes:
        checkpoint(self._stage)
        return super().read(size)
