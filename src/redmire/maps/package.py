"""A map as one checked value. It holds data, pictures, sounds and translations, and never code.

The game and the hub read a map with the same functions, so what the one accepts the other does too.
"""

import hashlib
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.entry import Entry
from redmire.content.errors import ContentError
from redmire.content.loader import Layers, parse_toml
from redmire.content.schema import Content
from redmire.game.library import CONTENT_FOLDER, asset_ids, content_files
from redmire.hub_api.maps import MAX_MAP_BYTES, MOST_LEVELS
from redmire.languages.po_file import LARGEST_PO, read_po_file
from redmire.mods import bundle, zips
from redmire.mods.bundle import ASSETS, CONTENT_FILE, MAIN_FILE, Bundle
from redmire.mods.manifest import API_VERSION, MANIFEST, Manifest, read_manifest
from redmire.mods.received_art import LARGEST_FILE, MOST_FILES, ArtCheck, is_art
from redmire.mods.translations import TRANSLATIONS_FOLDER, is_translation
from redmire.resources.description import DESCRIPTION_FILE, read_description
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import MEBIBYTE, describe_size
from redmire.resources.names import fold
from redmire.resources.text import decode_text
from redmire.sim.header import RunHeader
from redmire.translation import message_of, translatable, translatable_plural, translated_in

QUEST_MODE = "quest"
MAX_UNPACKED_BYTES, MAX_TOML_BYTES = 32 * MEBIBYTE, MEBIBYTE
LONGEST_TEXTS = {"name": 60, "description": 1000, "version": 20}


class MapError(Exception):
    """Its message is translatable. It names the file and the cause."""


class PlayableLevel(NamedTuple):
    id: str  # This is the quest's id, or else the mode's.
    name: str
    description: str
    mode: str
    quest: str | None
    text_context: str = ""  # A level that a hub has only listed has none.

    @classmethod
    def of(cls, entry: Entry, mode: str, quest: str | None) -> "PlayableLevel":
        return cls(entry.id, entry.name, entry.description, mode, quest, entry.text_context)

    @property
    def shown_name(self) -> str:
        return translated_in(self.text_context, self.name)

    @property
    def shown_description(self) -> str:
        return translated_in(self.text_context, self.description)

    @property
    def header(self) -> RunHeader:
        """The level with every other choice left open."""
        return RunHeader(self.mode, quest=self.quest)


@dataclass(frozen=True)
class MapPackage:
    id: str
    manifest: Manifest
    files: dict[str, bytes]  # These are by their paths in lower case, such as "assets/game/toad.png".
    tables: dict[str, Any]  # This is what content.toml says.
    content: Content  # This is the built-in content with the tables laid over it.
    levels: dict[str, PlayableLevel]  # The quests come first, in playing order.
    digest: str  # These 32 hex digits cover the id and every file, and are the same on every system.
    left_out: tuple[str, ...]  # The folder has these too, and they are no part of the map.

    @property
    def assets(self) -> dict[str, bytes]:
        """The pictures and sounds, by their paths within the assets folder."""
        return _assets_among(self.files)

    def level_of(self, header: RunHeader) -> PlayableLevel | None:
        level = self.levels.get(header.quest or header.mode)
        return level if level and (level.mode, level.quest) == (header.mode, header.quest) else None

    def zipped(self) -> bytes:
        """Return an ordinary mod's zip. Raises MapError if it is too large to be shared."""
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w") as archive:
            for name, data in self.files.items():
                zips.add(archive, f"{self.id}/{name}", data)
        _check_size(f"{self.id}{zips.ENDING}", zipped.tell(), MAX_MAP_BYTES)
        return zipped.getvalue()


