"""The plate beside each player's panel in an expedition: money, mounted guns, and the sets that are active."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from redmire.content.powers import Tag
from redmire.game.run.session import Session
from redmire.languages.formats import numeral
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.render.scene.bodies.coins import COIN
from redmire.sim.dtypes import MAX_MOUNTS, MAX_TIER, Records
from redmire.sim.modes.rules import expedition_of
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.signs import GOLD, tier_colour
from redmire.ui.theme import draw_label, draw_plate, with_alpha

if TYPE_CHECKING:
    from redmire.sim.run import Run

MOST_SETS = 7
_ROW, _SET_ROW, _PADDING = 28, 22, 5
_COUNTING_SHARE = 0.12  # The money that is shown closes this share of the gap in a tick.
_EMPTY: Colour = (1, 1, 1, 0.06)
_BRIGHT: Colour = (1.35, 1.35, 1.35, 1)


def active_sets(run: Run, player: int) -> list[tuple[Tag, int]]:
    """Return the tags that give this player a bonus, each with how many things have it, the most first."""
    counts = dict(zip(run.content.tags, run.world.players["tags"][player].tolist(), strict=False))
    active = {trait.tag for trait in run.content.traits.values() if trait.tag and counts[trait.tag] >= trait.count}
    return sorted(
        ((run.content.tags[tag], count) for tag, count in counts.items() if tag in active), key=lambda each: -each[1]
    )


class Kits:
    def __init__(self, session: Session) -> None:
        self.shown_money: list[int] = []
        self._sets: dict[int, tuple[bytes, list[tuple[Tag, int]]]] = {}
        session.on_start.append(self._reset)
        session.on_jump.append(self._reset)
        session.on_events.append(self._count_up)

    def height(self, run: Run, player: int) -> float:
        return 2 * _PADDING + _ROW + _SET_ROW * bool(self._sets_of(run, player))

    def draw(self, canvas: Canvas, run: Run, player: int, plate: Rect) -> None:
        """The pictures come last, so that all bars and text share one draw call."""
        first, second = rows(plate.inset(10, _PADDING), _ROW, REST, gap=0)
        coin, amount, guns = columns(first, 24, REST, 200, gap=4)
        money = _money(run)[player]
        shown = self.shown_money[player] if player < len(self.shown_money) else money
        pictures = [(COIN, centred(24, 24, coin), WHITE)]
        draw_plate(canvas, plate)
        draw_label(canvas, numeral(shown), amount, 22, WHITE if shown < money else GOLD, "display", "left")
        mounts, cells = run.world.mounts(player)[["weapon", "tier"]].tolist(), spread(guns, MAX_MOUNTS, gap=3)
        for (weapon, tier), cell in zip(mounts, cells, strict=False):
            picture, pips = rows(cell, REST, 3, gap=1)
            colour = tier_colour(tier)
            canvas.fill(cell, with_alpha(colour, 0.22))
            for pip in spread(pips, MAX_TIER, gap=2)[:tier]:
                canvas.fill(pip, colour)
            pictures.append((run.world.weapon_kinds[weapon].icon, picture, _BRIGHT))
        for cell in cells[len(mounts) : run.world.mount_slots(player)]:
            canvas.fill(cell, _EMPTY)
        if sets := self._sets_of(run, player):
            for (tag, count), cell in zip(sets, spread(second.moved(0, 2), MOST_SETS, gap=0), strict=False):
                icon, number = columns(cell, 20, REST, gap=2)
                draw_label(canvas, str(count), number, 14, (*tag.colour, 1), "display", "left")
                pictures.append((tag.icon, centred(20, 20, icon), WHITE))
        for name, place, tint in pictures:
            canvas.image(name, place, tint)

    def _sets_of(self, run: Run, player: int) -> list[tuple[Tag, int]]:
        tags = run.world.players["tags"][player].tobytes()
        if player not in self._sets or self._sets[player][0] != tags:
            self._sets[player] = tags, active_sets(run, player)
        return self._sets[player][1]

    def _reset(self, run: Run) -> None:
        self.shown_money, self._sets = _money(run), {}

    def _count_up(self, run: Run, events: Records) -> None:
        """Money that is gained ticks up, and money that is spent goes at once."""
        money = _money(run)
        before = [*self.shown_money, *money[len(self.shown_money) :]]
        self.shown_money = [
            min(shown + math.ceil(abs(held - shown) * _COUNTING_SHARE), held)
            for shown, held in zip(before, money, strict=False)
        ]


def _money(run: Run) -> list[int]:
    expedition = expedition_of(run.rules)
    return [expedition.shop.money(player) for player in range(run.header.players)] if expedition else []
