"""The errors that this package raises. Their messages are written for the player."""

from collections.abc import Iterator
from contextlib import contextmanager


class ResourceError(Exception):
    """A file cannot be read, written or decoded."""


class NotFound(ResourceError):
    """No file has that name."""


@contextmanager
def explained(context: str) -> Iterator[None]:
    """Turn an OS error into a `ResourceError`, and put `context` in front of the cause of either."""
    try:
        yield
    except ResourceError as error:
        raise type(error)(f"{context}: {error}") from error
    except OSError as error:
        kind = NotFound if isinstance(error, FileNotFoundError) else ResourceError
        raise kind(f"{context}: {error.strerror or error}") from error
