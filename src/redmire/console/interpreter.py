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
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, TypeVar

from redmire.console.command import Command
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.console.names import BUILTIN, Alias, Names, closest, unknown
from redmire.console.parser import quote, refuse_value
from redmire.console.script import MAX_DEPTH, MAX_WAITING, NO_KEY, Awaited, Origin, Script, statements
from redmire.console.values import MAX_FILLED_IN, Lookup, Template, filled_in, takes_arguments

AnswerT = TypeVar("AnswerT")
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

# Finding a near match is slow, and a file that is no script at all has a typo on every line.
_SUGGESTIONS_IN_A_ROW = 20
_CHARACTERS_A_COMMAND = 20


class Console:
    def __init__(self) -> None:
        self.log = Log()
        self.names = Names(self.log.warn)
        self.halted = False
        self.is_interrupted: Callable[[], bool] = lambda: False
        self._further_values: Lookup = lambda _: None
        self.further_help: Callable[[str | None], dict[str, str]] = lambda _: {}
        # These are what the settings keep in place of an unsaved alias, by folded name.
        self.unsaved_aliases: dict[str, Alias | None] = {}
        self._running: list[Script] = []
        self._waiting: list[Script] = []
        self._suggestions_left = 0

    def interrupt_when(self, is_interrupted: Callable[[], bool]) -> None:
        """Ask this between commands, and hold every script while it is true. Signals arrive this way."""
        self.is_interrupted = is_interrupted

    def provide_values(self, lookup: Lookup) -> None:
        """Use this lookup for each `${name}` that is not a cvar."""
        self._further_values = lookup

    def command(self, name: str = "") -> Callable[[FunctionT], FunctionT]:
        """Return a decorator that adds a function as a command."""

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

    @property
    def is_overrun(self) -> bool:
        return len(self._waiting) >= MAX_WAITING

    @property
    def saves_changes(self) -> bool:
        return all(script.saves_changes for script in self._running)

    def value(self, name: str) -> str | None:
        cvar = self.names.get(name)
        return cvar.text if isinstance(cvar, Cvar) else self._further_values(name)

    def charge(self, commands: int) -> None:
        if self._running:
            self.script.charge(commands)

    def execute(
        self, text: str, origin: Origin = NO_KEY, named: Mapping[str, str] | None = None, *, saves_changes: bool = True
    ) -> Script:
        """Run text as a new script, until it ends or waits."""
        return self.start(Script(statements(text), origin, named or {}, saves_changes=saves_changes))

    def start(self, script: Script) -> Script:
        if len(self._running) > MAX_DEPTH:
            raise ConsoleError(f"Dropped the script: commands that run commands may nest only {MAX_DEPTH} deep")
        self._run(script)
        return script

    def step(self) -> None:
        """Let 1/60 s pass, and go on with the scripts whose wait is over."""
        for script in list(self._waiting):
            self.step_script(script)

    def step_script(self, script: Script) -> None:
        if script.awaited is None or script.awaited.future.done():
            script.steps_to_wait -= 1
            if script.steps_to_wait == 0 and not script.finished:
                self._waiting.remove(script)
                self._run(script)

    def when_done(
        self, future: Future[AnswerT], then: Callable[[AnswerT], None], errors: tuple[type[Exception], ...]
    ) -> None:
        """Hold the current script until the future is done, and pass on its result. `errors` are the user's to read."""

        def pass_on() -> None:
            try:
                answer = future.result()
            except errors as error:
                raise ConsoleError(str(error)) from error
            then(answer)

        self.script.wait(1)
        self.script.awaited = Awaited(future, pass_on)

    def stop_waiting(self) -> int:
        stopped, self._waiting = self._waiting, []
        for script in stopped:
            script.cancel()
        return len(stopped)

    def error(self, message: str) -> None:
        """Report an error, with its place when a script file is running."""
        self.log.error((self.script.where if self._running else "") + message)

    def run_built_in(self, name: str, words: list[str]) -> None:
        """Run the game's own command or cvar as a part of the current script, whatever hides it."""
        refuse_value(name)
        match self.names.built_in(name):
            case Cvar() as cvar:
                self._use_cvar(cvar, words)
            case Command() as command if command.name == BUILTIN:
                raise command.misuse()
            case Command() as command:
                command.call(words)
            case _:
                raise unknown("built-in command", name, self.names.built_in_commands())

    def _run(self, script: Script) -> None:
        self._running.append(script)
        self._suggestions_left = _SUGGESTIONS_IN_A_ROW
        try:
            while not (script.finished or script.steps_to_wait or self.halted or self.is_interrupted()):
                self._run_next(script)
        finally:
            self._running.pop()
        if script.steps_to_wait and self.is_overrun:
            script.cancel()
            self.error(f"Dropped the script: only {MAX_WAITING:,} may wait at once")
        elif script.steps_to_wait:
            self._waiting.append(script)

    def _run_next(self, script: Script) -> None:
        try:
            if awaited := script.awaited:
                script.awaited = None
                awaited.then()
            elif words := self._filled_in(script.next_command() or [], script):
                refuse_value(words[0])
                self._dispatch(words[0], words[1:])
        except ConsoleError as error:
            self.error(str(error))
        except InterruptedError:
            self.halted = True
        except Exception as error:
            self.error(f"Internal error: {error!r}")
            self.log.warn(traceback.format_exc().rstrip())

    def _filled_in(self, words: list[str], script: Script) -> list[str]:
        if not any(isinstance(word, Template) for word in words):
            return words
        words = list(filled_in(words, script.arguments, script.named, self.value))
        if (length := sum(map(len, words)) + len(words)) > MAX_FILLED_IN:
            raise ConsoleError(f"A command may have {MAX_FILLED_IN:,} characters once its values are filled in")
        script.charge(length // _CHARACTERS_A_COMMAND)
        return words

    def _dispatch(self, name: str, words: list[str]) -> None:
        match self.names.get(name):
            case Cvar() as cvar:
                self._use_cvar(cvar, words)
            case Command() as command:
                command.call(words)
            case Alias() as alias if words and not takes_arguments(alias.body):
                raise ConsoleError(f'"{alias.name}" is an alias, and takes no further words')
            case Alias() as alias:
                self.script.call(alias.name, statements(alias.body), is_alias=True, arguments=words)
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
