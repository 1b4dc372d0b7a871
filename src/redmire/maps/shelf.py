"""The maps on this machine. Listing them reads only what they say of themselves.

Each version from a hub has a folder of its own under maps/, which appears and disappears whole. Earlier versions stay,
since their replays need their art.
"""

import functools
import os
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from redmire.console.errors import ConsoleError
from redmire.content.builtin import builtin_content
from redmire.game.run.launcher import OpenMap
from redmire.languages.sources import PoSource
from redmire.maps.local_map import LARGEST_PICTURE, Download, LocalMap
from redmire.maps.package import MapPackage
from redmire.mods import bundle
from redmire.mods.bundle import Bundle, BundleFile
from redmire.mods.discovery import FoundMod, inspect, sources_in
from redmire.mods.manifest import NO_AUTHOR, ModError
from redmire.mods.unpacking import open_folder, staged
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import MEBIBYTE, read_file
from redmire.resources.search import BUILT_IN_ASSETS
from redmire.storage.envelope import Envelope, decode
from redmire.storage.map_key import OWN, SHIPPED, MapKey
from redmire.storage.replay import ModStamp
from redmire.translation import message_of, translatable

SHIPPED_MAPS = BUILT_IN_ASSETS / "maps"
DOWNLOAD = Envelope("download", version=1)
_ABOUT, _FILES = "about.download", "files"
_LARGEST_ABOUT = 2 * LARGEST_PICTURE


class Shelf:
    def __init__(self, home: Path) -> None:
        self._mods, self._folder = home / "mods", home / "maps"

    def maps(self) -> list[LocalMap]:
        """Return the shipped maps, the newest version of each installed one, and the player's own."""
        newest = {each.family: each for each in self._installed()}
        return [*self.shipped(), *sorted(newest.values(), key=lambda each: each.name.casefold()), *self.own()]

    def shipped(self) -> list[LocalMap]:
        return _maps_in(SHIPPED_MAPS, SHIPPED)

    def own(self) -> list[LocalMap]:
        """Return the folders in mods/ that have no code and add a level."""
        return _maps_in(self._mods, OWN)

    def versions(self, family: str) -> list[LocalMap]:
        """Return the oldest first. A map that is not from a hub has only the version that its files are now."""
        origin, _, map_id = family.partition("/")
        if origin in (SHIPPED, OWN):
            maps = self.own() if origin == OWN else self.shipped()
        else:
            maps = self._installed(f"{origin}-{map_id}-")
        return [each for each in maps if each.family == family]

    def keys(self, family: str) -> list[str]:
        """Return the keys of its versions."""
        keys = []
        for version in self.versions(family):
            with suppress(ResourceError):
                keys.append(str(version.download.key if version.download else version.read().key))
        return keys

    def newest(self, family: str) -> LocalMap | None:
        return next(reversed(self.versions(family)), None)

    def find(self, key: str) -> LocalMap | None:
        wanted = MapKey.of(key)
        versions = self.versions(wanted.family) if wanted.origin else []
        return next((each for each in versions if each.download is None or each.download.key == wanted), None)

    def translations(self, key: str) -> list[PoSource]:
        """Without that version of the map, they are the newest's."""
        found = (self.find(key) or self.newest(MapKey.of(key).family)) if key else None
        return found.translations if found else []

    def open(self, key: str) -> OpenMap:
        """Raises ConsoleError if the map is gone or broken."""
        if (found := self.find(key)) is None:
            raise ConsoleError(translatable("That version of the map is not installed"))
        try:
            edition = found.read()
        except ResourceError as error:
            raise ConsoleError(message_of(error)) from error
        stamp = ModStamp(str(edition.key), str(edition.key.number), edition.key.digest)
        return OpenMap(stamp, edition.content, edition.assets)

    def install(self, package: MapPackage, download: Download) -> LocalMap:
        """Any thread may call this. Raises ResourceError, and then nothing has changed."""
        key = download.key
        target = self._folder / f"{key.origin}-{key.id}-{key.number}-{key.digest[:8]}"
        installed = _local_map(target, download)
        files = {f"{_FILES}/{download.map.mod_id}/{name}": data for name, data in package.files.items()}
        files[_ABOUT] = DOWNLOAD.seal(download)
        members = {name: BundleFile(len(data), partial(bytes, data)) for name, data in files.items()}
        with (
            explained(translatable("Cannot install '{path}'", path=target)),
            staged(Bundle(target, members), self._folder) as whole,
        ):
            if target.exists():  # It is damaged, or another copy of the game has been quicker.
                self._delete(target)
            whole.rename(target)
        return installed

    def remove(self, family: str) -> None:
        """Delete every installed version of a hub's map, the newest last. Raises ResourceError."""
        with explained(translatable("Cannot remove the map from '{path}'", path=self._folder)):
            for version in self.versions(family):
                if version.download:
                    self._delete(version.folder.parent.parent)

    def _delete(self, folder: Path) -> None:
        hidden = folder.rename(self._folder / f".removing-{os.urandom(8).hex()}")
        shutil.rmtree(hidden, ignore_errors=True)

    def _installed(self, prefix: str = "") -> list[LocalMap]:
        """A folder that is damaged or from a newer release is passed over, and left as it is."""
        found: dict[MapKey, LocalMap] = {}
        for folder in sources_in(self._folder):
            with suppress(ResourceError, OSError):
                if folder.name.startswith(prefix):
                    download = decode(DOWNLOAD.open(read_file(folder / _ABOUT, _LARGEST_ABOUT))[1], Download)
                    found[download.key] = _local_map(folder, download)
        return [found[key] for key in sorted(found)]


def _local_map(folder: Path, download: Download) -> LocalMap:
    listed, key = download.map, download.key
    return LocalMap(
        origin=key.origin,
        id=key.id,
        mod_id=listed.mod_id,
        name=listed.name,
        author=listed.author.name,
        description=listed.description,
        folder=folder / _FILES / listed.mod_id,
        download=download,
    )


def _maps_in(parent: Path, origin: str) -> list[LocalMap]:
    """A map goes by its folder's name, so that a copy of one is another map."""
    mods = (inspect(folder) for folder in sorted(sources_in(parent)) if folder.is_dir())
    return [
        LocalMap(
            origin=origin,
            id=mod.source.name,
            mod_id=mod.id,
            name=mod.manifest.name,
            author="" if mod.manifest.author == NO_AUTHOR else mod.manifest.author,
            description=mod.manifest.description,
            folder=open_folder(mod),
        )
        for mod in mods
        if not (mod.has_code or mod.problem or mod.manifest.needs_mods) and _adds_a_level(mod)
    ]


def _adds_a_level(mod: FoundMod) -> bool:
    try:
        with explained(translatable("Cannot read it")), bundle.opened(mod.source) as files:
            text = files.read(bundle.CONTENT_FILE, MEBIBYTE) if files.has(bundle.CONTENT_FILE) else b""
    except ResourceError:
        return False
    return _names_a_level(text)


@functools.lru_cache(256)  # Parsing takes most of a listing's time.
def _names_a_level(text: bytes) -> bool:
    try:
        tables, stock = bundle.toml_of(Path(), text), builtin_content()
    except (ModError, ResourceError):
        return False
    return any(
        isinstance(entries := tables.get(table), dict) and entries.keys() - stock.table(table).keys()
        for table in ("quests", "modes")
    )
