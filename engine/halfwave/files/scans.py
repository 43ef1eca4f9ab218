"""Readers for scanner formats: PCD, LAS, LAZ and E57."""

import io
import re
from pathlib import Path
from typing import Any

import numpy as np

from halfwave import limits
from halfwave.errors import DataError
from halfwave.files.table import Column, Table
from halfwave.progress import checkpoint

COLOUR_BIT_OFFSETS = {"red": 16, "green": 8, "blue": 0}
LAS_LABEL_FIELDS = {"intensity", "classification", *COLOUR_BIT_OFFSETS}
E57_LABEL_FIELDS = {"intensity": "intensity", "colorRed": "red", "colorGreen": "green", "colorBlue": "blue"}
E57_CARTESIAN_FIELDS = ("cartesianX", "cartesianY", "cartesianZ")
E57_SPHERICAL_FIELDS = ("sphericalRange", "sphericalAzimuth", "sphericalElevation")


def read_pcd(path: Path) -> Table:
    records = _parse_pcd_records(path.read_bytes())
    columns = {}
    for name in records.dtype.names or ():
        if name in ("rgb", "rgba"):
            # The channels are the bytes of one 32-bit value, even if it is declared as a float.
            packed = records[name].astype(np.float32 if records[name].dtype.kind == "f" else np.uint32)
            for colour, shift in COLOUR_BIT_OFFSETS.items():
                columns[colour] = (packed.view(np.uint32) >> shift).astype(np.uint8)
        elif not name.startswith("#"):  # Padding
            columns[name] = records[name]
    return Table.from_columns(list(columns.values()), list(columns), is_spatial=True)


def _parse_pcd_records(content: bytes) -> Column:
    """Return the records in `content`, first normalized to strict PCD 0.7, which pypcd4 requires."""
    from pypcd4 import PointCloud

    if not (data_match := re.search(rb"(?m)^[ \t]*DATA[ \t]+(\w+).*\n", content)):
        raise ValueError("no DATA line")
    original_header = {
        tokens[0]: tokens[1:]
        for tokens in map(bytes.split, content[: data_match.start()].splitlines())
        if tokens
    }
    declared_count = (
        int(original_header[b"POINTS"][0])
        if b"POINTS" in original_header
        else int(original_header[b"WIDTH"][0]) * int(original_header[b"HEIGHT"][0])
    )
    limits.check_table_size(declared_count, 3)
    header = {key: original_header[key] for key in (b"FIELDS", b"SIZE", b"TYPE")}
    header[b"COUNT"] = original_header.get(b"COUNT", [b"1"] * len(original_header[b"FIELDS"]))
    header[b"WIDTH"] = header[b"POINTS"] = [b"%d" % declared_count]
    header[b"DATA"], body = [data_match[1].lower()], content[data_match.end() :]
    if header[b"DATA"] == [b"ascii"]:
        # Text often has more digits than the float that it declares: map coordinates need them.
        header[b"SIZE"] = [b"8"] * len(original_header[b"FIELDS"])
        body = b"\n".join(b" ".join(line.split()) for line in body.splitlines())
    header_bytes = b"".join(b" ".join([key, *tokens]) + b"\n" for key, tokens in header.items())
    records = np.atleast_1d(PointCloud.from_fileobj(io.BytesIO(header_bytes + body)).pc_data)
    if len(records) < declared_count:
        raise EOFError
    return np.asarray(records)


def read_las(path: Path) -> Table:
    import laspy

    with laspy.open(path) as file:
        declared_count = file.header.point_count
        limits.check_table_size(declared_count, 3)
        scan = file.read()
    if len(scan.points) < declared_count:
        raise EOFError
    attributes = {*scan.point_format.dimension_names} & LAS_LABEL_FIELDS
    names = ["x", "y", "z", *sorted(name for name in attributes if np.any(scan[name]))]
    return Table.from_columns([np.array(getattr(scan, name)) for name in names], names, is_spatial=True)


def read_e57(path: Path) -> Table:
    """Return the concatenated scans of an E57 file, each transformed by its pose."""
    try:
        from pye57 import ScanHeader, libe57  # type: ignore[import-untyped, import-not-found, unused-ignore]
    except ImportError as error:
        raise DataError(
            'E57 needs the package pye57: run pip install "halfwave[e57]", or export the scan as LAS or PLY.'
        ) from error

    file = libe57.ImageFile(str(path), "r")
    try:
        headers = [header for header in ScanHeader.from_data3d(file.root()["data3D"]) if header.point_count]
        limits.check_table_size(sum(header.point_count for header in headers), 3)
        scans = [_read_e57_scan(file, header) for header in headers]
    finally:
        file.close()
    if len(scans) > 1:
        scans = [scan | {"scan": np.full(len(scan["x"]), index)} for index, scan in enumerate(scans)]
    names = [name for name in (scans[0] if scans else ()) if all(name in scan for scan in scans)]
    return Table.from_columns(
        [np.concatenate([scan[name] for scan in scans]) for name in names], names, is_spatial=True
    )


def _read_e57_scan(file: Any, header: Any) -> dict[str, Column]:
    """Return the columns of one scan. pye57's `read_scan` drops invalid rows, and fails on 16-bit colours."""
    from pye57 import libe57
    from scipy.spatial.transform import Rotation

    checkpoint("Reading")
    is_cartesian = E57_CARTESIAN_FIELDS[0] in header.point_fields
    axes, invalid_field = (
        (E57_CARTESIAN_FIELDS, "cartesianInvalidState")
        if is_cartesian
        else (E57_SPHERICAL_FIELDS, "sphericalInvalidState")
    )
    field_names = [name for name in (*axes, invalid_field, *E57_LABEL_FIELDS) if name in header.point_fields]
    fields = {name: np.empty(header.point_count) for name in field_names}
    buffers = libe57.VectorSourceDestBuffer()
    for name, values in fields.items():
        buffers.append(libe57.SourceDestBuffer(file, name, values, len(values), True, True))
    reader = header.points.reader(buffers)
    try:
        if reader.read() < header.point_count:
            raise EOFError
    finally:
        reader.close()

    points = np.stack([fields[name] for name in axes], axis=1)
    if not is_cartesian:
        radius, azimuth, elevation = points.T
        horizontal_radius = radius * np.cos(elevation)
        x = horizontal_radius * np.cos(azimuth)
        y = horizontal_radius * np.sin(azimuth)
        points = np.stack([x, y, radius * np.sin(elevation)], axis=1)
    if header.node.isDefined("pose/rotation"):
        points = Rotation.from_quat([header["pose"]["rotation"][key].value() for key in "xyzw"]).apply(points)
    if header.node.isDefined("pose/translation"):
        points += [header["pose"]["translation"][key].value() for key in "xyz"]
    if invalid_field in fields:
        points[fields[invalid_field] != 0] = np.nan
    labels = {label: fields[name] for name, label in E57_LABEL_FIELDS.items() if name in fields}
    return dict(zip("xyz", points.T, strict=True)) | labels
