class NetError(Exception):
    """Its text names the cause, for the user."""


class Misbehaved(NetError):
    """A peer sent what no copy of the game would."""
