"""Where the home folder is."""

import os
from pathlib import Path

import platformdirs


def home_folder(chosen: str | Path | None) -> Path:
    home = chosen or os.environ.get("REDMIRE_HOME") or platformdirs.user_data_path("redmire", appauthor=False)
    # Path.expanduser raises for an unknown user.
    return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
