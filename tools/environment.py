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
    python = python_in(VENV)
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in {"", extra}]
    if python.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return python
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Redmire needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    print(f"Setting up {VENV}; this takes a minute, once.", file=sys.stderr, flush=True)
    install(VENV, ["--editable", f".[{extra}]" if extra else "."])
    for stamp in stamps:
        stamp.write_text(wanted)
    return python


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(environment: Path, arguments: list[str]) -> None:
    """An older wheel is better than a newer release that would need a compiler."""
    python = python_in(environment)
    if not python.with_name("pip" + python.suffix).exists():
        _run([sys.executable, "-m", "venv", str(environment)])
    _run([str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary", *arguments])


def launch(command: list[str | Path]) -> NoReturn:
    """Become the command, so that signals reach it. Windows cannot, so there it runs as a child."""
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], [str(word) for word in command])


def _run(command: list[str]) -> None:
    # Standard input and output belong to the game: they may be a script and its answers.
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Setting up failed at: {' '.join(command)}")
