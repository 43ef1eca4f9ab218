"""PLY files: points, meshes of polygons or of triangle strips, and Gaussian splats."""

import io
import re
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from halfwave import limits
from halfwave.arrays import Ints
from halfwave.cloud import triangulate_polygons
from halfwave.errors import DataError
from halfwave.files.table import Column, Table

FACE_PROPERTY_NAMES = ("vertex_indices", "vertex_index")
SPLAT_CHUNK_SIZE = 256
POSITION_BIT_FIELDS = {"x": (21, 11), "y": (11, 10), "z": (0, 11)}
"""The bit offset and bit count of each coordinate in a compressed splat's packed position."""


def read_ply(path: Path) -> Table:
    ply = _parse_ply(path)
    if "vertex" not in ply:
        raise DataError("The file has no element called vertex: export the points or the mesh itself.")
    vertices = np.array(ply["vertex"].data)
    if "packed_position" in (vertices.dtype.names or ()):
        return _decompress_splats(vertices["packed_position"], ply)
    faces = [
        triangulate_polygons(_get_index_lists(ply, "face")),
        *map(_triangulate_strips, _get_index_lists(ply, "tristrips")),
    ]
    face_blocks = [block for block in faces if block is not None]
    return Table.from_records(
        vertices, is_spatial=True, faces=np.concatenate(face_blocks) if face_blocks else None
    )


def _parse_ply(path: Path) -> Any:
    from plyfile import PlyData, PlyParseError

    header, *rest = re.split(rb"end_header[ \t]*(?:\r\n|\r|\n)", path.read_bytes(), maxsplit=1)
    if not rest:
        raise ValueError("no end_header line")
    # Comments may be in any encoding, and plyfile takes only ASCII.
    lines = [line.strip() for line in header.removeprefix(BOM_UTF8).splitlines()]
    lines = [line for line in lines if line and not line.startswith((b"comment", b"obj_info"))]
    header = b"\n".join([*lines, b"end_header\n"])
    for element, count in re.findall(rb"element\s+(\S+)\s+(\d+)", header):
        if element == b"vertex":
            limits.check_table_size(int(count), 3)
        if int(count) > len(rest[0]):
            raise EOFError
    if b"format ascii" in header:
        # Text often has more digits than the float that it declares: map coordinates need them.
        header = re.sub(rb"property float(32)? ", b"property double ", header)
    else:
        with suppress(PlyParseError, UnicodeError):  # Fast path: a pure triangle mesh is memory-mapped.
            return PlyData.read(str(path), known_list_len={"face": dict.fromkeys(FACE_PROPERTY_NAMES, 3)})
    return PlyData.read(io.BytesIO(header + rest[0]))


def _get_index_lists(ply: Any, element: str) -> Any:
    return next(
        (ply[element][key] for key in FACE_PROPERTY_NAMES if element in ply and key in ply[element]), ()
    )


def _triangulate_strips(strips: Column) -> Ints:
    """Return the (F, 3) triangles of `strips`, with alternate ones flipped. Index −1 restarts a strip."""
    vertex_indices = strips.astype(np.int32)  # maps the unsigned restart index 2³² − 1 to −1
    offsets = np.arange(len(vertex_indices))
    strip_lengths = offsets - np.maximum.accumulate(np.where(vertex_indices < 0, offsets, -1))
    end_offsets = offsets[strip_lengths > 2]
    is_flipped = 1 - strip_lengths[end_offsets] % 2
    a = vertex_indices[end_offsets - 2 + is_flipped]
    b = vertex_indices[end_offsets - 1 - is_flipped]
    c = vertex_indices[end_offsets]
    return np.stack([a, b, c], axis=1, dtype=np.int64).compress((a != b) & (b != c) & (c != a), axis=0)


def _decompress_splats(packed: Column, ply: Any) -> Table:
    """Decode PlayCanvas's `packed` positions, each of which is relative to its chunk's bounding box."""
    if "chunk" not in ply or ply["chunk"].count != -(-len(packed) // SPLAT_CHUNK_SIZE):
        raise DataError("This kind of compressed Gaussian splat is not read: export an uncompressed PLY.")
    chunk_indices, columns = np.arange(len(packed)) // SPLAT_CHUNK_SIZE, []
    for axis, (bit_offset, bit_count) in POSITION_BIT_FIELDS.items():
        low, high = (
            np.array(ply["chunk"][f"{bound}_{axis}"], dtype=float)[chunk_indices] for bound in ("min", "max")
        )
        mask = 2**bit_count - 1
        columns.append(low + (high - low) * ((packed >> bit_offset) & mask) / mask)
    note = "The points are the centres of compressed Gaussian splats."
    return Table.from_columns(columns, tuple(POSITION_BIT_FIELDS), is_spatial=True, notes=(note,))
