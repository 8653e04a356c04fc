"""Measurements beside their baselines; run one as `python -m benchmarks.NAME`."""
