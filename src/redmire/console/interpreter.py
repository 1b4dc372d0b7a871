"""Runs console text.

console = Console()
speed = console.names.add(Cvar("speed", 1, "How fast.", Range(0, 9)))

@console.command()
def hello(name: str) -> None:
    '''Greet someone.'''

console.execute("speed 2; wait 60; hello you")  # runs up to the wait
console.step()                                  # call it every 1/60 s
"""

import traceback
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from redmire.console.command import Command
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.console.names import Alias, Names, closest
from redmire.console.parser import quote
from redmire.console.script import MAX_DEPTH, NO_KEY, Origin, Script, Statement, statements

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

# Finding a near match is slow, and a file that is no script at all has a typo on every line.
_SUGGESTIONS_IN_A_ROW = 20


class Console:
    def __init__(self) -> None:
        self.log = Log()
        self.names = Names()
        self.halted = False
        self.is_interrupted: Callable[[], bool] = bool  # by a signal; it is asked between commands
        self._running: list[Script] = []
        self._waiting: list[Script] = []
        self._suggestions_left = 0

    def command(self, name: str = "") -> Callable[[FunctionT], FunctionT]:
        """Decorator that adds a function as a command."""

        def add(function: FunctionT) -> FunctionT:
            self.names.add(Command(function, name))
            return function

        return add

    @property
    def script(self) -> Script:
        """The script that the current command belongs to."""
        return self._running[-1]

    @property
    def waiting(self) -> bool:
        return bool(self._waiting)

    def execute(self, text: str, origin: Origin = NO_KEY) -> Script:
        """Run text as a new script, until it ends or waits."""
        return self.execute_statements(statements(text), origin)

    def execute_statements(self, body: Iterator[Statement], origin: Origin = NO_KEY) -> Script:
        if len(self._running) > MAX_DEPTH:
            raise ConsoleError(f"Dropped the script: commands that run commands may nest only {MAX_DEPTH} deep")
        script = Script(body, origin)
        self._run(script)
        return script

    def step(self) -> None:
        """Let 1/60 s pass, and go on with the scripts whose wait is over."""
        for script in list(self._waiting):
            script.steps_to_wait -= 1
            if script.steps_to_wait == 0 and not script.finished:
                self._waiting.remove(script)
                self._run(script)

    def stop_waiting(self) -> int:
        stopped, self._waiting = self._waiting, []
        for script in stopped:
            script.cancel()
        return len(stopped)

    def error(self, message: str) -> None:
        """Report an error, with its place when a script file is running."""
        self.log.error((self.script.where if self._running else "") + message)

    def _run(self, script: Script) -> None:
        self._running.append(script)
        self._suggestions_left = _SUGGESTIONS_IN_A_ROW
        try:
            while not (script.finished or script.steps_to_wait or self.halted or self.is_interrupted()):
                self._run_next(script)
        finally:
            self._running.pop()
        if script.steps_to_wait:
            self._waiting.append(script)

    def _run_next(self, script: Script) -> None:
        try:
            if words := script.next_command():
                self._dispatch(words[0], words[1:])
        except ConsoleError as error:
            self.error(str(error))
        except InterruptedError:
            self.halted = True
        except Exception as error:
            self.error(f"Internal error: {error!r}")
            self.log.warn(traceback.format_exc().rstrip())

    def _dispatch(self, name: str, words: list[str]) -> None:
        match self.names.get(name):
            case Cvar() as cvar:
                self._use_cvar(cvar, words)
            case Command() as command:
                command.call(words)
            case Alias() as alias if words:
                raise ConsoleError(f'"{alias.name}" is an alias, and takes no further words')
            case Alias() as alias:
                self.script.call(alias.name, statements(alias.body), is_alias=True)
            case None:
                self.error(f'Unknown command "{name}"')
                self._suggest(name)

    def _use_cvar(self, cvar: Cvar, words: list[str]) -> None:
        if len(words) == 1:
            cvar.set(words[0])
            self.log.print(cvar.describe("set to"))
            return
        self.log.print(cvar.describe())
        if words:
            raise ConsoleError(f"A cvar takes one word; use quotes for more: {cvar.name} {quote(' '.join(words))}")

    def _suggest(self, typo: str) -> None:
        self._suggestions_left -= 1
        if self._suggestions_left >= 0 and (name := closest(typo, (entry.name for entry in self.names))):
            self.log.warn(f'Did you mean "{name}"?')
