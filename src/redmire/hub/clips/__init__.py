"""Films a short clip of each record."""
