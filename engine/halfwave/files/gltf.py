"""Reader for glTF and GLB. trimesh silently skips what it cannot decode, so features are checked first."""

import io
import json
import re
import struct
from codecs import BOM_UTF8
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from halfwave import limits
from halfwave.errors import DataError
from halfwave.files.objects import convert_trimesh
from halfwave.files.table import MAX_QUOTE_LENGTH, Table, quote_text

IGNORABLE_EXTENSION_PATTERN = re.compile(r"material|texture|light|quantization")
"""Matches the extensions that do not affect the vertex positions that trimesh returns."""
TRIANGLE_FAN_MODE = 6  # the value of a primitive's "mode"
GLB_HEADER_BYTES = 20  # the offset of the JSON chunk's data


def read_gltf(path: Path) -> Table:
    import trimesh

    content = path.read_bytes().removeprefix(BOM_UTF8)
    is_binary = content.startswith(b"glTF")
    document = json.loads(_extract_json_chunk(content) if is_binary else content)
    primitives = [
        primitive
        for node in document.get("nodes", ())
        if "mesh" in node
        for primitive in document["meshes"][node["mesh"]]["primitives"]
    ]
    positions = [document["accessors"][primitive["attributes"]["POSITION"]] for primitive in primitives]
    _check_features(document, primitives, positions)
    limits.check_table_size(sum(accessor["count"] for accessor in positions), 3)
    # Only these files can be opened, whatever other URIs the document contains.
    uris = {
        buffer["uri"]
        for buffer in document.get("buffers", ())
        if "base64," not in buffer.get("uri", "base64,")
    }
    files = {uri: _resolve_buffer_path(path, unquote(uri)) for uri in uris}
    limits.FILE_BYTES.check(sum(file.stat().st_size for file in files.values()), "save fewer points")
    buffers: Any = {uri: file.read_bytes() for uri, file in files.items()}
    file_type = "glb" if is_binary else "gltf"
    return convert_trimesh(
        trimesh.load(io.BytesIO(content), file_type, buffers, skip_materials=True, process=False)
    )


def _extract_json_chunk(glb: bytes) -> bytes:
    version, file_size, chunk_length = struct.unpack_from("<3I", glb, 4)
    if version != 2:
        raise DataError(f"glTF {version} is not read: export the model as glTF 2.")
    if len(glb) < file_size:
        raise EOFError
    return glb[GLB_HEADER_BYTES : GLB_HEADER_BYTES + chunk_length]


def _check_features(document: Any, primitives: list[Any], positions: list[Any]) -> None:
    unsupported = [
        name
        for name in document.get("extensionsRequired", ())
        if not IGNORABLE_EXTENSION_PATTERN.search(name)
    ]
    unsupported += [
        f"{key} positions"
        for key in ("sparse", "normalized")
        if any(accessor.get(key) for accessor in positions)
    ]
    if any(primitive.get("mode") == TRIANGLE_FAN_MODE for primitive in primitives):
        unsupported.append("triangle fans")
    if unsupported:
        feature = unsupported[0][:MAX_QUOTE_LENGTH]
        raise DataError(
            f"glTF with {feature} is not read: export plain triangles with no compression, or a PLY."
        )


def _resolve_buffer_path(path: Path, name: str) -> Path:
    """Return the path of the buffer `name`, which must be inside the directory of the glTF file `path`.

    The directory of an upload contains no other file.
    """
    file = (path.parent / name).resolve() if not re.match(r"[/\\]|\w+:", name) else None
    if not (file and file.is_relative_to(path.parent.resolve()) and file.is_file()):
        raise DataError(
            f"The points are in {quote_text(name)}, which is not beside this file: export one GLB."
        )
    return file
