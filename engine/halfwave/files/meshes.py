"""Readers for OBJ, OFF and STL. They preserve the file's vertex order, which mesh libraries do not."""

import re
from pathlib import Path

import numpy as np

from halfwave import limits
from halfwave.arrays import Floats, Ints
from halfwave.cloud import triangulate_polygons
from halfwave.errors import DataError
from halfwave.files.table import Table
from halfwave.files.text import decode_text_file

OFF_KEYWORD_PATTERN = re.compile(r"\s*(?:ST)?C?N?(?P<homogeneous>4)?(?P<sized>n)?OFF(?P<binary>\s+BINARY)?")
STL_HEADER_BYTES = 84
STL_TRIANGLE_DTYPE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])


def read_obj(path: Path) -> Table:
    vertices: list[list[str]] = []
    polygons = []
    for line in re.sub(r"\\\n|#.*|/\S*", "", decode_text_file(path)).split("\n"):
        keyword, *fields = line.split() or [""]
        if keyword == "v":
            vertices.append(fields)
        elif keyword == "f":
            polygons.append([index - 1 if index > 0 else index + len(vertices) for index in map(int, fields)])
    has_colours = all(len(fields) >= 6 for fields in vertices)
    names = ("x", "y", "z", "red", "green", "blue")[: 6 if has_colours else 3]
    rows = [fields[: len(names)] for fields in vertices]
    values = np.array(rows, dtype=float).reshape(len(vertices), len(names))
    return Table.from_columns(list(values.T), names, is_spatial=True, faces=triangulate_polygons(polygons))


def read_off(path: Path) -> Table:
    text = re.sub(r"#.*", "", decode_text_file(path))
    if keyword := OFF_KEYWORD_PATTERN.match(text):
        if any(keyword.groups()):
            raise DataError(f"{' '.join(keyword[0].split())} is not read: save a plain OFF file, or a PLY.")
        text = text[keyword.end() :]
    counts, *lines = filter(None, map(str.split, text.split("\n")))
    vertex_count, face_count = map(int, counts[:2])
    limits.check_table_size(vertex_count, 3)
    faces = lines[vertex_count : vertex_count + face_count]
    if len(lines) < vertex_count + face_count or any(len(face) <= int(face[0]) for face in faces):
        raise EOFError
    vertices = np.array([line[:3] for line in lines[:vertex_count]], dtype=float)
    return _build_mesh_table(
        vertices, triangulate_polygons([*map(int, face[1 : 1 + int(face[0])])] for face in faces)
    )


def read_stl(path: Path) -> Table:
    content = path.read_bytes()
    notes = ["STL lists three corners for each triangle, so a vertex has several rows."]
    # A binary file may begin with "solid" too, but its count has a zero byte, which text never has.
    if b"\0" in content[:STL_HEADER_BYTES]:
        max_count = (len(content) - STL_HEADER_BYTES) // STL_TRIANGLE_DTYPE.itemsize
        # A streaming writer may leave the count at 0.
        count_bytes = content[STL_HEADER_BYTES - 4 : STL_HEADER_BYTES]
        triangle_count = int.from_bytes(count_bytes, "little") or max_count
        if not 0 <= triangle_count <= max_count:
            raise EOFError
        limits.check_table_size(3 * triangle_count, 3)
        triangles = np.frombuffer(content, STL_TRIANGLE_DTYPE, triangle_count, STL_HEADER_BYTES)
        corners = triangles["corners"].reshape(-1, 3)
        if extra_bytes := len(content) - STL_HEADER_BYTES - triangle_count * STL_TRIANGLE_DTYPE.itemsize:
            notes.append(f"Skipped {extra_bytes:,} bytes after the {triangle_count:,} declared triangles.")
    else:
        content = content.lower()
        if content.rfind(b"endsolid") < content.rfind(b"endloop"):
            raise EOFError
        corners = np.array(
            re.findall(rb"(?<!solid)\svertex\s+([-+.\dni]\S*)\s+(\S+)\s+(\S+)", content), dtype=float
        )
    return _build_mesh_table(corners, np.arange(len(corners)).reshape(-1, 3), *notes)


def _build_mesh_table(vertices: Floats, faces: Ints | None, *notes: str) -> Table:
    return Table.from_columns(list(vertices.T), tuple("xyz"), is_spatial=True, faces=faces, notes=notes)
