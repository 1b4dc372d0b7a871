"""What travels between the copies of an online game, and how. It knows nothing of the game on screen."""
