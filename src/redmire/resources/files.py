"""Careful access to single files on disk. Callers add the file's name to errors with `errors.explained`."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from redmire.resources.errors import ResourceError

MEBIBYTE = 1024 * 1024
MAX_FILE_SIZE = 256 * MEBIBYTE
LEFTOVERS = ".redmire-*.tmp"  # `replacing` leaves such files when it is killed.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2) if os.name == "nt" else ()


def describe_size(size: int) -> str:
    return f"{size // MEBIBYTE} MiB" if size and size % MEBIBYTE == 0 else f"{size:,} bytes"


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ResourceError(f"it is too large ({describe_size(size)}; the limit is {describe_size(limit)})")


def check_regular(path: Path) -> None:
    """Refuse folders, and the pipes and devices that would block or never end."""
    if "\0" in str(path):
        raise ResourceError("a file's name cannot hold a null character")
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        raise ResourceError("it is a folder")
    if not stat.S_ISREG(mode):
        raise ResourceError("it is a device, pipe or socket, not a regular file")


def read_file(path: Path, limit: int) -> bytes:
    """Return the whole of a regular file, refused unread if it holds more than `limit` bytes."""
    check_regular(path)
    size = path.stat().st_size
    check_size(size, limit)
    with path.open("rb") as file:
        return file.read(size)


def move_over(source: Path, target: Path) -> None:
    """Windows refuses while another copy of the game or a virus scanner has either open, so there it is tried again."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """Write a file that takes the place of `path` only once it is whole.

    A `durable` one waits for the disk, so that not even a power cut leaves it empty.
    """
    if path.exists():
        check_regular(path)
    temporary = path.with_name(LEFTOVERS.replace("*", os.urandom(8).hex()))
    try:
        with temporary.open("xb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        move_over(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)
