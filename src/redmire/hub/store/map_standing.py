"""Keeps a map's likes, its plays and whether it is shown. They lie in the map's row, so that lists can use an index."""

from http import HTTPStatus

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from redmire.hub.store.schema import likes, maps, players, plays
from redmire.hub_api.errors import Refusal
from redmire.translation import N_


def like(connection: Connection, map_id: int, player_id: int, *, on: bool) -> None:
    if on and _is_author(connection, map_id, player_id):
        raise Refusal(HTTPStatus.BAD_REQUEST, "oneself", N_("You cannot like your own map"))
    _mark(connection, likes, map_id, player_id, on=on)


def note_play(connection: Connection, map_id: int, player_id: int) -> None:
    """Each player counts once, and the author not at all."""
    if not _is_author(connection, map_id, player_id):
        _mark(connection, plays, map_id, player_id, on=True)


def follow_ban(connection: Connection, player_id: int, *, banned: bool) -> None:
    """Call this when a ban has begun or ended. A banned player's maps, likes and plays all vanish."""
    refresh_shown(connection, maps.c.player_id == player_id)
    for marks in (likes, plays):
        marked = select(marks.c.map_id).where(marks.c.player_id == player_id)
        _count(connection, marks, maps.c.id.in_(marked), -1 if banned else 1)


def refresh_shown(connection: Connection, are_changed: ColumnElement[bool]) -> None:
    is_banned = select(players.c.id).where(players.c.id == maps.c.player_id, players.c.banned).exists()
    connection.execute(update(maps).where(are_changed).values(is_shown=~maps.c.hidden & ~maps.c.withdrawn & ~is_banned))


def _is_author(connection: Connection, map_id: int, player_id: int) -> bool:
    return bool(connection.scalar(select(maps.c.player_id).where(maps.c.id == map_id)) == player_id)


def _mark(connection: Connection, marks: Table, map_id: int, player_id: int, *, on: bool) -> None:
    if connection.scalar(select(players.c.banned).where(players.c.id == player_id)):  # A run may outwait a ban.
        return
    removed = connection.execute(delete(marks).where(marks.c.player_id == player_id, marks.c.map_id == map_id)).rowcount
    if on:
        connection.execute(insert(marks).values(player_id=player_id, map_id=map_id))
    _count(connection, marks, maps.c.id == map_id, on - removed)


def _count(connection: Connection, marks: Table, are_changed: ColumnElement[bool], change: int) -> None:
    """A map's count has the name of the table that it counts."""
    connection.execute(update(maps).where(are_changed).values({marks.name: maps.c[marks.name] + change}))
