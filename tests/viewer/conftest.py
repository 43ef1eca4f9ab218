import queue

import pytest

TIMEOUT_SECONDS = 120  # the first run compiles the engine


class CallbackQueue(queue.SimpleQueue):
    """Replaces the page's event loop in tests without a page: `put` is the session's `post`."""

    def run_until(self, is_finished):
        while not is_finished():
            self.get(timeout=TIMEOUT_SECONDS)()


@pytest.fixture
def callback_queue():
    return CallbackQueue()
