"""File uploads. They are received in chunks, and are private to the session of their browser tab."""

from dataclasses import replace
from functools import partial
from pathlib import PureWindowsPath

import halfwave as hw
from halfwave.errors import DataError, HalfwaveError
from halfwave.files import list_members
from halfwave.scene import MAX_NAME_LENGTH, FileData, Scene
from halfwave_viewer.component import Component
from halfwave_viewer.session.dataset import DataSource, Upload
from halfwave_viewer.session.results import SceneRequest
from halfwave_viewer.session.scheduler import Priority
from halfwave_viewer.session.session import Session
from halfwave_viewer.viewport.messages import Message


class UploadedFile(DataSource):
    """A source that retains the file's content, so that another sheet or array can be selected."""

    def __init__(self, name: str, content: bytes, upload: Upload) -> None:
        super().__init__(name, content, upload)
        self.members = list_members(name, content)


class Uploads:
    def __init__(self, session: Session, shell: Component) -> None:
        self.session, self._shell = session, shell
        self._active_upload: tuple[Upload, bytearray] | None = None
        self._job_slot = session.create_job_slot(Priority.CLICK, self._report_failure)
        if session.request.is_file_missing:
            session.show_progress(self, "Opening")
        shell.add_message_handler("ready", self._restore_file)
        shell.add_message_handler("chunk", self._receive_chunk)
        shell.add_message_handler(
            "unreadable",
            lambda _: self._report_failure(DataError("The file could not be read: choose it again.")),
        )

    def _restore_file(self, message: Message) -> None:
        """Restore the file of a reloaded page from the browser's cache, or else from the server."""
        session, data = self.session, self.session.scene.data
        if session.request.is_file_missing and isinstance(data, FileData):
            if message["kept"]:
                self._shell.send_message({"kind": "resend"})
                return
            if data.name in session.files:
                self._open_upload(None, session.files[data.name][1])
        session.show_progress(self)

    def _receive_chunk(self, chunk: Message) -> None:
        try:
            if chunk["offset"] == 0:
                self._active_upload = None
                self._active_upload = Upload(chunk["number"], chunk["size"]), bytearray()
        except HalfwaveError as error:
            self._report_failure(error)
        if self._active_upload is None:
            return
        upload, received = self._active_upload
        if (chunk["number"], chunk["offset"]) != (upload.number, len(received)):
            return
        received += chunk["content"][: upload.size - len(received)]
        self.session.show_progress(self, "Uploading", len(received) / (upload.size or 1))
        if len(received) < upload.size:
            self._shell.send_message({"kind": "more", "number": upload.number, "offset": len(received)})
            return
        self._active_upload, name = None, PureWindowsPath(chunk["name"]).name[-MAX_NAME_LENGTH:]
        self._job_slot.run_job(
            partial(_parse_upload, name, bytes(received), upload),
            lambda parsed: self._open_upload(*parsed, chunk["of"]),
        )

    def _open_upload(self, saved_scene: Scene | None, source: DataSource | None, file_count: int = 1) -> None:
        session, pending_request = self.session, self.session.request
        if saved_scene:
            session.apply_edit(lambda _: SceneRequest.from_scene(saved_scene, source))
        elif source:
            session.open_data(FileData(name=source.name), source)
        # This follows the default open, which stays in effect if the file differs despite the same name.
        if (
            pending_request.is_file_missing
            and source
            and source.name == getattr(pending_request.scene.data, "name", None)
        ):
            session.apply_edit(lambda _: replace(pending_request, source=source))
        if file_count > 1:
            session.notice = f"Only the first of those {file_count} files was opened: drop one at a time."
        session.show_progress(self)

    def _report_failure(self, error: Exception) -> None:
        self._active_upload = None
        self.session.show_progress(self)
        self.session.report_error(error)


def _parse_upload(name: str, content: bytes, upload: Upload) -> tuple[Scene | None, DataSource | None]:
    if not name.lower().endswith(hw.export.SCENE_SUFFIX):
        return None, UploadedFile(name, content, upload)
    scene, cloud = hw.export.open_scene(content)
    if cloud and isinstance(scene.data, FileData):
        return scene, DataSource(scene.data.name, cloud, upload)
    return scene, None
