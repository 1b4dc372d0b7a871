"""All that the copies say to each other, as MessagePack. Every field has a range, and decoding checks it.

A guest sends its inputs and asks for things. The host sends the group, a save of the run, and then the run's tape as it
grows. `epoch` counts the host's runs and its jumps in them, so that a late message of an earlier one is known.
"""

from typing import Annotated, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from redmire.content.mechanisms import Id
from redmire.content.schema import MAX_PLAYERS
from redmire.net.errors import Misbehaved
from redmire.net.limits import MAX_CHAT, MAX_MEMBERS, MAX_NAME, MAX_NOTICE
from redmire.net.mod_messages import FromMods, ToMods
from redmire.net.wire import RouteKind
from redmire.sim.commands import Build, CallWave, PickPerk, PlayerIndex, Reroll, ShopMove, TypeWord
from redmire.sim.header import RULES_VERSION, RunHeader
from redmire.sim.inputs import INPUT
from redmire.storage.run_info import Flags, Seats
from redmire.storage.tape import TimedCommands

PROTOCOL = 3  # Raise this with any change to a message.
VERSION = f"{PROTOCOL}.{RULES_VERSION}"
REPEATED_MOVES = 8

Count = Annotated[int, Meta(ge=0, le=2**31)]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Notice = Annotated[str, Meta(max_length=MAX_NOTICE)]
Short = Annotated[str, Meta(max_length=40)]
Token = Annotated[bytes, Meta(max_length=32)]
# There is one for each player on that machine.
Troopers = Annotated[tuple[Id | None, ...], Meta(max_length=MAX_PLAYERS)]
OwnCommand: TypeAlias = PickPerk | Reroll | Build | CallWave | TypeWord | ShopMove


NewsEvent: TypeAlias = Literal[
    "joined",
    "renamed",
    "left",
    "lost",
    "dropped",
    "removed",
    "new_invite",
    "away",
    "back",
    "seated",
    "unseated",
    "too_many",
    "cheated",
    "jumped",
    "ended",
    "paused",
    "paused_on_request",
    "resumed",
    "asks_to_pause",
    "asks_to_resume",
    "waiting",
    "set_aside",
    "taken_up",
    "choosing",
]


class _Message(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


class Greeting(_Message, frozen=True, tag=0):
    """A guest's first message. It never changes, so that any two versions can tell that they differ."""

    version: Short
    secret: Token
    ticket: Token  # It is the same each time that this copy calls.
    name: Name


class Proof(_Message, frozen=True, tag=12):
    """It follows the greeting, and says which player this is."""

    key: Token
    signature: Annotated[bytes, Meta(max_length=64)]


class PlayerInfo(_Message, frozen=True, tag=1):
    name: Name
    troopers: Troopers
    ready: bool
    is_loaded: bool  # A loaded copy can simulate.
    plan: Notice  # This describes the run that it would start.
    mode: Id | None = None  # This is the plan's.


class Say(_Message, frozen=True, tag=2):
    text: Annotated[str, Meta(max_length=MAX_CHAT)]


class Moves(_Message, frozen=True, tag=3):
    """What a guest sends in every step: the latest inputs, which the host has not used yet, and how much of the tape
    has come.
    """

    epoch: Count
    last: Count  # This is the number of the last of `inputs`.
    inputs: Annotated[
        list[Annotated[bytes, Meta(max_length=MAX_PLAYERS * INPUT.itemsize)]], Meta(max_length=REPEATED_MOVES)
    ]
    ticks: Count
    commands: Count
    shown: Count  # This tick is on the guest's screen.


class CommandRequest(_Message, frozen=True, tag=4):
    epoch: Count
    command: OwnCommand


class LobbyRequest(_Message, frozen=True, tag=5):
    """`about` is the epoch, or the member to kick. Only a leader may kick, or end the run."""

    what: Literal["pause", "resync", "kick", "end"]
    about: Count = 0


class Choose(_Message, frozen=True, tag=6):
    """The leader's `play`, with a host that takes no seat."""

    header: RunHeader
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None
    flags: Flags


class Member(_Message, frozen=True):
    id: Count
    name: Name
    troopers: Troopers  # These have a seat in the next run.
    # These are the member's players in the current run.
    players: Annotated[tuple[PlayerIndex, ...], Meta(max_length=MAX_PLAYERS)]
    ready: bool
    away: bool
    ping_ms: Count
    route: RouteKind | None = None  # The host itself has none.


class News(_Message, frozen=True, tag=13):
    """`online/news.py` has the sentence for each event."""

    event: NewsEvent
    name: Name = ""
    detail: Notice = ""
    number: Count = 0


class Group(_Message, frozen=True, tag=7):
    you: Count = 0
    leader: Count = 0
    members: Annotated[tuple[Member, ...], Meta(max_length=MAX_MEMBERS)] = ()
    invite: Annotated[str, Meta(pattern=r"^[\[\]a-z0-9@:/._-]{0,500}\Z")] = ""
    plan: Notice = ""
    epoch: Count = 0  # This is the epoch of the run that is sent to this member, or 0 if there is none.
    pause: News | None = None  # This names the member who paused, or whose choice everyone waits for.
    speed: Annotated[float, Meta(ge=0, le=10)] = 1
    flags: Flags = ()  # This field and the next describe the run.
    seats: Seats = ()
    mode: Id | None = None  # This is the plan's.


class ChatMessage(_Message, frozen=True, tag=8):
    """This is a line of chat or, without a name, the cause of a refusal."""

    name: Name
    text: Notice


class Welcome(_Message, frozen=True, tag=9):
    epoch: Count
    save: bytes


class Ticks(_Message, frozen=True, tag=10):
    """The tape from where the guest is known to have it up to the host's present."""

    epoch: Count
    first: Count
    first_command: Count
    used: Count  # This is the number of the guest's last input in these ticks.
    inputs: bytes
    commands: TimedCommands
    checksums: list[Short]


class Ended(_Message, frozen=True, tag=11):
    epoch: Count
    checksum: Short


FromGuest: TypeAlias = Greeting | Proof | PlayerInfo | Say | Moves | CommandRequest | LobbyRequest | Choose | ToMods
FromHost: TypeAlias = Group | ChatMessage | News | Welcome | Ticks | Ended | FromMods
MessageT = TypeVar("MessageT")

FROM_GUEST: "msgspec.msgpack.Decoder[FromGuest]" = msgspec.msgpack.Decoder(FromGuest)
FROM_HOST: "msgspec.msgpack.Decoder[FromHost]" = msgspec.msgpack.Decoder(FromHost)
encode = msgspec.msgpack.encode


def decode(decoder: "msgspec.msgpack.Decoder[MessageT]", data: bytes) -> MessageT:
    try:
        return decoder.decode(data)
    except (ValueError, RecursionError) as error:
        raise Misbehaved("a malformed message") from error
