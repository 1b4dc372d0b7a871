"""Keys bound to console text. A `+command` in a bind gets its `-command` when the key goes up."""

from collections.abc import Collection, Mapping
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.console.parser import command_text, join, parse
from redmire.console.script import Origin


class Binds:
    def __init__(
        self, console: Console, keys: Collection[str], reserved: Collection[str], defaults: Mapping[str, str]
    ) -> None:
        self._console = console
        self._keys = keys
        self._reserved = reserved
        self._defaults = defaults
        self._on_release: dict[Origin, str] = {}
        self.table = dict(defaults)

    def key_named(self, name: str) -> str:
        if name.lower() not in self._keys:
            raise unknown("key", name, self._keys)
        return name.lower()

    def bind(self, name: str, commands: str) -> None:
        key = self.key_named(name)
        if key in self._reserved:
            raise ConsoleError(f'"{key}" has a fixed job and cannot be bound')
        self.table[key] = commands

    def unbind(self, name: str) -> None:
        self.table.pop(self.key_named(name), None)

    def restore_defaults(self) -> None:
        self.table = dict(self._defaults)

    def keys_for(self, commands: str) -> list[str]:
        return [key for key, bound in self.table.items() if bound.lower() == commands]

    def changes(self) -> list[str]:
        """The lines that turn the default binds into these."""
        removed = [join(["unbind", key]) for key in self._defaults if key not in self.table]
        changed = [key for key, commands in self.table.items() if self._defaults.get(key) != commands]
        return removed + [self.line(key) for key in sorted(changed)]

    def line(self, key: str) -> str:
        return join(["bind", key, self.table[key]])

    def press(self, origin: Origin) -> None:
        if origin.key not in self.table or origin in self._on_release:
            return
        commands = self.table[origin.key]
        # Noted now, so that rebinding a held key cannot leave its action stuck.
        releases = (["-" + name[1:], *rest] for name, *rest in parse(commands).commands if name.startswith("+"))
        self._on_release[origin] = ";".join(join(words) for words in releases if self._console.names.get(words[0]))
        self._console.execute(commands, origin)

    def release(self, origin: Origin) -> None:
        if commands := self._on_release.pop(origin, ""):
            self._console.execute(commands, origin)

    def release_all(self) -> None:
        for origin in list(self._on_release):
            self.release(origin)

    def register(self) -> None:
        console = self._console
        a_key = Arg(choices=lambda: self._keys)
        a_name = Arg(choices=lambda: [entry.name for entry in console.names])

        @console.command()
        def bind(key: Annotated[str | None, a_key] = None, *commands: Annotated[str, a_name]) -> None:
            """Run commands when a key goes down. With only a key, show its bind; with nothing, list them all."""
            if key is None:
                for bound in sorted(self.table):
                    console.log.print(self.line(bound))
            elif commands:
                self.bind(key, command_text(commands))
            else:
                name = self.key_named(key)
                console.log.print(self.line(name) if name in self.table else f'"{name}" is not bound')

        @console.command()
        def unbind(key: Annotated[str, a_key]) -> None:
            """Take the bind off a key."""
            self.unbind(key)
