"""The 3-D viewport and its message protocol."""
