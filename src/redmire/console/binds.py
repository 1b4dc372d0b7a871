"""Keys and chords bound to console text. A `+command` in a bind gets its `-command` when the key goes up."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.key_spellings import MODIFIERS, OTHER_SPELLINGS
from redmire.console.names import unknown
from redmire.console.parser import command_text, join, parse
from redmire.console.script import Origin

_Changes = dict[str, str | None]  # None marks a key that was unbound.


class Binds:
    """`table` holds the defaults, overlaid by the user's saved changes and then by those of unsaved scripts."""

    def __init__(
        self, console: Console, keys: Collection[str], reserved: Collection[str], defaults: Mapping[str, str]
    ) -> None:
        self._console = console
        self._keys = keys
        self._reserved = reserved
        self._defaults = dict(defaults)
        self._saved: _Changes = {}
        self._unsaved: _Changes = {}
        self._on_release: dict[Origin, str] = {}
        self.table = dict(defaults)

    def key_named(self, name: str) -> str:
        key = chr(int(name, 16)).lower() if re.fullmatch(r"0x[2-7][0-9a-f]", name.lower()) else name.lower()
        key = OTHER_SPELLINGS.get(key, "space" if key == " " else key)
        if key not in self._keys:
            raise unknown("key", name, self._keys)
        return key

    def chord_named(self, name: str) -> str:
        """Return the standard spelling of a key, or of a chord such as "ctrl+shift+s"."""
        *held, key = re.split(r"(?<=\w)\+(?=.)", name)
        modifiers = set(map(self.key_named, held))
        if modifiers - set(MODIFIERS):
            raise ConsoleError(f'Only {", ".join(MODIFIERS)} can be held in a chord such as ctrl+s, so not "{name}"')
        return "+".join([*filter(modifiers.__contains__, MODIFIERS), self.key_named(key)])

    def bind(self, name: str, commands: str) -> None:
        chord = self.chord_named(name)
        if (key := chord.rpartition("+")[2]) in self._reserved:
            raise ConsoleError(f'"{key}" has a fixed job and cannot be bound')
        self._change(chord, commands)

    def unbind(self, name: str) -> None:
        self._change(self.chord_named(name), None)

    def restore_defaults(self) -> None:
        self._saved, self._unsaved = {}, {}
        self._rebuild()

    def offer_default(self, name: str, commands: str) -> bool:
        """Bind a mod's default, but only to a key that is free and that the user has left alone."""
        chord = self.chord_named(name)
        if any(chord in taken for taken in (self._defaults, self._reserved)):
            return False
        self._defaults[chord] = commands
        self._rebuild()
        return self.table.get(chord) == commands

    def withdraw_default(self, commands: str) -> None:
        self._defaults = {key: bound for key, bound in self._defaults.items() if bound != commands}
        self._rebuild()

    def keys_for(self, commands: str) -> list[str]:
        return [key for key, bound in self.table.items() if bound.lower() == commands]

    def bound_to(self, key: str, modifiers: Collection[str] = ()) -> str | None:
        """Return the chord's bind, or else the key's own, so that Shift does not stop a player from walking."""
        held = [modifier for modifier in MODIFIERS if modifier in modifiers and modifier != key]
        chords = ("+".join([*some, key]) for some in (held, *([one] for one in held), []))
        return next((self.table[chord] for chord in chords if chord in self.table), None)

    def changes(self) -> list[str]:
        """Return the lines that turn the default binds into the saved ones."""
        removed = [join(["unbind", key]) for key, commands in self._saved.items() if commands is None]
        return removed + [join(["bind", key, bound]) for key, bound in sorted(self._saved.items()) if bound is not None]

    def line(self, key: str) -> str:
        return join(["bind", key, self.table[key]])

    def press(self, origin: Origin, modifiers: Collection[str] = ()) -> None:
        if (commands := self.bound_to(origin.key, modifiers)) is None or origin in self._on_release:
            return
        # The release is noted now, so that rebinding a held key cannot leave its action stuck.
        releases = (["-" + name[1:], *rest] for name, *rest in parse(commands).commands if name.startswith("+"))
        self._on_release[origin] = ";".join(join(words) for words in releases if self._console.names.get(words[0]))
        self._console.execute(commands, origin)

    def release(self, origin: Origin) -> None:
        if commands := self._on_release.pop(origin, ""):
            self._console.execute(commands, origin)

    def release_all(self) -> None:
        for origin in list(self._on_release):
            self.release(origin)

    def _change(self, chord: str, commands: str | None) -> None:
        if not self._console.saves_changes:
            self._unsaved[chord] = commands
            if self._saved.get(chord, "") == commands:  # The first release copied such lines into the settings.
                del self._saved[chord]
        else:
            self._unsaved.pop(chord, None)
            # Unbinding a free key is remembered, to keep a mod's default off it.
            if commands == self._defaults.get(chord) and chord in (self._defaults | self.table):
                self._saved.pop(chord, None)
            else:
                self._saved[chord] = commands
        self._rebuild()

    def _rebuild(self) -> None:
        layers = {**self._defaults, **self._saved, **self._unsaved}
        self.table = {key: commands for key, commands in layers.items() if commands is not None}

    def register(self) -> None:
        console = self._console
        a_key = Arg(choices=lambda: self._keys)
        a_name = Arg(choices=lambda: [entry.name for entry in console.names])

        @console.command()
        def bind(key: Annotated[str | None, a_key] = None, *commands: Annotated[str, a_name]) -> None:
            """Run commands when a key, or a chord such as ctrl+s, goes down.

            With only a key, show its bind; with nothing, list them all.
            """
            if key is None:
                for bound in sorted(self.table):
                    console.log.print(self.line(bound))
            elif commands:
                self.bind(key, command_text(commands))
            else:
                name = self.chord_named(key)
                console.log.print(self.line(name) if name in self.table else f'"{name}" is not bound')

        @console.command()
        def unbind(key: Annotated[str, a_key]) -> None:
            """Take the bind off a key."""
            self.unbind(key)

        @console.command()
        def unbindall() -> None:
            """Take the bind off every key. Shift+Esc still opens the console, and Controls has the defaults."""
            for key in list(self.table):
                self.unbind(key)
