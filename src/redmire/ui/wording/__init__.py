"""Runs, rankings and creatures in words for players."""
