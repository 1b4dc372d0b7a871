"""The autopilot's trial of a level: ten seeds, played one after another in a child process."""

import math
import statistics
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from redmire.content.ratings import reach
from redmire.content.schema import Content
from redmire.editor.moments import limit_minutes
from redmire.resources.errors import explained
from redmire.sim.header import RunHeader
from redmire.sim.modes.choice import content_for, mode_of
from redmire.storage.replay import ModStamp
from redmire.translation import translatable

SEEDS = range(1, 11)
_PAR_STEP, _MELEE_REACH = 5, 200


class TrialOrder(Struct):
    header: RunHeader
    content: Content
    mods: list[ModStamp] = []  # The replays name these, so that they are shown with the map's art.


class SeedResult(Struct, frozen=True, tag=True):
    seed: int
    outcome: Literal["won", "died", "running"]  # One that is still running was cut off at the limit.
    seconds: float
    moment: float
    place: tuple[float, float]  # The player was here at the end, in shares of the arena.
    terrain: str | None
    killer: str  # This is the name of what killed the player, not yet translated, or nothing.
    fallen_ally: str  # This is the name of the vital ally whose end lost the run, or nothing.
    replay: bytes


class SeedProgress(Struct, frozen=True, tag=True):
    seconds: float


class LevelTrial:
    """Results come in on another thread. Starting raises ResourceError."""

    def __init__(self, header: RunHeader, content: Content, mods: Sequence[ModStamp] = ()) -> None:
        self.header, self.mode = without_melee(header, content), mode_of(header, content)
        self.limit_minutes = limit_minutes(self.mode)
        self.results: list[SeedResult] = []
        self.seconds_played = 0.0  # The present try has come this far.
        self.is_running = True
        self.failure = ""
        self.content = content_for(header, content)
        self._mods = list(mods)
        self._judged: tuple[Content, bool] = content, False
        self._is_cancelled = False
        with explained(translatable("Cannot start the autopilot")):
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", "redmire.editor.trial_process"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        self._thread = threading.Thread(target=self._follow, name="trial", daemon=True)
        self._thread.start()

    @property
    def wins(self) -> list[SeedResult]:
        return [result for result in self.results if result.outcome == "won"]

    @property
    def losses(self) -> list[SeedResult]:
        return [result for result in self.results if result.outcome == "died"]

    @property
    def can_be_won(self) -> bool:
        mode = self.mode
        return bool(mode.waves or mode.time_limit or mode.kill_goal or mode.siege or mode.expedition)

    @property
    def median_seconds(self) -> float:
        return statistics.median(result.seconds for result in self.results)

    @property
    def par(self) -> int | None:
        """The median time of the wins, rounded up to five seconds."""
        times = [result.seconds for result in self.wins]
        return math.ceil(statistics.median(times) / _PAR_STEP) * _PAR_STEP if times else None

    def is_stale(self, content: Content) -> bool:
        """Return whether the level may play differently with this content. Names, looks and par do not count."""
        if content is not self._judged[0]:
            try:
                mode_of(self.header, content)
                self._judged = content, not self.content.plays_like(content_for(self.header, content))
            except ValueError:
                self._judged = content, True
        return self._judged[1]

    def cancel(self) -> None:
        """The results so far stay."""
        self._is_cancelled = True
        self._child.kill()
        self._thread.join()

    def _follow(self) -> None:
        last_words, child = "", self._child
        assert child.stdin
        assert child.stdout
        with suppress(OSError), child.stdin:  # A child that has ended takes no order.
            child.stdin.write(msgspec.json.encode(TrialOrder(self.header, self.content, self._mods)))
        decoder = msgspec.json.Decoder(SeedResult | SeedProgress)
        with child.stdout:
            for line in child.stdout:
                try:
                    self._take(decoder.decode(line))
                except msgspec.DecodeError:
                    last_words = line.decode(errors="replace").strip() or last_words
        if child.wait() and not self._is_cancelled:
            self.failure = translatable("The autopilot stopped: {cause}", cause=last_words or child.returncode)
        self.is_running = False

    def _take(self, message: SeedResult | SeedProgress) -> None:
        if isinstance(message, SeedResult):
            self.results = [*self.results, message]
        self.seconds_played = message.seconds if isinstance(message, SeedProgress) else 0


def without_melee(header: RunHeader, content: Content) -> RunHeader:
    """The autopilot keeps too far off to strike with a melee weapon, so one that it picked up would stall the try."""
    pool = content.weapons if header.unlocked_weapons is None else header.unlocked_weapons
    return replace(
        header, unlocked_weapons=tuple(each for each in pool if reach(content.weapons[each]) >= _MELEE_REACH)
    )
