"""The tutorials, which hold a run until the player has done each step."""
