"""The world's art, and the sculpting code that the icons share."""
