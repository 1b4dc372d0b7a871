"""Hosting, joining and the lobby."""
