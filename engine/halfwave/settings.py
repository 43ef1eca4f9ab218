"""The solver's settings. A value of None is chosen automatically from the data."""

import math
from dataclasses import dataclass, fields
from typing import Annotated, Literal, TypeAlias

from annotated_types import Ge

from halfwave.errors import SettingError
from halfwave.propagators import PROPAGATORS, PropagatorName
from halfwave.validation import NonNegative, Positive, validate

Method: TypeAlias = Literal["refined", "paper", "classical"]
KernelName: TypeAlias = Literal["gaussian", "epanechnikov", "triweight"]
Estimator: TypeAlias = Literal["mean", "cutoff-mean", "local-mean", "peak"]
Coordinates: TypeAlias = Literal["ambient", "local"]
BoundaryCondition: TypeAlias = Literal["neumann", "dirichlet"]


@dataclass(frozen=True)
class Cures:
    """The refined method's corrections to the paper's method. Each can be disabled separately."""

    nodes: bool = True
    """Compute on evenly spaced nodes of the surface instead of on the samples."""
    weights: bool = True
    """Quadrature weights w with Kw ≈ 1."""
    dispersion: bool = True
    """The generator −(4/ε) ln A in place of (4/ε)(I − A)."""
    projection: bool = True
    """Keep the mean where it is on the surface, instead of snapping it to a sample after each segment."""
    relaunch: bool = True
    """Restore the packet's width after each short segment. If False, the packet spreads freely."""
    arc_length: bool = True
    """Parametrise the path by arc length, since the mean of a spreading packet lags."""


@dataclass(frozen=True)
class Settings:
    method: Method = "refined"
    epsilon: Positive | None = None
    """The kernel's squared bandwidth, in squared units of the data."""
    h: Positive | None = None
    """The packet's wavelength over 2π."""
    width: Positive | None = None
    """The packet's envelope is exp(−r²/2 width²)."""
    length: Positive | None = None
    """ℓ in width² = h·ℓ. The default is the cloud's length scale."""
    dimension: Annotated[int, Ge(1)] | None = None
    noise: NonNegative | None = None
    """Standard deviation of the samples about the surface, along one axis."""
    lam: NonNegative = 1.0
    """The density normalisation λ. The refined method's weights replace it."""
    kernel: KernelName = "gaussian"
    propagator: PropagatorName = "halfwave"
    estimator: Estimator = "mean"
    coordinates: Coordinates = "ambient"
    """Whether the packet's envelope is defined in the ambient space or in the tangent plane."""
    shift: NonNegative = 0.0
    """The Tikhonov shift under the half-wave's square root."""
    speed: Positive = 1.0
    """|ξ|. A Schrödinger packet moves at this speed; a half-wave only changes its wavelength."""
    tolerance: Positive = 1e-3
    """Relative L² error allowed in the propagated wave."""
    cures: Cures = Cures()
    boundary_condition: BoundaryCondition = "neumann"
    """At a boundary, the wave's normal derivative is zero (Neumann), or the wave itself (Dirichlet)."""

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, validate(field.name, getattr(self, field.name), field.type))
        if self.method == "refined" and self.kernel != "gaussian":
            raise SettingError(
                f"kernel={self.kernel!r} is for the paper's method: use that, or the Gaussian kernel."
            )
        if self.method == "paper" and self.boundary_condition != "neumann":
            raise SettingError(
                "The paper's graph has no Dirichlet condition: "
                "use boundary_condition='neumann', or the refined method."
            )

    @property
    def uses_relaunch(self) -> bool:
        return self.method == "refined" and self.cures.relaunch

    @property
    def reflects_at_boundary(self) -> bool:
        """Whether a path reflects at a boundary. Only a free wave's does; the others end there."""
        return self.method != "classical" and not self.uses_relaunch

    @property
    def is_adaptive(self) -> bool:
        """Whether the solver adapts the size of a relaunched packet to the local geometry."""
        return (
            self.uses_relaunch
            and self.cures.nodes
            and self.cures.projection
            and not (self.epsilon or self.h or self.width)
        )

    @property
    def packet_width(self) -> float:
        """A free packet's width, once h and ℓ are set."""
        assert self.h
        assert self.length
        return self.width or math.sqrt(self.h * self.length)

    @property
    def pace(self) -> float:
        """The speed of the classical particle that the packet should follow."""
        return self.speed ** (PROPAGATORS[self.propagator].order - 1)
