"""Widgets, the HUD and the console's view. All of it handles input without a window; only `draw` needs one."""
