"""Saves: a run's replay so far, and a resume snapshot of its end.

The replay is what counts, so a save opens in every later release. The snapshot fits only
releases with the same layout; the others simulate the tape instead.
"""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.sim.snapshot import Snapshot
from redmire.storage.envelope import Damaged, Envelope, decode
from redmire.storage.replay import Replay
from redmire.storage.run_info import Flag, RunId, RunInfo, RunOrigin
from redmire.storage.tape import Tick

SAVE = Envelope("save", version=2)
QUICK_COMPRESSION = 1


class Keyframe(msgspec.Struct, frozen=True):
    ticks: Tick
    commands: Annotated[int, msgspec.Meta(ge=0)]  # This many of the tape's commands had been applied.
    snapshot: Snapshot


class ResumeSnapshot(msgspec.Struct, frozen=True):
    layout: int
    keyframes: list[Keyframe]  # The oldest comes first.
    stains: bytes  # The stains reach up to the last keyframe.


class Save(msgspec.Struct, frozen=True):
    replay: Replay
    resume_snapshot: ResumeSnapshot | None = msgspec.field(name="shortcut", default=None)

    @property
    def info(self) -> RunInfo:
        assert self.replay.info, "only a replay of an older format lacks it"
        return self.replay.info


class Format1Info(msgspec.Struct, frozen=True):
    """Format 1 kept this beside the replay, and only the first reason why a run was unranked."""

    token: RunId
    unranked_because: Flag | Literal["", "watched"] = ""
    launched_mod: str = ""
    origin: RunOrigin = "own"

    def migrated(self, replay: Replay) -> RunInfo:
        """A mod's own tables then admitted every mod."""
        reason, stock, result = self.unranked_because, builtin_content(), replay.result
        is_stock = result.mode in stock.modes and (not result.quest or result.quest in stock.quests)
        return RunInfo(
            id=self.token,
            origin=self.origin,
            flags=() if reason == "" or reason == "watched" else (reason,),
            table_mods=() if is_stock else tuple(mod.id for mod in replay.mods),
            launched_mod=self.launched_mod,
            watched=reason == "watched",
        )


class _Format1Save(Save, frozen=True, kw_only=True):
    standing: Format1Info  # Format 1 stored it under this name.


def encode_save(save: Save) -> bytes:
    return SAVE.seal(save, QUICK_COMPRESSION)


def decode_save(data: bytes) -> Save:
    version, body = SAVE.open(data)
    if version == 1:
        old = decode(body, _Format1Save)
        return Save(replace(old.replay, info=old.standing.migrated(old.replay)), old.resume_snapshot)
    if (save := decode(body, Save)).replay.info is None:
        raise Damaged("it does not say which run it is")
    return save
