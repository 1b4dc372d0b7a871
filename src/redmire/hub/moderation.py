"""What a hub's admin does. Nothing is deleted, so each step can be taken back."""

import re

from sqlalchemy import ColumnElement, Connection, select, update

from redmire.hub.store import entries, map_standing
from redmire.hub.store.players import folded, named, rename
from redmire.hub.store.schema import maps, players, runs
from redmire.hub_api.errors import not_found
from redmire.hub_api.messages import HubPlayer


class Moderator:
    """A player is given by their name, or by their key in hex. Each method raises Refusal."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def hide_run(self, run_id: int, *, hidden: bool) -> None:
        if not self._connection.execute(update(runs).where(runs.c.id == run_id).values(hidden=hidden)).rowcount:
            raise not_found("run")
        self._refresh_entries(runs.c.id == run_id)

    def hide_map(self, map_id: int, *, hidden: bool) -> None:
        if not self._connection.execute(update(maps).where(maps.c.id == map_id).values(hidden=hidden)).rowcount:
            raise not_found("map")
        map_standing.refresh_shown(self._connection, maps.c.id == map_id)

    def ban(self, who: str, *, banned: bool) -> str:
        """Return the player's name."""
        player = self._find(who)
        changed = update(players).where(players.c.id == player.id, players.c.banned != banned).values(banned=banned)
        if self._connection.execute(changed).rowcount:
            self._refresh_entries(runs.c.player_id == player.id)
            map_standing.follow_ban(self._connection, player.id, banned=banned)
        return player.name

    def rename(self, who: str, name: str) -> tuple[str, str]:
        """Return the old name and the new."""
        player = self._find(who)
        return player.name, rename(self._connection, player.id, name, by_admin=True).name

    def banned_names(self) -> list[str]:
        return list(self._connection.scalars(select(players.c.name).where(players.c.banned).order_by(players.c.id)))

    def hidden_runs(self) -> list[int]:
        return list(self._connection.scalars(select(runs.c.id).where(runs.c.hidden).order_by(runs.c.id)))

    def hidden_maps(self) -> list[int]:
        return list(self._connection.scalars(select(maps.c.id).where(maps.c.hidden).order_by(maps.c.id)))

    def _find(self, who: str) -> HubPlayer:
        is_key = re.fullmatch(r"[0-9a-fA-F]{64}", who)
        is_them = players.c.key == bytes.fromhex(who) if is_key else players.c.folded_name == folded(who)
        if not (row := self._connection.execute(select(players.c.id, players.c.name).where(is_them)).first()):
            alike = " or ".join(f'"{player.name}"' for player in named(self._connection, who)[:3])
            raise not_found(f"player. Did you mean {alike}?" if alike else "player")
        return HubPlayer(*row)

    def _refresh_entries(self, are_changed: ColumnElement[bool]) -> None:
        changed = select(runs.c.board_id, runs.c.team).where(are_changed, runs.c.board_id.is_not(None)).distinct()
        for board_id, team in self._connection.execute(changed).all():
            entries.refresh(self._connection, board_id, team)
