"""Where a guest's own troopers will be once the host has had their inputs. It is for the picture only."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np

from redmire.sim.dtypes import EventKind, Records
from redmire.sim.inputs import INPUT

if TYPE_CHECKING:
    from redmire.sim.run import Run

_FURTHEST = 60  # ticks
_FORGIVING = 0.88  # This share of a wrong guess is left after a step.
_SNAP = 120.0  # A guess this far off was a teleport, and is not eased.
_SHOWN = ["x", "y", "prev_x", "prev_y", "facing_x", "facing_y", "aim_x", "aim_y", "move_x", "move_y", "phase"]
_SHOWN += ["velocity_x", "velocity_y"]


class Prediction:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._ahead: dict[int, Records] = {}  # Each predicted player has one PLAYER record here.

    def forget(self) -> None:
        self._ahead = {}

    def look(self, own: Sequence[int], coming: Sequence[bytes]) -> None:
        """`coming` has the INPUT records of `own` for each tick from the next to the one just sampled."""
        from redmire.sim.kernels.steps import foresee

        run, before, self._ahead = self._run, self._ahead, {}
        if not 0 < len(coming) <= _FURTHEST or run.mode.typing:
            return
        inputs = np.frombuffer(b"".join(coming), INPUT).reshape(len(coming), len(own))
        for place, number in enumerate(own):
            record = run.world.players[number : number + 1]
            if not record["alive"].any():
                continue
            true = record.view(np.uint8).copy()
            for move_x, move_y, aim_x, aim_y, _ in inputs[:, place].tolist():
                foresee(run.worlds, number, move_x, move_y, aim_x, aim_y)
            self._ahead[number] = _eased(record.copy(), before.get(number))
            record.view(np.uint8)[:] = true

    @contextmanager
    def shown(self) -> Iterator[None]:
        """Put the troopers at their predicted places for a while. The world must not be ticked or checked meanwhile."""
        players = self._run.world.players
        true = players.view(np.uint8).copy()
        for number, ahead in self._ahead.items():
            players[_SHOWN][number] = ahead[_SHOWN][0]
        try:
            yield
        finally:
            players.view(np.uint8)[:] = true

    def shifted(self, events: Records) -> Records:
        """Move events to the predicted places, so that a muzzle flashes where the gun is drawn."""
        events = events.copy() if self._ahead and len(events) else events
        for number, ahead in self._ahead.items():
            shots = (events["kind"] == EventKind.SHOT) & (events["player"] == number)
            for axis in "xy":
                events[axis][shots] += ahead[axis][0] - self._run.world.players[axis][number]
        return events


def _eased(ahead: Records, before: Records | None) -> Records:
    """Go on from where the trooper was last drawn, rather than jump."""
    if before is None:
        return ahead
    errors = [float(before[axis][0] - ahead[f"prev_{axis}"][0]) for axis in "xy"]
    if max(map(abs, errors)) < _SNAP:
        for axis, error in zip("xy", errors, strict=True):
            ahead[axis] += error * _FORGIVING
            ahead[f"prev_{axis}"] = before[axis]
    return ahead
