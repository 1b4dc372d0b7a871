"""Scores, replays, statistics and the collections."""
