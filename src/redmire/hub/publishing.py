"""Takes in a map, and lets its author withdraw it. A map that is taken in is on disk and waits for a worker."""

import hashlib
from http import HTTPStatus

from sqlalchemy import Connection, insert, select, update

from redmire.hub.checking.admission import Unrankable, read_submission
from redmire.hub.hub import Hub
from redmire.hub.store import discards, jobs, maps, schema
from redmire.hub.store.files import submission_name
from redmire.hub.store.map_standing import refresh_shown
from redmire.hub.store.schema import hub_table, publications
from redmire.hub.store.usage import charge, over_limit
from redmire.hub.uploads import check_room, count_storage
from redmire.hub_api.errors import Refusal
from redmire.hub_api.maps import Publication
from redmire.resources.files import MEBIBYTE
from redmire.translation import N_

_SECONDS_FOR_A_QUEUE = 30


def receive(hub: Hub, data: bytes, player_id: int, address: str) -> tuple[Publication, bool]:
    """Return the publication, and whether it is new. Raises Refusal."""
    digest, now = hashlib.sha256(data).hexdigest(), hub.clock()
    file_name = submission_name(player_id, digest)
    with hub.database.writing() as connection:
        if known := _known(connection, player_id, digest):
            return known, False
        _charge(hub, connection, player_id, address, len(data))
        discards.add(connection, file_name, now)  # The file is not needed until the publication's row is stored.
    try:
        read_submission(data)
    except Unrankable as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "map", str(error)) from error
    hub.files.put(file_name, data)
    with hub.database.writing() as connection:
        if known := _known(connection, player_id, digest):
            return known, False
        row = {"player_id": player_id, "digest": digest, "size": len(data), "received": now, "state": "pending"}
        publication_id = connection.execute(insert(publications).values(row).returning(publications.c.id)).scalar_one()
        jobs.add(connection, "publish", publication_id, player_id)
        discards.remove(connection, file_name)
        count_map_storage(connection, player_id, len(data))
        return maps.publication(connection, publication_id), True


def withdraw(connection: Connection, map_id: int, player_id: int) -> None:
    """Nothing is deleted, so that publishing the map again brings back its boards. Raises Refusal."""
    own = (schema.maps.c.id == map_id) & (schema.maps.c.player_id == player_id)
    if not connection.execute(update(schema.maps).where(own).values(withdrawn=True)).rowcount:
        maps.with_id(connection, map_id)
        raise Refusal(HTTPStatus.FORBIDDEN, "map", N_("Only its author can withdraw a map"))
    refresh_shown(connection, own)


def count_map_storage(connection: Connection, player_id: int, change: int) -> None:
    count_storage(connection, player_id, change)
    connection.execute(update(hub_table).values(map_bytes=hub_table.c.map_bytes + change))


def check_map_room(hub: Hub, connection: Connection, player_id: int, size: int) -> None:
    """Raises Refusal."""
    check_room(hub, connection, player_id, size)
    if connection.execute(select(hub_table.c.map_bytes)).scalar_one() + size > hub.limits.map_megabytes * MEBIBYTE:
        message = N_("This hub's limit is {most} megabytes for all maps").format(most=f"{hub.limits.map_megabytes:,}")
        raise Refusal(HTTPStatus.FORBIDDEN, "full", message)


def _known(connection: Connection, player_id: int, digest: str) -> Publication | None:
    """Return the same submission if it still waits, or if its version is the one on show."""
    same = select(publications.c.id).where(publications.c.player_id == player_id, publications.c.digest == digest)
    if (publication_id := connection.scalar(same.order_by(publications.c.id.desc()).limit(1))) is None:
        return None
    earlier = maps.publication(connection, publication_id)
    on_show = select(schema.maps.c.latest_version_id).where(schema.maps.c.id == earlier.map, schema.maps.c.is_shown)
    is_current = earlier.state == "published" and connection.scalar(on_show) == earlier.version
    return earlier if is_current or earlier.state == "pending" else None


def _charge(hub: Hub, connection: Connection, player_id: int, address: str, size: int) -> None:
    limits, now = hub.limits, hub.clock()
    check_map_room(hub, connection, player_id, size)
    if jobs.waiting(connection, "publish", player_id) >= limits.key_publications_waiting:
        raise over_limit(
            N_("{most} unchecked maps for each key").format(most=f"{limits.key_publications_waiting:,}"),
            _SECONDS_FOR_A_QUEUE,
        )
    charge(connection, limits, "key_publications_a_day", str(player_id), now)
    charge(connection, limits, "address_publications_a_day", address, now)
    charge(connection, limits, "address_megabytes_a_day", address, now, size)
