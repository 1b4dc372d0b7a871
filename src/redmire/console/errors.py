class ConsoleError(Exception):
    """A mistake in what the user asked for. Raise it from a command: the console shows it and goes on."""
