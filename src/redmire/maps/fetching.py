"""Fetches maps from a hub. These wait for the network, so they belong in a question to the hub."""

from contextlib import suppress

from redmire.hub_api.errors import Refusal
from redmire.maps.local_map import LARGEST_PICTURE, Download, LocalMap, key_of
from redmire.maps.package import MapError, read_map
from redmire.maps.shelf import Shelf
from redmire.rivals.contact import HubContact
from redmire.translation import translatable


def install(hub: HubContact, shelf: Shelf, map_id: int, version_id: int = 0) -> LocalMap:
    """Install that version of a map, or else its newest, unless it is here and whole. Raises one of HUB_ERRORS."""
    details = hub.client.map_of_version(version_id) if version_id else hub.client.map(map_id)
    listed, version = details.map, details.version
    with suppress(MapError):
        if (known := shelf.find(str(key_of(hub.url, listed, version)))) and known.read():
            return known
    package = read_map(hub.client.map_zip(version.id))
    if (package.id, package.digest) != (listed.mod_id, version.digest):
        raise MapError(translatable("The hub sent other files than those that it lists for {name}", name=listed.name))
    picture = picture_of(hub, version.id)
    return shelf.install(package, Download(hub.url, listed, version, picture if len(picture) < LARGEST_PICTURE else b""))


def picture_of(hub: HubContact, version_id: int, level: str = "") -> bytes:
    """Return the JPEG, or nothing if the hub has none."""
    try:
        return hub.client.map_picture(version_id, level)
    except Refusal:
        return b""
