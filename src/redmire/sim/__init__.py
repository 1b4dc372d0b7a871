"""The deterministic simulation.

`records`, `layout` and `loader` are cheap to import. `run`, `autopilot` and `workload` load the Numba kernels.
"""
