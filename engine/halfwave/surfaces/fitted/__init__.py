"""The `Surface` that is fitted to bare points."""
