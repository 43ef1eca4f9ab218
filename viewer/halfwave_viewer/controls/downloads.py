"""The queue of files to generate and send to the browser."""

from collections import deque
from collections.abc import Callable

from halfwave_viewer.component import Component
from halfwave_viewer.session.session import Session


class Downloads:
    """Generates files sequentially in the background, and sends each to the browser."""

    def __init__(self, session: Session, shell: Component) -> None:
        self.session, self._shell = session, shell
        self._queue: deque[tuple[str, Callable[[], bytes | str]]] = deque()
        self._job_slot = session.create_job_slot(
            on_error=self._finish_download, on_progress=self._show_progress
        )

    def add(self, name: str, generate: Callable[[], bytes | str]) -> None:
        self._queue.append((name, generate))
        if not self._job_slot.is_busy:
            self._start_next_download()

    def _start_next_download(self) -> None:
        if self._queue:
            self._job_slot.run_job(self._queue[0][1], self._finish_download)
        self._show_progress()

    def _show_progress(self, _: str = "", fraction: float | None = None) -> None:
        self.session.show_progress(self, f"Making {self._queue[0][0]}" if self._queue else "", fraction)

    def _finish_download(self, result: bytes | str | Exception) -> None:
        name, _ = self._queue.popleft()
        if isinstance(result, Exception):
            self.session.report_error(result)
        else:
            content = result.encode() if isinstance(result, str) else result
            self._shell.send_message({"kind": "download", "name": name, "content": content})
        self._start_next_download()
