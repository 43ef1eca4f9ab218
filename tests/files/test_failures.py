"""Errors name their actual cause, limits are enforced, and temporary files are removed."""

import errno
import gzip
import os
import tempfile

import numpy as np
import pandas as pd
import pytest

import halfwave as hw
from halfwave.files import isolation, load_bytes, loading
from halfwave.limits import Limit
from halfwave.progress import watch

CHILD_MODULE_SOURCE = """
import pathlib, tempfile, time

def block_until_killed(arguments):
    tempfile.mkdtemp()
    pathlib.Path(str(arguments["ready"])).touch()
    time.sleep(600)

def raise_memory_error(arguments):
    raise MemoryError
"""


def make_raising_stub(error):
    def raise_error(*_, **__):
        raise error

    return raise_error


@pytest.fixture
def temp_directory(tmp_path, monkeypatch):
    """Redirect the temporary files of this process and its children to an empty directory."""
    (directory := tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(directory))
    monkeypatch.setenv("TMPDIR", str(directory))
    return directory


@pytest.fixture
def child_module(tmp_path, monkeypatch):
    (tmp_path / "child.py").write_text(CHILD_MODULE_SOURCE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


@pytest.mark.parametrize(
    "error", [MemoryError(), pd.errors.ParserError("Error tokenizing data. C error: out of memory")]
)
def test_out_of_memory_raises_memory_error(error, monkeypatch):
    monkeypatch.setattr(pd, "read_csv", make_raising_stub(error))
    with pytest.raises(MemoryError):
        load_bytes("a.csv", b"1,2,a\n3,4,b\n")


def test_out_of_memory_in_child_process_raises_memory_error(child_module):
    with pytest.raises(MemoryError):
        isolation.run_isolated("child:raise_memory_error", {})


@pytest.mark.parametrize(
    ("error", "expected_message"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "No space left"),
        (ValueError("type float16 is unknown\nat line 3"), r"as PLY \(type float16 is unknown\)"),
    ],
)
def test_error_includes_os_or_library_message(error, expected_message, monkeypatch):
    monkeypatch.setitem(loading.READERS, ".ply", make_raising_stub(error))
    with pytest.raises(hw.DataError, match=expected_message):
        load_bytes("a.ply", b"ply")


@pytest.mark.parametrize(
    ("name", "content", "expected_message"),
    [
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + bytes(99), "password or is an old .xls"),
        ("a.off", b"OFF BINARY\n" + bytes(12), "OFF BINARY is not read"),
        ("a.csv.gz", b"1,2,3\n", "Not a gzipped file"),
        (
            "a.ply",
            b"ply\nformat binary_big_endian 1.0\nelement face 90000000000\nend_header\n",
            "is cut short",
        ),
    ],
)
def test_error_names_unsupported_format_variant(name, content, expected_message):
    with pytest.raises(hw.DataError, match=expected_message):
        load_bytes(name, content)


def test_size_limits_apply_to_decompressed_gzip(tmp_path, temp_directory, monkeypatch):
    (file := tmp_path / "a.CSV.GZ").write_bytes(gzip.compress(b"1,2,3\n" * 1000))
    assert hw.load(file).points.tolist() == [[1, 2, 3]] * 1000
    monkeypatch.setattr(hw.limits, "UPLOAD_BYTES", Limit("bytes of upload", 5999))
    with pytest.raises(hw.LimitError, match="5,999 bytes of upload"):
        load_bytes(file.name, file.read_bytes())
    monkeypatch.setattr(hw.limits, "FILE_BYTES", Limit("bytes of file", 5999))
    with pytest.raises(hw.LimitError, match="5,999 bytes of file"):
        hw.load(file)
    assert not any(temp_directory.iterdir())


def test_interrupted_child_process_leaves_no_temporary_files(child_module, temp_directory, tmp_path):
    def interrupt_when_ready(*_):
        if (tmp_path / "ready").exists():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), watch(interrupt_when_ready):
        isolation.run_isolated("child:block_until_killed", {"ready": str(tmp_path / "ready")})
    assert not any(temp_directory.iterdir())


def test_embedding_enforces_limits(monkeypatch):
    points = hw.shapes.Circle().sample(300).points
    embedding = hw.GeodesicEmbedding(n_landmarks=8).fit(points)
    for method in hw.GeodesicEmbedding().fit, embedding.transform:
        with pytest.raises(hw.LimitError, match="points, past"):  # A copy would take 16 TB.
            method(np.broadcast_to(np.float32(0), (10**12, 2)))
    monkeypatch.setattr(hw.limits, "WORK", Limit("multiplications", 1e7))
    with pytest.raises(hw.LimitError, match="use fewer landmarks"):
        hw.GeodesicEmbedding(n_landmarks=200).fit(points)
    with pytest.raises(hw.LimitError, match="fewer components or landmarks"):
        embedding.transform(np.tile(points, (3000, 1)))
    monkeypatch.setattr(hw.limits, "COORDINATES", Limit("coordinates", 1000))
    with pytest.raises(hw.LimitError, match="use fewer components"):
        hw.GeodesicEmbedding(4, n_landmarks=12).fit(points)
