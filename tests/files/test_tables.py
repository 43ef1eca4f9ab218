import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist

from halfwave.errors import DataError, LimitError
from halfwave.files import ColumnsError, as_cloud, load, load_bytes
from halfwave.shapes import FlatTorus, Torus

POINTS = Torus().sample(150).points
DATA_FRAME = pd.DataFrame(POINTS, columns=list("xyz"))
RNG = np.random.default_rng(0)
COLOURS = RNG.integers(256, size=(150, 3))
NORMALS = (POINTS - 2 * POINTS * [1, 1, 0] / np.hypot(*POINTS.T[:2])[:, None]) / 0.8
CLASSES = RNG.integers(3, size=150)
CSV_TEXT = DATA_FRAME.to_csv(index=False)


def format_headerless_csv(*blocks, **options):
    frame = pd.concat([pd.DataFrame(block) for block in blocks], axis=1)
    return frame.to_csv(index=False, header=False, **options)


def load_text(text, columns=None, name="points.csv"):
    return load_bytes(name, text if isinstance(text, bytes) else text.encode(), columns)


TABLE_VARIANTS = {
    "header": CSV_TEXT,
    "no header": format_headerless_csv(POINTS),
    "index": DATA_FRAME.to_csv(),
    "index, no header": DATA_FRAME.to_csv(header=False),
    "shuffled index, no header": format_headerless_csv(RNG.permutation(999)[:150], POINTS),
    "timestamps, no header": format_headerless_csv(np.arange(150) / 100, POINTS),
    "one class": format_headerless_csv(POINTS, np.ones(150, int)),
    "long preamble": "# line 1 of many\n" * 500 + CSV_TEXT,
    "numbered header": pd.DataFrame(POINTS).to_csv(index=False),
    "numbered header and index": pd.DataFrame(POINTS).to_csv(),
    "row names from R": DATA_FRAME.to_csv(sep=" ", index_label=False, quoting=2),
    "decimal commas": DATA_FRAME.to_csv(index=False, sep=";", decimal=","),
    "decimal commas, spaces": format_headerless_csv(POINTS, sep=" ", decimal=","),
    "decimal commas, quoted": DATA_FRAME.to_csv(index=False, decimal=","),
    "tabs and spaced labels": DATA_FRAME.assign(kind=[f"class {k}" for k in CLASSES]).to_csv(
        index=False, sep="\t"
    ),
    "aligned": DATA_FRAME.to_string(index=False, float_format=lambda value: repr(float(value))),
    "byte-order mark": CSV_TEXT.encode("utf-8-sig"),
    "utf-16": CSV_TEXT.encode("utf-16"),
    "windows": DATA_FRAME.assign(site="café").to_csv(index=False, lineterminator="\r\n").encode("cp1252"),
    "title": "Scan 12 of the torus\n\n" + CSV_TEXT,
    "padded title": "Scan,,\nRows,150,\n,,\n" + CSV_TEXT,
    "title, no header": "Scan,,\n,,\n" + format_headerless_csv(POINTS),
    "comment with three words": "# time of scan\n" + format_headerless_csv(POINTS, sep=" "),
    "commented header": "# z y x\n" + format_headerless_csv(POINTS[:, ::-1], sep=" "),
    "comments between rows": CSV_TEXT.replace("\n", "\n# checked\n", 3),
    "units": CSV_TEXT.replace("\n", "\nmm,mm,mm\n", 1),
    "units in names": CSV_TEXT.replace("x,y,z", "X (µm),Y (µm),Z [µm]"),
    "blank lines": CSV_TEXT.replace("\n", "\n\n  \n", 5),
    "trailing delimiters": CSV_TEXT.replace("\n", ",\n") + ",,,\n,,,\n",
    "footnote": CSV_TEXT + "Source: the lab\n",
    "totals": DATA_FRAME.to_csv() + "Total,1.5,2.5,3.5\nMean,0.1,0.2,0.3\n",
    "minus sign": CSV_TEXT.replace("-", "−"),
    "other order": DATA_FRAME[list("zxy")].to_csv(index=False),
    "unknown extra column": DATA_FRAME.assign(pressure=RNG.normal(size=150)).to_csv(index=False),
    "prefixed names": "id,normal_x,normal_y,normal_z,pos_x,pos_y,pos_z\n"
    + format_headerless_csv(range(150), NORMALS, POINTS),
    "numbered names": "PC1,PC2,PC3,y\n" + format_headerless_csv(POINTS, RNG.normal(size=150)),
    "other names": "a,b,c,label\n" + format_headerless_csv(POINTS, RNG.normal(size=150)),
    "classes": format_headerless_csv(POINTS, CLASSES),
    "classes first": format_headerless_csv(CLASSES, POINTS),
    "text labels first": format_headerless_csv(np.array(["#ff0000", "a, b", "c"])[CLASSES], POINTS),
    "colours": format_headerless_csv(POINTS, COLOURS),
    "fractional colours": format_headerless_csv(POINTS, COLOURS / 255),
    "normals": format_headerless_csv(POINTS, NORMALS),
    "classes first, and normals": format_headerless_csv(CLASSES, POINTS, NORMALS),
    "colours and normals": format_headerless_csv(POINTS, COLOURS, NORMALS),
    "normals and colours": format_headerless_csv(POINTS, NORMALS, COLOURS),
    "intensity and colours": format_headerless_csv(POINTS, RNG.integers(-2000, 2000, 150), COLOURS),
}


