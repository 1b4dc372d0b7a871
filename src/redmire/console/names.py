"""Every cvar, command and alias. Names ignore case, and a name has one meaning at a time.

Whatever a user or a mod adds may hide a built-in command, which `builtin` still runs. Nothing hides a built-in cvar.
"""

import difflib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from redmire.console.command import Command
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.parser import quote


@dataclass(frozen=True)
class Alias:
    name: str
    body: str

    @property
    def description(self) -> str:
        return f"Alias for: {self.body}"


Entry = Cvar | Command | Alias
EntryT = TypeVar("EntryT", Cvar, Command, Alias)

KIND_NAMES: dict[type, str] = {Cvar: "a cvar", Command: "a command", Alias: "an alias"}
BUILTIN = "builtin"  # This command cannot be hidden, since it is the way back to all the others.
_LONGEST_TYPO = 64


def closest(word: str, names: Iterable[str]) -> str | None:
    """Return the name that `word` is most likely a typo of."""
    by_key = {name.casefold(): name for name in names}
    matches = difflib.get_close_matches(word[:_LONGEST_TYPO].casefold(), by_key, n=1, cutoff=0.7)
    return by_key[matches[0]] if matches else None


def unknown(kind: str, word: str, names: Iterable[str]) -> ConsoleError:
    """Return the error for a word that is none of `names`."""
    match = closest(word, names)
    return ConsoleError(f'Unknown {kind} "{word}"' + (f'; did you mean "{match}"?' if match else ""))


class Names:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._entries: dict[str, Entry] = {}
        self._built_in: dict[str, Entry] = {}

    def mark_built_in(self) -> None:
        """Count everything that has been added so far as the game's own."""
        self._built_in = dict(self._entries)

    def built_in(self, name: str) -> Entry | None:
        """Return the game's own entry of that name, hidden or not."""
        return self._built_in.get(name.casefold())

    def built_in_commands(self) -> dict[str, Command]:
        return {entry.name: entry for _, entry in sorted(self._built_in.items()) if isinstance(entry, Command)}

    def __iter__(self) -> Iterator[Entry]:
        """Yield cvars, then commands, then aliases, each in alphabetical order."""
        yield from self.all(Cvar)
        yield from self.all(Command)
        yield from self.all(Alias)

    def all(self, kind: type[EntryT]) -> list[EntryT]:
        return [entry for _, entry in sorted(self._entries.items()) if isinstance(entry, kind)]

    def get(self, name: str) -> Entry | None:
        return self._entries.get(name.casefold())

    def require(self, kind: type[EntryT], name: str) -> EntryT:
        entry = self.get(name)
        if isinstance(entry, kind):
            return entry
        if entry:
            raise ConsoleError(f'"{entry.name}" is {KIND_NAMES[type(entry)]}, not {KIND_NAMES[kind]}')
        raise unknown(kind.__name__.lower(), name, (entry.name for entry in self.all(kind)))

    def add(self, entry: EntryT) -> EntryT:
        """Add a name. It may hide a built-in command, and an alias may replace an alias."""
        if quote(entry.name) != entry.name:
            raise ConsoleError(f'"{entry.name}" cannot be a name: it must be one word that needs no quotes')
        holder = self.get(entry.name)
        if holder and holder is self.built_in(entry.name):
            self._hide(holder)
        elif holder and not (isinstance(holder, Alias) and isinstance(entry, Alias)):
            raise ConsoleError(f'"{holder.name}" is already {KIND_NAMES[type(holder)]}')
        self._entries[entry.name.casefold()] = entry
        return entry

    def remove(self, entry: Entry) -> None:
        """Take a name away. A built-in command that it hid comes back."""
        key = entry.name.casefold()
        del self._entries[key]
        if key in self._built_in:
            self._entries[key] = self._built_in[key]

    def _hide(self, original: Entry) -> None:
        name = original.name
        if isinstance(original, Cvar):
            raise ConsoleError(f'"{name}" is already a cvar of the game, which nothing can hide; choose another name')
        if name == BUILTIN:
            raise ConsoleError(f'"{name}" runs hidden commands, so nothing can hide it; choose another name')
        self._notify(f'"{name}" now hides the built-in command; "{BUILTIN} {name}" runs that')