def read_map(source: bytes | Path, *, decode_art: bool = True) -> MapPackage:
    """Read a zip's bytes, a zip or a folder. Raises MapError.

    A zip may hold nothing but the map. A folder may, and the rest is left out.
    Decoding the pictures and sounds takes most of the time. Leave it out only for a map that has passed it before.
    """
    if isinstance(source, bytes):
        _check_size(translatable("The zip"), len(source), MAX_MAP_BYTES)
    shown = translatable("The zip") if isinstance(source, bytes) else source.name
    with _blaming(shown), explained(translatable("it cannot be read")), bundle.opened(source) as whole:
        found = _map_within(whole) if isinstance(source, Path) and source.is_dir() else whole
        found.check_shareable()
        files, folder_name = _files_of(found), found.place.name.removesuffix(zips.ENDING)
    manifest = _manifest_of(files, folder_name)
    assets = _assets_among(files)
    if decode_art:
        check = ArtCheck()
        for name, data in assets.items():
            with _blaming(f"{ASSETS}/{name}"):
                check.file(name, data)
        for name in filter(is_translation, files):
            for mistake in read_po_file(name, files[name]).mistakes:
                raise MapError(mistake)
    tables = _tables_in(files, CONTENT_FILE)
    if isinstance(quests := tables.get("quests"), dict) and len(quests.keys() - builtin_content().quests) > MOST_LEVELS:
        raise _wrong_number_of_levels()  # A chain of thousands that are each like the next would take hours to load.
    ids = asset_ids(assets)
    if DESCRIPTION_FILE in assets:
        with _blaming(f"{ASSETS}/{DESCRIPTION_FILE}"):
            ids |= read_description(assets[DESCRIPTION_FILE]).made_from(ids)
    with _blaming(CONTENT_FILE):
        content = Layers(read_builtin).under([(CONTENT_FILE, tables)], ids).content
    map_id = manifest.id.lower()
    return MapPackage(
        id=map_id,
        manifest=manifest,
        files=files,
        tables=tables,
        content=content,
        levels=_checked_levels(content),
        digest=_digest_of(map_id, files),
        left_out=tuple(name for name in whole.files if name not in found.files),
    )


def levels_in(content: Content) -> dict[str, PlayableLevel]:
    """Return the quests and modes that the content adds to the built-in ones. A mode of quests is no level itself."""
    stock = builtin_content()
    quests = [quest for quest in content.quests.values() if quest.id not in stock.quests]
    modes = [mode for mode in content.modes.values() if mode.id not in stock.modes and not mode.quests]
    levels = [PlayableLevel.of(quest, QUEST_MODE, quest.id) for quest in quests]
    levels += [PlayableLevel.of(mode, mode.id, None) for mode in modes]
    return {level.id: level for level in levels}


def _belongs_to_a_map(name: str) -> bool:
    is_text = fold(name) in (MANIFEST, CONTENT_FILE) or is_translation(name)
    return is_text or (_is_an_asset(name) and is_art(name.partition("/")[2]))


def _is_an_asset(name: str) -> bool:
    return fold(name).partition("/")[0] == ASSETS


def _changes_play(name: str) -> bool:
    """The game takes content and Typ-o-Shooter's words from any assets that are in use."""
    within = fold(name).partition("/")[2]
    is_words = re.fullmatch(rf"(?:{CONTENT_FOLDER}/)?typo_words\w*\.txt", within)
    return _is_an_asset(name) and bool(is_words or content_files([within]))


def _map_within(folder: Bundle) -> Bundle:
    if folder.has(MAIN_FILE):
        raise MapError(translatable("mod.py: a map cannot have code, and this one would play differently without it"))
    for name in filter(_changes_play, folder.files):
        raise MapError(
            translatable(
                "{file}: a map cannot have this file, and this one would play differently without it", file=name
            )
        )
    files = {name: file for name, file in folder.files.items() if _belongs_to_a_map(name)}
    return Bundle(folder.place, files, filter(_is_an_asset, folder.linked_folders))


