"""The dashboard, or only the 3-D view, as the output of a notebook cell."""

import asyncio
from typing import Any

import panel as pn
from panel.viewable import Viewable

from halfwave.files import as_cloud
from halfwave.scene import Scene
from halfwave_viewer.page import Page
from halfwave_viewer.server import resolve_initial_scene
from halfwave_viewer.session.scheduler import PostCallback
from halfwave_viewer.session.session import Session
from halfwave_viewer.viewport.viewport import Viewport


def dashboard(points: Any = None, scene: Scene | None = None, height: int = 680) -> Viewable:
    """Return the dashboard for `points`: any in-memory input of `hw.load`, by default a sphere."""
    scene, source = resolve_initial_scene(None if points is None else as_cloud(points), scene)
    return Page(scene, _connect_to_kernel(), source, sizing_mode="stretch_width", height=height).shell


def view(points: Any = None, scene: Scene | None = None, height: int = 480) -> Viewable:
    """Return only the 3-D view of `points`. Clicks launch packets while the kernel is running."""
    scene, source = resolve_initial_scene(None if points is None else as_cloud(points), scene)
    session = Session(scene, _connect_to_kernel(), source)
    viewport = Viewport(session, sizing_mode="stretch_width", height=height)
    session.start_computation()
    return viewport.canvas


def _connect_to_kernel() -> PostCallback:
    """Load the Panel extension, and return a function that posts callbacks to the kernel's event loop."""
    pn.extension(inline=True)
    return asyncio.get_running_loop().call_soon_threadsafe
