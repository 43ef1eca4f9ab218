"""Built-in manifolds, with seeded samplers and exact geodesics."""

from halfwave.shapes.billiards import Billiard, Disc, Stadium
from halfwave.shapes.cube import Cube
from halfwave.shapes.flat import FlatTorus, SwissRoll
from halfwave.shapes.images import RotatingImages
from halfwave.shapes.implicit import ImplicitSurface
from halfwave.shapes.shape import Shape
from halfwave.shapes.spheres import Circle, Hemisphere, LatticeCircle, Sphere, ThreeSphere
from halfwave.shapes.surfaces import Ellipsoid, GenusTwo, Peanut, Torus
from halfwave.validation import validate_choice

__all__ = [
    "SHAPES",
    "Billiard",
    "Circle",
    "Cube",
    "Disc",
    "Ellipsoid",
    "FlatTorus",
    "GenusTwo",
    "Hemisphere",
    "ImplicitSurface",
    "LatticeCircle",
    "Peanut",
    "RotatingImages",
    "Shape",
    "Sphere",
    "Stadium",
    "SwissRoll",
    "ThreeSphere",
    "Torus",
    "named",
]

SHAPES: dict[str, Shape] = {
    "circle": Circle(),
    "lattice-circle": LatticeCircle(),
    "sphere": Sphere(),
    "torus": Torus(),
    "flat-torus": FlatTorus(),
    "3-sphere": ThreeSphere(),
    "ellipsoid": Ellipsoid(),
    "peanut": Peanut(),
    "genus-2": GenusTwo(),
    "cube": Cube(),
    "disc": Disc(),
    "stadium": Stadium(),
    "hemisphere": Hemisphere(),
    "swiss-roll": SwissRoll(),
    "rotating-images": RotatingImages(),
}


def named(name: str) -> Shape:
    """Return the built-in shape `name`. Raise SettingError, listing the valid names, if it is unknown."""
    validate_choice("shape", name, tuple(SHAPES))
    return SHAPES[name]
