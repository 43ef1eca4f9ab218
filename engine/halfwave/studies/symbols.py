"""The symbol of h²Δ: the graph's energy at momentum ξ, which is |ξ|² on the manifold."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.progress import checkpoint
from halfwave.propagators import PROPAGATORS, PropagatorName, build_propagator
from halfwave.rendering.plots import Line, LinePlot
from halfwave.solver import GeodesicSolver
from halfwave.studies.launches import launch_free_packet
from halfwave.waves.packets import Packet

COHERENT_STATE_COUNT = 17  # each costs one matrix-vector product with Δ


@dataclass(frozen=True, eq=False)
class Symbol:
    momenta: Floats
    formula: Floats
    probes: Floats
    """The momenta of the coherent states."""
    measured: Floats
    """h² Re⟨ψ, Δψ⟩ at each of `probes`. The momentum spread adds about n·h²/(2 width²) near 0."""
    speeds: dict[PropagatorName, Floats]
    """The group speed at each of `momenta`, from the formula."""
    momentum: float
    """The momentum of the solver's packet."""
    propagator: PropagatorName

    @property
    def energy(self) -> float:
        return float(np.interp(self.momentum, self.momenta, self.formula))

    @property
    def speed(self) -> float:
        return float(np.interp(self.momentum, self.momenta, self.speeds[self.propagator]))

    def plot(self) -> LinePlot:
        visible_momenta = self.momenta[
            self.momenta**2 < 1.3 * max(float(self.formula.max()), self.momentum**2)
        ]
        lines = (
            Line("|ξ|²", visible_momenta, visible_momenta**2, "dashed", colour="muted"),
            Line("formula", self.momenta, self.formula, colour="path"),
            Line("measured", self.probes, self.measured, "dots"),
            Line("packet", [self.momentum], [self.energy], "dots", colour="warning"),
        )
        return LinePlot("Symbol of h²Δ", "momentum |ξ|", "energy", lines)

    def speed_plot(self) -> LinePlot:
        lines = (
            *(
                Line(
                    PROPAGATORS[name].title,
                    self.momenta,
                    speeds,
                    colour="path" if name == "halfwave" else "pinned",
                )
                for name, speeds in self.speeds.items()
            ),
            Line("packet", [self.momentum], [self.speed], "dots", colour="warning"),
        )
        return LinePlot("Speed that the symbol gives", "momentum |ξ|", "group speed", lines)


def symbol(solver: GeodesicSolver, start: ArrayLike, direction: ArrayLike) -> Symbol:
    """Return the symbol, from its formula and measured with coherent states at `start`, up to saturation."""
    wave, settings, h = launch_free_packet(solver, start, direction), solver.settings, solver.parameters.h
    laplacian, (packet,) = wave.laplacian, wave.terms
    assert isinstance(packet, Packet)
    max_momentum = max(2 * h * math.sqrt(laplacian.rate), 1.5 * settings.speed)
    momenta = np.linspace(0, max_momentum, 401)[1:]
    state_momenta = np.linspace(0, max_momentum, COHERENT_STATE_COUNT)

    def measure_energy(momentum: float) -> float:
        checkpoint("Measuring the symbol", momentum / max_momentum)
        coherent_state = replace(packet, momentum=packet.momentum * momentum / settings.speed)
        state = coherent_state.transform(wave.geometry.frame)(laplacian.points)
        return h**2 * laplacian.compute_energy(state)

    eigenvalues = laplacian.compute_flat_symbol(momenta / h)
    other_name: PropagatorName = "schrodinger" if settings.propagator == "halfwave" else settings.propagator
    names: tuple[PropagatorName, ...] = ("halfwave", other_name)
    speeds = {
        name: np.gradient(
            build_propagator(name, h, settings.shift).compute_frequencies(eigenvalues, laplacian.rate),
            momenta / h,
        )
        for name in names
    }
    measured = np.array([measure_energy(momentum) for momentum in state_momenta])
    return Symbol(
        momenta, h**2 * eigenvalues, state_momenta, measured, speeds, settings.speed, settings.propagator
    )
