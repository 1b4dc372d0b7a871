"""The console commands that act on the game, by subject. Each module has a `register`."""
