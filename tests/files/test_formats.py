import gzip
import struct

import laspy
import numpy as np
import pypcd4
import pytest
import pyvista
import trimesh
from scipy.io import savemat

from halfwave.cloud import PointCloud
from halfwave.errors import DataError, LimitError
from halfwave.files import load, load_bytes, sample_faces
from halfwave.files.faces import densify_points

MESH = trimesh.creation.icosphere(2)
POINTS = np.array(MESH.vertices)


def write_las(path):
    scan = laspy.create(point_format=3)
    scan.header.scales = np.full(3, 1e-7)
    scan.x, scan.y, scan.z = POINTS.T
    scan.write(path)


def make_pcd_writer(encoding):
    return lambda path: pypcd4.PointCloud.from_xyz_points(POINTS).save(path, pypcd4.Encoding(encoding))


WRITERS = {
    "a.npy": lambda path: np.save(path, POINTS),
    "transposed.npy": lambda path: np.save(path, POINTS.T),
    "records.npy": lambda path: np.save(path, np.rec.fromarrays([*POINTS.T[::-1]], names="z,y,x")),
    "a.npz": lambda path: np.savez(path, faces=MESH.faces, v=POINTS, label=np.arange(len(POINTS)) % 2),
    "axes.npz": lambda path: np.savez(path, **dict(zip("xyz", POINTS.T, strict=True))),
    "a.mat": lambda path: savemat(path, {"scan": {"points": POINTS.T, "normals": POINTS}, "scale": 2.0}),
    "a.ply": MESH.export,
    "text.ply": lambda path: MESH.export(path, encoding="ascii"),
    "a.obj": MESH.export,
    "a.off": MESH.export,
    "a.glb": MESH.export,
    "a.ply.gz": lambda path: path.write_bytes(gzip.compress(MESH.export(file_type="ply"))),
    "a.vtk": lambda path: pyvista.wrap(MESH).save(path),
    "a.vtp": lambda path: pyvista.wrap(MESH).save(path),
    "text.pcd": make_pcd_writer("ascii"),
    "binary.pcd": make_pcd_writer("binary"),
    "packed.pcd": make_pcd_writer("binary_compressed"),
    "a.las": write_las,
    "a.laz": write_las,
}


