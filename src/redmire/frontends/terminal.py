"""`redmire console`: no window, and time passes only in `wait`."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from redmire.app import STEP, App
from redmire.console.parser import split_lines
from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.frontends.lifetime import run_to_the_end
from redmire.frontends.output import print_line
from redmire.frontends.signals import POLL_SECONDS, Signals
from redmire.resources.files import describe_size
from redmire.resources.text import decode_text


def run_terminal(home: Path, seed: int, commands: str) -> int:
    signals = Signals()
    app = App(home, seed, output=print_line)

    def main_loop() -> None:
        app.start(quiet=True)
        run_line(app, commands)
        if sys.stdin is None:
            return
        if sys.stdin.isatty():
            _converse(app, signals)
            return
        for line in _piped_lines(app):
            run_line(app, line)

    return run_to_the_end(app, signals, main_loop) or int(app.console.log.errors > 0)


def run_line(app: App, text: str) -> None:
    """Run console text to its end, stepping the game through its waits."""
    script = app.console.execute(text)
    while app.running and not script.finished:
        app.advance(STEP)
    app.mods.remove_failed()
    app.autosave()


def _piped_lines(app: App) -> Iterator[str]:
    """Runs what has come whenever it ends with a whole line, so that a program can read an answer and ask again."""
    data = b""
    while app.running:
        app.save()  # the read may block for ever
        chunk = _read_while_running(app)
        data += chunk
        if len(data) > MAX_SCRIPT_BYTES:
            app.console.error(f"Dropped the input: a script may be only {describe_size(MAX_SCRIPT_BYTES)}")
            return
        if not chunk or data.endswith(b"\n"):
            yield from split_lines(decode_text(data))
            data = b""
        if not chunk:
            return


def _read_while_running(app: App) -> bytes:
    """A thread blocks in the read, since a signal that came just before it would never wake this one."""
    chunks: list[bytes] = []

    def read() -> None:
        with suppress(OSError):
            chunks.append(os.read(sys.stdin.fileno(), MAX_SCRIPT_BYTES + 1))

    reader = threading.Thread(target=read, name="stdin", daemon=True)
    reader.start()
    while reader.is_alive() and app.running:
        reader.join(POLL_SECONDS)
    return b"".join(chunks)


def _converse(app: App, signals: Signals) -> None:
    # Imported here because it is slow to load and a piped script has no use for it.
    from redmire.frontends.terminal_prompt import typed_lines

    signals.ctrl_c_only_stops = True
    for line in typed_lines(app, signals):
        run_line(app, line)
        if signals.take_ctrl_c():
            app.console.execute("stop")
        if not app.running:
            return
        app.save()
