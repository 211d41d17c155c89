"""Benchmarks. Each module is a command, which exits with status 1 if a figure misses its target, or *bar*."""
