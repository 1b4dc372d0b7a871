"""Playing a map from the editor: by hand, and by the autopilot."""
