"""A video being written by `redmire replay video` in a child process, so that the game goes on."""

import re
import subprocess
import sys
import threading
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from redmire.resources.errors import explained
from redmire.translation import translatable


def free_name(replay: Path, home: Path) -> str:
    """Return an unused name for a video of this replay, relative to the home folder."""
    names = (f"videos/{replay.stem}_{number}.mp4" for number in count(1))
    return next(name for name in names if not (home / name).exists())


class Export:
    """It also finishes if the game quits first."""

    def __init__(self, replay: Path, path: Path, options: Sequence[str]) -> None:
        self.path = path
        self.share = 0.0
        self.done = False
        self.failure = ""
        command = [sys.executable, "-P", "-m", "redmire", "replay", "video", str(replay), str(self.path), *options]
        with explained(translatable("Cannot write '{path}'", path=self.path)):
            path.parent.mkdir(exist_ok=True)
            silence = subprocess.DEVNULL
            # This is the encoding in which `redmire` writes to a pipe.
            encoding = "utf-8" if sys.platform == "win32" else "locale"
            self._child = subprocess.Popen(
                command, stdin=silence, stdout=silence, stderr=subprocess.PIPE, encoding=encoding, errors="replace"
            )
        threading.Thread(target=self._follow, name="export", daemon=True).start()

    def _follow(self) -> None:
        last_words = "the export stopped"
        with self._child:
            for line in self._child.stderr or ():
                if progress := re.fullmatch(r".*\] +(\d+)%\n", line):
                    self.share = int(progress[1]) / 100
                else:
                    last_words = line.strip() or last_words
        self.failure = last_words if self._child.returncode else ""
        self.done = True
