"""Playing together: the host's lobby and clock, and a guest's copy of its run."""
