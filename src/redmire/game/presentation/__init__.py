"""What the picture, the HUD and the sound follow in a run. None of it changes the run."""
