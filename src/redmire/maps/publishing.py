"""Publishes an own map on the player's hub."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from redmire.hub_api.errors import HubAway
from redmire.hub_api.maps import Publication
from redmire.languages.recognising import recognised
from redmire.maps import proofs
from redmire.maps.local_map import as_resource_error
from redmire.maps.package import MapPackage, read_map
from redmire.resources.errors import ResourceError
from redmire.rivals.contact import HubContact
from redmire.storage.replay import Replay
from redmire.translation import joined, translatable

_POLL_SECONDS, _PATIENCE_SECONDS = 0.25, 15 * 60


class Published(NamedTuple):
    map_id: int
    number: int  # This is the version's.
    address: str  # This is that of the map's page.


def publishable(folder: Path) -> MapPackage:
    """Check the files as a hub would. Raises ResourceError."""
    with as_resource_error():
        package = read_map(folder)
        package.zipped()
    return package


def proved(folder: Path) -> tuple[MapPackage, dict[str, Replay]]:
    """Return the map and a proof of each level. Raises ResourceError, which says what is lacking."""
    package = publishable(folder)
    found = {level: proofs.kept(folder, package, level).replay for level in package.levels}
    if missing := [level for level, replay in found.items() if replay is None]:
        raise ResourceError(translatable("Win these levels first, as proof: {levels}", levels=joined(", ", missing)))
    return package, {level: replay for level, replay in found.items() if replay}


def publish(hub: HubContact, folder: Path, tell: Callable[[str], None] = lambda step: None) -> Published:
    """Send the map and wait for the hub's verdict. `tell` hears each step in words. Raises one of HUB_ERRORS."""
    tell(translatable("Checking the map…"))
    package, replays = proved(folder)
    tell(translatable("Sending the map and its proofs…"))
    hub.join()
    publication = hub.client.publish(package.zipped(), replays)
    tell(translatable("The hub is playing the proofs…"))
    publication = _verdict_on(hub, publication)
    if not (publication.state == "published" and publication.map and publication.version):
        raise ResourceError(
            translatable("The hub refused the map. {reason}", reason=recognised(publication.reason or ""))
        )
    number = hub.client.map_of_version(publication.version).version.number
    return Published(publication.map, number, page_address(hub.url, publication.map))


def page_address(hub_url: str, map_id: int) -> str:
    return f"{hub_url}/maps/{map_id}"


def _verdict_on(hub: HubContact, publication: Publication) -> Publication:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while publication.state == "pending":
        if time.monotonic() > deadline:
            raise HubAway(translatable("The hub has the map, but has not checked it yet. Publish it again to ask"))
        time.sleep(_POLL_SECONDS)
        publication = hub.client.publication(publication.id)
    return publication
