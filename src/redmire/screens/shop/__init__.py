"""The screen between an expedition's waves: its ending, the choice of a route, and each player's counter."""
