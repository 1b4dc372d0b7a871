"""The `.po` files that translate the game, and the codes of their languages."""
