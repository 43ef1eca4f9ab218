"""A multifrontal Cholesky factorization, laid out for many solves with a complex right-hand side.

SciPy's SuperLU takes several times as long to factorize and to solve, and a wave needs a solve at each step.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from halfwave.arrays import Complexes, Floats, Ints
from halfwave.numerics.dissection import EliminationTree
from halfwave.numerics.jit import jit_compile
from halfwave.numerics.parallel import run_parallel

PROGRESS_STAGE = "Factorizing"
SOLVE_COST_PER_ENTRY = 0.25  # an underestimate: a second thread is no faster while the factor is in cache


class CholeskyFactorization:
    """The factorization of a positive definite `matrix` in elimination order, computed in double precision.

    A front [[A, B], [Bᵀ, C]] is stored as the dense panel [A⁻¹, −A⁻¹B], in `real_type`.
    """

    def __init__(self, matrix: csr_array, tree: EliminationTree, real_type: type[np.floating[Any]]) -> None:
        pivot_counts, boundary_counts = np.diff(tree.pivot_starts), np.diff(tree.boundary_starts)
        sizes = pivot_counts + boundary_counts
        panel_starts = np.r_[0, np.cumsum(pivot_counts * sizes)]
        self.entry_count, self._max_size = int(panel_starts[-1]), int(sizes.max())
        panels: Floats = np.empty(self.entry_count, real_type)
        self._layout = tree.pivot_starts, tree.boundary_starts, tree.boundaries, panel_starts, panels
        levels = [np.arange(first, last) for first, last in pairwise(tree.level_starts)]
        self._root, halves = levels[-1], (level.reshape(2, -1) for level in levels[:-1])
        self._subtrees = np.hstack([np.empty((2, 0), self._root.dtype), *halves])

        rows = matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), matrix.data
        child_updates = np.zeros(1, np.int64), np.empty(0)
        for first, last in pairwise(tree.level_starts):
            update_starts = np.r_[0, np.cumsum(boundary_counts[first:last] ** 2)]
            updates = update_starts, np.empty(update_starts[-1])
            level_panels = np.empty(panel_starts[last] - panel_starts[first])
            layout = *self._layout[:-1], level_panels
            arguments: tuple[Any, ...] = *rows, *layout, *child_updates, *updates, int(first)
            factorize = partial(_factorize_fronts, *arguments)
            cost = sizes[first:last] ** 2 @ (10 + pivot_counts[first:last] / 4)
            run_parallel(factorize, int(last - first), cost, PROGRESS_STAGE)
            panels[panel_starts[first] : panel_starts[last]], child_updates = level_panels, updates

    def solve(self, vector: Complexes) -> Complexes:
        """Return the solution for the (N,) right-hand side `vector`.

        The root's two subtrees run in parallel. The second accumulates into a copy of the root's entries.
        """
        size, root_start = len(vector), int(self._layout[0][-2])
        solution = np.zeros(2 * size - root_start, np.result_type(self._layout[-1].dtype, np.complex64))
        solution[:size] = vector

        def run_subtrees(substitute: Callable[..., None]) -> None:
            def run_range(first: int, last: int) -> None:
                for subtree in range(first, last):
                    substitute(
                        *self._layout,
                        self._subtrees[subtree],
                        self._max_size,
                        solution,
                        subtree * (size - root_start),
                    )

            run_parallel(run_range, 2, SOLVE_COST_PER_ENTRY * self.entry_count)

        run_subtrees(_substitute_forwards)
        solution[root_start:size] += solution[size:]
        _substitute_backwards(*self._layout, self._root, self._max_size, solution, 0)
        run_subtrees(_substitute_backwards)
        return solution[:size]


@jit_compile
def _factorize_fronts(
    row_starts: Ints,
    columns: Ints,
    entries: Floats,
    pivot_starts: Ints,
    boundary_starts: Ints,
    boundaries: Ints,
    panel_starts: Ints,
    panels: Floats,
    child_starts: Ints,
    child_updates: Floats,
    update_starts: Ints,
    updates: Floats,
    level_start: int,
    first: int,
    last: int,
) -> None:
    """Factorize fronts `first` to `last` of one level, given the Schur complements of the level before."""
    local_indices = np.empty(len(row_starts) - 1, np.int64)
    for index in range(first, last):
        front = level_start + index
        start, boundary = pivot_starts[front], boundaries[boundary_starts[front] : boundary_starts[front + 1]]
        count = pivot_starts[front + 1] - start
        size = count + len(boundary)
        for i in range(size):
            local_indices[start + i if i < count else np.int64(boundary[i - count])] = i
        dense = np.zeros((size, size))
        for i in range(count):
            for entry in range(row_starts[start + i], row_starts[start + i + 1]):
                if columns[entry] >= start:
                    dense[i, local_indices[columns[entry]]] = entries[entry]
        for child_index in range(2 * index, 2 * index + 2 if level_start else 0):
            child = level_start - (len(child_starts) - 1) + child_index
            coupled = local_indices[boundaries[boundary_starts[child] : boundary_starts[child + 1]]].astype(
                np.uint64
            )
            for i in range(len(coupled)):
                row, update = dense[coupled[i]], child_updates[child_starts[child_index] + i * len(coupled) :]
                for j in range(len(coupled)):
                    row[coupled[j]] += update[j]

        inverse_root = np.linalg.inv(np.linalg.cholesky(dense[:count, :count]))
        scaled = np.zeros((count, size))
        for i in range(count):
            scaled[i, i] = 1
            for j in range(count, size):
                scaled[i, j] = -dense[i, j]
        scaled = inverse_root @ scaled
        panel = (inverse_root.T @ scaled).ravel()
        for i in range(len(panel)):
            panels[panel_starts[front] - panel_starts[level_start] + i] = panel[i]
        coupling = scaled[:, count:].copy()
        product = coupling.T @ coupling
        for i in range(len(boundary)):
            update = updates[update_starts[index] + i * len(boundary) :]
            for j in range(len(boundary)):
                update[j] = dense[count + i, count + j] - product[i, j]


@jit_compile
def _substitute_forwards(
    pivot_starts: Ints,
    boundary_starts: Ints,
    boundaries: Ints,
    panel_starts: Ints,
    panels: Floats,
    fronts: Ints,
    max_size: int,
    vector: Complexes,
    root_offset: int,
) -> None:
    """Apply forward substitution to `vector` in place, four rows at a time to reduce memory loads."""
    real = np.empty(max_size, panels.dtype)
    imag = np.empty(max_size, panels.dtype)
    zero = panels.dtype.type(0)
    root_start = pivot_starts[-2]
    for front in fronts:
        pivots = vector[pivot_starts[front] : pivot_starts[front + 1]]
        boundary = boundaries[boundary_starts[front] : boundary_starts[front + 1]]
        count, size = len(pivots), len(pivots) + len(boundary)
        for j in range(len(boundary)):
            real[j] = imag[j] = zero
        for i in range(0, count, 4):
            a, b, c, d = _get_rows(panels, panel_starts[front] + count, size, i, count)
            w = pivots[i]
            x = pivots[i + 1] if i + 1 < count else w - w
            y = pivots[i + 2] if i + 2 < count else w - w
            z = pivots[i + 3] if i + 3 < count else w - w
            for j in range(len(boundary)):
                real[j] += a[j] * w.real + b[j] * x.real + c[j] * y.real + d[j] * z.real
                imag[j] += a[j] * w.imag + b[j] * x.imag + c[j] * y.imag + d[j] * z.imag
        for j in range(len(boundary)):
            vector[boundary[j] + root_offset * (boundary[j] >= root_start)] += complex(real[j], imag[j])


@jit_compile
def _substitute_backwards(
    pivot_starts: Ints,
    boundary_starts: Ints,
    boundaries: Ints,
    panel_starts: Ints,
    panels: Floats,
    fronts: Ints,
    max_size: int,
    vector: Complexes,
    _root_offset: int,
) -> None:
    real = np.empty(max_size, panels.dtype)
    imag = np.empty(max_size, panels.dtype)
    zero = panels.dtype.type(0)
    for front in fronts[::-1]:
        pivots = vector[pivot_starts[front] : pivot_starts[front + 1]]
        boundary = boundaries[boundary_starts[front] : boundary_starts[front + 1]]
        count, size = len(pivots), len(pivots) + len(boundary)
        for j in range(count):
            real[j], imag[j] = pivots[j].real, pivots[j].imag
        for j in range(len(boundary)):
            real[count + j], imag[count + j] = vector[boundary[j]].real, vector[boundary[j]].imag
        for i in range(0, count, 4):
            a, b, c, d = _get_rows(panels, panel_starts[front], size, i, count)
            a_real = a_imag = b_real = b_imag = c_real = c_imag = d_real = d_imag = zero
            for j in range(size):
                a_real, a_imag = a_real + a[j] * real[j], a_imag + a[j] * imag[j]
                b_real, b_imag = b_real + b[j] * real[j], b_imag + b[j] * imag[j]
                c_real, c_imag = c_real + c[j] * real[j], c_imag + c[j] * imag[j]
                d_real, d_imag = d_real + d[j] * real[j], d_imag + d[j] * imag[j]
            reals, imags = (a_real, b_real, c_real, d_real), (a_imag, b_imag, c_imag, d_imag)
            for k in range(min(4, count - i)):
                pivots[i + k] = complex(reals[k], imags[k])


@jit_compile
def _get_rows(
    panels: Floats, start: int, size: int, first: int, count: int
) -> tuple[Floats, Floats, Floats, Floats]:
    """Return four rows of a panel from `first` on, repeating its last row past `count`."""
    return (
        panels[start + first * size :],
        panels[start + min(first + 1, count - 1) * size :],
        panels[start + min(first + 2, count - 1) * size :],
        panels[start + min(first + 3, count - 1) * size :],
    )
