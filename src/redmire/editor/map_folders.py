"""Makes the folders of new maps, and remembers in each which entry was open. Its functions raise ResourceError."""

import itertools
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

import msgspec
import tomlkit

from redmire.content.builtin import read_builtin
from redmire.content.errors import Place
from redmire.content.loader import Layers
from redmire.editor.document import MapDocument
from redmire.editor.shapes import MOD
from redmire.editor.starters import slug_of
from redmire.editor.toml_edits import EditError
from redmire.mods import bundle
from redmire.mods.bundle import Bundle, BundleFile
from redmire.mods.manifest import API_VERSION, MANIFEST
from redmire.mods.unpacking import staged
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import read_file
from redmire.resources.names import check_portable
from redmire.translation import message_of, translatable

BOOKMARK = ".editor.json"
_LARGEST_BOOKMARK = 4096


class _Bookmark(msgspec.Struct):
    version: int
    entry: tuple[str, ...]


def free_folder(parent: Path, name: str, taken: Collection[str]) -> Path:
    """`taken` are the ids of all mods, since a folder's name is its mod's id."""
    slug = slug_of(name, "map")
    try:
        check_portable(slug)
    except ResourceError:  # Windows has no folder named "con".
        slug += "_map"
    names = (f"{slug}_{number}" if number > 1 else slug for number in itertools.count(1))
    return next(parent / each for each in names if each not in taken and not (parent / each).exists())


def create(folder: Path, name: str, author: str, fill: Callable[[MapDocument], Place]) -> None:
    """The folder appears whole or not at all."""
    manifest = tomlkit.dumps({"name": name, "author": author, "version": "1", "api": API_VERSION}).encode()
    _write(folder, Bundle(folder, {MANIFEST: BundleFile(len(manifest), lambda: manifest)}), fill)


def copy(source: Path, folder: Path) -> None:
    """The copy goes by its folder's name, so that it does not take the place of its source."""

    def forget_id(document: MapDocument) -> Place:
        document.remove((MOD, "id"))
        return (MOD,)

    with explained(translatable("Cannot read '{path}'", path=source)), bundle.opened(source) as files:
        _write(folder, files, forget_id)


def bookmark_of(folder: Path) -> Place:
    with suppress(ResourceError, OSError, msgspec.DecodeError):
        entry = msgspec.json.decode(read_file(folder / BOOKMARK, _LARGEST_BOOKMARK), type=_Bookmark).entry
        if len(entry) == 2 and entry[0] != MOD:
            return entry
    return (MOD,)


def set_bookmark(folder: Path, entry: Place) -> None:
    """It is only a convenience, so a failure is passed over."""
    with suppress(OSError):
        (folder / BOOKMARK).write_bytes(msgspec.json.encode(_Bookmark(1, tuple(map(str, entry)))))


def _write(folder: Path, files: Bundle, change: Callable[[MapDocument], Place]) -> None:
    with explained(translatable("Cannot write to '{path}'", path=folder)), staged(files, folder.parent) as whole:
        document = MapDocument(whole, Layers(read_builtin))
        try:
            set_bookmark(whole, change(document))
        except EditError as error:
            raise ResourceError(message_of(error)) from error
        document.sync()
        if document.save_error:
            raise ResourceError(document.save_error)
        whole.rename(folder)
