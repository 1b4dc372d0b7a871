"""Reads boards. No query here grows with the size of a board."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, literal, select, true, tuple_

from redmire.hub.store import runs
from redmire.hub.store.places import place_of
from redmire.hub.store.schema import boards, entries, follows, teammates
from redmire.hub_api.board import Board
from redmire.hub_api.messages import BoardPage, BoardRow, BoardSize, Placing, Standing

_ORDER = entries.c.sort_key, entries.c.run_id


class BoardEntry(NamedTuple):
    """Entries sort as their rows stand: of two equal scores, the earlier is first."""

    sort_key: int
    run_id: int

    def __str__(self) -> str:
        return f"{self.sort_key}_{self.run_id}"


class BoardReader:
    """A board that has no run yet is empty."""

    def __init__(self, connection: Connection, board: Board) -> None:
        self._connection, self._board = connection, board
        found = connection.execute(select(boards.c.id, boards.c.entries).where(boards.c.query == board.query)).first()
        self._id: int = found.id if found else 0
        self._size: int = found.entries if found else 0

    def top(self, limit: int, after: BoardEntry | None = None) -> BoardPage:
        return self._page(self._first(limit + 1, tuple_(*_ORDER) > _literal(after) if after else true()), limit)

    def around(self, player: int, limit: int) -> BoardPage:
        """Return the page with the player's row in its middle, or the last page if they have none."""
        own = self._own(player)
        rest = self._first(limit + 1, tuple_(*_ORDER) >= _literal(own)) if own else []
        room = max(limit // 2, limit - len(rest))
        return self._page([*self._last(room, tuple_(*_ORDER) < _literal(own) if own else true()), *rest], limit)

    def following(self, player: int) -> BoardPage:
        """Return the rows of the player and of all whom they follow."""
        found = sorted({*self._of_followed(player), *self._of_players(teammates.c.player_id == player)})
        return BoardPage(self._board, self._size, self._rows(found, [self._place(entry) for entry in found]))

    def standing(self, player: int) -> Standing:
        own = self._own(player)
        ahead = next(iter(self._last(1, entries.c.sort_key < own.sort_key if own else true())), None)
        friends = [entry for entry in self._of_followed(player) if own is None or entry.sort_key < own.sort_key]
        chosen = own, ahead, max(friends, default=ahead or own)
        return Standing(self._board, self._size, *(self._row(entry) if entry else None for entry in chosen))

    def row_of(self, run_id: int, team_of: int) -> BoardRow | None:
        """Return the run's row, unless its team has a better run. `team_of` is a player in that team."""
        found = [entry for entry in self._of_players(teammates.c.player_id == team_of) if entry.run_id == run_id]
        return self._row(found[0]) if found else None

    def _own(self, player: int) -> BoardEntry | None:
        return min(self._of_players(teammates.c.player_id == player), default=None)

    def _of_followed(self, player: int) -> list[BoardEntry]:
        followed = select(follows.c.followed_id).where(follows.c.player_id == player)
        return self._of_players(teammates.c.player_id.in_(followed))

    def _of_players(self, are_wanted: ColumnElement[bool]) -> list[BoardEntry]:
        teams = self._connection.scalars(select(teammates.c.team).where(are_wanted)).all()
        query = select(*_ORDER).where(entries.c.team.in_(teams), entries.c.board_id == self._id)
        return [BoardEntry(*row) for row in self._connection.execute(query)]

    def _first(self, limit: int, condition: ColumnElement[bool]) -> list[BoardEntry]:
        query = select(*_ORDER).where(entries.c.board_id == self._id, condition).order_by(*_ORDER).limit(limit)
        return [BoardEntry(*row) for row in self._connection.execute(query)]

    def _last(self, limit: int, condition: ColumnElement[bool]) -> list[BoardEntry]:
        backwards = (column.desc() for column in _ORDER)
        query = select(*_ORDER).where(entries.c.board_id == self._id, condition).order_by(*backwards).limit(limit)
        return [BoardEntry(*row) for row in self._connection.execute(query)][::-1]

    def _page(self, adjacent: list[BoardEntry], limit: int) -> BoardPage:
        shown, places = adjacent[:limit], dict[int, int]()
        if shown:
            # The first score may have more entries than this page shows. Every later one begins on this page.
            first = shown[0].sort_key
            places[first], next_place = self._place(shown[0]), place_of(self._connection, self._id, first + 1)
            for place, entry in enumerate((entry for entry in shown if entry.sort_key != first), next_place):
                places.setdefault(entry.sort_key, place)
        rows = self._rows(shown, [places[entry.sort_key] for entry in shown])
        return BoardPage(self._board, self._size, rows, str(shown[-1]) if len(adjacent) > limit else None)

    def _place(self, entry: BoardEntry) -> int:
        return place_of(self._connection, self._id, entry.sort_key)

    def _row(self, entry: BoardEntry) -> BoardRow:
        return self._rows([entry], [self._place(entry)])[0]

    def _rows(self, found: Sequence[BoardEntry], places: Sequence[int]) -> list[BoardRow]:
        by_id = runs.with_ids(self._connection, [entry.run_id for entry in found])
        return [BoardRow(place, by_id[entry.run_id]) for place, entry in zip(places, found, strict=True)]


def busiest_lately(
    connection: Connection, limit: int, *, mode: str = "", bots: bool = False, map_version: int = 0
) -> list[BoardSize]:
    """Return the boards that last had a new entry, the largest first."""
    query = select(boards.c.query, boards.c.entries).where(boards.c.entries > 0, boards.c.bots == bots)
    query = query.where(boards.c.map_version_id == map_version)
    query = query.where(boards.c.mode == mode) if mode else query
    rows = connection.execute(query.order_by(boards.c.newest_run_id.desc()).limit(limit))
    return sorted((BoardSize(runs.board_of(text), size) for text, size in rows), key=lambda each: -each.entries)


def placings_of(connection: Connection, player: int, limit: int) -> list[Placing]:
    """Return the player's newest entries, the best place first. Maps are left out, since anyone can make one."""
    teams = connection.scalars(select(teammates.c.team).where(teammates.c.player_id == player)).all()
    query = select(entries, boards.c.entries.label("size")).join(boards).where(entries.c.team.in_(teams))
    # The sum keeps the database from going through all built-in boards by their index.
    query = query.where(boards.c.map_version_id + 0 == 0)
    rows = connection.execute(query.order_by(entries.c.run_id.desc()).limit(limit)).all()
    by_id = runs.with_ids(connection, [row.run_id for row in rows])
    found = (
        Placing(BoardRow(place_of(connection, row.board_id, row.sort_key), by_id[row.run_id]), row.size) for row in rows
    )
    return sorted(found, key=lambda placing: (placing.row.place, -placing.entries))


def _literal(entry: BoardEntry) -> ColumnElement[tuple[int, ...]]:
    return tuple_(*(literal(value, column.type) for value, column in zip(entry, _ORDER, strict=True)))
