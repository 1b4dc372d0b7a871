"""The game around the simulation: settings, controls, runs and what is kept of them. No drawing happens here."""
