"""The graph Laplacian's spectrum against the manifold's, and a packet's spectral distribution."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from halfwave.arrays import Floats
from halfwave.geometry import Geometry
from halfwave.limits import Limit
from halfwave.numerics.lanczos import LanczosBasis
from halfwave.operators.laplacian import Laplacian
from halfwave.operators.spectrum import evaluate_on_rows
from halfwave.rendering.plots import Line, LinePlot
from halfwave.solver import GeodesicSolver
from halfwave.studies.exact import compute_reference_eigenvalues
from halfwave.studies.launches import launch_free_packet
from halfwave.validation import validate_integer

EIGENFUNCTION_VALUE_LIMIT = Limit("eigenfunction values (points × eigenvalues)", 1e7)
BAND_QUANTILES = (0.05, 0.95)  # of a packet's spectral mass, at the two edges of its band
QUADRATURE_STEP_COUNT = 120  # Lanczos steps; each adds one level to the `Occupation`


@dataclass(frozen=True, eq=False)
class Occupation:
    """The cumulative distribution of a packet's mass over the whole spectrum."""

    levels: Floats
    """Values of Δ, ascending."""
    below: Floats
    """The mass fraction below each of `levels`."""

    @property
    def band(self) -> tuple[float, float]:
        """The values of Δ that bound the central 90% of the mass."""
        low, high = np.interp(BAND_QUANTILES, self.below, self.levels)
        return float(low), float(high)


@dataclass(frozen=True, eq=False)
class Spectrum:
    eigenvalues: Floats
    reference: Floats
    """The manifold's eigenvalues."""
    exact: bool
    """False if the reference is Weyl's law."""
    predicted: Floats
    """The kernel's flat symbol evaluated at the `reference` eigenvalues."""
    _functions: Floats = field(repr=False)
    _laplacian: Laplacian = field(repr=False)
    _geometry: Geometry = field(repr=False)

    @property
    def nbytes(self) -> int:
        return self._functions.nbytes + self._laplacian.nbytes

    def evaluate_eigenfunction(self, index: int) -> Floats:
        """Return eigenfunction `index` on the input rows, (N,); NaN on unusable rows."""
        return evaluate_on_rows(self._geometry, self._laplacian, *self._get_eigenpair(index))[:, 0]

    def interpolate_eigenfunction(self, index: int, points: Floats) -> Floats:
        """Return eigenfunction `index` at (M, D) surface `points`, which need not be samples."""
        points = self._geometry.frame.transform_points(points)
        return self._laplacian.interpolate_eigenfunctions(*self._get_eigenpair(index), points)[:, 0]

    def _get_eigenpair(self, index: int) -> tuple[Floats, Floats]:
        index = validate_integer("index", index, 0, len(self.eigenvalues) - 1)
        return self.eigenvalues[[index]], self._functions[:, [index]]

    def plot(self, packet: Occupation | None = None) -> LinePlot:
        indices = np.arange(len(self.eigenvalues))
        computed_label = "graph" if self._laplacian.epsilon else "computed"
        lines = [
            Line("exact" if self.exact else "Weyl's law", indices, self.reference, colour="muted"),
            Line(computed_label, indices, self.eigenvalues, "dots", colour="path"),
        ]
        if self._laplacian.epsilon:
            lines.append(Line("from the symbol", indices, self.predicted, "dashed", colour="particle"))
        if packet:
            y_max = 1.05 * max(self.reference[-1], self.eigenvalues[-1])
            low, high = (np.full(2, min(edge, y_max)) for edge in packet.band)
            label = "packet's band" if packet.band[0] < y_max else "packet's band (higher up)"
            lines.append(Line(label, indices[[0, -1]], low, band=(low, high), colour="warning"))
        return LinePlot("Spectrum of Δ", "number", "eigenvalue", tuple(lines))


def spectrum(solver: GeodesicSolver, count: int) -> Spectrum:
    """Return the `count` smallest eigenvalues of the solver's operator, or all if it has fewer."""
    laplacian, geometry = solver.build_laplacian(count), solver.geometry
    count = min(count, len(laplacian))
    EIGENFUNCTION_VALUE_LIMIT.check(count * len(laplacian), "ask for fewer eigenvalues or use fewer points")
    eigenvalues, functions = laplacian.eigenpairs(count)
    reference, exact = compute_reference_eigenvalues(geometry, count)
    predicted = laplacian.compute_flat_symbol(np.sqrt(reference))
    return Spectrum(
        eigenvalues, reference, exact, predicted, functions.astype(np.float32), laplacian, geometry
    )


def compute_max_eigenvalue_count(solver: GeodesicSolver) -> int:
    return int(EIGENFUNCTION_VALUE_LIMIT.maximum // len(solver.laplacian))


def occupation(solver: GeodesicSolver, start: ArrayLike, direction: ArrayLike) -> Occupation:
    """Return the packet's spectral distribution by Lanczos quadrature, which needs no eigenfunctions."""
    wave = launch_free_packet(solver, start, direction)
    basis = LanczosBasis(wave.laplacian, wave.initial_state.node_values)
    projection = basis.compute_projection(QUADRATURE_STEP_COUNT, "Finding the packet's band")
    # The basis leaves out the constant function, whose eigenvalue is 0.
    levels = np.r_[0, wave.laplacian.compute_eigenvalues(projection.ritz_values[::-1])]
    weights = projection.spectral_weights
    mass_fractions = np.r_[max(1 - weights.sum(), 0), weights[::-1]]
    return Occupation(levels, mass_fractions.cumsum() - mass_fractions / 2)
