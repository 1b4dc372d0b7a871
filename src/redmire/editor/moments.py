"""A moment of a level is a wave's number in a mode with breaks, and otherwise seconds on the clock of its waves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.content.schema import Mode
from redmire.game.recording.track import Track
from redmire.sim.commands import God, Remove
from redmire.sim.header import TICKS_PER_SECOND

if TYPE_CHECKING:
    from redmire.sim.run import Run

_SPARE_MINUTES, _ENDLESS_MINUTES, _MINUTES_A_WAVE = 10, 15, 3
_EMPTY_TICK_WORK = 800  # A tick costs this much besides its creatures, counted in creatures.
_CLEARED_RADIUS = 220
_SECONDS_BEFORE_THE_END = 10


def counts_waves(mode: Mode) -> bool:
    return bool(mode.siege or mode.expedition)


def moment_of(run: Run) -> float:
    """A break belongs to the wave after it."""
    return run.rules.number + run.rules.in_break if run.rules else run.wave_clock


def limit_minutes(mode: Mode) -> int:
    """Return how long the autopilot plays before a run counts as one that never ends."""
    if plan := mode.siege or mode.expedition:
        return _SPARE_MINUTES + _MINUTES_A_WAVE * len(plan.waves)
    if planned := max((wave.at + wave.over for wave in mode.waves), default=mode.time_limit):
        return _SPARE_MINUTES + int(planned // 60)
    return _ENDLESS_MINUTES


class RecordedAutopilot:
    def __init__(self, track: Track) -> None:
        from redmire.sim.autopilot.player import Autopilot  # It brings in Numba, which the track has loaded.

        self._track, self._autopilot = track, Autopilot(track.run)
        self._last_tick = limit_minutes(track.run.mode) * 60 * TICKS_PER_SECOND

    @property
    def can_go_on(self) -> bool:
        return self._track.run.outcome == "running" and self._track.run.ticks < self._last_tick

    def tick(self) -> None:
        self._track.tick(self._autopilot.inputs())
        self._track.take_events()

    def choose(self) -> None:
        """Pick perks, build and buy."""
        for command in self._autopilot.commands() if self._track.run.outcome == "running" else ():
            self._track.apply(command)


class LeadUp:
    """The autopilot plays a new run up to a moment, so that a player starts there with what one would have by then.

    It cannot be hurt meanwhile. If the run ends all the same, the player takes over a little before that end.
    """

    def __init__(self, track: Track, moment: float) -> None:
        self.track, self.moment = track, moment
        self.is_done = False
        self.fell_short = False
        self._autopilot = RecordedAutopilot(track)
        self._last_break = 0  # It began at this tick.
        self._hand_over_tick = 0
        track.apply(God())

    @property
    def share(self) -> float:
        return min(1.0, moment_of(self.track.run) / self.moment)

    def advance(self, work: int) -> None:
        """Play on for about as long as one tick of `work` creatures takes."""
        run = self.track.run
        while work > 0 and not self.is_done:
            before = moment_of(run)
            self._autopilot.tick()
            if run.rules and moment_of(run) > before:
                self._last_break = run.ticks
            if not self._autopilot.can_go_on:
                self._go_back()
            elif moment_of(run) >= self.moment:
                self._hand_over()
            else:
                self._autopilot.choose()
            work -= _EMPTY_TICK_WORK + len(run.world.creatures)

    def return_to_hand_over(self) -> None:
        """Take back all that the player has done."""
        self.track.seek(self._hand_over_tick)
        self.track.cut()

    def _go_back(self) -> None:
        run = self.track.run
        self.track.seek(self._last_break if run.rules else run.ticks - _SECONDS_BEFORE_THE_END * TICKS_PER_SECOND)
        self.track.cut()
        self.fell_short = True
        self._hand_over()

    def _hand_over(self) -> None:
        """One who cannot be hurt lets creatures come nearer than a player would."""
        world = self.track.run.world
        creatures, player, bosses = world.creatures, world.players[0], set(world.bosses()["uid"].tolist())
        is_near = (creatures["x"] - player["x"]) ** 2 + (creatures["y"] - player["y"]) ** 2 < _CLEARED_RADIUS**2
        near = tuple(uid for uid in creatures["uid"][is_near].tolist() if uid not in bosses)
        if len(near) < len(creatures):  # Taking the last ones could end the run.
            self.track.apply(Remove(near))
        self.track.apply(God(on=False))
        self.track.take_events()
        self.is_done, self._hand_over_tick = True, self.track.run.ticks
