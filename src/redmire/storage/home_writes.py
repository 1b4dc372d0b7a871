"""Where a console command may write. Scripts and mods come from other people, and a path is easily mistyped."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from redmire.resources.errors import ResourceError
from redmire.resources.files import check_regular
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS
from redmire.resources.kinds import Kind, kind_of_file
from redmire.resources.names import check_name, check_portable, fold, safe_pack_path, split_ending, with_slashes
from redmire.resources.search import BUILT_IN_ASSETS, SearchPath
from redmire.storage.home import DUMP_DIGESTS, own_entry

_KINDS = {".png": Kind.PNG, ".mp4": Kind.MP4}


def writable_path(home: Path, name: str, search: SearchPath) -> Path:
    """Return the real path of a file that a command may write, for a name that counts from the home folder.

    It raises ResourceError with the reason if there is none.
    """
    check_name(name)
    root, path = Path(os.path.realpath(home)), Path(os.path.realpath(home / with_slashes(name)))
    if root not in path.parents:
        raise ResourceError(f"a command may not write outside the home folder, '{home}'")
    inside = path.relative_to(root).as_posix()
    if os.name == "nt":  # Windows reads "mods." as "mods", and "config.txt:x" as a part of config.txt.
        check_portable(safe_pack_path(inside))
    if own := own_entry(root, path):
        raise ResourceError(f"a command may not write there, since the game reads or keeps {own}")
    if _is_an_assets_place(path, inside, search):
        raise ResourceError("it may not take the place of an asset of the game, a mod or the resource pack")
    # The game finds a file by any spelling, so a second spelling would hide the first.
    for _, existing in Folder(root).locate(inside):
        _check_replaceable(home, existing, _KINDS.get(Path(name).suffix.lower()))
    return path


def note_dump(home: Path, data: bytes) -> None:
    """Any text may be a script. Only its digest can tell later that a file is a dump which nobody has edited."""
    digest = hashlib.sha256(data).hexdigest()
    # Without the note, a later dump of that name is refused, which loses nothing.
    with suppress(OSError), (home / DUMP_DIGESTS).open("a", encoding="ascii") as file:
        file.write(f"{digest}\n")


def _is_an_assets_place(path: Path, inside: str, search: SearchPath) -> bool:
    stem, image_ending = split_ending(inside, IMAGE_ENDINGS)
    if search.has_asset(stem, IMAGE_ENDINGS if image_ending else ("",)):
        return True
    # A mod that is off today may look for its assets in the same folders as the game.
    if any(fold(inside).startswith(f"{folder.name}/") for folder in BUILT_IN_ASSETS.iterdir()):
        return True
    return any(Path(fold(str(path))).is_relative_to(fold(os.path.realpath(pack.path))) for pack in search.packs)


def _check_replaceable(home: Path, path: Path, expected: Kind | None) -> None:
    check_regular(path)
    if expected:
        if kind_of_file(path) not in (expected, Kind.EMPTY):
            raise ResourceError(f"it may not replace '{path.name}', which is not {expected.value}")
    elif not _is_dump(home, path):
        raise ResourceError(f"it may not replace '{path.name}', which is not a dump and may be a script")


def _is_dump(home: Path, path: Path) -> bool:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    digests = home / DUMP_DIGESTS
    return digests.is_file() and digest.encode() in digests.read_bytes()
