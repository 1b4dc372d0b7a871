"""The ways in which modes bring creatures: a table of waves, endless streams, set pieces and surges.

Each has `update`, called before every tick, and keeps all that changes in the arrays of its `memory`, which are part
of the run's snapshot. All wait when the pool is full.
"""

import bisect
import itertools
from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np

from redmire.content.mechanisms import Formation, SetPiece, Stream, Surge, Wave
from redmire.sim.dtypes import EventKind, Records, record_type
from redmire.sim.spawner import Anchor, Spawner

LULL_SECONDS = 3.0  # an empty field brings the next wave after this long
STREAM_CYCLE = 36  # a stream repeats its shape with this many creatures
MAX_BACKLOG = 50.0  # of a stream that waits for room
SURGE_FILL_SECONDS = 8.0

# A wave that is due from `start`, how much of it has appeared, and its anchor once it has one.
RELEASE = record_type(active="?", anchored="?", start="f8", spawned="i8", x="f8", y="f8", turn="f8")
TABLE = record_type(skipped="f8", last_occupied="f8", begun="i8", number="i8", held="?")
STREAM = record_type(owed="f8", spawned="i8", x="f8", y="f8", turn="f8")
SET_PIECES = record_type(level="i8", number="i8")
SURGE = record_type(size="f8", owed="f8", filling="?", number="i8")


class SpawnSource(Protocol):
    memory: dict[str, Records]

    def update(self) -> None: ...


def _anchor_in(record: Any) -> Anchor:
    return Anchor(float(record["x"]), float(record["y"]), float(record["turn"]))


def _release_due(spawner: Spawner, releases: Records, waves: Sequence[Wave], now: float) -> None:
    for number in releases["active"].nonzero()[0].tolist():
        release, wave = releases[number], waves[number]
        elapsed, spawned = now - float(release["start"]), int(release["spawned"])
        if elapsed < 0:
            continue
        if not release["anchored"]:
            release["anchored"], (release["x"], release["y"], release["turn"]) = True, spawner.anchor(wave)
        due = wave.count if elapsed >= wave.over else min(1 + int(elapsed / wave.over * wave.count), wave.count)
        anchor = _anchor_in(release)
        while spawned < due and spawner.spawn(wave, anchor, spawned, wave.count):
            spawned += 1
        release["spawned"], release["active"] = spawned, spawned < wave.count


class WaveTable:
    """Timed waves, as in a quest. Its clock skips ahead when the field stays empty."""

    def __init__(self, spawner: Spawner, waves: Sequence[Wave]) -> None:
        self._spawner = spawner
        self._waves = sorted(waves, key=lambda wave: wave.at)
        self._releases = np.zeros(len(waves), RELEASE)
        self._releases["start"] = [wave.at for wave in self._waves]
        self.memory = {"table": np.zeros(1, TABLE), "table_waves": self._releases}
        self._table = self.memory["table"][0]

    @property
    def number(self) -> int:
        """Of the latest wave; those that start together count as one."""
        return int(self._table["number"])

    @property
    def clock(self) -> float:
        """The time that the waves' `at` is compared with. It is ahead of the run's by the lulls that were skipped."""
        return self._spawner.time + float(self._table["skipped"])

    @property
    def held(self) -> bool:
        return bool(self._table["held"])

    def call(self, *, hold: bool) -> bool:
        """Stop its clock, or let it go on. Returns whether that was a change."""
        changed, self._table["held"] = hold != self.held, hold
        return changed

    def update(self) -> None:
        table, waves, time = self._table, self._waves, self._spawner.time
        if table["held"]:
            table["skipped"] -= self._spawner.world.status["step"]
            table["last_occupied"] = time
            return
        begun = int(table["begun"])
        if self._spawner.population:
            table["last_occupied"] = time
        elif begun < len(waves) and time - table["last_occupied"] >= LULL_SECONDS:
            table["skipped"] = max(table["skipped"], waves[begun].at - time)
            table["last_occupied"] = time
        now = time + float(table["skipped"]) + 1e-9  # rounding must not undo the skip
        if begun < len(waves) and waves[begun].at <= now:
            table["number"] += 1
            self._spawner.announce(EventKind.WAVE, self.number)
            table["begun"] = bisect.bisect_right(waves, now, key=lambda wave: wave.at)
            self._releases["active"][begun : table["begun"]] = True
        _release_due(self._spawner, self._releases, waves, now)

    @property
    def cleared(self) -> bool:
        """Whether table and field are empty."""
        return not (
            self._spawner.population or self._table["begun"] < len(self._waves) or self._releases["active"].any()
        )

    @property
    def to_come(self) -> int:
        """How many creatures the table has yet to bring."""
        return sum(wave.count for wave in self._waves) - int(self._releases["spawned"].sum())

    @property
    def progress(self) -> float:
        """The share of the table that has come and gone. Offspring on the field set it back."""
        spawned = int(self._releases["spawned"].sum())
        return max(spawned - self._spawner.population, 0) / sum(wave.count for wave in self._waves)


