"""The texts of a mod that can be translated: its manifest's, its content's and those that its code marks."""

import io
from collections.abc import Iterator
from pathlib import Path
from tokenize import TokenError

from babel.messages.catalog import Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract

from redmire.content.errors import ContentError
from redmire.content.texts import texts_of
from redmire.languages.template import games_messages
from redmire.mods import bundle
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.checking import content_with, mod_named
from redmire.mods.discovery import FoundMod
from redmire.mods.manifest import ModError, manifest_context
from redmire.resources.errors import explained

_KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext")}


def messages_for(mod: str | None, home: Path) -> list[Message]:
    """Return a mod's messages, or else the game's. None of its code runs. Raises ModError or ResourceError."""
    if mod is None:
        return games_messages()
    catalogue = ModCatalogue(home)
    return list(_of_mod(mod_named(mod, catalogue), catalogue))


def _of_mod(mod: FoundMod, catalogue: ModCatalogue) -> Iterator[Message]:
    if mod.problem:
        raise ModError(mod.problem)
    for field in ("name", "description"):
        if text := getattr(mod.manifest, field):
            yield Message(text, auto_comments=[f"mod.toml: {field}"], context=manifest_context(mod.id))
    with explained(f"Cannot read '{mod.source}'"), bundle.opened(mod.source) as files:
        yield from _of_content(mod, catalogue.needed_by(mod))
        for name in (name for name in files.files if name.lower().endswith(".py")):
            yield from _of_code(name, files.read(name))


def _of_content(mod: FoundMod, needed: list[FoundMod]) -> list[Message]:
    try:
        before, after = set(texts_of(content_with(needed))), texts_of(content_with([*needed, mod]))
    except ContentError as error:
        raise ModError(str(error)) from error
    added = (text for text in after if text not in before)
    return [Message(text.message, auto_comments=[text.comment], context=text.context) for text in added]


def _of_code(name: str, code: bytes) -> list[Message]:
    try:
        found = list(extract("python", io.BytesIO(code), _KEYWORDS, ["Translators:"], strip_comment_tags=True))
    except (SyntaxError, TokenError, ValueError) as error:
        raise ModError(f"{name} is not Python in UTF-8: {error}") from error
    return [Message(text, auto_comments=[name, *comments], context=context) for __, text, comments, context in found]
