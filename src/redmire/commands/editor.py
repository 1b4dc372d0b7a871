"""The command that opens the editor."""

from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.content.builtin import builtin_content
from redmire.editor import starters
from redmire.editor.workshop import STARTING_TABLES, Workshop
from redmire.maps.package import LONGEST_TEXTS
from redmire.resources.errors import ResourceError


def register(console: Console, workshop: Workshop) -> None:
    def built_ins() -> dict[str, str]:
        """An id that several tables have means the first of them."""
        return {entry_id: table for table in reversed(STARTING_TABLES) for entry_id in builtin_content().table(table)}

    def names() -> list[str]:
        return [*(mod.id for mod in workshop.own_mods()), *built_ins()]

    @console.command()
    def edit(name: Annotated[str, Arg(choices=names)]) -> None:
        """Open one of your maps in the editor. A built-in id starts a map from that entry, and a new name makes one."""
        wanted, mods = name.strip().casefold(), workshop.own_mods()
        if not 0 < len(wanted) <= LONGEST_TEXTS["name"]:
            raise ConsoleError(f"A map's name has 1 to {LONGEST_TEXTS['name']} letters")
        table = built_ins().get(wanted)
        title = builtin_content().table(table)[wanted].name if table else name.strip()
        by_id = [mod for mod in mods if wanted in (mod.id, mod.alias)]
        title = by_id[0].manifest.name if by_id else title
        by_name = [mod for mod in mods if mod.manifest.name.casefold() == title.casefold()]
        found = sorted([*by_id, *by_name], key=lambda mod: mod.is_zip)  # A zip's copy goes before a further one.
        try:
            if found:
                workshop.open(found[0].source)
            elif table:
                workshop.create_from(title, table, wanted)
            else:
                workshop.create(title, starters.new_quest)
        except ResourceError as error:
            raise ConsoleError(str(error)) from error
        assert workshop.document
        console.log.print(f"Editing {workshop.document.folder}")
