"""Which board of the player's hub a run is for. A map's level has boards only on the hub that the map came from."""

from redmire.hub_api.board import Board
from redmire.hub_api.eligibility import why_not_for_a_hub
from redmire.sim.header import RunHeader
from redmire.storage.map_key import OWN, SHIPPED, MapKey
from redmire.storage.rows import ScoreTable
from redmire.translation import translatable


def board_on(hub_url: str, table: ScoreTable, players: int, *, bots: bool = False) -> Board | None:
    key = MapKey.of(table.map)
    if table.map and not key.is_from(hub_url):
        return None
    return Board.of_table(table, players, bots=bots, map_version=key.hub_version)


def why_not_sent(hub_url: str, header: RunHeader) -> str:
    """Return the translatable reason, or nothing if that hub may take the run."""
    return why_no_board(hub_url, header.map) if header.map else why_not_for_a_hub(header)


def why_no_board(hub_url: str, map_key: str) -> str:
    key = MapKey.of(map_key)
    if key.origin == OWN:
        return translatable("This is your working copy of the map, so it has no board. The published one has")
    if key.origin == SHIPPED:
        return translatable("This map comes with the game, so it has no board on a hub")
    return "" if key.is_from(hub_url) else translatable("This map came from another hub, so it has no board on yours")
