"""File formats of scanners, GIS and modelling tools."""

import base64
import json
import struct
import sys

import numpy as np
import pytest

from halfwave.errors import DataError, LimitError
from halfwave.files import load, load_bytes

POINTS = np.array([[665187.522, 5648349.895, 241.767], [1, 2, 3]])
GRID_HEIGHTS_TEXT = "1.5 2 -9999\n4 5\n6\n"
GRID_POINTS = [
    [105, 215, 1.5],
    [115, 215, 2],
    [125, 215, np.nan],
    [105, 205, 4],
    [115, 205, 5],
    [125, 205, 6],
]


@pytest.mark.parametrize("name", ["a.asc", "a.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\nNODATA_value -9999\n"
        + GRID_HEIGHTS_TEXT,
        "NCOLS  3\r\nNROWS  2\r\nXLLCENTER 105\r\nYLLCENTER 205\r\nCELLSIZE 10,0\r\n"
        + GRID_HEIGHTS_TEXT.replace(".", ","),
        "nrows 2\nncols 3\nxllcorner 100\nyllcorner 200\ndx 10\ndy 10\nnodata_value -3.4028234663852886e+38\n"
        + GRID_HEIGHTS_TEXT.replace("-9999", "-3.402823e+38"),
    ],
    ids=["corner", "centre", "single precision"],
)
def test_esri_grid_returns_cell_centres(text, name):
    np.testing.assert_array_equal(load_bytes(name, text.encode()).points, GRID_POINTS)
    with pytest.raises(DataError, match="cut short"):
        load_bytes(name, text[:-2].encode())
    with pytest.raises(LimitError):
        load_bytes(name, text.replace(" 2", " 2000000", 1).encode())


@pytest.mark.parametrize(
    ("size_lines", "separator"),
    [("COUNT 1 1 1\nWIDTH 2\nHEIGHT 1\nPOINTS 2", "\t"), ("POINTS 2", "  "), ("WIDTH 1\r\nHEIGHT\t2", " ")],
)
def test_ascii_pcd_accepts_any_whitespace_and_optional_lines(size_lines, separator):
    body = "".join(f" {separator.join(map(str, point))} \r\n" for point in POINTS)
    text = f"# by Zoë\nVERSION .5\nFIELDS x y z\nSIZE 4 4 4\nTYPE F F F\n{size_lines}\nDATA ascii\n{body}"
    np.testing.assert_array_equal(load_bytes("a.pcd", text.encode("cp1252")).points, POINTS)


@pytest.mark.parametrize(
    ("field", "type_code", "data"),
    [
        ("rgb", "F", b"binary\n" + struct.pack("<3f4B", 1, 2, 3, 30, 20, 140, 255)),  # a NaN, as a float
        ("rgba", "U", b"binary\n" + struct.pack("<3f4B", 1, 2, 3, 30, 20, 140, 255)),
        ("rgb", "U", b"ascii\n1 2 3 %d\n" % 0xFF8C141E),
        ("rgb", "F", b"ascii\n1 2 3 %.9g\n" % struct.unpack("<f", bytes([30, 20, 140, 0]))),
    ],
)
def test_pcd_colours_are_unpacked(field, type_code, data):
    header = f"FIELDS x y z {field}\nSIZE 4 4 4 4\nTYPE F F F {type_code}\nPOINTS 1\nDATA "
    labels = load_bytes("a.pcd", header.encode() + data).labels
    assert {name: values.tolist() for name, values in labels.items()} == {
        "red": [140],
        "green": [20],
        "blue": [30],
    }


TRIANGLE = np.array([[1, 0, 0], [0, 2, 0], [0, 0, 3]], "<f4")
EMBEDDED_BUFFER_URI = "data:application/octet-stream;base64," + base64.b64encode(TRIANGLE.tobytes()).decode()


def build_gltf(uri=EMBEDDED_BUFFER_URI, accessor=(), mode=4, **overrides):
    """Return a glTF file with one triangle twice: untransformed, and scaled, rotated and translated."""
    rotated_node = {"rotation": [0, 0, 0.5**0.5, 0.5**0.5], "translation": [10, 0, 0], "children": [2]}
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0}, rotated_node, {"mesh": 0, "scale": [2, 2, 2]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": mode}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", **dict(accessor)}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"uri": uri, "byteLength": 36}],
    }
    return json.dumps(document | overrides).encode()


