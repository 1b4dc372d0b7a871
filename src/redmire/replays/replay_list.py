"""The replays in the home folder, as a list shows them."""

import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from redmire.resources.errors import ResourceError, explained
from redmire.storage.profile import Profile
from redmire.storage.replay import ENDING, Replay, load_replay
from redmire.storage.summary import Summary
from redmire.translation import translatable

_DATED_NAME = re.compile(r"(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)(\d\d)_")


class ListedReplay(NamedTuple):
    path: Path
    made: str  # "2026-01-31 20:15:09"
    size: int
    result: Summary | None  # This is None if the file cannot be read.
    practice: bool


class ReplayList:
    def __init__(self, folder: Path, profile: Profile) -> None:
        self.folder = folder
        self._profile = profile

    def names(self) -> list[str]:
        return sorted((path.stem for path in self.folder.glob(f"*{ENDING}")), reverse=True)

    def replays(self) -> list[ListedReplay]:
        """List them, newest first. Only those that the profile does not know, such as a friend's, are opened."""
        rows, found = self._profile.rows_by_replay(), []
        for path in self.folder.glob(f"*{ENDING}"):
            with suppress(OSError):
                status = path.stat()
                row = rows.get(path.name)
                result, practice = (row.summary, row.practice) if row else _read(path)
                found.append(
                    (
                        status.st_mtime_ns,
                        ListedReplay(path, _made(path, status.st_mtime), status.st_size, result, practice),
                    )
                )
        return [replay for _, replay in sorted(found, key=lambda pair: (pair[1].made, pair[0]), reverse=True)]

    def delete(self, replay: ListedReplay) -> None:
        """Delete the replay's file. Its score stays."""
        with explained(translatable("Cannot delete '{path}'", path=replay.path)):
            replay.path.unlink(missing_ok=True)


def _made(path: Path, changed: float) -> str:
    """Return when the replay was made. The date in its name is preferred, since that outlasts copying."""
    dated = _DATED_NAME.match(path.name)
    return "{} {}:{}:{}".format(*dated.groups()) if dated else time.strftime("%F %T", time.localtime(changed))


def _read(path: Path) -> tuple[Summary | None, bool]:
    """Return the replay's result, and whether it was practice."""
    with suppress(ResourceError):
        replay = load_replay(path)
        return replay.result, isinstance(replay, Replay) and replay.info is not None and "practice" in replay.info.flags
    return None, False
