"""The drop-down console on screen."""
