"""The texts that players read in the game's content, and in the maps and example mods that come with it."""

from collections.abc import Iterator

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content, parse_toml
from redmire.content.texts import FileText, texts_of
from redmire.mods.discovery import BUNDLED, inspect, sources_in
from redmire.mods.manifest import manifest_context

SHIPPED_MAPS = BUNDLED.parent / "assets" / "maps"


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
