"""The console: its language, names, scripts, log and input line. It knows nothing of the game."""
