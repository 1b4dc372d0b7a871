"""The events of a run that marked the ground, kept so that the ground can be made again after a seek or a load."""

import numpy as np

from redmire.content.schema import MAX_ARENA, Content
from redmire.sim.dtypes import EVENT, EventKind, Records, record_type
from redmire.sim.rout import split_off_rout
from redmire.sim.tiles import Tile

STAIN = record_type(tick="i4", event=EVENT)
MOST_KEPT = 600_000  # They take 26 MB.
MOST_SHOWN = 40_000
_MARKING = (EventKind.KILL, EventKind.EXPLOSION, EventKind.PLAYER_DIED, EventKind.TILE_BROKEN, EventKind.NEW_SITE)
_SPECKLING = (EventKind.SHOT, EventKind.HIT, EventKind.PLAYER_HURT)  # A sample of these is enough.
_BATCH_ENTRIES, _BATCH_EVENTS, _SPECKLES_A_BATCH = 120, 20_000, 400
_FINEST_CELL, _SHORTEST_SPAN = 8, 300  # world units, ticks
_ALL_TIME = 2**31


class StainLog:
    def __init__(self, stored: bytes = b"") -> None:
        self._log = bytearray(stored)
        self._batch: list[tuple[int, Records]] = []
        self._batch_events = 0
        self._span = _SHORTEST_SPAN

    def note(self, tick: int, events: Records) -> None:
        events, __ = split_off_rout(events)  # The routed leave no corpses.
        self._batch.append((tick, events))
        self._batch_events += len(events)
        if len(self._batch) >= _BATCH_ENTRIES or self._batch_events >= _BATCH_EVENTS:
            self._file_batch()

    def shown_at(self, tick: int) -> Records:
        """Return STAIN records, oldest first. Where there are too many, those that later ones cover are left out."""
        stains, cell = _on_the_last_site(self._until(tick)), _FINEST_CELL
        while len(stains) > MOST_SHOWN:
            stains, cell = _uppermost(stains, cell, _ALL_TIME), cell * 3 // 2
        return stains.copy()

    def latest(self, count: int) -> Records:
        return _on_the_last_site(self._until(_ALL_TIME - 1))[-count:].copy()

    def cut(self, tick: int) -> None:
        self._log = bytearray(self._until(tick).tobytes())

    def _until(self, tick: int) -> Records:
        self._file_batch()
        stains = np.frombuffer(self._log, STAIN)
        return stains[: np.searchsorted(stains["tick"], tick, side="right")]

    def _file_batch(self) -> None:
        batch, self._batch, self._batch_events = self._batch, [], 0
        if not batch:
            return
        events = np.frombuffer(b"".join(events.tobytes() for _, events in batch), EVENT)
        kept, speckles = np.isin(events["kind"], _MARKING), np.flatnonzero(np.isin(events["kind"], _SPECKLING))
        kept[speckles[:: len(speckles) // _SPECKLES_A_BATCH + 1]] = True
        stains = np.empty(np.count_nonzero(kept), STAIN)
        stains["tick"] = np.repeat([tick for tick, _ in batch], [len(events) for _, events in batch])[kept]
        stains["event"] = events.compress(kept)
        self._log += stains.tobytes()
        if len(self._log) > MOST_KEPT * STAIN.itemsize:
            self._thin()

    def _thin(self) -> None:
        """A stain goes only if another fell on the same spot at about the same time, so quiet minutes lose none."""
        stains, cell = np.frombuffer(self._log, STAIN), 2 * _FINEST_CELL
        while len(stains := _uppermost(stains, cell, self._span)) > MOST_KEPT // 2:
            self._span, cell = min(2 * self._span, _ALL_TIME), cell + _FINEST_CELL
        self._log = bytearray(stains.tobytes())


def checked_log(stored: bytes, content: Content) -> StainLog:
    """Read a stain log from a file. Raises ValueError if the scene could not draw it."""
    stains = np.frombuffer(stored, STAIN)
    events = stains["event"]
    entries = np.where(events["kind"] == EventKind.SHOT, len(content.weapons), len(content.creatures))
    entries[events["kind"] == EventKind.TILE_BROKEN] = len(Tile)
    first = np.where(np.isin(events["kind"], (EventKind.SHOT, EventKind.HIT, EventKind.KILL)), 0, -1)
    if not (
        np.isin(events["kind"], _MARKING + _SPECKLING).all()
        and ((first <= events["index"]) & (events["index"] < entries)).all()
        and all((np.abs(events[field]) <= 100 * MAX_ARENA).all() for field in ("x", "y", "dx", "dy", "radius"))
        and (events["radius"] >= 0).all()
    ):
        raise ValueError("a stain is out of range")
    return StainLog(stored)


def _on_the_last_site(stains: Records) -> Records:
    moves = np.flatnonzero(stains["event"]["kind"] == EventKind.NEW_SITE)
    return stains[moves[-1] + 1 :] if len(moves) else stains


def _uppermost(stains: Records, cell: int, span: int) -> Records:
    """Return the newest of each kind in each square of the ground and each span of ticks, and every change of site."""
    events = stains["event"]
    key = stains["tick"].astype(np.int64) // span * len(EventKind) + events["kind"]
    for axis in "xy":
        key = key * MAX_ARENA + (events[axis].clip(0, MAX_ARENA) / cell).astype(np.int64)
    _, from_the_end = np.unique(key[::-1], return_index=True)
    moves = np.flatnonzero(events["kind"] == EventKind.NEW_SITE)
    return stains.take(np.union1d(len(stains) - 1 - from_the_end, moves))
