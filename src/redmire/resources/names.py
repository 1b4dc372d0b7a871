"""File names as players and packs write them: either slash, any letter case."""

import posixpath
import re
import unicodedata
from collections.abc import Container, Sequence

from redmire.resources.errors import NotFound, ResourceError

MAX_NAME_LENGTH = 4096
MAX_PATH_BYTES = 1024  # This limits a path in an archive.
# Common file systems take no longer name for one file or folder.
MAX_PART_BYTES = 255
# Surrogates outside the range that stands for undecodable bytes cannot be passed to the OS.
_IMPOSSIBLE_CHARACTER = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")
_CONTROL_CHARACTER = re.compile("[\0-\x1f\x7f-\x9f]")
_DRIVE_LETTER = re.compile("[A-Za-z]:")
_NOT_ON_WINDOWS = re.compile('[<>"|?*]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.IGNORECASE)
_JUNK = ("__macosx", "__pycache__", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "$recycle.bin")


def with_slashes(name: str) -> str:
    return name.replace("\\", "/")


def tidy(name: str) -> str:
    """Return the path with `/`, and without needless `.`, `..` and slashes."""
    return posixpath.normpath(with_slashes(name))


def fold(name: str) -> str:
    """Return the form in which names are compared. macOS stores accents decomposed, so those are unified too."""
    return unicodedata.normalize("NFC", name.lower())


def lookup_key(name: str) -> str:
    """Return the one spelling that all spellings of a path share."""
    return fold(tidy(name))


def split_ending(name: str, endings: Sequence[str]) -> tuple[str, str]:
    """Split off whichever of the lower-case `endings` the name has; the second part is empty if it has none."""
    for ending in endings:
        if ending and name[-len(ending) :].lower() == ending:
            return name[: -len(ending)], ending
    return name, ""


def check_name(name: str) -> None:
    """Refuse a name that no file can have."""
    if not name:
        raise NotFound("the file name is empty")
    if len(name) > MAX_NAME_LENGTH:
        raise NotFound(f"the file name is longer than {MAX_NAME_LENGTH} characters")
    if found := _IMPOSSIBLE_CHARACTER.search(name):
        raise NotFound(f"a file name cannot hold the character {found.group()!r}")


def safe_pack_path(name: str) -> str:
    """Tidy the path of a pack's entry, refusing any that could lead out of a folder on some system."""
    path = with_slashes(name)
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if _CONTROL_CHARACTER.search(path):
        raise ResourceError(f"the path {name!r} holds a control character")
    if path.startswith("/"):
        raise ResourceError(f"the path '{name}' is absolute")
    if any(_DRIVE_LETTER.match(part) for part in parts):
        raise ResourceError(f"the path '{name}' has a drive letter")
    if ":" in path:
        raise ResourceError(f"the path '{name}' holds a colon")
    # Windows drops trailing spaces, so ".. " climbs too.
    if any(part.rstrip(" ") == ".." for part in parts):
        raise ResourceError(f"the path '{name}' climbs out of the pack with '..'")
    if not parts:
        raise ResourceError("an entry has an empty path")
    return "/".join(parts)


def check_portable(path: str, files: Container[str] = ()) -> None:
    """Refuse a safe path that some system cannot write. `files` are the folded paths that go beside it."""
    parts = path.split("/")
    for depth, part in enumerate(parts):
        if len(part.encode(errors="replace")) > MAX_PART_BYTES:
            raise ResourceError(f"a part of its path is longer than {MAX_PART_BYTES} bytes")
        if found := _NOT_ON_WINDOWS.search(part):
            raise ResourceError(f"Windows allows no {found.group()} in a name")
        if part.endswith((".", " ")):
            raise ResourceError(f"Windows allows no dot or space at the end of a name, as in '{part}'")
        if _WINDOWS_DEVICE.fullmatch(part):
            raise ResourceError(f"Windows keeps the name '{part}' for a device")
        if fold(parent := "/".join(parts[:depth])) in files:
            raise ResourceError(f"the pack uses '{parent}' both as a file and as a folder")


def is_junk(path: str) -> bool:
    """Return whether it is hidden, or something that a system leaves in folders, or lies inside either."""
    parts = with_slashes(path).lower().split("/")
    return any(part in _JUNK or (part.startswith(".") and part.strip(". ")) for part in parts)
