"""The errors that this package raises. Their messages are written for the player."""

from collections.abc import Iterator
from contextlib import contextmanager

from redmire.translation import N_, joined, message_of, translatable

# The system says these in English. They are listed so that they are translated too.
SYSTEM_CAUSES = (
    N_("No such file or directory"),
    N_("Permission denied"),
    N_("No space left on device"),
    N_("Read-only file system"),
    N_("Connection refused"),
    N_("Network is unreachable"),
    N_("Name or service not known"),
    N_("timed out"),
)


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
        raise type(error)(joined(": ", [context, message_of(error)])) from error
    except OSError as error:
        kind = NotFound if isinstance(error, FileNotFoundError) else ResourceError
        raise kind(joined(": ", [context, translatable(error.strerror or str(error))])) from error
