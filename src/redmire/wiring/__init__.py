"""Builds the game's parts, commands and screens, and hands each the parts that it uses."""
