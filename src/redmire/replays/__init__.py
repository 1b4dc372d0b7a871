"""Stored runs brought back: replays to verify, watch and export, and saves to play on from."""
