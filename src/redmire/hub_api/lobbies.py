"""What hosts and guests send to a hub in order to reach each other. The hub cannot read what is `Sealed`."""

from ipaddress import IPv4Address
from typing import Annotated

from msgspec import Meta, Struct

from redmire.hub_api.messages import HubPlayer, Line
from redmire.net.limits import MAX_MEMBERS

LOBBY_SECONDS = 60  # A lobby closes unless its host renews it within this time.
CALL_SECONDS = 5  # A host has this long to answer a call.
LISTEN_SECONDS = 8  # A host's request for calls is held open this long, which is less than the client's patience.
MOST_INVITES, MOST_CALLS, MOST_LISTED = 10, 16, 100
LOBBY_BYTES = 16 * 1024

RandomId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Sealed = Annotated[bytes, Meta(max_length=2048)]
_Count = Annotated[int, Meta(ge=0, le=MAX_MEMBERS)]


class LobbyListing(Struct, frozen=True):
    """What a public lobby shows. Its token leads to the host, but holds no secret, so its bearer has to ask."""

    token: Annotated[str, Meta(pattern=r"^[a-z2-7]{24}\Z")]
    mode: Annotated[str, Meta(pattern=r"^[\w.-]{0,100}\Z")]
    players: _Count
    watchers: _Count
    playing: bool


class LobbyState(Struct, frozen=True):
    invites: Annotated[dict[RandomId, Sealed], Meta(min_length=1, max_length=MOST_INVITES)]
    listing: LobbyListing | None = None


class OpenedLobby(Struct, frozen=True):
    relay: bool


class PublicLobby(Struct, frozen=True):
    host: HubPlayer
    listing: LobbyListing


class PublicLobbies(Struct, frozen=True):
    lobbies: list[PublicLobby]


class RelayAccess(Struct, frozen=True):
    """A STUN and TURN server, with short-lived credentials."""

    address: str
    port: Annotated[int, Meta(ge=1, le=65535)]
    username: Line
    password: Line

    def __post_init__(self) -> None:
        IPv4Address(self.address)


class FoundLobby(Struct, frozen=True):
    details: Sealed
    relay: RelayAccess | None


class SealedBody(Struct, frozen=True):
    sealed: Sealed


class SeenCalls(Struct, frozen=True):
    seen: list[RandomId] = []


class GuestCall(Struct, frozen=True):
    id: RandomId
    invite: RandomId
    offer: Sealed


class GuestCalls(Struct, frozen=True):
    calls: Annotated[list[GuestCall], Meta(max_length=MOST_CALLS)]
    relay: RelayAccess | None
