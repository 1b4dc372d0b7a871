"""Commands that look into the content and the run, and the values that `${name}` stands for."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Struct

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.content.paths import set_fields, split_path, text_of, value_at
from redmire.content.schema import Content
from redmire.game.library import Library
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.sim.commands import Tune

MOST_WATCHED = 24
_STATUS_COST = 200  # It counts as that many commands towards the limit on runaway scripts.


class Inspector:
    def __init__(
        self, console: Console, library: Library, session: Session, status: Callable[[str], dict[str, Any]]
    ) -> None:
        """`status` gives at least the key that it is asked for, if there is one."""
        self._console, self._library, self._session, self._status = console, library, session, status
        self.watched: list[str] = []
        console.provide_values(self._value)
        console.further_help = self._help

    def watched_values(self) -> list[tuple[str, str]]:
        return [(name, "?" if (text := self._console.value(name)) is None else text) for name in self.watched]

    def _content(self, path: str) -> Content:
        """Return the live run's content if it has that entry, and otherwise the library's."""
        run = self._session.run_on_screen
        with suppress(ValueError):
            if run and value_at(".".join(split_path(path)[:2]), run.content):
                return run.content
        return self._library.content

    def _value(self, name: str) -> str | None:
        key, *steps = name.lower().split(".")
        self._console.charge(_STATUS_COST)
        fields = self._status(key)
        try:
            if key in fields:
                with suppress(LookupError, ValueError, TypeError):
                    value = fields[key]
                    for step in steps:
                        value = value[step if isinstance(value, dict) else int(step)]
                    return text_of(value)
            return text_of(value_at(name, self._content(name))) if len(steps) > 1 else None
        except ValueError:
            return None

    def _entries(self) -> Iterator[tuple[str, str]]:
        for table in Content.__struct_fields__:
            for entry_id in self._library.content.table(table):
                yield table, entry_id

    def _help(self, name: str | None) -> dict[str, str]:
        """Return the texts for a name, by path; for none, every id."""
        if name is None:
            return {entry_id: "" for _, entry_id in self._entries()}
        paths = [f"{table}.{key}" for table, key in self._entries() if name.lower() in (key, f"{table}.{key}")]
        return {path: _described(path, value_at(path, self._content(path))) for path in paths}

    def register(self, launcher: Launcher) -> None:
        console = self._console

        def paths() -> list[str]:
            return [f"{table}.{entry_id}" for table, entry_id in self._entries()]

        @console.command()
        def get(path: Annotated[str, Arg(choices=paths)]) -> None:
            """Print a field of the content, such as weapons.rifle.damage, as the live run has it."""

            def show() -> None:
                try:
                    value = value_at(path, self._content(path))
                except ValueError as error:
                    raise ConsoleError(str(error)) from None
                if isinstance(value, Content | dict) and "." not in path:
                    raise ConsoleError(f"Name an entry; list {path} has their ids")
                fields = set_fields(value, f"{path}.") if isinstance(value, Struct) else [(path, text_of(value))]
                console.log.print("\n".join(f"{name} = {text}" for name, text in fields))

            launcher.when_begun(show)

        @console.command()
        def tune(path: Annotated[str, Arg(choices=paths)], value: str) -> None:
            """Cheat: change a field of the content for the rest of this run: `tune weapons.rifle.damage 99`."""

            def change() -> None:
                self._session.apply(Tune(path.lower(), str(value)), cheat=True)
                console.log.print(f"{path} = {text_of(value_at(path, self._content(path)))}")

            launcher.when_begun(change)

        @console.command()
        def watchvar(*names: str) -> None:
            """Pin values to the screen: anything that ${name} can stand for. Alone, print those that are pinned."""
            fresh = [name for name in dict.fromkeys(map(str.lower, names)) if name not in self.watched]
            if len(self.watched) + len(fresh) > MOST_WATCHED:
                raise ConsoleError(f"At most {MOST_WATCHED} values can be pinned; unwatchvar takes them off")
            self.watched += fresh
            for name, text in self.watched_values():
                if not names or name in fresh:
                    console.log.print(f"{name} = {text}")

        @console.command()
        def unwatchvar(*names: Annotated[str, Arg(choices=lambda: self.watched)]) -> None:
            """Take pinned values off the screen; alone, all of them."""
            self.watched = [name for name in self.watched if names and name not in map(str.lower, names)]


def _described(path: str, entry: Any) -> str:
    fields = [f"  {name} = {text}" for name, text in set_fields(entry) if name not in ("id", "name", "description")]
    return "\n".join([f"{path} - {entry.name}: {entry.description}", *fields])
