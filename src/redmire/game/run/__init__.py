"""Choosing a run, starting it, and giving it its ticks."""
