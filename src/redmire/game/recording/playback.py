"""A replay being played: the source of its ticks, and a scout that simulates ahead so that seeking is quick."""

from collections.abc import Callable

from redmire.content.schema import Content
from redmire.game.recording.seek_index import SeekIndex
from redmire.game.recording.track import Track
from redmire.storage.envelope import Damaged
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape

_EMPTY_TICK_WORK = 800  # A tick costs this much besides its creatures, counted in creatures.


class Playback:
    def __init__(self, tape: Tape, result: Summary, looks: Content | None = None) -> None:
        try:
            self.track = Track(tape, looks, SeekIndex(tape, played=False))
        except ValueError as error:
            raise Damaged(str(error)) from error
        self.run = self.track.run
        self.length = tape.ticks
        self.speed = 1.0
        self.held = False  # The user is dragging the timeline.
        self._result = result
        self._scout: Track | None = None
        self._check_if_ended()

    @property
    def mismatch(self) -> str:
        return self.track.mismatch

    @property
    def over(self) -> bool:
        return self.track.at_end or bool(self.mismatch)

    @property
    def simulated(self) -> int:
        """Up to this tick a seek is quick. A replay that goes astray counts as simulated through."""
        return self.length if self._scout and self._scout.mismatch else self.track.seek_index.reach[0]

    def feed(self) -> None:
        self.track.replay_tick()
        self._check_if_ended()

    def seek(self, ticks: int, give_up: Callable[[], bool] = lambda: False) -> None:
        self.track.seek(ticks, give_up)
        self._check_if_ended()

    def scout(self, work: int) -> None:
        """Simulate further ahead, for about as long as one tick of `work` creatures takes."""
        if self.simulated >= self.length:
            return
        scout = self._scout = self._scout or Track(self.track.tape, seek_index=self.track.seek_index)
        latest = scout.seek_index.keyframes.last_by(self.length)
        if scout.run.ticks < latest.ticks:
            scout.restore(latest)
        while work > 0 and not (scout.at_end or scout.mismatch):
            scout.seek(scout.run.ticks + 1)
            work -= _EMPTY_TICK_WORK + len(scout.run.world.creatures)

    def _check_if_ended(self) -> None:
        if self.track.at_end:
            self.track.check_end(self._result)
