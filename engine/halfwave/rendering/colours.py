"""The page's themes and colormaps, for exported images."""

import json
import threading
from importlib.resources import files
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.colors import Colormap

MATPLOTLIB_LOCK = threading.Lock()  # Matplotlib's settings are global


def load_theme(name: str) -> dict[str, Any]:
    return dict(json.loads((files("halfwave_assets") / "themes.json").read_text(encoding="utf-8"))[name])


def build_colormap(colours: list[str]) -> "Colormap":
    """Return the colormap that interpolates a theme's evenly spaced `colours`."""
    from matplotlib.colors import LinearSegmentedColormap  # Writing a table should not load Matplotlib.

    return LinearSegmentedColormap.from_list("theme", colours)
