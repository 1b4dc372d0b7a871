"""The deterministic simulation.

A run is a function of its `header`, its content, the `inputs` of each tick, and the `commands` between ticks.
Those modules are cheap to import. `run` and the autopilot load the Numba kernels.
"""
