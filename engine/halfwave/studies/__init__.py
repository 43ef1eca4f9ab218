"""The paper's figures for any cloud. Each result's `plot()` can be passed to `export.plot_image`."""

from halfwave.studies.convergence import Convergence, converge
from halfwave.studies.cutoffs import Cutoff, FilteredPacket, filter_packet
from halfwave.studies.exact import compute_reference_eigenvalues
from halfwave.studies.phase_space import Husimi, husimi
from halfwave.studies.profiles import Profiles, profiles
from halfwave.studies.propagators import (
    DistanceCurve,
    build_propagator_sweep,
    distance_curve,
    propagator_heatmaps,
    propagator_maps,
    regime_lines,
)
from halfwave.studies.published import PAPER_SCENES
from halfwave.studies.refinements import Refinement, samples_needed
from halfwave.studies.spectra import Occupation, Spectrum, occupation, spectrum
from halfwave.studies.spreading import Spreading, spreading
from halfwave.studies.swarm import Swarm, swarm
from halfwave.studies.symbols import Symbol, symbol

__all__ = [
    "PAPER_SCENES",
    "Convergence",
    "Cutoff",
    "DistanceCurve",
    "FilteredPacket",
    "Husimi",
    "Occupation",
    "Profiles",
    "Refinement",
    "Spectrum",
    "Spreading",
    "Swarm",
    "Symbol",
    "build_propagator_sweep",
    "compute_reference_eigenvalues",
    "converge",
    "distance_curve",
    "filter_packet",
    "husimi",
    "occupation",
    "profiles",
    "propagator_heatmaps",
    "propagator_maps",
    "regime_lines",
    "samples_needed",
    "spectrum",
    "spreading",
    "swarm",
    "symbol",
]
