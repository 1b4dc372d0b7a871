"""Takes in a run. When this returns, the run is on disk and waits for a worker."""

import hashlib
from http import HTTPStatus

from sqlalchemy import Connection, insert, select, update

from redmire.content.builtin import builtin_content
from redmire.hub.checking.admission import Unrankable, is_played_by, read_upload
from redmire.hub.hub import Hub
from redmire.hub.store import discards, jobs, maps, runs, schema
from redmire.hub.store.files import replay_name
from redmire.hub.store.usage import charge, over_limit
from redmire.hub_api.errors import Refusal
from redmire.hub_api.messages import HubPlayer, HubRun
from redmire.resources.files import MEBIBYTE
from redmire.translation import N_

_SECONDS_FOR_A_QUEUE = 30


def receive(
    hub: Hub, data: bytes, player: HubPlayer, *, key: bytes, address: str, bot: bool, map_version: int = 0
) -> tuple[HubRun, bool]:
    """Return the run, and whether it is new. Raises Refusal."""
    digest, now = (
        digest_on_map(data, str(map_version)) if map_version else hashlib.sha256(data).hexdigest(),
        hub.clock(),
    )
    file_name = replay_name(player.id, digest)
    with hub.database.writing() as connection:
        if map_version:
            maps.shown_version(connection, map_version)
        if known := _known(connection, player, digest):
            return known, False
        # A bad upload counts too, since unpacking it is work.
        _charge(hub, connection, player, address, len(data))
        discards.add(connection, file_name, now)  # The file is not needed until the run's row is stored.
    try:
        replay = read_upload(data, hub.limits)
    except Unrankable as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "replay", str(error)) from error
    if not is_played_by(replay, key):
        raise Refusal(HTTPStatus.FORBIDDEN, "replay", N_("This replay is not yours: your key played no trooper in it"))
    mode = replay.result.mode if replay.result.mode in builtin_content().modes else ""
    hub.files.put(file_name, data)
    with hub.database.writing() as connection:
        if known := _known(connection, player, digest):
            return known, False
        row = {"digest": digest, "size": len(data), "received": now, "bot": bot, "mode": mode, "state": "pending"}
        added = insert(schema.runs).values(player_id=player.id, map_version_id=map_version, **row)
        run_id = connection.execute(added.returning(schema.runs.c.id)).scalar_one()
        jobs.add(connection, "check", run_id, player.id)
        discards.remove(connection, file_name)
        count_storage(connection, player.id, len(data))
        return runs.with_id(connection, run_id), True


def digest_on_map(data: bytes, version: str) -> str:
    """One replay may be a run on several versions of a map, and each of those has a row and a file of its own."""
    return hashlib.sha256(f"{version}\n".encode() + data).hexdigest()


def check_room(hub: Hub, connection: Connection, player_id: int, size: int) -> None:
    """Raises Refusal."""
    stored = connection.execute(select(schema.players.c.stored_bytes).where(schema.players.c.id == player_id))
    if stored.scalar_one() + size > hub.limits.key_megabytes * MEBIBYTE:
        message = N_("This hub's limit is {most} megabytes of replays and maps for each key").format(
            most=f"{hub.limits.key_megabytes:,}"
        )
        raise Refusal(HTTPStatus.FORBIDDEN, "full", message)


def count_storage(connection: Connection, player_id: int, change: int) -> None:
    stored = schema.players.c.stored_bytes
    connection.execute(update(schema.players).where(schema.players.c.id == player_id).values({stored: stored + change}))


def _known(connection: Connection, player: HubPlayer, digest: str) -> HubRun | None:
    own = select(schema.runs.c.id).where(schema.runs.c.player_id == player.id, schema.runs.c.digest == digest)
    if (run_id := connection.scalar(own)) is None:
        return None
    try:
        return runs.with_id(connection, run_id)
    except Refusal:
        raise Refusal(HTTPStatus.FORBIDDEN, "replay", N_("The hub's admin has hidden this run")) from None


def _charge(hub: Hub, connection: Connection, player: HubPlayer, address: str, size: int) -> None:
    limits, now = hub.limits, hub.clock()
    check_room(hub, connection, player.id, size)
    if jobs.waiting(connection, "check", player.id) >= limits.key_runs_waiting:
        raise over_limit(
            N_("{most} unchecked runs for each key").format(most=f"{limits.key_runs_waiting:,}"), _SECONDS_FOR_A_QUEUE
        )
    charge(connection, limits, "key_runs_an_hour", str(player.id), now)
    charge(connection, limits, "address_runs_an_hour", address, now)
    charge(connection, limits, "address_megabytes_a_day", address, now, size)
