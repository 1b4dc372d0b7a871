"""One running script: a stack of the files and aliases it is inside, and its own wait.

A typed line, a key's bind and the command line are each a script, so a `wait` in one holds no other.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, NamedTuple

from redmire.console.errors import ConsoleError
from redmire.console.parser import parse, split_lines

MAX_SCRIPT_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 64
MAX_COMMANDS_WITHOUT_WAIT = 1_000_000
MAX_WAITING = 10_000  # At most this many scripts may wait at once.
_NO_NAMES: Mapping[str, str] = {}


class Origin(NamedTuple):
    """The key whose bind started a script, and the gamepad it is on. Empty for any other script."""

    key: str = ""
    pad: int | None = None


NO_KEY = Origin()


class Statement(NamedTuple):
    words: list[str]
    where: str  # Inside a file this is "file:line: ".


def statements(text: str, file: str = "") -> Iterator[Statement]:
    for number, line in enumerate(split_lines(text), 1):
        for words in parse(line).commands:
            yield Statement(words, f"{file}:{number}: " if file else "")


@dataclass
class _Frame:
    name: str
    is_alias: bool
    rest: Iterator[Statement]
    upcoming: Statement | None
    caller: str
    commands_at_entry: int = 0
    arguments: Sequence[str] | None = None
    is_branch: bool = False
    has_waited: bool = False


class Awaited(NamedTuple):
    """Work on another thread that a script waits for, and what the script does first when it is done."""

    future: Future[Any]
    then: Callable[[], None]


class Script:
    def __init__(
        self,
        body: Iterator[Statement],
        origin: Origin = NO_KEY,
        named: Mapping[str, str] = _NO_NAMES,
        *,
        saves_changes: bool = True,
    ) -> None:
        self.origin = origin
        self.named = named  # Only this script has these values.
        self.saves_changes = saves_changes  # This covers its changes to binds and aliases.
        self.commands_run = 0
        self.steps_to_wait = 0
        self.awaited: Awaited | None = None
        self.where = ""
        self._frames = [_Frame("", False, body, next(body, None), "")]
        self._commands = 0

    @property
    def finished(self) -> bool:
        return not self._frames

    @property
    def arguments(self) -> Sequence[str] | None:
        """The arguments of the alias that is running, if there is one."""
        return self._frames[-1].arguments if self._frames else None

    def charge(self, commands: int) -> None:
        """Count costly work towards the limit."""
        self._commands += commands
        self.commands_run += commands

    def next_command(self) -> list[str] | None:
        while self._frames:
            frame = self._frames[-1]
            statement = frame.upcoming
            if statement is None:
                self._frames.pop()
                continue
            frame.upcoming = next(frame.rest, None)
            self.where = statement.where or frame.caller
            self.charge(1)
            if self._commands > MAX_COMMANDS_WITHOUT_WAIT:
                raise self._drop_runaway()
            return statement.words
        return None

    def call(
        self, name: str, body: Iterator[Statement], *, is_alias: bool, arguments: Sequence[str] | None = None
    ) -> None:
        """Run `body` before whatever follows."""
        # A caller that has waited and has nothing left need not be returned to, so it may loop for ever.
        while (
            len(self._frames) > 1
            and (last := self._frames[-1]).upcoming is None
            and (last.has_waited or last.is_branch)
        ):
            self._frames.pop()
        if len(self._frames) > MAX_DEPTH:
            raise self._drop_recursion()
        self._frames.append(_Frame(name, is_alias, body, next(body, None), self.where, self._commands, arguments))

    def branch(self, body: Iterator[Statement]) -> None:
        """Run `body` next, as a part of the alias that is running."""
        self.call("if", body, is_alias=False, arguments=self.arguments)
        self._frames[-1].is_branch = True

    def wait(self, steps: int) -> None:
        if steps:
            self.steps_to_wait = steps
            self._commands = 0
            for frame in self._frames:
                frame.has_waited = True
                frame.commands_at_entry = 0

    def cancel(self) -> None:
        self._frames.clear()

    def _drop_recursion(self) -> ConsoleError:
        calls = Counter(frame.name for frame in self._frames)
        first_repeated = next((depth for depth, frame in enumerate(self._frames) if calls[frame.name] > 1), 1)
        return self._drop(first_repeated, f"exec and aliases may nest only {MAX_DEPTH} deep")

    def _drop_runaway(self) -> ConsoleError:
        """Blame the alias that ran most of the commands; failing that, the outermost call."""
        half = MAX_COMMANDS_WITHOUT_WAIT // 2
        busy = [depth for depth, frame in enumerate(self._frames) if frame.commands_at_entry < half]
        culprit = next((depth for depth in busy if self._frames[depth].is_alias), min(1, busy[-1]))
        self._commands = 0
        return self._drop(culprit, f"only {MAX_COMMANDS_WITHOUT_WAIT:,} commands may run without a wait")

    def _drop(self, depth: int, limit: str) -> ConsoleError:
        name = self._frames[depth].name
        del self._frames[depth:]
        return ConsoleError(f"Dropped '{name}': {limit}" if name else f"Dropped the script: {limit}")
