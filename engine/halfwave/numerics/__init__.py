"""Numerical infrastructure: JIT compilation, threading, spatial indexing and linear solvers."""
