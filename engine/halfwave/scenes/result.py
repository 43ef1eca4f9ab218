"""The result of computing a scene."""

from dataclasses import dataclass

from halfwave.geodesics.path import Path
from halfwave.geometry import Geometry
from halfwave.references import Reference
from halfwave.rendering.film import Film
from halfwave.scene import Scene
from halfwave.solver import GeodesicSolver


@dataclass(frozen=True, eq=False)
class SceneResult:
    scene: Scene
    """With the cloud's defaults filled in."""
    geometry: Geometry
    solver: GeodesicSolver
    """The solver of the wave, or of the distances."""
    film: Film
    path: Path | None = None
    """The packet's line, or the shortest path to a target."""
    reference: Reference | None = None
    """The geodesic that a packet's line is compared with."""
    is_preview: bool = False
    """Whether the film still lacks its lines or its ring."""
