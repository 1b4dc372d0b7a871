"""Finds the textures that a `sheets.toml` names and nothing draws. Most of those are misspelt."""

from redmire.console.names import closest
from redmire.content.loader import TABLES
from redmire.content.schema import Content
from redmire.resources.classic import classic_layout
from redmire.resources.description import DESCRIPTION_FILE, Description
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS, texture_id
from redmire.resources.search import BUILT_IN_ASSETS

_ENDINGS_BY_FIELD = {"sprite": ("", "_torso"), "icon": ("",), "ground": ("_base", "_patch", "_accent", "_props")}


def target_warnings(description: Description, content: Content, code: str = "") -> list[str]:
    """A mod's `code` may draw any texture that it names."""
    # The layout of the classic also keeps its own ids, for mods that use them.
    targets = {*description.cuttings, *description.tints} - classic_layout().cuttings.keys()
    known = _textures_of(content) if targets else set()
    return [
        f"{DESCRIPTION_FILE}: nothing uses the texture '{name}'"
        + (f"; did you mean '{match}'?" if (match := closest(name, sorted(known))) else "")
        for name in sorted(targets - known)
        if name not in code.casefold()
    ]


def _textures_of(content: Content) -> set[str]:
    built_in = (name for name in Folder(BUILT_IN_ASSETS).names("") if name.endswith(IMAGE_ENDINGS))
    named = (
        ("ground/" if field == "ground" else "") + value + ending
        for table in TABLES
        for entry in content.table(table).values()
        for field, endings in _ENDINGS_BY_FIELD.items()
        if isinstance(value := getattr(entry, field, None), str)
        for ending in endings
    )
    return set(map(texture_id, (*built_in, *named)))
