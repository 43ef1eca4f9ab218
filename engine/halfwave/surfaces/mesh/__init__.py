"""A triangle mesh as a `Surface`."""
