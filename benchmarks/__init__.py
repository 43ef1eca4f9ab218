"""Benchmarks, each measured against its baseline in the same run. See `python -m benchmarks --help`."""
