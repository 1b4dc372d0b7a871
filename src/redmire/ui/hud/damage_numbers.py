"""The damage of hits, rising from where they landed. Hits on one creature in quick succession add up."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from redmire.console.cvar import Cvar
from redmire.game.run.session import Session
from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.sim.dtypes import EventKind, Records
from redmire.ui.signs import GOLD
from redmire.ui.space import Space
from redmire.ui.theme import DIM, clamp, ease_out

if TYPE_CHECKING:
    from redmire.sim.run import Run

MOST_NUMBERS = 20
_LIFE_TICKS, _FADE_TICKS = 40, 10
_ADDING_TICKS = 45  # a number takes further hits for this long, so a stream of them reads as one figure at a time
_HEAVY, _RISE = 100, 26


@dataclass
class Number:
    uid: int
    born: int
    amount: float = 0
    hit_at: int = 0
    place: tuple[float, float] = (0, 0)
    blocked: bool = True  # every one of its hits


class DamageNumbers:
    def __init__(self, session: Session, viewport: Viewport, wanted: Cvar) -> None:
        self._viewport, self._wanted = viewport, wanted
        self.numbers: list[Number] = []
        for moments in (session.on_start, session.on_jump):
            moments.append(lambda _: self.numbers.clear())
        session.on_events.append(self._hear)

    def draw(self, canvas: Canvas, space: Space, now: int) -> None:
        for number in self.numbers if self._wanted.on else ():
            (x, y), age, heavy = self._viewport.on_screen(*number.place), now - number.hit_at, number.amount >= _HEAVY
            colour = DIM if number.blocked else GOLD if heavy else WHITE
            y -= 14 + _RISE * ease_out(age / _LIFE_TICKS)
            if not space.is_free(Rect(x - 12, y - 7, 24, 14)):
                continue
            with canvas.faded(clamp((_LIFE_TICKS - age) / _FADE_TICKS)):
                canvas.text(
                    f"{max(1, number.amount):.0f}", x, y, 14 + 5 * heavy + 3 * (age < 4), colour, "display", "center"
                )

    def _hear(self, run: Run, events: Records) -> None:
        now = run.ticks
        self.numbers = [number for number in self.numbers if now - number.hit_at < _LIFE_TICKS]
        if not (self._wanted.on and len(events)):
            return
        kinds = events["kind"]
        hits = events[np.flatnonzero((kinds == EventKind.HIT) | (kinds == EventKind.BLOCKED))[: 4 * MOST_NUMBERS]]
        adding = {number.uid: number for number in self.numbers if now - number.born < _ADDING_TICKS}
        for kind, uid, x, y, amount in hits[["kind", "uid", "x", "y", "amount"]].tolist():
            if uid not in adding and amount and len(self.numbers) < MOST_NUMBERS:
                adding[uid] = Number(uid, now)
                self.numbers.append(adding[uid])
            if number := adding.get(uid):
                number.amount, number.hit_at, number.place = number.amount + amount, now, (x, y)
                number.blocked &= kind == EventKind.BLOCKED
