"""The HUD and the keys of each mode that has rules of its own. Each mode has a `ModeView`."""