@pytest.mark.parametrize("variant", TABLE_VARIANTS)
def test_table_variant_is_read_exactly(variant):
    np.testing.assert_array_equal(load_text(TABLE_VARIANTS[variant]).points, POINTS)


@pytest.mark.parametrize("number_format", ['"{:,.3f}"', "{:_.3f}"])
def test_thousands_separators_are_parsed(number_format):
    points = np.round(1000 * POINTS + [5e5, 5e6, 0], 3)
    text = "\n".join(",".join(map(number_format.format, row)) for row in points).replace("_", " ")
    np.testing.assert_array_equal(load_text(text).points, points)


def test_selection_is_reported_and_other_columns_become_labels():
    cloud = load_text(DATA_FRAME.assign(kind="Bézier ✅", cluster=CLASSES).to_csv(index=False))
    assert cloud.notes == ("The coordinates are x, y, z; kept as labels: kind, cluster.",)
    assert cloud.labels["kind"][0] == "Bézier ✅"
    np.testing.assert_array_equal(cloud.labels["cluster"], CLASSES)


@pytest.mark.parametrize("header", ["", "x,y,z,w\n", "a,b,c,d\n", "x1,y1,x2,y2\n"])
def test_four_similar_columns_are_all_coordinates(header):
    points = FlatTorus().sample(150).points
    cloud = load_text(header + format_headerless_csv(points))
    np.testing.assert_array_equal(cloud.points, points)
    assert "All 4 columns" in cloud.notes[0]


def test_wide_table_drops_only_index_and_label():
    points = RNG.normal(size=(150, 40))
    np.testing.assert_array_equal(
        load_text(format_headerless_csv(range(150), points, CLASSES)).points, points
    )


def test_integer_scan_keeps_first_column():
    points = np.round(1e6 * POINTS)
    np.testing.assert_array_equal(
        load_text(format_headerless_csv(points, COLOURS), name="scan.xyz").points, points
    )


def test_height_grid_keeps_integer_columns():
    x, y = np.mgrid[:8, :8].reshape(2, -1)
    assert load_text(format_headerless_csv(x, y, np.sin(x + y / 3))).points.shape == (64, 3)


@pytest.mark.parametrize("missing_row", [",,", "nan,nan,nan", "#N/A,n/a,"])
@pytest.mark.parametrize("header", [[], ["x,y,z"]])
def test_missing_values_preserve_row_indices(missing_row, header):
    lines = format_headerless_csv(POINTS).splitlines()
    lines[0] = lines[7] = missing_row
    expected = POINTS.copy()
    expected[[0, 7]] = np.nan
    np.testing.assert_array_equal(load_text("\n".join(header + lines)).points, expected)


@pytest.mark.parametrize("columns", ["z,x", "Z, X", "3,1", ["z", 1]])
def test_columns_are_selected_by_name_or_index(columns):
    np.testing.assert_array_equal(load_text(DATA_FRAME.to_csv(), columns).points, POINTS[:, [2, 0]])


def test_columns_are_reselected_by_range():
    cloud = load_text(format_headerless_csv(POINTS, NORMALS))
    np.testing.assert_array_equal(as_cloud(cloud, "3-5").points, NORMALS)
    assert as_cloud(cloud, "all").points.shape == (150, 6)


