"""`redmire console`: no window. Time passes only in `wait`, or in real time while online."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from concurrent import futures
from contextlib import suppress
from pathlib import Path

from redmire.app import STEP, App
from redmire.console.parser import split_lines
from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.frontends.lifetime import run_to_the_end
from redmire.frontends.output import print_line
from redmire.frontends.signals import POLL_SECONDS, Signals
from redmire.frontends.tty import is_terminal
from redmire.frontends.wall_clock import WallClock
from redmire.resources.files import describe_size
from redmire.resources.text import decode_text
from redmire.sim.compiling.loader import KernelLoader


def run_terminal(home: Path, seed: int, commands: str) -> int:
    signals = Signals()
    app = App(home, seed, output=print_line)

    # To the other players, a compile in mid-game would look like a lost connection.
    app.game.online.before_opening.append(KernelLoader().wait)
    clock = WallClock(app)

    def main_loop() -> None:
        app.start(quiet=True)
        run_line(app, commands, clock)
        if is_terminal(sys.stdin):
            _converse(app, signals, clock)
        elif sys.stdin is not None:
            for line in _piped_lines(app, clock):
                run_line(app, line, clock)
            while app.running and app.game.online.hosts and app.game.settings.dedicated.on:
                time.sleep(clock.catch_up())

    return run_to_the_end(app, signals, main_loop) or int(app.console.log.errors > 0)


def run_line(app: App, text: str, clock: WallClock | None = None) -> None:
    """Run console text to its end, stepping the game through its waits."""
    script = app.console.execute(text)
    while app.running and not script.finished:
        if clock and app.game.online.side:
            time.sleep(clock.catch_up(until=lambda: script.finished))
        elif script.awaited:  # No game time passes meanwhile, so that a script repeats exactly.
            futures.wait([script.awaited.future], POLL_SECONDS)
            app.console.step_script(script)
        else:
            app.advance(STEP)
    app.game.hub.step()
    app.mods.remove_failed()
    app.autosave()


def _piped_lines(app: App, clock: WallClock) -> Iterator[str]:
    """Yield the input whenever it ends with a whole line, so that a program can read an answer and ask again."""
    data = b""
    while app.running:
        app.save()  # The read may block for ever.
        chunk = _read_while_running(app, clock)
        data += chunk
        if len(data) > MAX_SCRIPT_BYTES:
            app.console.error(f"Dropped the input: a script may be only {describe_size(MAX_SCRIPT_BYTES)}")
            return
        if not chunk or data.endswith(b"\n"):
            yield from split_lines(decode_text(data))
            data = b""
        if not chunk:
            return


def _read_while_running(app: App, clock: WallClock) -> bytes:
    """A thread blocks in the read, since a signal that came just before it would never wake this one."""
    chunks: list[bytes] = []

    def read() -> None:
        with suppress(OSError):
            chunks.append(os.read(sys.stdin.fileno(), MAX_SCRIPT_BYTES + 1))

    reader = threading.Thread(target=read, name="stdin", daemon=True)
    reader.start()
    while reader.is_alive() and app.running:
        reader.join(clock.catch_up())
    return b"".join(chunks)


def _converse(app: App, signals: Signals, clock: WallClock) -> None:
    # Imported here because it is slow to load and a piped script has no use for it.
    from redmire.frontends.terminal_prompt import typed_lines

    signals.ctrl_c_only_stops = True
    for line in typed_lines(app, signals, clock):
        run_line(app, line, clock)
        if signals.take_ctrl_c():
            app.console.execute("builtin stop")
        if not app.running:
            return
        app.save()
