"""Shots, particles and the marks of attacks."""
