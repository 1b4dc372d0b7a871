class ModFailed(RuntimeError):
    """A mod could not start, or raised in a hook. The match cannot go on without it."""


class TrialError(Exception):
    """Why `redmire bot` stopped, as its user should read it."""
