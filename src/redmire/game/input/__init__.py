"""Keys, pads and the mouse become input records here."""
