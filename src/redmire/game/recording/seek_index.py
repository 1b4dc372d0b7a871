"""What has been learnt by simulating a tape as far as `reach`: keyframes, stains and landmarks."""

import bisect
from collections.abc import Iterator
from operator import attrgetter

from redmire.game.recording.keyframes import PLAYED_BUDGET, WATCHED_BUDGET, Keyframes
from redmire.game.recording.stains import StainLog
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.world import World
from redmire.storage.tape import Landmark, Tape

Position = tuple[int, int]  # ticks played, commands applied

_LANDMARK_BITS = sum(1 << kind for kind in (EventKind.LEVEL_UP, EventKind.BOSS, EventKind.PLAYER_DIED))


class SeekIndex:
    """Several tracks of one tape may share it; whichever is furthest on adds to it."""

    def __init__(self, tape: Tape, *, played: bool) -> None:
        self.keyframes = Keyframes(PLAYED_BUDGET if played else WATCHED_BUDGET, played=played)
        self.stains = StainLog()
        self.reach: Position = (-1, 0)
        self._tape = tape
        self._marked = set(tape.landmarks)

    def note(self, position: Position, world: World, events: Records) -> None:
        if position <= self.reach:
            return
        self.reach = position
        if not len(events):
            return
        self.stains.note(position[0], events)
        if (notable := (_LANDMARK_BITS >> events["kind"]) & 1).any():
            for landmark in _landmarks(position[0], world, events.compress(notable)):
                if landmark not in self._marked:
                    self._marked.add(landmark)
                    bisect.insort(self._tape.landmarks, landmark, key=attrgetter("tick"))

    def cut(self, position: Position) -> None:
        """Forget what came after; the run is played on from here."""
        self.keyframes.budget, self.keyframes.played = PLAYED_BUDGET, True
        ticks, self.reach = position[0], position
        self.keyframes.cut(ticks)
        self.stains.cut(ticks)
        self._tape.landmarks = [landmark for landmark in self._tape.landmarks if landmark.tick <= ticks]
        self._marked = set(self._tape.landmarks)


def _landmarks(tick: int, world: World, events: Records) -> Iterator[Landmark]:
    kinds = events["kind"]
    if len(levels := events["index"][kinds == EventKind.LEVEL_UP]):
        yield Landmark(tick, "level", f"Level {levels.max()}")
    for boss in events["index"][kinds == EventKind.BOSS][:1]:
        yield Landmark(tick, "boss", world.creature_kinds[boss].name)
    for player in events["player"][kinds == EventKind.PLAYER_DIED]:
        yield Landmark(tick, "death", f"Player {player + 1} dies" if len(world.players) > 1 else "Death")
