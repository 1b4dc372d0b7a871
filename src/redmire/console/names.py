"""Every cvar, command and alias. Names ignore case, and a name belongs to one kind only."""

import difflib
from collections.abc import Iterable, Iterator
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
_LONGEST_TYPO = 64


def closest(word: str, names: Iterable[str]) -> str | None:
    """The name that `word` is most likely a typo of."""
    by_key = {name.casefold(): name for name in names}
    matches = difflib.get_close_matches(word[:_LONGEST_TYPO].casefold(), by_key, n=1, cutoff=0.7)
    return by_key[matches[0]] if matches else None


def unknown(kind: str, word: str, names: Iterable[str]) -> ConsoleError:
    """The error for a word that is none of `names`."""
    match = closest(word, names)
    return ConsoleError(f'Unknown {kind} "{word}"' + (f'; did you mean "{match}"?' if match else ""))


class Names:
    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}
        self._yielding: dict[str, Entry] = {}

    def let_users_take(self, entries: Iterable[Entry]) -> None:
        """These built-ins give their name to whatever is added under it, and get it back when that is removed."""
        self._yielding |= {entry.name.casefold(): entry for entry in entries}

    def yields(self, entry: Entry) -> bool:
        return self._yielding.get(entry.name.casefold()) is entry

    def __iter__(self) -> Iterator[Entry]:
        """Cvars, then commands, then aliases, each in alphabetical order."""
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
        """Add a new name. Only an alias may replace another, and anything a built-in that yields."""
        if quote(entry.name) != entry.name:
            raise ConsoleError(f'"{entry.name}" cannot be a name: it must be one word that needs no quotes')
        holder = self.get(entry.name)
        yields = holder is self._yielding.get(entry.name.casefold())
        if holder and not yields and not (isinstance(holder, Alias) and isinstance(entry, Alias)):
            raise ConsoleError(f'"{holder.name}" is already {KIND_NAMES[type(holder)]}')
        self._entries[entry.name.casefold()] = entry
        return entry

    def remove(self, entry: Entry) -> None:
        key = entry.name.casefold()
        del self._entries[key]
        if key in self._yielding:
            self._entries[key] = self._yielding[key]
