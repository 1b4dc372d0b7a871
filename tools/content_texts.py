"""The texts that players read in the game's content, and in the maps and example mods that come with it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.entry import Entry
from redmire.content.loader import TABLES, load_content, parse_toml
from redmire.content.schema import Content, Quest
from redmire.mods.discovery import BUNDLED, inspect, sources_in
from redmire.mods.manifest import manifest_context

SHIPPED_MAPS = BUNDLED.parent / "assets" / "maps"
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


def shipped_texts() -> Iterator[FileText]:
    builtin = dict.fromkeys(texts_of(builtin_content()))
    yield from builtin
    for folder in sorted((*sources_in(SHIPPED_MAPS), *sources_in(BUNDLED))):
        mod = inspect(folder)
        kind, context = "mod" if mod.is_bundled else "map", manifest_context(mod.id)
        for field in ("name", "description"):
            if message := getattr(mod.manifest, field):
                yield FileText(context, message, f"{kind} {mod.id}: {field}")
        if (file := folder / "content.toml").exists():
            content = load_content(read_builtin, [(mod.id, parse_toml(mod.id, file.read_text("utf-8")))])
            added = (text for text in texts_of(content) if text not in builtin)
            yield from (text._replace(comment=f"{kind} {mod.id}, {text.comment}") for text in added)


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
