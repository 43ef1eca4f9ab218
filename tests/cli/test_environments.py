"""The command line under other encodings and without a writable cache directory."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import halfwave
from halfwave.cli import main
from halfwave.cli.reporting import UNCACHED_COMPILATION_MESSAGE, print_json


def test_redirected_output_is_utf_8_where_windows_would_make_it_cp1252(monkeypatch):
    out, err = (io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True) for _ in range(2))
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stderr", err)
    for command, stream in (("info", out), ("trace", err)):
        with pytest.raises(SystemExit, match="0"):
            main([command, "circle", "--points", "300"])
        assert "ε = " in stream.buffer.getvalue().decode()


def test_json_is_ascii_and_has_no_nan(capsys):
    print_json({"ε": [0.1, float("nan"), float("inf")]})
    out = capsys.readouterr().out
    assert out.isascii()
    assert json.loads(out) == {"ε": [0.1, None, None]}


@pytest.mark.skipif(sys.platform == "win32", reason="no environment variable sets the cache directory")
def test_kernels_compile_without_a_writable_cache_directory(tmp_path):
    """A regular file occupies each cache directory's path, which blocks the root user too."""
    package_copy = tmp_path / "halfwave"
    shutil.copytree(
        Path(halfwave.__file__).parent, package_copy, ignore=shutil.ignore_patterns("__pycache__")
    )
    (blocking_file := package_copy / "numerics" / "__pycache__").touch()
    directory_variables = dict.fromkeys(("NUMBA_CACHE_DIR", "HOME", "XDG_CACHE_HOME"), str(blocking_file))
    program = """
import numpy as np
from halfwave.cli.reporting import report_progress
from halfwave.numerics.jit import compute_dot_product
with report_progress():
    print(compute_dot_product(np.arange(3.0), np.arange(3.0)))
"""
    environment = (
        os.environ | directory_variables | {"PYTHONPATH": str(tmp_path), "PYTHONIOENCODING": "utf-8"}
    )
    process = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert (process.stderr.decode(), process.stdout) == (UNCACHED_COMPILATION_MESSAGE + "\n", b"5.0\n")
