"""The `list` command."""

from typing import Annotated

from redmire.console.command import Arg
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.content.schema import Content
from redmire.game.library import Library

_TABLES = Content.__struct_fields__


def register(console: Console, library: Library) -> None:
    @console.command("list")
    def list_entries(table: Annotated[str, Arg(label="|".join(_TABLES), choices=lambda: _TABLES)]) -> None:
        """List the content of a kind, one a line, id first."""
        if table.lower() not in _TABLES:
            raise unknown("kind of content", table, _TABLES)
        for entry in library.content.table(table.lower()).values():
            console.log.print(f"{entry.id} - {entry.name}: {entry.description}")
