"""A browser tab's state and the background jobs that compute its results. Needs no display."""
