"""The ways in which modes bring creatures: a table of waves, endless streams, set pieces and surges.

Each has `update`, called before every tick, and `memory`, which goes into the checksum. All wait when the pool is full.
"""

import bisect
import itertools
from collections.abc import Sequence
from typing import Protocol

from redmire.content.mechanisms import Formation, SetPiece, Stream, Surge, Wave
from redmire.sim.layout import EventKind
from redmire.sim.spawner import Anchor, Spawner

LULL_SECONDS = 3.0  # an empty field brings the next wave after this long
STREAM_CYCLE = 36  # a stream repeats its shape with this many creatures
MAX_BACKLOG = 50.0  # of a stream that waits for room
SURGE_FILL_SECONDS = 8.0


class Source(Protocol):
    """Something that spawns creatures as time passes."""

    def update(self) -> None: ...

    def memory(self) -> object: ...


class _Release:
    """A wave that is due to start at some time, and how much of it has appeared."""

    def __init__(self, wave: Wave, start: float) -> None:
        self.wave, self.start = wave, start
        self.spawned = 0
        self.anchor: Anchor | None = None

    def advance(self, spawner: Spawner, now: float) -> bool:
        """Spawn what is due, and return whether more is to come."""
        wave, elapsed = self.wave, now - self.start
        if elapsed < 0:
            return True
        self.anchor = self.anchor or spawner.anchor(wave)
        due = wave.count if elapsed >= wave.over else min(1 + int(elapsed / wave.over * wave.count), wave.count)
        while self.spawned < due and spawner.spawn(wave, self.anchor, self.spawned, wave.count):
            self.spawned += 1
        return self.spawned < wave.count

    def memory(self) -> object:
        return self.start, self.spawned, self.anchor


class WaveTable:
    """A quest's timed waves. Its clock skips ahead when the field stays empty."""

    def __init__(self, spawner: Spawner, waves: Sequence[Wave]) -> None:
        self._spawner = spawner
        self._all = [_Release(wave, wave.at) for wave in sorted(waves, key=lambda wave: wave.at)]
        self._waiting = self._all[::-1]
        self._active: list[_Release] = []
        self._skipped = 0.0
        self._last_occupied = 0.0
        self.number = 0  # of the latest wave; those that start together count as one

    def update(self) -> None:
        time = self._spawner.time
        if self._spawner.population:
            self._last_occupied = time
        elif self._waiting and time - self._last_occupied >= LULL_SECONDS:
            self._skipped = max(self._skipped, self._waiting[-1].start - time)
            self._last_occupied = time
        now = time + self._skipped + 1e-9  # rounding must not undo the skip
        if self._waiting and self._waiting[-1].start <= now:
            self.number += 1
            self._spawner.announce(EventKind.WAVE, self.number)
            while self._waiting and self._waiting[-1].start <= now:
                self._active.append(self._waiting.pop())
        self._active = [release for release in self._active if release.advance(self._spawner, now)]

    @property
    def cleared(self) -> bool:
        """Whether table and field are empty."""
        return not (self._waiting or self._active or self._spawner.population)

    @property
    def progress(self) -> float:
        """The share of the table that has come and gone. Offspring on the field set it back."""
        spawned = sum(release.spawned for release in self._all)
        return max(spawned - self._spawner.population, 0) / sum(release.wave.count for release in self._all)

    def memory(self) -> object:
        return self._skipped, self._last_occupied, self.number, [release.memory() for release in self._all]


class Streams:
    """Endless arrivals at rates that change with time."""

    def __init__(self, spawner: Spawner, streams: Sequence[Stream]) -> None:
        self._spawner, self._streams = spawner, streams
        self._owed = [1.0] * len(streams)  # so that each opens with a creature
        self._spawned = [0] * len(streams)
        self._anchors: dict[int, Anchor] = {}

    def update(self) -> None:
        now, step = self._spawner.time, float(self._spawner.world.status["step"])
        for number, stream in enumerate(self._streams):
            if now >= stream.at:
                self._owed[number] += max(stream.rate + stream.growth * (now - stream.at) / 60, 0.0) * step
                while self._owed[number] >= 1 and self._spawn(number, stream):
                    self._owed[number] -= 1

    def _spawn(self, number: int, stream: Stream) -> bool:
        self._owed[number] = min(self._owed[number], MAX_BACKLOG)
        index = self._spawned[number] % STREAM_CYCLE
        if index == 0:
            self._anchors[number] = self._spawner.anchor(stream)
        spawned = self._spawner.spawn(stream, self._anchors[number], index, STREAM_CYCLE)
        self._spawned[number] += spawned
        return spawned

    def memory(self) -> object:
        return self._owed, self._spawned, self._anchors


class SetPieces:
    """Waves that the highest player level sets off."""

    def __init__(self, spawner: Spawner, pieces: Sequence[SetPiece]) -> None:
        self._spawner, self._pieces = spawner, pieces
        self._active: list[_Release] = []
        self._level = 0
        self._count = 0

    def update(self) -> None:
        now = self._spawner.time
        # After a leap of many levels they come one level at a time.
        if not self._active and self._level < max(self._spawner.world.players["level"].tolist()):
            self._level += 1
            self._active = [_Release(piece, now + piece.at) for piece in self._pieces if self._is_due(piece)]
            if self._active:
                self._count += 1
                self._spawner.announce(EventKind.WAVE, self._count)
        self._active = [release for release in self._active if release.advance(self._spawner, now)]

    def _is_due(self, piece: SetPiece) -> bool:
        beyond = self._level - piece.level
        return beyond == 0 or (beyond > 0 and piece.repeat > 0 and beyond % piece.repeat == 0)

    def memory(self) -> object:
        return self._level, self._count, [release.memory() for release in self._active]


class Surges:
    """Horde's waves: each pours in from the edges until the field holds its size at once."""

    def __init__(self, spawner: Spawner, surge: Surge) -> None:
        self._spawner, self._surge = spawner, surge
        self._formations = [Formation(creature=creature) for creature in surge.mix]
        self._thresholds = list(itertools.accumulate(surge.mix.values()))
        self._anchor = Anchor(0.0, 0.0, 0.0)  # the edges need none
        self._size = 0.0
        self._owed = 0.0
        self._filling = False
        self.number = 0

    def update(self) -> None:
        spawner = self._spawner
        if spawner.time >= self.number * self._surge.interval:
            self._begin_wave()
        if not self._filling:
            return
        self._owed += self._size * float(spawner.world.status["step"]) / SURGE_FILL_SECONDS
        count, self._owed = divmod(self._owed, 1)
        for _ in range(min(int(count), int(self._size) - spawner.population)):
            kind = bisect.bisect(self._thresholds, spawner.below(self._thresholds[-1]))
            if not spawner.spawn(self._formations[kind], self._anchor, 0, 1):
                break
        self._filling = spawner.population < int(self._size)

    def _begin_wave(self) -> None:
        surge = self._surge
        self._size = min(self._size * surge.growth if self.number else surge.first, surge.limit)
        if self.number and surge.leaders:
            leader = surge.leaders[(self.number - 1) % len(surge.leaders)]
            self._spawner.spawn(Formation(creature=leader), self._anchor, 0, 1)
        self.number += 1
        self._filling = True
        self._spawner.announce(EventKind.WAVE, self.number)

    def memory(self) -> object:
        return self.number, self._size, self._owed, self._filling
