"""player.key: the Ed25519 key by which other machines know this player."""

import os
import secrets
from pathlib import Path
from typing import Annotated

import msgspec

from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import read_file

KEY_NAME, FORMAT_VERSION, SECRET_BYTES = "player.key", 1, 32
_LARGEST_FILE = 4096


class _Version(msgspec.Struct):
    format: int


class _StoredKey(_Version):
    secret: Annotated[bytes, msgspec.Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]


def secret_in(home: Path) -> bytes:
    """Return the private key, which is made on first use. Raises ResourceError, and never replaces a file."""
    path = home / KEY_NAME
    try:
        return _read(path)
    except NotFound:
        _create(path)
    return _read(path)


def _read(path: Path) -> bytes:
    with explained(f"Cannot read '{path}'"):
        data = read_file(path, _LARGEST_FILE)
        try:
            if (version := msgspec.json.decode(data, type=_Version).format) > FORMAT_VERSION:
                raise ResourceError(f"it has format {version}, from a newer Redmire")
            return msgspec.json.decode(data, type=_StoredKey).secret
        except ValueError as error:
            raise ResourceError(f"it is damaged: {error}") from error


def _create(path: Path) -> None:
    with explained(f"Cannot save '{path}'"):
        try:
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(msgspec.json.encode(_StoredKey(FORMAT_VERSION, secrets.token_bytes(SECRET_BYTES))))
                file.flush()
                os.fsync(file.fileno())
        except FileExistsError:
            pass  # Another copy of the game has just made it.
        except OSError:
            path.unlink(missing_ok=True)
            raise
