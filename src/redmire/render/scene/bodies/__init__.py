"""Creatures, troopers, allies and pickups."""
