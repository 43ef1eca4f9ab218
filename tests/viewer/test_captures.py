"""The server's side of the page's picture and movie exports."""

import io
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import Image

import halfwave as hw
from halfwave.scene import View
from halfwave_viewer.controls import captures


@pytest.fixture
def recorder():
    """`Captures` with a mock of the browser, and one PNG requested."""
    handlers, session, downloads = {}, Mock(), Mock()
    instance = captures.Captures(session, Mock(add_message_handler=handlers.__setitem__), downloads)
    instance.add("picture.png", hw.export.Film(np.arange(2.0)), View())
    return SimpleNamespace(handlers=handlers, session=session, downloads=downloads)


@pytest.mark.parametrize(
    ("width", "max_byte_count", "message"), [(2000, 10**6, "maximum"), (9, 10, "exceed")]
)
def test_oversized_images_are_refused(recorder, monkeypatch, width, max_byte_count, message):
    monkeypatch.setattr(captures, "MAX_BYTE_COUNT", max_byte_count)
    Image.new("RGB", (width, 2)).save(content := io.BytesIO(), "png")
    recorder.handlers["image"]({"content": content.getvalue()})
    with pytest.raises(hw.HalfwaveError, match=message):
        recorder.downloads.add.call_args.args[1]()


def test_a_failed_capture_is_reported_and_later_images_are_ignored(recorder):
    recorder.handlers["captureFailed"]({})
    recorder.handlers["image"]({"content": b""})
    assert "picture.png" in recorder.session.set_notice.call_args.args[0]
    recorder.downloads.add.assert_not_called()
