"""Projectiles, effects and deaths."""
