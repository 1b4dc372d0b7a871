"""Reads maps as the API shows them. A map that is hidden, withdrawn or a banned player's is not found.

A list reads one page of an index. Only a search costs more, by the number of maps that have its words.
"""

import re
import sys
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, func, literal, select

from redmire.hub.store.players import folded
from redmire.hub.store.runs import board_of
from redmire.hub.store.schema import likes, map_levels, map_versions, map_words, maps, players, publications
from redmire.hub_api.errors import not_found
from redmire.hub_api.maps import HubMap, HubMaps, MapDetails, MapLevel, MapOrder, MapVersion, Publication
from redmire.hub_api.messages import HubPlayer

_Row = Row[*tuple[Any, ...]]

_LONGEST_WORD, _MOST_SEARCH_WORDS = 30, 5
_SORT_KEYS = {"newest": maps.c.id, "liked": maps.c.likes, "played": maps.c.plays}
_VERSION_COLUMNS = [column for column in map_versions.c if column is not map_versions.c.own_entries]
_WITH_LATEST = (
    select(
        *_VERSION_COLUMNS, maps.c.mod_id, maps.c.player_id, maps.c.likes, maps.c.plays, players.c.name.label("author")
    )
    .join_from(maps, map_versions, map_versions.c.id == maps.c.latest_version_id)
    .join(players, players.c.id == maps.c.player_id)
)


class StoredVersion(NamedTuple):
    id: int
    map_id: int
    digest: str
    player_id: int
    mod_id: str


def words_of(text: str) -> list[str]:
    """Return the words by which a text is found, in the form in which names are compared."""
    words = (folded(word)[:_LONGEST_WORD] for word in re.split(r"[\s_./-]+", text))
    return list(dict.fromkeys(filter(None, words)))


def listed(
    connection: Connection,
    order: MapOrder,
    limit: int,
    *,
    search: str = "",
    author: int | None = None,
    after: str | None = None,
) -> HubMaps:
    """Each word of the search must begin a word of the map. `after` has two whole numbers with `_` between."""
    key = _SORT_KEYS[order]
    narrowing: list[ColumnElement[bool]] = [
        maps.c.id.in_(select(map_words.c.map_id).where(_begins_with(word)))
        for word in words_of(search)[:_MOST_SEARCH_WORDS]
    ]
    narrowing += [maps.c.player_id == author] if author else []
    # Within coalesce, `is_shown` cannot lead the database to an index that would pass every map.
    is_shown = func.coalesce(maps.c.is_shown, False) if narrowing else maps.c.is_shown == literal(True)
    in_order = select(key, maps.c.id).where(is_shown, *narrowing).order_by(key.desc(), maps.c.id.desc())
    stretches = [in_order]
    if after:  # SQLite would answer a comparison of pairs by passing every map that has the same count.
        value, last_id = (literal(int(part), maps.c.id.type) for part in after.split("_"))
        stretches = [in_order.where(key == value, maps.c.id < last_id), in_order.where(key < value)]
    found = [row for stretch in stretches for row in connection.execute(stretch.limit(limit + 1))]
    ids = [map_id for __, map_id in found[:limit]]
    by_id = {row.map_id: _map_of(row) for row in connection.execute(_WITH_LATEST.where(maps.c.id.in_(ids)))}
    return HubMaps([by_id[map_id] for map_id in ids], "{}_{}".format(*found[limit - 1]) if len(found) > limit else None)


def with_id(connection: Connection, map_id: int) -> HubMap:
    if not (row := connection.execute(_WITH_LATEST.where(maps.c.id == map_id, maps.c.is_shown)).first()):
        raise not_found("map")
    return _map_of(row)


def details(
    connection: Connection, map_id: int, *, version: int | None = None, player: int | None = None
) -> MapDetails:
    shown = with_id(connection, map_id)
    own_versions = (
        select(*_VERSION_COLUMNS).where(map_versions.c.map_id == map_id).order_by(map_versions.c.number.desc())
    )
    versions = {row.id: _version_of(row) for row in connection.execute(own_versions)}
    if (asked := versions.get(version or shown.latest.id)) is None:
        raise not_found("version of this map")
    liked = player and connection.scalar(
        select(likes.c.map_id).where(likes.c.player_id == player, likes.c.map_id == map_id)
    )
    return MapDetails(shown, list(versions.values()), asked, levels_of(connection, asked.id), bool(liked))


def levels_of(connection: Connection, version_id: int) -> list[MapLevel]:
    rows = connection.execute(
        select(map_levels).where(map_levels.c.version_id == version_id).order_by(map_levels.c.place)
    )
    return [MapLevel(row.id, row.name, row.description, board_of(row.board), row.score) for row in rows]


def shown_version(connection: Connection, version_id: int) -> StoredVersion:
    return stored_version(connection, version_id, maps.c.is_shown)


def stored_version(connection: Connection, version_id: int, *conditions: ColumnElement[bool]) -> StoredVersion:
    columns = select(map_versions.c.id, maps.c.id, map_versions.c.digest, maps.c.player_id, maps.c.mod_id).join(maps)
    if not (row := connection.execute(columns.where(map_versions.c.id == version_id, *conditions)).first()):
        raise not_found("map")
    return StoredVersion(*row)


def own_entries(connection: Connection, version_id: int) -> dict[str, tuple[str, str]]:
    text = connection.scalar(select(map_versions.c.own_entries).where(map_versions.c.id == version_id))
    return msgspec.json.decode(text or "{}", type=dict[str, tuple[str, str]])


def publication(connection: Connection, publication_id: int) -> Publication:
    with_map = select(publications, map_versions.c.map_id).outerjoin(map_versions).join(players)
    if not (row := connection.execute(with_map.where(publications.c.id == publication_id, ~players.c.banned)).first()):
        raise not_found("publication")
    return Publication(row.id, row.state, _moment(row.received), row.reason, row.map_id, row.version_id)


def _begins_with(word: str) -> ColumnElement[bool]:
    return (map_words.c.word >= word) & (map_words.c.word < word + chr(sys.maxunicode))


def _map_of(row: _Row) -> HubMap:
    return HubMap(
        id=row.map_id,
        mod_id=row.mod_id,
        name=row.name,
        description=row.description,
        author=HubPlayer(row.player_id, row.author),
        likes=row.likes,
        plays=row.plays,
        latest=_version_of(row),
    )


def _version_of(row: _Row) -> MapVersion:
    return MapVersion(row.id, row.number, row.release, row.digest, row.size, _moment(row.published), row.level_count)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
