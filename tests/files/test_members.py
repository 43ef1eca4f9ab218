"""Selection among several arrays or sheets in one file."""

import io
import zipfile

import numpy as np
import openpyxl
import pytest
import trimesh
from scipy import sparse
from scipy.io import savemat
from scipy.spatial.distance import cdist

import halfwave as hw
from halfwave.cli.options import DataOptions
from halfwave.cli.sources import open_source
from halfwave.files import ColumnsError, as_cloud, load_bytes

POINTS = hw.shapes.Torus().sample(60).points.round(6)
OTHER_POINTS = hw.shapes.Sphere().sample(90).points.round(6)
BOX = trimesh.creation.box()
GRID_X, GRID_Y = np.meshgrid(np.arange(10.0), np.arange(8.0) / 2)
GRID_POINTS = np.stack([GRID_X, GRID_Y, GRID_X * GRID_Y], axis=-1).reshape(-1, 3)


def build_array_file(kind, **arrays):
    content = io.BytesIO()
    savemat(content, arrays) if kind == "mat" else np.savez(content, **arrays)
    return f"a.{kind}", content.getvalue()


def build_workbook(hidden=(), **sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(content)
    return "a.xlsx", content.getvalue()


def build_sheet_rows(points, names="xyz"):
    return [list(names), *points.tolist()]


ARRAY_CASES = {
    "integers beside a spacing": (
        {"X": (99 + 9 * POINTS).astype("u1"), "spacing": [[0.5, 0.5, 2]]},
        None,
    ),
    "a transform and normals": (
        {"X": POINTS, "normals": POINTS, "pose": np.eye(4), "y": np.ones(60)},
        POINTS,
    ),
    "named points beside longer arrays": ({"points": BOX.vertices, "path": OTHER_POINTS}, BOX.vertices),
    "vectors": (
        {"z": POINTS[:, 2], "y": POINTS[:, 1], "x": POINTS[:, 0], "velocity": OTHER_POINTS[:60]},
        POINTS,
    ),
    "unnamed vectors": (dict(zip("abc", POINTS.T, strict=True)), POINTS),
    "meshgrid": ({"X": GRID_X, "Y": GRID_Y, "Z": GRID_X * GRID_Y}, GRID_POINTS),
    "meshgrid by other names": (
        {"u": GRID_X + 0.1, "v": GRID_Y, "h": GRID_X * GRID_Y},
        np.add(GRID_POINTS, [0.1, 0, 0]),
    ),
    "axes and heights": ({"x": GRID_X[0], "y": GRID_Y[:, 0], "Z": GRID_X * GRID_Y}, GRID_POINTS),
    "a parametric surface": ({key: POINTS[:, n].reshape(6, 10) for n, key in enumerate("XYZ")}, POINTS),
    "objects beside": ({"X": POINTS, "about": np.array({"by": "me"})}, POINTS),
}


@pytest.mark.parametrize("kind", ["npz", "mat"])
@pytest.mark.parametrize("case", ARRAY_CASES)
def test_only_candidate_array_is_selected(case, kind):
    arrays, expected = ARRAY_CASES[case]
    cloud = load_bytes(*build_array_file(kind, **arrays))
    np.testing.assert_array_equal(cloud.points, arrays["X"] if expected is None else expected)


@pytest.mark.parametrize(("kind", "index_base"), [("npz", 0), ("npz", 1), ("mat", 0), ("mat", 1)])
def test_faces_are_read_for_any_dtype_and_index_base(kind, index_base):
    cloud = load_bytes(*build_array_file(kind, V=BOX.vertices, F=BOX.faces + float(index_base)))
    np.testing.assert_array_equal(cloud.points[cloud.faces], BOX.triangles)


def test_sparse_matrices_and_cell_arrays_are_read():
    content = io.BytesIO()
    sparse.save_npz(content, sparse.csr_array(POINTS))
    cells = np.array([None, "a scan"], dtype=object)
    cells[0] = POINTS
    for file in (
        ("a.npz", content.getvalue()),
        build_array_file("mat", S=sparse.csc_array(POINTS)),
        build_array_file("mat", C=cells),
    ):
        np.testing.assert_array_equal(load_bytes(*file).points, POINTS)
    with pytest.raises(hw.LimitError, match="sparse matrix"):
        load_bytes(*build_array_file("mat", S=sparse.csc_array((10**5, 10**4))))


def test_xy_vectors_and_matrix_are_ambiguous():
    file = build_array_file("npz", x=POINTS[:, 0], y=POINTS[:, 1], data=POINTS)
    with pytest.raises(ColumnsError, match="data, x,y"):
        load_bytes(*file)
    np.testing.assert_array_equal(load_bytes(*file, ["x,y"]).points, POINTS[:, :2])


def test_distance_matrix_is_rejected_unless_selected():
    file = build_array_file("npz", D=cdist(POINTS, POINTS))
    with pytest.raises(hw.DataError, match="table of distances"):
        load_bytes(*file)
    assert load_bytes(*file, "D").points.shape == (60, 60)


AMBIGUOUS_FILE_BUILDERS = {
    "npz": lambda: build_array_file(
        "npz", train=OTHER_POINTS, test=POINTS, wide=np.ones((2, 20_000), complex)
    ),
    "npz of equal lengths": lambda: build_array_file("npz", train=OTHER_POINTS[:60], test=POINTS),
    "mat": lambda: build_array_file("mat", train=OTHER_POINTS, test=POINTS),
    "xlsx": lambda: build_workbook(
        train=build_sheet_rows(OTHER_POINTS),
        test=build_sheet_rows(POINTS),
        means=build_sheet_rows(POINTS[:2]),
    ),
}


@pytest.mark.parametrize("kind", AMBIGUOUS_FILE_BUILDERS)
def test_ambiguous_members_raise_and_selection_persists(kind, tmp_path, monkeypatch):
    name, content = AMBIGUOUS_FILE_BUILDERS[kind]()
    with pytest.raises(ColumnsError, match="choose one of train, test") as error_info:
        load_bytes(name, content)
    assert error_info.value.candidates == ("train", "test")
    with pytest.raises(ColumnsError, match=r"has that name .* train, test"):
        load_bytes(name, content, "tset")

    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_bytes(content)
    source = open_source(name, DataOptions(columns="test"))
    assert " test; the file also has train" in source.cloud.notes[0]
    for scene in (
        source.scene,
        source.scene.edit(data={"columns": ["test"]}),
    ):  # the form that the viewer stores
        script = hw.export.python_script(scene).partition("\nsolver")[0]
        exec(script, namespace := {})
        saved, cloud = hw.export.open_scene(hw.export.save_scene(scene, source.cloud))
        for reloaded in namespace["cloud"], as_cloud(cloud, saved.data.columns):
            np.testing.assert_array_equal(reloaded.points, POINTS)


@pytest.mark.parametrize(
    "selection", ["May, 2!z,x", "may, 2!2,0", ["May, 2!z", "May, 2!x"], "May, 2!z,May, 2!x"]
)
def test_sheet_prefix_selects_columns(selection):
    cloud = load_bytes(
        *build_workbook(**{"May": build_sheet_rows(OTHER_POINTS), "May, 2": build_sheet_rows(POINTS)}),
        selection,
    )
    np.testing.assert_array_equal(cloud.points, POINTS[:, [2, 0]])
    assert cloud.columns == ("May, 2!z", "May, 2!x")


def test_unique_column_names_select_sheet():
    cloud = load_bytes(
        *build_workbook(one=build_sheet_rows(OTHER_POINTS), two=build_sheet_rows(POINTS, "abc")), "a,b,c"
    )
    np.testing.assert_array_equal(cloud.points, POINTS)


def test_a_hidden_sheet_is_read_only_by_name():
    file = build_workbook(["old"], new=build_sheet_rows(POINTS), old=build_sheet_rows(OTHER_POINTS))
    cloud = load_bytes(*file)
    np.testing.assert_array_equal(cloud.points, POINTS)
    assert (cloud.columns, cloud.notes) == (
        tuple("xyz"),
        ("Read the sheet new; the file also has old (hidden).",),
    )
    np.testing.assert_array_equal(load_bytes(*file, "old").points, OTHER_POINTS)


def test_sheet_accepts_blank_rows_and_multiline_headers():
    rows = build_sheet_rows(POINTS, ["x\n(mm)", "y\n(mm)", "z\n(mm)"])
    np.testing.assert_array_equal(
        load_bytes(*build_workbook(a=[*rows[:30], [], [" "], *rows[30:]])).points, POINTS
    )


def set_cached_formula_values(file, value):
    """Return the workbook `file` with `value` as the cached value of every formula."""
    content = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(file[1])) as old, zipfile.ZipFile(content, "w") as new:
        for name in old.namelist():
            saved = b"</f><v>%d</v>" % value
            new.writestr(name, old.read(name).replace(b"</f><v />", saved).replace(b"</f><v></v>", saved))
    return file[0], content.getvalue()


def test_only_coordinate_formulas_require_cached_values():
    file = build_workbook(a=[list("xyz"), *([x, y, "=A2*B2"] for x, y, _ in POINTS)])
    for uncached_file in file, set_cached_formula_values(file, 0):
        with pytest.raises(hw.DataError, match="Column z holds formulas with no saved values"):
            load_bytes(*uncached_file)
    np.testing.assert_array_equal(load_bytes(*file, "x,y").points, POINTS[:, :2])
    np.testing.assert_array_equal(load_bytes(*set_cached_formula_values(file, 7)).points[:, 2], 7)
    assert load_bytes(*build_workbook(a=[*build_sheet_rows(POINTS), ["inf", 1, 2]])).points[-1, 0] == np.inf
    formula_label_file = build_workbook(a=[list("xyzr"), *([*point, "=A2*B2"] for point in POINTS)])
    np.testing.assert_array_equal(load_bytes(*formula_label_file).points, POINTS)
