"""Clears away the half-written files that a killed copy of the game left in the home folder."""

import shutil
from contextlib import suppress
from pathlib import Path

from redmire.resources.files import LEFTOVERS
from redmire.storage.presence import Presence
from redmire.storage.run_store import PENDING

_WRITTEN_FOLDERS = ("", "outbox", "replays", "saves", "unfinished", "screenshots", "videos")
_HALF_MAPS = (".writing-*", ".removing-*")


def clear_leftovers(home: Path, presence: Presence) -> None:
    """Delete them unless another copy is running, since one may be its work.

    For the same reason they are listed first.
    """
    found = [path for folder in _WRITTEN_FOLDERS for path in (home / folder).glob(LEFTOVERS)]
    found += (home / "replays").glob(PENDING)
    half_maps = [folder for pattern in _HALF_MAPS for folder in (home / "maps").glob(pattern)]
    if not presence.others():
        for folder in half_maps:
            shutil.rmtree(folder, ignore_errors=True)
        for path in found:
            with suppress(OSError):
                path.unlink()
