"""The texts that players read in content, as a template for translators lists them."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from redmire.content.entry import Entry
from redmire.content.loader import TABLES
from redmire.content.schema import Content, Quest

TEXT_FIELDS = ("name", "description", "text", "reward", "hint", "hud")
_NOTES = {
    "hud": " (the line under the score; it has no plural forms, so choose a wording that fits any number)",
    "prompts text": " (a hint during play; a placeholder becomes the name of a key)",
    "hint": " (it stands for a secret achievement)",
}


class FileText(NamedTuple):
    context: str
    message: str
    comment: str


def texts_of(content: Content) -> Iterator[FileText]:
    for table in TABLES:
        for entry in content.table(table).values():
            for path, message in _texts_in(entry):
                field = "briefing" if isinstance(entry, Quest) and path == "description" else path
                yield FileText(entry.text_context, message, f"{entry.text_context}: {field}{_NOTES.get(path, '')}")
    for ally in content.allies.values():
        if ally.gun:
            yield FileText(ally.gun.text_context, ally.gun.name, f"{ally.text_context}: its name as a source of damage")


def _texts_in(table: Struct, path: str = "") -> Iterator[tuple[str, str]]:
    for name in table.__struct_fields__:
        value = getattr(table, name)
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, str) and name in TEXT_FIELDS and part != "{time}":
                yield path + name, part
            elif isinstance(part, Struct) and not isinstance(part, Entry):
                yield from _texts_in(part, f"{path}{name} ")
