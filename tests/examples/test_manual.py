"""The Python snippets in docs/data.md and docs/figures.md run as written."""

import re
from pathlib import Path
from unittest.mock import create_autospec

import numpy as np
import pandas as pd
import pytest
import trimesh

import halfwave as hw

DOCS_DIRECTORY = Path(__file__).parents[2] / "docs"


@pytest.fixture
def run_snippets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def execute_snippets(name):
        blocks = re.findall(
            r"```python\n(.*?)```", (DOCS_DIRECTORY / name).read_text(encoding="utf-8"), re.DOTALL
        )
        exec("\n".join(blocks), namespace := {})
        return namespace

    return execute_snippets


def test_data_snippets_write_the_expected_files(run_snippets, monkeypatch):
    trimesh.PointCloud(hw.shapes.Sphere().sample(1500).points).export("scan.ply")
    monkeypatch.setattr(hw.export, "picture", create_autospec(hw.export.picture, return_value=b""))  # slow
    run_snippets("data.md")
    assert np.linalg.norm(pd.read_csv("path.csv")[["x", "y", "z"]], axis=1) == pytest.approx(1, abs=0.01)
    assert set(pd.read_csv("fan.csv")["line"]) == {"path", "fan 1", "fan 2"}


def test_figure_snippets_write_the_expected_plot(run_snippets):
    assert 0 < run_snippets("figures.md")["spreading"].ehrenfest_time < 4
    assert "Ehrenfest time" in Path("spread.svg").read_text(encoding="utf-8")


def test_link_anchors_match_headings():
    def find_anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in [*DOCS_DIRECTORY.glob("*.md"), DOCS_DIRECTORY.parent / "README.md"]:
        for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]*)\)", page.read_text(encoding="utf-8")):
            assert anchor in find_anchors(page.parent / file if file else page), (page.name, file)
