"""The two ways to run the application: in a window, and in a terminal."""
