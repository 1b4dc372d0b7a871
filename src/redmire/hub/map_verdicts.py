"""Stores what the check of a map found. The version, its proofs' entries and the job's end are one transaction."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from redmire.hub.checking.admission import Unrankable
from redmire.hub.checking.map_check import CheckedLevel, CheckedMap
from redmire.hub.hub import Hub
from redmire.hub.publishing import check_map_room, count_map_storage
from redmire.hub.store import discards, entries, jobs
from redmire.hub.store.files import map_report_name, map_zip_name, picture_name, replay_name, submission_name
from redmire.hub.store.jobs import Job
from redmire.hub.store.map_standing import refresh_shown
from redmire.hub.store.maps import words_of
from redmire.hub.store.schema import map_levels, map_versions, map_words, maps, publications, runs
from redmire.hub.uploads import digest_on_map
from redmire.hub.verdicts import first_copy_of, ranked_columns, refused_columns
from redmire.hub_api.errors import Refusal
from redmire.translation import N_

_Row = Row[*tuple[Any, ...]]


def store_map_verdict(hub: Hub, job: Job, verdict: CheckedMap | str, keep_going: Callable[[], None]) -> str:
    """Publish a map, or refuse it for a reason. Returns the new state, or nothing if the job was done already."""
    own = publications.c.id == job.subject
    with hub.database.writing() as connection:
        row = connection.execute(select(publications).where(own)).one()
        is_new = isinstance(verdict, CheckedMap) and not _same_version(connection, row.player_id, verdict)
        files = _files_of(row.player_id, verdict) if isinstance(verdict, CheckedMap) and is_new else {}
        for name in files:  # They are not needed until the version's row is stored.
            discards.add(connection, name, hub.clock())
    for name, data in files.items():
        hub.files.put(name, data)
        keep_going()
    with hub.database.writing() as connection:
        if not jobs.finish(connection, job):
            return ""
        count_map_storage(connection, row.player_id, -row.size)
        discards.add(connection, submission_name(row.player_id, row.digest), hub.clock())
        try:
            if isinstance(verdict, str):
                raise Unrankable(verdict)
            changes = {"state": "published", "version_id": _publish(hub, connection, row, verdict, files)}
        except (Unrankable, Refusal) as error:
            changes = refused_columns(str(error))
        connection.execute(update(publications).where(own).values(changes))
    return str(changes["state"])


def _publish(hub: Hub, connection: Connection, publication: _Row, checked: CheckedMap, files: dict[str, bytes]) -> int:
    """Return the version's id. Unrankable and Refusal are raised before anything is written."""
    player_id = publication.player_id
    own = (maps.c.player_id == player_id) & (maps.c.mod_id == checked.mod_id)
    earlier = connection.execute(select(maps.c.id, maps.c.hidden).where(own)).first()
    if earlier and earlier.hidden:
        raise Unrankable(N_("The hub's admin has hidden this map"))
    if (version_id := _same_version(connection, player_id, checked)) is None:
        number = _next_number(hub, connection, player_id, earlier.id if earlier else None)
        check_map_room(hub, connection, player_id, size := sum(map(len, files.values())))
        _refuse_copied_proofs(connection, checked)
        added = insert(maps).values(player_id=player_id, mod_id=checked.mod_id).returning(maps.c.id)
        map_id = earlier.id if earlier else connection.execute(added).scalar_one()
        version_id = _add_version(connection, map_id, number, checked, hub.clock())
        for place, level in enumerate(checked.levels):
            _add_level(connection, publication, version_id, place, level, _proof_digest(checked, level))
        count_map_storage(connection, player_id, size)
        for name in files:
            discards.remove(connection, name)
    shown = update(maps).where(own).values(latest_version_id=version_id, withdrawn=False).returning(maps.c.id)
    _index_words(connection, connection.execute(shown).scalar_one(), checked)
    refresh_shown(connection, own)
    return version_id


def _same_version(connection: Connection, player_id: int, checked: CheckedMap) -> int | None:
    own = select(map_versions.c.id).join(maps).where(maps.c.player_id == player_id, maps.c.mod_id == checked.mod_id)
    return connection.scalars(own.where(map_versions.c.digest == checked.digest)).first()


def _next_number(hub: Hub, connection: Connection, player_id: int, map_id: int | None) -> int:
    limits = hub.limits
    if map_id is None:
        if (
            connection.execute(select(func.count()).where(maps.c.player_id == player_id)).scalar_one()
            >= limits.key_maps
        ):
            raise Unrankable(N_("This hub's limit is {most} maps for each key").format(most=f"{limits.key_maps:,}"))
        return 1
    count = connection.execute(select(func.count()).where(map_versions.c.map_id == map_id)).scalar_one()
    if count >= limits.map_versions:
        raise Unrankable(N_("This hub's limit is {most} versions of each map").format(most=f"{limits.map_versions:,}"))
    return count + 1


def _refuse_copied_proofs(connection: Connection, checked: CheckedMap) -> None:
    for level in checked.levels:
        try:
            first_copy_of(connection, level.checked, is_on_a_map=True)
        except Unrankable as error:
            raise Unrankable(N_("The proof of {level} fails. {cause}").format(level=level.id, cause=error)) from error


def _add_version(connection: Connection, map_id: int, number: int, checked: CheckedMap, now: float) -> int:
    added = insert(map_versions).values(
        map_id=map_id,
        number=number,
        digest=checked.digest,
        name=checked.name,
        description=checked.description,
        release=checked.release,
        size=len(checked.zip),
        published=now,
        level_count=len(checked.levels),
        own_entries=msgspec.json.encode(checked.own_entries).decode(),
    )
    return int(connection.execute(added.returning(map_versions.c.id)).scalar_one())


def _add_level(
    connection: Connection, publication: _Row, version_id: int, place: int, level: CheckedLevel, digest: str
) -> None:
    """The proof becomes a run like any other, and the first entry of its board."""
    checked = level.checked._replace(board=replace(level.checked.board, map_version=version_id))
    texts = {"name": level.name, "description": level.description, "score": level.score}
    connection.execute(
        insert(map_levels).values(version_id=version_id, id=level.id, place=place, board=checked.board.query, **texts)
    )
    ranked = ranked_columns(connection, checked, publication.player_id)
    upload = {"digest": digest, "size": len(level.proof), "received": publication.received, "bot": False}
    connection.execute(
        insert(runs).values(player_id=publication.player_id, map_version_id=version_id, **upload, **ranked)
    )
    entries.refresh(connection, ranked["board_id"], checked.team)


def _index_words(connection: Connection, map_id: int, checked: CheckedMap) -> None:
    connection.execute(delete(map_words).where(map_words.c.map_id == map_id))
    words = words_of(f"{checked.name} {checked.mod_id} {checked.description}")
    connection.execute(insert(map_words), [{"word": word, "map_id": map_id} for word in words])


def _files_of(player_id: int, checked: CheckedMap) -> dict[str, bytes]:
    files = {map_zip_name(player_id, checked.digest): checked.zip}
    for level in checked.levels:
        files[picture_name(player_id, checked.digest, level.id)] = level.picture
        files[replay_name(player_id, _proof_digest(checked, level))] = level.proof
        files[map_report_name(player_id, _proof_digest(checked, level))] = level.checked.report
    return files


def _proof_digest(checked: CheckedMap, level: CheckedLevel) -> str:
    """The version has no id yet when its files are written."""
    return digest_on_map(level.proof, checked.digest)
