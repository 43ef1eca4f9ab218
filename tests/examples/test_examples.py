"""The examples run, and their results match closed forms."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

EXAMPLES_DIRECTORY = Path(__file__).parents[2] / "examples"


def test_paper_figures_at_reduced_size(tmp_path, capsys):
    main = runpy.run_path(str(EXAMPLES_DIRECTORY / "paper_figures.py"))["main"]
    main(["--small", "--out", str(tmp_path)])
    images = {path.stem: np.asarray(Image.open(path).convert("L")) for path in tmp_path.iterdir()}
    assert set(images) == {"propagators", "profiles", "spectrum", "symbol", "phase-space", "convergence"}
    assert all(image.std() > 10 for image in images.values())
    min_errors = dict(re.findall(r"(\S+): least error ([\d.]+)", capsys.readouterr().out))
    assert float(min_errors["halfwave"]) < float(min_errors["schrodinger-caption"])

    with pytest.raises(SystemExit):
        main(["--small", "--out", str(tmp_path)])
    assert "propagators.png" in capsys.readouterr().err


def test_three_methods(capsys):
    runpy.run_path(str(EXAMPLES_DIRECTORY / "three_methods.py"))
    paper, refined, classical = map(float, re.findall(r"error (\d+\.\d+)", capsys.readouterr().out))
    assert max(refined, classical) < 0.005 < paper


def test_by_hand():
    namespace = runpy.run_path(str(EXAMPLES_DIRECTORY / "by_hand.py"))
    assert np.arctan2(*namespace["means"].T[::-1]) == pytest.approx(namespace["times"], abs=0.05)


def test_distances():
    namespace = runpy.run_path(str(EXAMPLES_DIRECTORY / "distances.py"))
    assert namespace["distances"] == pytest.approx(namespace["true_distances"], abs=0.05)
    assert namespace["shortest"].length == pytest.approx(namespace["true_distances"][1], abs=0.01)


def test_clustering():
    scores = runpy.run_path(str(EXAMPLES_DIRECTORY / "clustering.py"))["scores"]
    assert scores["geodesic"] > 0.99
    assert scores["chord"] < 0.6
