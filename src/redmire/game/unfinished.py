"""The journals under unfinished/: runs that were set aside, or whose copy of the game was killed.

Each is named `<token>.<owner>.journal`. It waits for Continue if its owner is no running copy of the game.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from redmire.console.log import Log
from redmire.game.archive import Archive
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import move_over, read_file
from redmire.sim.modes import mode_of
from redmire.storage.envelope import MAX_BYTES, decode
from redmire.storage.journal import SHORTCUT, decode_journal, last_result_of
from redmire.storage.presence import Presence
from redmire.storage.save import Save, Shortcut
from redmire.storage.summary import Summary

_ENDING, _NOBODY = ".journal", "nobody"


class Waiting(NamedTuple):
    path: Path
    result: Summary
    others: int  # that also wait


class Unfinished:
    def __init__(self, home: Path, presence: Presence, archive: Archive, log: Log) -> None:
        self._folder = home / "unfinished"
        self._presence, self._archive, self._log = presence, archive, log

    def own_path(self, token: str) -> Path:
        return self._folder / f"{token}.{self._presence.id}{_ENDING}"

    def newest(self) -> Waiting | None:
        paths = self._unowned()
        for place, path in enumerate(paths, 1):
            with suppress(ResourceError):
                if (result := last_result_of(_read(path))).outcome == "running":
                    return Waiting(path, result, len(paths) - place)
        return None

    def read(self, path: Path) -> Save:
        save = decode_journal(_read(path))
        with suppress(ResourceError):
            return replace(save, shortcut=decode(SHORTCUT.open(_read(shortcut_path(path)))[1], Shortcut))
        return save

    def claim(self, path: Path, token: str) -> None:
        """Make it this copy's, which only one copy can do. If it was also stored as left, that is taken back."""
        with explained("it cannot be taken up"):
            path.rename(self.own_path(token))
        self._archive.runs.withdraw(token)

    def release(self, path: Path) -> None:
        with explained(f"Cannot save the run's progress in '{self._folder}'"):
            move_over(path, self._folder / f"{_token(path)}.{_NOBODY}{_ENDING}")

    def remove(self, path: Path) -> None:
        for file in (shortcut_path(path), path):
            with suppress(OSError):
                file.unlink()

    def store_ended(self) -> None:
        """Store the runs that cannot go on: those that were over, and a mod's own, whose state died with it."""
        for path in self._unowned():
            try:
                with explained(f"Cannot use '{path}'"):
                    self._store_if_ended(path)
            except (ResourceError, ValueError) as error:
                self._log.warn(f"{error}. It is left as it is.")

    def _store_if_ended(self, path: Path) -> None:
        save = decode_journal(_read(path))
        token, runs = save.standing.token, self._archive.runs
        if save.replay.result.outcome == "running" and not save.standing.launched_mod:
            return
        if not runs.holds(token):
            tape = save.replay.read_tape()
            mode = mode_of(tape.header, tape.content)
            self.claim(path, token)
            self._archive.store(save.replay, save.standing, mode)
            path = self.own_path(token)
        if runs.holds(token):
            self.remove(path)

    def _unowned(self) -> list[Path]:
        """Newest first. They are listed before their owners, so that one that has just begun is not taken for dead."""
        changed = {}
        for path in self._folder.glob(f"*.*{_ENDING}"):
            with suppress(OSError):
                changed[path] = path.stat().st_mtime_ns
        owners = self._presence.others() | {self._presence.id} if changed else set()
        unowned = [path for path in changed if path.suffixes[0][1:] not in owners]
        return sorted(unowned, key=changed.__getitem__, reverse=True)


def shortcut_path(journal: Path) -> Path:
    return journal.with_name(f"{_token(journal)}.shortcut")


def _token(journal: Path) -> str:
    return journal.name.partition(".")[0]


def _read(path: Path) -> bytes:
    with explained("it cannot be read"):
        return read_file(path, MAX_BYTES)
