"""Where the home folder is, and which of its files are the game's own."""

import os
from pathlib import Path

import platformdirs

from redmire.resources.names import fold

DUMP_DIGESTS = "dumps.sha256"
DOWNLOADED_REPLAY = "hub-run.replay"
_OWN_FILES = (
    "autoexec.txt",
    "autosave.lock",
    "config.txt",
    "console.log",
    DOWNLOADED_REPLAY,
    DUMP_DIGESTS,
    "history.json",
    "player.key",
    "profile.db",
    "profile.db-journal",
    "profile.db-shm",
    "profile.db-wal",
    "typo_words.txt",
)
_OWN_FOLDERS = (
    "hub-data/",
    "languages/",
    "maps/",
    "mod_data/",
    "mods/",
    "outbox/",
    "received-art/",
    "replays/",
    "running/",
    "saves/",
    "unfinished/",
)
_MARKS_OF_A_HOME = ("profile.db", "console.log", "history.json", "player.key")


def home_folder(chosen: str | Path | None) -> Path:
    home = chosen or os.environ.get("REDMIRE_HOME") or platformdirs.user_data_path("redmire", appauthor=False)
    # Path.expanduser raises for an unknown user.
    return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111


def is_home(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in _MARKS_OF_A_HOME)


def own_entry(home: Path, path: Path) -> str | None:
    """Return the game's own file or folder that a resolved path is, or lies in. It need not exist yet.

    Letter case does not count, since it does not on every disk. An entry that is a link also stands for its target.
    """
    folded = Path(fold(str(path)))
    for name in (*_OWN_FILES, *_OWN_FOLDERS):
        if any(folded.is_relative_to(fold(str(place))) for place in (home / name, os.path.realpath(home / name))):
            return name
    return None
