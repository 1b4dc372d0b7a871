"""Decides whether a run is ranked, and with which score. It knows nothing of the database."""
