"""What the operating system gives: the window, keys, gamepads and sound."""
