"""The live run, and the request with which a change of state brings a new one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from redmire.game.recording.playback import Playback
from redmire.game.recording.track import Track
from redmire.sim.commands import RunCommand
from redmire.storage.envelope import packed
from redmire.storage.replay import ModStamp, Replay
from redmire.storage.run_info import RunInfo
from redmire.translation import translatable

HOSTS_ONLY = translatable("Online, only the host can do that")


class SharedClock(Protocol):
    """Time in an online run, and its source of ticks. Nothing on this machine's screen stops it."""

    @property
    def paused(self) -> bool: ...
    @property
    def speed(self) -> float: ...
    @property
    def is_moving(self) -> bool: ...
    def ticks_due(self) -> int: ...
    def feed(self) -> None: ...
    def end(self) -> None:
        """The run has just been finished or set aside on this machine."""


class Purpose(Enum):
    PLAY = auto()
    MOD = auto()  # This is a launched mod's own run.
    DEMO = auto()
    REPLAY = auto()


@dataclass(eq=False)
class LiveRun:
    track: Track
    purpose: Purpose
    info: RunInfo = field(default_factory=RunInfo)
    mods: list[ModStamp] = field(default_factory=list)  # The run began with these mods.
    playback: Playback | None = None
    is_new: bool = True  # This is false for a run that was loaded, resumed or taken over.
    closed: bool = False  # A closed run has been stored or set aside, and is only still on screen.
    clock: SharedClock | None = None
    # A guest's commands go this way to the host, who also ends the run.
    relay: Callable[[RunCommand], int] | None = None
    unanswered: list[RunCommand] = field(default_factory=list)  # These picks and moves have yet to come back.
    is_kept: bool = True  # A bot's run leaves nothing on disk.
    retry: Callable[[], None] | None = None  # Only a test play from the editor has this, which begins it again.

    @property
    def is_test(self) -> bool:
        return self.retry is not None

    @property
    def can_be_set_aside(self) -> bool:
        is_own = self.is_kept and self.purpose in (Purpose.PLAY, Purpose.MOD) and not self.info.guest
        return is_own and not self.closed and self.track.run.outcome == "running"

    def replay(self) -> Replay:
        """Return the replay of the run so far."""
        track, info = self.track, replace(self.info)
        track.tape.final_checksum = track.run.checksum()
        return Replay(track.tape.header.rules_version, self.mods, track.summary(), packed(track.tape), info)


@dataclass(frozen=True)
class RunRequest:
    purpose: Purpose
    typing: bool  # A typing run is played in `State.TYPO`, and any other in `State.GAMEPLAY`.
    make: Callable[[], LiveRun]  # It raises ValueError or ResourceError.
    assets: tuple[Path, ...] = ()  # These are the asset folders of the mods that a replay or save was made with.
    spares_the_live_run: bool = False  # If this is set, a ranked live run is set aside for Continue.
    launches: str = ""  # This mod is launched first, and the run is made only once the mod has started.
