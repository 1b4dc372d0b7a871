"""Saves: a run's replay so far, and a shortcut to its end.

The replay is what counts, so a save opens in every later release. The shortcut holds snapshots, which fit only
releases with the same layout; the others simulate the tape instead.
"""

import secrets
from typing import Annotated, Literal

import msgspec

from redmire.sim.snapshot import Snapshot
from redmire.storage.envelope import Envelope, decode
from redmire.storage.replay import Replay
from redmire.storage.tape import Tick

SAVE = Envelope("save", version=1)
QUICK_COMPRESSION = 1

# A copy repeats part of a run that is counted already; so does one taken over from a replay, which may be anyone's.
RunOrigin = Literal["own", "copy", "replay"]


def new_token() -> str:
    return secrets.token_hex(8)


class Standing(msgspec.Struct):
    """What the game knows of a played run besides its simulation."""

    token: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}\Z")] = msgspec.field(default_factory=new_token)
    unranked_because: str = ""
    launched_mod: str = ""  # whose own run it is
    origin: RunOrigin = "own"


class Keyframe(msgspec.Struct, frozen=True):
    ticks: Tick
    commands: Annotated[int, msgspec.Meta(ge=0)]  # how many of the tape's had been applied
    snapshot: Snapshot


class Shortcut(msgspec.Struct, frozen=True):
    layout: int
    keyframes: list[Keyframe]  # oldest first
    stains: bytes  # up to the last of them


class Save(msgspec.Struct, frozen=True):
    standing: Standing
    replay: Replay
    shortcut: Shortcut | None = None


def encode_save(save: Save) -> bytes:
    return SAVE.seal(save, QUICK_COMPRESSION)


def decode_save(data: bytes) -> Save:
    return decode(SAVE.open(data)[1], Save)
