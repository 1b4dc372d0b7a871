"""One version of a map on this machine: one that ships with the game, the player's own, or one from a hub."""

import functools
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from redmire.content.schema import Content
from redmire.hub_api.maps import HubMap, MapVersion
from redmire.languages.sources import PoSource, own_text
from redmire.maps.package import MapError, PlayableLevel, read_map
from redmire.mods.manifest import manifest_context
from redmire.mods.translations import translations_of
from redmire.mods.unpacking import assets_in
from redmire.resources.errors import ResourceError
from redmire.resources.files import MEBIBYTE
from redmire.storage.map_key import MapKey, origin_of
from redmire.translation import message_of, translatable

LARGEST_PICTURE = MEBIBYTE
_KEPT_EDITIONS = 24


class Download(Struct, frozen=True):
    """Where an installed version came from, and what its hub said of the map at that time."""

    hub: str
    map: HubMap
    version: MapVersion
    picture: bytes = b""  # This is a JPEG.

    @property
    def key(self) -> MapKey:
        return key_of(self.hub, self.map, self.version)


class Edition(NamedTuple):
    """What a map's files say now."""

    key: MapKey
    content: Content
    levels: dict[str, PlayableLevel]
    assets: tuple[Path, ...]


@dataclass(frozen=True)
class LocalMap:
    origin: str
    id: str
    mod_id: str
    name: str
    author: str
    description: str
    folder: Path  # This has its mod.toml.
    download: Download | None = None

    @functools.cached_property
    def translations(self) -> list[PoSource]:
        return translations_of(self.folder)

    @property
    def shown_name(self) -> str:
        return own_text(self.translations, manifest_context(self.mod_id), self.name)

    @property
    def shown_description(self) -> str:
        return own_text(self.translations, manifest_context(self.mod_id), self.description)

    @property
    def family(self) -> str:
        return f"{self.origin}/{self.id}"

    def read(self) -> Edition:
        """The files are read again only after a change. Raises ResourceError."""
        digest, content, levels = _read(self.folder, _stamp_of(self.folder))
        key = self.download.key if self.download else MapKey(self.origin, self.id, 0, 0, digest)
        if key.digest != digest:
            raise ResourceError(translatable("The files of {name} are damaged. Install it again", name=self.name))
        return Edition(key, content, levels, tuple(assets_in(self.folder)))


@contextmanager
def as_resource_error() -> Iterator[None]:
    """Screens, commands and questions to the hub all report a ResourceError."""
    try:
        yield
    except MapError as error:
        raise ResourceError(message_of(error)) from error


def key_of(hub_url: str, listed: HubMap, version: MapVersion) -> MapKey:
    return MapKey(origin_of(hub_url), str(listed.id), version.number, version.id, version.digest)


def family_of(hub_url: str, map_id: int) -> str:
    return f"{origin_of(hub_url)}/{map_id}"


@functools.lru_cache(_KEPT_EDITIONS)
def _read(folder: Path, stamp: object) -> tuple[str, Content, dict[str, PlayableLevel]]:
    with as_resource_error():
        package = read_map(folder, decode_art=False)
    return package.digest, package.content, package.levels


def _stamp_of(folder: Path) -> object:
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    try:
        return frozenset((path, (status := path.stat()).st_mtime_ns, status.st_size) for path in files)
    except OSError:  # The files are changing, so nothing that is kept holds.
        return object()
