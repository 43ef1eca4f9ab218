"""PNG, GIF and MP4 exports: the browser renders and sends the images, and this module encodes them."""

import io
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, cast

from PIL import Image

from halfwave.errors import HalfwaveError
from halfwave.progress import checkpoint
from halfwave.rendering.encoding import PictureFormat, choose_frame_count, encode_images
from halfwave.rendering.film import Film
from halfwave.scene import View
from halfwave_viewer.component import Component
from halfwave_viewer.controls.downloads import Downloads
from halfwave_viewer.session.session import Session
from halfwave_viewer.viewport.messages import Message

MAX_IMAGE_SIZES = {"png": 1920, "gif": 720, "mp4": 1280}  # pixels along the longer side
MAX_BYTE_COUNT = 400_000_000  # of all the images of one capture


class CaptureRequest(NamedTuple):
    file_name: str
    format: PictureFormat
    frame_count: int


class Captures:
    """Requests one capture at a time from the browser, and queues each result as a download."""

    def __init__(self, session: Session, canvas: Component, downloads: Downloads) -> None:
        self._session, self._canvas, self._downloads = session, canvas, downloads
        self._requests: deque[CaptureRequest] = deque()
        self._images: list[bytes] = []
        canvas.add_message_handler("image", self._receive_image)
        canvas.add_message_handler("captureFailed", self._report_failure)
        # A new view needs the request again.
        canvas.add_message_handler("ready", lambda _: self._request_next_capture())

    def add(self, file_name: str, film: Film, view: View) -> None:
        format = cast(PictureFormat, file_name.rpartition(".")[2])
        phase_range = 0.0 if view.colouring == "density" else film.frequency * float(film.times[-1])
        self._requests.append(CaptureRequest(file_name, format, choose_frame_count(format, phase_range)))
        if len(self._requests) == 1:
            self._request_next_capture()

    def _request_next_capture(self) -> None:
        self._images = []
        if self._requests:
            _, format, frame_count = self._requests[0]
            self._canvas.send_message(
                {"kind": "capture", "frameCount": frame_count, "maxSize": MAX_IMAGE_SIZES[format]}
            )
        self._show_progress()

    def _receive_image(self, message: Message) -> None:
        if not self._requests:
            return
        file_name, format, frame_count = self._requests[0]
        # An image over MAX_BYTE_COUNT is stored as empty bytes, so that the frame count stays correct.
        is_within_limit = sum(map(len, self._images)) + len(message["content"]) <= MAX_BYTE_COUNT
        self._images.append(bytes(message["content"]) if is_within_limit else b"")
        if len(self._images) < frame_count:
            self._show_progress()
            return
        self._downloads.add(file_name, partial(_encode_capture, self._images, format))
        self._requests.popleft()
        self._request_next_capture()

    def _report_failure(self, _: Message) -> None:
        if self._requests:
            file_name = self._requests.popleft().file_name
            self._session.set_notice(
                f"This browser could not draw {file_name}: save the scene, and run halfwave render."
            )
            self._request_next_capture()

    def _show_progress(self) -> None:
        if self._requests:
            file_name, _, frame_count = self._requests[0]
            self._session.show_progress(self, f"Recording {file_name}", len(self._images) / frame_count)
        else:
            self._session.show_progress(self)


def _encode_capture(contents: list[bytes], format: PictureFormat) -> bytes:
    if not all(contents):
        raise HalfwaveError(f"The images exceed {MAX_BYTE_COUNT // 10**6} MB: make the window smaller.")
    return encode_images(_decode_images(contents, MAX_IMAGE_SIZES[format]), format)


def _decode_images(contents: list[bytes], max_size: int) -> Iterator[Image.Image]:
    for index, content in enumerate(contents):
        checkpoint("Encoding", index / len(contents))
        image = Image.open(io.BytesIO(content), formats=["PNG"])
        if max(image.size) > max_size:
            raise HalfwaveError(f"The browser sent an image of size {image.size}; the maximum is {max_size}.")
        yield image.convert("RGB")
