"""The prompt of `redmire console` on a terminal, with the game's own history and completion."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import nullcontext

from prompt_toolkit import PromptSession
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output.plain_text import PlainTextOutput
from prompt_toolkit.patch_stdout import patch_stdout

from redmire.app import App
from redmire.console.completion import complete
from redmire.console.names import Names
from redmire.console.parser import split_lines
from redmire.frontends.signals import Signals
from redmire.frontends.tty import is_terminal
from redmire.frontends.wall_clock import WallClock


class _NameCompleter(Completer):
    def __init__(self, names: Names) -> None:
        self._names = names

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        start, candidates = complete(self._names, typed)
        for candidate in candidates:
            yield Completion(candidate.text, start - len(typed), display_meta=candidate.description)


def typed_lines(app: App, signals: Signals, clock: WallClock) -> Iterator[str]:
    """Yield lines until Ctrl+D, a signal, or the terminal closes. Ctrl+C drops the line being typed."""
    # Left to itself on Windows, prompt_toolkit fails if stdout is no console.
    with create_app_session(output=None if is_terminal(sys.stdout) else PlainTextOutput(sys.stdout)):
        yield from _prompted_lines(app, signals, clock)


def _prompted_lines(app: App, signals: Signals, clock: WallClock) -> Iterator[str]:
    session: PromptSession[str] = PromptSession(
        "> ",
        history=InMemoryHistory(app.history.lines),
        completer=_NameCompleter(app.console.names),
        complete_while_typing=False,
    )

    async def heed_signals() -> None:
        while not signals.pending():
            await asyncio.sleep(clock.catch_up())
        if not session.app.is_done:
            session.app.exit(exception=KeyboardInterrupt if signals.take_ctrl_c() else EOFError)

    def begin_heeding() -> None:
        session.app.create_background_task(heed_signals())

    while app.running:
        try:
            # Chat that comes meanwhile goes above the line being typed.
            with patch_stdout(raw=True) if app.game.online.side else nullcontext():
                text = session.prompt(pre_run=begin_heeding, handle_sigint=False, set_exception_handler=False)
        except KeyboardInterrupt:
            continue
        except (EOFError, OSError):
            return
        for line in split_lines(text):
            app.history.add(line)
            app.log_file.note(f"> {line}")
            yield line