@pytest.mark.parametrize(
    "text",
    [
        format_headerless_csv(POINTS, RNG.random(150)),
        format_headerless_csv(POINTS, 900 * RNG.random(150)),
        "x,y,z,w\n" + format_headerless_csv(POINTS, RNG.random(150)),
        "x,y,u,v\n" + format_headerless_csv(POINTS, RNG.random(150)),
        format_headerless_csv(POINTS, RNG.permutation(NORMALS)),
    ],
    ids=["intensity", "other units", "weight", "no z", "unit vectors that are not normals"],
)
def test_an_ambiguous_table_lists_its_candidates(text):
    with pytest.raises(ColumnsError, match="choose the coordinates") as error_info:
        load_text(text)
    np.testing.assert_array_equal(load_text(text, error_info.value.candidates[:3]).points, POINTS)


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("", "empty"),
        ("x,y,z\n", "no rows of numbers"),
        (CSV_TEXT + "1.5,2.", "cut short"),
        (CSV_TEXT + "1,2,3,4\n", "Line 152 has too many"),
        (CSV_TEXT + '1,2,"3\n', "quote is not closed"),
        (DATA_FRAME.assign(z=[f"{z} mm" for z in DATA_FRAME.z]).to_csv(index=False), "Column z holds text"),
        (pd.DataFrame(cdist(POINTS, POINTS)).to_csv(), "table of distances"),
        (format_headerless_csv(cdist(POINTS, POINTS).round(2)), "table of distances"),
        (CSV_TEXT + "1,about 2,3\n", "Row 150 has 'about 2' in column y"),
        (CSV_TEXT + '0.5,"1,5",3\n', "Row 150 has '1,5'"),
        ("1,234\t5,678\n2,345\t6,789\n", "decimals or thousands"),
    ],
    ids=lambda value: value[-12:],
)
def test_invalid_table_error_names_cause(text, expected_message):
    with pytest.raises(DataError, match=expected_message):
        load_text(text)


def test_transposed_table_exceeds_column_limit():
    with pytest.raises(LimitError, match="one row for each point"):
        load_text(format_headerless_csv(np.ones((3, 11_000))))


def test_a_scan_has_three_coordinates_and_a_count():
    text = "150\n" + format_headerless_csv(POINTS, RNG.normal(size=150), sep=" ")
    np.testing.assert_array_equal(load_text(text, name="scan.PTS").points, POINTS)
    with pytest.raises(DataError, match="150 of its 151"):
        load_text(text.replace("150", "151", 1), name="scan.pts")


@pytest.mark.parametrize("line_ending", ["\n", "\r\n"])
def test_each_scan_of_a_pts_file_has_its_own_count(line_ending):
    text = "".join(
        f"{len(part)}\n{format_headerless_csv(part, sep=' ')}" for part in np.split(POINTS, [1, 130])
    )
    np.testing.assert_array_equal(load_text(text.replace("\n", line_ending), name="scans.pts").points, POINTS)
    with pytest.raises(DataError, match="150 of its 151"):
        load_text(text.replace("\n20\n", "\n21\n"), name="scans.pts")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("header", ["Länge,Breite,Höhe", "X (µm),Y (µm),Z (µm)", "año,coût €,T (°C)"])
def test_column_names_are_decoded(header, encoding):
    assert load_text(f"{header}\n{format_headerless_csv(POINTS)}".encode(encoding)).columns == tuple(
        header.split(",")
    )


def test_system_code_page_is_decoded(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp932")
    assert load_text(f"幅,奥行,高さ\n{format_headerless_csv(POINTS)}".encode("cp932")).columns == (
        "幅",
        "奥行",
        "高さ",
    )


def test_normals_are_detected_with_noise_and_missing_values():
    directions = np.random.default_rng(1).normal(size=(5000, 3))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    points = directions + np.random.default_rng(2).normal(0, 0.02, directions.shape)
    points[3, 0] = np.nan
    np.testing.assert_array_equal(load(pd.DataFrame(np.hstack([points, directions]))).points, points)
    with pytest.raises(ColumnsError, match="not normal"):
        load(pd.DataFrame(np.hstack([points, directions[::-1]])))


def test_workbook_reader_skips_cover_sheet_and_table_offset(tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as writer:
        pd.DataFrame([["Read me"]]).to_excel(writer, sheet_name="cover")
        DATA_FRAME.to_excel(writer, sheet_name="scan", startrow=2, startcol=1)
    cloud = load(tmp_path / "book.xlsx")
    np.testing.assert_allclose(cloud.points, POINTS, rtol=1e-14)
    assert "scan" in cloud.notes[0]


def test_data_frames_and_arrays_are_converted():
    frame = DATA_FRAME.astype({"x": "Float64", "y": str}).assign(
        id=range(150), when=pd.Timestamp(0), flag=True
    )
    np.testing.assert_array_equal(load(frame).points, POINTS)
    assert as_cloud(np.hstack([POINTS, NORMALS]).tolist()).points.shape == (150, 6)
