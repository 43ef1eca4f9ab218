"""Load a PointCloud from a path or from uploaded bytes."""

import errno
import gzip
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import IO, Any

from halfwave import limits
from halfwave.cloud import PointCloud
from halfwave.errors import DataError, HalfwaveError, LimitError
from halfwave.files import arrays, gltf, meshes, objects, ply, scans, sheets, text, vtk
from halfwave.files.coordinates import ColumnSelection
from halfwave.files.members import Contents, Members, select_cloud
from halfwave.progress import checkpoint

READERS: dict[str, Callable[[Path], Contents]] = {
    **dict.fromkeys((".csv", ".tsv", ".txt", ".dat"), text.read_text),
    **dict.fromkeys((".xyz", ".pts", ".asc"), text.read_scan),
    ".xlsx": sheets.read_workbook,
    **dict.fromkeys((".npy", ".npz"), arrays.read_numpy),
    ".mat": arrays.read_matlab,
    ".ply": ply.read_ply,
    ".obj": meshes.read_obj,
    ".off": meshes.read_off,
    ".stl": meshes.read_stl,
    **dict.fromkeys((".gltf", ".glb"), gltf.read_gltf),
    **dict.fromkeys((".vtk", ".vtp", ".vtu"), vtk.read_vtk),
    ".pcd": scans.read_pcd,
    **dict.fromkeys((".las", ".laz"), scans.read_las),
    ".e57": scans.read_e57,
}
GZIP_SUFFIX = ".gz"
SUFFIXES = (*READERS, GZIP_SUFFIX)
CONTAINER_SUFFIXES = (".xlsx", ".npz", ".mat")
COPY_BLOCK_BYTES = 2**24  # decompressed between two checks of the size limit
MAX_REASON_LENGTH = 100  # characters quoted from another library's error message


def load(source: Any, columns: ColumnSelection = None) -> PointCloud:
    """Load `source`, a file path or any object that `as_cloud` accepts, preserving its row order.

    `columns` selects the coordinates by name or by 0-based index, as a list or as a string such as "x,y,z",
    "1-3" or "all". It can also select an array or a sheet, as "X_test", "Sheet2" or "Sheet2!x,y,z". If it is
    None, the coordinates are detected from the names and values, and `notes` reports the selection.
    """
    if not isinstance(source, str | os.PathLike):
        return objects.as_cloud(source, columns)
    path = Path(source).expanduser()
    if not path.is_file():
        raise DataError(f"There is no file {str(path)!r}: check the name and the directory.")
    limits.FILE_BYTES.check(path.stat().st_size, "save fewer points")
    with _open_contents(path.name, path) as contents:
        return select_cloud(contents, path.name, columns)


def load_bytes(name: str, content: bytes, columns: ColumnSelection = None) -> PointCloud:
    """Load the uploaded `content`. `name` only determines the format, and is never opened as a path."""
    limits.UPLOAD_BYTES.check(len(content), "open the file from disk")
    name = PureWindowsPath(name).name
    with _open_contents(name, content) as contents:
        return select_cloud(contents, name, columns)


def list_members(name: str, content: bytes) -> tuple[str, ...]:
    """Return the names of the sheets or arrays in `content`, or () if its format has none."""
    if _detect_format(name)[0] not in CONTAINER_SUFFIXES:
        return ()
    with _open_contents(name, content) as contents:
        return tuple(contents.by_name) if isinstance(contents, Members) else ()


def _detect_format(name: str) -> tuple[str, bool]:
    """Return the format suffix of the file `name`, and whether the file is gzipped."""
    suffix = Path(name.lower().removesuffix(GZIP_SUFFIX)).suffix
    if suffix not in READERS:
        raise DataError(f"The format of {name!r} is not one that is read: save it as {', '.join(READERS)}.")
    return suffix, name.lower().endswith(GZIP_SUFFIX)


@contextmanager
def _open_contents(name: str, source: Path | bytes) -> Iterator[Contents]:
    """Yield the contents of `source`. Readers need a plain file, so bytes and gzip data are copied to one."""
    suffix, is_gzipped = _detect_format(name)
    checkpoint("Reading")
    if isinstance(source, Path) and not is_gzipped:
        with _translate_errors(name, source):
            yield _read_contents(name, source)
        return
    limit = limits.FILE_BYTES if isinstance(source, Path) else limits.UPLOAD_BYTES
    with (
        TemporaryDirectory() as directory,
        _translate_errors(name, path := Path(directory, "points" + suffix)),
    ):
        with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as stream:
            _copy_stream(gzip.GzipFile(fileobj=stream) if is_gzipped else stream, path, limit)
        yield _read_contents(name, path)


def _copy_stream(stream: IO[bytes] | gzip.GzipFile, path: Path, limit: limits.Limit) -> None:
    with path.open("wb") as file:
        while block := stream.read(COPY_BLOCK_BYTES):
            checkpoint("Reading")
            if file.tell() + len(block) > limit.maximum:
                limit_text = f"{limit.maximum:,.0f} {limit.quantity}"
                raise LimitError(
                    f"The file unpacks to more than the limit of {limit_text}: save fewer points."
                )
            file.write(block)


def _read_contents(name: str, path: Path) -> Contents:
    if not path.stat().st_size:
        raise DataError(f"{name!r} is empty: export the points again.")
    return READERS[path.suffix.lower()](path)


@contextmanager
def _translate_errors(name: str, path: Path) -> Iterator[None]:
    """Convert a reader's exception to DataError, quoting its message: libraries fail on valid files too."""
    try:
        yield
    except (HalfwaveError, ImportError, MemoryError):
        raise
    except EOFError as error:
        raise DataError(f"{name!r} is cut short: copy or export it again.") from error
    except Exception as error:
        # EINVAL means a seek to an invalid offset that was read from the file itself.
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise DataError(
                f"{name!r} cannot be read ({error.strerror}): check the permissions and the free space."
            ) from error
        message = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        reason = (
            message.replace(str(path), name).strip().partition("\n")[0][:MAX_REASON_LENGTH]
            or type(error).__name__
        )
        raise DataError(
            f"{name!r} could not be read as {path.suffix[1:].upper()} ({reason}): "
            "if it is not cut short or misnamed, export it in another format."
        ) from error
