"""Finding, playing and publishing maps."""
