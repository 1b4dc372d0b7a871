"""Fetches maps from a hub. These wait for the network, so they belong in a question to the hub."""

from contextlib import suppress

from msgspec.structs import replace

from redmire.hub_api.errors import Refusal
from redmire.hub_api.maps import HubMap
from redmire.maps.local_map import LARGEST_PICTURE, Download, LocalMap, as_resource_error, key_of
from redmire.maps.package import read_map
from redmire.maps.shelf import Shelf
from redmire.resources.errors import ResourceError
from redmire.rivals.contact import HubContact
from redmire.storage.envelope import Damaged
from redmire.storage.map_key import MapKey
from redmire.storage.replay import ModStamp, Replay, decode_replay
from redmire.translation import translatable


def install(hub: HubContact, shelf: Shelf, map_id: int, version_id: int = 0) -> LocalMap:
    """Install that version of a map, or else its newest, unless it is here and whole. Raises one of HUB_ERRORS."""
    details = hub.client.map_of_version(version_id) if version_id else hub.client.map(map_id)
    listed, version = details.map, details.version
    with suppress(ResourceError):
        if (known := shelf.find(str(key_of(hub.url, listed, version)))) and known.read():
            return known
    with as_resource_error():
        package = read_map(hub.client.map_zip(version.id))
    if (package.id, package.digest) != (listed.mod_id, version.digest):
        raise ResourceError(translatable("The hub sent other files than those that it lists for the map"))
    return shelf.install(package, Download(hub.url, listed, version, picture_of(hub, version.id)))


def replay_on_map(hub: HubContact, shelf: Shelf, map_key: str, run_id: int) -> Replay:
    """Install that version of a map, and return the replay of a run on its boards, which then plays with its art.

    The run's own player may know the map by another key, as its author does.
    """
    key = MapKey.of(map_key)
    install(hub, shelf, int(key.id), key.hub_version)
    if not isinstance(replay := decode_replay(hub.client.replay(run_id)), Replay):
        raise Damaged(translatable("it is older than maps"))
    mods = [mod for mod in replay.mods if not MapKey.of(mod.id).origin]
    return replace(replay, mods=[*mods, ModStamp(map_key, str(key.number), key.digest)])


def listing_of(hub: HubContact, map_id: int) -> HubMap | None:
    """Return what the hub says of a map now, or None if it has been withdrawn."""
    try:
        return hub.client.map(map_id).map
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        return None


def picture_of(hub: HubContact, version_id: int) -> bytes:
    """Return the JPEG, or nothing if the hub has none."""
    try:
        jpeg = hub.client.map_picture(version_id)
    except Refusal:
        return b""
    return jpeg if len(jpeg) <= LARGEST_PICTURE else b""