@pytest.mark.parametrize("name", WRITERS)
def test_format_preserves_rows_and_rejects_truncated_file(name, tmp_path):
    WRITERS[name](tmp_path / name)
    np.testing.assert_allclose(load(tmp_path / name).points, POINTS, atol=1e-6)
    if name != "a.obj":  # OBJ declares no element count.
        content = (tmp_path / name).read_bytes()
        with pytest.raises(DataError, match="cut short"):
            load_bytes(name, content[: len(content) // 4])


@pytest.mark.parametrize("file_type", ["stl", "stl_ascii"])
def test_stl_returns_vertices_of_each_triangle(file_type):
    content = MESH.export(file_type=file_type)
    content = content if isinstance(content, bytes) else content.encode()
    cloud = load_bytes("a.stl", content)
    np.testing.assert_allclose(cloud.points[cloud.faces], MESH.triangles, atol=1e-6)
    with pytest.raises(DataError, match="cut short"):
        load_bytes("a.stl", content[:999])


def test_obj_preserves_vertex_order_with_textures_and_relative_indices():
    lines = ["v 0 0 0", "v 1 0 0", "v 1 1 0", "vt 0 0", "vt 1 1", "f -3/1 -2/2 -1/1", "usemtl other"]
    lines += ["v 0 1 0 # last corner", "f 1/2/1 2/1/1 3/2/1 -1/1/1", "v 9 9 9"]
    cloud = load_bytes("a.obj", "\r\n".join(lines).encode())
    assert cloud.points.tolist() == [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [9, 9, 9]]
    assert cloud.faces.tolist() == [[0, 1, 2], [0, 1, 2], [0, 2, 3]]
    with pytest.raises(DataError, match="Vertex index 2 in faces is out of range"):
        load_bytes("a.obj", b"v 0 0 0\nf 1 2 3\n")


def build_ply_header(encoding, *elements):
    return "\n".join(["ply", f"format {encoding} 1.0", "comment Zoë", *elements, "end_header\n"]).encode()


PLY_XYZ_PROPERTIES = "property float x\nproperty float y\nproperty float z"


def test_binary_ply_reads_mixed_polygons_before_vertices():
    faces = "element face 2\nproperty list uchar int vertex_indices"
    content = build_ply_header("binary_little_endian", faces, "element vertex 4", PLY_XYZ_PROPERTIES)
    content += struct.pack("<B3iB4i12f", 3, 0, 1, 2, 4, 0, 1, 2, 3, *range(12))
    cloud = load_bytes("a.ply", content)
    np.testing.assert_array_equal(cloud.points, np.arange(12).reshape(4, 3))
    assert len(cloud.faces) == 3


def test_ply_triangle_strips_preserve_winding():
    strips = "element tristrips 1\nproperty list int int vertex_indices"
    corners = [0, 1, 2, 3, 4, 4, -1, 4, 3, 5, -1, 0, 1]
    content = build_ply_header("binary_little_endian", "element vertex 6", PLY_XYZ_PROPERTIES, strips)
    content += struct.pack("<18f14i", *range(18), len(corners), *corners)
    assert load_bytes("a.ply", content).faces.tolist() == [[0, 1, 2], [2, 1, 3], [2, 3, 4], [4, 3, 5]]


def test_compressed_splats_are_decoded_per_chunk():
    quantized_positions = np.random.default_rng(0).integers([2048, 1024, 2048], size=(300, 3))
    boxes = np.array([[0, 0, 0, 1, 2, 3], [-5, 10, 20, -4, 14, 28]])
    bounds = [f"property float {end}_{axis}" for end in ("min", "max") for axis in "xyz"]
    fields = [f"property uint packed_{name}" for name in ("position", "rotation", "scale", "color")]
    splats = np.pad(quantized_positions @ [[2**21], [2**11], [1]], [(0, 0), (0, 3)]).astype("<u4").tobytes()
    header = build_ply_header(
        "binary_little_endian", "element chunk 2", *bounds, "element vertex 300", *fields
    )
    low, high = np.hsplit(np.repeat(boxes, [256, 44], axis=0), 2)
    cloud = load_bytes("a.ply", header + boxes.astype("<f4").tobytes() + splats)
    np.testing.assert_allclose(
        cloud.points, low + (high - low) * quantized_positions / [2047, 1023, 2047], atol=1e-12
    )
    with pytest.raises(DataError, match="compressed Gaussian splat"):
        load_bytes("a.ply", build_ply_header("binary_little_endian", "element vertex 300", *fields) + splats)


@pytest.mark.parametrize(
    "header_text", ["OFF\n6 2 0", "OFF6 2 0", "\ufeff# by Zoë\nCNOFF\n\n6 2 0 # counts", "6 2"]
)
def test_off_reads_mixed_polygons(header_text):
    corners = [[0, 0, 0], [2, 0, 0], [3, 1, 0], [1, 2, 0], [-1, 1, 0], [1, -1, 0]]
    lines = [header_text, *(" ".join(map(str, row)) for row in corners), "5 0 1 2 3 4 0.5 0.5 1.0", "3 1 0 5"]
    cloud = load_bytes("a.off", "\r\n".join(lines).encode())
    assert cloud.points.tolist() == corners
    assert sorted(cloud.faces.tolist()) == [[0, 1, 2], [0, 2, 3], [0, 3, 4], [1, 0, 5]]


@pytest.mark.parametrize(
    "modify_content",
    [
        lambda stl: stl + b"\r\n",
        lambda stl: b"solid part".ljust(80) + stl[80:] + bytes(128),
        lambda stl: stl[:80] + bytes(4) + stl[84:],
    ],
    ids=["trailing bytes", "begins like text", "no count"],
)
def test_binary_stl_accepts_nonconforming_files(modify_content):
    cloud = load_bytes("a.stl", modify_content(MESH.export(file_type="stl")))
    np.testing.assert_allclose(cloud.points[cloud.faces], MESH.triangles, atol=1e-6)


def test_ascii_ply_preserves_double_precision():
    content = (
        build_ply_header("ascii", "element vertex 1", PLY_XYZ_PROPERTIES)
        + b"665187.522 5648349.895 241.767\n"
    )
    assert load_bytes("a.ply", content).points.tolist() == [[665187.522, 5648349.895, 241.767]]


def test_header_exceeding_limit_is_rejected_before_reading():
    with pytest.raises(LimitError):
        load_bytes("a.ply", build_ply_header("ascii", "element vertex 9000000000", PLY_XYZ_PROPERTIES))


def test_pickles_are_never_loaded(tmp_path):
    np.save(tmp_path / "a.npy", np.array([{"x": 1}]))
    with pytest.raises(DataError, match="Python objects"):
        load(tmp_path / "a.npy")


def test_upload_name_is_not_opened_as_path(tmp_path):
    (tmp_path / "a.csv").write_text("7,8\n")
    cloud = load_bytes(str(tmp_path / "a.csv"), b"1,2\n")
    assert (cloud.name, cloud.points.tolist()) == ("a.csv", [[1, 2]])


def test_missing_file_and_unknown_format_raise_data_error(tmp_path):
    with pytest.raises(DataError, match="no file"):
        load(tmp_path / "absent.csv")
    with pytest.raises(DataError, match=r"save it as \.csv"):
        load_bytes("a.pkl", b"1")


def test_pyvista_objects_keep_points_faces_and_scalars():
    mesh = pyvista.wrap(MESH)
    mesh["height"] = POINTS[:, 2]
    cloud = load(mesh)
    np.testing.assert_array_equal(cloud.points[cloud.faces], MESH.triangles)
    np.testing.assert_array_equal(cloud.labels["height"], POINTS[:, 2])


def test_faces_are_sampled_uniformly_in_area():
    corners = np.array([[0, 0], [4, 0], [4, 1], [3, 1], [0, 1]]) + 5e6
    rectangle = PointCloud(corners, faces=np.array([[0, 1, 3], [1, 2, 3], [0, 3, 4]]))
    points = sample_faces(rectangle, 40_000, seed=1).points - 5e6
    counts = np.histogram2d(*points.T, bins=4, range=[[0, 4], [0, 1]])[0]
    np.testing.assert_allclose(counts, 2_500, rtol=0.08)


def test_samples_are_appended_only_to_coarse_meshes():
    coarse = densify_points(PointCloud(POINTS, faces=MESH.faces))
    np.testing.assert_array_equal(coarse[: len(POINTS)], POINTS)
    assert len(coarse) == len(POINTS) + 40_000
    mesh = trimesh.creation.icosphere(5)
    fine = PointCloud(mesh.vertices, faces=mesh.faces)
    assert densify_points(fine) is fine.points
