"""Which copies of the game are running on one home folder. Each holds a lock, which even a kill lets go of."""

import secrets
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

_ENDING = ".lock"


class Presence:
    def __init__(self, folder: Path) -> None:
        self.id = secrets.token_hex(4)
        self._folder = folder
        self._lock = FileLock(folder / f"{self.id}{_ENDING}", timeout=1)
        # Whatever needs this folder reports for itself that it cannot be written.
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            self._lock.acquire()

    def others(self) -> set[str]:
        """Return the ids of the other running copies. The locks of dead ones are removed."""
        running = set()
        for path in self._folder.glob(f"*{_ENDING}"):
            try:
                if path.stem != self.id:
                    with FileLock(path, timeout=0):
                        pass
                    path.unlink(missing_ok=True)
            except (Timeout, OSError):
                running.add(path.stem)
        return running

    def close(self) -> None:
        with suppress(OSError):
            self._lock.release()
            Path(self._lock.lock_file).unlink()
