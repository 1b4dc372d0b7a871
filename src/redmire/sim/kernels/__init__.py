"""The compiled part of the simulation. `tick.advance` shows the update order; `world` holds what they work on.

To give the same bits on every machine they use no fastmath, no library trigonometry and only their own generator.
"""
