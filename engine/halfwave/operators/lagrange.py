"""Lagrange elements on the reference triangle, with a separate degree on each edge."""

from functools import cache

import numpy as np
from numpy.polynomial import legendre

from halfwave.arrays import Floats

COMPLEX_STEP_SIZE = 1e-20


class LagrangeElement:
    """The nodes are the corners, then those inside each edge, from corner e to e + 1, then the interior's.

    The interior has the greatest of the edges' degrees. Integrals are means over the triangle.
    """

    def __init__(self, edge_degrees: tuple[int, ...]) -> None:
        self.edge_degrees, self.degree = edge_degrees, max(edge_degrees)
        corners = np.eye(3)
        edge_nodes = [
            corners[edge]
            + np.outer(_get_lobatto_points(degree)[1:-1], corners[(edge + 1) % 3] - corners[edge])
            for edge, degree in enumerate(edge_degrees)
        ]
        self._interior_powers = [(i, j) for i in range(self.degree - 2) for j in range(self.degree - 2 - i)]
        indices = np.array([(i + 1, j + 1, self.degree - i - j - 2) for i, j in self._interior_powers], int)
        # After Blyth and Pozrikidis.
        lobatto_points = _get_lobatto_points(self.degree)[indices.reshape(-1, 3)]
        self.nodes = np.vstack(
            [corners, *edge_nodes, lobatto_points + (1 - lobatto_points.sum(axis=1, keepdims=True)) / 3]
        )
        """(n, 3) barycentric coordinates."""
        self._coefficients = np.linalg.inv(self._evaluate_modes(self.nodes))

        points, weights = _get_quadrature(self.degree + 1)
        values = self.evaluate_basis(points)
        self.mass: Floats = (values.T * weights) @ values
        steps = 1j * COMPLEX_STEP_SIZE * (np.roll(corners, -1, axis=0) - corners)
        derivatives = self.evaluate_basis((points + steps[:, None]).reshape(-1, 3)).imag / COMPLEX_STEP_SIZE
        derivatives = derivatives.reshape(3, len(points), -1)
        self.edge_stiffness: Floats = (derivatives.mT * weights) @ derivatives
        """(3, n, n) products of the derivatives along each edge. The stiffness is their sum by cot θ / 2."""
        highest_modes = np.array([self._compute_highest_mode(edge) for edge in range(3)])
        self.edge_mass: Floats = highest_modes[:, :, None] * highest_modes[:, None]
        """(3, n, n) products of the coefficients of each edge's highest Legendre mode."""

    def evaluate_basis(self, barycentric: Floats) -> Floats:
        """Return the (M, n) values of the nodal basis."""
        return np.asarray(self._evaluate_modes(barycentric) @ self._coefficients)

    def _evaluate_modes(self, barycentric: Floats) -> Floats:
        """Return the (M, n) values of a hierarchical basis, whose edge modes vanish on other edges."""
        modes = [barycentric]
        for edge, degree in enumerate(self.edge_degrees):
            tail, head = barycentric[:, edge], barycentric[:, (edge + 1) % 3]
            if degree > 1:
                modes.append((tail * head)[:, None] * legendre.legvander(head - tail, degree - 2))
        if self._interior_powers:
            x, y = legendre.legvander(2 * barycentric.T[:2] - 1, self.degree - 3)
            x_powers, y_powers = np.transpose(self._interior_powers)
            modes.append(barycentric.prod(axis=1, keepdims=True) * x[:, x_powers] * y[:, y_powers])
        return np.hstack(modes)

    def _compute_highest_mode(self, edge: int) -> Floats:
        degree = self.edge_degrees[edge]
        abscissas, weights = legendre.leggauss(degree + 1)
        barycentric = np.roll(
            np.column_stack([1 - abscissas, 1 + abscissas, 0 * abscissas]) / 2, edge, axis=1
        )
        highest = legendre.legvander(abscissas, degree)[:, -1] * np.sqrt(2 * degree + 1)
        return np.asarray((weights / 2 * highest) @ self.evaluate_basis(barycentric))


get_element = cache(LagrangeElement)


@cache
def _get_lobatto_points(degree: int) -> Floats:
    """Return the `degree` + 1 Gauss–Lobatto points of [0, 1]."""
    roots = np.asarray(legendre.Legendre.basis(degree).deriv().roots().real, np.float64)
    return np.asarray(np.r_[0, (roots + 1) / 2, 1])


@cache
def _get_quadrature(order: int) -> tuple[Floats, Floats]:
    """Return barycentric points and weights for the mean of any polynomial up to degree 2·`order` − 2."""
    abscissas, weights = legendre.leggauss(order)
    u, v = (grid.ravel() for grid in np.meshgrid((abscissas + 1) / 2, (abscissas + 1) / 2))
    barycentric = np.column_stack([u, (1 - u) * v, (1 - u) * (1 - v)])
    return barycentric, np.outer(weights, weights).ravel() * (1 - u) / 2
