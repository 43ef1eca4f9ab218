"""The paper's own experiments, as scenes."""

import math

from halfwave.scene import Scene, ShapeData
from halfwave.settings import Settings

# The paper gives no h for its spectrum, and neither ε nor h for its profiles: those are our choices.
_CIRCLE_SETTINGS = Settings("paper", epsilon=math.exp(-5), h=0.2)

PAPER_SCENES = {
    "circle": Scene(data=ShapeData(shape="circle", count=4000), settings=_CIRCLE_SETTINGS),
    "lattice-circle": Scene(data=ShapeData(shape="lattice-circle", count=4000), settings=_CIRCLE_SETTINGS),
    "sphere": Scene(data=ShapeData(count=6000), settings=Settings("paper", epsilon=math.exp(-3.4), h=0.2)),
}
