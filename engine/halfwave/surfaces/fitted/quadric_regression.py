"""Weighted least-squares quadrics through a point's neighbours, in any dimension."""

import numpy as np

from halfwave.arrays import Floats, Ints
from halfwave.numerics.jit import compute_dot_product, jit_compile

MAX_EXTRAPOLATION_DISTANCE = 1.5  # in fit radii: a quadric is invalid far from its samples
WEIGHT_SUPPORT_RATIO = 1.02  # above 1, so that equidistant furthest neighbours have a nonzero weight


def get_term_count(dimension: int) -> int:
    return (dimension + 1) * (dimension + 2) // 2


@jit_compile
def fit_quadrics(
    points: Floats,
    queries: Floats,
    neighbours: Ints,
    closest_points: Floats,
    tangents: Floats,
    second_forms: Floats,
    centroids: Floats,
    statistics: Floats,
) -> None:
    """Fill the arrays of a `QuadricFit`, one row for each of `queries`.

    Every ambient coordinate is regressed on the local principal coordinates, so any codimension works.
    """
    count, (dimension, ambient) = neighbours.shape[1], tangents.shape[1:]
    terms = (dimension + 1) * (dimension + 2) // 2
    offsets, root_weights = np.empty((ambient, count)), np.empty(count)
    design, gram = np.empty((terms, count)), np.empty((terms, terms))
    coefficients, axes = np.empty((terms, ambient)), np.empty((dimension, ambient))
    for index in range(len(queries)):
        query, tangent, centroid = queries[index], tangents[index], centroids[index]
        radius = _gather_weighted_offsets(query, points, neighbours[index], offsets, root_weights, centroid)
        _compute_principal_axes(offsets, axes, design)
        _build_design_matrix(offsets, root_weights, axes, design)
        total_weight = compute_dot_product(root_weights, root_weights)
        residual = _solve_least_squares(design, offsets, gram, coefficients) / total_weight

        # Gauss-Newton steps towards the closest point, starting from the query's principal coordinates.
        local, target, closest_point = design[0, :dimension], queries[index].copy(), closest_points[index]
        for axis in range(ambient):
            target[axis] = (query[axis] - centroid[axis]) / radius
        for a in range(dimension):
            local[a] = compute_dot_product(axes[a], target)
        for _ in range(2):
            _evaluate_quadric(coefficients, local, closest_point, tangent)
            for a in range(dimension):
                squared_norm = compute_dot_product(tangent[a], tangent[a])
                target_coordinate = compute_dot_product(tangent[a], target)
                step = (target_coordinate - compute_dot_product(tangent[a], closest_point)) / squared_norm
                local[a] = min(max(local[a] + step, -MAX_EXTRAPOLATION_DISTANCE), MAX_EXTRAPOLATION_DISTANCE)
        _evaluate_quadric(coefficients, local, closest_point, tangent)
        _orthonormalise_rows(tangent)
        _compute_second_fundamental_form(coefficients, axes, tangent, radius, second_forms[index])
        for axis in range(ambient):
            closest_point[axis] = centroid[axis] + radius * closest_point[axis]
        statistics[index, 3] = np.sqrt(compute_dot_product(local, local))
        statistics[index, 0] = _compute_rms_curvature(coefficients, dimension) / radius
        statistics[index, 1], statistics[index, 2] = np.sqrt(max(residual, 0.0)) * radius, radius


@jit_compile
def _gather_weighted_offsets(
    query: Floats, points: Floats, rows: Ints, offsets: Floats, root_weights: Floats, centroid: Floats
) -> float:
    """Fill `offsets` with weighted offsets from `centroid`, in units of the returned neighbourhood radius.

    Weights fall to zero at the last neighbour, so the fit is continuous in `query`.
    """
    for j, row in enumerate(rows):
        root_weights[j] = 0.0
        for axis in range(len(query)):
            offsets[axis, j] = points[row, axis] - query[axis]
            root_weights[j] += offsets[axis, j] ** 2
    nearest, furthest = root_weights[0], root_weights[len(rows) - 1]
    span = max(WEIGHT_SUPPORT_RATIO * (furthest - nearest), 1e-9 * furthest)
    radius, total = np.sqrt(span), 0.0
    for j in range(len(rows)):
        root_weights[j] = np.sqrt(max(1 - (root_weights[j] - nearest) / span, 0.0))
        total += root_weights[j] ** 2
    for axis in range(len(query)):
        mean = 0.0
        for j in range(len(rows)):
            mean += root_weights[j] ** 2 * offsets[axis, j] / total
        centroid[axis] = query[axis] + mean
        for j in range(len(rows)):
            offsets[axis, j] = root_weights[j] * (offsets[axis, j] - mean) / radius
    return float(radius)


@jit_compile
def _compute_principal_axes(offsets: Floats, axes: Floats, scratch: Floats) -> None:
    """Fill `axes` by subspace iteration from the largest `offsets`, without forming a D × D matrix."""
    ambient, count = offsets.shape
    residuals = scratch[-1]
    residuals[:] = 0.0
    for axis in range(ambient):
        for j in range(count):
            residuals[j] += offsets[axis, j] ** 2
    for a in range(len(axes)):
        furthest = np.argmax(residuals)
        for axis in range(ambient):
            axes[a, axis] = offsets[axis, furthest]
        _orthonormalise_rows(axes[: a + 1])
        _project_offsets(offsets, axes[a], scratch[a])
        for j in range(count):
            residuals[j] -= scratch[a, j] ** 2
    for _ in range(3):
        for a in range(len(axes)):
            _project_offsets(offsets, axes[a], scratch[a])
            for axis in range(ambient):
                axes[a, axis] = compute_dot_product(offsets[axis], scratch[a])
        _orthonormalise_rows(axes)


