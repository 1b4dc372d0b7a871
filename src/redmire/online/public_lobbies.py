"""How a lobby on a hub's list is described."""

from collections.abc import Mapping

from redmire.content.schema import MAX_PLAYERS, Mode
from redmire.hub_api.lobbies import PublicLobby
from redmire.net.limits import MAX_NAME
from redmire.resources.plain_text import plain
from redmire.translation import joined, translatable


def summary_of(lobby: PublicLobby, modes: Mapping[str, Mode]) -> str:
    listing, mode = lobby.listing, modes.get(lobby.listing.mode)
    facts = [
        plain(lobby.host.name, MAX_NAME),
        *([mode.name] if mode else []),
        translatable("{count} of {most} players", count=listing.players, most=MAX_PLAYERS),
        *([translatable("in a run")] if listing.playing else []),
    ]
    return joined(", ", facts)
