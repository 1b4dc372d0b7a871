"""For those who only watch an expedition: that the players are shopping, and what they have bought."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from redmire.game.run.session import Session
from redmire.render.canvas import Canvas, Rect
from redmire.sim.dtypes import Records
from redmire.sim.modes.rules import expedition_of
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, stack
from redmire.ui.modes.expedition_kit import tier_colour
from redmire.ui.theme import AMBER, DIM, PLAYER_COLOURS, TEXT, clamp, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

LINGER_TICKS = 240  # The autopilot shops in under a second, so the list stays for the start of the next wave.
_FADE_TICKS = 20
_MOST_NAMED, _MOST_SHOWN = 3, 11  # More than the first are only pictured.
_WIDTH, _HEADING, _ROW, _BOTTOM = 560, 24, 34, 170
_NAME_WIDTH = 116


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

    def draw(self, canvas: Canvas, run: Run) -> list[Rect]:
        """Return the plate's place, if it is shown."""
        is_open = self._before is not None
        opacity = 1 if is_open else clamp((self._shown_until - run.ticks) / _FADE_TICKS)
        expedition = expedition_of(run.rules)
        if not (opacity and expedition) or expedition.is_at_the_ending or not (is_open or any(self.bought)):
            return []
        height = _HEADING + _ROW * len(self.bought) + 14
        plate = centred(_WIDTH, height, rows(canvas.bounds, REST, height, _BOTTOM, gap=0)[1])
        heading, body = rows(plate.inset(12, 7), _HEADING, REST, gap=0)
        text = _("SHOPPING FOR WAVE {number}") if is_open else _("BOUGHT FOR WAVE {number}")
        with canvas.faded(opacity):
            draw_plate(canvas, plate)
            draw_label(canvas, text.format(number=expedition.wave.number), heading, 15, AMBER, "display")
            for player, row in enumerate(stack(body, len(self.bought), gap=0)):
                label, things = columns(row, 30 * (len(self.bought) > 1), REST, gap=0)
                if label.width:
                    number = _("P{number}").format(number=player + 1)
                    draw_label(canvas, number, label, 15, PLAYER_COLOURS[player], "display", "left")
                if self.bought[player]:
                    _draw_things(canvas, things, self.bought[player][-_MOST_SHOWN:])
                else:
                    draw_label(canvas, _("Nothing yet") if is_open else _("Nothing"), things, 14, DIM)
        return [plate]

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
    things = Counter(Thing(gun.name, gun.icon, tier) for gun, tier in guns)
    things.update({Thing(wares[ware].name, wares[ware].icon): n for ware, n in world.ware_counts(player).items()})
    return things


def _draw_things(canvas: Canvas, row: Rect, things: list[Thing]) -> None:
    side, is_named = row.height - 4, len(things) <= _MOST_NAMED
    names = [min(canvas.measure(thing.name, 14, "bold") + 1, _NAME_WIDTH) + 4 if is_named else 0 for thing in things]
    widths = [side * (1.6 if thing.tier else 1) + name for thing, name in zip(things, names, strict=True)]
    cells = columns(centred(sum(widths) + 8 * (len(things) - 1), side, row), *widths, gap=8)
    for thing, name, cell in zip(things, names, cells, strict=True):
        picture, words = columns(cell, REST, name, gap=0)
        canvas.image(thing.icon, centred(picture.width, picture.width / 2, picture) if thing.tier else picture)
        if is_named:
            draw_label(canvas, thing.name, words, 14, tier_colour(thing.tier) if thing.tier else TEXT, "bold", "right")
