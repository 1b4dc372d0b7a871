"""How creatures move and attack."""
