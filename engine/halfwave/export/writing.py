"""Atomic file writes that overwrite only on request."""

import os
from pathlib import Path
from uuid import uuid4

from halfwave.errors import SettingError
from halfwave.progress import iterate_batches

CHUNK_BYTES = 2**24  # between checkpoints; even a slow disk writes this within a second


def check_writable(path: str | os.PathLike[str], overwrite: bool = False) -> None:
    """Raise the SettingError that `write` would raise for `path`, before any computation."""
    target = Path(path)
    if target.is_dir():
        raise SettingError(f"{str(target)!r} is a directory: give the name of a file.")
    if os.path.lexists(target) and not overwrite:
        raise SettingError(f"{str(target)!r} exists already: choose another name, or ask to overwrite it.")
    if not target.parent.is_dir():
        raise SettingError(f"There is no directory {str(target.parent)!r}: create it, or write elsewhere.")
    if not os.access(target.parent, os.W_OK):
        raise SettingError(f"The directory {str(target.parent)!r} is read-only: write elsewhere.")


def write(path: str | os.PathLike[str], content: str | bytes, overwrite: bool = False) -> None:
    check_writable(path, overwrite)
    target = Path(path).resolve()
    temporary_path = target.with_name(f".halfwave-{uuid4().hex}")
    try:
        with temporary_path.open("xb") as file:
            data = memoryview(content.encode() if isinstance(content, str) else content)
            for chunk in iterate_batches(len(data), CHUNK_BYTES, "Writing the file"):
                file.write(data[chunk])
                file.flush()
                os.fsync(file.fileno())
        if overwrite and target.exists():
            temporary_path.chmod(target.stat().st_mode)
            temporary_path.replace(target)
        else:
            _move_without_overwrite(temporary_path, target)
    except OSError as error:
        raise SettingError(
            f"{str(path)!r} could not be written ({error.strerror}): write elsewhere."
        ) from error
    finally:
        temporary_path.unlink(missing_ok=True)


def _move_without_overwrite(temporary_path: Path, target: Path) -> None:
    """Publish the file at `target`. Unlike a rename, fail if another process has created it."""
    try:
        target.hardlink_to(temporary_path)
    except OSError:  # Some file systems have no hard links.
        target.touch(exist_ok=False)
        temporary_path.replace(target)
