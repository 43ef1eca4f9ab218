"""The three methods that trace a path from a launch, in the geometry's frame and forwards in time."""
