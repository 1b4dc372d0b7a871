"""For those who only watch an expedition: that the players are shopping, and what they have bought."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from redmire.game.run.session import Session
from redmire.render.canvas import Canvas, Rect
from redmire.sim.dtypes import Records
from redmire.sim.modes.rules import expedition_of
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.signs import tier_colour
from redmire.ui.theme import AMBER, DIM, PLAYER_COLOURS, TEXT, clamp, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

LINGER_TICKS = 240  # The autopilot shops in under a second, so the list stays for the start of the next wave.
_FADE_TICKS = 20
_MOST_NAMED, _MOST_PICTURED = 5, 6  # A lone player's things are listed by name, and in co-op each player has a row.
_HEADING, _ROW, _PADDING = 22, 30, 7


class Thing(NamedTuple):
    name: str
    icon: str
    tier: int = 0  # This is 0 for a ware.


class Purchases:
    """What is bought is told from what the players hold, so a merged gun and a site's gift are listed too."""

    def __init__(self, session: Session) -> None:
        self.bought: list[list[Thing]] = []  # by player
        self._before: list[Counter[Thing]] | None = None  # It is None outside the shop.
        self._shown_until = 0
        session.on_start.append(self._reset)
        session.on_jump.append(self._reset)
        session.on_events.append(self._follow)

    def height(self, run: Run) -> float:
        """Return the height of the plate, or 0 while there is none."""
        expedition = expedition_of(run.rules)
        is_due = self._before is not None or (any(self.bought) and run.ticks < self._shown_until)
        if not (expedition and is_due) or expedition.is_at_the_ending:
            return 0
        count = len(self.bought) if len(self.bought) > 1 else min(max(len(self.bought[0]), 1), _MOST_NAMED)
        return _HEADING + _ROW * count + 2 * _PADDING

    def draw(self, canvas: Canvas, run: Run, plate: Rect) -> None:
        is_open = self._before is not None
        heading, body = rows(plate.inset(12, _PADDING), _HEADING, REST, gap=0)
        text = (
            _("SHOPPING FOR WAVE {number}").format(number=run.wave + 1)
            if is_open
            else _("BOUGHT FOR WAVE {number}").format(number=run.wave)
        )
        with canvas.faded(clamp((self._shown_until - run.ticks) / _FADE_TICKS)):
            draw_plate(canvas, plate)
            draw_label(canvas, text, heading, 14, AMBER, "display", "left")
            is_co_op = len(self.bought) > 1
            for player, row in enumerate(stack(body, len(self.bought), gap=0)):
                label, place = columns(row, 28 * is_co_op, REST, gap=0)
                if is_co_op:
                    number = _("P{number}").format(number=player + 1)
                    draw_label(canvas, number, label, 14, PLAYER_COLOURS[player], "display", "left")
                if not (things := self.bought[player]):
                    draw_label(canvas, _("Nothing yet") if is_open else _("Nothing"), place, 14, DIM, align="left")
                elif is_co_op:
                    for thing, cell in zip(things[-_MOST_PICTURED:], spread(place, _MOST_PICTURED, 2), strict=False):
                        _draw_picture(canvas, cell, thing)
                else:
                    _draw_list(canvas, place, things[-_MOST_NAMED:])

    def _reset(self, run: Run) -> None:
        self.bought, self._before, self._shown_until = [], None, 0
        self._follow(run, None)

    def _follow(self, run: Run, events: Records | None) -> None:
        expedition = expedition_of(run.rules)
        if expedition is None or (self._before is None and not expedition.in_break):
            return
        held = [_held(run, player) for player in range(run.header.players)]
        before = self._before or []
        before = [*before, *held[len(before) :]]  # A player may arrive in the shop.
        self.bought = [list((now - then).elements()) for now, then in zip(held, before, strict=False)]
        self._before, self._shown_until = before if expedition.in_break else None, run.ticks + LINGER_TICKS


def _held(run: Run, player: int) -> Counter[Thing]:
    world, wares = run.world, run.content.wares
    guns = [(world.weapon_kinds[weapon], tier) for weapon, tier in world.mounts(player)[["weapon", "tier"]].tolist()]
    things = Counter(Thing(gun.shown_name, gun.icon, tier) for gun, tier in guns)
    things.update({Thing(wares[ware].shown_name, wares[ware].icon): n for ware, n in world.ware_counts(player).items()})
    return things


def _draw_list(canvas: Canvas, area: Rect, things: list[Thing]) -> None:
    for thing, row in zip(things, stack(area, len(things), gap=0), strict=True):
        picture, name = columns(row, 48, REST)
        _draw_picture(canvas, picture, thing)
        draw_label(canvas, thing.name, name, 15, tier_colour(thing.tier) if thing.tier else TEXT, "bold", "left")


def _draw_picture(canvas: Canvas, cell: Rect, thing: Thing) -> None:
    size = (cell.width, cell.width / 2) if thing.tier else (cell.height - 2, cell.height - 2)
    canvas.image(thing.icon, centred(*size, cell))
