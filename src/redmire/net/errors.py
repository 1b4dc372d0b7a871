class NetError(Exception):
    """Its text names the cause, for the user."""


class BehindAnotherRouter(NetError):
    """The router's outer address is not on the internet, so no port that it forwards would help."""


class Misbehaved(NetError):
    """A peer sent what no copy of the game would."""
