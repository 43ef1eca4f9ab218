"""The colours and stylesheets that the page shares with the 3-D view."""

import json
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

ASSET_DIRECTORY = files("halfwave_assets")
BUNDLE_PATH = Path(str(ASSET_DIRECTORY / "viewer.bundle.js"))
THEMES: dict[str, dict[str, Any]] = json.loads((ASSET_DIRECTORY / "themes.json").read_text(encoding="utf-8"))
"""Maps "dark" and "light" to their "colours" by role and their colour maps."""


@cache
def read_asset(name: str) -> str:
    return (ASSET_DIRECTORY / name).read_text(encoding="utf-8")
