"""Plays the built-in content with the autopilot and prints the tables of docs/balance.md."""
