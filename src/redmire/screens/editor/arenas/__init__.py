"""The pages for arenas, modes and sites, and what other pages draw over an arena."""
