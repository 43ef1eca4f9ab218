"""The half-wave on a mesh by NGSolve: its elements and sparse Cholesky, under shift-and-invert Lanczos."""

import time
from collections.abc import Iterator

import netgen.meshing
import ngsolve
import numpy as np
from scipy.linalg import eigh_tridiagonal

from halfwave import Packet
from halfwave.arrays import Complexes, Floats, Ints


def propagate_with_ngsolve(
    vertices: Floats, faces: Ints, packet: Packet, degree: int, shift: float, step_counts: list[int]
) -> Iterator[tuple[Complexes, float]]:
    """Yield the vertex values at t = 1 after each step count, and the seconds that they take from scratch."""
    start_time = time.perf_counter()
    netgen_mesh = netgen.meshing.Mesh(dim=3)
    netgen_mesh.AddPoints(np.ascontiguousarray(vertices))
    region = netgen_mesh.AddRegion("surface", dim=2)
    netgen_mesh.AddElements(dim=2, index=region, data=faces.astype(np.int32), base=0)
    mesh = ngsolve.Mesh(netgen_mesh)
    space = ngsolve.H1(mesh, order=degree)
    u, v = space.TnT()
    mass = ngsolve.BilinearForm(u * v * ngsolve.ds).Assemble().mat
    gradients = ngsolve.grad(u).Trace() * ngsolve.grad(v).Trace()
    shifted = ngsolve.BilinearForm((gradients + shift * u * v) * ngsolve.ds, symmetric=True).Assemble().mat
    inverse = shifted.Inverse(space.FreeDofs(), inverse="sparsecholesky")

    offset = ngsolve.CF((ngsolve.x, ngsolve.y, ngsolve.z)) - ngsolve.CF(tuple(packet.centre))
    envelope, phase = (
        ngsolve.exp(-offset * offset / (2 * packet.width**2)),
        offset * ngsolve.CF(tuple(packet.momentum)),
    )
    function, parts = ngsolve.GridFunction(space), []
    for part in (ngsolve.cos, ngsolve.sin):
        function.Set(envelope * part(phase), dual=True, definedon=mesh.Boundaries(".*"))
        parts.append(function.vec.FV().NumPy().copy())
    source, image = function.vec.CreateVector(), function.vec.CreateVector()

    def apply_matrix(matrix: ngsolve.BaseMatrix, vector: Floats) -> Floats:
        """Complex vectors are (2, n) reals: two real solves are faster than a complex factor's one."""
        result = np.empty_like(vector)
        for row, values in zip(result, vector, strict=True):
            source.FV().NumPy()[:] = values
            matrix.Mult(source, image)
            row[:] = image.FV().NumPy()
        return result

    residual, current, diagonal, off_diagonal, basis = np.array(parts), 0.0, [], [], []
    for step in range(1, max(step_counts) + 1):
        weighted = apply_matrix(mass, residual)
        off_diagonal.append(norm := np.sqrt(np.vdot(residual, weighted)))
        previous, current, weighted = current, residual / norm, weighted / norm
        basis.append(
            current[0, : len(vertices)] + 1j * current[1, : len(vertices)]
        )  # the hierarchical basis lists the vertex values first
        residual = apply_matrix(inverse, weighted) - norm * previous
        diagonal.append(np.vdot(weighted, residual))
        residual -= diagonal[-1] * current
        if step in step_counts:
            pause_time = time.perf_counter()
            ritz_values, rotation = eigh_tridiagonal(diagonal, off_diagonal[1:])
            phases = np.exp(-1j * np.sqrt(np.abs(1 / ritz_values - shift)))
            yield (rotation @ (phases * rotation[0])) @ np.array(basis), time.perf_counter() - start_time
            start_time += time.perf_counter() - pause_time