@jit_compile
def _project_offsets(offsets: Floats, direction: Floats, out: Floats) -> None:
    out[:] = 0.0
    for axis in range(len(direction)):
        for j in range(len(out)):
            out[j] += direction[axis] * offsets[axis, j]


@jit_compile
def _orthonormalise_rows(vectors: Floats) -> None:
    """Apply Gram-Schmidt to `vectors` in place, replacing dependent rows with coordinate axes."""
    for a, vector in enumerate(vectors):
        for fallback_axis in range(len(vector) + 1):
            initial_squared = compute_dot_product(vector, vector)
            for b in range(a):
                overlap = compute_dot_product(vector, vectors[b])
                for axis in range(len(vector)):
                    vector[axis] -= overlap * vectors[b, axis]
            if compute_dot_product(vector, vector) > 1e-12 * initial_squared:
                break
            vector[:] = 0.0
            vector[fallback_axis % len(vector)] = 1.0
        norm = np.sqrt(compute_dot_product(vector, vector))
        for axis in range(len(vector)):
            vector[axis] /= norm


@jit_compile
def _build_design_matrix(offsets: Floats, root_weights: Floats, axes: Floats, design: Floats) -> None:
    """Fill `design` with the rows 1, u_a and u_a u_b (a ≤ b), each multiplied by `root_weights`."""
    term = len(axes) + 1
    for a in range(len(axes)):
        _project_offsets(offsets, axes[a], design[a + 1])
    for j in range(len(root_weights)):
        design[0, j] = root_weights[j]
    for a in range(len(axes)):
        for b in range(a, len(axes)):
            for j in range(len(root_weights)):
                design[term, j] = design[a + 1, j] * design[b + 1, j] / max(root_weights[j], 1e-9)
            term += 1


@jit_compile
def _solve_least_squares(design: Floats, values: Floats, factor: Floats, coefficients: Floats) -> float:
    """Fill `coefficients` by Cholesky; return the squared residual. A ridge handles collinear samples."""
    terms = len(design)
    ridge = 1e-9 * compute_dot_product(design[0], design[0])
    for i in range(terms):
        for j in range(i + 1):
            remainder = compute_dot_product(design[i], design[j])
            for k in range(j):
                remainder -= factor[i, k] * factor[j, k]
            factor[i, j] = np.sqrt(max(remainder, 0.0) + ridge) if i == j else remainder / factor[j, j]
    residual = 0.0
    for axis in range(len(values)):
        residual += compute_dot_product(values[axis], values[axis])
        for i in range(terms):
            remainder = compute_dot_product(design[i], values[axis])
            for k in range(i):
                remainder -= factor[i, k] * coefficients[k, axis]
            coefficients[i, axis] = remainder / factor[i, i]
            residual -= coefficients[i, axis] ** 2
        for i in range(terms - 1, -1, -1):
            remainder = coefficients[i, axis]
            for k in range(i + 1, terms):
                remainder -= factor[k, i] * coefficients[k, axis]
            coefficients[i, axis] = remainder / factor[i, i]
    return residual


@jit_compile
def _evaluate_quadric(coefficients: Floats, local: Floats, point: Floats, derivatives: Floats) -> None:
    for axis in range(len(point)):
        point[axis] = coefficients[0, axis]
        for a in range(len(local)):
            point[axis] += coefficients[a + 1, axis] * local[a]
            derivatives[a, axis] = coefficients[a + 1, axis]
        term = len(local) + 1
        for a in range(len(local)):
            for b in range(a, len(local)):
                point[axis] += coefficients[term, axis] * local[a] * local[b]
                derivatives[a, axis] += coefficients[term, axis] * local[b]
                derivatives[b, axis] += coefficients[term, axis] * local[a]
                term += 1


@jit_compile
def _compute_second_fundamental_form(
    coefficients: Floats, axes: Floats, tangent: Floats, radius: float, second_forms: Floats
) -> None:
    """Fill `second_forms` with the normal component of the second derivatives along `tangent`."""
    dimension, term = len(axes), len(axes) + 1
    second_forms[:] = 0.0
    for a in range(dimension):
        for b in range(a, dimension):
            for i in range(dimension):
                for j in range(dimension):
                    weight = (
                        compute_dot_product(tangent[i], axes[a])
                        * compute_dot_product(tangent[j], axes[b])
                        / radius
                    )
                    for axis in range(axes.shape[1]):
                        second_forms[i, j, axis] += weight * coefficients[term, axis]
                        second_forms[j, i, axis] += weight * coefficients[term, axis]
            term += 1
    for i in range(dimension):
        for j in range(dimension):
            for a in range(dimension):
                overlap = compute_dot_product(second_forms[i, j], tangent[a])
                for axis in range(axes.shape[1]):
                    second_forms[i, j, axis] -= overlap * tangent[a, axis]


@jit_compile
def _compute_rms_curvature(coefficients: Floats, dimension: int) -> float:
    """Return the root mean square of the principal curvatures, which is 1 on every unit sphere."""
    term, total = dimension + 1, 0.0
    for a in range(dimension):
        for b in range(a, dimension):
            total += (4 if a == b else 2) * compute_dot_product(coefficients[term], coefficients[term])
            term += 1
    return float(np.sqrt(total / dimension))