def _files_of(found: Bundle) -> dict[str, bytes]:
    """Refuse what a map may not hold before anything is unpacked."""
    for name, file in found.files.items():
        if not _belongs_to_a_map(name):
            message = translatable(
                "{file}: a map holds only mod.toml, content.toml, pictures, sounds and sheets.toml in assets/, "
                "and .po files in assets/languages/",
                file=name,
            )
            raise MapError(message)
        _check_size(name, file.size, LARGEST_FILE if _is_an_asset(name) else MAX_TOML_BYTES)
    translations = (file.size for name, file in found.files.items() if is_translation(name))
    _check_size(f"{TRANSLATIONS_FOLDER}/", sum(translations), LARGEST_PO)
    if len(found.files) > MOST_FILES:
        raise MapError(
            translatable_plural("A map has at most {count} file", "A map has at most {count} files", MOST_FILES)
        )
    if sum(file.size for file in found.files.values()) > MAX_UNPACKED_BYTES:
        raise MapError(translatable("A map's files come to at most {size} MiB", size=MAX_UNPACKED_BYTES // MEBIBYTE))
    files = {}
    for name in sorted(found.files, key=fold):
        with _blaming(name), explained(translatable("it cannot be read")):
            files[fold(name)] = found.files[name].read()
    return files


def _manifest_of(files: dict[str, bytes], folder_name: str) -> Manifest:
    tables = _tables_in(files, MANIFEST)
    with _blaming(MANIFEST):
        manifest = read_manifest({"id": folder_name.lower()} | tables)[0]
    if manifest.api != API_VERSION:
        message = translatable("mod.toml: this Redmire has API version {own}", own=API_VERSION)
        raise MapError(message)
    if manifest.needs_mods:
        raise MapError(translatable("mod.toml: a map cannot need other mods"))
    if not manifest.name.strip():
        raise MapError(translatable("mod.toml: a map needs a name"))
    for key, longest in LONGEST_TEXTS.items():
        if len(str(getattr(manifest, key))) > longest:
            raise MapError(
                translatable_plural(
                    "mod.toml: a map's {key} has at most {count} letter",
                    "mod.toml: a map's {key} has at most {count} letters",
                    longest,
                    key=key,
                )
            )
    return manifest


def _tables_in(files: dict[str, bytes], name: str) -> dict[str, Any]:
    if name not in files:
        raise MapError(translatable("{file} is missing", file=name))
    with _blaming(name):
        return parse_toml(name, decode_text(files[name]))


def _checked_levels(content: Content) -> dict[str, PlayableLevel]:
    levels = levels_in(content)
    if not 0 < len(levels) <= MOST_LEVELS:
        raise _wrong_number_of_levels()
    plays_quests = QUEST_MODE in content.modes and content.modes[QUEST_MODE].quests
    if not plays_quests and any(level.quest for level in levels.values()):
        raise MapError(translatable("content.toml: a map's quests need the mode 'quest'"))
    return levels


def _wrong_number_of_levels() -> MapError:
    return MapError(translatable("content.toml: a map adds from 1 to {most} quests and modes", most=MOST_LEVELS))


def _assets_among(files: dict[str, bytes]) -> dict[str, bytes]:
    art = (name for name in files if name.startswith(f"{ASSETS}/") and not is_translation(name))
    return {name.partition("/")[2]: files[name] for name in art}


def _digest_of(map_id: str, files: dict[str, bytes]) -> str:
    """Git and editors on Windows change the ends of lines, which changes no map."""
    names = (name for name in files if name.endswith(".toml") or is_translation(name))
    texts = {name: files[name].replace(b"\r\n", b"\n") for name in names}
    return hashlib.sha256(msgspec.msgpack.encode([map_id, files | texts])).hexdigest()[:32]


def _check_size(file: str, size: int, limit: int) -> None:
    if size > limit:
        raise MapError(translatable("{file} is larger than {limit}", file=file, limit=describe_size(limit)))


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except (ResourceError, ContentError, msgspec.ValidationError) as error:
        cause = message_of(error)
        cause = cause.removeprefix(f"{file}: ") if isinstance(error, ContentError) else cause
        raise MapError(translatable("{file}: {cause}", file=file, cause=cause)) from error
