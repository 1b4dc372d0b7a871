"""outbox/: a copy of the replay of each run that has no verdict from the hub yet."""

from contextlib import suppress
from pathlib import Path

from redmire.resources.errors import explained
from redmire.resources.files import read_file, replacing
from redmire.storage.envelope import MAX_BYTES
from redmire.storage.replay import ENDING

OUTBOX_NAME = "outbox"


class Outbox:
    def __init__(self, home: Path) -> None:
        self._folder = home / OUTBOX_NAME

    def add(self, run_id: str, replay: Path) -> None:
        """It is a copy, so that deleting the replay loses no place on a board. Raises ResourceError."""
        with explained(f"Cannot keep the run for the hub in '{self._folder}'"):
            self._folder.mkdir(exist_ok=True)
            with replacing(self.path_of(run_id)) as file:
                file.write(read_file(replay, MAX_BYTES))

    def run_ids(self) -> list[str]:
        """Return the waiting runs, the oldest first. Another copy of the game may take one away at any time."""
        times = {}
        for path in self._folder.glob(f"*{ENDING}"):
            with suppress(OSError):
                times[path.stem] = path.stat().st_mtime_ns
        return sorted(times, key=times.__getitem__)

    def path_of(self, run_id: str) -> Path:
        return self._folder / f"{run_id}{ENDING}"

    def remove(self, run_id: str) -> None:
        with suppress(OSError):  # It is then sent again at the next launch, which does no harm.
            self.path_of(run_id).unlink()
