"""Replay files. They are data only.

The outer record does not change with the rules, so a replay from a newer release still shows its result.
"""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from redmire.resources.errors import explained
from redmire.resources.files import read_file
from redmire.storage.envelope import MAX_BYTES, Envelope, decode
from redmire.storage.run_info import RunInfo
from redmire.storage.summary import FIRST_TIMED_MODES, Summary
from redmire.storage.tape import Tape, check_rules_version, check_tape
from redmire.translation import translatable

ENDING = ".replay"
REPLAY = Envelope("replay", version=3)


class ModStamp(msgspec.Struct, frozen=True, omit_defaults=True):
    """A mod that was running. Only its art is looked for when the replay plays."""

    id: str
    version: str
    digest: str
    # In a guest's run, this is the digest of the pictures and sounds that the host sent.
    art: Annotated[str, msgspec.Meta(pattern=r"^([0-9a-f]{32})?\Z")] = ""

    def is_like(self, other: "ModStamp | None") -> bool:
        """Return whether the other has the same code and content."""
        return other is not None and other.digest == self.digest


class Replay(msgspec.Struct, frozen=True):
    rules_version: int
    mods: list[ModStamp]
    result: Summary
    tape: msgspec.Raw
    info: RunInfo | None = None  # Formats 1 and 2 did not record it.

    def read_tape(self) -> Tape:
        check_rules_version(self.rules_version)
        return check_tape(decode(self.tape, Tape), self.result.ticks)


class Format1Mod(ModStamp, frozen=True, kw_only=True):
    tables: list[dict[str, Any]]  # The mod added this content.


class Format1Replay(msgspec.Struct, frozen=True):
    """It has only a digest of its content; `replays.format_1` finds that content."""

    rules_version: int
    content_digest: str
    mods: list[Format1Mod]
    result: Summary
    tape: msgspec.Raw


def decode_replay(data: bytes) -> Replay | Format1Replay:
    version, body = REPLAY.open(data)
    if version > 1:
        return decode(body, Replay)
    replay = decode(body, Format1Replay)
    return replace(replay, result=replace(replay.result, timed=replay.result.mode in FIRST_TIMED_MODES))


def load_replay(path: Path) -> Replay | Format1Replay:
    with explained(translatable("Cannot open the replay '{path}'", path=path)):
        return decode_replay(read_file(path, MAX_BYTES))
