"""The paper's method from its four components: an operator, a state, a propagator and an expectation."""

import numpy as np

import halfwave as hw

points = hw.shapes.Circle().sample(4000).points
times = [0.5, 1.0, 1.5, 2.0]

laplacian = hw.GraphLaplacian(points, epsilon=0.005)
packet = hw.coherent_state(points, start=[1, 0], direction=[0, 1], h=0.4)
waves = hw.propagate(laplacian, packet, times)
means = hw.expectation(waves, points)

for time, (x, y) in zip(times, means, strict=True):
    print(f"at t = {time} the mean is at the angle {np.arctan2(y, x):.3f}")
