"""Serialisers for the file formats that several commands write."""

import io
from collections.abc import Callable
from typing import Any

import numpy as np

import halfwave as hw
from halfwave.arrays import Floats
from halfwave.cli.reporting import Serializers


def format_indexed_csv(columns: list[tuple[str, Any]]) -> str:
    names, values = zip(*columns, strict=True)
    return hw.export.format_table_csv(["row", *names], [range(len(values[0])), *values])


def encode_npy(values: Floats) -> bytes:
    content = io.BytesIO()
    np.save(content, values)
    return content.getvalue()


def build_plot_serializers(
    csv: Callable[[], str], plot: "hw.export.LinePlot | hw.export.Heatmap"
) -> Serializers:
    return {
        ".csv": csv,
        ".png": lambda: hw.export.plot_image(plot, "png"),
        ".svg": lambda: hw.export.plot_image(plot, "svg"),
    }
