"""Recognises a run in any copy of it, whatever was done to the file.

A fingerprint is made of where the troopers stand and where the latest kills fell. Editing names, keys, or inputs that
have no effect leaves it as it is. A run's *opening* is its fingerprint at the first whole second by which the players
have done too much for two runs to agree by chance. Any run that goes on from a later moment passes through it.
"""

import hashlib
import struct
from typing import NamedTuple

import numpy as np

from redmire.sim.dtypes import Records
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import INPUT
from redmire.storage.tape import Tape

_KILLS, _DECISIONS = 16, 20


class Fingerprints(NamedTuple):
    opening: int
    ending: int
    seconds: list[int]  # There is one for each whole second of the run.


class Fingerprinter:
    def __init__(self, tape: Tape) -> None:
        self._start = f"{tape.header.mode} {tape.header.seed}".encode()
        self._first_own_tick = _tick_of_enough_decisions(tape)
        self._kills = np.zeros((0, 2), np.float32)
        self._opening: int | None = None
        self._seconds: list[int] = []

    def note(self, ticks: int, players: Records, kills: Records) -> None:
        """Call this at least at every whole second, with the KILL events since the last call."""
        if len(kills):
            latest = kills[-_KILLS:]
            self._kills = np.concatenate([self._kills, np.column_stack([latest["x"], latest["y"]])])[-_KILLS:]
        if ticks % TICKS_PER_SECOND == 0:
            self._seconds.append(self._now(ticks, players))
            if self._opening is None and len(self._kills) == _KILLS and ticks >= self._first_own_tick:
                self._opening = self._seconds[-1]

    def finish(self, ticks: int, players: Records) -> Fingerprints:
        ending = self._now(ticks, players)
        return Fingerprints(ending if self._opening is None else self._opening, ending, self._seconds)

    def _now(self, ticks: int, players: Records) -> int:
        parts = self._start, struct.pack("<q", ticks), players["x"].tobytes(), players["y"].tobytes()
        digest = hashlib.blake2b(b"".join(parts) + self._kills.tobytes(), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)


def _tick_of_enough_decisions(tape: Tape) -> int:
    """Return the tick by which the players have turned or chosen that often, or one past the end.

    Aiming and firing do not count, since the assists do those alike for all who stand still.
    """
    inputs = np.frombuffer(bytes(tape.inputs), INPUT).reshape(tape.ticks, tape.tick_size // INPUT.itemsize)
    moves = inputs[["move_x", "move_y"]]
    changes = np.flatnonzero((moves[1:] != moves[:-1]).any(axis=1))[:_DECISIONS].tolist()
    ticks = sorted([*changes, *(tick for tick, __ in tape.commands[:_DECISIONS])])
    return int(ticks[_DECISIONS - 1]) if len(ticks) >= _DECISIONS else tape.ticks + 1
