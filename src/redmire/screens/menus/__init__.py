"""The main menu, and the screens that lead from it to a run."""
