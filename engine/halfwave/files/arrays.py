"""Readers for NumPy and MATLAB files. Nothing is unpickled."""

from __future__ import annotations

import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

import numpy as np

from halfwave import limits
from halfwave.cloud import is_sparse
from halfwave.errors import DataError
from halfwave.files.matrices import build_array_members, convert_array
from halfwave.files.members import Contents, Members
from halfwave.files.table import Column

SPARSE_NPZ_KEYS = {"format", "shape", "data"}
"""The keys that `scipy.sparse.save_npz` writes for every sparse format."""
PICKLE_ERROR_MESSAGE = "The file holds Python objects, which are unsafe to load: save a numeric array."


def read_numpy(path: Path) -> Contents:
    with path.open("rb") as file:
        if file.read(2) != b"PK":  # the ZIP signature
            array = _read_npy_array(file)
            if array is None:
                raise DataError(PICKLE_ERROR_MESSAGE)
            return convert_array(array)
    check_unpacked_size(path)
    arrays = {}
    with zipfile.ZipFile(path) as archive:
        entries = [name for name in archive.namelist() if name.endswith(".npy")]
        for name in entries:
            with archive.open(name) as entry:
                if (array := _read_npy_array(entry)) is not None:
                    arrays[name.removesuffix(".npy")] = array
    if arrays.keys() >= SPARSE_NPZ_KEYS:
        from scipy.sparse import load_npz

        return convert_array(load_npz(path))
    members = build_array_members(arrays, default_index_base=0)
    if not members.by_name and len(arrays) < len(entries):
        raise DataError(PICKLE_ERROR_MESSAGE)
    return members


def read_matlab(path: Path) -> Members:
    from scipy.io import loadmat

    try:
        with path.open("rb") as file:
            variables = loadmat(file, simplify_cells=True)
    except NotImplementedError:
        raise DataError("MATLAB's -v7.3 format is not read: save the points with -v7.") from None
    return build_array_members(_flatten_variables(variables), default_index_base=1)


def check_unpacked_size(archive: Path | IO[bytes]) -> None:
    with zipfile.ZipFile(archive) as members:
        limits.FILE_BYTES.check(sum(member.file_size for member in members.infolist()), "save fewer points")


def _read_npy_array(file: IO[bytes]) -> Column | None:
    """Return the array in the NPY `file`, or None if reading it would require unpickling."""
    file.seek(0)
    try:
        return np.lib.format.read_array(file, allow_pickle=False)
    except ValueError as error:
        if "Object arrays" not in str(error):
            raise
        return None


def _flatten_variables(variables: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Return the arrays in the MATLAB `variables` by qualified name, recursing into structs and cells."""
    arrays: dict[str, Any] = {}
    for name, value in variables.items():
        if isinstance(value, np.ndarray) and value.dtype.hasobject:
            value = [] if value.dtype.names else list(value.flat)  # MATLAB's own objects are opaque.
        if isinstance(value, list):
            arrays |= _flatten_variables(
                {f"{name}{{{index}}}": cell for index, cell in enumerate(value, 1)}, prefix
            )
        elif isinstance(value, dict):
            arrays |= _flatten_variables(value, f"{prefix}{name}.")
        elif (isinstance(value, np.ndarray) or is_sparse(value)) and not name.startswith("__"):
            arrays[prefix + name] = value
    return arrays