class Streams:
    """Endless arrivals at rates that change with time."""

    def __init__(self, spawner: Spawner, streams: Sequence[Stream]) -> None:
        self._spawner, self._streams = spawner, streams
        self._records = np.zeros(len(streams), STREAM)
        self._owed = self._records["owed"]
        self._owed[:] = 1  # so that each opens with a creature
        self.memory = {"streams": self._records}

    def update(self) -> None:
        now, step = self._spawner.time, float(self._spawner.world.status["step"])
        for number, (stream, owed) in enumerate(zip(self._streams, self._owed.tolist(), strict=True)):
            if now >= stream.at:
                owed += max(stream.rate + stream.growth * (now - stream.at) / 60, 0.0) * step
                owed = min(owed, MAX_BACKLOG)
                while owed >= 1 and self._spawn(self._records[number], stream):
                    owed -= 1
                self._owed[number] = owed

    def _spawn(self, record: Any, stream: Stream) -> bool:
        index = int(record["spawned"]) % STREAM_CYCLE
        if index == 0:
            record["x"], record["y"], record["turn"] = self._spawner.anchor(stream)
        spawned = self._spawner.spawn(stream, _anchor_in(record), index, STREAM_CYCLE)
        record["spawned"] += spawned
        return spawned


class SetPieces:
    """Waves that the highest player level sets off."""

    def __init__(self, spawner: Spawner, pieces: Sequence[SetPiece]) -> None:
        self._spawner, self._pieces = spawner, pieces
        self._releases = np.zeros(len(pieces), RELEASE)
        self.memory = {"set_pieces": np.zeros(1, SET_PIECES), "set_piece_waves": self._releases}
        self._reached = self.memory["set_pieces"][0]

    def update(self) -> None:
        now, reached, releases = self._spawner.time, self._reached, self._releases
        # After a leap of many levels they come one level at a time.
        if reached["level"] < max(self._spawner.world.players["level"].tolist()) and not releases["active"].any():
            reached["level"] += 1
            releases["active"] = [_is_due(piece, int(reached["level"])) for piece in self._pieces]
            releases["start"] = [now + piece.at for piece in self._pieces]
            releases["anchored"] = releases["spawned"] = 0
            if releases["active"].any():
                reached["number"] += 1
                self._spawner.announce(EventKind.WAVE, int(reached["number"]))
        _release_due(self._spawner, releases, self._pieces, now)


def _is_due(piece: SetPiece, level: int) -> bool:
    beyond = level - piece.level
    return beyond == 0 or (beyond > 0 and piece.repeat > 0 and beyond % piece.repeat == 0)


class Surges:
    """Horde's waves: each pours in from the edges until the field holds its size at once."""

    def __init__(self, spawner: Spawner, surge: Surge) -> None:
        self._spawner, self._surge = spawner, surge
        self._formations = [Formation(creature=creature) for creature in surge.mix]
        self._thresholds = list(itertools.accumulate(surge.mix.values()))
        self._anchor = Anchor(0.0, 0.0, 0.0)  # the edges need none
        self.memory = {"surge": np.zeros(1, SURGE)}
        self._wave = self.memory["surge"][0]

    @property
    def number(self) -> int:
        return int(self._wave["number"])

    def update(self) -> None:
        spawner, wave = self._spawner, self._wave
        if spawner.time >= self.number * self._surge.interval:
            self._begin_wave()
        if not wave["filling"]:
            return
        size, step = float(wave["size"]), float(spawner.world.status["step"])
        count, wave["owed"] = divmod(float(wave["owed"]) + size * step / SURGE_FILL_SECONDS, 1)
        for _ in range(min(int(count), int(size) - spawner.population)):
            kind = bisect.bisect(self._thresholds, spawner.below(self._thresholds[-1]))
            if not spawner.spawn(self._formations[kind], self._anchor, 0, 1):
                break
        wave["filling"] = spawner.population < int(size)

    def _begin_wave(self) -> None:
        surge, wave = self._surge, self._wave
        wave["size"] = min(wave["size"] * surge.growth if self.number else surge.first, surge.limit)
        if self.number and surge.leaders:
            leader = surge.leaders[(self.number - 1) % len(surge.leaders)]
            self._spawner.spawn(Formation(creature=leader), self._anchor, 0, 1, waits=True)
        wave["number"], wave["filling"] = self.number + 1, True
        self._spawner.announce(EventKind.WAVE, self.number)
