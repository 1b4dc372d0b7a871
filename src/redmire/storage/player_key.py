"""player.key: the Ed25519 key by which other machines know this player. Every function raises ResourceError."""

import os
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec

from redmire.resources.errors import NotFound, ResourceError, explained
from redmire.resources.files import move_over, read_file
from redmire.resources.text import decode_text
from redmire.translation import translatable

KEY_NAME, FORMAT_VERSION, SECRET_BYTES = "player.key", 1, 32
_LARGEST_FILE = 4096
_NO_KEY = "it is damaged, or not a Redmire key. A key comes from: redmire key export FILE"


class _Version(msgspec.Struct):
    format: int


class _StoredKey(_Version):
    secret: Annotated[bytes, msgspec.Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]


def secret_in(home: Path) -> bytes:
    """Return the private key, which is made on first use. It never replaces a file."""
    path = home / KEY_NAME
    try:
        return _read(path)
    except NotFound:
        _create(path, secrets.token_bytes(SECRET_BYTES))  # Another copy of the game may have just made it.
    return _read(path)


def existing_secret_in(home: Path) -> bytes:
    try:
        return _read(home / KEY_NAME)
    except NotFound:
        raise ResourceError(
            f"There is no key in '{home}'. One is made when you first go online or name a hub"
        ) from None


def export_key(home: Path, path: Path) -> None:
    """It never replaces a file, which may be the only copy of another key."""
    secret = existing_secret_in(home)
    if not (_create(path, secret) or _holds(path, secret)):
        raise ResourceError(translatable("Cannot save '{path}': it exists; choose another name", path=path))


def import_key(home: Path, source: Path) -> Path | None:
    """Make an exported key the player's. Returns where the key that it replaced is kept, if there was one."""
    secret, path, kept = _read(source), home / KEY_NAME, None
    if _holds(path, secret):
        return None
    if os.path.lexists(path):
        names = (home / f"player-before-{number}.key" for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        with explained(f"Cannot move '{path}'"):
            move_over(path, kept)
    if not _create(path, secret):
        raise ResourceError(f"A running game has just made '{path}' anew; quit it, and import again")
    return kept


def _holds(path: Path, secret: bytes) -> bool:
    with suppress(ResourceError):
        return _read(path) == secret
    return False


def _read(path: Path) -> bytes:
    with explained(translatable("Cannot read '{path}'", path=path)):
        if path.is_file() and path.stat().st_size > _LARGEST_FILE:
            raise ResourceError(_NO_KEY)
        text = decode_text(read_file(path, _LARGEST_FILE))
        try:
            if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT_VERSION:
                raise ResourceError(f"it has format {version}, from a newer Redmire")
            return msgspec.json.decode(text, type=_StoredKey).secret
        except ValueError as error:
            raise ResourceError(_NO_KEY) from error


def _create(path: Path, secret: bytes) -> bool:
    """Write a file that only its owner can read. Returns False if it exists."""
    with explained(translatable("Cannot save '{path}'", path=path)):
        try:
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(msgspec.json.encode(_StoredKey(FORMAT_VERSION, secret)))
                file.flush()
                os.fsync(file.fileno())
        except FileExistsError:
            return False
        except OSError:
            path.unlink(missing_ok=True)
            raise
    return True
