"""The game's states and the machine that moves between them. No drawing or input happens here."""
