"""The files under unfinished/: a journal for each run that is being played, waits for Continue or is not stored yet.

A journal is named `<run id>.<owner>.journal`, and the owner is the copy of the game that writes it, or `nobody`.
Its ending becomes `.ended` when the run is over, which takes no room on a full disk.
"""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import move_over, read_file, replacing
from redmire.storage.envelope import MAX_BYTES, decode
from redmire.storage.journal import RESUME_SNAPSHOT, Journal, decode_journal, entry
from redmire.storage.presence import Presence
from redmire.storage.replay import Replay
from redmire.storage.save import QUICK_COMPRESSION, ResumeSnapshot, Save, encode_save
from redmire.translation import translatable

OPEN, ENDED, DAMAGED = ".journal", ".ended", ".damaged"
_NOBODY = "nobody"


class Unfinished:
    """Its methods raise ResourceError, unless they say otherwise."""

    def __init__(self, home: Path, presence: Presence) -> None:
        self._folder = home / "unfinished"
        self._presence = presence
        self.cannot_save = translatable("Cannot save the run's progress in '{path}'", path=self._folder)

    def own_path(self, run_id: str) -> Path:
        return self._folder / f"{run_id}.{self._presence.id}{OPEN}"

    def unowned(self, ending: str) -> list[Path]:
        """List the journals that no running copy owns, newest first.

        They are listed before the owners, so that one that has just begun is not taken for dead.
        """
        changed = {}
        for path in self._folder.glob(f"*.*{ending}"):
            with suppress(OSError):
                changed[path] = path.stat().st_mtime_ns
        owners = self._presence.others() | {self._presence.id} if changed else set()
        unowned = [path for path in changed if path.suffixes[0][1:] not in owners]
        return sorted(unowned, key=changed.__getitem__, reverse=True)

    def read(self, path: Path) -> Journal:
        return decode_journal(_read(path))

    def with_snapshot(self, path: Path, save: Save) -> Save:
        """Add the journal's resume snapshot to the save, if that can be read."""
        with suppress(ResourceError):
            return replace(
                save, resume_snapshot=decode(RESUME_SNAPSHOT.open(_read(_snapshot_path(path)))[1], ResumeSnapshot)
            )
        return save

    def write(self, path: Path, replay: Replay) -> None:
        with explained(self.cannot_save):
            self._folder.mkdir(exist_ok=True)
            with replacing(path) as file:
                file.write(entry(encode_save(Save(replay))))

    def write_snapshot(self, journal: Path, resume_snapshot: ResumeSnapshot) -> None:
        """Write the resume snapshot. A failure is ignored, since without one continuing only takes longer."""
        with suppress(OSError, ResourceError), replacing(_snapshot_path(journal), durable=False) as file:
            file.write(RESUME_SNAPSHOT.seal(resume_snapshot, QUICK_COMPRESSION))

    def remove_snapshot(self, journal: Path) -> None:
        with suppress(OSError):
            _snapshot_path(journal).unlink()

    def release(self, path: Path) -> None:
        """Let any copy of the game take it up."""
        with explained(self.cannot_save):
            move_over(path, self._folder / f"{_run_id(path)}.{_NOBODY}{OPEN}")

    def mark(self, path: Path, ending: str) -> Path:
        with explained(self.cannot_save):
            move_over(path, marked := self.own_path(_run_id(path)).with_suffix(ending))
        return marked


def _snapshot_path(journal: Path) -> Path:
    return journal.with_name(f"{_run_id(journal)}.shortcut")


def _run_id(journal: Path) -> str:
    return journal.name.partition(".")[0]


def _read(path: Path) -> bytes:
    with explained(translatable("it cannot be read")):
        return read_file(path, MAX_BYTES)
