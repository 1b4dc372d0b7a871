"""Creates .venv for `play` and `check`, and keeps it in step with pyproject.toml. Standard library only."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)


def prepare(extra: str = "") -> Path:
    """Return the environment's Python, installing Redmire and the extra first if need be."""
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in {"", extra}]
    if python.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return python
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Redmire needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    print(f"Setting up {VENV}; this takes a minute, once.", file=sys.stderr, flush=True)
    if not python.with_name("pip" + python.suffix).exists():
        _run([sys.executable, "-m", "venv", str(VENV)])
    target = f".[{extra}]" if extra else "."
    _run([str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target])
    for stamp in stamps:
        stamp.write_text(wanted)
    return python


def launch(command: list[str | Path]) -> NoReturn:
    """Become the command, so that signals reach it. Windows cannot, so there it runs as a child."""
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], [str(word) for word in command])


def _run(command: list[str]) -> None:
    # Standard input and output belong to the game: they may be a script and its answers.
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Setting up failed at: {' '.join(command)}")
