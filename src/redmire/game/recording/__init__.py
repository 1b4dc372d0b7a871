"""A live run and its tape: recording, playing back and seeking."""
