"""What the game keeps in the home folder. Every format carries a version."""
