"""`redmire console`: no window, and time passes only in `wait`."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from redmire.app import STEP, App
from redmire.console.parser import split_lines
from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.frontends.lifetime import run_to_the_end
from redmire.frontends.output import print_line
from redmire.resources.files import describe_size
from redmire.resources.text import decode_text


def run_terminal(home: Path, seed: int, commands: str) -> int:
    app = App(home, seed, output=print_line)

    def main_loop() -> None:
        app.start(quiet=True)
        run_line(app, commands)
        if sys.stdin is None:
            return
        if sys.stdin.isatty():
            _converse(app)
            return
        for line in _piped_lines(app, cast(io.BufferedReader, sys.stdin.buffer)):
            run_line(app, line)

    return run_to_the_end(app, main_loop) or int(app.console.log.errors > 0)


def run_line(app: App, text: str) -> None:
    """Run console text to its end, stepping the game through its waits."""
    script = app.console.execute(text)
    while app.running and not script.finished:
        app.advance(STEP)
    app.mods.remove_failed()
    app.autosave()


def _piped_lines(app: App, stdin: io.BufferedReader) -> Iterator[str]:
    """Runs what has come whenever it ends with a whole line, so that a program can read an answer and ask again."""
    data = b""
    while app.running:
        app.save()  # the read may block for ever
        chunk = stdin.read1(MAX_SCRIPT_BYTES + 1)
        data += chunk
        if len(data) > MAX_SCRIPT_BYTES:
            app.console.error(f"Dropped the input: a script may be only {describe_size(MAX_SCRIPT_BYTES)}")
            return
        if not chunk or data.endswith(b"\n"):
            yield from split_lines(decode_text(data))
            data = b""
        if not chunk:
            return


def _converse(app: App) -> None:
    # Imported here because it is slow to load and a piped script has no use for it.
    from redmire.frontends.terminal_prompt import typed_lines

    for line in typed_lines(app):
        try:
            run_line(app, line)
        except KeyboardInterrupt:
            app.console.execute("stop")
        if not app.running:
            return
        app.save()
