"""OpenGL drawing. It reads the world and never writes it."""
