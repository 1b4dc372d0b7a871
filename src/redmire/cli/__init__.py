"""The `redmire` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import atexit
import gc
import io
import os
import sys

from redmire.cli.main import cli
from redmire.cli.options import split_console_commands, with_home_last


def main() -> None:
    atexit.register(gc.freeze)  # A last collection of all Numba's objects would take half a second.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in its old code page.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
    arguments, commands = split_console_commands(sys.argv[1:])
    cli(with_home_last(arguments), prog_name="redmire", obj=commands)