def test_gltf_node_transforms_are_applied(tmp_path):
    (tmp_path / "a b.bin").write_bytes(TRIANGLE.tobytes())
    (tmp_path / "a.gltf").write_bytes(build_gltf("a%20b.bin"))
    expected = [[10, 2, 0], [6, 0, 0], [10, 0, 6], *TRIANGLE]
    for cloud in load(tmp_path / "a.gltf"), load_bytes("a.gltf", build_gltf()):
        np.testing.assert_allclose(cloud.points, expected, atol=1e-12)
        assert cloud.faces.tolist() == [[0, 1, 2], [3, 4, 5]]
    np.testing.assert_allclose(load_bytes("a.gltf", build_gltf(mode=0)).points, expected, atol=1e-12)


def test_gltf_rejects_buffers_outside_its_directory(tmp_path):
    (outside_path := tmp_path / "a.bin").write_bytes(TRIANGLE.tobytes())
    (inner_directory := tmp_path / "inner").mkdir()
    for uri in "../a.bin", str(outside_path), "absent.bin":
        (inner_directory / "a.gltf").write_bytes(build_gltf(uri))
        with pytest.raises(DataError, match="not beside this file"):
            load(inner_directory / "a.gltf")


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (build_gltf(extensionsRequired=["KHR_materials_unlit", "KHR_draco_mesh_compression"]), "draco"),
        (build_gltf(accessor={"sparse": {"count": 1}}), "sparse positions"),
        (build_gltf(mode=6), "triangle fans"),
        (build_gltf(accessor={"count": 3_000_000}), "6,000,000 points"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_gltf_error_names_unsupported_feature(content, expected_message):
    with pytest.raises((DataError, LimitError), match=expected_message):
        load_bytes("a.gltf", content)


def write_e57(path, *scans):
    """Write `scans`, each a (fields, pose) pair, to the E57 file `path`."""
    pye57 = pytest.importorskip("pye57")
    e57 = pye57.libe57
    with pye57.E57(str(path), "w") as e57_file:
        file = e57_file.image_file

        def build_structure_node(values):
            node = e57.StructureNode(file)
            for key, value in values.items():
                node.set(
                    key,
                    build_structure_node(value) if isinstance(value, dict) else e57.FloatNode(file, value),
                )
            return node

        for fields, pose in scans:
            scan = build_structure_node({"pose": pose} if pose else {})
            prototype = build_structure_node(dict.fromkeys(fields, 0.0))
            scan.set(
                "points", points := e57.CompressedVectorNode(file, prototype, e57.VectorNode(file, True))
            )
            e57_file.data3d.append(scan)
            columns, buffers = np.array([*fields.values()], float), e57.VectorSourceDestBuffer()
            for name, column in zip(fields, columns, strict=True):
                buffers.append(e57.SourceDestBuffer(file, name, column, len(column), True, True))
            writer = points.writer(buffers)
            writer.write(columns.shape[1])
            writer.close()


def test_e57_poses_are_applied(tmp_path):
    cartesian_fields = {f"cartesian{axis}": values for axis, values in zip("XYZ", POINTS.T, strict=True)}
    spherical_fields = {
        "sphericalRange": [2, 3, 0],
        "sphericalAzimuth": [0, 1, 0],
        "sphericalElevation": [0, np.pi / 2, 0],
    }
    quaternion = {"x": 0.0, "y": 0.0, "z": 0.5**0.5, "w": 0.5**0.5}
    write_e57(
        tmp_path / "a.e57",
        (cartesian_fields | {"colorRed": [65535, 0]}, None),
        (
            spherical_fields | {"sphericalInvalidState": [0, 0, 2], "colorRed": [1, 2, 3]},
            {"rotation": quaternion, "translation": {"x": 10.0, "y": 20.0, "z": 30.0}},
        ),
    )
    cloud = load(tmp_path / "a.e57")
    np.testing.assert_allclose(cloud.points, [*POINTS, [10, 22, 30], [10, 20, 33], [np.nan] * 3], rtol=1e-14)
    assert cloud.labels["red"].tolist() == [65535, 0, 1, 2, 3]
    assert cloud.labels["scan"].tolist() == [0, 0, 1, 1, 1]
    with pytest.raises(DataError, match="cut short"):
        load_bytes("a.e57", (tmp_path / "a.e57").read_bytes()[:1024])


def test_missing_pye57_error_names_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "pye57", None)
    with pytest.raises(DataError, match=r"halfwave\[e57\]"):
        load_bytes("a.e57", b"ASTM-E57")
