"""Players, what they carry and pick up, and their allies."""
