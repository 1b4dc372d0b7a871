"""What sets the modes apart: how one is chosen, where its creatures come from, and its own rules."""
