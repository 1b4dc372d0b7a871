"""Decides whether a run is ranked and a map is published. It knows nothing of the database."""
