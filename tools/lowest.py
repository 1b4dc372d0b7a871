"""python -m tools.lowest: play a seeded game on the lowest versions that pyproject.toml allows, and compare it."""

import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from tools.environment import ROOT, install, python_in

FOLDER = ROOT / ".venv-lowest"
GAME = (
    "host 127.0.0.1:0; leave; mod enable wisp; bot 1; play survival arena=dry_gulch difficulty=hard; god; "
    "spawn gravelord; wait 3600; status"
)


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [re.sub(r">=([^,]+).*", r"==\1", requirement) for requirement in project["dependencies"]]


def played_with(python: Path | str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as home:
        command = [str(python), "-P", "-m", "redmire", "console", "--home", home, "--seed", "1"]
        environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
        done = subprocess.run(command, input=GAME, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"The game failed with {python}:\n{done.stderr}")
    status = json.loads(done.stdout.splitlines()[-1])
    return {key: status[key] for key in ("tick", "kills", "checksum")}


def main() -> None:
    install(FOLDER, lowest_versions())
    lowest, usual = played_with(python_in(FOLDER)), played_with(sys.executable)
    if lowest != usual:
        sys.exit(f"The lowest versions play another game: {lowest}, not {usual}")
    print(f"The lowest versions play the same game: {lowest}")


main()
